import importlib
import io
import json
import pickle
import shutil
from pathlib import Path

import pandas as pd
import pytest

from simulator import Card, Range, luck_summary, plots, read_histories, read_ranges, simulate
from simulator.play import Action
from tests.releases import recording

RELEASES = sorted(recording.FOLDER.iterdir())
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def stored(*names):
    """Runs a test on each of these files, in every release that has it."""
    paths = [release / name for name in names for release in RELEASES if (release / name).exists()]
    assert {path.name for path in paths} == set(names)
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}-{p.stem}")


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


@stored(*(f"{name}.csv" for name in recording.LINES | recording.SAMPLED_LINES))
def test_columns_keep_their_places_and_exact_figures_their_values(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    name, old = path.stem, pd.read_csv(path)
    line = (recording.LINES | recording.SAMPLED_LINES)[name]
    new = pd.read_csv(io.StringIO(recording.output_of(*line.split(), "--csv", "-")))
    assert list(new)[: len(old.columns)] == list(old)
    if name in recording.LINES:
        pd.testing.assert_frame_equal(new[list(old)], old, rtol=0, atol=1e-12)


def test_json_keeps_its_keys_and_values(release):
    rows = json.loads(recording.output_of(*recording.LINES["equity"].split(), "--json"))
    for old, new in zip(pinned(release, "equity"), rows, strict=True):
        assert {key: new[key] for key in old} == pytest.approx(old, abs=1e-12)


PLOTS = {
    "equity.csv": ("plot_equity", "Equity of AsKd on Ks9h4h"),
    "all-in.csv": ("plot_all_in_ev", "All-in EV"),
    "table.csv": ("plot_equity_table", "Equity against 1 random hand"),
    "combos.csv": ("plot_combos", "Equity by combo"),
    "next-card.csv": ("plot_next_card", "Equity by next card"),
    "categories.csv": ("plot_categories", "Hands at showdown"),
    "convergence.csv": ("plot_convergence", "Convergence"),
    "range.csv": ("plot_range", "AA,AKs:0.5"),
    "holdings.csv": ("plot_holdings", "What the range holds"),
    "streets.csv": ("plot_streets", "AsJs, street by street"),
    "shares.csv": ("plot_shares", "Parts of the pot"),
    "by-holding.csv": ("plot_equity_by_holding", "Equity by holding"),
    "flopped.csv": ("plot_holdings", "What the range holds"),
    "flops.csv": ("plot_flops", "Equity by flop"),
    "icm.csv": ("plot_icm", "What each stack is worth"),
    "shove.csv": ("plot_push_fold", "Shove or fold with 10bb"),
    "luck.csv": ("plot_luck", "Winnings and all-in EV"),
    "sample.csv": ("plot_deals", "Hands by street"),
}


@stored(*PLOTS)
def test_a_stored_export_can_be_drawn(path):
    plot, title = PLOTS[path.name]
    assert getattr(plots, plot)(pd.read_csv(path)).get_title("left") == title


@stored("luck.csv")
def test_stored_hands_can_be_summed_up(path):
    old, fresh = pd.read_csv(path), read_histories(path.with_name("hands.txt"))
    pd.testing.assert_frame_equal(luck_summary(old), luck_summary(fresh), check_dtype=False)


@stored("out.csv.resume")
def test_a_stopped_batch_is_finished(path, tmp_path, monkeypatch):
    shutil.copytree(path.parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    recording.output_of(*recording.RESUMED.split(), "--resume")
    assert Path("out.csv").read_text().startswith(path.with_name("out.csv.partial").read_text())
    old = pd.read_csv("batch.csv")
    pd.testing.assert_frame_equal(pd.read_csv("out.csv")[list(old)], old, rtol=0, atol=1e-12)


@stored("library.pickle")
def test_a_pickled_library_equals_its_file(path):
    old = pickle.loads(path.read_bytes())
    assert dict(old) == dict(read_ranges(path.with_name("ranges.txt")))
    assert len(Range("@3bet!AA", library=old)) == 36


@stored("narrowed-range.pickle", "narrowed-result.pickle")
def test_a_pickled_narrowing_keeps_its_streets(path):
    old = pickle.loads(path.read_bytes())
    result = simulate("AsJs", old, board="Jh9h4c2d") if isinstance(old, Range) else old
    pd.testing.assert_frame_equal(
        result.streets(), recording.objects()["narrowed-result"].streets()
    )


@stored("combo-frame.pickle")
def test_a_pickled_frame_keeps_its_spot(path):
    old, fresh = pickle.loads(path.read_bytes()), recording.objects()[path.stem]
    lax = {"check_dtype": False, "check_column_type": False}  # pyarrow changes how text is kept
    pd.testing.assert_frame_equal(old, fresh[list(old)], rtol=0, atol=1e-12, **lax)
    assert old.attrs == {key: fresh.attrs[key] for key in old.attrs} != {}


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


@stored("result.pickle", "hi-lo-result.pickle", "two-board-result.pickle")
def test_a_pickled_result_is_whole(path):
    old, fresh = pickle.loads(path.read_bytes()), recording.objects()[path.stem]
    pd.testing.assert_frame_equal(old.to_frame(), fresh.to_frame(), rtol=0, atol=1e-12)
    pd.testing.assert_frame_equal(old.shares(), fresh.shares())
    if path.stem != "two-board-result":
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
