import io
import sys

from tests.cases import ROOT
from tests.test_docs import blocks

MANUAL = ROOT / "docs" / "play.md"


def test_the_examples_run():
    opponent, front_end = blocks(MANUAL, "python")
    exec(opponent, names := {})
    assert sum(names["table"].stacks) == 600
    assert names["table"].stacks[0] != 200
    exec(front_end, names := {})
    assert names["table"].view(0).events[-1].kind == "win"


def test_the_turn_is_what_the_command_shows(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    line = blocks(MANUAL, "sh")[0].splitlines()[-1]
    assert blocks(MANUAL, "text")[0] in command(*line.split()[1:])[1]
