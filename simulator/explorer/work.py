"""Each request is answered on a thread of its own, so that none waits behind a slow one."""

import json
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from simulator.explorer.session import Session

_PROGRESS_SECONDS = 0.05


def start_answer(
    kind: str, body: Any, session: Session, reply: Callable[[str, bool], object]
) -> Callable[[], None]:
    """Returns a function that cancels the work.

    `reply` gets lines of JSON, and whether each is the last: any number of
    `{"progress": [done, total]}`, and then `{"answer": ...}`.
    """
    cancelled, due = threading.Event(), 0.0

    def progress(done: int, total: int) -> None:
        nonlocal due
        if cancelled.is_set():
            raise CancelledError
        if time.monotonic() >= due:
            due = time.monotonic() + _PROGRESS_SECONDS
            reply(json.dumps({"progress": [int(done), int(total)]}), False)

    def work() -> None:
        try:
            from simulator.explorer.answers import answer  # slow, so not before the page is sent

            line = json.dumps({"answer": answer(kind, body, session, progress)}, allow_nan=False)
        except CancelledError:
            return
        except Exception as error:
            logging.getLogger(__name__).exception("The explorer failed to answer %r.", kind)
            line = json.dumps({"answer": {"errors": {"spot": f"The simulator failed: {error!r}"}}})
        with suppress(RuntimeError):  # the server has stopped meanwhile
            reply(line, True)

    threading.Thread(target=work, daemon=True).start()
    return cancelled.set
