import json

import pytest

from simulator import equity_by_flop

SPOT = ("flops", "--hero", "AA", "--villains", "KK", "--board", "7h2c")


def test_the_screen_has_every_texture_and_the_extremes(command):
    status, output, _ = command(*SPOT)
    assert status == 0
    best = equity_by_flop("AA", "KK", board="7h2c").iloc[0]
    lines = [line.split() for line in output.splitlines()]
    assert [best.flop, f"{best.probability:.2%}", f"{best.equity:.2%}"] in lines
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
