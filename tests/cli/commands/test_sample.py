import json

import pytest

from simulator import InputError, sample_deals
from simulator.analysis import deals as module
from simulator.engine.sampling import sampler as dealing

SPOT = "--hero", "77", "--villains", "2", "--trials", 3000, "--seed", 4


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(dealing, "_PART_BYTES", 10_000)


def test_csv_and_json_are_the_frame(command, tmp_path):
    deals, path = sample_deals("77", 2, trials=3000, seed=4), tmp_path / "deals.csv"
    output = command("sample", *SPOT, "--json", "--csv", path)[1]
    assert json.loads(output) == deals.to_dict("records")
    assert path.read_text() == deals.to_csv(index=False, lineterminator="\n")
    assert command("sample", *SPOT, "--csv", "-")[1] == path.read_text()


def test_the_screen_and_the_plot_add_up_every_part(command, tmp_path):
    deals = sample_deals("77", 2, trials=3000, seed=4)
    output = command("sample", *SPOT, "--plot", tmp_path / "deals.svg")[1]
    sets = deals[deals.hero_flop == "Set"]
    line = next(line for line in output.splitlines() if line.startswith("Set"))
    assert line.split()[1:3] == [f"{len(sets) / 3000:.1%}", f"{sets.hero_share.mean():.0%}"]
    assert "3,000 deals, seed 4" in (tmp_path / "deals.svg").read_text()


def test_a_failure_leaves_the_old_file_and_no_whole_json(command, tmp_path, monkeypatch):
    def failing(*arguments, frames=module.deal_frames):
        yield next(frames(*arguments))
        raise InputError("Stopped.")

    monkeypatch.setattr(module, "deal_frames", failing)
    (path := tmp_path / "deals.csv").write_text("old")
    status, output, _ = command("sample", *SPOT, "--json", "--csv", path)
    assert (status, output[0], output[-1]) == (2, "[", "}")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_game_without_a_board_is_refused(refusal):
    assert "--game holdem" in refusal("sample", "--hero", "random", "--game", "razz", "--json")
