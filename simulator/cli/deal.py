"""`simulate deal`: one hand, street by street."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.options import GameName, Seed
from simulator.cli.output import Output
from simulator.cli.screen import show, table
from simulator.cli.showdown import show_showdown
from simulator.poker.cards import write_cards
from simulator.poker.deck import Deck
from simulator.poker.numbers import read_seed, whole_number
from simulator.poker.showdowns import showdown
from simulator.poker.spot import MAX_VILLAINS, read_spot

_STREETS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}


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
    count = whole_number(villains, "The number of villains", 1, MAX_VILLAINS)
    spot, deck = read_spot("random", count, game=game), Deck(read_seed(seed))
    output = output or Output()
    output.check()

    from simulator.analysis.equity import simulate
    from simulator.analysis.result import player_rows
    from simulator.analysis.wording import percent

    hands = [write_cards(sorted(deck.draw(spot.game.hole_cards))[::-1]) for _ in spot.players]
    board = deck.draw(spot.game.board_cards)
    streets = {
        street: player_rows(
            simulate(hands[0], hands[1:], board=board[:n], game=game, seed=deck.seed)
        )
        for street, n in _STREETS.items()
    }
    result = showdown(hands, board, game=game)
    if output.to_screen:
        flop, turn, river = (write_cards(board[a:b], " ") for a, b in [(0, 3), (3, 4), (4, 5)])
        rows = [["Player", "Hand", "Preflop", f"Flop {flop}", f"Turn {turn}", f"River {river}"]]
        for seat, name in enumerate(spot.names):
            equities = [percent(players[seat]["equity"], 1) for players in streets.values()]
            rows.append([name, hands[seat], *equities])
        show(f"{spot.game.title}, seed {deck.seed}", "", table(rows, "<<>>>>"), "")
        show_showdown(spot.names, hands, result)
    output.write(
        [
            {
                "street": street,
                **row,
                "deck_seed": deck.seed,
                "final_hand": str(result.values[seat]),
            }
            for street, players in streets.items()
            for seat, row in enumerate(players)
        ]
    )
