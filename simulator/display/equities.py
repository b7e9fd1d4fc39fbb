"""Every player's equity in one spot, as rows of text."""

from collections.abc import Mapping, Sequence
from typing import Any

from simulator.display.captions import describe_player
from simulator.display.figures import (
    decimals_for,
    percent,
    percent_interval,
    write_share,
    write_weight,
)
from simulator.display.intervals import interval
from simulator.poker.errors import counted
from simulator.poker.spot import Spot

_COLUMNS = {"win": "Win", "tie": "Tie", "lose": "Lose"}
_TWO_BOARD_COLUMNS = {"win": "Scoop", "tie": "Split", "lose": "Lose"}
_HI_LO_COLUMNS = {
    "scoop": "Scoop",
    "high_win": "High",
    "high_tie": "High tie",
    "low_win": "Low",
    "low_tie": "Low tie",
}


def equity_rows(spot: Spot, players: Sequence[Mapping[str, Any]]) -> list[list[str]]:
    """A header, and a row in percentages for each row of `EquityResult.to_frame()`."""
    trials, exact = players[0]["trials"], players[0]["exact"]
    decimals = decimals_for(max(row["stderr"] for row in players), trials, exact=exact)
    shown = (
        _HI_LO_COLUMNS
        if spot.game.hi_lo
        else _TWO_BOARD_COLUMNS
        if spot.has_two_boards
        else _COLUMNS
    )
    rows = [["Player", "Hand", "Equity", "95% interval", *shown.values()]]
    for player, row in zip(spot.players, players, strict=True):
        equity, *rest = (percent(row[name], decimals) for name in ("equity", *shown))
        ends = percent_interval(*interval(row["equity"], row["stderr"], trials), decimals)
        rows.append([row["player"], describe_player(player, spot), equity, ends, *rest])
    return [row[:3] + row[4:] for row in rows] if exact else rows


def share_table(rows: Sequence[Mapping[Any, Any]], trials: int, *, exact: bool) -> list[list[str]]:
    """A header, and a row for each part of the pot in `shares()`, the largest first."""
    chances = {(row["player"], row["share"]): row["probability"] for row in rows}
    players = list(dict.fromkeys(player for player, _ in chances))
    decimals = decimals_for(0 if exact else 0.5 / trials**0.5, trials, exact=exact)
    return [["Part of the pot", *map(str.capitalize, players)]] + [
        [write_share(share), *(percent(chances.get((p, share), 0), decimals) for p in players)]
        for share in sorted({share for _, share in chances}, reverse=True)
    ]


def street_by_street(spot: Spot, rows: Sequence[Mapping[str, Any]]) -> list[list[str]]:
    """A header, and a row for each street of `EquityResult.streets()`."""
    seats = [seat for seat, player in enumerate(spot.players) if player.stages] or spot.ranged_seats
    lines = [
        ["Street", "Cards", *(spot.names[seat].capitalize() for seat in seats), "Hero's equity"]
    ]
    shown, count = 0, len(spot.players)
    for first in range(0, len(rows), count):
        hero = rows[first]
        decimals = decimals_for(hero["stderr"], hero["trials"], exact=hero["exact"])
        left = [_combos_left(rows[first + seat]) for seat in seats]
        cards, shown = hero["board"][shown:], len(hero["board"])
        lines.append([hero["street"].capitalize(), cards, *left, percent(hero["equity"], decimals)])
    return lines


def _combos_left(row: Mapping[str, Any]) -> str:
    weight = "" if row["weight"] == row["combos"] else f", weight {write_weight(row['weight'])}"
    return counted(row["combos"], "combo") + weight
