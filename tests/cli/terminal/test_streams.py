import os
from functools import partial

import pytest

from tests.processes import finish, start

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
def test_a_closed_stream_gives_no_traceback(closed, text, status, notes):
    output, said = finish(start(*RANGE, text, preexec_fn=partial(os.close, closed)), status)
    assert (output, said.count("\n")) == ("", bool(notes))
    assert notes in said


def test_a_file_name_cannot_drive_the_terminal(refusal):
    assert r"Cannot read \x1b[2J" in refusal("range", "@\x1b[2J")
