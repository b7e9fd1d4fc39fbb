"""`simulate table`: the equity of every starting hand."""

import re
from math import isnan
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.cli.terminal.bare_hands import check_apart
from simulator.cli.terminal.grid import Cell, diverging, grid
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import SpotOptions, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand
from simulator.cli.terminal.screen import aligned, show
from simulator.display.captions import describe_player, describe_setting, shorten
from simulator.display.figures import decimals_for, points, small_percent
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.ranges.starting_hands import grid_places
from simulator.poker.ranges.two_card.classes import game_classes
from simulator.poker.spot import MAX_VILLAINS, Spot
from simulator.poker.table_cells import Heroes, Opposition, read_cells

if TYPE_CHECKING:
    import pandas as pd
    from rich.console import RenderableType
    from rich.text import Text

_WIDEST_HAND = 20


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
    output: PlottedOutput | None = None,
) -> None:
    """The equity of every starting hand.

    Here --villains also takes a series of counts, such as 1-9.

    Example: simulate table --villains 3 --plot table.png
    """
    where, output = where or SpotOptions(), output or PlottedOutput()
    asked = read_cells(
        _read_hands(hands, where),
        _read_villains(where),
        joined(where.board),
        joined(where.dead),
        where.game,
        where.library,
    )
    settings = (method or MethodOptions()).read()
    output.check(*where.files(None), *files_read(hands or [], None))

    from simulator.analysis.tables import table_of

    frame = table_of(asked, settings)
    if output.to_screen:
        _show(frame, asked.spots)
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
    body: RenderableType
    if len(spots) == 1 and (places := grid_places(frame["hand"], spot.game)) is not None:
        body, key = _grid(frame, spot, places, decimals)
    else:
        body, key = _rows(frame, spots, decimals), []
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


def _cells(rows: "pd.DataFrame", spot: Spot, decimals: int) -> list[Cell]:
    styles = diverging(rows["equity"].tolist(), 1 / len(spot.players))
    return [
        Cell(hand, "-" if isnan(equity) else points(equity, decimals), style)
        for hand, equity, style in zip(rows["hand"], rows["equity"], styles, strict=True)
    ]


def _grid(
    frame: "pd.DataFrame", spot: Spot, places: list[int], decimals: int
) -> "tuple[Text, list[str]]":
    """The grid, and a line for each cell that holds only part of its class."""
    names = game_classes(spot.game)
    cells, key = [Cell(".", style="dim")] * len(names), []
    for place, cell in zip(places, _cells(frame, spot, decimals), strict=True):
        whole = cell.name == names[place]
        cells[place] = cell._replace(name=names[place] + "*" * (not whole))
        key += [] if whole else [f"{names[place]}* is {cell.name}"]
    return grid(cells), key


def _rows(frame: "pd.DataFrame", spots: list[Spot], decimals: int) -> "RenderableType":
    """A row for each hand, and a column for each count of villains."""
    from rich.text import Text

    columns = [_cells(frame[n :: len(spots)], spot, decimals) for n, spot in enumerate(spots)]
    heads = [str(len(spot.players) - 1) for spot in spots] if len(spots) > 1 else ["Equity"]
    rows: list[list[str | Text]] = [["Hand", *heads]]
    for cells in zip(*columns, strict=True):
        name = shorten(cells[0].name, _WIDEST_HAND)
        rows.append([name, *(Text.styled(f"{cell.value:>5}", cell.style) for cell in cells)])
    return aligned(rows, "<" + ">" * len(spots))  # type: ignore[arg-type]
