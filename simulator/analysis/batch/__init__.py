"""A table of spots in, a row of statistics for each out."""
