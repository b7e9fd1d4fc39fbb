import json
import re

import pandas as pd
import pytest

from simulator import Range, solve_shoves


@pytest.mark.slow
def test_the_screen_leads_with_each_seats_size_and_a_range_to_paste(command):
    status, output, _ = command("shove", "10", "8", "12", "--bb-ante", "1")
    frame, lines = solve_shoves([10, 8, 12], bb_ante=1), output.splitlines()
    assert status == 0
    assert lines[0].endswith("3 players with 10, 8 and 12bb, blinds 0.5/1, big-blind ante 1")
    decisions = {"BTN shoves": (0, ""), "SB shoves": (1, ""), "BB calls SB": (2, "SB")}
    for line, (name, (seat, facing)) in zip(lines[2:5], decisions.items(), strict=True):
        size, text = re.fullmatch(rf"{name} +([\d.]+)%: (\S+)", line).groups()
        rows = frame[(frame["seat"] == seat) & (frame["facing"] == facing)]
        hands = Range(dict(zip(rows["hand"], rows["frequency"], strict=True)))
        assert Range(text).to_numpy() == pytest.approx(hands.to_numpy(), abs=0.005)
        assert float(size) == pytest.approx(hands.total_weight / 13.26, abs=0.05)
    assert re.match("Near an equilibrium.* big blinds in 100 hands", lines[-1])


@pytest.mark.slow
def test_one_verdict_or_one_grid(command):
    line = "shove --stacks 17 25 6 14 --payouts 50 30 20 --position bb --facing BTN"
    verdict, grid = command(*line.split(), "--hero", "AJo")[1], command(*line.split())[1]
    (loss,) = re.findall(r"AJo, BB facing BTN: fold. Calling loses ([\d.]+) in prizes", verdict)
    assert f"-{loss}" in grid.split()
    assert grid.split().count("AA") == 1
    assert "% of the prizes" in verdict


@pytest.mark.slow
def test_exports_equal_the_frame(command, tmp_path):
    (tmp_path / "r.txt").write_text("TT+,AK", "utf-8")
    line = "shove 20bb --players 3 --blinds 50/100 --ante 0.1bb --bounties 3bb --progressive --json"
    ranges = "--opened", "BTN", "2bb", "40%", "--locked", f"BB:SB=@{tmp_path}/r.txt", "SB=9%"
    _, output, _ = command(*line.split(), *ranges)
    question = {"blinds": (50, 100), "ante": 10, "bounties": 300, "progressive": True}
    question |= {"opened": ("BTN", 200, "40%"), "locked": {("BB", "SB"): "TT+,AK", "SB": "9%"}}
    frame = solve_shoves(2000, players=3, **question)
    pd.testing.assert_frame_equal(pd.DataFrame(json.loads(output)), frame)
    _, output, _ = command(*line.split(), *ranges, "--position", "SB", "--hero", "AsKs")
    assert [(row["position"], row["hand"]) for row in json.loads(output)] == [("SB", "AKs")]


@pytest.mark.slow
def test_a_span_gives_a_chart_or_the_stacks_for_a_hand(command):
    line = "shove --players 2 --stacks 2-12bb --position SB"
    assert {"12+", "7*"} <= set(command(*line.split())[1].split())
    assert "63s, SB: shove with 2, 7bb." in command(*line.split(), "--hero", "63s")[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("8-15bb", "--players 6"),
        ("7.5-9.5bb --players 3", "whole big blinds"),
        ("9 9 9 --calls AA", "--locked replaces"),
        ("9 9 9 --pot 1", "antes --pot"),
        ("9 9 9 --locked BTN 30%", "BTN=22+"),
        ("9 9 9 --locked BTN=AA BTN=KK", "once"),
        ("9 9 9 --opened BTN 2bb", "--opened CO 2bb 25%"),
        ("9 9 9 --position CO", "not BTN, SB or BB"),
        ("9 9 9 --position BTN --facing SB", "no decision"),
        ("9 9 9 --hero AXo1", "The hero's hand"),
        ("9 9 --facing BB", "never comes up"),
    ],
)
def test_refusals(refusal, line, message):
    assert message in refusal("shove", *line.split())


def test_a_decision_that_never_comes_up_is_said_to(command):
    line = "shove", "--players", 3, "--stacks", 10, "--position", "SB"
    assert "never comes up" not in command(*line)[1]
    assert "never comes up: SB shoves." in command(*line, "--locked", "BTN=100%")[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "shown"),
    [
        ("--position BB", "BB calls BTN|BB calls SB"),
        ("--position SB", "SB shoves"),
        ("--locked BB:BTN=9%", "BTN shoves|SB shoves|BB calls BTN (locked)|BB calls SB"),
        ("--locked BTN=9%", "BTN shoves (locked)|SB shoves|SB calls BTN|BB calls BTN|BB calls SB"),
        ("--opened BTN 2bb 25% --position BB --facing BTN", "BB shoves"),
        ("--opened BTN 2bb 25% --locked BB:BTN=9% --position BB", "BB shoves (locked)"),
        ("--opened BTN 2bb 25% --position BTN", "BTN calls SB|BTN calls BB"),
    ],
)
def test_which_decisions_are_shown(command, flags, shown):
    output = command("shove", "--players", 3, "--stacks", 10, *flags.split())[1]
    assert re.findall(r"(?m)^(.+?) +[\d.]+%: ", output) == shown.split("|")
