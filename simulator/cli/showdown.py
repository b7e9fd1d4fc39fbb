"""`simulate showdown`: who wins, for given hands or for a file of them."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from cyclopts import Parameter

from simulator.cli.options import Board, FileOrStream, GameName, joined
from simulator.cli.output import Output
from simulator.cli.screen import note, show, table
from simulator.poker.cards import read_cards, write_cards
from simulator.poker.errors import InputError, counted, listed
from simulator.poker.hand_files import read_pairings
from simulator.poker.showdowns import Showdown, showdown


def command(
    *hands: Annotated[str, Parameter(metavar="HAND", help="Hole cards, or five cards or more.")],
    board: Board = None,
    file: Annotated[
        FileOrStream, Parameter(help="Two five-card hands a line; - for standard input.")
    ] = None,
    game: GameName = "holdem",
    output: Output | None = None,
) -> None:
    """Compare hands and name the winner.

    Example: simulate showdown AsKs QdQc --board Ah7d2c9s3h
    """
    output = output or Output()
    if file is None:
        output.check()
        _compare_hands(hands, joined(board), game, output)
    elif hands or board:
        raise InputError("--file holds whole hands: give it no other hands and no --board.")
    else:
        output.check(file)
        _compare_file(file, game, output)


def show_showdown(names: Sequence[str], hands: Sequence[str], result: Showdown) -> None:
    rows = [["Player", "Hand", "Best hand", "Cards that play"]]
    for name, hand, value in zip(names, hands, result.values, strict=True):
        rows.append([name, hand, str(value), write_cards(value.cards, " ")])
    show(table(rows, "<<<<"), "", _verdict(names, result))


def _verdict(names: Sequence[str], result: Showdown) -> str:
    winners = listed(names[seat] for seat in result.winners)
    label = "Winner" if len(result.winners) == 1 else "Chop"
    return f"{label}: {winners} ({result.values[result.winners[0]]})"


def _compare_hands(texts: Sequence[str], board: str, game: str, output: Output) -> None:
    if not texts:
        raise InputError("No hands: try simulate showdown AsKs QdQc --board Ah7d2c9s3h")
    result = showdown(texts, board, game=game)
    hands = [write_cards(read_cards(text)) for text in texts]
    if output.to_screen:
        if board:
            show(f"Board {write_cards(read_cards(board), ' ')}", "")
        show_showdown([f"player {n}" for n in range(1, len(hands) + 1)], hands, result)
    output.write(
        [
            {
                "seat": seat,
                "hand": hands[seat],
                "category": value.category,
                "description": str(value),
                "cards": write_cards(value.cards),
                "share": result.shares[seat],
                "winner": seat in result.winners,
            }
            for seat, value in enumerate(result.values)
        ]
    )


def _compare_file(path: str, game: str, output: Output) -> None:
    pairings, titles = read_pairings(path)
    if titles:
        note(f"Skipped {counted(len(titles), 'title line')} above line {pairings[0].line}.")
    labels = {pairing.labels for pairing in pairings}
    first = pairings[0].labels
    names = first if len(labels) == 1 and len(set(first)) == 2 else ("player 1", "player 2")
    rows, lines = [], []
    wins: Counter[tuple[int, ...]] = Counter()
    for line, hands, own_names in pairings:
        result = showdown(hands, game=game)
        wins[tuple(result.winners)] += 1
        texts = [write_cards(hand) for hand in hands]
        rows.append(
            {
                "line": line,
                "winners": result.winners,
                "hands": texts,
                "categories": [value.category for value in result.values],
            }
        )
        lines.append(f"{line:>4}  {texts[0]}  {texts[1]}  {_verdict(own_names or names, result)}")
    totals = [f"{name} wins {wins[seat,]:,}" for seat, name in enumerate(names)]
    summary = (
        f"{counted(len(rows), 'showdown')}: {', '.join(totals)}, {counted(wins[0, 1], 'chop')}"
    )
    if output.to_screen:
        print(*lines, "", summary, sep="\n")
    else:
        note(summary)
    output.write(rows)
