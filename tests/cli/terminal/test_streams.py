import os
from functools import partial
from types import SimpleNamespace

import pytest

from simulator.cli.playing.session import can_draw_suits
from tests.histories.samples import STARS
from tests.processes import finish, not_on_windows, start

RANGE = "-m", "simulator", "range"


@pytest.mark.slow
@pytest.mark.parametrize("shown", [[], ["--json"]])
def test_files_are_written_though_the_reader_has_left(tmp_path, shown):
    reader, writer = os.pipe()
    os.close(reader)
    files = "--csv", tmp_path / "r.csv", "--plot", tmp_path / "r.svg"
    process = start(
        *RANGE, "random", *shown, *files, stdout=writer, stderr=writer, env={"PYTHONUNBUFFERED": 1}
    )
    os.close(writer)
    finish(process)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["r.csv", "r.svg"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("closed", "text", "status", "notes"),
    [(0, "@-", 2, "is empty"), (1, "T9s+", 0, "connectors"), (2, "AA:50", 2, "")],
)
@not_on_windows("way to close a child's stream before it starts")
def test_a_closed_stream_gives_no_traceback(closed, text, status, notes):
    output, said = finish(start(*RANGE, text, preexec_fn=partial(os.close, closed)), status)
    assert (output, said.count("\n")) == ("", bool(notes))
    assert notes in said


def test_a_file_name_cannot_drive_the_terminal(refusal):
    assert r"Cannot read \x1b[2J" in refusal("range", "@\x1b[2J")


def test_a_console_without_escape_codes_gets_none(command, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    for is_legacy in False, True:
        monkeypatch.setattr("rich.console.detect_legacy_windows", lambda old=is_legacy: old)
        assert ("\x1b" in command("AsKs", "vs", "QdQc")[1]) != is_legacy


@pytest.mark.parametrize(("system", "expected"), [("win32", True), ("linux", False)])
def test_a_windows_console_shows_suits_in_any_locale(monkeypatch, system, expected):
    with monkeypatch.context() as patch:
        patch.setattr("locale.getencoding", lambda: "cp1252")
        patch.setattr("sys.stdout", SimpleNamespace(encoding="utf-8", isatty=lambda: True))
        patch.setattr("sys.platform", system)
        assert can_draw_suits() == expected


@pytest.mark.slow
def test_csv_on_standard_output_is_utf_8_with_plain_line_ends(tmp_path):
    (tmp_path / "hands").write_text(STARS.replace("Ann", "山田"), "utf-8")
    arguments = "-m", "simulator", "luck", tmp_path / "hands", "--csv", "-"
    output, _ = finish(start(*arguments, text=False, env={"PYTHONIOENCODING": "cp1252"}))
    assert "山田".encode() in output
    assert b"\r" not in output
