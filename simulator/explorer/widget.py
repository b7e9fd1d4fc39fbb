"""The page as a notebook's widget, whose spot Python can read and set."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from simulator.explorer.assets import stylesheet, texts
from simulator.explorer.session import Session, range_of_player, start_spot
from simulator.explorer.spots import Reading
from simulator.explorer.work import start_answer
from simulator.poker.cards import Cards, read_cards, write_cards
from simulator.poker.errors import InputError
from simulator.poker.players import Hand
from simulator.poker.ranges import Range
from simulator.poker.spot import Villains


class ExplorerWidget(AnyWidget):  # type: ignore[misc]
    """Made by `simulator.explore`. Only its traits outlast a reload of the notebook's tab."""

    _esm = texts("widget.js")["widget.js"]
    _modules = Dict(texts("*.js")).tag(sync=True)
    _sheet = Unicode(stylesheet()).tag(sync=True)
    _address = Unicode().tag(sync=True)
    _spot = Dict().tag(sync=True)

    def __init__(self, session: Session) -> None:
        super().__init__(_spot=session.start)
        self._session, self._cancels = session, dict[str, Callable[[], None]]()
        # A page that opens later starts from the latest edit.
        self.observe(lambda change: setattr(session, "start", change["new"]), "_spot")
        self.on_msg(self._hear)

    @property
    def hero(self) -> Range:
        return range_of_player(self._spot, 0, self._session)

    @hero.setter
    def hero(self, hand: Hand) -> None:
        self._change(players=[self._players(hand, 1)[0], *self._spot["players"][1:]])

    @property
    def villains(self) -> tuple[Range, ...]:
        seats = range(1, len(self._spot["players"]))
        return tuple(range_of_player(self._spot, seat, self._session) for seat in seats)

    @villains.setter
    def villains(self, hands: Villains) -> None:
        self._change(players=[self._spot["players"][0], *self._players("random", hands)[1:]])

    @property
    def board(self) -> str:
        return write_cards(read_cards(self._spot["board"]))

    @board.setter
    def board(self, cards: Cards | None) -> None:
        self._change(board=write_cards(read_cards(cards)))

    @property
    def dead(self) -> str:
        return write_cards(read_cards(self._spot["dead"]))

    @dead.setter
    def dead(self, cards: Cards | None) -> None:
        self._change(dead=write_cards(read_cards(cards)))

    def _players(self, hero: Hand, villains: Villains) -> Any:
        game, names = self._spot["game"], self._session.names()
        hero = "" if hero is None else hero  # which is refused, where None gives the example's
        return start_spot(hero, villains, self.board, None, game, names)["players"]

    def _change(self, **fields: object) -> None:
        """A change that brings a new fault is refused."""
        spot, names = self._spot | fields, self._session.names()
        for field, why in Reading(spot, names).errors.items():
            if field in fields or field not in Reading(self._spot, names).errors:
                raise InputError(why)
        self._spot = spot
        self._address = ""  # so that a view that is not open yet starts from this spot
        self.send({"spot": spot})

    def _hear(self, _: object, message: dict[str, Any], _buffers: object) -> None:
        """A message with only an id cancels that request."""
        key = message["id"]
        if "kind" not in message:
            self._cancels.pop(key, lambda: None)()
            return

        def reply(line: str, is_last: bool) -> None:
            self.send({"id": key, "line": line})
            if is_last:
                self._cancels.pop(key, None)

        self._cancels[key] = start_answer(message["kind"], message["body"], self._session, reply)

    def __repr__(self) -> str:
        return "<the explorer, which needs a running notebook>"
