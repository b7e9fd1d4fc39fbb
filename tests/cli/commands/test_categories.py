import json

from simulator import simulate


def test_a_flush_draw_comes_in_nine_times_in_44(command, tmp_path):
    spot = "--hero", "AhKh", "--villains", "QsQd", "--board", "Jh7h2c3d"
    status, output, _ = command("categories", *spot, "--plot", tmp_path / "ends.svg")
    assert status == 0
    # The queen of hearts gives the villain only a set.
    assert output.splitlines()[4].split() == ["Flush", *[f"{9 / 44:.2%}"] * 2, "0.00%", "20.45%"]
    assert "Exact, over 44 deals" in output
    assert "<svg" in (tmp_path / "ends.svg").read_text()


def test_json_is_the_frame(command):
    output = command("categories", "--hero", "AKs", "--trials", 2000, "--seed", 4, "--json")[1]
    frame = simulate("AKs", trials=2000, seed=4).categories()
    assert json.loads(output) == frame.to_dict("records")


def test_the_method_options_apply_to_the_categories(command, refusal):
    assert "seed 5" in command("categories", "--hero", "AsKs", "--seed", 5)[1]
    assert "Too big" in refusal("categories", "--hero", "AsKs", "--villains", 5, "--exact")
