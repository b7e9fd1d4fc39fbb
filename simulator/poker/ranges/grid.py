"""A range on the grid of starting hands, as numbers and as HTML."""

from html import escape
from math import isqrt

import numpy as np

from simulator.poker.games import Game
from simulator.poker.ranges.classes import CLASS_NAMES, CLASS_SIZES, class_indices, game_classes
from simulator.poker.ranges.combo_sets import Masks, Weights


def class_shares(masks: Masks, weights: Weights, game: Game) -> dict[str, float]:
    """How much of each of `game_classes` a range holds, from 0 to 1."""
    totals = np.bincount(class_indices(masks), weights, len(CLASS_NAMES))
    shares = dict(zip(CLASS_NAMES, (totals / CLASS_SIZES).tolist(), strict=True))
    return {name: shares[name] for name in game_classes(game)}


def share_text(share: float) -> str:
    """A whole percentage that never rounds to none or to all.

    >>> [share_text(share) for share in (0.0003, 0.37, 0.999, 1)]
    ['<1%', '37%', '>99%', '100%']
    """
    percent = round(100 * share)
    if percent == 0 and share > 0:
        return "<1%"
    return ">99%" if percent == 100 and share < 1 else f"{percent}%"


def grid_html(shares: dict[str, float], caption: str) -> str:
    cells = [_cell(name, share) for name, share in shares.items()]
    side = isqrt(len(cells))
    rows = (f"<tr>{''.join(cells[at : at + side])}</tr>" for at in range(0, len(cells), side))
    return (
        '<table style="border-collapse:collapse;font-size:11px">'
        f'<caption style="caption-side:bottom;overflow-wrap:anywhere">{escape(caption)}</caption>'
        f"{''.join(rows)}</table>"
    )


def _cell(name: str, share: float) -> str:
    # Translucent, so that the notebook's own text colour suits it in light and dark themes.
    look = f"background:rgba(42,157,110,{0.15 + 0.55 * share:.2f})" if share else "opacity:0.4"
    part = f"<br>{escape(share_text(share))}" if 0 < share < 1 else ""
    box = "width:34px;height:30px;padding:0;text-align:center;border:1px solid #8884"
    return f'<td style="{box};{look}">{name}{part}</td>'
