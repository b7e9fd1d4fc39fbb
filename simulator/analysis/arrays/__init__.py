"""The public functions that take and give NumPy arrays. None imports pandas."""
