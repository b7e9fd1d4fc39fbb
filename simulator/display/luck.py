"""One player's hands in a frame of `read_histories`, and the words for their luck."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from simulator.poker.errors import InputError, counted, listed, option, quote

if TYPE_CHECKING:
    import pandas as pd

STREETS = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}  # by the board cards out
_NAMES_OFFERED = 5


def require_columns(frame: pd.DataFrame, names: Iterable[str]) -> None:
    if missing := sorted(set(names) - set(frame.columns)):
        advice = "use read_histories again, if this is an earlier release's export"
        raise InputError(f"The frame has no {listed(missing, 'or')}: {advice}.")


def hands_of(frame: pd.DataFrame, player: str | None) -> pd.DataFrame:
    """The counted hands of this player, or else of the hero."""
    require_columns(frame, ["player", "hero", "currency", "net", "ev"])
    is_good = frame["net"].notna()
    own = is_good & (frame["hero"] if player is None else frame["player"].astype(str) == player)
    if not own.any():
        raise no_such_player(player, list(map(str, frame["player"].value_counts().index)))
    return frame if own.all() else frame[own]


def times_of(hands: pd.DataFrame) -> pd.Series[pd.Timestamp]:
    """They are text in a frame that has been through CSV."""
    import pandas as pd

    return pd.to_datetime(hands["time"], format="ISO8601")


def describe_dates(hands: pd.DataFrame) -> str:
    """The days of the first and the last hand."""
    times = times_of(hands).dropna()
    if times.empty:
        return "no dates"
    first, last = times.min().date(), times.max().date()
    days = str(first) if first == last else f"{first} to {last}"
    undated = len(hands) - len(times)
    return f"{days}, and {counted(undated, 'hand')} with no date" if undated else days


def no_such_player(player: str | None, others: list[str], when: str = "") -> InputError:
    """`others` are the names that came up, the commonest first; `when` is the period, if any."""
    fault = "No hand has a hero" if player is None else f"{quote(player)} played no hand"
    fault = f"{fault} {when}".strip()
    alike = [name for name in others if name.casefold() == str(player).casefold()]
    names = alike or get_close_matches(player or "", others) or others[:_NAMES_OFFERED]
    if not names:
        return InputError(f"{fault} that could be counted.")
    return InputError(
        f"{fault}: name a player with {option('player', 'NAME')}, such as "
        f"{listed(map(quote, names), 'or')}."
    )


def write_money(amount: float, currency: str) -> str:
    """
    >>> write_money(-1234.5, "USD"), write_money(-0.001, "EUR"), write_money(1500.4, "chips")
    ('-1,234.50', '+0.00', '+1,500')
    """
    decimals = 0 if currency == "chips" else 2
    return f"{round(amount, decimals) + 0:+,.{decimals}f}"
