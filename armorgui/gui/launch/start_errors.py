"""Says why the window did not open, even to a user with no terminal.

Qt may be what failed, so the message box is the system's own.
"""

import os
import sys
from contextlib import suppress

CANNOT_START = 2
"""The exit status when the window cannot open."""

_TITLE = "armorgui cannot start"
_MB_ICONERROR = 0x10
_APPLESCRIPT = """on run argv
activate
display alert (item 1 of argv) message (item 2 of argv) as critical
end run"""


def report_start_error(message: str, *, from_desktop: bool) -> None:
    line = f"armorgui: {message}"
    print(line, file=sys.stderr, flush=True)
    if from_desktop:
        # A path can hold bytes that are no text, which a dialog would refuse.
        _show(line.encode(errors="replace").decode())


def _show(text: str) -> None:
    # A launch that goes well does without these imports.
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _MB_ICONERROR)
        return
    import subprocess

    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # PyInstaller points this at the app's libraries, which would break another program.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    for command in _dialog_commands(text):
        with suppress(OSError):
            subprocess.call(command, env=environment, stdout=subprocess.DEVNULL)
            return


def _dialog_commands(text: str) -> list[list[str]]:
    if sys.platform == "darwin":
        return [["osascript", "-e", _APPLESCRIPT, _TITLE, text]]
    return [
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", text],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", "-title", _TITLE, text],
    ]
