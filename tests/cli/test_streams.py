"""The real program, writing to a pipe or a file."""

import json
import os
import subprocess
import sys

import pytest

from tests.making import saved
from tests.packaging.machine import ROOT, output

NAME = "Zoë Żegleń"
# Only the module that asks about the console is told that it is on Windows.
IN_A_CONSOLE = """
import ctypes, sys
from unittest.mock import Mock
from armorgui.cli import main, streams

streams.sys = Mock(platform="win32")
ctypes.windll = getattr(ctypes, "windll", Mock())
ctypes.windll.kernel32.GetConsoleOutputCP = Mock(return_value=int(sys.argv.pop(1)))
sys.exit(main.main())
"""


def on_windows(code_page, *words, stdout=subprocess.PIPE):
    command = [sys.executable, "-c", IN_A_CONSOLE, str(code_page), *words]
    return subprocess.run(command, stdout=stdout, cwd=ROOT, check=True).stdout


@pytest.mark.parametrize(
    ("code_page", "encoding", "name"),
    [
        (850, "cp850", r"Zoë \u017begle\u0144"),
        (852, "cp852", NAME),
        (65001, "utf-8", NAME),
        (0, "utf-8", NAME),  # No console.
    ],
)
def test_on_windows_a_pipe_gets_names_in_the_consoles_page(code_page, encoding, name, tmp_path):
    printed = on_windows(code_page, "check", saved(tmp_path, "silk-vest-10", name=NAME))
    assert printed.decode(encoding).startswith(f"{name}, Victorian rules")
    assert b"Cost: ~$400 (armor only)" in printed


def test_on_windows_a_file_gets_names_in_utf_8_and_all_else_in_ascii(tmp_path):
    file = saved(tmp_path, "shirt", "silk-vest-10", "cuirass", name=NAME)
    hit = ["hit", file, "--weapon", "32-long", "--range", "20"]
    with (report := tmp_path / "report.txt").open("wb") as stdout:
        for words in (["check", file], hit, ["threats", file], ["list"]):
            on_windows(437, *words, stdout=stdout)
    text = report.read_text(encoding="utf-8")
    assert text.startswith(NAME)
    assert {sign for sign in text.replace(NAME, "") if not sign.isascii()} == set()


@pytest.mark.skipif(sys.platform == "win32", reason="There, the signs are spelled in ASCII.")
def test_elsewhere_a_pipe_gets_the_signs_themselves(tmp_path):
    file = saved(tmp_path, "silk-vest-10")
    assert "Cost: ≈$400 (armor only)" in output(
        sys.executable, "-m", "armorgui", "check", file, cwd=ROOT
    )


def test_on_windows_json_loses_nothing(tmp_path):
    custom = {"items": [{"id": "own", "name": f"{NAME} £20", "slot": "plate"}]}
    words = "suggest", saved(tmp_path, "own", custom=custom), "--json", "--max-cost", "0"
    answer = json.loads(on_windows(437, *words))
    assert f"{NAME} £20" in json.dumps(answer, ensure_ascii=False)


@pytest.mark.parametrize(
    ("command", "worn", "status"),
    [("check", ["shirt"], 0), ("check", ["shirt", "shirt"], 1), ("threats", ["shirt"], 0)],
)
def test_a_reader_that_has_left_changes_no_status(command, worn, status, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    words = [sys.executable, "-m", "armorgui", command, saved(tmp_path, *worn)]
    ran = subprocess.run(words, stdout=writing, stderr=subprocess.PIPE, cwd=ROOT)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (status, b"")
