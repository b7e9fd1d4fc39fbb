"""The public functions, and the pandas layer that turns tallies into tidy frames."""
