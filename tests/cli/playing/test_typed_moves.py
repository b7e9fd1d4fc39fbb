import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError
from simulator.cli.playing.typed_moves import read_action
from simulator.play import Action
from simulator.play.legality import checked
from tests.play.players import CALL, FOLD, dealt, turn

RAISED = turn(dealt([2000, 2000], moves="10"))
UNOPENED = turn(dealt([2000, 2000], moves="10 c"))


@pytest.mark.parametrize(
    ("view", "spellings", "action"),
    [
        (RAISED, ["f", " FOLD "], FOLD),
        (RAISED, ["c", "Call", "call 8"], CALL),
        (
            RAISED,
            ["r 30", "r30", "raise  to 30", "b 30", "30", "r pot", "pot"],
            Action("raise", 30),
        ),
        (RAISED, ["r min", "18"], Action("raise", 18)),
        (RAISED, ["r 1,500", "1.5k"], Action("raise", 1500)),
        (RAISED, ["a", "all in", "All-in"], Action("raise", 2000)),
        (RAISED, ["raise 3x", "3X", "r 3 x", "r 15bb", "r 100%", "r 1x pot"], Action("raise", 30)),
        (RAISED, ["r 2.5x", "r 75%", "r 3/4 pot", "r .75 pot"], Action("raise", 25)),
        (RAISED, ["r 500x"], Action("raise", 2000)),
        (UNOPENED, ["bet 33%", "b 1/3", "b 33.3 % of the pot"], Action("raise", 7)),
        (UNOPENED, ["b 2/3", "2 / 3"], Action("raise", 13)),
        (turn(dealt([99, 99, 7], blinds=(5, 10))), ["r 3x"], Action("raise", 30)),
        (UNOPENED, ["c", "k", "check", "f"], CALL),
        (UNOPENED, ["bet 10", "b half"], Action("raise", 10)),
        (turn(dealt([50, 2000], moves="50")), ["a"], CALL),
        (turn(dealt([2000, 50], moves="60")), ["a"], CALL),
    ],
)
def test_spellings(view, spellings, action):
    assert {read_action(text, view) for text in spellings} == {action}


@pytest.mark.parametrize(
    ("view", "text", "cause"),
    [
        (RAISED, "", "Type an action"),
        (RAISED, "flod", "Cannot read 'flod'"),
        (RAISED, "call 5", "Cannot read"),
        (RAISED, "check", "8 to call"),
        (RAISED, "r", "as in r 18"),
        (RAISED, "r 17", "smallest raise is to 18"),
        (RAISED, "r 2001", "largest raise is to 2,000"),
        (RAISED, "r 20.5", "whole number"),
        (RAISED, "r -20", "whole number"),
        (RAISED, "r 1x", "adds nothing"),
        (RAISED, "r 2,5x", "whole number"),
        (UNOPENED, "b 3x", "b 3x pot, or b 3bb"),
        (UNOPENED, "b 1/0", "no share"),
        (UNOPENED, "b 0%", "no share"),
        (UNOPENED, "b 1", "smallest bet is 2"),
        (turn(dealt([50, 2000], moves="50")), "r 100", "nobody has the chips"),
        (turn(dealt([100, 17, 100], moves="10 17 c")), "a", "does not reopen"),
    ],
)
def test_refusals(view, text, cause):
    with pytest.raises(InputError, match=cause):
        read_action(text, view)


@pytest.mark.slow
@given(st.text() | st.text("rbcaf 0123456789.,e-kx%/"))
def test_any_text_is_a_legal_action_or_a_refusal(text):
    try:
        action = read_action(text, RAISED)
    except InputError:
        return
    assert checked(action, RAISED) == action
