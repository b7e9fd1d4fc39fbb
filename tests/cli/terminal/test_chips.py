import json

import pytest

from simulator import icm

DRAW = ["--hero", "AsKs", "--villains", "QdQc", "--board", "2s7s9dJh"]


@pytest.mark.parametrize(
    ("options", "decision", "words"),
    [
        (["--pot", 100, "--call", 50], "call", "needs 33.33% equity.\nEV of calling: +1.14\nCall."),
        (["--pot", 100, "--call", 60], "fold", "-5.45\nFold."),
        (["--pot", 29, "--call", 15], "break even", "worth the same"),
        (["--pot", 100, "--call", 50, "--trials", 50, "--seed", 1], "too close", "Too close"),
    ],
)
def test_call_or_fold(command, options, decision, words):
    assert words in command(*DRAW, *options)[1]
    hero, villain = json.loads(command(*DRAW, *options, "--json")[1])
    assert (hero["decision"], villain["decision"]) == (decision, None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--pot", 100], "go together"),
        (["--pot", 10, "--call", 50], "includes the bet"),
        (["--call", 5, "--stacks", 1, 2], "contradict"),
        (["--stacks", 1, 2, 3], "3 stacks for 2 players"),
    ],
)
def test_chips_that_make_no_sense_are_refused(refusal, options, cause):
    assert cause in refusal(*DRAW, *options)


def test_a_price_may_be_in_big_blinds(command, refusal):
    plain = command(*DRAW, "--pot", 7.33, "--call", 1.83)
    assert command(*DRAW, "--pot", "7.33bb", "--call", "1.83bb") == plain
    assert "--call 1.83bb" in refusal(*DRAW, "--pot", "7.33bb", "--call", 1.83)


def test_an_all_in_for_prizes_says_what_a_verdict_needs(command, refusal):
    line = [*DRAW, "--stacks", "12bb", "30bb", "--others", "20bb", "5bb", "--payouts", 50, 30, 20]
    assert "--put-in 1bb" in command(*line)[1]
    screen = command(*line, "--put-in", "1bb")[1]
    assert "Folding leaves the hero 11bb." in screen
    assert screen.endswith(f"folding: {icm([11, 31, 20, 5], [50, 30, 20])[0]:.2f}\nFold.\n")
    assert "--put-in is for an all-in" in refusal(*DRAW, "--put-in", 1)


def test_bounties_with_a_price_are_refused_with_a_command_that_works(command):
    advice = command(*DRAW, "--pot", 120, "--call", 50, "--bounties", 20)[2].split("write")[1]
    screen = command(*DRAW, *advice.strip(" .\n").split())[1]
    assert "Bounties, in chips: 20 / 20" in screen
    assert f"Calling needs {50 / (120 + 50 + 20):.2%} equity, ties aside.\nCall." in screen
