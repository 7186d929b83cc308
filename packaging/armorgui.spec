"""PyInstaller's recipe. build.py runs it, in an environment where armorgui is installed."""

import shutil
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files
from PySide6.QtCore import qVersion

from armorgui import __version__

HERE, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])
sys.path.append(str(HERE))

import branding  # noqa: E402
import notices  # noqa: E402
import qt_sources  # noqa: E402
import trim  # noqa: E402

DATA_PACKAGES = ["armorgui_docs", "armorgui_resources"]

found = Analysis(
    [str(HERE / "launch.py")],
    datas=[file for package in DATA_PACKAGES for file in collect_data_files(package)],
    hiddenimports=DATA_PACKAGES,
    excludes=trim.UNUSED_MODULES,
)
files = trim.needed(found.binaries + found.datas)
code = PYZ(found.pure)

pyside = metadata.version("PySide6_Essentials")
sources = qt_sources.addresses((place for place, _, _ in files), qVersion(), pyside)
Path(CONF["distpath"], "sources.txt").write_text("\n".join([*sources, ""]), newline="\n")

papers = [
    shutil.copy(HERE.parent / "LICENSE", WORK / "LICENSE.txt"),
    notices.write(WORK / "THIRD-PARTY-NOTICES.txt", [*found.scripts, *found.pure, *files], sources),
]
icon = branding.draw_icon(WORK / "armorgui.png")


def program(name: str, *, console: bool) -> EXE:
    windows = {}
    if sys.platform == "win32":
        windows = {"icon": icon, "version": branding.windows_version(f"{name}.exe")}
    return EXE(code, found.scripts, name=name, console=console, exclude_binaries=True, **windows)


programs = [program("armorgui", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A windowed program has nowhere to print, so the commands get one of their own.
    programs.append(program("armorgui-cli", console=True))
app = COLLECT(*programs, files, name="armorgui")

if sys.platform == "darwin":
    # The bundle is signed as it is made, so nothing can be added to it afterwards.
    BUNDLE(
        app,
        [(paper.name, str(paper), "DATA") for paper in papers],
        name="armorgui.app",
        icon=icon,
        bundle_identifier=branding.APP_ID,
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "LSMinimumSystemVersion": branding.oldest_macos(metadata.distributions()),
            "NSPrincipalClass": "NSApplication",
        },
    )
else:
    for paper in papers:
        shutil.copy(paper, app.name)
if sys.platform == "linux":
    branding.add_desktop_files(Path(app.name, "share"))
