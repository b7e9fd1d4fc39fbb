import logging
import pickle
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError, Range
from simulator.display.range_html import _grid
from simulator.poker.games import HOLDEM
from simulator.poker.ranges.text.by_game import notation_of
from simulator.poker.ranges.two_card.classes import CLASS_NAMES

MASKS = [1 << one | 1 << other for one, other in combinations(range(52), 2)]
WEIGHTS = st.sampled_from([1.0, 1.0, 0.5, 0.0]) | st.floats(0, 1)
RUNS = st.lists(st.tuples(st.integers(0, 168), st.integers(1, 60), WEIGHTS), max_size=8)


@given(RUNS, st.dictionaries(st.sampled_from(MASKS), WEIGHTS), st.sampled_from(MASKS))
def test_text_parses_back_to_an_equal_range(runs, combos, certain):
    weights = {}
    for start, length, weight in runs:
        for name in CLASS_NAMES[start : start + length]:
            weights |= dict.fromkeys(Range(name)._masks.tolist(), weight)
    weights |= combos | {certain: 1.0}
    hands = Range._of(list(weights), list(weights.values()), HOLDEM)
    again = Range(str(hands))
    assert (again, hash(again), again.notes) == (hands, hash(hands), ())
    assert dict(zip(again._masks, again._weights, strict=True)) == {
        mask: weight for mask, weight in weights.items() if weight
    }


@pytest.mark.parametrize(
    ("text", "compact"),
    [
        ("AKo,KK,AKs,AA,QQ", "QQ+,AK"),
        ("K8o,K9o,KTo,Axs,77,88", "88-77,A2s+,KTo-K8o"),
        ("T9s+", "AKs,KQs,QJs,JTs,T9s"),
        ("100%@50", "random:0.5"),
        ("[25]KhAh[/25],22", "22,AhKh:0.25"),
    ],
)
def test_text_is_compact(text, compact):
    assert str(Range(text)) == compact
    assert repr(Range(text)) == f"Range({compact!r})"


def test_arrays_are_sorted_and_hold_no_zero_weight():
    hands = Range("AsAh:0.5,KK:0,2d2c")
    assert hands._masks.tolist() == [0b11, 0b11 << 50]
    assert (hands._masks.dtype, hands._weights.dtype) == (np.int64, np.float64)
    assert list(hands) == [("2d2c", 1), ("AsAh", 0.5)]


def test_a_range_is_an_immutable_value():
    hands = Range("T9s+,AA:0.5")
    for copy in hands, Range(hands), pickle.loads(pickle.dumps(hands)):
        assert (copy, hash(copy), copy.notes) == (hands, hash(hands), hands.notes)
        assert not copy._masks.flags.writeable
        assert not copy._weights.flags.writeable
        with pytest.raises(AttributeError):
            copy.total_weight = 1
    assert hands != Range("T9s+,AA")
    assert hands != str(hands)


def test_notes_are_logged_every_time(caplog):
    with caplog.at_level(logging.INFO, "simulator"):
        notes = Range("T9s+").notes + Range("T9s+").notes + Range("AKs+,T8s+,22+").notes
    assert caplog.messages == list(notes)
    assert len(notes) == 2
    assert "T9s-AKs" in notes[0]


@pytest.mark.parametrize("value", [None, 22, b"AA", ["AA"]])
def test_only_text_is_read(value):
    with pytest.raises(InputError, match="A range is text"):
        Range(value)


def test_html_is_a_grid_with_escaped_text():
    html = Range("AA:0.001,AKs:0.5")._repr_html_()
    assert (html.count("<tr>"), html.count("<td")) == (13, 169)
    assert "AA<br>&lt;1%" in html
    assert "AKs<br>50%" in html
    assert "<b>" not in _grid({"AA": 0}, "<b>")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_files_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "open.txt"
    path.write_bytes("TT–77\r\nAKs:0.5,\r\n".encode(encoding))
    assert Range.from_file(path) == Range("77-TT,AKs:0.5")


def test_file_errors_name_the_file(tmp_path):
    path = tmp_path / "open.txt"
    with pytest.raises(InputError, match=r"Cannot read .*open\.txt"):
        Range.from_file(path)
    path.write_text("AA\nKZ\n")
    with pytest.raises(InputError, match=r"open\.txt: Cannot read 'KZ' on line 2"):
        Range.from_file(path)
    path.write_text(" " * (notation_of(HOLDEM).max_file_bytes + 1))
    with pytest.raises(InputError, match=r"open\.txt is too large"):
        Range.from_file(path)


def test_a_weight_of_four_combos_is_written_as_their_class():
    assert str(Range("AsKs,AhKh,AdKd,AcKc,QsJs:0.5")) == "AKs,QsJs:0.5"
