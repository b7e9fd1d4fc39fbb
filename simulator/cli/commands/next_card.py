"""`simulate next-card`: the hero's equity after each card that can come."""

from typing import TYPE_CHECKING

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show, show_players
from simulator.cli.terminal.study import read_study
from simulator.display.captions import describe_count
from simulator.display.figures import decimals_for, percent, points
from simulator.poker.cards import RANKS, SUITS, Card
from simulator.poker.errors import counted
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd

_EXTREMES = 4


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity after each possible next card, and the outs.

    Example: simulate next-card --hero AsKs --villains QdQc --board 2s7s9d
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.next_card import next_card_frame

    frame = next_card_frame(spot, settings)
    if output.to_screen:
        _show(spot, frame)
    output.write(frame)
    output.draw_with("plot_next_card", frame)


def _show(spot: Spot, frame: "pd.DataFrame") -> None:
    from simulator.analysis.next_card import by_made_hands

    exact, trials = bool(frame["exact"].all()), sum(frame["trials"].tolist())
    decimals = min(1, decimals_for(frame["stderr"].max(), frame["trials"].min(), exact=exact))
    equities = dict(zip(frame["card"], frame["equity"], strict=True))
    outs = sorted(frame["card"][frame["out"]], key=Card, reverse=True)

    def cell(card: str) -> str:
        mark = "*" if card in outs else " "
        return f"{points(equities[card], 0)}{mark}" if card in equities else ". "

    def extremes(cards: "pd.Series[str]") -> str:
        return "  ".join(
            f"{card} {percent(equities[card], decimals)}" for card in cards[:_EXTREMES]
        )

    ranks = RANKS[spot.game.lowest_rank :][::-1]
    rows = [["%", *(f"{rank} " for rank in ranks)]]
    rows += [[suit, *(cell(rank + suit) for rank in ranks)] for suit in reversed(SUITS)]
    measure = "made hands" if by_made_hands(spot) else "equity"
    if not frame.attrs["trailing"]:
        verdict = f"none needed: the hero is not behind on {measure}"
    elif not outs:
        verdict = f"none: no card puts the hero ahead on {measure}"
    else:
        verdict = f"{counted(len(outs), 'card')} (*) to go ahead on {measure}: {' '.join(outs)}"
    show_players(spot)
    show(
        "",
        *[] if spot.game.board_cards else ["Equity by the hero's next card"],
        aligned(rows, "<" + ">" * len(ranks), gap=1),
        "",
        f"Now    {percent((frame['probability'] * frame['equity']).sum(), decimals + exact)}",
        f"Best   {extremes(frame['card'])}",
        f"Worst  {extremes(frame['card'][::-1])}",
        f"Outs   {verdict}",
        "",
        describe_count(trials, frame["seed"].iloc[0]),
    )
