"""The `armorgui` program: opens the window, or runs a command."""

import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from armorgui.cli.streams import prepared
from armorgui.core.errors import InputError
from armorgui.core.resources import BrokenInstallError

COMMANDS = ("check", "hit", "threats", "suggest", "forecast", "export", "import", "list", "ammo")
FROM_DESKTOP = "--window"
BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    asked_for_window = words[:1] == [FROM_DESKTOP]
    from_desktop = asked_for_window or _has_no_terminal()
    with redirect_stdout(prepared(sys.stdout)), redirect_stderr(prepared(sys.stderr)):
        if asked_for_window or all(_is_file(word) for word in words):
            # The window starts sooner without the commands and their libraries.
            from armorgui.cli.window import open_window

            paths = [Path(word) for word in words[asked_for_window:]]
            return open_window(paths, from_desktop=from_desktop)
        return _run_command(words)


def _run_command(words: list[str]) -> int:
    from armorgui.cli.commands import run

    try:
        return run(words)
    except (InputError, BrokenInstallError, OSError) as error:  # OSError: output to a full disk.
        print(f"armorgui: {error}", file=sys.stderr)
        return BAD_INPUT


def _has_no_terminal() -> bool:
    """Return whether nobody reads stderr, as when Finder or a file manager starts the app."""
    return sys.stderr is None or (getattr(sys, "frozen", False) and not sys.stderr.isatty())


def _is_file(word: str) -> bool:
    """Return whether an argument is a path. A bare word that is no file is likely a typo."""
    if word in COMMANDS or word.startswith("-"):
        return False
    return not word.isalpha() or os.path.exists(word)  # noqa: PTH110 (Path raises on a long name)
