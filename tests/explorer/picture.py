"""Make the README's picture again: `python -m tests.explorer.picture`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.cases import ROOT
from tests.explorer.driving import Server, chromium

PICTURE = ROOT / "docs" / "explorer.png"
SPOT = [
    *["--hero", "@6max/btn_open flop: top pair+, flush draw, gutshot"],
    *["--villains", "@6max/bb_call_btn flop: pair+, flush draw, gutshot"],
    *["--board", "Ks9h4h", "--pot", "5.5", "--bet", "1.8"],
]


def screenshot():
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), *SPOT) as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1366, "height": 680})
        server.ask("warm", {"game": "holdem"})  # or the page would show that it is compiling
        page.goto(server.address)
        page.locator(".method:not(.stale)", has_text="Exact").wait_for()
        return page.screenshot(animations="disabled")


if __name__ == "__main__":
    PICTURE.write_bytes(screenshot())
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} KB")
