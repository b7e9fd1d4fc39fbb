"""The widget in a real JupyterLab."""

import json
import time

import pytest

from simulator import Range, simulate
from tests.processes import start

pytest.importorskip("jupyterlab")
nbformat = pytest.importorskip("nbformat")
expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = pytest.mark.slow
CELLS = [
    "from simulator import Range, explore\nw = explore('QQ+', '25% flop: top pair+', 'Qd8d3s')\nw",
    "print('hero', w.hero == Range('QQ+,AKs'), len(w.villains[0]), w.board)",
    "w.hero = Range('JJ')\nw.board = 'Kd8d3s2c'",
]
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


@pytest.fixture
def lab(tmp_path):
    """The address of a notebook of `CELLS`."""
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "hand.ipynb")
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    flags = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--expose-app-in-browser",
    ]
    with (tmp_path / "lab.log").open("wb") as log:
        process = start(
            *["-m", "jupyterlab", *flags, *OFFLINE],
            env=dict.fromkeys(folders, tmp_path / "own"),
            cwd=tmp_path,
            stdout=log,
            stderr=log,
        )
    try:
        while not list(tmp_path.glob("own/jpserver-*-open.html")):
            assert process.poll() is None, (tmp_path / "lab.log").read_text("utf-8")
            time.sleep(0.1)
        about = json.loads(next(tmp_path.glob("own/jpserver-*.json")).read_text("utf-8"))
        yield f"{about['url']}lab/tree/hand.ipynb?token={about['token']}"
    finally:
        process.terminate()
        process.wait(60)


def run_cell(page, number):
    page.evaluate(
        """async (number) => {
            const panel = jupyterapp.shell.currentWidget;
            await panel.sessionContext.ready;
            panel.content.activeCellIndex = number;
            await jupyterapp.commands.execute("notebook:run-cell");
        }""",
        number,
    )


def expect_equity(page, *spot):
    figure = page.locator(".seat:first-child .figure:not(.stale) .equity")
    expect(figure).to_have_text(f"{simulate(*spot[:2], board=spot[2], exact=True).equity:.2%}")


def test_painting_reaches_python_and_python_reaches_the_page(browser, lab):
    with browser.new_context(viewport={"width": 1600, "height": 1400}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: "blob:" in str(error.stack) and faults.append(error))
        page.goto(lab)
        expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(len(CELLS))
        run_cell(page, 0)
        expect_equity(page, "QQ+", "25% flop: top pair+", "Qd8d3s")

        page.locator(".range-grid [data-hand=AKs]").click()
        expect_equity(page, "QQ+,AKs", "25% flop: top pair+", "Qd8d3s")
        page.keyboard.press("a")  # which to JupyterLab means a new cell
        expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(len(CELLS))
        run_cell(page, 1)
        kept = len(Range("25%").keep("top pair+", "Qd8d3s"))
        expect(page.get_by_text(f"hero True {kept} Qd8d3s")).to_be_visible()

        run_cell(page, 2)
        expect_equity(page, "JJ", "25% flop: top pair+", "Kd8d3s2c")
        page.locator(".range-grid [data-hand=AA]").click()
        expect_equity(page, "JJ,AA", "25% flop: top pair+", "Kd8d3s2c")

        page.evaluate("jupyterapp.commands.execute('docmanager:save')")
        page.reload()
        expect_equity(page, "JJ,AA", "25% flop: top pair+", "Kd8d3s2c")

        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        page.locator(".range-grid [data-hand=KK]").click()
        expect(page.get_by_text("Check that the kernel is running")).to_be_visible()
        assert faults == []
