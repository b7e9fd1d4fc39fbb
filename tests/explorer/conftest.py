"""One server and one browser serve all of these tests, and end with them: while Playwright runs,
no other test could start an event loop."""

import os
from contextlib import ExitStack

import pytest

from tests.explorer.driving import LAPTOP, Server, browser_path, chromium

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`${event.violatedDirective} blocked ${event.blockedURI}`))"""


@pytest.fixture(autouse=True)
def own_saved_ranges(monkeypatch, tmp_path):
    monkeypatch.setenv("SIMULATOR_SAVED_RANGES", str(tmp_path / "saved.txt"))


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "Traceback" not in running.notes()


@pytest.fixture
def start_server(tmp_path):
    """Starts a server with these arguments, for a test that needs its own or will stop it."""
    with ExitStack() as stack:
        yield lambda *words, **options: stack.enter_context(Server(tmp_path, *words, **options))


@pytest.fixture(scope="package")
def browser():
    if not browser_path():
        give_up = pytest.fail if os.environ.get("SIMULATOR_NEEDS_BROWSER") else pytest.skip
        give_up("No browser: put chromium on PATH, or set SIMULATOR_BROWSER to Chrome or Edge.")
    with chromium() as running:
        from playwright.sync_api import expect

        expect.set_options(timeout=60_000)  # a first answer may wait for the compiler
        yield running


@pytest.fixture
def console_errors():
    """Any left here at the end fail the test. A test that causes some on purpose clears them."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, console_errors, start_server):  # so that pages close before servers do
    """Opens a blank page in a profile of its own, with any options of Playwright's `new_context`.

    For a second tab of the same profile, use `page.context.new_page()`.
    """

    def heed(message):
        if message.type == "error":
            console_errors.append(message.text)

    def open_page(**options):
        context = browser.new_context(**{"viewport": LAPTOP} | options)
        stack.callback(context.close)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("console", heed)
        context.on("weberror", lambda event: console_errors.append(str(event.error)))
        return context.new_page()

    with ExitStack() as stack:
        yield open_page


@pytest.fixture
def page(new_page, server):
    """The explorer, just opened on its worked example."""
    opened = new_page()
    opened.goto(server.address)
    return opened
