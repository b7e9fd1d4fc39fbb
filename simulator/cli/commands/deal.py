"""`simulate deal`: one hand, street by street."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.options import GameName, Seed
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.screen import aligned, show
from simulator.cli.terminal.verdicts import show_showdown
from simulator.display.figures import percent
from simulator.poker.cards import write_cards
from simulator.poker.dealt_hands.streets import Deal, deal_hand
from simulator.poker.deck import Deck
from simulator.poker.games import Game, find_game
from simulator.poker.numbers import read_seed, whole_number
from simulator.poker.players import seat_name
from simulator.poker.showdowns import showdown
from simulator.poker.spot import MAX_VILLAINS


def command(
    *,
    villains: Annotated[str, Parameter(metavar="N", help="How many; 1 by default.")] = "1",
    game: GameName = "holdem",
    seed: Seed = None,
    output: Output | None = None,
) -> None:
    """Deal one hand, with each player's equity on every street.

    Example: simulate deal --villains 2
    """
    players = 1 + whole_number(villains, "The number of villains", 1, MAX_VILLAINS)
    rules, deck = find_game(game), Deck(read_seed(seed), game=game)
    deal = deal_hand(rules, players, deck)
    output = output or Output()
    output.check()

    from simulator.analysis.equity import simulate
    from simulator.analysis.result import player_rows

    streets = {
        name: player_rows(
            simulate(hands[0], hands[1:], board=board, dead=dead, game=game, seed=deck.seed)
        )
        for name, hands, board, dead in deal.streets
    }
    last = deal.streets[-1]
    result = showdown(last.hands, last.board, game=game)
    if output.to_screen:
        names = [seat_name(seat) for seat in range(players)]
        equities = [[percent(row["equity"], 1) for row in rows] for rows in streets.values()]
        columns = {"Player": names, **_columns(deal, rules, equities)}
        rows = [list(columns), *map(list, zip(*columns.values(), strict=True))]
        align = "".join(">" if cells in equities else "<" for cells in columns.values())
        draws = ", one draw" if rules.draws else ""
        show(f"{rules.title}{draws}, seed {deck.seed}", "", aligned(rows, align), "")
        show_showdown(names, list(map(write_cards, last.hands)), result, rules)
    output.write(
        [
            {
                "street": street,
                **row,
                "deck_seed": deck.seed,
                "final_hand": str(result.values[seat]),
                **({"final_low": str(result.low_values[seat] or "")} if rules.hi_lo else {}),
            }
            for street, seats in streets.items()
            for seat, row in enumerate(seats)
        ]
    )


def _columns(deal: Deal, game: Game, equities: list[list[str]]) -> dict[str, list[str]]:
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
