import json

import pandas as pd
import pytest

from simulator import InputError, Range, read_ranges, simulate_batch

WANTED = {"value": Range("QQ+,AK"), "opens/btn": Range("QQ+,AK,JJ:0.5")}
RIVER = ["--board", "Jh9h4c2d3s"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lib.txt").write_text("bb = QQ+,99\nsb = TT\n")
    return tmp_path


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "# mine\r\nvalue = QQ+, # the top\r\nAK\r\n\r\n[opens]\r\nbtn=@value\r\n  JJ:0.5\r\n",
        '{"value": ["QQ+", "AK"], "opens": {"btn": {"QQ+": 1, "AK": 1, "JJ": 0.5}}}',
        "[Userdefined]\nMine\n.value {QQ+,AK}\n.opens\n..btn {100:QQ+,AK,50:JJ}\n..new {}\n",
    ],
)
def test_formats(folder, text, encoding):
    (folder / "mine").write_bytes(text.encode(encoding))
    assert read_ranges("mine") == WANTED


def test_a_folder(folder):
    (folder / "lib/opens").mkdir(parents=True)
    files = {"value.txt": "QQ+,AK", "opens/btn.TXT": "@value,JJ:0.5", "README.txt": "Hi", ".x": "?"}
    for name, text in files.items():
        (folder / "lib" / name).write_text(text)
    library = read_ranges(folder / "lib")
    assert (library, library["btn"].name, "sb" in library) == (WANTED, "@opens/btn", False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = @b\nb = @a", "cycle: @a uses @b uses @a"),
        ("a = AA\na = KK", "line 1 and mine, line 2"),
        ('{"a": "AA", "a": "KK"}', "rename one"),
        ("a = AA\nb = KX9", "line 2"),
        ("a = AA\nKK", "name = range"),
        ('{"AA": 1}', "not given a range"),
        ("# nothing", "no ranges"),
        ("a = @lib.txt", "no range '@lib.txt'"),
    ],
)
def test_refusals(folder, text, cause):
    (folder / "mine").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_ranges("mine")


def test_names_files_and_filters_agree_on_the_command_line(folder, command):
    (folder / "my bb.txt").write_text("QQ+,99")

    def equity(*words):
        status, output, notes = command(*words, *RIVER, "--json")
        assert status == 0, notes
        return json.loads(output)[0]["equity"]

    hero = ["--hero", "AsAd", "--villain"]
    assert equity(*hero, "@bb", "--library", "lib.txt") == pytest.approx(12.5 / 16)
    assert equity(*hero, "@bb flop: overpair", "--ranges", "lib.txt") == pytest.approx(12.5 / 13)
    assert equity(*hero, "@my bb.txt flop: overpair") == pytest.approx(12.5 / 13)
    assert equity("AsAd", "vs", "QQ+,99", "flop:", "overpair") == pytest.approx(12.5 / 13)


def test_command_line_refusals(folder, refusal):
    spot = ["--hero", "AsAd", *RIVER, "--ranges", "lib.txt", "--villain"]
    assert "needs quotes" in refusal(*spot, "@bb", "flop:", "top", "pair+")
    assert "read as input" in refusal(*spot, "@bb", "--csv", "lib.txt")
    assert "add --ranges" in refusal("AA", "vs", "@bb")
    (folder / "bb").write_text("22")
    assert "both a file and a name" in refusal(*spot, "@bb")


def test_cells_use_the_library_alone(folder):
    (folder / "file.txt").write_text("22")
    cells = ["@bb", None, "@file.txt", "@bb @sb"]
    spots = pd.DataFrame({"hero": "AsAd", "villains": cells, "board": RIVER[1]})
    frame = simulate_batch(spots, villains="@bb flop: overpair", library=read_ranges("lib.txt"))
    assert frame["equity"][:2].tolist() == pytest.approx([12.5 / 16, 12.5 / 13])
    assert "no range '@file.txt'" in frame["error"][2]
    assert "several players" in frame["error"][3]


def test_a_batch_resumes_only_with_the_same_library(folder, command, refusal, monkeypatch):
    from simulator.analysis.batch.rows import Batch

    def stopped(*arguments):
        yield next(results(*arguments))
        raise KeyboardInterrupt

    (folder / "spots.csv").write_text("hero,villains\nAsAd,@bb\nKsKd,@sb\n")
    line, results = ["batch", "spots.csv", *RIVER, "--csv", "out.csv", "--ranges"], Batch.results
    with monkeypatch.context() as patch:
        patch.setattr(Batch, "results", stopped)
        assert command(*line, "lib.txt")[0] == 130
    (folder / "other.txt").write_text("bb = 22\nsb = TT\n")
    assert "began with --ranges" in refusal(*line, "other.txt", "--resume")
    assert command(*line, "lib.txt", "--resume")[0] == 0
    assert pd.read_csv("out.csv")["equity"].tolist() == pytest.approx([12.5 / 16, 1])
