"""The rows and notes of a reading do not depend on its workers."""

import logging
import pickle

import pytest

from simulator.engine.settings import no_progress
from simulator.engine.workers import processes
from simulator.files.archives import find_files
from simulator.generate.histories import SITES, history
from simulator.generate.made_up_hands import made_up_hands
from simulator.histories import rows, splitting
from simulator.histories.period import read_period
from simulator.histories.rows import Reading


@pytest.fixture
def sources(tmp_path):
    """Late heroes, repeats, conflicts, damaged hands, two days, and files with no hands."""
    hands = list(made_up_hands(30, 0, wildness=0.3))
    for hand in hands[25:]:
        hand.time = hand.time.replace(day=2)
    text = "".join(history(hand, site) for site in SITES[:4] for hand in hands)
    files = {
        "a": "".join(line for line in text.splitlines(True) if "Dealt to" not in line),
        "b": text,
        "c": "".join(history(hand, "PokerStars") for hand in made_up_hands(5, 1)),
        "d": text[:3000].replace("Total pot $", "Total pot $1"),
        "e": "PK\x03\x04",
        "f": "Nothing to see.",
        "g": "".join(history(hand, "OHH") for hand in hands),
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    return find_files(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("player", "until"), [(False, None), (True, "2025-01-01"), ("river", "2025-01-01")]
)
def test_one_and_two_workers_agree(sources, monkeypatch, caplog, player, until):
    caplog.set_level(logging.INFO, rows.__name__)

    def read(workers):
        caplog.clear()
        reading = Reading(sources, player, read_period(until=until))
        found = list(reading.rows(no_progress, workers))
        counts = reading.repeats, reading.errors, reading.outside, reading.without_player
        assert reading.repeats
        assert reading.late_heroes
        assert any("Conflict" in (row.error or "") for row in found)
        return list(map(repr, found + reading.late_heroes)), counts, reading.others, caplog.messages

    alone = read(1)
    monkeypatch.setattr(rows, "_BUNDLE", 7)
    monkeypatch.delattr(rows, "settle")  # so that only other processes can read a hand
    assert read(2) == alone


def test_a_small_input_starts_no_process(sources, monkeypatch):
    monkeypatch.delattr(processes, "Popen")
    assert list(Reading(sources).rows(no_progress, 2))


def test_every_format_can_be_sent_to_a_process():
    formats = [each for each in vars(splitting).values() if isinstance(each, splitting.Format)]
    formats += splitting._TEXT_FORMATS.values()
    formats += (whole for whole, _ in splitting._WHOLE_FILES.values())
    for each in formats:
        assert pickle.loads(pickle.dumps(each)).site == each.site
