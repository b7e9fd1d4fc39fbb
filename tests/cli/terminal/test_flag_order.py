import pytest
from cyclopts import Parameter

from simulator.cli.app import _ABOUT_ONE_SPOT, _build
from simulator.cli.terminal.bare_hands import LIST_FLAGS, SWITCHES, with_flags


@pytest.mark.parametrize(
    ("line", "usual"),
    [
        ("--game plo AAds vs 15% on Ts9s4d", "AAds vs 15% on Ts9s4d --game plo"),
        ("--exact --seed=1 AKs QQ --json", "AKs QQ --exact --seed=1 --json"),
        ("AKs --exact vs QQ --seed 1 on 2c3c4c", "AKs vs QQ on 2c3c4c --exact --seed 1"),
        ("--board 2c 3c 4c AsKs vs QQ", "AsKs vs QQ --board 2c 3c 4c"),
        ("AsKs --dead 2c3c vs QQ", "AsKs vs QQ --dead 2c3c"),
        ("--stacks 10 20 AKs vs QQ", "AKs vs QQ --stacks 10 20"),
    ],
)
def test_flags_may_stand_anywhere(line, usual):
    assert with_flags(line.split()) == with_flags(usual.split())


def test_any_two_needs_no_quotes():
    assert with_flags(["AKs", "vs", "Any", "two"]) == ["--hero=AKs", "--villains=Any two"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("--dead 2c As Ks vs QQ", "values of --dead end"), ("AKs --seed 1 22", "22")],
)
def test_words_that_may_be_a_flags_are_refused(refusal, line, cause):
    assert cause in refusal(*line.split())


@pytest.mark.parametrize("name", [None, *_ABOUT_ONE_SPOT])
def test_the_words_that_each_flag_takes_are_known(name):
    app = _build(name)[name] if name else _build(None)
    for argument in app.assemble_argument_collection(default_parameter=Parameter(negative=())):
        flags = [flag for flag in argument.names if flag.startswith("--")]
        for flag in flags if not argument.children else ():
            count, takes_all = argument.token_count()
            assert (flag in SWITCHES, flag in LIST_FLAGS) == (count == 0, takes_all), flag
