"""A `Spot` in, a tally out: choose the method, cut it into blocks, run them and merge."""
