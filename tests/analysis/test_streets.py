import json
import re

import pytest

from simulator import InputError, plots, simulate
from simulator.poker.ranges import Range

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
    assert ax.get_xticklabels()[2].get_text() == "Turn 2d\nvillain 1: 11 combos\n34.6% continues"


def test_the_screen_shows_the_streets_of_a_narrowed_range(command):
    arguments = "--hero", "AsJs", "--board", "Jh9h4c2d", "--villain", TEXT
    rows = json.loads(command(*arguments, "--streets", "--json")[1])
    lines = [" ".join(line.split()) for line in command(*arguments)[1].splitlines()]
    assert (
        f"Flop Jh9h4c 28 combos, weight 26 {rows[3]['continues']:.1%} {rows[2]['equity']:.2%}"
        in lines
    )
    assert len(json.loads(command(*arguments, "--json")[1])) == 2


def test_the_share_that_continues_is_of_what_the_board_left(command):
    spot = "QhJh", "vs", "40% flop: pair+", "on", "Ks7d2c"
    assert re.search(r"Flop +Ks7d2c +171 combos +40\.6% ", command(*spot)[1])
    rows = json.loads(command(*spot, "--streets", "--json", "--pot", "9", "--call", "3")[1])
    assert [row["continues"] for row in rows] == [None, None, 1, 171 / 421]
    assert list(rows[0])[-1] == "continues"


def test_the_share_that_continues_goes_by_weight_down_to_one_combo():
    text = "KK:0.5,AhQh,33 flop: set:50%, fd river: flush:50%"
    frame = simulate("AsJs", text, board="Kh7h2c3d9h").streets()
    assert frame.columns[-1] == "continues"
    assert list(frame["continues"][3::2]) == pytest.approx([1.75 / 8.5, 1, 0.5 / 1.75])


def test_streets_need_a_board():
    with pytest.raises(InputError, match="need a board"):
        simulate("AsJs").streets()


@pytest.mark.parametrize(
    ("hero", "text", "game"), [("AsJs", "TT+,AQ", "shortdeck"), ("AsJsTd8d", "QQ97,JJ", "omaha")]
)
def test_other_games_narrow_alike(hero, text, game):
    kept = Range(text, game=game).keep("tp+, fd:50%", "Jh9h6c").keep("op+", "Jh9h6cKd")
    typed = f"{text} flop: tp+, fd:50% turn: op+"
    assert simulate(hero, typed, board="Jh9h6cKd", game=game).equity == (
        simulate(hero, kept, board="Jh9h6cKd").equity
    )


def test_the_range_command_takes_names_and_filters(command, tmp_path):
    (tmp_path / "mine.txt").write_text("bb = 99+,AJs\n")
    arguments = "range", "@bb flop: set", "--ranges", tmp_path / "mine.txt", "--flop", "Jh9h4c"
    screen = command(*arguments, "--list")[1]
    assert "@bb flop: set (6 combos)" in screen
    assert re.search(r"Set +6 +JJ,99\n", screen)
