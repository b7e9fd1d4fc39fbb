"""What a release offers and stores, as files for later releases to be tested against.

To pin a release, run `python -m tests.releases.recording` on its commit.
"""

import contextlib
import inspect
import io
import json
import os
import pickle
import re
from unittest import mock

import simulator
from simulator import jit, play, plots
from simulator.cli import run
from simulator.cli.app import COMMANDS
from simulator.files.resuming import Journal
from tests.cases import DATA
from tests.histories.samples import STARS

FOLDER = DATA / "releases"
FLOP = "--board Ks9h4h"
#: Each is exact, so its figures hold in every release.
LINES = {
    "equity": f"--hero AsKd --villains QQ+,AKs:0.5 JhTh {FLOP} --dead 2c",
    "call": f"--hero AsKd --villains 9c9d {FLOP} --pot 100 --call 50",
    "all-in": f"--hero AsAd --villains KhKc QsJs {FLOP} --stacks 20 50 100",
    "hi-lo": "--game omaha8 --hero As2s3dKh --villains QhQdJcTc --board 4c5d9h",
    "table": "table --hands KK+,AKs --villains 1 --exact",
    "short-deck-table": "table --game shortdeck --hands KK+ --villains QsQd --board 6c7d8h",
    "combos": f"combos --hero AKs,QQ:0.5 --villains JJ+ {FLOP}",
    "next-card": "next-card --hero AsKs --villains QdQc --board 2s7s9dJh",
    "categories": f"categories --hero AhKh --villains QsQd {FLOP}",
    "range": "range AA,AKs:0.5",
    "holdings": f"range 22+,AQs:0.5,QJs {FLOP}",
    "showdown": "showdown AsKs QdQc --board Ah7d2c9s3h",
    "streets": "--hero AsJs --villains 40% --board Jh9h4c2d --streets",
    "two-boards": f"--hero AsKd --villains QdQc {FLOP} --runs 2",
    "shares": f"shares --hero AsKd --villains QdQc {FLOP} --runs 2",
    "range-call": f"--hero 22+,AQ+ --villains QQ+,AK {FLOP} --pot 100 --call 50",
    "combo-calls": f"combos --hero AKs,QQ:0.5 --villains JJ+ {FLOP} --pot 100 --call 50",
    "table-calls": "table --hands QQ+,AKs --villains JJ+ --pot 16 --call 14",
    "prizes": f"--hero AsKd --villains QhQc {FLOP} --stacks 30 50 --others 15 5 --payouts 50 30 20",
    "by-holding": "holdings --hero AhKh --villains QQ,77:0.5,22,AQ,KQ,JTs --board Qh7h2c",
    "holding-combos": f"range QQ+,AQs:0.5,QJs {FLOP} --list",
    "flopped": "range 77 --flops",
    "flops": "flops --hero AsAh --villains KdKc --by pairing suits",
    "icm": "icm --stacks 5000 3000 2000 --payouts 50 30 20",
    "shove": "shove --stacks 10bb --ante 0.1",
    "shove-hand": "shove --stacks 12bb --others 30bb 5bb --payouts 50 30 20 --hero AJo",
    "library": f"--hero JhJd --villains @opens/btn @3bet {FLOP} --ranges ranges.txt",
    "json-library": "range @call --ranges ranges.json",
    "luck": "luck hands.txt",
    "batch": "batch spots.csv",
}
#: A seed repeats only within a release, so only the columns of these hold.
SAMPLED_LINES = {
    "convergence": "convergence --hero AsKs --trials 200 --seed 1",
    "deal": "deal --seed 1",
    "play": "play --watch --hands 1 --seed 1",
    "sample": "sample --hero 77 --villains QQ+,AK --trials 20 --seed 1",
}
#: The files that those lines read, kept beside what they wrote.
INPUTS = {
    "ranges.txt": (
        "value = QQ+,AK  # a comment\nbluffs = A5s-A4s\n3bet = @value,@bluffs*0.5\n\n"
        "[opens]\nutg = 77+,AJs+,AQo+\nbtn = @utg,22+,A2s+,\n      KTs+,QTs+\n"
    ),
    "ranges.json": '{"open": "22+,AK", "call": {"QQ": 0.5, "AQs": 1}}\n',
    "hands.txt": STARS,
    "spots.csv": 'id,hero,villains,board\n1,AsKs,QdQc,\n2,22,QdQc,Ks9h4h\n3,"QQ+,AKs",JJ,\n',
}
RESUMED = "batch spots.csv --ranges ranges.txt --csv out.csv"


def output_of(*arguments):
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as output:
        assert run(arguments) == 0
    return output.buffer.getvalue().decode()


def parameters(function):
    """The name, kind and default of each."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def interface():
    """The parameters of each public name; None for one that is not called."""
    found = {}
    for package in simulator, jit, plots, play:
        for name in package.__all__:
            value, path = getattr(package, name), f"{package.__name__}.{name}"
            value = getattr(value, "py_func", value)  # a compiled function's own source
            found[path] = parameters(value) if inspect.isfunction(value) else None
            if inspect.isclass(value):
                found |= {f"{path}.{member}": taken for member, taken in members(value)}
    return found


def members(kind):
    for name in sorted({*vars(kind), *inspect.get_annotations(kind)}):
        member = getattr(kind, name, None)
        if name in ("__init__", "__new__") or not name.startswith("_"):
            is_called = inspect.isfunction(member) or inspect.ismethod(member)
            yield name, parameters(member) if is_called else None


def flags():
    screens = {name: output_of(*name.split(), "--help") for name in ["", *COMMANDS]}
    return {name: sorted(set(re.findall(r"--[a-z-]+", text))) for name, text in screens.items()}


def objects():
    """One of each public type that a user might pickle."""
    table = play.Table([50, 80, 20], seed=1)
    table.deal()
    table.act(play.Action("raise", to=6))
    result = simulator.simulate("AsKd", ["QQ+,AKs:0.5", "random"], board="Ks9h4h", exact=True)
    narrowed = simulator.Range("40% flop: top pair+, fd:50%", board="Jh9h4c2d")
    return {
        "card": simulator.Card("As"),
        "deck": simulator.Deck(1, game="shortdeck"),
        "holdem-range": simulator.Range("T9s+,QQ:0.25"),
        "omaha-range": simulator.Range("AAKK:0.5,JT98ds", game="omaha"),
        "result": result,
        "hi-lo-result": simulator.simulate("As2s3dKh", "QQJJ", board="4c5d9h", game="omaha8"),
        "hand-value": simulator.evaluate("KsKh", "Kd4c4h9s2d"),
        "showdown": simulator.showdown(["As2sKdKh", "Ah2hQdJc"], "3c5d8hKsTc", game="omaha8"),
        "action": play.Action("raise", to=6),
        "view": table.view(1),
        "table": table,
        "opponent": play.EquityOpponent("tight", seed=1),
        "narrowed-range": narrowed,
        "narrowed-result": simulator.simulate("AsJs", narrowed, board="Jh9h4c2d"),
        "two-board-result": simulator.simulate("AsKd", "QdQc", board="Ks9h4h", runs=2),
        "combo-frame": simulator.equity_by_combo("AKs", "JJ+", board="Ks9h4h"),
    }


def stop_a_batch():
    """Leaves the partial output and the record that `--resume` goes on from."""
    add = Journal.add

    def add_two_rows(journal, *arguments, **keywords):
        if journal.mark.rows == 2:
            raise KeyboardInterrupt
        add(journal, *arguments, **keywords)

    with mock.patch.object(Journal, "add", add_two_rows):
        assert run(RESUMED.split()) == 130


def record(folder):
    folder.mkdir(parents=True)
    os.chdir(folder)
    for name, text in INPUTS.items():
        (folder / name).write_text(text)
    stop_a_batch()
    for name, facts in {"interface": interface(), "flags": flags()}.items():
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in facts.items())
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    for name, line in (LINES | SAMPLED_LINES).items():
        (folder / f"{name}.csv").write_text(output_of(*line.split(), "--csv", "-"))
    (folder / "equity.json").write_text(output_of(*LINES["equity"].split(), "--json"))
    for name, value in (objects() | {"library": simulator.read_ranges("ranges.txt")}).items():
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(value))


if __name__ == "__main__":
    record(FOLDER / simulator.__version__)
