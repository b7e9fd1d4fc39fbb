"""Long ranges: what is folded, skipped or refused to keep their cost down."""

import random
from itertools import combinations, permutations

import numpy as np
import pytest

from simulator import InputError, Range
from simulator.poker.cards import RANKS
from simulator.poker.games import find_game
from simulator.poker.ranges.combo_sets import bits_of, masks_of
from simulator.poker.ranges.omaha import patterns
from simulator.poker.ranges.text import limits, weights
from simulator.poker.ranges.text.by_game import notation_of
from simulator.poker.ranges.text.grammar import parse
from simulator.poker.ranges.text.parser import read_range

OMAHA = notation_of(find_game("omaha"))


@pytest.mark.parametrize("item", ["AA", "AA:xx", "AA!AAA:0.5", "A[2-5]"])
def test_a_repeated_item_takes_no_steps(item):
    assert parse(f"{item}," * 1000, OMAHA._replace(max_steps=100)) == parse(item, OMAHA)


def test_a_repeated_filter_takes_no_steps():
    assert parse("AA" + ":xx:K" * 1000, OMAHA._replace(max_steps=100)).spelling == "AA:xx:K"


def test_an_item_that_only_starts_alike_is_no_repeat():
    with pytest.raises(InputError, match="two weights"):
        Range("AA,AA :0.5", game="omaha")


def test_too_many_patterns_are_refused_before_any_is_matched(monkeypatch):
    monkeypatch.delattr(patterns, "matching")
    with pytest.raises(InputError, match="omaha6 allows 20,000 steps"):
        Range(",".join(map("".join, permutations(RANKS, 4))), game="omaha6")


def test_too_many_filters_are_refused():
    with pytest.raises(InputError, match="takes too long"):
        parse("AA" + ":(K,Q)" * 100, OMAHA._replace(max_steps=100))


def test_filters_are_counted_and_weights_are_not(monkeypatch):
    monkeypatch.setattr(limits, "MOST_FILTERS", 2)
    assert parse("AAKK:xx:K:0.5,2222: 1e-3,3333:50%", OMAHA)
    with pytest.raises(InputError, match="over 2 filters"):
        parse("AA:7*:7*!K", OMAHA)


@pytest.mark.parametrize("game", ["holdem", "omaha"])
def test_a_long_term_is_refused(game):
    with pytest.raises(InputError, match="at most 200 characters"):
        Range("As" * 200 + "*", game=game)


@pytest.mark.parametrize("others", [[], ["RROO:0.3", "RRR:0", "AAKQ"]])
def test_folding_changes_no_weight(monkeypatch, others):
    draw = random.Random(1)
    terms = [f"{''.join(ranks)}:{draw.randrange(300) / 300}" for ranks in combinations(RANKS, 4)]
    text = ",".join(terms + others)
    plain = read_range(text, OMAHA)
    shares = [float(term[5:]) for term in terms]
    assert plain.weights.sum() == pytest.approx(
        256 * sum(shares) + (0.3 * 2808 + 96) * bool(others)
    )
    monkeypatch.setattr(weights, "_LOOSE_BYTES", 10_000)
    monkeypatch.setattr(weights, "_MOST_SORTED_BYTES", 0)
    folded = read_range(text, OMAHA)
    assert folded.masks.tolist() == plain.masks.tolist()
    assert folded.weights.tolist() == plain.weights.tolist()


@pytest.mark.parametrize("text", ["AA,KK,QQ:0.5", "AKQJ,AxKxQJ:0.5", "AA:0,AAKK", "22,AKQJ,AKQJ:0"])
def test_folding_hides_no_clash(monkeypatch, text):
    monkeypatch.setattr(weights, "_LOOSE_BYTES", 0)
    monkeypatch.setattr(weights, "_MOST_SORTED_BYTES", 0)
    with pytest.raises(InputError, match="two weights"):
        read_range(text, OMAHA)


def test_six_card_sets_keep_their_combos():
    draw = random.Random(2)
    masks = {sum(1 << card for card in draw.sample(range(52), 6)) for _ in range(5000)}
    masks = sorted(masks | {63, 63 << 46})
    assert masks_of(bits_of(np.array(masks), 6), 6).tolist() == masks


@pytest.mark.parametrize("most_sorted", [0, 2**24], ids=["by table", "by sorting"])
def test_whole_hands_are_merged_alike_by_both_routes(monkeypatch, most_sorted):
    monkeypatch.setattr(weights, "_MOST_SORTED_BYTES", most_sorted)
    found = read_range("3c3d3h3s:0.5,4c4d4h4s:0,2c2d2h2s,3333:0.5", OMAHA)
    assert (found.masks.tolist(), found.weights.tolist()) == ([0x0F, 0xF0], [1, 0.5])
    with pytest.raises(InputError, match="3s3h3d3c is given two weights"):
        read_range("3c3d3h3s:0.5,2222,3333", OMAHA)
