"""What a machine lacks to show a window, and what to tell its user.

run.py reads this before anything is installed, so it needs only the standard library.
"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

# Debian's packages, each with a library that Qt or its X11 plugin links. They bring in the rest.
LIBRARIES = {
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libsm6": "libSM.so.6",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libxkbcommon0": "libxkbcommon.so.0",
}
FONT = "fonts-dejavu-core"
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")

_FIND_A_DISPLAY = (
    "Start armorgui from a desktop, or over `ssh -X`. The commands in `armorgui --help` need none."
)


def platform_arguments() -> list[str]:
    """Return the extra arguments that QApplication needs on this platform."""
    if sys.platform == "darwin":
        # macOS sends the process's arguments, Python's script among them, as files to open.
        # Qt drops those that it was given too. It would act on an option, such as -style.
        return [word for word in sys.orig_argv[1:] if not word.startswith("-")]
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM"):
        return []
    # Some builds of Qt, finding no display, would run on with a window that nobody can see.
    return ["-platform", "wayland;xcb" if os.environ.get("WAYLAND_DISPLAY") else "xcb"]


def missing_packages() -> list[str]:
    """Return the Debian names of what Qt lacks, on any Linux. Elsewhere Qt brings all it needs."""
    if sys.platform != "linux":
        return []
    missing = [package for package, library in LIBRARIES.items() if not _loads(library)]
    return missing if _has_a_font() else [*missing, FONT]


def how_to_install(packages: Sequence[str]) -> str:
    return (
        "On Debian or Ubuntu, run this; elsewhere, install the same under your system's names:\n"
        f"  sudo apt-get install {' '.join(packages)}"
    )


def missing_library(detail: str) -> str:
    """Return the message for a failure to load Qt, given the error's text."""
    if packages := missing_packages():
        return f"Qt needs system libraries that are missing ({detail}).\n{how_to_install(packages)}"
    return f"a part of the program cannot be loaded ({detail}). Install armorgui again."


def cannot_start(messages: list[str]) -> str:
    """Return why Qt cannot show a window, given the messages that it logged before giving up."""
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not display:
        return f"there is no display to open the window on. {_FIND_A_DISPLAY}"
    if any("could not connect to display" in message for message in messages):
        return f"the display {display} does not answer. {_FIND_A_DISPLAY}"
    # Qt's own words are no guide here: it blames libxcb-cursor0 whichever library is missing.
    if packages := missing_packages():
        return f"the window needs system libraries that are missing.\n{how_to_install(packages)}"
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return f"Qt cannot show a window with QT_QPA_PLATFORM={chosen}. Unset that variable."
    return missing_library(" ".join(messages[0].split()).removesuffix("."))


def _loads(library: str) -> bool:
    import ctypes  # A launch that goes well does without it.

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_a_font() -> bool:
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS)
