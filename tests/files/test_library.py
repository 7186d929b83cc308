import subprocess
import sys

import pytest
from filelock import FileLock

from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.files import library_file
from armorgui.files.library_file import change_library, library_path, read_library
from armorgui.rules import ruleset

RULES = ruleset("victorian")
OWN = RULES.catalog.gear.pieces["shirt"].but(id="own")
ADD_FIFTEEN = """
import sys
from armorgui.files.library_file import change_library
from armorgui.rules import ruleset

rules = ruleset("victorian")
shirt = rules.catalog.gear.pieces["shirt"]
print("ready", flush=True)
sys.stdin.read()
for number in range(15):
    change_library(lambda pack: pack.with_entries(rules, [shirt.but(id=f"{sys.argv[1]}{number}")]))
"""


def add_own(pack):
    return pack.with_entries(RULES, [OWN])


def test_there_is_no_library_until_something_is_kept(home):
    assert read_library() == Pack()
    assert not home.exists()
    assert change_library(add_own) == read_library() == add_own(Pack())


@pytest.mark.parametrize(
    "data", [b"", b'{"format": "arm', b'{"format": "armorgui-pack", "version": 9}']
)
def test_a_damaged_or_newer_library_is_reported_and_never_replaced(home, data):
    home.mkdir()
    library_path().write_bytes(data)
    with pytest.raises(InputError, match=r"library\.json: "):
        read_library()
    with pytest.raises(InputError, match=r"library\.json: "):
        change_library(add_own)
    assert library_path().read_bytes() == data


def test_each_damaged_library_that_is_set_aside_is_kept(home):
    home.mkdir()
    kept = []
    for data in (b"first", b"second"):
        library_path().write_bytes(data)
        kept.append(library_file.set_library_aside())
    assert [path.read_bytes() for path in kept] == [b"first", b"second"]
    assert read_library() == Pack()


def test_a_refused_change_changes_nothing_and_frees_the_library():
    before = change_library(add_own)
    with pytest.raises(InputError, match="cannot share"):
        change_library(lambda pack: pack.with_entries(RULES, [OWN.but(id="knife")]))
    assert change_library(lambda pack: pack) == before


def test_a_library_that_another_window_holds_gives_a_message(home, monkeypatch):
    home.mkdir()
    monkeypatch.setattr(library_file, "_LOCK_WAIT_SECONDS", 0)
    with FileLock(home / "library.lock"), pytest.raises(InputError, match="another window"):
        change_library(add_own)


def test_two_processes_that_add_homebrew_at_once_both_keep_it():
    def start(prefix):
        command = [sys.executable, "-c", ADD_FIFTEEN, prefix]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    with start("a") as first, start("b") as second:
        for process in (first, second):
            process.stdout.readline()
        for process in (first, second):
            process.stdin.close()
    assert (first.returncode, second.returncode) == (0, 0)
    expected = {f"{prefix}{number}" for prefix in "ab" for number in range(15)}
    assert set(read_library().shelf(RULES).gear.pieces) == expected
