"""`simulate range`: see how a range is read, and what it holds on a board."""

from math import comb
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.cli.grid import Cell, grid, shade
from simulator.cli.options import Board, GameName, joined
from simulator.cli.output import PlottedOutput
from simulator.cli.screen import show, table
from simulator.poker.cards import CARDS, read_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.holdings import KINDS, unblocked
from simulator.poker.ranges import Range
from simulator.poker.ranges.classes import CLASS_NAMES, class_indices
from simulator.poker.ranges.grid import class_shares, share_text
from simulator.poker.spot import Player, Spot

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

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
    """Show a range as a grid; or, on a board, its made hands and draws.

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
        output.draw(lambda: _plot_holdings(frame))


def _report_range(hands: Range, output: PlottedOutput) -> None:
    if output.to_screen:
        _show_range(hands)
    classes = class_indices(hands._masks)
    output.write(
        [
            {"combo": combo, "hand": CLASS_NAMES[index], "weight": weight}
            for (combo, weight), index in zip(hands, classes, strict=True)
        ]
    )
    output.draw(lambda: _plot_range(hands))


def _plot_range(hands: Range) -> "Axes":
    from simulator.plots import plot_range

    return plot_range(hands)


def _plot_holdings(frame: "pd.DataFrame") -> "Axes":
    from simulator.plots import plot_holdings

    return plot_holdings(frame)


def _show_holdings(hands: Range, frame: "pd.DataFrame") -> None:
    from simulator.analysis.wording import describe_player, describe_table, percent

    board, dead = read_cards(frame.attrs["board"]), read_cards(frame.attrs["dead"])
    player, live = Player(range=hands), unblocked(hands, board, dead)
    rows = [["Holding", "Combos", "Weight", "Share"]]
    for kind, held in frame[frame["combos"] > 0].groupby("kind", sort=False):
        rows.append([KINDS[str(kind)][0]])
        for row in held.to_dict("records"):
            numbers = f"{row['combos']:,}", f"{row['weight']:,.6g}", percent(row["share"], 1)
            rows.append([f"  {row['holding']}", *numbers])
    left = f"After card removal: {counted(len(live), 'combo')}, weight {live.total_weight:,.6g}"
    heading = describe_table(Spot(hands._game, (player,), board, dead))
    show(heading, describe_player(player), "", table(rows, "<>>>"), "", left)


def _show_range(hands: Range) -> None:
    shares = class_shares(hands._masks, hands._weights)
    size = hands.total_weight / comb(len(CARDS), hands._game.hole_cards)
    show(grid([_cell(name, share) for name, share in zip(CLASS_NAMES, shares, strict=True)]), "")
    print(f"Combos  {len(hands):,}")
    print(f"Weight  {hands.total_weight:,.6g}")
    print(f"Share   {100 * size:.3g}% of all hands")
    print(f"Range   {hands}")  # never folded, so that it can be copied


def _cell(name: str, share: float) -> Cell:
    if not share:
        return Cell(".", style="dim")
    return Cell(name, share_text(share) if share < 1 else "", shade(share))
