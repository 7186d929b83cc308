"""The frozen app, the wheel and a git URL each do the main job, away from the checkout."""

import json
import shutil
import subprocess
import sys

import pytest
from pypdf import PdfReader

from armorgui import __version__
from tests.cli import running
from tests.packaging.machine import LOADOUT, PATIENCE, ROOT, linux_only, need, output, wait_for

pytestmark = [pytest.mark.build, linux_only]

DOWNLOAD = {"timeout": 900}


def copy_of_the_source(folder):
    """With uncommitted work, and without what git ignores."""
    need("git")
    names = output("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0")
    for name in filter(lambda name: (ROOT / name).is_file(), names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder


def installed(requirement, venv):
    output(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin" / "python"]
    output(*pip, "install", "--no-compile", requirement, **DOWNLOAD)
    return venv / "bin" / "armorgui"


def frozen(source, folder):
    output(sys.executable, source / "packaging" / "build.py", **DOWNLOAD)
    (archive,) = (source / "dist").glob(f"armorgui-{__version__}-linux-*.tar.gz")
    output("tar", "-xf", archive, "-C", folder)
    check_the_contents(folder / "armorgui")
    check_the_source_offer(folder / "armorgui", *(source / "dist").glob("sources-linux-*.txt"))
    return folder / "armorgui" / "armorgui"


def wheel(source, folder):
    output(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, source, **DOWNLOAD)
    (built,) = folder.glob("*.whl")
    return installed(built, folder / "venv")


def git_url(source, folder):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        output("git", *words, cwd=source)
    return installed(f"git+{source.as_uri()}", folder / "venv")


@pytest.mark.parametrize("make", [frozen, wheel, git_url])
def test_the_main_job(make, bare, screen, tmp_path):
    source, folder = copy_of_the_source(tmp_path / "source"), tmp_path / "Żegleń and co"
    folder.mkdir()
    program = make(source, folder)
    shutil.rmtree(source)
    check_the_commands(program, bare, tmp_path)
    check_the_window(program, bare, screen, tmp_path)


def check_the_commands(program, environment, folder):
    def armorgui(*words):
        return output(program, *words, env=environment, cwd=folder)

    assert armorgui("--version") == f"armorgui {__version__}\n"
    assert "Usage: armorgui" in armorgui("--help")
    for words in (["check"], ["hit", "--weapon=32-long", "--range=20"]):
        answer = json.loads(armorgui(*words, LOADOUT, "--json"))
        assert answer == running.run(*words, LOADOUT, "--json").json
    # These two load parts of rich that nothing else does.
    assert ".32" in armorgui("threats", LOADOUT)
    assert "vest" in armorgui("suggest", LOADOUT)
    armorgui("export", LOADOUT, "by-command.pdf")
    assert "Inspector Hale" in first_page(folder / "by-command.pdf")


def check_the_window(program, environment, screen, folder):
    pdf, environment = folder / "by-window.pdf", environment | {"DISPLAY": screen.display}
    with subprocess.Popen([program, "--window", LOADOUT], env=environment, cwd=folder) as app:
        try:
            screen.focus("^Inspector Hale")
            wait_for(lambda: screen.colors() > 500)  # A blank window has two or three.
            screen.open_menu("alt+f")
            screen.open_menu("e")
            screen.xdotool("key", "p")
            screen.focus("^Export")
            screen.xdotool("key", "ctrl+a", "type", pdf)
            screen.xdotool("key", "Return")
            wait_for(pdf.exists)
            screen.focus("^Inspector Hale")
            screen.xdotool("key", "F1")  # The help is the one reader of armorgui_docs.
            screen.focus("^armorgui help")
            screen.xdotool("key", "Escape")
            screen.focus("^Inspector Hale")
            screen.xdotool("key", "ctrl+q")
            assert app.wait(PATIENCE) == 0
        finally:
            app.kill()
    assert "Inspector Hale" in first_page(pdf)


def first_page(pdf):
    return " ".join(PdfReader(pdf).pages[0].extract_text().split())


def check_the_contents(app):
    files = {file.name for file in app.rglob("*") if file.exists()}
    assert {"LICENSE.txt", "guide.md", "libxcb-cursor.so.0"} <= files
    assert not [name for name in files if name.startswith(("libQt6Qml", "libgtk", "libreadline"))]
    assert {file.suffix for file in app.glob("share/**/local.*")} == {".desktop", ".svg", ".xml"}
    notices = (app / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    for text in ("\npydantic 2.", "\nPython 3.", "GNU LESSER GENERAL PUBLIC LICENSE", "UNICODE"):
        assert text in notices
    assert "\npip " not in notices  # It is in the build's environment, but not in the app.
    if shutil.which("dpkg-query"):
        assert "\nlibxcb-cursor0\n" in notices


def check_the_source_offer(app, listing):
    names = [line.rpartition("/")[2] for line in listing.read_text(encoding="utf-8").splitlines()]
    parts = [name.partition("-everywhere")[0] for name in names]
    assert parts == ["qtbase", "qtsvg", "qtwayland", "pyside-setup"]
    notices = (app / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    assert all(f"\n  {name}\n" in notices for name in names)
