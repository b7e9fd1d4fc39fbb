"""A frame of `solve_shoves` in words, for the screen and plots. It may have been through CSV."""

from typing import TYPE_CHECKING

from simulator.display.shoves import describe_stakes, describe_tournament, numbers, share_of_hands
from simulator.poker.errors import InputError, listed
from simulator.poker.ranges import Range

if TYPE_CHECKING:
    import pandas as pd

CHART_KEY = (
    "A figure is the deepest stack, in big blinds, at which the hand is mostly played. + marks the "
    "end of the span, and * a hand that is folded at some shorter stack."
)


def decisions(frame: "pd.DataFrame") -> list["pd.DataFrame"]:
    """The rows of each, seat by seat, with those that face fewer players first."""
    groups = frame.fillna({"facing": ""}).groupby(["seat", "facing"], sort=False)
    return sorted((rows for _, rows in groups), key=lambda r: (r["seat"].iloc[0], _shovers(r)))


def leading(
    frame: "pd.DataFrame", position: str | None = None, facing: str | None = None
) -> list["pd.DataFrame"]:
    """A decision for each seat, or those of one position, that face the fewest players."""
    found = decisions(select(frame, position, facing))
    if position:
        return [rows for rows in found if _shovers(rows) <= max(1, _shovers(found[0]))]
    by_seat = {rows["seat"].iloc[0]: rows for rows in sorted(found, key=lambda r: -_shovers(r))}
    return [by_seat[seat] for seat in sorted(by_seat)]


def select(frame: "pd.DataFrame", position: str | None, facing: str | None) -> "pd.DataFrame":
    for column, name in ("position", position), ("facing", facing):
        frame = frame if name is None else frame[frame[column] == name]
    if frame.empty:
        raise InputError("No such decision comes up: a player who is all in by posting has none.")
    return frame


def _shovers(rows: "pd.DataFrame") -> int:
    return len(rows["facing"].iloc[0].split())


def name_decision(rows: "pd.DataFrame") -> str:
    row = rows.iloc[0]
    action = f"calls {listed(row['facing'].split())}" if row["facing"] else "shoves"
    return f"{row['position']} {action}{' (locked)' if row['locked'] else ''}"


def size(rows: "pd.DataFrame") -> str:
    return share_of_hands(rows["hand"], rows["frequency"]).removesuffix(" of hands")


def range_text(rows: "pd.DataFrame") -> str:
    played = dict(zip(rows["hand"], rows["frequency"].round(2), strict=True))
    return str(Range(played)) if any(played.values()) else "empty"


def chart(rows: "pd.DataFrame") -> list[tuple[str, str, float]]:
    """Each hand of one decision, its deepest stack in words, and that as a part of the span."""
    top = (rows["stack"] / rows["big_blind"]).max()
    cells = rows.drop_duplicates("hand").fillna({"deepest": 0})[["hand", "deepest", "gaps"]]
    return [
        (hand, f"{depth:g}{'+' * bool(depth == top)}{'*' * gaps}" if depth else "", depth / top)
        for hand, depth, gaps in cells.to_numpy()
    ]


def describe_table(frame: "pd.DataFrame") -> list[str]:
    """A title, and then the rest of the question."""
    row = frame.iloc[0].to_dict()
    stacks = [stack / row["big_blind"] for stack in numbers(row["stacks"])]
    depths = listed(f"{stack:,.6g}" for stack in (stacks if len(set(stacks)) > 1 else stacks[:1]))
    if "deepest" in frame:
        depths = " to ".join(
            f"{frame['stack'].agg(e) / row['big_blind']:g}" for e in ("min", "max")
        )
    lines = [f"Shove or fold for {len(stacks)} players with {depths}bb, {describe_stakes(row)}"]
    lines.append(describe_tournament(row))
    if heads := numbers(row["bounties"])[: len(stacks)]:
        sizes = " / ".join(
            f"{head:,.10g}" for head in (heads if len(set(heads)) > 1 else heads[:1])
        )
        kind = "Progressive bounties" if row["progressive"] else "Bounties"
        lines.append(f"{kind}: {sizes}, in {row['unit']}")
    if to := row["opened_to"] / row["big_blind"]:
        lines.append(f"{row['opener']} has raised to {to:g}bb with {row['opened_with']}")
    return list(filter(None, lines))


def describe_distance(frame: "pd.DataFrame") -> str:
    """How far the ranges are from an equilibrium, at the worst of any span."""
    row, most = frame.iloc[0], frame["exploitability"].max()
    gain = f"{100 * most / row['big_blind']:.3f} big blinds in 100 hands"
    if prizes := numbers(row["payouts"]):
        gain = f"{most / sum(map(abs, prizes)):.4%} of the prizes in a hand"
    start = "Close to an equilibrium"
    if frame["locked"].any() or row["opened_to"]:
        start = "Close to best replies to the ranges given"
    if not frame["settled"].all():
        start = "The ranges have not settled, so treat close decisions as open"
    limit = "up to " if "deepest" in frame else ""
    return f"{start}: together, the players could still gain {limit}{gain}."
