"""What a frame says of its spot, in words for titles. One read back from CSV says less."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from simulator.display.captions import shorten
from simulator.display.figures import small_percent
from simulator.poker.errors import InputError, counted, listed
from simulator.poker.games import Game, find_game
from simulator.poker.players import seat_name
from simulator.poker.streets import STREET_MARK

_SAMPLING_SLACK = 0.005


def game_of(frame: pd.DataFrame) -> Game:
    """The game in the frame's column. An export from before that column is taken for hold'em."""
    names = list(frame["game"].dropna().unique()) if "game" in frame else []
    if len(names) > 1:
        raise InputError(f"The rows are of {listed(names)}: draw one game at a time.")
    return find_game(names[0] if names else frame.attrs.get("game", "holdem"))


def describe_game(frame: pd.DataFrame, *more: str) -> str:
    """A subtitle: the game and the dead cards, if the frame still has them, and then `more`."""
    about = frame.attrs
    parts = [game_of(frame).title] if "game" in frame or "game" in about else []
    dead = about.get("dead") and f"dead {about['dead']}"
    return ", ".join(filter(None, [*parts, describe_boards(about), dead, *more]))


def describe_boards(about: "Mapping[Any, Any] | pd.Series[Any]") -> str:
    """The second board that a frame's `attrs` or one of its rows tells of, if any."""
    if isinstance(second := about.get("second_board"), str) and second:
        return f"second board {second}"
    return "run twice" if about.get("runs") == 2 else ""


def describe_method(frame: pd.DataFrame) -> str:
    """The game and method behind a frame of statistics, for a subtitle."""
    sampled = frame[~frame["exact"].astype(bool)]
    if sampled.empty:
        return describe_game(frame, "exact")
    error = small_percent(sampled["stderr"].max(), 2)
    return describe_game(frame, f"sampled, standard error up to {error}")


def describe_trials(row: "pd.Series[Any]") -> str:
    return "exact" if row["exact"] else f"{row['trials']:,} trials, seed {row['seed']}"


def with_board(title: str, frame: pd.DataFrame) -> str:
    """The title, and the board or what the game calls its absence, if the frame still says."""
    if "board" not in frame.attrs:
        return title
    board = frame.attrs["board"]
    return f"{title} on {board}" if board else f"{title} {game_of(frame).opening}".rstrip()


def describe_spot(frame: pd.DataFrame) -> str:
    """Who plays whom on which board, if the frame still carries that in `attrs`."""
    if "hands" not in frame.attrs:
        return ""
    hero, *villains = frame.attrs.get("names", frame.attrs["hands"])
    if set(villains) == {"random"}:
        against = counted(len(villains), "random hand")
    else:
        against = " and ".join(map(_short_name, villains))
        against = against if len(against) <= 45 else f"{len(villains)} villains"
    return with_board(f"{_short_name(hero)} against {against}", frame)


def _short_name(name: str) -> str:
    """The start of a range's name, which still says so if street filters have narrowed it."""
    hands, *filters = STREET_MARK.split(name)
    if not filters or len(name) <= 20:
        return shorten(name, 20)
    return f"{shorten(hands.strip() or 'random', 14)} (narrowed)"


def hand_names(frame: pd.DataFrame) -> dict[str, str]:
    """For each `player`, the name of its range if the frame still has that, and else its `hand`."""
    hands = dict(zip(frame["player"], map(str, frame["hand"]), strict=True))
    names = {seat_name(seat): name for seat, name in enumerate(frame.attrs.get("names", ()))}
    return {player: names.get(player, hand) for player, hand in hands.items()}


def fair_share(frame: pd.DataFrame) -> float | None:
    """One over the number of players in a frame of combos, if it still tells how many there are.

    Without `attrs` it does only when its players' equities make up the whole pot.
    """
    if "hands" in frame.attrs:
        return 1 / len(frame.attrs["hands"])
    seats, pot = frame["player"].nunique(), (frame["equity"] * frame["probability"]).sum()
    return 1 / seats if seats > 1 and abs(pot - 1) < _SAMPLING_SLACK else None
