"""Text that is nothing but cards: one hand typed in pieces, or a list of terms."""

import re

from simulator.poker.ranges.text.notation import FEWEST_OMAHA_CARDS
from simulator.poker.ranges.text.tokens import refusal

_CARD = "(?:10|[2-9tjqka])[cdhs]"
_GAP = r"[\s,;|/\[\](){}]"
_ONLY_CARDS = re.compile(rf"{_GAP}*+(?:{_CARD}{_GAP}*+)++|\s*+{_CARD} ?- ?{_CARD}\s*", re.I)


def _runs(text: str) -> tuple[list[str], list[int]]:
    """The unbroken runs of cards, and how many each has."""
    runs = re.findall(r"\w+", text)
    return runs, [len(run.replace("10", "T")) // 2 for run in runs]


def lists_patterns(text: str, size: int) -> bool:
    """Whether Omaha cards are parts of several hands, as in `As,Ks`, and not a hand mistyped."""
    if not re.fullmatch(r"\w++(?:\s*+,\s*+\w++)*+", text.strip(" \t\n,()")):
        return False
    runs, lengths = _runs(text)
    if sum(lengths) < FEWEST_OMAHA_CARDS:
        return True
    is_unlike_a_hand = max(lengths) > 1 or len({run[-1].lower() for run in runs}) == 1
    return len(runs) > 1 and sum(lengths) != size and is_unlike_a_hand


def loose_cards(text: str, size: int) -> str | None:
    """Cards typed in pieces are a single hand, however many they are: `As Ks`, `[As, Ks]`."""
    if not _ONLY_CARDS.fullmatch(text):
        return None
    runs, lengths = _runs(text)
    if size > 2 and lists_patterns(text, size):
        return None
    if len(runs) == 1:
        return str(runs[0])
    if min(lengths) >= size:
        return None
    is_one_hand = size == 2 or (sum(lengths) == size and (max(lengths) == 1 or "," not in text))
    if not is_one_hand and max(lengths) < size and "\n" not in text.strip():
        advice = (
            f"a hand has {size} cards; write each in one piece, with stars for unknown cards, "
            f"as in {runs[0]}{'*' * (size - lengths[0])}."
        )
        raise refusal(text.strip(), 0, text.strip(), advice)
    return "".join(runs) if is_one_hand else None
