"""Making Windows' pipes and consoles behave like the others."""

import errno
import io
import sys
from typing import Any

_SHOWS_ESCAPE_CODES = 4  # a bit of a console's mode


class _Pipe(io.FileIO):
    """Windows calls writing to a closed pipe an invalid argument."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, "Broken pipe") from None
            raise


def adapt_streams() -> None:
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if stream.isatty():
            _allow_escape_codes(stream.fileno())
            continue
        pipe = _Pipe(stream.fileno(), "w", closefd=False)
        adapted = io.TextIOWrapper(
            io.BufferedWriter(pipe),
            stream.encoding,
            stream.errors,
            line_buffering=stream.line_buffering or stream.write_through,
        )
        setattr(sys, name, adapted)


def _allow_escape_codes(descriptor: int) -> None:
    """The console of Windows 10 can, once asked. An older one refuses, and then gets none."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        system, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        if system.GetConsoleMode(handle, ctypes.byref(mode)):
            system.SetConsoleMode(handle, mode.value | _SHOWS_ESCAPE_CODES)
