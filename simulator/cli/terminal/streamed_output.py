"""Another name for `Output.streaming`."""

from simulator.cli.terminal.output import Output

streaming = Output.streaming
