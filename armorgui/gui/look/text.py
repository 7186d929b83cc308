"""Escaping text for Qt, which guesses that "<" begins HTML and that "&" marks a shortcut."""

import re
from html import escape, unescape

from PySide6.QtGui import QKeySequence

_LINE_END, _TAG = re.compile(r"(?:</b>)?<br>"), re.compile(r"<[^>]*>")
_CALIBER = re.compile(r"(?<= )\.(?=\d)")
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(ft|yd|m|mm|lb|kg)\b)")
_MAY_BREAK, _NO_BREAK = "\N{ZERO WIDTH SPACE}", "\N{WORD JOINER}"


def keep_together(text: str) -> str:
    """Stop a line from breaking in "20 ft", or in ".32", whose point Qt takes for a full stop."""
    text = _BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", text)
    return _CALIBER.sub(f"{_MAY_BREAK}.{_NO_BREAK}", text)


def tip(*lines: str, title: str = "") -> str:
    """Return an escaped tooltip, as HTML so that it wraps."""
    parts = [f"<b>{escape(title)}</b>"] if title else []
    parts += [escape(line) for line in lines if line]
    return f"<qt>{'<br>'.join(parts)}</qt>" if parts else ""


def without_tags(tooltip: str) -> str:
    return unescape(_TAG.sub("", _LINE_END.sub("\n", tooltip)))


def with_keys(words: str, keys: str) -> str:
    """Return a tooltip that ends with its shortcut as this system writes it: ⌘R on a Mac."""
    return f"{words} ({QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)})"


def literal(text: str, longest: int = 60) -> str:
    """Shorten a name and escape its "&", for a button, a tab or a menu."""
    text = " ".join(text.split())
    return (text if len(text) <= longest else f"{text[: longest - 1]}…").replace("&", "&&")


def window_title(text: str) -> str:
    """Escape a window title by doubling [*], which Qt replaces with its unsaved-changes mark."""
    return " ".join(text.split()).replace("[*]", "[*][*]")
