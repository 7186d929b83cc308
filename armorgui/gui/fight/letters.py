"""The letter that a key stands for in the roster, on a keyboard of any alphabet."""

import sys
from string import ascii_uppercase

from PySide6.QtGui import QKeyEvent

# Keyboards for other alphabets also print these on their keys. Qt reports them only with Ctrl.
_BY_SCAN_CODE = {
    first + place: letter
    for first, row in ((16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for place, letter in enumerate(row)
}
_XKB_OFFSET = 8
_BY_MAC_KEY_CODE = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM"))


def latin_letter(event: QKeyEvent) -> str:
    """Return the Latin capital that a key types or, in another alphabet, stands for, or ""."""
    typed = event.text().upper()
    if typed.isascii():
        return typed if len(typed) == 1 and typed in ascii_uppercase else ""
    if sys.platform == "darwin":
        return _BY_MAC_KEY_CODE.get(event.nativeVirtualKey(), "").strip()
    offset = 0 if sys.platform == "win32" else _XKB_OFFSET
    return _BY_SCAN_CODE.get(event.nativeScanCode() - offset, "")
