"""`simulator.explore`, which can be imported without the `notebooks` extra."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from simulator.poker.cards import Cards
from simulator.poker.errors import missing_extra
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.spot import Villains

if TYPE_CHECKING:
    from simulator.explorer.widget import ExplorerWidget


def explore(
    hero: Hand | None = None,
    villains: Villains | None = None,
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: str = "holdem",
    library: Library | None = None,
    pot: float | str | None = None,
    bet: float | str | Sequence[float | str] | None = None,
) -> ExplorerWidget:
    """The point-and-click explorer, as a widget for a notebook.

    It opens on a spot given as for `simulate` and `bet_ev`, or on a worked example. The widget's
    `hero` (a `Range`), `villains` (a tuple of them), `board` and `dead` follow the page, and can
    be set. The ranges are what is left after each street's ticks.
    """
    if not find_spec("anywidget"):
        raise missing_extra("The explorer needs anywidget in a notebook", "notebooks")
    from simulator.explorer.saved import saved_path
    from simulator.explorer.session import Session, start_spot
    from simulator.explorer.widget import ExplorerWidget

    session = Session({}, library, saved_path())
    session.start = start_spot(hero, villains, board, dead, game, session.names(), pot, bet)
    return ExplorerWidget(session)
