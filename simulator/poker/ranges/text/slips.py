"""Items that change nothing, or far too much, in a list of hands, names or holdings."""

import re
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from simulator.poker.ranges.combo_sets import Bits
from simulator.poker.ranges.text.tokens import NUMBER

MOST_COMPARED = 30  # items of one list; a program wrote a longer one
TAKES_NOTHING = "the ! takes nothing out; to apply it to a list, write (TT+,AK)!AA."
_SHARE = re.compile(rf"\(? *+({NUMBER} ?%) *+\)?")
_WEIGHT = re.compile(rf"\s*+[:@]\s*+{NUMBER} ?%?$|^\[{NUMBER}\](?=.*\[/)|\[/[0-9.]*\]$")


class Item(NamedTuple):
    text: str
    weight: float = 1.0  # its largest
    combos: Bits = 0  # none, if it is not to be compared
    heaviest: Bits = 0  # those that have that weight
    missed: Bits = 0  # what its `!` names, if that takes nothing out


def slips(items: list[Item], *, may_lead: bool = False) -> Iterator[str]:
    """A note on each. With `may_lead`, a percentage that comes first is no slip."""
    for place, item in enumerate(items):
        if len(items) > 1 and (place or not may_lead) and (share := _SHARE.fullmatch(item.text)):
            beside = items[place - 1 if place else 1].text
            if not _SHARE.fullmatch(beside.rpartition("-")[2]):  # nor a span of them
                hands = "AA" if re.search(r"[:(\[]|.@", beside) else beside
                yield f"Read {share[1]} as the best hands; a weight is written {hands}:{share[1]}."
    compared = [item for item in items if item.combos]
    for place, item in enumerate(compared):
        bare = _WEIGHT.sub("", item.text)
        heavier = [one for one in compared if one.weight > item.weight and one.combos & item.combos]
        covered = reduce(or_, (one.heaviest for one in heavier), 0)
        if heavier and not (item.weight and item.combos & ~covered):
            rest = _operand(", ".join(one.text for one in heavier))
            yield (
                f"'{item.text}' changes nothing, as a combo takes its largest weight; to lower "
                f"it, write '{rest}!{_operand(bare)}, {item.text}'."
            )
        for one in compared[:place]:
            if item.missed & one.combos:
                yield f"In '{item.text}', {TAKES_NOTHING}"
            # A leading ! holds nearly everything, so any overlap with it is suspect.
            inside = item.combos & one.heaviest
            is_idle = inside == item.combos or (inside and one.text[0] == "!")
            if is_idle and "!" in one.text and bare == item.text and one.weight == item.weight == 1:
                yield (
                    f"Read the ! as far as the next comma, so '{bare}' is kept; to leave it out, "
                    f"write '{_WEIGHT.sub('', one.text)}!{_operand(bare)}'."
                )


def _operand(text: str) -> str:
    return f"({text})" if re.search("[,&!:]|.@", text) else text
