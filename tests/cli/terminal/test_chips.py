import json

import pytest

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
