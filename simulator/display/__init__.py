"""Numbers and spots for people to read, alike on the screen, in notebooks and in plots."""
