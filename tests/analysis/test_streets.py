import json

import pytest

from simulator import InputError, plots, simulate

TEXT = "22+,AJs+,KQs,T8s flop: top pair+, oesd:50% turn: two pair+, oesd"


def test_each_street_is_its_own_spot():
    frame = simulate("AsJs", TEXT, board="Jh9h4c2d5c").streets()
    hero, villain = (frame[frame["player"] == name] for name in ("hero", "villain 1"))
    spots = [
        (TEXT.split(" flop")[0], ""),
        (TEXT.split(" turn")[0], "Jh9h4c"),
        (TEXT, "Jh9h4c2d"),
        (TEXT, "Jh9h4c2d5c"),
    ]
    assert list(hero["street"]) == ["preflop", "flop", "turn", "river"]
    assert list(hero["equity"]) == [simulate("AsJs", text, board=b).equity for text, b in spots]
    assert villain[["combos", "weight"]].to_numpy()[1:3].tolist() == [[28, 26], [11, 9]]
    ax = plots.plot_streets(frame)
    assert list(ax.lines[0].get_ydata()) == list(hero["equity"])
    assert ax.get_xticklabels()[2].get_text() == "Turn 2d\nvillain 1: 11 combos"


def test_the_screen_shows_the_streets_of_a_narrowed_range(command):
    arguments = "--hero", "AsJs", "--board", "Jh9h4c2d", "--villain", TEXT
    rows = json.loads(command(*arguments, "--streets", "--json")[1])
    lines = [" ".join(line.split()) for line in command(*arguments)[1].splitlines()]
    assert f"Flop Jh9h4c 28 combos, weight 26 {rows[2]['equity']:.2%}" in lines
    assert len(json.loads(command(*arguments, "--json")[1])) == 2


def test_streets_need_a_board():
    with pytest.raises(InputError, match="need a board"):
        simulate("AsJs").streets()
