"""The explorer, timed inside a real browser against the real server."""

import compileall
import tempfile
import time
from pathlib import Path
from statistics import median

from simulator import warm_up
from tests.benchmarks.timing import report
from tests.cases import ROOT
from tests.explorer.driving import LAPTOP, Server, chromium

TWO = ["--hero", "@6max/btn_open", "--villains", "@6max/bb_call_btn", "--board", "Ks9h4h"]
THREE = [*TWO[:4], "20%", *TWO[4:]]
HANDS = [f"{high}{low}o" for high in "AQJT8" for low in "76532"]
FRESH = ".seat:first-child .figure:not(.stale)"

# From the press of the button to the first frame that has each change.
WATCH = """() => addEventListener("pointerdown", ({ target, timeStamp }) => {
    const cell = target.closest(".cell");
    const before = cell.ariaPressed;
    const frame = () => new Promise(requestAnimationFrame);
    window.timing = (async () => {
        let frames = 0;
        do { await frame(); frames += 1; } while (cell.ariaPressed === before);
        const stale = ".seat:not([hidden]) .stale, .holdings .stale";
        while (document.querySelector(stale)) await frame();
        return [frames, performance.now() - timeStamp];
    })();
}, true)"""


def edits(browser, folder, spot):
    """For each click on the grid: frames until it shows, and milliseconds until its figures do."""
    with Server(folder, *spot) as server, browser.new_context(viewport=LAPTOP) as context:
        server.ask("warm", {"game": "holdem"})
        page = context.new_page()
        page.goto(server.address)
        page.wait_for_selector(FRESH)
        page.evaluate(WATCH)
        timings = []
        for hand in HANDS:
            page.click(f".range-grid [data-hand='{hand}']")
            timings.append(page.evaluate("timing"))
            time.sleep(0.1)
        return zip(*timings, strict=True)


def opening(browser, folder, env=None):
    """Seconds from the command, with the browser open, to a painted grid and its holdings."""
    with browser.new_context(viewport=LAPTOP) as context:
        page, start = context.new_page(), time.perf_counter()
        with Server(folder, env=env) as server:
            page.goto(server.address, wait_until="commit")
            page.wait_for_function("() => document.querySelector('.holdings input[type=checkbox]')")
            usable = time.perf_counter() - start
            page.wait_for_function(f"() => document.querySelector('{FRESH}')", timeout=120_000)
            return usable, time.perf_counter() - start


def run():
    warm_up(progress=False)
    compileall.compile_dir(ROOT / "simulator", quiet=2)  # as pip does for what it installs
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        frames, times = edits(browser, folder, TWO)
        report(f"Frames until a painted cell shows, worst of {len(HANDS)}", max(frames), 1, "")
        report("Edit to equities and holdings, two ranges", median(times), 80, "ms")
        _, times = edits(browser, folder, THREE)
        report("Edit to a first answer, three ranges", median(times), 150, "ms")
        usable, answered = zip(*(opening(browser, folder) for _ in range(3)), strict=True)
        report("Command to a usable page, median of 3", median(usable), 2, "s")
        print(f"    and to its first equities {median(answered):.2f} s")
        usable, answered = opening(browser, folder, {"SIMULATOR_CACHE_DIR": folder / "empty"})
        report("The same on a first run", usable, 2, "s")
        print(f"    and to its first equities {answered:.2f} s")
