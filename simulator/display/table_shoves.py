"""A frame of `solve_shoves` in words, for the screen and plots. It may have been through CSV."""

import pandas as pd

from simulator.display import shoves as words
from simulator.display.figures import percent
from simulator.poker.errors import listed
from simulator.poker.ranges import Range

CHART_KEY = """A figure is the deepest stack, in big blinds, at which a hand is mostly played.
+ marks the end of the span, and * a hand that is folded at some shorter stack."""
_CROWDED = (
    "Only three can be all in, so nobody may call a shove that two tiny stacks join: beside them, "
    "shoves can be far too wide."
)
_TINY_STACK = 3  # big blinds, which call almost anything


def decisions(frame: pd.DataFrame) -> list[pd.DataFrame]:
    return [r for _, r in frame.fillna({"facing": ""}).groupby(["seat", "facing"], sort=False)]


def leading(frame: pd.DataFrame) -> list[pd.DataFrame]:
    """For each seat, the last of its decisions that face the fewest players."""
    found = sorted(decisions(frame), key=lambda rows: -len(rows["facing"].iloc[0].split()))
    by_seat = {rows["seat"].iloc[0]: rows for rows in found}
    return [by_seat[seat] for seat in sorted(by_seat)]


def on_screen(frame: pd.DataFrame) -> list[pd.DataFrame]:
    """The leading decisions, the locked ones and their replies; of one seat, all like its first."""
    every = [(rows.iloc[0], rows) for rows in decisions(frame)]
    firsts = {(rows["seat"].iloc[0], rows["facing"].iloc[0]) for rows in leading(frame)}
    faced = {row["position"] for row, _ in every if row["locked"] and not row["facing"]}
    if len(firsts) == 1 and every[0][0]["facing"]:
        faced = {row["facing"] for row, _ in every if " " not in row["facing"]}
    return [
        rows
        for row, rows in every
        if (row["seat"], row["facing"]) in firsts or row["locked"] or row["facing"] in faced
    ]


def name_decision(rows: pd.DataFrame) -> str:
    row = rows.iloc[0]
    action = f"calls {listed(row['facing'].split())}" if row["facing"] else "shoves"
    return f"{row['position']} {action}{' (locked)' if row['locked'] else ''}"


def size(rows: pd.DataFrame) -> str:
    return words.share_of_hands(rows["hand"], rows["frequency"]).removesuffix(" of hands")


def range_text(rows: pd.DataFrame) -> str:
    played = dict(zip(rows["hand"], rows["frequency"].round(2), strict=True))
    return str(Range(played)) if any(played.values()) else "empty"


def cells(rows: pd.DataFrame) -> list[tuple[str, str, float]]:
    """Each hand, with its gain and frequency, or its deepest stack in words and as a share."""
    if "deepest" not in rows:
        return [(r.hand, words.write_gain(r.gain), r.frequency) for _, r in rows.iterrows()]
    top, rows = (rows["stack"] / rows["big_blind"]).max(), rows.drop_duplicates("hand")
    return [
        (hand, f"{depth:g}{'+' * bool(depth == top)}{'*' * gaps}" if depth else "", depth / top)
        for hand, depth, gaps in rows[["hand", "deepest", "gaps"]].fillna(0).to_numpy()
    ]


def describe_table(frame: pd.DataFrame) -> list[str]:
    """A title, and then the rest of the question."""
    row = frame.iloc[0].to_dict()
    stacks, big = words.numbers(row["stacks"]), row["big_blind"]
    depths = _each_or_all([stack / big for stack in stacks])
    if "deepest" in frame:
        depths = f"{frame['stack'].min() / big:g} to {frame['stack'].max() / big:g}"
    title = f"Shove or fold for {len(stacks)} players with {depths}bb, {words.describe_stakes(row)}"
    lines = [title, words.describe_tournament(row)]
    if heads := words.numbers(row["bounties"])[: len(stacks)]:
        kind = "Progressive bounties" if row["progressive"] else "Bounties"
        lines.append(f"{kind}: {_each_or_all(heads)}, in {row['unit']}")
    if "opened" in row:
        lines.append("{} has raised to {} with {}".format(*row["opened"].split(" ", 2)))
    return list(filter(None, lines))


def _each_or_all(sizes: list[float]) -> str:
    return listed(f"{size:,.7g}" for size in (sizes if len(set(sizes)) > 1 else sizes[:1]))


def describe_distance(frame: pd.DataFrame) -> str:
    """How far the ranges are from an equilibrium, at the worst of any span."""
    row, most = frame.iloc[0], frame["exploitability"].max()
    gain = f"{100 * most / row['big_blind']:.3f} big blinds in 100 hands"
    if prizes := words.numbers(row["payouts"]):
        gain = f"{percent(most / sum(map(abs, prizes)), 5)} of the prizes in a hand"
    state = "Best replies to the locked ranges" if frame["locked"].any() else "Near an equilibrium"
    if not frame["settled"].all():
        state = "Not settled on an equilibrium, so close decisions may be wrong"
    text = f"{state}: by the solver's own count, all seats together could still gain {gain}."
    stacks = words.numbers(row["stacks"])
    if len(stacks) > 3 and min(stacks) < _TINY_STACK * row["big_blind"]:
        text += f" {_CROWDED}"
    return text
