"""`simulate table`: the equity of every starting hand."""

import re
from math import isnan
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.analysis.calling import Price
from simulator.cli.terminal.bare_hands import check_apart
from simulator.cli.terminal.chips import CallOptions, describe_price, write_call_ev
from simulator.cli.terminal.grid import Cell, diverging, grid, signed_figures
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import SpotOptions, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand
from simulator.cli.terminal.screen import aligned, show
from simulator.display.captions import describe_player, describe_setting, shorten
from simulator.display.figures import decimals_for, points, small_percent
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.library import Library
from simulator.poker.ranges.starting_hands import grid_places
from simulator.poker.ranges.two_card.classes import game_classes
from simulator.poker.spot import MAX_VILLAINS, Spot
from simulator.poker.table_cells import Heroes, Opposition, TableCells, read_cells

if TYPE_CHECKING:
    import pandas as pd
    from rich.console import RenderableType
    from rich.text import Text

_WIDEST_HAND = 20
_MARKS = {"too close": "?", "break even": "="}


def command(
    *,
    hands: Annotated[
        list[str] | None,
        Parameter(
            consume_multiple=1,
            metavar="HAND...",
            help="The grid by default. One range or @FILE: a row per class. Several: a row each.",
        ),
    ] = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    chips: CallOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity of every starting hand.

    Here --villains also takes a series of counts, such as 1-9.

    Example: simulate table --villains 3 --plot table.png
    """
    where, output = where or SpotOptions(), output or PlottedOutput()
    heroes, price = _read_hands(hands, where), (chips or CallOptions()).read_price()
    asked = read_cells(
        heroes,
        _read_villains(where),
        joined(where.board),
        joined(where.dead),
        where.game,
        where.library,
    )
    settings = (method or MethodOptions()).read()
    output.check(*where.files(None), *files_read(hands or [], None))

    from simulator.analysis.tables import table_of

    frame = table_of(asked, settings, price=price)
    if output.to_screen:
        _show(frame, asked.spots)
        if price:
            _show_evs(frame, asked.spots, price)
            _show_calls(frame, asked, heroes, where.library)
    output.write(frame)
    is_series = len(asked.spots) > 1
    output.draw_with("plot_equity_by_villains" if is_series else "plot_equity_table", frame)


def _read_hands(texts: list[str] | None, where: SpotOptions) -> Heroes:
    if not texts:
        return None
    check_apart(texts)
    hands = [read_hand(text, where.game, where.library, joined(where.board)) for text in texts]
    return hands if len(hands) > 1 else hands[0]  # type: ignore[return-value]


def _read_villains(where: SpotOptions) -> Opposition:
    """`1-9` is a series and `22-55` a range: no hand is written as a number below 22."""
    for text in where.villains or ():
        ends = re.fullmatch(r"\s*(\d{1,9})\s*-\s*(\d{1,9})\s*", text)
        if not ends or min(low := int(ends[1]), high := int(ends[2])) > MAX_VILLAINS:
            continue
        if where.villains != [text]:
            raise InputError(f"The series {quote(text)} must stand alone after --villains.")
        if low > high:
            raise InputError(f"The series {quote(text)} runs backwards: write {high}-{low}.")
        return range(low, high + 1)
    return where.read_villains(joined(where.board))


def _show(frame: "pd.DataFrame", spots: list[Spot]) -> None:
    sampled, spot = frame[~frame["exact"]], spots[0]
    method, decimals = "Exact", 1
    if not sampled.empty:
        error, fewest, most = sampled["stderr"].max(), *sampled["trials"].agg(["min", "max"])
        decimals = min(decimals, decimals_for(error, fewest, exact=False))
        method = (
            f"{'Up to ' * (fewest < most)}{counted(most, 'trial')} a cell, standard error up to "
            f"{small_percent(error, 2)}, seed {frame.attrs['seed']}"
        )
        if known := int((frame["exact"] & (frame["trials"] > 0)).sum()):
            method += f"; {counted(known, 'cell')} exact"
    body, key = _laid_out(frame, spots, _cells(frame, spots, decimals))
    key += ["- cannot be dealt"] * bool(frame["equity"].isna().any())
    show(
        describe_setting(spot), f"Equity in % against {_against(spots)}", "", body, "", *key, method
    )


def _against(spots: list[Spot]) -> str:
    _, *villains = spots[0].players
    if len(spots) > 1:
        return f"{len(villains)} to {len(spots[-1].players) - 1} random hands"
    names = [describe_player(villain, spots[0]) for villain in villains]
    who = counted(len(names), "random hand") if set(names) == {"random"} else listed(names)
    return f"{who}; a fair share is {small_percent(1 / (len(names) + 1), 3)[:-1]}"


def _show_evs(frame: "pd.DataFrame", spots: list[Spot], price: Price) -> None:
    heading = "EV of calling"
    if len(spots) == 1 and grid_places(frame["hand"], spots[0].game) is None:
        rows = [
            [shorten(row["hand"], _WIDEST_HAND), write_call_ev(row), row["decision"]]
            for row in frame.dropna(subset="equity").to_dict("records")
        ]
        show("", describe_price(price), "", aligned([["Hand", heading, "Decision"], *rows], "<><"))
        show("")
        return
    figures, unit = signed_figures(frame["call_ev"].tolist(), frame["call_ev_stderr"].max())
    styles = diverging(frame["equity"].tolist(), price.equity_needed)
    marks = [_MARKS.get(decision, "") for decision in frame["decision"]]
    body, key = _laid_out(frame, spots, list(map(Cell, frame["hand"], figures, styles, marks)))
    key += [f"{mark} {decision}" for decision, mark in _MARKS.items() if mark in marks]
    heading += "" if unit == 1 else f", in units of {unit:,.15g} chips"
    show("", describe_price(price), heading, "", body, "", *key)


def _show_calls(
    frame: "pd.DataFrame", table: TableCells, typed: Heroes, library: "Library | None"
) -> None:
    """A calling range for each count of villains."""
    from simulator.cli.terminal.calling import HEADINGS, show_hands, write_rows

    step = len(table.spots)
    for start, spot in enumerate(table.spots):
        cells, decisions = table.cells[start::step], frame["decision"].tolist()[start::step]
        whom = f" against {counted(len(spot.players) - 1, 'villain')}" if step > 1 else ""
        for decision in HEADINGS:
            chosen = {
                row: cell.spot.players[0]
                for row, cell in enumerate(cells)
                if decisions[row] == decision and isinstance(cell.spot, Spot)
            }
            show_hands(decision, write_rows(chosen, typed, spot, library), whom)


def _cells(frame: "pd.DataFrame", spots: list[Spot], decimals: int) -> list[Cell]:
    """Colours turn at the equity needed to call, or else at each opposition's fair share."""
    equities, styles = frame["equity"].tolist(), [""] * len(frame)
    for start, spot in enumerate(spots):
        centre = frame["equity_needed"].iloc[0] if "pot" in frame else 1 / len(spot.players)
        styles[start :: len(spots)] = diverging(equities[start :: len(spots)], centre)
    figures = ["-" if isnan(equity) else points(equity, decimals) for equity in equities]
    return list(map(Cell, frame["hand"], figures, styles))


def _laid_out(
    frame: "pd.DataFrame", spots: list[Spot], cells: list[Cell]
) -> "tuple[RenderableType, list[str]]":
    """A cell for each of the frame's rows, as a grid if they fit one; and a key."""
    if len(spots) == 1 and (places := grid_places(frame["hand"], spots[0].game)) is not None:
        return _grid(cells, spots[0], places)
    return _rows(cells, spots), []


def _grid(held: list[Cell], spot: Spot, places: list[int]) -> "tuple[Text, list[str]]":
    """The grid, and a line for each cell that holds only part of its class."""
    names = game_classes(spot.game)
    cells, key = [Cell(".", style="dim")] * len(names), []
    for place, cell in zip(places, held, strict=True):
        whole = cell.name == names[place]
        cells[place] = cell._replace(name=names[place] + "*" * (not whole))
        key += [] if whole else [f"{names[place]}* is {cell.name}"]
    return grid(cells), key


def _rows(held: list[Cell], spots: list[Spot]) -> "RenderableType":
    """A row for each hand, and a column for each count of villains."""
    from rich.text import Text

    columns = [held[n :: len(spots)] for n in range(len(spots))]
    heads = [str(len(spot.players) - 1) for spot in spots] if len(spots) > 1 else ["Equity"]
    rows: list[list[str | Text]] = [["Hand", *heads]]
    for cells in zip(*columns, strict=True):
        name = shorten(cells[0].name, _WIDEST_HAND)
        texts = (Text.styled(f"{cell.mark}{cell.value:>5}", cell.style) for cell in cells)
        rows.append([name, *texts])
    return aligned(rows, "<" + ">" * len(spots))  # type: ignore[arg-type]
