"""`simulate showdown`: who wins, for given hands or for a file of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from cyclopts import Parameter

from simulator.cli.terminal.options import BoardOptions, FileOrStream, GameName, joined
from simulator.cli.terminal.output import Output
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.screen import note
from simulator.files.showdowns import Pairing, read_pairings
from simulator.poker.cards import read_cards, write_cards
from simulator.poker.errors import InputError, counted
from simulator.poker.games import Game, find_game
from simulator.poker.showdowns import Showdown, showdown
from simulator.reports.showdowns import pairing_results, showdown_report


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
    hands = list(map(read_cards, texts))
    if output.to_screen:
        show_report(showdown_report(hands, read_cards(board), result, game))
    output.write(
        [_seat_row(seat, write_cards(hand), result, game) for seat, hand in enumerate(hands)]
    )


def _compare_file(path: str, game: Game, output: Output) -> None:
    pairings, titles = read_pairings(path, game)
    if titles:
        note(f"Skipped {counted(len(titles), 'title line')} above line {pairings[0].line}.")
    has_boards, csv_rows, json_rows = any(pairing.board for pairing in pairings), [], []

    def settle(pairing: Pairing) -> Showdown:
        result = showdown(pairing.hands, pairing.board, game=game.name)
        if output.csv is not None:
            csv_rows.append(_flat(_pairing_row(pairing, result, game, has_boards), result))
        if output.json:
            json_rows.append(_pairing_row(pairing, result, game, has_boards))
        return result

    lines, totals = pairing_results(pairings, map(settle, pairings), game)
    if output.to_screen:
        show_report([lines, [totals]])
    else:
        note(totals.text)
    replace(output, json=False).write(csv_rows)
    replace(output, csv=None).write(json_rows)


def _seat_row(seat: int, hand: str, result: Showdown, game: Game) -> dict[str, Any]:
    value = result.values[seat]
    row = {"seat": seat, "hand": hand, "category": value.category, "description": str(value)}
    row["cards"] = write_cards(value.cards)
    if game.hi_lo:
        low = result.low_values[seat]
        row |= {"low": str(low or ""), "low_cards": write_cards(low.cards if low else ())}
    return row | {"share": result.shares[seat], "winner": seat in result.winners}


def _pairing_row(pairing: Pairing, result: Showdown, game: Game, boards: bool) -> dict[str, Any]:
    hands = list(map(write_cards, pairing.hands))
    row = {"line": pairing.line, "winners": result.winners, "hands": hands}
    if boards:
        row["board"] = write_cards(pairing.board)
    row["categories"] = [value.category for value in result.values]
    if game.hi_lo:
        row |= {"lows": [str(low or "") for low in result.low_values], "shares": result.shares}
    return row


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
