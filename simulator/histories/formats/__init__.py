"""A reader for each format. Each only turns one hand's text into a `Record`."""
