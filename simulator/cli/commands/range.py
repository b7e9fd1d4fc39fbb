"""`simulate range`: see how a range is read, and what it holds on a board."""

from functools import partial
from typing import Annotated

from cyclopts import Parameter

from simulator.analysis.holdings import combo_rows, range_holdings
from simulator.cli.terminal.options import BoardOptions, Cards, GameName, Ranges, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.poker.cards import read_cards
from simulator.poker.errors import InputError
from simulator.poker.holdings.boards import live_part
from simulator.poker.ranges import Range
from simulator.reports.ranges import name_rows, names_report, range_holdings_report, range_report


def command(
    *text: Annotated[str, Parameter(metavar="TEXT")],
    streets: BoardOptions | None = None,
    dead: Cards = None,
    game: GameName = "holdem",
    ranges: Ranges = None,
    flops: bool = False,
    listed: Annotated[bool, Parameter(name="--list")] = False,
    output: PlottedOutput | None = None,
) -> None:
    """Show how a range is read; or, on a board, its made hands and draws.

    Example: simulate range 22+,A2s+,KQo:0.5 --board Qh7h2c

    Args:
        text: A range, @name or @FILE; @- reads standard input. With none, list the names.
        dead: Cards that the range cannot hold, such as your own.
        flops: With no board: how often the range flops each holding.
        listed: On a board: name the combos of each holding.
    """
    output, board = output or PlottedOutput(), (streets or BoardOptions()).board
    if not text and (board or dead or flops or listed or output.plot):
        raise InputError("No range: try simulate range 22+,A2s+,KQo:0.5 or simulate range @FILE")
    typed, library = " ".join(text), read_library(ranges)
    output.check(*files_read([typed], ranges))
    if not text:
        named = name_rows(library or {}, game)
        output.present(lambda: names_report(named), named)
        return
    given = read_hand(typed, game, library, joined(board))
    hands = Range(given, game=game, board=joined(board), library=library)  # type: ignore[arg-type]
    if flops and (board or listed):
        raise InputError("--flops goes over every flop: leave out the board and --list.")
    if listed and not board:
        raise InputError("--list names the combos of each holding, so it needs a --board.")
    is_exported = output.json or output.csv is not None
    if board is None and not flops:
        hands = live_part(hands, (), read_cards(joined(dead)))
        rows = combo_rows(hands) if is_exported else []
        output.present(lambda: range_report(hands), rows)
        output.draw_with("plot_range", hands)
        return

    study = partial(range_holdings, hands, joined(board) or None, dead=joined(dead), game=game)
    frame = study()
    output.present(
        lambda: range_holdings_report(hands, frame, listed=listed),
        study(by="combo") if listed and is_exported else frame,
    )
    output.draw_with("plot_holdings", frame)
