"""Boards and hands drawn as playing cards, within a line of words."""

import re

from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.offsetbox import AnnotationBbox, HPacker, TextArea, VPacker
from matplotlib.text import Text

SUITS = {"s": ("♠", "black"), "h": ("♥", "#C8102E"), "d": ("♦", "#0060C0"), "c": ("♣", "#007A3D")}
# Only whole words, so that a range such as AKs or AhKh:0.5 stays as it was typed.
CARDS = re.compile(r"(?<!\S)((?:[2-9TJQKA][cdhs])+)(?=[,;]?(?:\s|$))")


class WithCards(AnnotationBbox):
    """Drawn in place of a text, which keeps its words and comes back if they are changed."""

    def __init__(self, text: Text) -> None:
        self.text, self.words, side = text, text.get_text(), text.get_horizontalalignment()
        lines: list[Artist] = [_line(line, text) for line in self.words.split("\n")]
        corner = {"left": (0, 0.5), "center": (0.5, 1), "right": (1, 0.5)}[side]
        box = VPacker(children=lines, align=side, sep=2.5)
        super().__init__(box, corner, xycoords=text, box_alignment=corner, frameon=False, pad=0)
        self.set_zorder(0)

    def get_visible(self) -> bool:
        return self.text.get_text() == self.words and self.text.get_visible()

    def draw(self, renderer: RendererBase) -> None:
        self.text.set_alpha(0 if self.get_visible() else 1)
        super().draw(renderer)


def _line(line: str, like: Text) -> HPacker:
    look = {"font": like.get_fontproperties(), "color": like.get_color(), "parse_math": False}
    parts, size = list[Artist](), float(like.get_fontsize())
    for place, words in enumerate(CARDS.split(line)):
        if place % 2:
            parts += [_card(rank, suit, 0.9 * size) for rank, suit in re.findall("..", words)]
        elif words:
            parts.append(TextArea(words.strip(), textprops=look))
    return HPacker(children=parts, align="baseline", sep=0.42 * size)


def _card(rank: str, suit: str, size: float) -> TextArea:
    symbol, colour = SUITS[suit]
    face = {"boxstyle": "round,pad=0.14", "facecolor": "white", "edgecolor": colour, "lw": 0.6}
    look = {"size": size, "color": colour, "family": "DejaVu Sans", "weight": "bold", "bbox": face}
    return TextArea(rank + symbol, textprops=look)
