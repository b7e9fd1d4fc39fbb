"""No-limit hold'em with no input or output of its own. A `Table` needs the `play` extra."""

from simulator.play.opponents import EquityOpponent
from simulator.play.table import Table
from simulator.play.view import Action, Event, Opponent, View

__all__ = ["Action", "EquityOpponent", "Event", "Opponent", "Table", "View"]
