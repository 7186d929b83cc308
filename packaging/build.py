"""Makes the self-contained app for this system, and its archive.

python3 packaging/build.py [FOLDER]    (default: dist)
"""

import argparse
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from ctypes.util import find_library
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

import run  # noqa: E402
from armorgui import __version__  # noqa: E402

SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the self-contained app and its archive.")
    parser.add_argument("folder", nargs="?", type=Path, default=run.ROOT / "dist")
    folder = parser.parse_args().folder.resolve()
    run.prepare_system(*missing_tools())
    with tempfile.TemporaryDirectory(prefix="armorgui-build-") as work:
        app = freeze(Path(work))
        target = f"{SYSTEM}-{platform.machine().lower()}"
        name = f"armorgui-{__version__}-{target}"
        # A zip file would lose the symbolic links in a Linux or macOS build.
        kind = "zip" if SYSTEM == "windows" else "gztar"
        archive = shutil.make_archive(str(folder / name), kind, app.parent, app.name)
        shutil.rmtree(folder / app.name, ignore_errors=True)
        sources = shutil.copy(app.with_name("sources.txt"), folder / f"sources-{target}.txt")
        shutil.move(app, folder)
    print(f"Made {folder / app.name} and {archive}")
    print(f"Wherever you offer it, also offer the files that {sources} lists.")


def missing_tools() -> Iterator[str]:
    """What PyInstaller needs on Linux, by Debian's names."""
    if SYSTEM != "linux":
        return
    if not shutil.which("objdump"):
        yield "binutils"
    python = f"python3.{sys.version_info.minor}"
    if sys.base_prefix == "/usr" and not find_library(python):
        yield f"lib{python}"


def freeze(work: Path) -> Path:
    # Setuptools would ship whatever an earlier wheel left here, deleted modules included.
    shutil.rmtree(run.ROOT / "build" / "lib", ignore_errors=True)
    # A new environment, so that nothing but armorgui's own needs can end up in the app.
    run.install(work / "venv", "--no-compile", f"{run.ROOT}[freeze]")
    run.say("freezing the app.")
    pyinstaller = [run.python_in(work / "venv"), "-P", "-m", "PyInstaller", "--log-level=WARN"]
    places = [f"--workpath={work}", f"--distpath={work / 'dist'}"]
    run.step([*pyinstaller, *places, str(HERE / "armorgui.spec")], "Its reason is above.")
    return work / "dist" / ("armorgui.app" if SYSTEM == "macos" else "armorgui")


if __name__ == "__main__":
    main()
