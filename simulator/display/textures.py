"""The rows of flops, pooled by texture for frames, screens and plots."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from simulator.display.figures import FEW_TRIALS
from simulator.engine.tallies.statistics import FRACTIONS, HI_LO_STATISTICS
from simulator.poker.textures import TEXTURES

NUT_COLUMNS = ("nut_share", "villain_nut_share", "nut_advantage")


def known_errors(frame: pd.DataFrame) -> "pd.Series[float]":
    """The column `stderr`, left empty where a few trials all ended alike, which says nothing."""
    is_unknown = ~frame["exact"] & (frame["trials"] < FEW_TRIALS) & (frame["stderr"] < 1e-12)
    return frame["stderr"].mask(is_unknown)


def pooled(frame: pd.DataFrame, by: Sequence[str]) -> pd.DataFrame:
    """A row for each value of these textures, or one for them all, as if counted together."""
    frame = frame.astype(dict.fromkeys(by, str))  # CSV makes numbers of high cards
    parts = frame.groupby(list(by)) if by else [((), frame)]
    rows = [dict(zip(by, values, strict=True)) | _pool(part) for values, part in parts]
    rows.sort(key=lambda row: [TEXTURES[name].index(row[name]) for name in by])
    summary = pd.DataFrame(rows)
    summary["stderr"] = known_errors(summary)
    summary.attrs = dict(frame.attrs)
    return summary


def _pool(rows: pd.DataFrame) -> dict[str, Any]:
    first = rows.iloc[0].to_dict()
    row = {str(name): first[name] for name in rows if name not in ("flop", *TEXTURES)}
    row |= {"probability": rows["probability"].sum(), "trials": int(rows["trials"].sum())}
    dealt = rows.dropna(subset="equity")
    if dealt.empty:
        return row
    for name in {*FRACTIONS, *HI_LO_STATISTICS, *NUT_COLUMNS}.intersection(row):
        row[name] = dealt[name] @ dealt["probability"] / dealt["probability"].sum()
    if not row["exact"]:  # trials differ within each flop, and from flop to flop
        each, trials = dealt["trials"].astype(float), row["trials"]
        within = (dealt["stderr"] ** 2 * each * (each - 1)).sum()
        between = ((dealt["equity"] - row["equity"]) ** 2 * each).sum()
        row["stderr"] = ((within + between) / trials / max(trials - 1, 1)) ** 0.5
    return row


def ranked(frame: pd.DataFrame, column: str | None) -> pd.DataFrame:
    """The highest first. Rows that differ only by rounding, or have no column, keep their order."""
    if column is None:
        return frame
    return frame.sort_values(
        column, ascending=False, kind="stable", key=lambda e: e.round(12), ignore_index=True
    )


def heading(texture: str) -> str:
    return texture.replace("_", " ").capitalize()
