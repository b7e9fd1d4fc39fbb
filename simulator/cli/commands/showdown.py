"""`simulate showdown`: who wins, for given hands or for a file of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from cyclopts import Parameter

from simulator.cli.terminal.options import BoardOptions, FileOrStream, GameName, joined
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.screen import escape_controls, note, show
from simulator.cli.terminal.verdicts import show_showdown, verdicts
from simulator.files.showdowns import Pairing, read_pairings
from simulator.poker.cards import read_cards, write_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.games import Game, find_game
from simulator.poker.ranking import HandValue
from simulator.poker.showdowns import Showdown, showdown


def command(
    *hands: Annotated[str, Parameter(metavar="HAND", help="Hole cards, or a whole hand.")],
    streets: BoardOptions | None = None,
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
    board = (streets or BoardOptions()).board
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
    rows, csv_rows, lines = [], [], []
    wins: Counter[tuple[int, ...]] = Counter()
    for pairing in pairings:
        result = showdown(pairing.hands, pairing.board, game=game.name)
        wins[tuple(result.winners)] += 1
        if output.json:
            rows.append(_row(pairing, result, game, has_boards))
        if output.csv is not None:
            csv_rows.append(_flat(_row(pairing, result, game, has_boards), result))
        if output.to_screen:
            lines.append(_line(pairing, verdicts(pairing.labels or names, result, game)))
    verb, shared = ("scoops", "split pot") if game.hi_lo else ("wins", "chop")
    totals = [f"{escape_controls(name)} {verb} {wins[seat,]:,}" for seat, name in enumerate(names)]
    summary = (
        f"{counted(len(pairings), 'showdown')}: {', '.join(totals)}, {counted(wins[0, 1], shared)}"
    )
    if output.to_screen:
        print(*lines, "", summary, sep="\n")
    else:
        note(summary)
    replace(output, json=False).write(csv_rows)
    replace(output, csv=None).write(rows)


def _line(pairing: Pairing, outcomes: list[str]) -> str:
    board = f"  on {write_cards(pairing.board)}" if pairing.board else ""
    hands = "  ".join(map(write_cards, pairing.hands))
    return f"{pairing.line:>4}  {hands}{board}  {'; '.join(outcomes)}"


def _row(pairing: Pairing, result: Showdown, game: Game, has_boards: bool) -> dict[str, Any]:
    lows = [str(low or "") for low in result.low_values]
    return {
        "line": pairing.line,
        "winners": result.winners,
        "hands": list(map(write_cards, pairing.hands)),
        **({"board": write_cards(pairing.board)} if has_boards else {}),
        "categories": [value.category for value in result.values],
        **({"lows": lows, "shares": result.shares} if game.hi_lo else {}),
    }


def _flat(row: dict[str, Any], result: Showdown) -> dict[str, Any]:
    """For CSV: each list joined by `|`, and then a column for each seat's item."""
    cells = {
        name: "|".join(map(str, value)) if isinstance(value, list | tuple) else value
        for name, value in row.items()
    }
    pairs = {"hand": row["hands"], "category": row["categories"], "low": row.get("lows")}
    for name, pair in (pairs | {"share": result.shares}).items():
        if pair:
            cells[f"first_{name}"], cells[f"second_{name}"] = pair
    return cells
