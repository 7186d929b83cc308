"""Writes the third-party notices, by tracing each bundled file to whoever installed it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from trim import Entry

_HERE = Path(__file__).resolve().parent
_LICENSE_FILE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)
_QT_WHEELS = {"pyside6_essentials", "shiboken6"}
_QT = """\
Copyright (C) The Qt Company Ltd. and other contributors.

armorgui uses Qt, PySide6 and Shiboken, unmodified, under the GNU Lesser General Public License,
version 3. That license and the GNU General Public License that it builds on follow. They are
separate shared libraries, in this app's PySide6 and shiboken6 folders, and you may replace them.

Their complete source is offered free of charge in the same place as this app: among the downloads
of armorgui's release {version}, beside the app's own archive, as these files.

{sources}

If you pass this app on, offer those files with it.

Others' code inside Qt, and its licenses: https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def write(path: Path, entries: list[Entry], qt_sources: list[str]) -> Path:
    # A namespace package has no file, and PyInstaller makes base_library.zip from Python's own.
    files = {
        Path(source).resolve()
        for place, source, kind in entries
        if kind != "SYMLINK" and source not in (None, "-") and place != "base_library.zip"
    }
    rule = "=" * 79
    found = _sections(files, qt_sources)
    sections = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in found)
    heading = "armorgui includes the following software by others.\n"
    path.write_text("\n".join([heading, *sections]), encoding="utf-8")
    return path


def _sections(files: set[Path], qt_sources: list[str]) -> Iterator[tuple[str, str]]:
    untraced = files - {_HERE / "launch.py"}
    for wheel in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        own = {Path(file.locate()).resolve() for file in wheel.files or ()}
        if own & untraced and wheel.name.lower() not in {"armorgui", *_QT_WHEELS}:
            yield f"{wheel.name} {wheel.version}", _wheel_license(wheel)
        untraced -= own

    qt = f"Qt, PySide6 and Shiboken {metadata.version('PySide6_Essentials')}"
    names = "\n".join(f"  {address.rpartition('/')[2]}" for address in qt_sources)
    offer = _QT.format(version=metadata.version("armorgui"), sources=names)
    yield qt, "\n".join([offer, _kept("LGPL-3.0"), _kept("GPL-3.0")])
    if any(file.name.startswith("libicu") for file in files):
        yield "ICU, which comes with Qt", _kept("ICU")

    yield f"Python {platform.python_version()}", _python_license()
    untraced -= {file for file in untraced if _is_pythons(file)}

    packages = {file: _debian_package(file) for file in untraced}
    copyrights = {
        package: _read(Path("/usr/share/doc", package, "copyright"))
        for package in sorted(filter(None, packages.values()))
    }
    yield from copyrights.items()
    # Debian's notices cite the longer licenses by their place on the disk.
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "".join(copyrights.values()))
    yield from ((name, _read(Path(name))) for name in sorted(set(cited)))

    if unknown := sorted(file.name for file, package in packages.items() if not package):
        print(f"No license was found for: {', '.join(unknown)}", file=sys.stderr)
        yield "Other libraries, from the system that made this build", "\n".join(unknown)


def _wheel_license(wheel: metadata.Distribution) -> str:
    files = [file for file in wheel.files or () if _LICENSE_FILE.search(file.as_posix())]
    if not files:
        raise SystemExit(f"{wheel.name} is bundled, but has no license file to pass on.")
    return "\n".join(_read(Path(file.locate())) for file in files)


def _python_license() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return _read(Path(folder, "LICENSE.txt"))


def _is_pythons(file: Path) -> bool:
    # A system's Python shares its prefix with every other library.
    folder = sysconfig.get_path("stdlib") if sys.platform == "linux" else sys.base_prefix
    return file.is_relative_to(Path(folder).resolve()) or file.name.startswith("libpython")


def _debian_package(file: Path) -> str | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg may know a file in /usr/lib by its older place in /lib.
    pattern = f"*{str(file).removeprefix('/usr')}"
    found = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    return found.stdout.partition(":")[0] or None


def _kept(name: str) -> str:
    """Qt's wheels come without their licenses."""
    return _read(_HERE / "licenses" / f"{name}.txt")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
