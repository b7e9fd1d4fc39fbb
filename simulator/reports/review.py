"""Each all-in's price beside its equity, and the story of one hand."""

from typing import Any

import pandas as pd

from simulator.analysis.equity import simulate
from simulator.display.figures import percent
from simulator.display.luck import STREETS, write_money
from simulator.poker.errors import counted
from simulator.reports.report import Fact, Note, Report, Title, table

_HEADS = ["Hand", "Seat", "Street", "Role", "Cards", "Against", "Board", "Pot", "Call"]
_MEANING = """\
This is against the cards shown, not against a range: a good call can meet the top of one.
Call is what the last call or bet put at risk, and Gain is over folding there.
Pot is all else that it could win, after rake, with what others put in later.
A shove is valued as it was called, with no credit for the times that everyone folds.
Tournament hands are valued in chips, without prizes or bounties.
All-ins on the river, or with more betting behind them, count here but not in luck."""


def review_report(all_ins: pd.DataFrame, most: int | None = None) -> Report:
    """The rows of `review_all_ins`: the `most` costliest in each currency."""
    report: Report = []
    for currency, rows in all_ins.groupby("currency"):
        short = f"{(rows['call_ev'] < 0).sum():,} short of the equity needed"
        lines = map(_line, rows.iloc[:most].fillna({"position": ""}).to_dict("records"))
        report.append([Title(f"In {currency}: {counted(len(rows), 'all-in')}, {short}")])
        report.append([table([[*_HEADS, "Needed", "Equity", "Gain"], *lines], "<<<<<<<>>>>>")])
    return [*report, [Note(_MEANING if report else "No all-in had its cards shown.")]]


def _line(row: dict[Any, Any]) -> list[str]:
    names = "hand_id", "position", "street", "role", "cards", "villain_cards", "board"
    pot, call, gain = (write_money(row[n], row["currency"]) for n in ("pot", "call", "call_ev"))
    chances = percent(row["equity_needed"], 1), percent(row["equity"], 1)
    return [*(row[name] for name in names), pot.lstrip("+"), call.lstrip("+"), *chances, gain]


def hand_report(row: dict[Any, Any]) -> Report:
    """An all-in's row of `read_histories`, street by street. Equities are in the main pot."""
    hands, report = [row["cards"], *row["villain_cards"].split()], Report()
    for (dealt, street), play in zip(STREETS.items(), row["actions"].split("\t"), strict=True):
        board = row["board"][: 2 * dealt]
        shares = simulate(hands[0], hands[1:], board=board, game=row["game"], exact=True).to_frame()
        each = ", ".join(map("{} {}".format, hands, map(percent, shares["equity"])))
        report.append([Title(f"{street.title()} {board}"), Fact(f"Equity: {each}\n{play}".strip())])
    won = write_money(row["net"], row["currency"])
    runs = f", over {row['runs']} runs" if row["runs"] > 1 else ""
    if row["side_pots"]:
        report.append([Note("Those equities are in the main pot. The one below is over all pots.")])
    return [*report, [Fact(f"Result for {row['player']}: {won} {row['currency']}{runs}")]]
