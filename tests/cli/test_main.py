import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from armorgui import __version__
from armorgui.cli import check, main, window
from tests.cli.running import refusal, run
from tests.making import member, saved, saved_campaign

NAME = "Żegleń €20 <b>&"
COMMANDS = ("check", "hit", "threats", "list", "ammo")
EVERY_COMMAND_THEN_QT = """
import sys
from armorgui.cli.main import main

file = sys.argv[1]
hit = ["hit", file, "--weapon", "club"]
for words in (["check", file], hit, ["threats", file], ["list"], ["ammo"]):
    assert main(words) == main([*words, "--json"]) == 0
assert main(["--help"]) == main(["--version"]) == 0
sys.exit(", ".join(name for name in sys.modules if "PySide" in name) or 0)
"""


def test_version_prints_the_version():
    assert run("--version") == (0, f"armorgui {__version__}\n", "")


def test_help_lists_the_commands_and_the_exit_statuses():
    ran = run("--help")
    assert ran.status == 0
    assert set(COMMANDS) <= {line.split()[0] for line in ran.out.splitlines() if line}
    assert "Exit status" in ran.out


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_its_own_help(command):
    ran = run(command, "-h")
    assert ran.status == 0
    assert ran.out.startswith(f"Usage: armorgui {command} ")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chek", "hale.json"], "Did you mean 'check'?"),
        (["x" * 300], "No such command"),
        (["check"], "Missing argument"),
        (["check", "no-such-file.json"], "no-such-file.json: no such file"),
        (["check", "."], ".: it is a folder"),
        (["import", ".", "pack.json"], ".: it is a folder"),
        (["hit", "hale.json"], "Missing option '--weapon'"),
        (["list", "--jsn"], "--json"),
    ],
)
def test_a_bad_command_line_gets_one_message(words, cause):
    assert cause in refusal(*words)


@pytest.mark.parametrize("files", [[], ["hale.json"], ["hale.json", "party/ada.json"]])
def test_files_with_no_command_go_to_the_window(monkeypatch, files):
    opened = []
    monkeypatch.setattr(
        window, "open_window", lambda *given, **how: opened.append((*given, how)) or 0
    )
    assert run(*files).status == run("--window", *files).status == 0
    paths = [Path(file) for file in files]
    assert opened == [(paths, {"from_desktop": False}), (paths, {"from_desktop": True})]


def test_output_that_cannot_be_written_is_not_mistaken_for_an_illegal_outfit(tmp_path, monkeypatch):
    def full(*lines):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(check, "say", full)
    assert "No space left" in refusal("check", saved(tmp_path))


def test_a_name_survives_a_c_locale_and_the_status_reaches_the_shell(tmp_path):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    path = saved(tmp_path, "shirt", "shirt", name="NAME")
    path.write_bytes(path.read_bytes().replace(b"NAME", NAME.encode()))
    with (report := tmp_path / "report.txt").open("wb") as file:
        ran = subprocess.run(
            [sys.executable, "-m", "armorgui", "check", path],
            env=os.environ | ascii_only | {"PYTHONIOENCODING": ""},
            stdout=file,
            stderr=subprocess.PIPE,
        )
    assert (ran.returncode, ran.stderr) == (1, b"")
    assert report.read_text(encoding="utf-8").startswith(f"{NAME}, Victorian rules")


def test_these_commands_never_load_qt(tmp_path):
    command = [sys.executable, "-c", EVERY_COMMAND_THEN_QT, saved(tmp_path, "cuirass")]
    ran = subprocess.run(command, capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize("missing", ["stdout", "stderr", "stdout stderr"])
def test_every_command_runs_with_no_standard_streams(missing, tmp_path, monkeypatch, capsys):
    file = str(saved(tmp_path, "shirt"))
    (tmp_path / "coats.csv").write_text("Name,Slot\nUlster,coat\n", encoding="utf-8")
    options = {
        "import": [str(tmp_path / "coats.csv"), str(tmp_path / "pack.json")],
        "check": [file],
        "hit": [file, "--weapon", "club"],
        "threats": [file],
        "suggest": [file, "--against", "club", "--max-cost", "1"],
        "forecast": [str(saved_campaign(tmp_path, "Ann", member("Cad", side="foes", wounds=9)))],
        "export": [file, str(tmp_path / "sheet.md")],
    }
    for stream in missing.split():
        monkeypatch.setattr(sys, stream, None)
    for command in (*main.COMMANDS, "--help", "--version"):
        assert main.main([command, *options.get(command, [])]) == 0, command
    capsys.readouterr()
    assert main.main(["check", "no-such-file.json"]) == 2
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("frozen", "stderr", "from_desktop"),
    [
        (False, "none", True),
        (False, "file", False),
        (True, "file", True),
        (True, "terminal", False),
    ],
)
def test_a_launch_that_nobody_reads_is_from_the_desktop(frozen, stderr, from_desktop, monkeypatch):
    opened, stream = [], SimpleNamespace(isatty=lambda: stderr == "terminal")
    monkeypatch.setattr(window, "open_window", lambda _, **how: opened.append(how))
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setattr(sys, "stderr", None if stderr == "none" else stream)
    main.main([])
    assert opened == [{"from_desktop": from_desktop}]
