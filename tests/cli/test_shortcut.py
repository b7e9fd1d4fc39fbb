"""The shortcut answers exactly as the parser would."""

import re
from itertools import product

import pytest

from simulator.cli import app, run
from simulator.cli.shortcut import shortcut
from tests.processes import python

VALUES = {
    "hero": ["AsKs", "As Ks", "QQ+,AK", "15%", "random", "none", "AsAs", "range", "AsKsQdJd"],
    "villains": ["2", "QdQc", "JJ 22-55", "QQ+, AK", "0", "None", "2 3", "true"],
    "board": ["2c3d4h", "2c 3d 4h 9s", "As2c2d", "none", "null"],
    "dead": ["7c", "7c 7d", "none"],
    "game": ["holdem", "omaha", "razz", "poker", "none"],
    "trials": ["100", "1e3", "1,000", "0", "1 2", "none"],
    "seed": ["7", "x", "none"],
    "exact": ["", "true", "0"],
}


def printed(arguments, capsys):
    status = run(arguments)
    output, notes = capsys.readouterr()
    return status, re.sub(r" (at|in) [\d.,]+ .*", "", output), notes


def lines(name):
    usual = {"hero": "AsKs", "board": "Qh8h3s6d", "seed": "1"}
    others = " ".join(f"--{flag} {value}" for flag, value in usual.items() if flag != name)
    for value, gap in product(VALUES[name], " ="):
        yield f"--{name}{gap}{value} {others}"
    yield f"--{name} {VALUES[name][0]} {others} --{name} {VALUES[name][1]}"


@pytest.mark.parametrize(
    "line", ["AKs vs QQ vs 77 on Ks9h4h", *(line for name in VALUES for line in lines(name))]
)
def test_the_output_is_the_parsers(monkeypatch, capsys, line):
    arguments = line.split()
    printed(arguments, capsys)  # which may compile, and say so
    quick = printed(arguments, capsys)
    monkeypatch.setattr(app, "shortcut", lambda arguments: None)
    assert quick == printed(arguments, capsys)


@pytest.mark.parametrize(
    "line",
    ["", "--villains 2", "--hero @open.txt", "--hero AK --pot 10", "--hero AK -h", "--hero AK:0.5"],
)
def test_anything_else_is_left_to_the_parser(line):
    assert shortcut(line.split()) is None


@pytest.mark.slow
@pytest.mark.parametrize("line", ["--hero AsKs --villains 2 --trials 1e3", "AsKs vs QdQc"])
def test_the_parser_is_not_imported(line):
    code = (
        f"from simulator.cli import run, sys; print(run({line.split()}), 'cyclopts' in sys.modules)"
    )
    assert python(code).splitlines()[-1] == "0 False"
