"""What `help()` and a type checker make of the public functions."""

import inspect
import re

import pytest

import simulator
from simulator import play, plots
from tests.cases import ROOT

PROGRAM = """
import numpy as np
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


@pytest.mark.slow
def test_mypy_accepts_what_the_functions_accept(monkeypatch, tmp_path):
    from mypy import api

    monkeypatch.chdir(ROOT)
    program = tmp_path / "program.py"
    program.write_text(PROGRAM)
    # The native parser needs a library that wine 8 lacks.
    report, errors, status = api.run(["--no-native-parser", str(program)])
    assert status == 0, report + errors
