"""Sets this checkout up in .venv, then opens armorgui or runs its tests.

python3 run.py [armorgui's arguments]
python3 run.py --test [pytest's arguments]
"""

# An old Python must be able to parse this file, to be told that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    print(
        f"armorgui needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Get a newer one from https://www.python.org/downloads/",
        file=sys.stderr,
    )
    sys.exit(2)

import os
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import NoReturn

from armorgui.gui.launch.platform_help import how_to_install, missing_packages

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
NO_QT = """\
PySide6, which draws the window, has no release for this system with the Python in {venv}.
It needs a 64-bit Python that is not free-threaded, on one of these:
  Windows 10 or later (on Arm, with Python 3.12 or later)
  macOS 12 or later
  Linux with glibc 2.28 or later (on Arm, 2.31), so not Alpine
The newest Python can also be too new for it. Delete {venv} before trying another."""


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["--test"]
    prepare_system()
    python = install_checkout("[test]" if testing else "")
    if testing:
        os.chdir(ROOT)
        command = [python, "-m", "pytest", "--numprocesses=auto", *arguments[1:]]
    else:
        command = [python, "-P", "-m", "armorgui", *arguments]
    if os.name == "posix":
        os.execv(python, command)  # So that signals reach the program itself.
    return subprocess.call(command)


def prepare_system(*also: str) -> None:
    """Installs what pip cannot: Qt's system libraries, a font, and Debian's venv module."""
    packages = [*missing_packages(), *also]
    apt = sys.platform == "linux" and shutil.which("apt-get")
    if not (find_spec("venv") and find_spec("ensurepip")):
        if not (apt and sys.base_prefix == "/usr"):
            stop("this Python has no venv module. Get one from https://www.python.org/downloads/")
        packages.append(f"python3.{sys.version_info.minor}-venv")
    if not packages:
        return
    cure = how_to_install(packages)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not apt or (sudo and not (shutil.which("sudo") and os.isatty(0))):
        stop(f"some system packages are missing.\n{cure}")
    say(f"installing missing system packages with apt-get: {' '.join(packages)}")
    apt_get = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One dead source fails the update, though the others may well have the packages.
    subprocess.call([*apt_get, "update"], stdout=sys.stderr)
    step([*apt_get, "install", "--no-install-recommends", *packages], cure)


def install_checkout(extras: str) -> str:
    python, stamp = python_in(VENV), VENV / "installed"
    # An editable install names its folder, so a checkout that has moved needs another.
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    installed = stamp.read_bytes() if stamp.exists() and Path(python).exists() else b""
    if installed not in (wanted + extras.encode(), wanted + b"[test]"):
        stamp.unlink(missing_ok=True)  # It is written last, so a cut-off install is done again.
        install(VENV, "--editable", f"{ROOT}{extras}")
        # As pip does for other packages. Without bytecode, a launch takes half as long again.
        compiling = [python, "-m", "compileall", str(ROOT / "armorgui")]
        subprocess.call(compiling, stdout=subprocess.DEVNULL)
        stamp.write_bytes(wanted + extras.encode())
    return python


def install(venv: Path, *requirements: str) -> None:
    say(f"installing into {venv}. This takes a minute or so.")
    python = python_in(venv)
    cure = f"Check the network and the disk, and try again. If that fails, delete {venv} first."
    if not Path(python).exists():
        step([sys.executable, "-m", "venv", "--clear", "--without-pip", str(venv)], cure)
    step([python, "-m", "ensurepip"], cure, quiet=True)
    pip = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", *requirements]
    said = ""
    with subprocess.Popen(pip, stdout=PIPE, stderr=STDOUT, text=True, errors="replace") as process:
        for line in process.stdout or ():
            print(line, end="", file=sys.stderr, flush=True)
            said += line.lower()
    if process.returncode:
        # With the network down, pip finds no distribution either, but it retries first.
        if "no matching distribution found for pyside6" in said and "retrying" not in said:
            stop(NO_QT.format(venv=venv))
        stop(f"this failed: {' '.join(pip)}\n{cure}")


def python_in(venv: Path) -> str:
    return str(venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def step(command: list[str], cure: str, *, quiet: bool = False) -> None:
    # Standard output is kept for armorgui's own, which a script may be reading.
    if subprocess.call(command, stdout=subprocess.DEVNULL if quiet else sys.stderr):
        stop(f"this failed: {' '.join(command)}\n{cure}")


def say(message: str) -> None:
    print(f"armorgui: {message}", file=sys.stderr, flush=True)


def stop(message: str) -> NoReturn:
    say(message)
    sys.exit(2)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
