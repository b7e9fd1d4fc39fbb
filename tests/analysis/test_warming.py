import threading
import time

import numpy as np
import pytest

import simulator
from simulator import InputError
from simulator import cards_to_array as cards
from simulator.analysis.warming import warm_up
from simulator.engine.first_use import kernels_for
from simulator.engine.shoving import table_values, triples
from simulator.kernels import loader
from simulator.poker.games import GAMES, HOLDEM, find_game
from tests.processes import python

FLOP, TURN, RIVER = "Ks7d6c", "Ks7d6c9h", "Ks7d6c9hJd"
WIDE, WEIGHTED = "66+,A6+,K9+,QT+", "TT+,AQ+:0.5"


def ask_in_any_game(name):
    game = find_game(name)
    size, board = game.hole_cards, RIVER[: 2 * game.board_cards]
    hero, villain = "AsAhQsQh8s8hTs"[: 2 * size], "AdAcQdQc8d8cTd"[: 2 * size]
    exact, sampled = {"game": name, "board": board}, {"game": name, "board": board, "trials": 300}
    simulator.simulate(hero, [villain], **exact)
    simulator.simulate(hero, 2, **sampled).categories()
    simulator.equity_many(cards([hero]), game=name, trials=300)
    simulator.all_in_ev(hero, [villain, "random"], stacks=[10, 20, 30], **sampled)
    for kind in np.int64, np.uint8:
        simulator.evaluate_many(
            np.arange(20, 20 + size + game.board_cards, dtype=kind)[None], game=name
        )
    if board and not game.hi_lo:
        simulator.simulate(hero, 1, game=name, board=FLOP, runs=2, trials=300)
    if board:
        simulator.sample_deals(hero, 1, **sampled)
        simulator.equity_by_next_card(hero, [villain], game=name, board=TURN)
        simulator.simulate(hero, [WEIGHTED if size == 2 else "JJ!KK:0.5,KK"], **sampled)
        simulator.equity_by_holding(hero, ["KK"], **sampled)
    if board and size < 5:
        simulator.simulate(hero, [villain], game=name)


def ask_about_ranges(game):
    for villains in [WIDE], [WEIGHTED], [WIDE, "AsAh"], [WIDE, WEIGHTED]:
        for how in {"board": TURN}, {"board": RIVER}, {"trials": 300}:
            simulator.simulate(WIDE, villains, game=game, **how)
            simulator.equity_by_combo(WIDE, villains, game=game, **how)
    simulator.equity_by_holding(WIDE, [WEIGHTED], board=FLOP, game=game)
    simulator.equity_by_next_card(WIDE, [WEIGHTED], board=FLOP, game=game)
    simulator.equity_by_flop("AKs", ["QQ"], game=game, trials=300)
    simulator.bet_ev(WIDE, WEIGHTED, board=FLOP, pot=6, bet=2, game=game)
    simulator.equity_table(game=game, trials=300)
    simulator.equity_many(cards(["AsAh"]), cards([FLOP]), [WIDE], game=game, exact=True)
    simulator.equity_vectors(cards([TURN]), game=game)
    simulator.equity_vectors(cards([RIVER]), game=game)
    simulator.equity_histograms(cards([TURN]), game=game)


@pytest.fixture
def asked(monkeypatch):
    """The kernels that are asked for, in order."""
    names, load = [], loader.load
    monkeypatch.setattr(loader, "load", lambda name: names.append(name) or load(name))
    return names


@pytest.fixture
def compiled(monkeypatch):
    """The kernels that an empty cache would compile, in order. None can be run."""
    addresses = {}
    monkeypatch.setattr(loader, "_addresses", addresses)
    monkeypatch.setattr(loader, "_address", lambda name: 1)
    monkeypatch.setattr(triples, "sorted_counts", lambda progress, workers: None)
    monkeypatch.setattr(table_values, "three_way_patterns", lambda: None)
    return addresses


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_asks_only_for_its_own_kernels(game, asked):
    ask_in_any_game(game.name)
    if game.hole_cards == 2:
        ask_about_ranges(game.name)
    assert asked
    assert set(asked) <= set(kernels_for(game))


@pytest.mark.slow
def test_a_fresh_process_loads_nothing_afterwards():
    python(
        "from tests.analysis.test_warming import *\n"
        "warm_up()\n"
        "del loader._address, triples._play, triples.code_cache\n"
        "triples.order_counts()\n"
        "ask_in_any_game('holdem'), ask_about_ranges('holdem'), simulator.push_fold(10)"
    )


def test_two_ranges_on_a_flop_come_first(asked):
    simulator.equity_by_combo(WIDE, [WEIGHTED], board=FLOP)
    assert set(list(kernels_for(HOLDEM))[: len(set(asked))]) == set(asked)


@pytest.mark.parametrize(
    ("games", "names"),
    [("PLO", ["omaha"]), (["razz", "stud"], ["razz", "stud"]), ("all", [g.name for g in GAMES])],
)
def test_the_chosen_games_are_loaded(games, names, compiled):
    warm_up(games)
    assert set(compiled) == {kernel for name in names for kernel in kernels_for(find_game(name))}


@pytest.mark.parametrize("games", [["holdem", "bridge"], None, 3, [None]])
def test_an_unknown_game_is_refused_before_any_work(games, compiled):
    with pytest.raises(InputError, match="Unknown game"):
        warm_up(games)
    assert not compiled


def test_progress_counts_every_step(compiled):
    calls = []
    warm_up("razz", progress=lambda *call: calls.append(call))
    assert calls == [(done, len(compiled)) for done in range(len(compiled) + 1)]


def test_progress_can_stop_it(compiled):
    def stop(done, total):
        if done == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        warm_up(progress=stop)
    assert list(compiled) == list(kernels_for(HOLDEM))[:2]


def test_the_table_of_triples_comes_last_and_can_be_stopped(monkeypatch):
    calls, loaded = [], set(kernels_for(HOLDEM))
    monkeypatch.setattr(triples, "_kept", {})
    monkeypatch.setattr(triples.code_cache, "read", lambda name: None)
    monkeypatch.setattr(loader, "load", loaded.discard)
    monkeypatch.setattr(triples, "_play", lambda *_: 0)

    def stop(done, total):
        calls.append(done)
        if done == total - 5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        warm_up(progress=stop)
    assert calls == sorted(calls)
    assert len(calls) > 200
    assert not loaded
    assert not triples._kept


def test_the_bar_shows_before_the_first_kernel(compiled, monkeypatch, capsys):
    shown = []
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(loader, "_address", lambda name: shown.append(capsys.readouterr().err))
    warm_up(progress=True)
    assert "0%" in shown[0]


@pytest.mark.slow
def test_a_question_does_not_wait_for_all_the_rest(compiled, monkeypatch):
    started, last = threading.Event(), list(dict.fromkeys(kernels_for(HOLDEM)))[-1]

    def compile_slowly(name):
        started.set()
        time.sleep(0 if last in compiled else 0.2)

    monkeypatch.setattr(loader, "_address", compile_slowly)
    background = threading.Thread(target=warm_up)
    background.start()
    started.wait()
    loader.load(last)
    background.join()
    assert list(compiled).index(last) < len(compiled) / 2
