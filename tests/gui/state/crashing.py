"""Ways to end a window as a crash would, at a moment of the test's choosing."""

import os
import shutil
from contextlib import contextmanager

import pytest

from armorgui.gui.state.session import Session
from armorgui.gui.state.workspace import Workspace
from tests.gui.driving import open_loadout, settle, type_into
from tests.making import wearing


def crash(window):
    """As far as the folder shows: what the timer last wrote, and a free lock."""
    window.session.autosave()
    window.session.end()
    window.hide()


def with_unsaved(launch, *names):
    window = launch()
    for name in names:
        open_loadout(window, wearing("shirt"))
        type_into(window.header.name, name)
    return window


@contextmanager
def every_moment(folder):
    """Yields a list, of what the folder's files held around each rename or deletion inside."""
    moments = []

    def note():
        moment = {path: path.read_bytes() for path in folder.rglob("*.json")}
        if moment not in moments:
            moments.append(moment)

    def noting(step):
        def noted(*arguments, **options):
            note()
            return step(*arguments, **options)

        return noted

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(os, name, noting(getattr(os, name)))
        yield moments
    note()


def reopened_after(moment, home):
    """The title of each loadout that a launch finds after a kill at that moment."""
    shutil.rmtree(home)
    for path, data in moment.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    workspace = Workspace()
    session = Session(workspace)
    session.restore()
    session.end()
    found = [document.title for document in workspace.files.documents]
    workspace.deleteLater()
    settle()
    return found
