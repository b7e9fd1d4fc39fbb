"""The equity of every starting hand, and what calling with it is worth."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, isnan, log10

import pandas as pd

from simulator.analysis.calling import Price
from simulator.display.captions import describe_player, describe_setting, shorten
from simulator.display.figures import decimals_for, points, small_percent
from simulator.poker.errors import counted, listed
from simulator.poker.ranges.starting_hands import grid_places
from simulator.poker.ranges.two_card.classes import game_classes
from simulator.poker.spot import Spot
from simulator.reports.calling import describe_price, write_call_ev
from simulator.reports.report import Fact, Grid, GridCell, Note, Part, Report, Row, Table, Title

_WIDEST_HAND, _WIDEST_FIGURE = 20, 5
_NOTHING = 1e-9  # what rounding leaves of an amount of 0
_MARKS = {"too close": "?", "break even": "="}


def table_report(spots: list[Spot], frame: pd.DataFrame, ranges: Iterable[Part] = ()) -> Report:
    """Of `equity_table`, with a spot for each opposition. The `table_ranges` of a price end it."""
    method, decimals = _method(frame)
    figures = ["-" if isnan(equity) else points(equity, decimals) for equity in frame["equity"]]
    levels: list[float | None] = [None] * len(frame)
    for start, spot in enumerate(spots):
        centre = frame["equity_needed"].iloc[0] if "pot" in frame else 1 / len(spot.players)
        levels[start :: len(spots)] = _levels(frame["equity"][start :: len(spots)], centre)
    body, key = _laid_out(spots, list(map(GridCell, frame["hand"], figures, levels)))
    if frame["equity"].isna().any():
        key.append(Note("- cannot be dealt"))
    setting, against = Title(describe_setting(spots[0])), Fact(f"Equity in % {_against(spots)}")
    report: Report = [[setting, against], [body], [*key, Note(method)]]
    if "pot" in frame:
        report += _call_evs(spots, frame)
        report[-1] += ranges
    return report


def _method(frame: pd.DataFrame) -> tuple[str, int]:
    """In words, and the decimals that it supports."""
    if (sampled := frame[~frame["exact"]]).empty:
        return "Exact", 1
    error, fewest, most = sampled["stderr"].max(), *sampled["trials"].agg(["min", "max"])
    method = (
        f"{'Up to ' if fewest < most else ''}{counted(most, 'trial')} a cell, standard error up to "
        f"{small_percent(error, 2)}, seed {frame.attrs['seed']}"
    )
    if known := int((frame["exact"] & (frame["trials"] > 0)).sum()):
        method += f"; {counted(known, 'cell')} exact"
    return method, min(1, decimals_for(error, fewest, exact=False))


def _against(spots: list[Spot]) -> str:
    _, *villains = spots[0].players
    if len(spots) > 1:
        return f"against {len(villains)} to {len(spots[-1].players) - 1} random hands"
    names = [describe_player(villain, spots[0]) for villain in villains]
    who = counted(len(names), "random hand") if set(names) == {"random"} else listed(names)
    return f"against {who}; a fair share is {small_percent(1 / (len(names) + 1), 3)[:-1]}"


def _call_evs(spots: list[Spot], frame: pd.DataFrame) -> Report:
    """Its last section is the key, which may be empty."""
    price, heading = Price(frame["pot"].iloc[0], frame["call"].iloc[0]), "EV of calling"
    if len(spots) == 1 and grid_places(frame["hand"], spots[0].game) is None:
        rows = [
            Row([shorten(row["hand"], _WIDEST_HAND), write_call_ev(row), row["decision"]])
            for row in frame.dropna(subset="equity").to_dict("records")
        ]
        evs = Table(["Hand", heading, "Decision"], rows, "<><")
        return [[Fact(describe_price(price))], [evs], []]
    figures, unit = signed_figures(frame["call_ev"].tolist(), frame["call_ev_stderr"].max())
    levels = _levels(frame["equity"], price.equity_needed)
    marks = [_MARKS.get(decision, "") for decision in frame["decision"]]
    body, key = _laid_out(spots, list(map(GridCell, frame["hand"], figures, levels, marks)))
    key += [Note(f"{mark} {decision}") for decision, mark in _MARKS.items() if mark in marks]
    if unit != 1:
        heading += f", in units of {unit:,.15g} chips"
    return [[Fact(describe_price(price)), Title(heading)], [body], key]


def signed_figures(values: Sequence[float], error: float) -> tuple[list[str], float]:
    """Amounts that fit a cell, to no more digits than the error supports; and their unit.

    >>> signed_figures([12.34, -0.01, float("nan")], 0), signed_figures([25_000, -1200], 0)
    ((['+12.3', '-0.0', '-'], 1.0), (['+25.0', '-1.2'], 1000.0))
    """
    largest = max(abs(value) for value in values if not isnan(value))
    is_plain = 0.1 <= largest < 9999 or largest < _NOTHING
    unit = 1.0 if is_plain else 1000.0 ** floor(log10(largest) / 3)
    decimals = max(0, min(2, ceil(-log10(error / unit)))) if error else 2
    while decimals and len(f"{largest / unit:+.{decimals}f}") > _WIDEST_FIGURE:
        decimals -= 1
    amounts = [0.0 if abs(value) < _NOTHING else value / unit for value in values]
    return ["-" if isnan(amount) else f"{amount:+.{decimals}f}" for amount in amounts], unit


def _levels(equities: "pd.Series[float]", centre: float) -> list[float | None]:
    """From -1 to 1, where the equity that is furthest from the centre sets the scale."""
    gaps = equities - centre
    return [None if isnan(level) else level for level in gaps / max(0.01, gaps.abs().max())]


def _laid_out(spots: list[Spot], cells: list[GridCell]) -> tuple[Part, list[Part]]:
    """A grid if the hands fit one, with a key to the cells that hold only part of their class."""
    places = grid_places([cell.hand for cell in cells], spots[0].game) if len(spots) == 1 else None
    if places is None:
        return _rows(spots, cells), []
    names = game_classes(spots[0].game)
    square = [GridCell(".")] * len(names)
    key: list[Part] = []
    for place, cell in zip(places, cells, strict=True):
        square[place] = cell
        if cell.hand != names[place]:
            square[place] = cell._replace(hand=f"{names[place]}*")
            key.append(Note(f"{names[place]}* is {cell.hand}"))
    return Grid(square, is_signed=True), key


def _rows(spots: list[Spot], cells: list[GridCell]) -> Table:
    """A row for each hand, and a column for each count of villains."""
    heads = [str(len(spot.players) - 1) for spot in spots] if len(spots) > 1 else ["Equity"]
    rows = []
    for start in range(0, len(cells), len(spots)):
        own = cells[start : start + len(spots)]
        figures = [cell.mark + cell.figure.rjust(_WIDEST_FIGURE) for cell in own]
        levels = [cell.level for cell in own]
        rows.append(Row([shorten(own[0].hand, _WIDEST_HAND), *figures], levels=levels))
    return Table(["Hand", *heads], rows, "<" + ">" * len(spots))
