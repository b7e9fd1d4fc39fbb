"""A suggestion never changes the meaning."""

from itertools import chain

import pytest

from simulator import InputError, Range
from simulator.poker.holdings.words import MADE, ONLY_SOME_GAMES, OTHERS, nearest_word

SPELLINGS = [*chain(*MADE, *OTHERS, *ONLY_SOME_GAMES.values())]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("no fd", "!fd"),
        ("not flush", "!flush"),
        ("no top piar+", "!top pair+"),
        ("no piar", "no pair"),
        ("any pair", "pair"),
        ("secnd pair-", "second pair-"),
        ("tpo set", "top set"),
        ("bakdoor straigt draw", "backdoor straight draw"),
        ("top pair q+ kickr", "top pair q+ kicker"),
        ("mised fd", "missed fd"),
        ("17-out warp+", "17-out wrap+"),
    ],
)
def test_suggestions(typed, meant):
    with pytest.raises(InputError) as refusal:
        Range("random").keep(typed, "Jh9h4c")
    assert f"did you mean {meant!r}?" in str(refusal.value)


def test_other_meanings_get_no_suggestion():
    others = (
        "nofd, nnfd, nbdfd, bdnfd, oesfd, bdd, tpk, tpmk, non nut flush, nut, over, traps, "
        "on pair, queen high, jack high, 4th pair, fourth pair, third nut flush, 3rd nut low, "
        "low set, "
        "low flush, low straight, top straight, nut set, nut straight draw, straight flush draw, "
        "second nut flush draw, backdoor nut flush draw, backdoor flush, flush blocker, paired, "
        "nut straight blocker, triple gutshot, overcard pair, weak flush draw, 3 pair, set of 7"
    )
    assert {text: near for text in others.split(", ") if (near := nearest_word(text))} == {}


@pytest.mark.parametrize("first", ["non", "nut", "top", "low", "backdoor", "weak", "2nd", "no"])
def test_a_word_in_front_is_never_lost(first):
    for spelling in SPELLINGS:
        kept = {None, f"{first} {spelling}", *([f"!{spelling}"] if first == "no" else [])}
        assert nearest_word(f"{first} {spelling}") in kept


@pytest.mark.parametrize("sign", ["", "+", "-"])
def test_a_dropped_letter_leads_back_to_the_same_words_and_sign(sign):
    mended = 0
    for spelling in (text for text in SPELLINGS if len(text) > 4):
        for place in range(1, len(spelling), 3):
            typed = spelling[:place] + spelling[place + 1 :] + sign
            near = nearest_word(typed)
            assert near in {None, typed, spelling + sign}, typed
            mended += near == spelling + sign
    assert mended > 100
