"""`simulate range`: see how a range is read, and what it holds on a board."""

from collections.abc import Iterable
from itertools import groupby
from math import comb
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator.cli.terminal.grid import Cell, grid, shade
from simulator.cli.terminal.options import Board, BoardOptions, GameName, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show
from simulator.display.captions import copyable_text, describe_player, describe_setting
from simulator.display.figures import percent, small_percent, write_weight
from simulator.poker.cards import read_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.holdings.boards import live_part
from simulator.poker.holdings.names import HEADINGS
from simulator.poker.players import Player
from simulator.poker.ranges import Range
from simulator.poker.ranges.omaha.shapes import shape_rows
from simulator.poker.ranges.range import combos_in, rules_of
from simulator.poker.ranges.starting_hands import class_names, class_shares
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
    streets: BoardOptions | None = None,
    dead: Dead = None,
    game: GameName = "holdem",
    output: PlottedOutput | None = None,
) -> None:
    """Show how a range is read; or, on a board, its made hands and draws.

    Example: simulate range 22+,A2s+,KQo:0.5 --board Qh7h2c
    """
    output, board = output or PlottedOutput(), (streets or BoardOptions()).board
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
        _report_range(live_part(hands, (), read_cards(joined(dead))), output)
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
        rows = zip(hands, class_names(combos_in(hands).masks, rules_of(hands)), strict=True)
        output.write(
            [
                {"combo": c, "hand": name, "weight": weight, "game": hands.game}
                for (c, weight), name in rows
            ]
        )
    output.draw_with("plot_range", hands)


def _show_holdings(hands: Range, frame: "pd.DataFrame") -> None:

    board, dead = read_cards(frame.attrs["board"]), read_cards(frame.attrs["dead"])
    player, made = Player(range=hands), frame[frame["kind"] == "made"]
    held = frame[frame["combos"] > 0].replace({"kind": HEADINGS})
    rows = _share_rows(
        "High holding" if rules_of(hands).hi_lo else "Holding",
        held.drop(columns="game").itertuples(index=False),
    )
    combos, weight = counted(made["combos"].sum(), "combo"), write_weight(made["weight"].sum())
    left = f"After card removal: {combos}, weight {weight}"
    spot = Spot(rules_of(hands), (player,), board, dead)
    show(describe_setting(spot), describe_player(player, spot), "", rows, "", left)


def _share_rows(heading: str, shares: Iterable[tuple[Any, ...]]) -> "RenderableType":

    rows = [[heading, "Combos", "Weight", "Share"]]
    for kind, group in groupby(shares, lambda row: row[0]):
        rows.append([kind])
        for _, name, combos, weight, share in group:
            rows.append([f"  {name}", f"{combos:,}", write_weight(weight), percent(share, 1)])
    return aligned(rows, "<>>>")


def _show_range(hands: Range) -> None:
    game = rules_of(hands)
    if game.hole_cards == 2:
        shares = class_shares(hands)
        show(grid([_cell(name, share) for name, share in shares.items()]), "")
    else:
        show(game.title, "", _share_rows("Shape", shape_rows(*combos_in(hands))), "")
    size = hands.total_weight / comb(len(game.deck), game.hole_cards)
    print(f"Combos  {len(hands):,}")
    print(f"Weight  {write_weight(hands.total_weight)}")
    print(f"Share   {small_percent(size, 3)} of all hands")
    print(f"Range   {copyable_text(hands)}")  # never folded, so that it can be copied


def _cell(name: str, share: float) -> Cell:
    if not share:
        return Cell(".", style="dim")
    return Cell(name, percent(share, 0) if share < 1 else "", shade(share))
