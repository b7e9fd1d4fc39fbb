"""The hero's equity after each card that can come, and the outs."""

from typing import TYPE_CHECKING

from simulator.analysis.next_card import by_made_hands
from simulator.display.captions import describe_count
from simulator.display.figures import decimals_for, percent, points
from simulator.poker.cards import RANKS, SUITS, Card
from simulator.poker.errors import counted
from simulator.poker.spot import Spot
from simulator.reports.equity import players_section
from simulator.reports.report import Fact, Note, Report, Section, Title, Verdict, table

if TYPE_CHECKING:
    import pandas as pd


def next_card_report(spot: Spot, frame: "pd.DataFrame", *, ends: int = 4) -> Report:
    """Of `equity_by_next_card`. It names the `ends` best cards, and as many worst."""
    exact, trials = bool(frame["exact"].all()), sum(frame["trials"].tolist())
    decimals = min(1, decimals_for(frame["stderr"].max(), frame["trials"].min(), exact=exact))
    equities = dict(zip(frame["card"], frame["equity"], strict=True))
    outs = sorted(frame["card"][frame["out"]], key=Card, reverse=True)

    def cell(card: str) -> str:
        mark = "*" if card in outs else " "
        return f"{points(equities[card], 0)}{mark}" if card in equities else ". "

    ranks = RANKS[spot.game.lowest_rank :][::-1]
    rows = [["%", *(f"{rank} " for rank in ranks)]]
    rows += [[suit, *(cell(rank + suit) for rank in ranks)] for suit in reversed(SUITS)]
    cards: Section = [table(rows, "<" + ">" * len(ranks))._replace(is_tight=True)]
    if not spot.game.board_cards:
        cards.insert(0, Title("Equity by the hero's next card"))
    measure = "made hands" if by_made_hands(spot) else "equity"
    if not frame.attrs["trailing"]:
        verdict = f"none needed: the hero is not behind on {measure}"
    elif not outs:
        verdict = f"none: no card puts the hero ahead on {measure}"
    else:
        verdict = f"{counted(len(outs), 'card')} (*) to go ahead on {measure}: {' '.join(outs)}"
    now = percent((frame["probability"] * frame["equity"]).sum(), 2 if exact else decimals)
    best_first = [f"{card} {percent(equity, decimals)}" for card, equity in equities.items()]
    summary: Section = [
        Fact(f"Now    {now}"),
        Fact(f"Best   {'  '.join(best_first[:ends])}"),
        Fact(f"Worst  {'  '.join(best_first[::-1][:ends])}"),
        Verdict(f"Outs   {verdict}"),
    ]
    count = Note(describe_count(trials, frame["seed"].iloc[0]))
    return [players_section(spot), cards, summary, [count]]
