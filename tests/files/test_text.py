"""Bytes into text, for every reader."""

import io
import os
import sys
import tracemalloc
import zipfile

import pytest

from simulator import read_histories
from simulator.analysis.batch.naming import Naming
from simulator.files.sheet import open_sheet
from simulator.files.text import encoding_of, read_text
from tests.histories.samples import STARS

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
BATCH = "hero,villains,note\n" + f"AA,KK,{'x' * 500}\n" * 600 + "AA,KK,café"
HISTORY = ("-" * 79 + "\n") * 4000 + STARS.replace("Cy", "Zoë")


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("piped", [False, True])
def test_a_large_batch_may_end_in_its_only_accent(tmp_path, monkeypatch, encoding, piped):
    path = tmp_path / "spots.csv"
    path.write_bytes(BATCH.encode(encoding))
    stdin = io.TextIOWrapper(io.BytesIO(path.read_bytes()))
    monkeypatch.setattr(sys, "stdin", stdin)
    with open_sheet("-" if piped else path, Naming()) as sheet:
        assert list(sheet.rows())[-1].cells == ["AA", "KK", "café"]
    assert read_text(path, 10**7) == BATCH


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["hands.txt", "hands.zip"])
def test_a_large_history_may_end_in_its_only_accents(tmp_path, encoding, name):
    (tmp_path / "hands.txt").write_bytes(HISTORY.encode(encoding))
    with zipfile.ZipFile(tmp_path / "hands.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(tmp_path / "hands.txt", "hands.txt")
    assert set(read_histories(tmp_path / name)["player"]) == {"Ann", "Bob", "Zoë"}


@pytest.mark.skipif(sys.platform != "linux", reason="names a pipe by its path")
def test_a_history_may_come_through_a_pipe():
    out, into = os.pipe()
    os.write(into, STARS.replace("Cy", "Zoë").encode("cp1252"))
    os.close(into)
    with os.fdopen(out, "rb"):
        assert "Zoë" in set(read_histories(f"/dev/fd/{out}")["player"])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("line", ["AA,KK\n", "AA,KK,é\n"])
def test_the_encoding_is_found_in_bounded_memory(encoding, line):
    file = io.BytesIO((line * 2_000_000 + "café").encode(encoding))
    encoding_of(io.BytesIO(b"caf\xe9"))  # chardet loads its tables
    tracemalloc.start()
    try:
        found = encoding_of(file)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 3_000_000
    assert file.read().decode(found).endswith("café")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("shift", range(4))
def test_a_character_may_lie_across_any_boundary(tmp_path, encoding, shift):
    for text in ("x" * (4 * 4096 - shift) + "🂡\n", "AA, " * 2000 + "x" * shift + "🂡♠" * 50_000):
        (tmp_path / "a").write_bytes(text.encode(encoding))
        assert read_text(tmp_path / "a", 10**7) == text


@pytest.mark.parametrize("data", [b"AA", b"AA\x1a", "AA".encode("utf-16")])
def test_a_tiny_file_is_read(tmp_path, data):
    (tmp_path / "a").write_bytes(data)
    assert read_text(tmp_path / "a", 100) == "AA"


def test_a_short_file_may_hold_control_characters(tmp_path):
    (tmp_path / "a").write_bytes(b"hero,name\nAA,\x1b[1m\x01\n")
    assert read_text(tmp_path / "a", 100) == "hero,name\nAA,\x1b[1m\x01\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_short_history_may_be_padded_with_zeros(tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes(STARS.replace("Cy", "Zoë").encode(encoding) + bytes(200))
    assert set(read_histories(tmp_path / "a.txt")["player"]) == {"Ann", "Bob", "Zoë"}
