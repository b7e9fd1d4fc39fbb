"""The widget's Python side. `test_jupyter.py` has it in JupyterLab."""

import json
import queue
import re
import sys
from graphlib import TopologicalSorter

import pytest

from simulator import InputError, Range, explore, simulate
from simulator.explorer.assets import texts

pytest.importorskip("anywidget")


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "anywidget", None)
    with pytest.raises(InputError, match=r'pip install "\.\[notebooks\]"'):
        explore()


def test_its_ranges_are_those_that_the_filters_leave():
    spot = {"hero": "AsKs", "villains": ["25% flop: top pair+, fd", "QQ+"], "board": "Qd8d3s"}
    widget = explore(**spot)
    assert (widget.hero, widget.board, widget.dead) == (Range("AsKs"), "Qd8d3s", "")
    assert widget.villains == (Range("25%").keep("top pair+, fd", "Qd8d3s"), Range("QQ+"))
    again = simulate(widget.hero, widget.villains, board=widget.board, exact=True)
    assert again.equity == pytest.approx(simulate(**spot, exact=True).equity)


def test_setting_one_part_keeps_the_rest():
    widget = explore("AK", "25% flop: top pair+", "Qd8d3s")
    widget.hero = Range("QQ+") * 0.37
    widget.board = ["Kd", "8d", "3s"]
    widget.dead = "2c"
    assert widget.hero == Range("QQ+") * 0.37
    assert widget.villains == (Range("25%").keep("top pair+", "Kd8d3s"),)
    widget.villains = [Range("JJ"), "@6max/btn_open"]
    assert widget.villains == (Range("JJ"), Range("@6max/btn_open"))
    assert (widget.board, widget.dead) == ("Kd8d3s", "2c")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("hero", "AKz", "AKz"),
        ("hero", None, "hero"),
        ("hero", "7c7d", "appears twice"),
        ("board", "As8d3s", "As appears twice"),
        ("board", "Qd8d3s2c2d2h", "board"),
        ("villains", 6, "two to six"),
        ("villains", Range("AAKK", game="omaha"), "omaha"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(name, value, cause):
    widget = explore("AsKs", "7c7d", "Qd8d3s")
    before = widget.get_state()
    with pytest.raises(InputError, match=cause):
        setattr(widget, name, value)
    assert widget.get_state() == before


def test_long_work_holds_up_neither_a_question_nor_its_own_cancelling(monkeypatch):
    widget, sent, ended = explore(), queue.Queue(), queue.Queue()

    def answer(kind, body, session, progress):
        try:
            while kind == "study" and ended.empty():
                progress(1, 2)
        except Exception as error:
            ended.put(type(error).__name__)
            raise
        return {}

    monkeypatch.setattr("simulator.explorer.answers.answer", answer)
    monkeypatch.setattr(widget, "send", sent.put)
    widget._handle_custom_msg({"id": "slow", "kind": "study", "body": {}}, [])
    assert json.loads(sent.get(timeout=30)["line"]) == {"progress": [1, 2]}
    widget._handle_custom_msg({"id": "quick", "kind": "read", "body": {}}, [])
    while (message := sent.get(timeout=30))["id"] == "slow":
        pass
    assert message == {"id": "quick", "line": '{"answer": {}}'}
    widget._handle_custom_msg({"id": "slow"}, [])
    assert ended.get(timeout=30) == "CancelledError"


def test_the_modules_can_be_loaded_as_blobs():
    """Each needs the addresses of those that it imports, so none may import in a circle."""
    named = re.compile(r'(?m)^(?:import|export)\b[^;"]*"\./([\w.-]+)"')
    imports = {name: named.findall(text) for name, text in texts("*.js").items()}
    assert imports["main.js"] == ["app.js"]
    assert set(TopologicalSorter(imports).static_order()) == set(imports)
