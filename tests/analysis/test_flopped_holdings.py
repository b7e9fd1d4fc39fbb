from itertools import combinations, permutations

import numpy as np
import pytest

from simulator import InputError, Range, evaluate, range_holdings
from simulator.analysis import flopped_holdings
from simulator.analysis.flopped_holdings import holdings_over_flops
from simulator.engine.exact.runouts import representatives, with_suits
from simulator.poker.cards import CARDS, mask_of, read_cards

LEFT = read_cards("AsAhKsKhQsJs9h7s7d6c")
DEAD = tuple(card for card in CARDS if card not in LEFT)
OMAHA = Range("AsAhKsKh,QsJs9h7d:0.1,As7s7d6c:0.5", game="omaha8")


@pytest.mark.slow
def test_a_pocket_pair_flops_a_set_as_often_as_counting_says():
    frame = holdings_over_flops(Range("77")).set_index("holding")
    sets = 2 * 48 * 44 // 2
    assert frame.loc["Set", "share"] == pytest.approx(sets / 19600)
    assert frame.loc["Set", "combos"] == pytest.approx(6 * sets / 22100)
    assert frame.loc["Four of a kind", "share"] == pytest.approx(48 / 19600)
    assert frame["exact"].all()


@pytest.mark.parametrize(
    "hands", [Range("AKs,77:0.3,QsJs:0.5"), Range("AA,Js9h:0.2", game="shortdeck"), OMAHA]
)
def test_the_rows_are_the_means_of_those_on_each_flop(hands):
    dead = tuple(card for card in DEAD if hands.game != "shortdeck" or card >= 16)
    flops = list(combinations(LEFT, 3))
    each = [range_holdings(hands, f, dead=dead) for f in flops if hands.without([*f, *dead])]
    means = sum(one[["combos", "weight"]] for one in each) / len(flops)
    frame = holdings_over_flops(hands, dead)
    assert frame["holding"].tolist() == each[0]["holding"].tolist()
    assert np.allclose(frame[["combos", "weight"]], means)
    assert np.allclose(
        frame["share"], means["weight"] / means["weight"][frame.kind == "made"].sum()
    )


def test_a_sample_says_so_and_misses_by_about_its_error(monkeypatch, caplog):
    exact = holdings_over_flops(OMAHA, DEAD)
    monkeypatch.setattr(flopped_holdings, "MOST_EXACT_COMBOS", 0)
    with caplog.at_level("INFO"):
        samples = [holdings_over_flops(OMAHA, DEAD, seed) for seed in range(8)]
    assert "from a sample (seed 7)" in caplog.text
    assert not samples[0]["exact"].any()
    varies = exact["share"].between(0.01, 0.99)
    misses = np.array([((s["share"] - exact["share"]) / s["stderr"])[varies] for s in samples])
    assert abs(misses).max() < 4.5
    assert 0.6 < misses.std() < 1.4
    assert np.allclose(samples[0]["combos"], exact["combos"], atol=0.02)


def test_the_error_is_that_of_a_ratio_sampled_flop_by_flop(monkeypatch):
    """The textbook formula, from the very draws, with each combo's holdings found on its own."""
    draws, drawn_combos = [], flopped_holdings._drawn_combos

    def recorded(held, seed):
        combos_for = drawn_combos(held, seed)
        return lambda clear: draws.append(combos_for(clear)) or draws[-1]

    monkeypatch.setattr(flopped_holdings, "_drawn_combos", recorded)
    monkeypatch.setattr(flopped_holdings, "MOST_EXACT_COMBOS", 0)
    monkeypatch.setattr(flopped_holdings, "DRAWS_PER_FLOP", 5)
    left = read_cards("AsAhKsKhQsJs7d")
    dead = [card for card in CARDS if card not in left]
    frame = holdings_over_flops(Range("AA,KsQs:0.3,Js7d:0.1"), dead).set_index("holding")

    shapes = representatives(np.array([mask_of(f) for f in combinations(left, 3)]), [[0, 1, 2, 3]])
    weights, pairs = [], []
    for flop, draw in zip(np.unique(shapes).tolist(), draws, strict=True):
        alike = len({int(with_suits(np.array(flop), list(o))) for o in permutations(range(4))})
        weights.append(alike * draw.weights * (draw.masks & flop == 0))
        hands = [[c for c in CARDS if (mask | flop) >> c & 1] for mask in draw.masks.tolist()]
        pairs.append([len(h) == 5 and evaluate(h).category == "One pair" for h in hands])
    weights, pairs = np.array(weights), np.array(pairs)
    share = (weights * pairs).sum() / weights.sum()
    error = np.sqrt(5 * (weights * (pairs - share)).var(axis=1, ddof=1).sum()) / weights.sum()
    assert error > 0.01
    assert frame.loc["One pair", ["share", "stderr"]].tolist() == pytest.approx([share, error])


def test_a_deck_with_no_flop_left_is_refused():
    with pytest.raises(InputError, match="leave 2 cards, and a flop takes 3"):
        holdings_over_flops(Range("AA"), CARDS[:48])
