"""Showdowns: of given hands, of the lines of a file, and of one hand dealt street by street."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from simulator.analysis.dealt_hand import Deal
from simulator.display.figures import percent
from simulator.files.showdowns import Pairing
from simulator.poker.cards import RANKS, Card, write_cards
from simulator.poker.errors import counted, listed
from simulator.poker.games import Game
from simulator.poker.players import seat_name
from simulator.poker.ranking import HandValue
from simulator.poker.showdowns import Showdown, showdown
from simulator.reports.report import Copyable, Report, Section, Table, Title, Verdict, table

_PAGE = 1000  # lines; drawing a text takes many times its size in memory


def showdown_report(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], result: Showdown, game: Game
) -> Report:
    title = f"{game.title}, board {write_cards(board, ' ')}" if board else game.title
    names = [f"player {n}" for n in range(1, len(hands) + 1)]
    return [[Title(title)], *_best_hands(names, hands, result, game)]


def pairing_results(
    pairings: Sequence[Pairing], results: Iterable[Showdown], game: Game
) -> tuple[Section, Verdict]:
    """A line for each pairing, and the totals. No result is kept, as a file may be large."""
    labels, *others = {pairing.labels for pairing in pairings}
    names = labels if not others and len(set(labels)) == 2 else ("player 1", "player 2")
    lines, wins = [], Counter[tuple[int, ...]]()
    for pairing, result in zip(pairings, results, strict=True):
        wins[tuple(result.winners)] += 1
        hands = "  ".join(map(write_cards, pairing.hands))
        board = f"  on {write_cards(pairing.board)}" if pairing.board else ""
        outcome = "; ".join(_verdicts(pairing.labels or names, result, game))
        lines.append(f"{pairing.line:>4}  {hands}{board}  {outcome}")
    verb, shared = ("scoops", "split pot") if game.hi_lo else ("wins", "chop")
    won = ", ".join(f"{name} {verb} {wins[seat,]:,}" for seat, name in enumerate(names))
    totals = f"{counted(len(lines), 'showdown')}: {won}, {counted(wins[0, 1], shared)}"
    pages = (lines[start : start + _PAGE] for start in range(0, len(lines), _PAGE))
    return [Copyable("", "\n".join(page)) for page in pages], Verdict(totals)


def deal_report(deal: Deal, game: Game, rows: Sequence[Mapping[str, Any]]) -> Report:
    """`rows` are the deal's `street_rows`."""
    names, last = [seat_name(seat) for seat in range(len(deal.hands))], deal.streets[-1]
    equities = [
        [percent(row["equity"], 1) for row in rows if row["street"] == street.name]
        for street in deal.streets
    ]
    columns = {"Player": names, **_street_columns(deal, game, equities)}
    align = "".join(">" if cells in equities else "<" for cells in columns.values())
    title = f"{game.title}{', one draw' if game.draws else ''}, seed {rows[0]['deck_seed']}"
    result = showdown(last.hands, last.board, game=game.name)
    return [[Title(title)], [_table(columns, align)], *_best_hands(names, last.hands, result, game)]


def _street_columns(deal: Deal, game: Game, equities: list[list[str]]) -> dict[str, list[str]]:
    """The cards, and each street's equities, under their headings."""
    hands = list(map(write_cards, deal.hands))
    if game.draws:
        kept, final = (street.hands for street in deal.streets)
        drawn = [hand[len(own) :] for own, hand in zip(kept, final, strict=True)]
        return {
            "Dealt": hands,
            "Keeps": list(map(write_cards, kept)),
            "Before the draw": equities[0],
            "Draws": [write_cards(cards) or "stands pat" for cards in drawn],
            "After": equities[1],
        }
    if not game.board_cards:
        hands = [f"{write_cards(hand[:3])} {write_cards(hand[3:], ' ')}" for hand in deal.hands]
    columns, shown = {"Hand": hands}, 0
    for street, cells in zip(deal.streets, equities, strict=True):
        heading = f"{street.name.capitalize()} {write_cards(street.board[shown:], ' ')}".strip()
        columns[heading], shown = cells, len(street.board)
    return columns


def _best_hands(
    names: Sequence[str], hands: Sequence[Sequence[Card]], result: Showdown, game: Game
) -> Report:
    columns = {"Player": names, "Hand": list(map(write_cards, hands))}
    if game.hi_lo:
        columns["High hand"] = list(map(str, result.values))
        columns["Low"] = [_low_ranks(low) for low in result.low_values]
        columns["Share"] = [str(Fraction(share).limit_denominator()) for share in result.shares]
    else:
        columns["Best hand"] = list(map(str, result.values))
        columns["Cards that play"] = [write_cards(value.cards, " ") for value in result.values]
    return [[_table(columns, "<<<<>")], list(map(Verdict, _verdicts(names, result, game)))]


def _table(columns: Mapping[str, Sequence[str]], align: str) -> Table:
    return table([list(columns), *zip(*columns.values(), strict=True)], align[: len(columns)])


def _low_ranks(low: HandValue | None) -> str:
    return "-".join(RANKS[card.rank] for card in low.cards) if low else "none"


def _verdicts(names: Sequence[str], result: Showdown, game: Game) -> list[str]:
    """Who takes the pot, or each half of it, and with what."""

    def takers(seats: list[int], values: Sequence[HandValue | None]) -> str:
        return f"{listed(names[seat] for seat in seats)} ({values[seats[0]]})"

    high = takers(result.high_winners, result.values)
    if not game.hi_lo:
        return [f"{'Winner' if len(result.winners) == 1 else 'Chop'}: {high}"]
    low = takers(result.low_winners, result.low_values) if result.low_winners else "none qualifies"
    scoop = [f"Scoop: {names[result.winners[0]]}"] if len(result.winners) == 1 else []
    return [f"High: {high}", f"Low: {low}", *scoop]
