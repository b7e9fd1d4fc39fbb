"""The promises to users: what a release offered and stored still works."""
