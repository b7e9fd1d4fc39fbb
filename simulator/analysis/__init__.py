"""The public functions, and the pandas layer that turns tallies into tidy frames."""

# Before pandas, which cannot be imported without it once Python is exiting.
import simulator.engine.workers.threads  # noqa: F401
