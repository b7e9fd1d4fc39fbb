import pytest

from simulator.engine.shoving import table_values, triples
from simulator.kernels import loader


@pytest.fixture
def asked(monkeypatch):
    names = set()
    monkeypatch.setattr(loader, "load", names.add)
    monkeypatch.setattr(triples, "sorted_counts", lambda progress, workers: None)
    monkeypatch.setattr(table_values, "three_way_patterns", lambda: None)
    return names


@pytest.mark.parametrize(
    ("flags", "rankings"),
    [
        ("", {"high.with_board"}),
        ("--game plo razz", {"omaha.high", "low.razz"}),
        ("--game plo --game razz", {"omaha.high", "low.razz"}),
        ("--game all", {"high.with_board", "omaha.high", "low.razz"}),
    ],
)
def test_it_compiles_the_games_named(flags, rankings, asked, command):
    assert command("warm-up", *flags.split()) == (0, "Everything is compiled.\n", "")
    assert asked & {"high.with_board", "omaha.high", "low.razz"} == rankings


def test_an_unknown_game_is_refused(refusal):
    assert "Unknown game 'bridge'" in refusal("warm-up", "--game", "bridge")
