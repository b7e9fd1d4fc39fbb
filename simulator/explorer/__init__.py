"""The point-and-click explorer, in a browser or a notebook."""
