"""What each stack in a tournament is worth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from simulator.display.figures import decimals_for, percent
from simulator.display.prizes import describe_orders, describe_payouts, prize_interval, write_prize
from simulator.poker.errors import counted
from simulator.reports.report import Note, Report, Title, table

if TYPE_CHECKING:
    import pandas as pd


def icm_report(frame: "pd.DataFrame", payouts: Sequence[float]) -> Report:
    """`frame` is `icm_table` for these payouts."""
    rows = frame.to_dict("records")
    lines = [["Player", "Stack", "Of chips", "Prize", "Of prizes"]]
    for row in rows:
        error = row["prize_stderr"] / sum(payouts)
        share = percent(row["prize_share"], decimals_for(error, row["trials"], exact=row["exact"]))
        prize = write_prize(row, payouts[0], prize_interval(row, payouts[0]))
        chips = f"{row['stack']:,.10g}", percent(row["chip_share"])
        lines.append([str(row["player"]), *chips, prize, share])
    title = f"ICM for {counted(len(rows), 'player')}. {describe_payouts(payouts)}"
    return [[Title(title)], [table(lines, "<>>>>")], [Note(describe_orders(rows[0]))]]
