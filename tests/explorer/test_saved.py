import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from simulator import InputError, Range, read_ranges
from simulator.explorer.saved import save_range, saved_path, saved_ranges
from tests.cases import ROOT
from tests.processes import finish, start

FORMAT_1 = ROOT / "tests" / "data" / "saved-ranges-format-1.txt"
HEADER = "# Saved ranges, format 1\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ranges.txt"


def test_the_setting_chooses_the_file_and_saving_makes_its_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("SIMULATOR_SAVED_RANGES", str(tmp_path / "new" / "mine.txt"))
    assert saved_ranges(saved_path()) == {}
    assert save_range(saved_path(), "My open", "QQ+,AK") == "@My_open"
    assert (tmp_path / "new" / "mine.txt").read_text("utf-8") == HEADER + "@My open = QQ+,AK\n"


@pytest.mark.parametrize("text", ["", "\n", "# only a note\n"])
def test_a_file_without_ranges_is_an_empty_library(path, text):
    path.write_text(text, "utf-8")
    assert saved_ranges(path) == {}
    save_range(path, "open", "AA")
    assert saved_ranges(path) == {"open": "AA"}


@pytest.mark.parametrize("name", ["AKs", "50", "<b>x</b>", "3-bet (2.5x)", "é", "日本語", "a;b{c}"])
def test_the_command_line_reads_what_is_saved_under_any_name(path, command, name):
    typed = save_range(path, name, "22")
    assert saved_ranges(path) == {name: "22"}
    status, output, _ = command("range", typed, "--ranges", path)
    assert status == 0
    assert output.endswith("Range   22\n")


@pytest.mark.parametrize("name", ["", " ", "a\nb = AA", "a\rb", "a\u2028b", "a=b", "#1", "x" * 81])
def test_a_name_cannot_add_lines_or_comments(path, name):
    with pytest.raises(InputError, match="Give a name"):
        save_range(path, name, "AA")
    assert not path.exists()


def test_nor_can_the_range(path):
    with pytest.raises(InputError, match="Cannot add this range"):
        save_range(path, "open", "AA\nother = KK")


def test_a_name_that_reads_the_same_is_refused_unless_it_is_to_be_replaced(path):
    save_range(path, "My open", "AA")
    with pytest.raises(InputError, match="'My open' is already saved"):
        save_range(path, "my_open", "KK")
    assert saved_ranges(path) == {"My open": "AA"}
    save_range(path, "my_open", "KK", replace=True)
    assert saved_ranges(path) == {"my_open": "KK"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_comments_groups_and_other_entries_are_kept(path, encoding):
    mine = "# café\na = AA # tight\n[sb]\nopen =\n  22+, # pairs\n; and\n  AK\n\ncall = KK\n"
    path.write_text(mine, encoding, newline="\r\n")
    save_range(path, "new", "QQ")
    assert path.read_text("utf-8") == f"{HEADER}@new = QQ\n{mine}"
    save_range(path, "sb/open", "JJ", replace=True)
    assert path.read_text("utf-8") == (
        f"{HEADER}@sb/open = JJ\n@new = QQ\n# café\na = AA # tight\n[sb]\n# pairs\n; and\n\n"
        "call = KK\n"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# Saved ranges, format 2\nopen = AA\n", "A later version wrote"),
        ("open = AA\nwhat is this\n", "line 2: cannot read"),
        ('{"open": "AA"}', "cannot read"),
        ("[Userdefined]\n.open {AA}\n", "Cannot add this range"),
    ],
)
def test_a_file_that_cannot_take_a_line_is_left_as_it_was(path, text, cause):
    path.write_text(text, "utf-8")
    with pytest.raises(InputError, match=cause):
        save_range(path, "new", "KK")
    assert path.read_text("utf-8") == text


@pytest.mark.slow
def test_threads_and_processes_that_save_at_once_lose_nothing(path):
    code = """
import sys
from simulator.explorer.saved import save_range
print(flush=True)
for number in range(30):
    save_range(sys.argv[1], f"theirs {number}", "KK")
"""
    other = start("-c", code, path)
    other.stdout.readline()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: save_range(path, f"ours {number}", "AA"), range(30)))
    finish(other)
    assert len(saved_ranges(path)) == 60


def test_format_1_opens_whole_and_takes_more(path):
    shutil.copy(FORMAT_1, path)
    save_range(path, "new", "JJ")
    assert dict(read_ranges(path)) == {
        "new": Range("JJ"),
        "BB call (2.5x)": Range("22-99, AJs:0.5, KhQh"),
        "My open": Range("QQ+, AK"),
    }
