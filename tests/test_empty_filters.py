"""A filter that leaves nothing is refused in one line, wherever a range can be given."""

import re

import pandas as pd
import pytest

import simulator
from simulator import InputError, Range

EMPTY = {
    "Ks7d2c": "40% flop: fd",
    "Ks7d2c9h": "40% flop: pair+ turn: flush",
    "Ks7d2c9h3s": "40% flop: fd turn: pair+ river: pair+",
    "Ks7d2c9h4s": "40% river: flush",
}
CAUSE = "no combo left|an empty range"
COMMANDS = ["", "holdings", "combos", "next-card", "flops", "categories", "shares", "sample"]
COMMANDS += ["convergence"]
FUNCTIONS = ["simulate", "convergence", "equity_by_combo", "equity_by_flop", "equity_by_holding"]
FUNCTIONS += ["equity_by_next_card", "sample_deals", "equity_table"]


def command_lines(text, board):
    for name in COMMANDS:
        for hero, villain in (text, "QhJh"), ("QhJh", text):
            yield [*name.split(), "--hero", hero, "--villains", villain, "--board", board]
    for more in ["--streets"], ["--stacks", 10, 10], ["--pot", 10, "--call", 5]:
        yield ["QhJh", "vs", text, "on", board, *more]
    for more in [], ["--list"], ["--dead", "Ah"]:
        yield ["range", text, "--board", board, *more]
    yield ["table", "--villains", text, "--board", board]
    yield ["table", "--hands", text, "--board", board]


@pytest.mark.parametrize(("board", "text"), EMPTY.items())
@pytest.mark.parametrize("output", [[], ["--json"], ["--csv", "out.csv"], ["--plot", "out.png"]])
@pytest.mark.slow
def test_commands(refusal, tmp_path, monkeypatch, board, text, output):
    monkeypatch.chdir(tmp_path)
    for line in command_lines(text, board):
        assert re.search(CAUSE, refusal(*line, *output)), line
    assert not list(tmp_path.iterdir())


def calls(hands, board):
    for name in FUNCTIONS:
        yield name, (hands, "QhJh"), {"board": board}
        yield name, ("QhJh", hands), {"board": board}
    yield "all_in_ev", (hands, "QhJh"), {"board": board, "stacks": [10, 10]}
    yield "all_in_ev", ("QhJh", hands), {"board": board, "stacks": [10, 10]}
    for more in (board,), (board, "combo"):
        yield "range_holdings", (hands, *more), {}
    if isinstance(hands, Range):  # these have no one board to read a filter on
        yield "range_holdings", (hands,), {}
        yield "equity_vectors", ([board], hands), {}
        yield "equity_histograms", ([board], hands), {}
        cards = [simulator.cards_to_array([text]) for text in ("QhJh", board)]
        yield "equity_many", (*cards, hands), {}


@pytest.mark.parametrize(("board", "text"), EMPTY.items())
def test_functions(board, text):
    for hands in text, Range(text, board=board), Range("40%").keep("straight flush", board):
        for name, given, named in calls(hands, board):
            with pytest.raises(InputError, match=CAUSE):
                getattr(simulator, name)(*given, **named)


def test_a_batch_names_the_cause_in_each_row(command, tmp_path):
    rows = [(*two, b) for b, text in EMPTY.items() for two in [(text, "QhJh"), ("QhJh", text)]]
    pd.DataFrame(rows, columns=["hero", "villains", "board"]).to_csv(
        tmp_path / "in.csv", index=False
    )
    command("batch", tmp_path / "in.csv", "--csv", tmp_path / "out.csv")
    assert pd.read_csv(tmp_path / "out.csv")["error"].str.contains(CAUSE).tolist() == [True] * 8


def test_an_empty_range_in_push_or_fold_is_a_player_who_never_calls():
    frame = simulator.push_fold([10, 10], calls=Range("40% flop: fd", board="Ks7d2c"))
    assert (set(frame["call"]), set(frame["shove"])) == ({0}, {1})
