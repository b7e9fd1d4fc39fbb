"""`simulate showdown`: who wins, for given hands or for a file of them."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.options import Board, FileOrStream, GameName, joined
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.screen import note, show
from simulator.cli.terminal.verdicts import show_showdown, verdicts
from simulator.files.showdowns import read_pairings
from simulator.poker.cards import read_cards, write_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.games import Game, find_game
from simulator.poker.ranking import HandValue
from simulator.poker.showdowns import showdown


def command(
    *hands: Annotated[str, Parameter(metavar="HAND", help="Hole cards, or a whole hand.")],
    board: Board = None,
    file: Annotated[
        FileOrStream,
        Parameter(help='Two hands a line, with any board after "Board:"; - for standard input.'),
    ] = None,
    game: GameName = "holdem",
    output: Output | None = None,
) -> None:
    """Compare hands and name the winner.

    Example: simulate showdown AsKs QdQc --board Ah7d2c9s3h
    """
    rules, output = find_game(game), output or Output()
    if file is None:
        output.check()
        _compare_hands(hands, joined(board), rules, output)
    elif hands or board:
        raise InputError(
            "--file holds the hands and their boards: give it no other hands and no --board."
        )
    else:
        output.check(file)
        _compare_file(file, rules, output)


def _compare_hands(texts: Sequence[str], board: str, game: Game, output: Output) -> None:
    if not texts:
        raise InputError("No hands: try simulate showdown AsKs QdQc --board Ah7d2c9s3h")
    result = showdown(texts, board, game=game.name)
    hands = [write_cards(read_cards(text)) for text in texts]
    if output.to_screen:
        shared = write_cards(read_cards(board), " ")
        show(f"{game.title}, board {shared}" if shared else game.title, "")
        show_showdown([f"player {n}" for n in range(1, len(hands) + 1)], hands, result, game)
    output.write(
        [
            {
                "seat": seat,
                "hand": hands[seat],
                "category": value.category,
                "description": str(value),
                "cards": write_cards(value.cards),
                **(_low_columns(result.low_values[seat]) if game.hi_lo else {}),
                "share": result.shares[seat],
                "winner": seat in result.winners,
            }
            for seat, value in enumerate(result.values)
        ]
    )


def _low_columns(low: HandValue | None) -> dict[str, str]:
    return {"low": str(low or ""), "low_cards": write_cards(low.cards if low else ())}


def _compare_file(path: str, game: Game, output: Output) -> None:
    pairings, titles = read_pairings(path, game)
    if titles:
        note(f"Skipped {counted(len(titles), 'title line')} above line {pairings[0].line}.")
    labels = {pairing.labels for pairing in pairings}
    first = pairings[0].labels
    names = first if len(labels) == 1 and len(set(first)) == 2 else ("player 1", "player 2")
    has_boards = any(pairing.board for pairing in pairings)
    rows, lines = [], []
    wins: Counter[tuple[int, ...]] = Counter()
    for line, hands, own_names, board in pairings:
        result = showdown(hands, board, game=game.name)
        wins[tuple(result.winners)] += 1
        texts = [write_cards(hand) for hand in hands]
        lows = [str(low or "") for low in result.low_values]
        rows.append(
            {
                "line": line,
                "winners": result.winners,
                "hands": texts,
                **({"board": write_cards(board)} if has_boards else {}),
                "categories": [value.category for value in result.values],
                **({"lows": lows, "shares": result.shares} if game.hi_lo else {}),
            }
        )
        cards = "  ".join(texts) + (f"  on {write_cards(board)}" if board else "")
        lines.append(f"{line:>4}  {cards}  {'; '.join(verdicts(own_names or names, result, game))}")
    verb, shared = ("scoops", "split pot") if game.hi_lo else ("wins", "chop")
    totals = [f"{name} {verb} {wins[seat,]:,}" for seat, name in enumerate(names)]
    summary = (
        f"{counted(len(rows), 'showdown')}: {', '.join(totals)}, {counted(wins[0, 1], shared)}"
    )
    if output.to_screen:
        print(*lines, "", summary, sep="\n")
    else:
        note(summary)
    output.write(rows)
