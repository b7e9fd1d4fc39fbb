import queue
import webbrowser

import pytest

from simulator import Range
from simulator.explorer.saved import save_range
from simulator.explorer.server import Explorer
from tests.processes import python


@pytest.fixture
def opening(command, monkeypatch):
    """Runs the command with a server that ends at once; returns its first spot and its output."""
    started = []

    def serve(explorer):
        started.append(explorer._session.start)
        explorer._listener.close()

    def call(*arguments):
        status, output, notes = command("explore", "--port", 0, *arguments)
        assert status == 0, notes
        return started.pop(), output

    monkeypatch.setattr(Explorer, "serve", serve)
    return call


def test_it_opens_the_address_that_it_prints_unless_told_not_to(opening, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    opening("--no-browser")
    address = opening()[1].split()[-1]
    assert opened.get(timeout=30) == address
    assert address.startswith("http://127.0.0.1:")


def test_it_takes_bare_hands_and_the_chips(opening):
    words = "--no-browser AKs vs QQ vs 7c7d on Ks9h4h --turn 2c --dead 3c --pot 6 --bet 2 50%"
    spot, _ = opening(*words.split())
    assert [player["text"] for player in spot["players"]] == ["AKs", "QQ", "7c7d"]
    assert [spot[key] for key in ("board", "dead", "pot", "bet")] == [
        "Ks9h4h2c",
        "3c",
        "6",
        "2 50%",
    ]


def test_it_keeps_names_and_filters_and_reads_files(opening, tmp_path):
    save_range(tmp_path / "saved.txt", "mine", "TT+")
    (library := tmp_path / "library.txt").write_text("calls = 22+,AQ", "utf-8")
    (file := tmp_path / "third.txt").write_text("KQs", "utf-8")
    villains = ["--villains", "@calls flop: top pair+", f"@{file}", "--ranges", library]
    spot, _ = opening("--no-browser", "--hero", "@mine", *villains, "--board", "Qd8d3s")
    hero, villain, third = spot["players"]
    assert (hero["text"], villain["text"]) == ("@mine", "@calls")
    assert villain["filters"]["flop"] == "top pair+"
    assert Range(third["text"]) == Range("KQs")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--port 65536", "A port is a whole number"),
        ("--port http", "A port is a whole number"),
        ("--hero AsKs --board As9h4h", "As appears twice"),
        ("--hero AsKs --villains 6", "two to six players"),
        ("--game razz", "no ranges to explore"),
        ("--pot lots", "The pot"),
        ("--ranges missing.txt", "Cannot read missing.txt"),
    ],
)
def test_bad_input_is_refused_before_anything_is_served(refusal, monkeypatch, words, cause):
    monkeypatch.delattr(Explorer, "serve")
    port = [] if "--port" in words else ["--port", 0]
    assert cause in refusal("explore", "--no-browser", *port, *words.split())


def test_it_comes_first_in_the_help(command):
    output = command("--help")[1]
    assert output.index(" explore ") < output.index(" range ")


@pytest.mark.slow
def test_the_page_is_served_before_any_heavy_import():
    code = """
import sys
from simulator.cli import run
from simulator.explorer.server import Explorer
Explorer.serve = lambda _: print("heavy:", *{"numba", "pandas", "matplotlib"} & set(sys.modules))
run(["explore", "--no-browser", "--port", "0"])
"""
    assert python(code).endswith("heavy:\n")
