import zipfile
from graphlib import TopologicalSorter

import pytest

import simulator
from tests.cases import ROOT
from tests.processes import finish, python, start


def test_public_names_are_imported_on_first_use():
    assert python("import simulator, sys; print('numpy' in sys.modules)") == "False\n"
    assert all(callable(getattr(simulator, name)) for name in {*simulator.__all__} - {"COMBOS"})


def test_plots_are_an_attribute_but_not_among_the_public_names():
    assert python("import simulator; print(simulator.plots.__name__)") == "simulator.plots\n"
    assert "plots" not in simulator.__all__
    assert not hasattr(simulator, "simulat")


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions count, but for those of `Range.from_file` and `_repr_html_`."""
    grimp = pytest.importorskip("grimp", exc_type=ImportError)  # it does not load under wine
    graph = grimp.build_graph("simulator", exclude_type_checking_imports=True, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    imports["simulator.poker.ranges.range"] -= {
        "simulator.files.libraries",
        "simulator.display.range_html",
    }
    TopologicalSorter(imports).prepare()  # its CycleError names the modules of a circle


def test_a_study_takes_its_own_arguments_by_position():
    assert len(simulator.equity_by_next_card("AsKs", "QdQc", "2s7s9d")) == 45
    assert simulator.all_in_ev("AsKs", "QdQc", [10, 20], 3)["ev"].sum() == pytest.approx(3)
    with pytest.raises(simulator.InputError, match="0 stacks for 2 players"):
        simulator.all_in_ev("AsKs", "QdQc")


def test_the_wheel_holds_the_whole_package(tmp_path):
    finish(start("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT))
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = set(wheel.namelist())
    assert f"-{simulator.__version__}-" in next(tmp_path.glob("*.whl")).name
    files = (path for path in (ROOT / "simulator").rglob("*.*") if path.suffix != ".pyc")
    sources = {p.relative_to(ROOT).as_posix() for p in files if "__pycache__" not in p.parts}
    assert {"simulator/py.typed", "simulator/__init__.pyi"} <= sources
    assert sources <= names
