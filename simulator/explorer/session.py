"""What an explorer was opened with, and its spots to and from Python's."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from simulator.explorer.requests import Data, FieldError, check_request
from simulator.explorer.saved import saved_ranges
from simulator.explorer.spots import Reading, playable
from simulator.poker.cards import write_cards
from simulator.poker.errors import InputError
from simulator.poker.games import DEFAULT_GAME, HOLDEM
from simulator.poker.names import Library
from simulator.poker.players import Player, read_player
from simulator.poker.ranges import Range
from simulator.poker.spot import Spot, read_spot
from simulator.poker.streets import STREETS, split_streets

_EXAMPLES = {
    "holdem": ("@6max/btn_open", "@6max/bb_call_btn"),
    "short": ("88+,A6s+,KTs+,QTs+,JTs,T9s,ATo+,KQo", "66-QQ,AQ-A9,K9+,Q9+,J9+,T8+,98"),
    "omaha": ("AA", "KK:$ds"),
    "big omaha": ("AAKQ", "QQJT"),
}


@dataclass
class Session:
    start: Data
    library: "Library | None" = None
    saved_path: Path | None = None

    def names(self) -> Library:
        """The saved ranges, then the library's, which win. Saving explains a damaged file."""
        saved: Library = {}
        with suppress(InputError):
            saved = saved_ranges(self.saved_path) if self.saved_path else {}
        return {**saved, **(self.library or {})}


def start_spot(
    hero: Any = None,
    villains: Any = None,
    board: Any = None,
    dead: Any = None,
    game: str = DEFAULT_GAME,
    library: "Library | None" = None,
    pot: object = None,
    bet: object = None,
) -> Data:
    """A spot as the page holds it. Without a hero, a worked example gives what is missing."""
    if hero is None:
        rules = playable(game)
        kind = "holdem" if rules == HOLDEM else "short" if rules.lowest_card else "omaha"
        hero, caller = _EXAMPLES["big omaha" if rules.hole_cards > 4 else kind]
        if villains is None and not board and not dead:
            board, pot, bet = "Ks9h6h" if rules.lowest_card else "Ks9h4h", pot or 5.5, bet or 1.8
        villains = caller if villains is None else villains
    spot = read_spot(hero, 1 if villains is None else villains, board, dead, game, library)
    if len(spot.players) > 6:
        raise InputError(f"The explorer seats two to six players, not {len(spot.players)}.")
    sizes = bet if isinstance(bet, list | tuple) else [] if bet is None else [bet]
    data = {
        "game": spot.game.name,
        "players": [_player_data(player, spot, library) for player in spot.players],
        "board": write_cards(spot.board),
        "dead": write_cards(spot.dead),
        "pot": "" if pot is None else str(pot),
        "bet": " ".join(map(str, sizes)),
        "continues": "",
        "notes": "",
    }
    if errors := Reading(data, library or {}).errors:
        raise FieldError(errors)
    return data


def _player_data(player: Player, spot: Spot, library: "Library | None") -> Data:
    """Names and filters are kept if they read back as the same hands."""
    typed, filters = split_streets(player.name)
    data: Data = {"text": str(player), "weights": None, "filters": dict.fromkeys(STREETS, "")}
    for text in [typed, *(str(hands) for _, hands in player.stages[:1])]:
        with suppress(InputError):
            whole = " ".join([text, *map(str, filters)])
            if text and read_player(whole, 0, spot.game, spot.board, library)[:2] == player[:2]:
                return data | {"text": text, "filters": data["filters"] | dict(filters)}
    return data


def range_of_player(spot: Data, seat: int, session: Session) -> Range:
    """After the filters of the streets that are dealt. It may be empty."""
    check_request("read", {"spot": spot})
    reading = Reading(spot, session.names())
    if (own := reading.seats.get(seat)) is None or own.errors or "board" in reading.errors:
        raise FieldError(reading.errors or {"spot": "The spot has no such player."})
    return own.kept[max(own.kept)]
