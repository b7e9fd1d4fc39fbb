"""How much of the other two players' ranges a combo leaves them.

A set of weighted combos is a graph on the cards. Taking two cards out removes their degrees from
its total, and adds back the one edge that was taken twice. Each player has two graphs: the combos
BELOW the current strength, and those UP_TO it. Graph 3 + p holds the combos that
both of p's opponents could hold, by the product of their weights.
"""

from typing import TypeAlias

from simulator.kernels.lanes import Lanes, inline, loader, storer, total
from simulator.kernels.sweep_jobs import GRAPH_ROW, ThreeRanges

BELOW, UP_TO = 0, 1
GRAPHS = 6
DEGREES = 52  # the row after each card's edges
TOTAL = GRAPH_ROW - 1  # in the row of degrees

#: The weight of the opponents' deals in which none is ahead, by how many of them tie.
Beaten: TypeAlias = tuple[float, float, float]

_load, _load_whole, _store_whole = loader(8), loader(GRAPH_ROW), storer(GRAPH_ROW)


@inline
def row_of(state: int, graph: int, row: int) -> int:
    return (state * GRAPHS + graph) * 53 + row


@inline
def cards_of(job: ThreeRanges, combo: int) -> tuple[int, int]:
    return job.cards[2 * combo], job.cards[2 * combo + 1]


@inline
def weight_of(job: ThreeRanges, combo: int, graph: int) -> float:
    weight: float = job.weights[combo * GRAPHS + graph]
    return weight


@inline
def set_edges(job: ThreeRanges, combo: int, state: int, present: bool) -> None:
    a, b = cards_of(job, combo)
    for graph in range(3):
        weight = weight_of(job, combo, graph) * present
        job.graphs[row_of(state, graph, a) * GRAPH_ROW + b] = weight
        job.graphs[row_of(state, graph, b) * GRAPH_ROW + a] = weight


@inline
def add_combo(job: ThreeRanges, combo: int) -> None:
    a, b = cards_of(job, combo)
    for graph in range(GRAPHS):
        weight = weight_of(job, combo, graph)
        degrees = row_of(UP_TO, graph, DEGREES) * GRAPH_ROW
        job.graphs[degrees + a] += weight
        job.graphs[degrees + b] += weight
        job.graphs[degrees + TOTAL] += weight
    set_edges(job, combo, UP_TO, True)


@inline
def pass_level(job: ThreeRanges) -> None:
    """What was up to the strength is now below it."""
    for graph in range(GRAPHS):
        degrees = _load_whole(job.graphs, row_of(UP_TO, graph, DEGREES))
        _store_whole(job.graphs, row_of(BELOW, graph, DEGREES), degrees)


@inline
def clear_degrees(job: ThreeRanges) -> None:
    for graph in range(GRAPHS):
        _store_whole(job.graphs, row_of(UP_TO, graph, DEGREES), 0.0)
    pass_level(job)


@inline
def left_by(job: ThreeRanges, combo: int, state: int, graph: int, inside: bool) -> float:
    """The weight of a graph's combos that share no card with `combo`, itself `inside` or not."""
    a, b = cards_of(job, combo)
    graphs, degrees = job.graphs, row_of(state, graph, DEGREES) * GRAPH_ROW
    left: float = graphs[degrees + TOTAL] - graphs[degrees + a] - graphs[degrees + b]
    return left + weight_of(job, combo, graph) if inside else left


@inline
def degrees_left(job: ThreeRanges, combo: int, state: int, graph: int, eight: int) -> Lanes:
    """Eight cards' degrees once the combo's cards are gone; wrong for those two cards alone."""
    a, b = cards_of(job, combo)
    degrees: Lanes = _load(job.graphs, row_of(state, graph, DEGREES) * 8 + eight)
    first: Lanes = _load(job.graphs, row_of(state, graph, a) * 8 + eight)
    second: Lanes = _load(job.graphs, row_of(state, graph, b) * 8 + eight)
    return degrees - first - second


@inline
def own_degree(job: ThreeRanges, card: int, other: int, state: int, graph: int) -> float:
    """What `degrees_left` gives for one of the combo's own cards."""
    degree: float = job.graphs[row_of(state, graph, DEGREES) * GRAPH_ROW + card]
    edge: float = job.graphs[row_of(state, graph, other) * GRAPH_ROW + card]
    return degree - edge


@inline
def pairs_left(job: ThreeRanges, combo: int, player: int, one: int, two: int, below: bool) -> float:
    """Pairs of opponents' combos, from the states `one` and `two`, with no card twice.

    That is all pairs, less those that meet at each card, plus those that so met twice.
    """
    a, b = cards_of(job, combo)
    p, q = (player + 1) % 3, (player + 2) % 3
    meetings = degrees_left(job, combo, one, p, 0) * degrees_left(job, combo, two, q, 0)
    for eight in range(1, 7):
        meetings += degrees_left(job, combo, one, p, eight) * degrees_left(
            job, combo, two, q, eight
        )
    met = total(meetings)
    met -= own_degree(job, a, b, one, p) * own_degree(job, a, b, two, q)
    met -= own_degree(job, b, a, one, p) * own_degree(job, b, a, two, q)
    first = left_by(job, combo, one, p, below or one == UP_TO)
    second = left_by(job, combo, two, q, below or two == UP_TO)
    both = min(one, two)
    return first * second - met + left_by(job, combo, both, 3 + player, below or both == UP_TO)


@inline
def beaten(job: ThreeRanges, combo: int, player: int, below: bool) -> Beaten:
    """For a combo that is at the current strength, or `below` it."""
    neither = one = either = 0.0
    for states in range(4):
        pairs = pairs_left(job, combo, player, states & 1, states >> 1, below)
        if states == 0:
            neither = pairs
        elif states == 3:
            either = pairs
        else:
            one += pairs - neither
    return neither, one, either - neither - one
