"""The app's icon, name and version, in the forms that each system wants."""

import re
import shutil
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from armorgui import __version__

APP_ID = "local.armorgui.armorgui"
_HERE = Path(__file__).parent
_ICON = _HERE.parent / "resources" / "icons" / "armorgui.svg"


def draw_icon(png: Path) -> str:
    """PyInstaller makes the .ico or .icns from this."""
    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(_ICON)).render(painter)
    image.save(str(png))
    return str(png)


def add_desktop_files(share: Path) -> None:
    for source, target in (
        (_HERE / "linux" / f"{APP_ID}.desktop", f"applications/{APP_ID}.desktop"),
        (_HERE / "linux" / f"{APP_ID}.metainfo.xml", f"metainfo/{APP_ID}.metainfo.xml"),
        (_ICON, f"icons/hicolor/scalable/apps/{APP_ID}.svg"),
    ):
        (share / target).parent.mkdir(parents=True)
        shutil.copy(source, share / target)


def oldest_macos(wheels: Iterable[Distribution]) -> str:
    """That all of them run on. Told this, an older macOS says so instead of crashing the app."""
    needs = []
    for wheel in wheels:
        if tags := re.findall(r"macosx_(\d+)_(\d+)", wheel.read_text("WHEEL") or ""):
            needs.append(min((int(major), int(minor)) for major, minor in tags))
    return ".".join(map(str, max(needs)))


def windows_version(file_name: str) -> object:
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info  # It imports only on Windows.

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    fields = {
        "FileDescription": "armorgui",
        "FileVersion": __version__,
        "OriginalFilename": file_name,
        "ProductName": "armorgui",
        "ProductVersion": __version__,
    }
    # Both codes mean American English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )
