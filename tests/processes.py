"""Running the product in a process of its own."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

IS_WINDOWS = sys.platform == "win32"


def not_on_windows(lack):
    return pytest.mark.skipif(IS_WINDOWS, reason=f"Windows has no {lack}")


def link_or_skip(link, target):
    """Windows makes symbolic links only in developer mode, and wine only pretends to."""
    with suppress(OSError, NotImplementedError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("no symbolic links here")


def obey_ctrl_c():
    """For `preexec_fn`: a shell's background jobs, and their children, ignore Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def start(*arguments, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    settings = {name: str(value) for name, value in (env or {}).items()}
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)], env=os.environ | settings, **options
    )


def finish(process, status=0, timeout=1200):
    """The process's (output, notes), once it has ended with this status.

    The timeout only ends a hang. Compiling every kernel under qemu takes over five minutes.
    """
    try:
        output, notes = process.communicate(timeout=timeout)
    finally:
        process.kill()
    assert process.returncode == status, notes
    return output, notes


def python(code, **options):
    return finish(start("-c", code, **options))[0]
