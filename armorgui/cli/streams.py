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

_ERRORS = "backslashreplace"
_PLAIN_SIGNS = str.maketrans("≈−–—─×·’“”", '~----x|\'""') | str.maketrans(
    {"…": "...", "→": "->", "£": "GBP ", "°": " deg"}
)


def prepared(stream: TextIO | None) -> TextIO:
    if stream is None:  # As in a windowed program on Windows.
        return io.StringIO()
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(encoding="utf-8", errors=_ERRORS)  # Names can hold any letter.
    try:
        piped = stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return stream
    if stream.isatty():
        return stream
    file = io.BufferedWriter((_Pipe if piped else io.FileIO)(stream.fileno(), "w", closefd=False))
    text = _PlainText if sys.platform == "win32" else io.TextIOWrapper
    return text(file, _pipe_encoding() if piped else "utf-8", _ERRORS, line_buffering=True)


class _PlainText(io.TextIOWrapper):
    """A text stream that spells our signs in ASCII, as Windows programs disagree on encodings."""

    def write(self, text: str, /) -> int:
        super().write(text.translate(_PLAIN_SIGNS))
        return len(text)


class _Pipe(io.FileIO):
    """A pipe whose reader may leave early, as `head` does, without changing the exit status."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
                raise
            return memoryview(data).nbytes


def _pipe_encoding() -> str:
    """Return the encoding for a pipe: UTF-8, or on Windows the console's code page.

    That is what `more`, `findstr` and PowerShell read a pipe in.
    """
    if sys.platform == "win32":
        import ctypes

        if page := ctypes.windll.kernel32.GetConsoleOutputCP():  # 0 with no console.
            with suppress(LookupError):  # Python lacks a few rare pages.
                return codecs.lookup(f"cp{page}").name
    return "utf-8"
