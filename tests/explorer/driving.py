"""A real server in a process of its own, and a real browser."""

import json
import os
import shutil
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.processes import IS_WINDOWS, obey_ctrl_c, start

_BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome", "msedge"]
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
LAPTOP = {"width": 1440, "height": 900}


def browser_path():
    names = [os.environ["SIMULATOR_BROWSER"]] if os.environ.get("SIMULATOR_BROWSER") else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_path(), args=_QUIET)


class Server:
    """`simulate explore`. `address` has the token, `url` has not, and `saved` is its library."""

    def __init__(self, folder, *arguments, port=0, env=None):
        self.saved, self._log = folder / "saved.txt", folder / "notes.log"
        flags = ["--no-browser", *([] if port is None else ["--port", port])]
        with self._log.open("wb") as log:
            self.process = start(
                *["-m", "simulator", "explore", *arguments, *flags],
                env={"SIMULATOR_SAVED_RANGES": self.saved} | (env or {}),
                stderr=log,
                preexec_fn=None if IS_WINDOWS else obey_ctrl_c,
            )
        line = self.process.stdout.readline()
        assert "http://" in line, self.notes()
        self.address = line.split()[-1]
        self.url, self.token = self.address.split("?token=")
        self.port = urlsplit(self.url).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def notes(self):
        return self._log.read_text("utf-8")

    def request(self, method, path, body=None, **headers):
        """The response to what the page would send. A header of None is left out."""
        own = {"Origin": self.url.rstrip("/"), "Cookie": f"explorer-{self.port}={self.token}"}
        headers = {
            name.replace("_", "-"): v for name, v in (own | headers).items() if v is not None
        }
        connection = HTTPConnection("127.0.0.1", self.port, timeout=300)
        connection.request(method, path, body, headers | {"Connection": "close"})
        return connection.getresponse()

    def ask(self, kind, body):
        with self.request("POST", f"/api/{kind}", json.dumps(body)) as response:
            return json.loads(response.read().splitlines()[-1])["answer"]
