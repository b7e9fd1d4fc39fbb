"""Hand histories: a reader for each format, one record of a hand, and what it won."""
