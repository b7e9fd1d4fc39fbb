"""`simulate range`: see how a range is read, and what it holds on a board."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from math import comb
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from cyclopts import Parameter

from simulator.analysis.holdings import check_listable, range_holdings, ranges_by_holding
from simulator.cli.terminal.grid import Cell, grid, shade
from simulator.cli.terminal.options import Board, BoardOptions, GameName, Ranges, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.cli.terminal.screen import aligned, show
from simulator.display.captions import (
    copyable_text,
    describe_count,
    describe_player,
    describe_setting,
    shorten,
)
from simulator.display.figures import percent, small_percent, write_weight
from simulator.poker.cards import Card, mask_of, read_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.holdings.boards import live_part
from simulator.poker.holdings.names import HEADINGS
from simulator.poker.players import Player
from simulator.poker.ranges import Range
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranges.omaha.shapes import shape_rows
from simulator.poker.ranges.range import combos_in, range_of, rules_of
from simulator.poker.ranges.starting_hands import class_names, class_shares
from simulator.poker.ranges.two_card.classes import class_indices
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd
    from rich.console import RenderableType

_LONGEST_LIST = 300  # characters of an Omaha holding; the exports have every combo

Dead = Annotated[Board, Parameter(help="Cards that the range cannot hold, such as your own.")]


def command(
    *text: Annotated[
        str, Parameter(metavar="TEXT", help="A range, @name or @FILE; @- reads standard input.")
    ],
    streets: BoardOptions | None = None,
    dead: Dead = None,
    game: GameName = "holdem",
    ranges: Ranges = None,
    flops: Annotated[
        bool, Parameter(help="With no board: how often the range flops each holding.")
    ] = False,
    listed: Annotated[
        bool, Parameter(name="--list", help="On a board: name the combos of each holding.")
    ] = False,
    output: PlottedOutput | None = None,
) -> None:
    """Show how a range is read; or, on a board, its made hands and draws.

    Example: simulate range 22+,A2s+,KQo:0.5 --board Qh7h2c
    """
    output, board = output or PlottedOutput(), (streets or BoardOptions()).board
    if not text:
        raise InputError("No range: try simulate range 22+,A2s+,KQo:0.5 or simulate range @FILE")
    typed, library = " ".join(text), read_library(ranges)
    output.check(*files_read([typed], ranges))
    given = read_hand(typed, game, library, joined(board))
    hands = Range(given, game=game, board=joined(board), library=library)  # type: ignore[arg-type]
    if flops and (board or listed):
        raise InputError("--flops goes over every flop: leave out the board and --list.")
    if listed and not board:
        raise InputError("--list names the combos of each holding, so it needs a --board.")
    if board is None and not flops:
        _report_range(live_part(hands, (), read_cards(joined(dead))), output)
        return

    study = partial(range_holdings, hands, joined(board) or None, dead=joined(dead), game=game)
    frame = study()
    if output.to_screen:
        _show_holdings(hands, frame, listed=listed)
    output.write(study(by="combo") if listed and (output.json or output.csv) else frame)
    output.draw_with("plot_holdings", frame)


def _report_range(hands: Range, output: PlottedOutput) -> None:
    is_listed = output.json or output.csv is not None
    if is_listed:
        check_listable(hands)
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


def _show_holdings(hands: Range, frame: "pd.DataFrame", *, listed: bool) -> None:
    board, dead = read_cards(frame.attrs["board"]), read_cards(frame.attrs["dead"])
    player, made = Player(range=hands, name=hands.name), frame[frame["kind"] == "made"]
    held = frame[frame["combos"] > 0].replace({"kind": HEADINGS})
    lines = _share_lines("Holding", held[["kind", "holding", "combos", "weight", "share"]].values)
    rows = aligned(lines, "<>>>")
    combos, weight = counted(made["combos"].sum(), "combo"), write_weight(made["weight"].sum())
    left = f"After card removal: {combos}, weight {weight}"
    if listed:
        rows = _lists(live_part(hands, board, dead), board, board + dead)
    elif not board:
        rows = aligned([[line[0], *line[3:]] for line in lines], "<>")
        first = frame.iloc[0]
        left = (
            "Over every flop" if first["exact"] else describe_count(first["trials"], first["seed"])
        )
    spot = Spot(rules_of(hands), (player,), board, dead)
    show(describe_setting(spot), describe_player(player, spot), "", rows, "", left)


def _lists(live: Range, board: tuple[Card, ...], gone: tuple[Card, ...]) -> "RenderableType":
    rows = [["Holding", "Combos", "Hands"]]
    for kind, group in groupby(ranges_by_holding(live, board), lambda found: found[0]):
        rows.append([HEADINGS[kind]])
        rows += [
            [f"  {name}", f"{len(part):,}", _text_without(part, gone)] for _, name, part in group
        ]
    return aligned(rows, "<><")


def _text_without(part: Range, gone: tuple[Card, ...]) -> str:
    """A class is named whole if it lacks only combos that the cards that are gone rule out."""
    game, (masks, weights) = rules_of(part), combos_in(part)
    if game.hole_cards > 2:
        return shorten(str(part), _LONGEST_LIST)
    every, filled = every_combo(2), np.zeros(len(every_combo(2)))
    filled[every.searchsorted(masks)] = weights
    classes, is_live = class_indices(every), every & mask_of(gone) == 0
    for place in np.unique(class_indices(masks)):
        own = filled[(classes == place) & is_live]
        if own.min() == own.max():
            filled[classes == place] = own[0]
    return str(range_of(every, filled, game))


def _share_lines(heading: str, shares: Iterable[Any]) -> list[list[str]]:
    rows = [[heading, "Combos", "Weight", "Share"]]
    for kind, group in groupby(shares, lambda row: row[0]):
        rows.append([kind])
        for _, name, combos, weight, share in group:
            rows.append(
                [
                    f"  {name}",
                    f"{combos:,}",
                    write_weight(weight),
                    percent(share, 1),
                ]
            )
    return rows


def _show_range(hands: Range) -> None:
    game = rules_of(hands)
    if game.hole_cards == 2:
        shares = class_shares(hands)
        show(grid([_cell(name, share) for name, share in shares.items()]), "")
    else:
        show(
            game.title,
            "",
            aligned(_share_lines("Shape", shape_rows(*combos_in(hands))), "<>>>"),
            "",
        )
    size = hands.total_weight / comb(len(game.deck), game.hole_cards)
    print(f"Combos  {len(hands):,}")
    print(f"Weight  {write_weight(hands.total_weight)}")
    print(f"Share   {small_percent(size, 3)} of all hands")
    print(f"Range   {copyable_text(hands)}")  # never folded, so that it can be copied


def _cell(name: str, share: float) -> Cell:
    if not share:
        return Cell(".", style="dim")
    return Cell(name, percent(share, 0) if share < 1 else "", shade(share))
