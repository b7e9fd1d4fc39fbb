import json

import pytest

from simulator import equity_by_flop

SPOT = ("flops", "--hero", "AA", "--villains", "KK", "--board", "7h2c")


def test_the_screen_has_every_texture_and_the_extremes(command):
    status, output, _ = command(*SPOT)
    assert status == 0
    best = equity_by_flop("AA", "KK", board="7h2c", nut_shares=True).iloc[0]
    lines = [line.split() for line in output.splitlines()]
    nuts = f"{best.nut_share:.1%} {best.villain_nut_share:.1%} {100 * best.nut_advantage:+.1f}"
    assert [best.flop, f"{best.probability:.2%}", f"{best.equity:.2%}", *nuts.split()] in lines
    assert {"High", "Pairing", "Suits", "Connectedness"} <= {line[0] for line in lines if line}


def test_by_exports_the_summary(command):
    _, output, _ = command(*SPOT, "--by", "high-card", "suits", "--json")
    frame = equity_by_flop("AA", "KK", board="7h2c", by=["high_card", "suits"])
    assert [row["equity"] for row in json.loads(output)] == pytest.approx(list(frame["equity"]))


def test_a_single_trial_admits_what_it_does_not_know(command):
    status, output, _ = command(*SPOT, "--trials", "1")
    assert status == 0
    assert "never dealt" in output
    assert "?" in output


def test_textures_are_ranked_by_nuts_and_ranking_by_equity_leaves_them_out(command):
    _, output, _ = command(*SPOT, "--by", "high-card", "--rank-by", "nuts", "--json")
    last = json.loads(output)[-1]
    assert (last["high_card"], last["nut_advantage"]) == ("K", -1)
    assert "nut_share" not in command(*SPOT, "--rank-by", "equity", "--json")[1]
