"""Files that another program holds, as Excel and virus scanners do on Windows."""

import itertools
from pathlib import Path

import pytest

from simulator.files import locked
from tests.processes import IS_WINDOWS

SPOT = "AsKs", "vs", "QdQc"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(locked, "_PAUSES", (0, 0, 0))
    Path("spots.csv").write_text("hero,villains\nAsKs,QdQc\n")


def block(monkeypatch, method, is_blocked):
    real = getattr(Path, method)

    def guarded(path, target):
        if is_blocked(Path(target).name):
            raise PermissionError(13, "Access is denied")
        return real(path, target)

    monkeypatch.setattr(Path, method, guarded)


def test_an_open_output_is_found_before_the_work(refusal, monkeypatch):
    Path("out.csv").write_text("old")
    if not IS_WINDOWS:
        block(monkeypatch, "rename", "out.csv".__eq__)
    with Path("out.csv").open() as held:
        for arguments in SPOT, ("batch", "spots.csv"):
            assert "Excel" in refusal(*arguments, "--csv", "out.csv")
        assert held.read() == "old"


def test_a_replacement_that_is_blocked_for_a_moment_is_tried_again(command, monkeypatch):
    turns = itertools.cycle([True, True, False])
    block(monkeypatch, "replace", lambda name: name.startswith("out") and next(turns))
    assert command("batch", "spots.csv", "--csv", "out.csv")[0] == 0
    assert sorted(path.name for path in Path().iterdir()) == ["out.csv", "spots.csv"]


def test_a_result_whose_place_stays_blocked_is_kept_beside_it(command, monkeypatch):
    Path("out-2.csv").write_text("taken")
    block(monkeypatch, "replace", "out.csv".__eq__)
    status, _, notes = command(*SPOT, "--csv", "out.csv", "--plot", "out.svg")
    assert (status, "out-3.csv" in notes) == (2, True)
    assert Path("out-3.csv").read_text().startswith("player,")
    assert Path("out.svg").exists()


def test_a_blocked_batch_can_be_finished_later(command, monkeypatch):
    with monkeypatch.context() as patch:
        block(patch, "replace", "out.csv".__eq__)
        status, _, notes = command("batch", "spots.csv", "--csv", "out.csv")
    assert (status, "--resume" in notes, "Excel" in notes) == (2, True, True)
    assert command("batch", "spots.csv", "--csv", "out.csv", "--resume")[0] == 0
    assert Path("out.csv").read_text().count("\n") == 2
