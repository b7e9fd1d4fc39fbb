import pandas as pd
import pytest

from simulator import equity_by_flop
from simulator.engine import flops


@pytest.mark.parametrize(
    ("hero", "villain", "board", "dead"),
    [
        ("AA,KQs:0.5", "JJ+,AK:0.25,T9s", "", range(28)),
        ("JJ+,AK:0.25,T9s", "AsKs", "", range(1, 34)),
        ("AsAh,KK:1e-12", "AsAd,QJ:1e-20", "Ts", range(30)),
        ("random", "AK", "Ts9h", range(24)),
    ],
)
def test_one_sweep_gives_what_a_question_for_each_flop_does(
    monkeypatch, hero, villain, board, dead
):
    swept = equity_by_flop(hero, villain, board=board, dead=dead)
    monkeypatch.setattr(flops, "can_sweep_flops", lambda spot: False)
    asked = equity_by_flop(hero, villain, board=board, dead=dead)
    swept, asked = (frame.set_index("flop").sort_index() for frame in (swept, asked))
    pd.testing.assert_frame_equal(swept, asked, rtol=0, atol=1e-10)
