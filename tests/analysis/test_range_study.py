from collections import defaultdict

import pandas as pd
import pytest

from simulator import Range, showdown, simulate
from simulator.analysis import range_study
from simulator.analysis.combos import combo_frame
from simulator.analysis.range_study import study_ranges
from simulator.engine.settings import read_settings
from simulator.poker.cards import mask_of, read_cards
from simulator.poker.spot import read_spot
from tests import brute_force


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hands", "options"),
    [
        (["AKs,QQ:0.5", "KQs,JhTh:0.25"], {"board": "Qh9h9s", "dead": range(30)}),
        (["AhKh", "QQ,JTs:0.5"], {"board": "Qh7h2c6d"}),
        (["AKs,QQ:0.5", "AhJh", "JTs,99:0.25"], {"board": "Qh9h8s8h", "dead": range(26)}),
        (["AKs,QQ:0.5", "98s,JTs"], {"board": "Qh7h6cTd", "game": "shortdeck"}),
    ],
)
def test_each_holding_agrees_with_brute_force(hands, options):
    spot = read_spot(hands[0], hands[1:], **options)
    study, seen, won = study_ranges(spot, read_settings()), defaultdict(float), defaultdict(float)
    for dealt, board, weight in brute_force.exact_deals(spot):
        for seat, share in enumerate(showdown(dealt, board, game=spot.game.name).shares):
            seen[seat, mask_of(dealt[seat])] += weight
            won[seat, mask_of(dealt[seat])] += weight * share
    for seat, frame in study.holdings.items():
        whole = Range(hands[seat], game=spot.game.name)
        assert frame.query("kind == 'rung'")["probability"].sum() == pytest.approx(1)
        for row in frame[frame["probability"] > 0].itertuples():
            part = whole.keep(row.word, spot.board)
            kept = [(seat, mask_of(read_cards(text))) for text, _ in part]
            weight = sum(seen[key] for key in kept)
            assert row.probability == pytest.approx(weight * len(hands) / sum(seen.values()))
            assert row.equity == pytest.approx(sum(won[key] for key in kept) / weight)
        assert frame["equity"].isna().equals(frame["probability"] == 0)


@pytest.mark.parametrize("method", [{}, {"trials": 20_000, "seed": 1}])
def test_the_combos_are_the_usual_ones_and_are_counted_once(monkeypatch, method):
    spot, settings = read_spot("45%", "44+,AK,KQs", "Ks9h4d"), read_settings(**method)
    passes, by_combo = [], range_study.by_combo
    monkeypatch.setattr(range_study, "by_combo", lambda *a: passes.append(a) or by_combo(*a))
    study = study_ranges(spot, settings)
    assert len(passes) == 1
    both = pd.concat(map(pd.DataFrame, study.combos.values()), ignore_index=True)
    pd.testing.assert_frame_equal(both, combo_frame(spot, (0, 1), settings).drop(columns="game"))
    sets = study.holdings[1].set_index("label").loc["Set"]
    assert (sets["combos"], sets["weight"], sets["player"]) == (9, 9, "villain 1")


def test_before_the_flop_there_are_combos_and_no_holdings():
    study = study_ranges(read_spot("AK", "QQ"), read_settings())
    assert ([len(own["combo"]) for own in study.combos.values()], study.holdings) == ([16, 6], {})
    assert study.players[0]["equity"] == pytest.approx(simulate("AK", "QQ").equity)
