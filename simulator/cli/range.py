"""`simulate range`: see how a range is read, and what it holds on a board."""

from collections.abc import Iterable
from itertools import groupby
from math import comb
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from cyclopts import Parameter

from simulator.cli.grid import Cell, grid, shade
from simulator.cli.options import Board, GameName, joined
from simulator.cli.output import PlottedOutput
from simulator.cli.screen import show, table
from simulator.poker.cards import read_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.holdings import HEADINGS, unblocked
from simulator.poker.players import Player
from simulator.poker.ranges import Range
from simulator.poker.ranges.grid import class_shares, share_text
from simulator.poker.ranges.omaha_shapes import shape_rows
from simulator.poker.ranges.starting_hands import class_names
from simulator.poker.ranges.weights import write_weight
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd
    from rich.console import RenderableType

_MOST_ROWS = 500_000  # a file of more might be too large to read back

Dead = Annotated[Board, Parameter(help="Cards that the range cannot hold, such as your own.")]


def command(
    *text: Annotated[
        str, Parameter(metavar="TEXT", help="A range, or @FILE; @- reads standard input.")
    ],
    board: Board = None,
    dead: Dead = None,
    game: GameName = "holdem",
    output: PlottedOutput | None = None,
) -> None:
    """Show how a range is read; or, on a board, its made hands and draws.

    Example: simulate range 22+,A2s+,KQo:0.5 --board Qh7h2c
    """
    output = output or PlottedOutput()
    if not text:
        raise InputError("No range: try simulate range 22+,A2s+,KQo:0.5 or simulate range @FILE")
    if text[0].startswith("@"):
        if len(text) > 1:
            raise InputError("@FILE stands alone: give one file, and quote a name with spaces.")
        output.check(text[0][1:])
        hands = Range.from_file(text[0][1:], game=game)
    else:
        output.check()
        hands = Range(" ".join(text), game=game)
    if board is None:
        _report_range(unblocked(hands, (), read_cards(joined(dead))), output)
    else:
        from simulator.analysis.holdings import range_holdings

        frame = range_holdings(hands, joined(board), dead=joined(dead), game=game)
        if output.to_screen:
            _show_holdings(hands, frame)
        output.write(frame)
        output.draw_with("plot_holdings", frame)


def _report_range(hands: Range, output: PlottedOutput) -> None:
    is_listed = output.json or output.csv is not None
    if is_listed and len(hands) > _MOST_ROWS:
        raise InputError(
            f"Too many combos to list: the range has {len(hands):,}, and the limit is "
            f"{_MOST_ROWS:,}. Narrow the range."
        )
    if output.to_screen:
        _show_range(hands)
    if is_listed:
        rows = zip(hands, class_names(hands._masks, hands._game), strict=True)
        output.write([{"combo": c, "hand": name, "weight": weight} for (c, weight), name in rows])
    output.draw_with("plot_range", hands)


def _show_holdings(hands: Range, frame: "pd.DataFrame") -> None:
    from simulator.analysis.wording import describe_player, describe_table

    board, dead = read_cards(frame.attrs["board"]), read_cards(frame.attrs["dead"])
    player, made = Player(range=hands), frame[frame["kind"] == "made"]
    held = frame[frame["combos"] > 0].replace({"kind": HEADINGS})
    rows = _share_table(
        "High holding" if hands._game.hi_lo else "Holding", held.itertuples(index=False)
    )
    combos, weight = counted(made["combos"].sum(), "combo"), write_weight(made["weight"].sum())
    left = f"After card removal: {combos}, weight {weight}"
    heading = describe_table(Spot(hands._game, (player,), board, dead))
    show(heading, describe_player(player), "", rows, "", left)


def _share_table(heading: str, shares: Iterable[tuple[Any, ...]]) -> "RenderableType":
    from simulator.analysis.wording import percent

    rows = [[heading, "Combos", "Weight", "Share"]]
    for kind, group in groupby(shares, lambda row: row[0]):
        rows.append([kind])
        for _, name, combos, weight, share in group:
            rows.append([f"  {name}", f"{combos:,}", write_weight(weight), percent(share, 1)])
    return table(rows, "<>>>")


def _show_range(hands: Range) -> None:
    game = hands._game
    if game.hole_cards == 2:
        shares = class_shares(hands._masks, hands._weights, game)
        show(grid([_cell(name, share) for name, share in shares.items()]), "")
    else:
        show(game.title, "", _share_table("Shape", shape_rows(hands._masks, hands._weights)), "")
    size = 100 * hands.total_weight / comb(len(game.deck), game.hole_cards)
    print(f"Combos  {len(hands):,}")
    print(f"Weight  {write_weight(hands.total_weight)}")
    print(
        f"Share   {np.format_float_positional(size, 3, fractional=False, trim='-')}% of all hands"
    )
    print(f"Range   {hands._start}")  # never folded, so that it can be copied


def _cell(name: str, share: float) -> Cell:
    if not share:
        return Cell(".", style="dim")
    return Cell(name, share_text(share) if share < 1 else "", shade(share))
