import importlib
import io
import json
import pickle

import pandas as pd
import pytest

from simulator import Card, plots, simulate
from simulator.play import Action
from tests.releases import recording

pytestmark = pytest.mark.parametrize(
    "release", sorted(recording.FOLDER.iterdir()), ids=lambda folder: folder.name
)
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_text())


def unpickled(release, name):
    return pickle.loads((release / f"{name}.pickle").read_bytes())


def test_every_call_that_worked_still_does(release):
    now = recording.interface()
    for path, old in pinned(release, "interface").items():
        new = {name: (n, kind, default) for n, (name, kind, default) in enumerate(now[path] or ())}
        for place, (name, kind, default) in enumerate(old or ()):
            new_place, new_kind, new_default = new.pop(name)
            assert new_kind in (kind, "POSITIONAL_OR_KEYWORD"), (path, name)
            assert kind not in BY_POSITION or new_place == place, (path, name)
            assert default in (None, new_default), (path, name)
        assert all(default for _, _, default in new.values()), f"{path} needs a new argument"


def test_every_flag_is_still_taken(release):
    now = recording.flags()
    for command, flags in pinned(release, "flags").items():
        assert set(flags) <= set(now[command]), command


@pytest.mark.parametrize("name", recording.LINES | recording.SAMPLED_LINES)
def test_columns_keep_their_places_and_exact_figures_their_values(release, name):
    line = (recording.LINES | recording.SAMPLED_LINES)[name]
    old = pd.read_csv(release / f"{name}.csv")
    new = pd.read_csv(io.StringIO(recording.output_of(*line.split(), "--csv", "-")))
    assert list(new)[: len(old.columns)] == list(old)
    if name in recording.LINES:
        pd.testing.assert_frame_equal(new[list(old)], old, rtol=0, atol=1e-12)


def test_json_keeps_its_keys_and_values(release):
    rows = json.loads(recording.output_of(*recording.LINES["equity"].split(), "--json"))
    for old, new in zip(pinned(release, "equity"), rows, strict=True):
        assert {key: new[key] for key in old} == pytest.approx(old, abs=1e-12)


@pytest.mark.parametrize(
    ("name", "plot", "title"),
    [
        ("equity", "plot_equity", "Equity of AsKd on Ks9h4h"),
        ("all-in", "plot_all_in_ev", "All-in EV"),
        ("table", "plot_equity_table", "Equity against 1 random hand"),
        ("combos", "plot_combos", "Equity by combo"),
        ("next-card", "plot_next_card", "Equity by next card"),
        ("categories", "plot_categories", "Hands at showdown"),
        ("convergence", "plot_convergence", "Convergence"),
        ("range", "plot_range", "AA,AKs:0.5"),
        ("holdings", "plot_holdings", "What the range holds"),
    ],
)
def test_a_stored_export_can_be_drawn(release, name, plot, title):
    assert getattr(plots, plot)(pd.read_csv(release / f"{name}.csv")).get_title("left") == title


def test_pickled_values_equal_fresh_ones(release):
    fresh = recording.objects()
    for name in ("card", "holdem-range", "omaha-range", "hand-value", "showdown", "action"):
        old = unpickled(release, name)
        assert (type(old), old, str(old)) == (type(fresh[name]), fresh[name], str(fresh[name]))
    assert unpickled(release, "holdem-range").notes == fresh["holdem-range"].notes != ()


@pytest.mark.parametrize(("name", "game"), [("holdem-range", "holdem"), ("omaha-range", "omaha")])
def test_a_pickled_range_plays(release, name, game):
    old, spot = unpickled(release, name), {"board": "Ks9h4h2c7d", "game": game, "seed": 1}
    assert simulate(old, **spot) == simulate(str(old), **spot)


@pytest.mark.parametrize("name", ["result", "hi-lo-result"])
def test_a_pickled_result_is_whole(release, name):
    old, fresh = unpickled(release, name), recording.objects()[name]
    pd.testing.assert_frame_equal(old.to_frame(), fresh.to_frame(), rtol=0, atol=1e-12)
    pd.testing.assert_frame_equal(old.categories(), fresh.categories())
    assert (repr(old), old._repr_html_()) == (repr(fresh), fresh._repr_html_())


def test_a_pickled_game_goes_on(release):
    table, opponent = unpickled(release, "table"), unpickled(release, "opponent")
    assert table.view(1) == unpickled(release, "view")
    while table.actor is not None:
        table.act(Action("call"))
    table.play_hand([opponent] * 3)
    assert (table.hands_played, sum(table.stacks)) == (2, 150)
    deck = unpickled(release, "deck")
    deck.shuffle()
    assert sorted(deck.draw(36)) == list(map(Card, range(16, 52)))


@pytest.mark.parametrize("name", ["hand_order", "omaha_order", "preflop", "results"])
def test_the_generators_keep_their_names(release, name):
    module = importlib.import_module(f"simulator.generate.{name}")
    assert f"python -m simulator.generate.{name}" in module.__doc__
