"""What `help()` and a type checker make of the public functions."""

import doctest
import inspect
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import simulator
from simulator import play, plots
from tests.cases import ROOT
from tests.test_docs import examples

PROGRAM = """
import numpy as np
import pandas as pd
import polars as pl
import simulator as s
from simulator import Range

n = np.int64(2)
s.simulate("AsKs", [Range("20%"), "random"])
s.simulate({"AA": 1, "KK": 0.5}, [{"QQ": 0.5}, Range("JJ"), "random", ["2c", "2d"]])
s.simulate(Range("AA"), {"QQ": 0.5})
s.simulate([np.int8(51), np.int8(50)], n, trials=n, seed=n, workers=n)
s.equity_table([Range("AA"), "KK"], [n, n], seed=n)
s.equity_by_combo("AA", [Range("20%"), "random"], player=n)
s.equity_many([[51, 50]], villains=n, trials=n, seed=n, workers=n)
s.equity_histograms(s.canonical_boards(n)[0], bins=n, workers=n)
s.equity_vectors(["Ks9h4h", None], [Range("AA"), "KK", np.ones(1326)])
s.equity_vectors("Ks9h4h", ["KK", Range("AA")])
s.equity_histograms(pl.Series(["Ks9h4h"]), [Range("AA"), Range("KK")])
s.rank_many(pl.DataFrame({"hand": ["AsKs"], "board": ["2c3c4c"]}))
s.canonical_form(pd.Series(["AsKs"]), "2c3c4c")
s.simulate_batch(pl.DataFrame({"hero": ["AsKs"]}), seed=np.random.default_rng())
s.simulate("AsKs", seed=np.random.default_rng())
s.Deck(n).draw(n)
s.Card(n)
s.plots.plot_equity(s.simulate("AA").to_frame(), title=s.__version__)
s.simulat("AsKs")  # type: ignore[attr-defined]
s.simulate("AsKs", seed=1.5)  # type: ignore[arg-type]
s.simulate("AsKs", None)  # type: ignore[arg-type]
"""


@pytest.mark.parametrize("package", [simulator, plots, play])
def test_signatures_name_types_as_the_source_does(package):
    public = [getattr(package, name) for name in package.__all__]
    classes = filter(inspect.isclass, public)
    methods = [getattr(kind, n) for kind in classes for n in vars(kind) if not re.match("_[^_]", n)]
    for function in filter(inspect.isfunction, public + methods):
        signature = inspect.signature(function)
        for part in *signature.parameters.values(), signature.return_annotation:
            assert len(str(part)) < 120, function
            assert not re.search(r"\._(?!empty)[a-z]|collections\.abc|ForwardRef", str(part)), (
                function
            )


def documented_programs():
    yield "program", PROGRAM
    for number, (page, code) in enumerate(examples("python")):
        yield f"{page.stem}_{number}", code
    for package in simulator, plots, play:
        for name in package.__all__:
            if callable(public := getattr(package, name)):
                for test in doctest.DocTestFinder().find(public, name):
                    lines = [example.source for example in test.examples if not example.exc_msg]
                    yield f"doc_{test.name}", f"from {package.__name__} import *\n{''.join(lines)}"


@pytest.fixture
def programs(tmp_path):
    for name, code in documented_programs():
        (tmp_path / f"{re.sub('[-.]', '_', name)}.py").write_text(code, "utf-8")
    return list(map(str, tmp_path.glob("*.py")))


@pytest.mark.slow
def test_pyright_accepts_every_documented_call(programs):
    """Its launcher asks the network for newer versions, so Node runs the bundled copy itself."""
    node, package = shutil.which("node"), find_spec("pyright")
    if not (node and package):
        pytest.skip("needs Node and pyright")
    script = Path(package.origin).parent / "dist" / "index.js"
    command = [node, script, "--level", "error", "--pythonpath", sys.executable, *programs]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_mypy_accepts_every_documented_call(monkeypatch, programs):
    from mypy import api

    pytest.importorskip("polars")
    monkeypatch.chdir(ROOT)
    # The native parser needs a library that wine 8 lacks.
    report, errors, status = api.run(["--no-native-parser", "--allow-untyped-defs", *programs])
    assert status == 0, report + errors
