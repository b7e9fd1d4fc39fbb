"""`simulate table`: the equity of every starting hand."""

import re
from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.bare_hands import check_apart
from simulator.cli.terminal.chips import CallOptions
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import SpotOptions, Words, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand
from simulator.cli.terminal.renderer import longest_range, show_report
from simulator.poker.errors import InputError, quote
from simulator.poker.spot import MAX_VILLAINS
from simulator.poker.table_cells import Heroes, Opposition, read_cells


def command(
    *,
    hands: Annotated[Words, Parameter(metavar="HAND...")] = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    chips: CallOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity of every starting hand.

    Here --villains also takes a series of counts, such as 1-9.

    Example: simulate table --villains 3 --plot table.png

    Args:
        hands: The grid by default. One range or @FILE: a row per class. Several: a row each.
    """
    where, output = where or SpotOptions(), output or PlottedOutput()
    heroes, price = _read_hands(hands, where), (chips or CallOptions()).read_price()
    villains, board, dead = _read_villains(where), joined(where.board), joined(where.dead)
    asked = read_cells(heroes, villains, board, dead, where.game, where.library)
    settings = (method or MethodOptions()).read(allows_gpu=True)
    output.check(*where.files(None), *files_read(hands or [], None))

    from simulator.analysis.tables import table_of

    frame = table_of(asked, settings, price=price)
    if output.to_screen:
        from simulator.reports.calling_ranges import table_ranges
        from simulator.reports.tables import table_report

        ranges = table_ranges(asked, frame, heroes, where.library, longest_range()) if price else ()
        show_report(table_report(asked.spots, frame, ranges))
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
