"""Every player's equity as rows of text under a header, and such rows as plain text or HTML."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from simulator.display.captions import describe_player
from simulator.display.figures import decimals_for, percent, percent_interval
from simulator.display.intervals import interval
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
    shown = _TWO_BOARD_COLUMNS if spot.has_two_boards else _COLUMNS
    if spot.game.hi_lo:
        shown = _HI_LO_COLUMNS
    rows = [["Player", "Hand", "Equity", "95% interval", *shown.values()]]
    for player, row in zip(spot.players, players, strict=True):
        equity, *rest = (percent(row[name], decimals) for name in ("equity", *shown))
        ends = percent_interval(*interval(row["equity"], row["stderr"], trials), decimals)
        rows.append([row["player"], describe_player(player, spot), equity, ends, *rest])
    return [row[:3] + row[4:] for row in rows] if exact else rows


def as_text(rows: Sequence[Sequence[str]], left_aligned: int) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if column < left_aligned else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]


def as_html(rows: Sequence[Sequence[str]], caption: str) -> str:
    def line(row: Sequence[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in row)}</tr>"

    head, *body = rows
    return (
        f"<table>{html_caption(caption)}<thead>{line(head, 'th')}</thead>"
        f"<tbody>{''.join(line(row, 'td') for row in body)}</tbody></table>"
    )


def html_caption(text: str) -> str:
    return f'<caption style="caption-side:bottom;overflow-wrap:anywhere">{escape(text)}</caption>'
