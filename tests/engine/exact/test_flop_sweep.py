import pandas as pd
import pytest

from simulator import equity_by_flop
from simulator.engine import flops


@pytest.mark.parametrize(
    ("hero", "villain", "options"),
    [
        ("AA,KQs:0.5", "JJ+,AK:0.25,T9s", {"dead": range(28)}),
        ("JJ+,AK:0.25,T9s", "AsKs", {"dead": range(1, 34)}),
        ("AsAh,KK:1e-12", "AsAd,QJ:1e-20", {"board": "Ts", "dead": range(30)}),
        ("AA:1e-200,KQs:3e-200", "JJ:1e-200", {"board": "Ts9h", "dead": range(24)}),
        ("random", "AK", {"board": "Ts9h", "dead": range(24)}),
        ("TT,KQs:0.5", "A6s,JJ", {"board": "Ts9s", "dead": "6c", "game": "shortdeck"}),
        ("TT,KQs:0.5", "A6s,JJ", {"board": "Ts9s", "game": "shortdeck-trips"}),
    ],
)
def test_one_sweep_gives_what_a_question_for_each_flop_does(monkeypatch, hero, villain, options):
    swept = equity_by_flop(hero, villain, **options)
    monkeypatch.setattr(flops, "can_sweep_flops", lambda spot: False)
    asked = equity_by_flop(hero, villain, **options)
    swept, asked = (frame.set_index("flop").sort_index() for frame in (swept, asked))
    pd.testing.assert_frame_equal(swept, asked, rtol=0, atol=1e-10)
