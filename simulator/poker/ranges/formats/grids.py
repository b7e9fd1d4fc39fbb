"""A grid of weights: a cell for each starting hand, with the suited ones above the diagonal."""

import re

from simulator.poker.cards import RANKS
from simulator.poker.errors import InputError
from simulator.poker.ranges.formats.lines import Line, cells_of, lines_of, separator_of, title_notes
from simulator.poker.ranges.formats.rows import Row, in_percent, is_ranks, read_rows
from simulator.poker.ranges.text.grammar import Parsed
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.text.tokens import NUMBER, refusal
from simulator.poker.ranges.two_card.classes import game_classes

_CELL = rf"(?i:[-+]?{NUMBER}%?|nan|-|)"
_LONGEST = 20_000  # characters
# Looser than any true grid, so that one with a row or a column missing is refused as a grid.
_HEIGHTS, _WIDTHS = range(6, 40), range(8, 20)


def read_grid(text: str, notation: Notation) -> Parsed | None:
    """A grid with or without rank headings, if the text is one."""
    if notation.has_patterns or len(text) > _LONGEST or text.count("\n") < _HEIGHTS.start - 1:
        return None
    ranks = RANKS[notation.game.lowest_rank :][::-1]
    lines = lines_of(_without_brackets(text))
    wide = [line for line in lines if _is_grid_row(line)]
    if len(wide) not in _HEIGHTS or not any(line.content for line in wide):
        return None
    separator = separator_of(wide[-1].text)
    table = {line: cells_of(line.text.strip(" ").removeprefix("|"), separator) for line in lines}
    numbers = [cell for line in wide for cell in table[line] if cell]
    if len(wide) != len(ranks) and all(map(is_ranks, numbers)):
        return None
    heading = next((line for line in lines if _is_heading(table[line], ranks)), None)
    top = lines.index(heading or wide[0])
    above = [line for line in lines[:top] if line.content]
    titles = title_notes(above, notation, headed=True)
    if titles is None:
        advice = f"a grid has rows of weights, under the headings {' '.join(ranks)} or none."
        raise refusal(text, above[-1].start, above[-1].content, advice)
    body = lines[top + 1 :] if heading else lines[top:]
    if len(body) != len(ranks):  # otherwise an empty row is a row of zeros
        body = [line for line in body if line.content]
    if len(body) != len(ranks):
        raise InputError(
            f"The grid has {len(body)} rows; it needs {len(ranks)}, from A down to {ranks[-1]}."
        )
    rows = _rows(text, {line: table[line] for line in body}, ranks, game_classes(notation.game))
    grid = read_rows(text, rows, notation, notation.read, percent=in_percent(rows))
    note = "Read a grid with AA at the top left, and suited hands above the diagonal."
    return grid._replace(notes=[*titles, note, *grid.notes])


def _without_brackets(text: str) -> str:
    """As Python, NumPy and JSON print rows. Each character keeps its place."""
    return re.sub(r"\],?|\[", lambda mark: " " * len(mark[0]), text)


def _rank(cell: str) -> str:
    return cell.upper().removesuffix(".0").replace("10", "T")


def _is_grid_row(line: Line) -> bool:
    cells = cells_of(line.text, separator_of(line.text))
    if len(cells) not in _WIDTHS:
        return False
    weights = [cell for cell in cells if cell]
    if weights and re.fullmatch("[AKQJT]", _rank(weights[0])):
        del weights[0]
    return all(re.fullmatch(_CELL, cell) for cell in weights)


def _is_heading(cells: list[str], ranks: str) -> bool:
    names = [_rank(cell) for cell in cells if cell]
    return list(ranks) in (names, names[1:])  # the corner may have a name


def _rows(text: str, table: dict[Line, list[str]], ranks: str, hands: list[str]) -> list[Row]:
    size, rows = len(ranks), []
    is_headed = _rank(next(iter(table.values()))[0]) == "A"
    for down, (line, cells) in enumerate(table.items()):
        if is_headed and _rank(cells[0]) != ranks[down]:
            advice = f"the rows run from A down to {ranks[-1]}, so this one is {ranks[down]}."
            raise refusal(text, line.start, line.content, advice)
        weights = cells[1:] if is_headed else cells
        if len(weights) < size or any(weights[size:]):
            advice = f"a row of the grid has {size} weights; write 0 for a hand that is left out."
            raise refusal(text, line.start, line.content, advice)
        for hand, weight in zip(hands[down * size :], weights[:size], strict=False):
            rows.append((line.start, hand, "0" if weight in ("", "-") else weight))
    return rows
