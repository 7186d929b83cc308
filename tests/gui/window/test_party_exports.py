"""The whole party at once."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from armorgui.core.errors import InputError
from armorgui.core.work import checkpoint
from armorgui.files.loadout_file import read_loadout
from armorgui.gui.dialogs import progress
from armorgui.gui.state.job import Job
from armorgui.sheets import loadout_folder
from tests.gui.driving import choose, click, error, open_campaign, open_loadout, pick
from tests.gui.window.campaigns import blade, vest
from tests.gui.window.test_hand_outs import stayed
from tests.making import campaign_of, member, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")

# Whatever must never leave has "hush" in its name and its id.
CAMPAIGN = campaign_of(
    member("Ada", "shirt", "quilt", weapons=["kukri"], note="Hush: the traitor."),
    member("Mr. Hush", "hushworn", side="foes", weapons=["hushblade"]),
    member("ADA", "shirt", weapons=["dirk"]),
    member("../Con?", "shirt"),
    name="Hush hour",
    threats=["kukri", "tulwar", "hushblade"],
    custom={
        "items": [vest("Quilt"), vest("Hushworn")],
        "weapons": [
            *map(blade, ("Kukri", "Dirk", "Hushblade")),
            blade("Tulwar", note="Hush.", secret=False),
        ],
    },
)
HOMEBREW = "Quilt", "Kukri", "Dirk", "Tulwar"
EXPECTED = [["Quilt", "Kukri", "Tulwar"], ["Dirk", "Tulwar"], ["Tulwar"]]


@pytest.fixture
def window(launch):
    window = launch()
    open_campaign(window, CAMPAIGN)
    return window


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "players").mkdir()
    return folder


def homebrew_in(texts):
    assert "hush" not in "".join(texts).lower()
    return [[name for name in HOMEBREW if name in text] for text in texts]


def test_the_pdf_has_a_sheet_to_each_player(window, dialogs, tmp_path):
    with dialogs.answering(pick(tmp_path / "all")):
        choose(window, "File", "Export", "All players' sheets")
    pdf = PdfReader(tmp_path / "all.pdf")
    texts = [page.extract_text() for page in pdf.pages]
    assert homebrew_in(texts) == EXPECTED
    assert [text.split()[0] for text in texts] == ["Ada", "ADA", "../Con?"]
    assert "hush" not in str(pdf.metadata).lower()
    assert stayed(window) == "Stayed behind: Kukri and Hushblade."


def test_the_folder_has_a_loadout_to_each_player_and_loses_nothing(window, dialogs, folder):
    (folder / "ada.JSON").write_bytes(b"mine")
    with dialogs.answering(pick(folder)):
        choose(window, "File", "Export", "All players' loadouts")
    files = [folder / name for name in ("Ada (2).json", "ADA (3).json", "_Con.json")]
    assert set(folder.iterdir()) == {*files, folder / "ada.JSON"}
    assert (folder / "ada.JSON").read_bytes() == b"mine"
    assert [read_loadout(file).name for file in files] == ["Ada", "ADA", "../Con?"]
    assert homebrew_in([file.read_text(encoding="utf-8") for file in files]) == EXPECTED
    assert (window.toast.text(), error(window)) == ("Exported 3 loadouts.", "")


def test_a_failure_half_way_says_what_was_written(window, dialogs, folder, monkeypatch):
    def write_one(path, data):
        if any(folder.iterdir()):
            raise InputError(f"{path.name}: the disk is full")
        path.write_bytes(data)

    monkeypatch.setattr(loadout_folder, "write_bytes", write_one)
    with dialogs.answering(pick(folder)):
        choose(window, "File", "Export", "All players' loadouts")
    assert error(window) == f"ADA (2).json: the disk is full\nWrote 1 of 3 to {folder}: Ada.json."


def test_a_lone_player_sees_nothing_of_the_party(launch):
    def offered():
        texts = [each.text() for each in window.menus.export.actions() if each.isVisible()]
        return [sum(words in text for text in texts) for words in ("players", "master")]

    window = launch()
    open_loadout(window, wearing(name="Ada"))
    assert offered() == [0, 0]
    open_loadout(window, wearing(name="Bo"))
    assert offered() == [0, 1]
    open_campaign(window, CAMPAIGN)
    assert offered() == [2, 1]


def test_slow_work_keeps_the_window_alive_and_can_be_cancelled(window, dialogs, monkeypatch):
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(progress, "_UNNOTICED_SECONDS", 0)
    turns = []

    def until(finished):
        while not finished():
            checkpoint(0.5)
        return "done"

    with dialogs.answering(lambda dialog: click(dialog, "Cancel")):
        assert progress.with_progress(window, "Writing…", lambda: until(lambda: False)) is None
    dialogs.stop()
    QTimer.singleShot(0, lambda: turns.append(QApplication.activeModalWidget().labelText()))
    assert progress.with_progress(window, "Writing…", lambda: until(lambda: turns)) == "done"
    assert (turns, QApplication.activeModalWidget()) == (["Writing…"], None)
