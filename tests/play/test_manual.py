import io
import re
import sys

from tests.cases import ROOT

MANUAL = (ROOT / "docs" / "play.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def test_the_examples_run():
    opponent, front_end = blocks("python")
    exec(opponent, names := {})
    assert sum(names["table"].stacks) == 600
    assert names["table"].stacks[0] != 200
    exec(front_end, names := {})
    assert names["table"].view(0).events[-1].kind == "win"


def test_the_turn_is_what_the_command_shows(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    line = blocks("sh")[0].splitlines()[-1]
    assert blocks("text")[0] in command(*line.split()[1:])[1]
