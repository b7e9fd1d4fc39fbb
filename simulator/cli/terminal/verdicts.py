"""A showdown on the screen: each player's best hand, and who takes the pot."""

from collections.abc import Sequence
from fractions import Fraction

from simulator.cli.terminal.screen import aligned, escape_controls, show
from simulator.poker.cards import RANKS, write_cards
from simulator.poker.errors import listed
from simulator.poker.games import Game
from simulator.poker.ranking import HandValue
from simulator.poker.showdowns import Showdown


def show_showdown(names: Sequence[str], hands: Sequence[str], result: Showdown, game: Game) -> None:
    columns = {"Player": names, "Hand": hands}
    if game.hi_lo:
        columns["High hand"] = list(map(str, result.values))
        columns["Low"] = [_low_ranks(low) for low in result.low_values]
        columns["Share"] = [str(Fraction(share).limit_denominator()) for share in result.shares]
    else:
        columns["Best hand"] = list(map(str, result.values))
        columns["Cards that play"] = [write_cards(value.cards, " ") for value in result.values]
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    show(aligned(rows, "<<<<>"), "", *verdicts(names, result, game))


def _low_ranks(low: HandValue | None) -> str:
    return "-".join(RANKS[card.rank] for card in low.cards) if low else "none"


def verdicts(names: Sequence[str], result: Showdown, game: Game) -> list[str]:
    """Who takes the pot, or each half of it, and with what."""

    def takers(seats: list[int], values: Sequence[HandValue | None]) -> str:
        return f"{listed(escape_controls(names[seat]) for seat in seats)} ({values[seats[0]]})"

    high = takers(result.high_winners, result.values)
    if not game.hi_lo:
        return [f"{'Winner' if len(result.winners) == 1 else 'Chop'}: {high}"]
    low = takers(result.low_winners, result.low_values) if result.low_winners else "none qualifies"
    scoop = (
        [f"Scoop: {escape_controls(names[result.winners[0]])}"] if len(result.winners) == 1 else []
    )
    return [f"High: {high}", f"Low: {low}", *scoop]
