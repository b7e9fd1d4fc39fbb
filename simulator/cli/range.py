"""`simulate range`: see how a range is read."""

from math import comb
from typing import Annotated

from cyclopts import Parameter

from simulator.cli.grid import Cell, grid, shade
from simulator.cli.options import GameName
from simulator.cli.output import Output
from simulator.cli.screen import show
from simulator.poker.cards import CARDS
from simulator.poker.errors import InputError
from simulator.poker.ranges import Range
from simulator.poker.ranges.classes import CLASS_NAMES, class_indices
from simulator.poker.ranges.grid import class_shares, share_text


def command(
    *text: Annotated[
        str, Parameter(metavar="TEXT", help="A range, or @FILE; @- reads standard input.")
    ],
    game: GameName = "holdem",
    output: Output | None = None,
) -> None:
    """Show a range as a grid, with its size and its compact text.

    Example: simulate range 22+,A2s+,KQo:0.5
    """
    output = output or Output()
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
    if output.to_screen:
        _show_range(hands)
    classes = class_indices(hands._masks)
    output.write(
        [
            {"combo": combo, "hand": CLASS_NAMES[index], "weight": weight}
            for (combo, weight), index in zip(hands, classes, strict=True)
        ]
    )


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
