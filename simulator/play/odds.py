"""What a call costs and what it is worth. Only chips that the seat can win count."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from simulator.analysis.equity import simulate
from simulator.analysis.result import player_rows
from simulator.display.intervals import chips_interval
from simulator.play.reads import Read, read_rivals
from simulator.play.view import Action, View, price
from simulator.poker.cards import Card

_HINT_TRIALS = 10**6
_RANGE_TRIALS = 200_000
_NARROW = 250  # a range's weight
_HINT_SEED = 0  # not the game's, so that a hint says nothing about the deck


@dataclass(frozen=True)
class Odds:
    """A seat's prospects against its rivals' likely ranges, if all call and nobody bets again."""

    call: int
    prize_now: int  # what the call stands to win, besides itself
    prize: int  # the same, once every rival has called
    callers: int  # rivals who have yet to add to the prize
    side_pots: bool  # whether some of the prize has fewer rivals
    equity: float  # the expected share of the prize and the call
    stderr: float
    trials: int
    reads: dict[int, Read]  # by seat

    @property
    def call_ev(self) -> float:
        """Chips gained by calling, not folding."""
        return self.equity * (self.prize + self.call) - self.call

    @property
    def call_ev_interval(self) -> tuple[float, float]:
        return chips_interval(
            self.call_ev, self.call_ev_stderr, self.trials, -self.call, self.prize
        )

    @property
    def call_ev_stderr(self) -> float:
        return self.stderr * (self.prize + self.call)


def hint_for(view: View) -> Odds:
    stakes, reads = _stakes(view, view.rivals), read_rivals(view)
    pots: Counter[tuple[int, ...]] = Counter()  # chips, by the rivals for them
    below = 0
    for level in sorted(set(stakes) - {0}):
        rivals = tuple(seat for seat in view.rivals if stakes[seat] >= level)
        pots[rivals] += (level - below) * sum(stake >= level for stake in stakes)
        below = level
    equity = stderr = 0.0
    trials = _trials_against(reads.values())
    for rivals, chips in pots.items():
        ranges = [reads[seat].range for seat in rivals]
        result = simulate(view.cards, ranges, board=view.board, trials=trials, seed=_HINT_SEED)
        equity += result.equity * chips / pots.total()
        stderr += result.stderr * chips / pots.total()  # an upper bound: the runs share a seed
    return Odds(
        call=view.to_call,
        prize_now=prize(view),
        prize=prize(view, view.rivals),
        callers=sum(now < later for now, later in zip(_stakes(view, ()), stakes, strict=True)),
        side_pots=len(pots) > 1,
        equity=equity,
        stderr=stderr,
        trials=trials,
        reads=reads,
    )


def _trials_against(reads: Iterable[Read]) -> int:
    """Narrow ranges want the same cards, so each one beyond three makes deals much slower."""
    narrow = sum(read.range.total_weight < _NARROW for read in reads)
    return _RANGE_TRIALS >> max(0, narrow - 3)


def shown_equities(hands: Iterable[Sequence[Card]], board: Sequence[Card]) -> list[float]:
    """The equity of each hand that lies face up."""
    hero, *villains = hands
    result = simulate(hero, villains, board=board, trials=_HINT_TRIALS, seed=_HINT_SEED)
    return [row["equity"] for row in player_rows(result)]


def prize(view: View, callers: Collection[int] = ()) -> int:
    """What a call stands to win besides itself, if these seats call too."""
    return sum(_stakes(view, callers)) - view.to_call


def pot_raise(view: View, fraction: float) -> Action:
    """The legal raise nearest to this fraction of the pot after a call, or else a call."""
    return nearest_raise(view, price(view) + round(fraction * (view.pot + view.to_call)))


def nearest_raise(view: View, to: int) -> Action:
    """The legal raise nearest to this total, or else a call."""
    if view.min_raise is None or view.max_raise is None:
        return Action("call")
    return Action("raise", min(max(to, view.min_raise), view.max_raise))


def _stakes(view: View, callers: Collection[int]) -> list[int]:
    """Each seat's chips in play against this one, after it and `callers` have called."""
    stakes = list(view.spent)
    for seat in (view.seat, *callers):
        stakes[seat] += min(view.stacks[seat], price(view) - view.bets[seat])
    return [min(stake, stakes[view.seat]) for stake in stakes]
