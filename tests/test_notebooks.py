"""The notebooks, and how results, plots and progress look in a real kernel."""

import os
import re
from pathlib import Path

import pytest

nbformat = pytest.importorskip("nbformat")
NotebookClient = pytest.importorskip("nbclient").NotebookClient

FOLDER = Path(__file__).parents[1] / "notebooks"
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))
CELLS = {
    "setup": "import time\nfrom simulator import Range, simulate\nresult = simulate('AsKs', 'QQ')",
    "result": "result",
    "range": "Range('QQ+,AKs:0.5')",
    "axes": "result.plot()",
    "quiet": "result.plot();",
    "figure": "result.plot().figure",
    "displayed": "display(result.plot().figure)",
    "two": "ax = result.plot()\nresult.plot();",
    "later": "1 + 1",
    "again": "ax.figure",
    "pyplot": "import matplotlib.pyplot as plt\nresult.plot(plt.subplots()[1]);",
    "axes beside pyplot": "result.plot()",
    "figure beside pyplot": "result.plot().figure",
    # Progress waits half a second; slow blocks make that so on any computer.
    "long": (
        "from concurrent.futures import ThreadPoolExecutor\n"
        "class Slow(ThreadPoolExecutor):\n"
        "    def submit(self, *task):\n"
        "        time.sleep(0.05)\n"
        "        return super().submit(*task)\n"
        "simulate('AsKs', 9, trials=1e7, workers=Slow(1))"
    ),
}


class Client(NotebookClient):
    """Also keeps the updates to displays, which a finished notebook has lost."""

    def __init__(self, notebook):
        super().__init__(notebook, timeout=600, kernel_name="python3")
        self.updates = []

    def execute(self):
        # A kernel draws inline only if it inherits no other backend.
        env = {name: value for name, value in os.environ.items() if name != "MPLBACKEND"}
        return super().execute(env=env)

    def process_message(self, msg, cell, cell_index):
        if msg["msg_type"] == "update_display_data":
            self.updates.append(msg["content"]["data"]["text/plain"])
        return super().process_message(msg, cell, cell_index)


def shown(cell, kind):
    return [out["data"][kind] for out in cell.get("outputs", []) if kind in out.get("data", {})]


@pytest.fixture(scope="module")
def kernel():
    cells = {name: nbformat.v4.new_code_cell(code) for name, code in CELLS.items()}
    client = Client(nbformat.v4.new_notebook(cells=list(cells.values())))
    return dict(zip(cells, client.execute().cells, strict=True)), client.updates


@pytest.mark.slow
def test_each_plot_shows_once(kernel):
    pictures = {name: len(shown(cell, "image/png")) for name, cell in kernel[0].items()}
    none = dict.fromkeys(["setup", "result", "range", "later", "long"], 0)
    assert pictures == dict.fromkeys(CELLS, 1) | none | {"two": 2}


@pytest.mark.slow
def test_results_and_ranges_are_tables(kernel):
    (result,), (grid,) = (shown(kernel[0][name], "text/html") for name in ("result", "range"))
    assert "<td>villain 1</td><td>QQ (6 combos)</td>" in result
    assert grid.count("<td") == 169


@pytest.mark.slow
def test_a_long_run_shows_progress_and_clears_it(kernel):
    *_, drawn, last = kernel[1]
    assert re.search(r"━.* \d+% .*\d:\d\d:\d\d.* left", re.sub(r"\x1b\[[\d;]*m", "", drawn))
    assert last == ""


def test_there_are_notebooks():
    assert len(NOTEBOOKS) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_gives_its_stored_outputs(path):
    stored, fresh = nbformat.read(path, 4), Client(nbformat.read(path, 4)).execute()
    for old, new in zip(stored.cells, fresh.cells, strict=True):
        assert len(shown(old, "image/png")) == len(shown(new, "image/png"))
        assert words(old) == words(new)


def words(cell):
    """A cell's tables and printed text, without the markup, which varies with pandas."""
    printed = [out["text"] for out in cell.get("outputs", []) if out.get("name") == "stdout"]
    text = " ".join([*shown(cell, "text/html"), "".join(printed)])
    return re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", text).split()


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_uses_only_the_public_interface(path):
    code = "\n".join(c.source for c in nbformat.read(path, 4).cells if c.cell_type == "code")
    assert set(re.findall(r"(?:from|import) (simulator\S*)", code)) <= {
        "simulator",
        "simulator.plots",
    }
    assert "._" not in code
