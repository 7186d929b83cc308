"""The real program, writing to a pipe."""

import json
import os
import subprocess
import sys

import pytest

from tests.making import saved
from tests.packaging.machine import ROOT

NAME = "Żegleń £20 ≈ ×"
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


def piped(code_page, *words):
    command = [sys.executable, "-c", IN_A_CONSOLE, str(code_page), *words]
    return subprocess.run(command, capture_output=True, cwd=ROOT)


@pytest.mark.parametrize(
    ("code_page", "encoding", "read"),
    [
        (437, "cp437", r"\u017begle\u0144 £20 ≈ x"),
        (850, "cp850", r"\u017begle\u0144 £20 ~ ×"),
        (852, "cp852", "Żegleń GBP 20 ~ ×"),
        (65001, "utf-8", NAME),
        (0, "utf-8", NAME),  # No console.
    ],
)
def test_on_windows_a_pipe_gets_the_consoles_code_page(code_page, encoding, read, tmp_path):
    ran = piped(code_page, "check", saved(tmp_path, name=NAME))
    assert ran.stdout.decode(encoding).startswith(f"{read}, Victorian rules")


def test_every_sign_of_our_own_has_a_form_in_a_plain_code_page(tmp_path):
    file = saved(tmp_path, "shirt", "silk-vest-10", "cuirass")
    hit = ["hit", file, "--weapon", "32-long", "--range", "20"]
    for words in (["check", file], hit, ["threats", file], ["list"]):
        ran = piped(367, *words)  # ASCII.
        assert (ran.returncode, ran.stdout.isascii(), b"\\" in ran.stdout) == (0, True, False)


def test_json_is_the_same_in_every_code_page(tmp_path):
    custom = {"items": [{"id": "own", "name": NAME, "slot": "plate"}]}
    words = "suggest", saved(tmp_path, "own", custom=custom), "--json", "--max-cost", "0"
    printed = piped(437, *words).stdout
    assert printed == piped(65001, *words).stdout
    assert NAME in json.dumps(json.loads(printed), ensure_ascii=False)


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
