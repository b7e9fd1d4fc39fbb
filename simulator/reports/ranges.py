"""How a range is read, and what it holds on a board."""

from collections.abc import Iterable
from contextlib import suppress
from math import comb
from typing import TYPE_CHECKING, Any

import numpy as np

from simulator.analysis.holdings import ranges_by_holding
from simulator.display import captions
from simulator.display.figures import percent, small_percent, write_weight
from simulator.display.shown_holdings import as_shown
from simulator.poker.cards import Card, mask_of, read_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.games import HOLDEM, find_game
from simulator.poker.holdings.boards import live_part
from simulator.poker.holdings.names import HEADINGS
from simulator.poker.names import Library, as_typed
from simulator.poker.players import Player
from simulator.poker.ranges.built_in import BUILT_IN_FILE, CAUTION, built_in_menu, built_in_texts
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranges.omaha.shapes import shape_rows
from simulator.poker.ranges.range import Range, combos_in, range_of, rules_of
from simulator.poker.ranges.sources import TextReader
from simulator.poker.ranges.starting_hands import class_shares
from simulator.poker.ranges.two_card.classes import class_indices
from simulator.poker.spot import Spot
from simulator.reports.report import Copyable, Fact, Grid, GridCell, Note, Report, Row, Table, Title

if TYPE_CHECKING:
    import pandas as pd

_LONGEST_LIST = 300  # characters of an Omaha holding; the exports have every combo


def range_report(hands: Range) -> Report:
    """The grid of starting hands, or in Omaha the range's shapes; then its size and its text."""
    game = rules_of(hands)
    if game.hole_cards == 2:
        cells = [
            GridCell(name, percent(share, 0) if 0 < share < 1 else "", share or None)
            for name, share in class_shares(hands).items()
        ]
        picture: Report = [[Grid(cells)]]
    else:
        picture = [[Title(game.title)], [_share_table("Shape", shape_rows(*combos_in(hands)))]]
    size = hands.total_weight / comb(len(game.deck), game.hole_cards)
    facts = [
        Fact(f"Combos  {len(hands):,}"),
        Fact(f"Weight  {write_weight(hands.total_weight)}"),
        Fact(f"Share   {small_percent(size, 3)} of all hands"),
    ]
    return [*picture, [*facts, Copyable("", f"Range   {captions.copyable_text(hands)}")]]


def name_rows(library: Library, game: str) -> list[dict[str, Any]]:
    """The built-in ranges, then the user's. One that cannot be read as it stands has no share."""
    items = built_in_menu() + [{"name": name, "group": "Yours", "label": ""} for name in library]
    rows: list[dict[str, Any]] = [{**item, "share": None} for item in items]
    ours, own = TextReader(HOLDEM, (), built_in_texts()), TextReader(find_game(game), (), library)
    for row in rows:
        reader = own if row["group"] == "Yours" else ours
        with suppress(InputError):
            weight = combos_in(reader.entry(row["name"])).weights.sum()
            row["share"] = float(weight) / comb(len(reader.game.deck), reader.game.hole_cards)
    return rows


def names_report(rows: list[dict[str, Any]]) -> Report:
    lines = [
        Row([f"@{as_typed(name)}", label, "?" if share is None else percent(share, 1)], group)
        for name, group, label, share in map(dict.values, rows)
    ]
    about, file = Note(f"Built in: {CAUTION}."), Copyable("", f"File  {BUILT_IN_FILE}")
    return [[Table(["Name", "Action", "Share"], lines, "<<>")], [about, file]]


def range_holdings_report(hands: Range, frame: "pd.DataFrame", *, listed: bool = False) -> Report:
    """`frame` is the range's `range_holdings`. `listed` names the combos of each, on a board."""
    board, dead = read_cards(frame.attrs["board"]), read_cards(frame.attrs["dead"])
    held = as_shown(frame).query("combos > 0").replace({"kind": HEADINGS})
    table = _share_table("Holding", held[["kind", "holding", "combos", "weight", "share"]].values)
    if board:
        combos, weight = (frame[frame["kind"] == "made"][n].sum() for n in ("combos", "weight"))
        method = f"After card removal: {counted(combos, 'combo')}, weight {write_weight(weight)}"
        if listed:
            table = _lists(live_part(hands, board, dead), board, board + dead)
    else:
        rows = [Row([row.cells[0], row.cells[-1]], row.group) for row in table.rows]
        table, first = Table(["Holding", "Share"], rows, "<>"), frame.iloc[0]
        method = "Over every flop"
        if not first["exact"]:
            method = captions.describe_count(first["trials"], first["seed"])
    player = Player(range=hands, name=hands.name)
    spot = Spot(rules_of(hands), (player,), board, dead)
    setting, who = captions.describe_setting(spot), captions.describe_player(player, spot)
    return [[Title(setting), Fact(who)], [table], [Note(method)]]


def _share_table(heading: str, shares: Iterable[Any]) -> Table:
    rows = [
        Row([name, f"{combos:,}", write_weight(weight), percent(share, 1)], kind)
        for kind, name, combos, weight, share in shares
    ]
    return Table([heading, "Combos", "Weight", "Share"], rows, "<>>>")


def _lists(live: Range, board: tuple[Card, ...], gone: tuple[Card, ...]) -> Table:
    rows = [
        Row([name, f"{len(part):,}", _text_without(part, gone)], HEADINGS[kind])
        for kind, name, part in ranges_by_holding(live, board)
    ]
    return Table(["Holding", "Combos", "Hands"], rows, "<><")


def _text_without(part: Range, gone: tuple[Card, ...]) -> str:
    """A class is named whole if it lacks only combos that the cards that are gone rule out."""
    game, (masks, weights) = rules_of(part), combos_in(part)
    if game.hole_cards > 2:
        return captions.shorten(str(part), _LONGEST_LIST)
    every, filled = every_combo(2), np.zeros(len(every_combo(2)))
    filled[every.searchsorted(masks)] = weights
    classes, is_live = class_indices(every), every & mask_of(gone) == 0
    for place in np.unique(class_indices(masks)):
        own = filled[(classes == place) & is_live]
        if own.min() == own.max():
            filled[classes == place] = own[0]
    return str(range_of(every, filled, game))
