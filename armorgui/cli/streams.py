"""Standard output and error, made to suit whatever reads them."""

import codecs
import errno
import io
import os
import stat
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_PLAINER = {"≈": "~", "−": "-", "–": "-", "—": "-", "×": "x", "·": "|", "…": "...", "→": "->"}
_PLAINER |= {"‘": "'", "’": "'", "“": '"', "”": '"', "†": "+", "£": "GBP ", "°": " deg"}  # noqa: RUF001
"""Our own signs, for a code page that lacks them."""


def prepared(stream: TextIO | None) -> TextIO:
    if stream is None:  # As in a windowed program on Windows.
        return io.StringIO()
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if _is_pipe(stream):
        pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
        return io.TextIOWrapper(pipe, _pipe_encoding(), "armorgui.plainer", line_buffering=True)
    # Names can hold any letter, whatever the locale.
    stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    return stream


class _Pipe(io.FileIO):
    """A reader may leave early, as `head` does. The command still ends with its own status."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
                raise
            return memoryview(data).nbytes


def _is_pipe(stream: TextIO) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return False


def _pipe_encoding() -> str:
    """On Windows, `more`, `findstr` and PowerShell read a pipe in the console's code page."""
    if sys.platform == "win32":
        import ctypes

        if page := ctypes.windll.kernel32.GetConsoleOutputCP():  # 0 with no console.
            with suppress(LookupError):  # Python lacks a few rare pages.
                return codecs.lookup(f"cp{page}").name
    return "utf-8"


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    return _PLAINER.get(sign) or ascii(sign)[1:-1], error.start + 1


codecs.register_error("armorgui.plainer", _plainer)
