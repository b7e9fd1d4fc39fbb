"""A table's deal and its solution, as plain data for the explorer's Shove page."""

from typing import Any

import pandas as pd

from simulator.analysis.prizes import icm_table
from simulator.display import table_shoves as words
from simulator.display.intervals import write_payout, write_prize
from simulator.display.shoves import write_gain
from simulator.poker.shove_table import ShoveTable


def deal_data(table: ShoveTable) -> list[list[str]]:
    """Each seat's prize by ICM and in a chip chop, if there are prizes."""
    if not (paid := table.payouts):
        return []
    frame = icm_table([*table.stacks, *table.others], paid, seed=1, progress=False)
    seats = frame[: len(table.stacks)].to_dict("records")
    return [[write_prize(s, paid, error=True), write_payout(s["chip_chop"], paid)] for s in seats]


def solution_data(frame: pd.DataFrame) -> dict[str, Any]:
    decisions = [
        rows[["position", "facing", "unit"]].iloc[0].to_dict()
        | {"title": words.name_decision(rows), "size": words.size(rows)}
        | {"text": words.range_text(rows), "gains": list(map(write_gain, rows["gain"]))}
        | {"frequencies": rows["frequency"].round(2).tolist()}
        for rows in words.decisions(frame)
    ]
    return {"decisions": decisions, "distance": words.describe_distance(frame)}
