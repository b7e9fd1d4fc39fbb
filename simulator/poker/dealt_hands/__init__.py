"""One hand dealt at random, street by street."""
