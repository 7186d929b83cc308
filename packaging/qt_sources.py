"""Finds the source of the Qt in the app. The LGPL has each release carry it, not link to it."""

import re
from collections.abc import Iterable

_SITE = "https://download.qt.io"
_LIBRARY = re.compile(r"Qt6?(\w+)(?:\.so\.6|\.dll|\.framework)")
_MODULES = {
    "qtbase": r"Core|DBus|Gui|Network|OpenGL|PrintSupport|Widgets|XcbQpa",
    "qtsvg": r"Svg",
    "qtwayland": r"Wayland\w+|WlShell\w+",
}


def addresses(places: Iterable[str], qt: str, pyside: str) -> list[str]:
    """Of the archives behind the files at these places in the app, at these versions."""
    libraries = {name for place in places for name in _LIBRARY.findall(place)}
    modules = sorted({_module(library) for library in libraries})
    folder = f"{_SITE}/archive/qt/{_first(2, qt)}/{qt}/submodules"
    return [
        *(f"{folder}/{name}-everywhere-src-{qt}.tar.xz" for name in modules),
        f"{_SITE}/official_releases/QtForPython/pyside6/PySide6-{pyside}-src"
        f"/pyside-setup-everywhere-src-{_first(3, pyside)}.tar.xz",
    ]


def _module(library: str) -> str:
    for module, libraries in _MODULES.items():
        if re.fullmatch(libraries, library):
            return module
    raise SystemExit(f"Qt's {library} library is bundled, but qt_sources.py lacks its source.")


def _first(parts: int, version: str) -> str:
    return ".".join(version.split(".")[:parts])
