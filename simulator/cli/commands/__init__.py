"""A file for each command. Its `command` function's parameters are the flags."""
