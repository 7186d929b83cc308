import errno
import os
import time
from contextlib import nullcontext
from pathlib import Path

import pytest

from armorgui.core.errors import InputError
from armorgui.files.loadout_file import read_loadout, write_loadout
from tests.making import saved, wearing

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and permissions")


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
def test_a_save_that_fails_part_way_leaves_the_old_file_whole(tmp_path, monkeypatch, owner, step):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = saved(tmp_path, "shirt")
    before = path.read_bytes()
    monkeypatch.setattr(owner, step, fail)
    with pytest.raises(InputError, match=r"loadout\.json: cannot save: no space left"):
        write_loadout(path, wearing("cuirass"))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("target", ["no-such-folder/new.json", "loadout.json/new.json", "."])
def test_a_target_that_cannot_be_a_file_gives_a_message(tmp_path, target):
    path = saved(tmp_path)
    with pytest.raises(InputError, match="cannot save"):
        write_loadout(tmp_path / target, wearing())
    assert list(tmp_path.iterdir()) == [path]


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    path = saved(tmp_path, "shirt")
    monkeypatch.setattr(os, "access", lambda *arguments: False)  # No file is read-only to root.
    with pytest.raises(InputError, match="read-only"):
        write_loadout(path, wearing())
    assert read_loadout(path) == wearing("shirt")


@posix_only
def test_a_save_keeps_the_files_permissions_and_a_link_to_it(tmp_path):
    path, link = saved(tmp_path), tmp_path / "link.json"
    path.chmod(0o640)
    link.symlink_to(path)
    write_loadout(link, wearing("cuirass"))
    assert link.is_symlink()
    assert read_loadout(path) == wearing("cuirass")
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(("refusals", "in_file"), [(3, "cuirass"), (99, "shirt")])
def test_a_refused_rename_is_tried_again_and_then_explained(
    refusals, in_file, tmp_path, monkeypatch
):
    def scanned(source, target, replace=os.replace):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    path, left = saved(tmp_path, "shirt"), iter(range(refusals))
    monkeypatch.setattr(os, "replace", scanned)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    explained = pytest.raises(InputError, match=r"loadout\.json: .* another program has it open")
    with explained if in_file == "shirt" else nullcontext():
        write_loadout(path, wearing("cuirass"))
    assert (read_loadout(path), list(tmp_path.iterdir())) == (wearing(in_file), [path])
