"""How ranges look in a notebook."""

from html import escape
from math import isqrt

from simulator.display.captions import copyable_text, describe_size
from simulator.display.figures import percent
from simulator.display.rows import as_html, html_caption
from simulator.poker.ranges import Range
from simulator.poker.ranges.omaha.shapes import shape_rows
from simulator.poker.ranges.range import combos_in, rules_of
from simulator.poker.ranges.starting_hands import class_shares


def range_html(hands: Range) -> str:
    """The grid of starting hands, or in Omaha the range's shapes."""
    caption = f"{describe_size(hands)}: {copyable_text(hands)}"
    if rules_of(hands).hole_cards == 2:
        return _grid(class_shares(hands), caption)
    rows = [
        [row.kind, row.shape, f"{row.combos:,}", percent(row.share, 0)]
        for row in shape_rows(*combos_in(hands))
    ]
    return as_html([["", "Shape", "Combos", "Share"], *rows], caption)


def _grid(shares: dict[str, float], caption: str) -> str:
    cells = [_cell(name, share) for name, share in shares.items()]
    side = isqrt(len(cells))
    rows = (f"<tr>{''.join(cells[at : at + side])}</tr>" for at in range(0, len(cells), side))
    body = html_caption(caption) + "".join(rows)
    return f'<table style="border-collapse:collapse;font-size:11px">{body}</table>'


def _cell(name: str, share: float) -> str:
    # Translucent, so that the notebook's own text colour suits it in light and dark themes.
    look = f"background:rgba(42,157,110,{0.15 + 0.55 * share:.2f})" if share else "opacity:0.4"
    part = f"<br>{escape(percent(share, 0))}" if 0 < share < 1 else ""
    box = "width:34px;height:30px;padding:0;text-align:center;border:1px solid #8884"
    return f'<td style="{box};{look}">{name}{part}</td>'
