"""Importing a table through the window, and exporting the gear as one."""

from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QComboBox

from armorgui.core.work import checkpoint
from armorgui.gui.dialogs.waiting import wait_for
from armorgui.gui.state.job import Job
from tests.gui.driving import (
    ODD_NAME,
    activate,
    choose,
    click,
    drop_files,
    pick,
    press,
    reply,
    select,
    settle,
    type_into,
)
from tests.gui.reading import unreadable

TABLE = f"""Weapon;Dmg;Reach;Cal
Pistols
{ODD_NAME};1d63;5;.45
Nagant;1d8;7,5;.30
Mauser;1d8;10;.30
Hopeless;lots;1;.45
"""


def mend(dialog, text):
    """Enter opens the editor of a bad cell."""
    press(dialog, "Return")
    editor = dialog.page.view.indexWidget(dialog.page.view.currentIndex())
    assert unreadable(dialog) == []
    if isinstance(editor, QComboBox):
        QTest.keyClicks(editor, text)
    elif text is not None:
        type_into(editor, text)
    QTest.keyClick(editor, Qt.Key.Key_Return)
    settle()


def test_a_dropped_table_is_mended_by_keyboard_and_imported_in_one_step(window, dialogs, tmp_path):
    path, workspace = tmp_path / "guns.csv", window.workspace
    path.write_text(TABLE, encoding="utf-8")
    before = workspace.campaign

    def work(dialog):
        activate(dialog)
        page = dialog.page
        assert not dialog.import_button.isEnabled()
        assert 'The column "Reach"' in dialog.ignored.toPlainText()
        select(page.meanings.boxes[2], "Range increment (yd)")
        assert "Reach" not in dialog.ignored.toPlainText()
        page.view.setFocus()
        mend(dialog, None)
        assert "d6 with footnote 3" in page.cell.detail.text()
        mend(dialog, "1d6")
        press(dialog, "F8")
        assert page.cell.message.text() == "Row 6, Damage"
        (ammunition,) = dialog.questions.rows.values()
        assert ammunition.rows.text() == "Nagant and Mauser"
        select(ammunition.box, "pistol")
        assert dialog.verdict.text() == "4 weapons: 3 new, 1 to fix or skip"
        with dialogs.answering(reply("Keep editing")):
            press(dialog, "Esc")
        assert workspace.campaign is before
        click(dialog, "Import 3, skip 1")

    with dialogs.answering(work):
        drop_files(window, path)
    guns = workspace.campaign.custom.weapons.values()
    assert [(g.name, str(g.damage), g.range_increment_ft, g.ammunition) for g in guns] == [
        (ODD_NAME, "1d6", 15, "pistol"),
        ("Nagant", "1d8", 22.5, "pistol"),
        ("Mauser", "1d8", 30, "pistol"),
    ]
    assert not workspace.library.pack.shelves
    choose(window, "Edit", "Undo: Import guns.csv")
    assert workspace.campaign == before


def test_pasted_cells_update_gear_that_then_exports_and_imports_unchanged(
    window, dialogs, tmp_path
):
    workspace, news = window.workspace, []
    workspace.banner_requested.connect(news.append)

    def shelve(dialog):
        assert dialog.page.model.index(0, 2).data() == "1d4+1 → 2d4"
        assert dialog.page.model.headerData(0, Qt.Orientation.Vertical) == "2  changes built-in"
        dialog.shelve.setChecked(True)
        press(dialog, "Return")

    QGuiApplication.clipboard().setText("Name\tDamage\nknife\t2d4\n")
    window.wardrobe.search.setFocus()
    with dialogs.answering(shelve):
        press(window, "Ctrl+V")
    assert news == [
        "Imported the pasted cells: 1 updated. Changed the built-in Knife: Damage 1d4+1 → 2d4."
    ]
    assert list(workspace.library.pack.shelf(workspace.campaign.rules).gear.weapons) == ["knife"]

    def nothing_new(dialog):
        assert dialog.verdict.text().endswith(f": {len(workspace.loadout.gear)} unchanged")
        assert dialog.import_button.text() == "Nothing to import"

    with dialogs.answering(pick(tmp_path / "gear")):
        choose(window, "Homebrew", "Export the gear")
    with dialogs.answering(pick(tmp_path / "gear.xlsx"), nothing_new):
        choose(window, "Homebrew", "Import a table")


def pasting(window, dialogs, text, work):
    QGuiApplication.clipboard().setText(text)
    with dialogs.answering(work):
        choose(window, "Homebrew", "Import copied")
    return list(window.workspace.campaign.custom.entries)


def click_cell(dialog, row, field, *held):
    view, model = dialog.page.view, dialog.page.model
    middle = view.visualRect(model.index(row, model.column_of(field))).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, *held, pos=middle)


def test_the_questions_come_first_and_each_lights_its_rows(window, dialogs):
    def lit(dialog):
        model = dialog.page.model
        return [bool(model.index(n, 0).data(Qt.ItemDataRole.BackgroundRole)) for n in range(3)]

    def work(dialog):
        activate(dialog)
        bows, sorcery = dialog.questions.rows.values()
        assert (dialog.focusWidget(), lit(dialog)) == (bows.likely, [True, False, True])
        assert (dialog.import_button.isEnabled(), unreadable(dialog)) == (False, [])
        sorcery.box.setFocus()
        assert lit(dialog) == [False, True, False]
        click(dialog, "Use the likely answers")
        assert (bows.box.currentText(), dialog.import_button.text()) == ("bow", "Import 2, skip 1")
        select(sorcery.box, "spell")
        assert (dialog.questions.title.text(), lit(dialog)) == ("All answered", [False] * 3)
        click(dialog, "Import 3 rows")

    rows = "Yew\tWar bows\t1d8\t60", "Hex\tSorcery\t1d4\t", "Ash\tWar bows\t1d6\t50"
    made = pasting(window, dialogs, "\n".join(["Name\tKind\tDmg\tRange", *rows]), work)
    assert [each.kind for each in made] == ["bow", "spell", "bow"]


def test_several_cells_are_set_at_once_and_a_row_is_left_out(window, dialogs):
    def work(dialog):
        activate(dialog)
        click_cell(dialog, 0, "dr_hand")
        click_cell(dialog, 2, "dr_rifle", Qt.KeyboardModifier.ShiftModifier)
        QTest.keyClick(dialog.page.view, "4")
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        settle()
        for kind in ("Weapons", "Pieces"):
            click(dialog.page, kind)
        click_cell(dialog, 1, "name")
        for words in ("Leave out this row", "Bring back this row", "Leave out this row"):
            click(dialog, words)
        assert dialog.verdict.text() == "4 pieces: 3 new, 1 left out"
        click(dialog, "Import 3 rows")

    text = "Name\tSlot\tDR hand\tDR rifle\n" + "".join(f"{name}\tcoat\t1\t2\n" for name in "ABCD")
    made = pasting(window, dialogs, text, work)
    assert [(each.name, each.dr_hand, each.dr_rifle) for each in made] == [
        *(("A", 4, 4), ("C", 4, 4), ("D", 1, 2))
    ]


@pytest.mark.parametrize(
    ("header", "shown", "feet"),
    [("Yards of range", "Range increment", 30), ("Short range", "Range increment (ft)", 10)],
)
def test_a_columns_box_names_no_unit_that_an_answer_overrules(window, dialogs, header, shown, feet):
    def work(dialog):
        activate(dialog)
        click(dialog, "Use the likely answers")
        if header.startswith("Yards"):  # Its unit is asked once its column is known.
            click(dialog, "Use the likely answers")
        assert dialog.page.meanings.boxes[3].currentText() == shown
        click(dialog, "Import 1 row")

    (yew,) = pasting(window, dialogs, f"Name\tKind\tDamage\t{header}\nYew\tbow\t1d8\t10", work)
    assert yew.range_increment_ft == feet


def test_cells_with_no_header_open_and_can_be_named(window, dialogs):
    def work(dialog):
        activate(dialog)
        click(dialog.page, "Weapons")
        select(dialog.page.meanings.boxes[2], "Damage")
        click(dialog, "Use the likely answers")
        click(dialog, "Import 2 rows")

    made = pasting(window, dialogs, "Hex\tspell\t3\nJinx\tspell\t2", work)
    assert [(each.name, str(each.damage)) for each in made] == [("Hex", "3"), ("Jinx", "2")]


def test_slow_work_leaves_the_window_alive_and_can_be_cancelled(qtbot, dialogs, monkeypatch):
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 0)
    ended = Event()

    def endless():
        try:
            while not ended.wait(0.005):
                checkpoint()
        finally:
            ended.set()

    with dialogs.answering(lambda dialog: click(dialog, "Cancel")):
        assert wait_for(None, "Reading…", endless) is None
    assert ended.wait(10)


def test_the_wait_ends_when_slow_work_meets_an_unexpected_error(window, dialogs, monkeypatch):
    def work():
        shown.wait()
        raise KeyError("Oops")

    def let_it_fail(dialog):
        shown.set()
        assert QSignalSpy(dialog.accepted).wait(5_000)

    shown = Event()
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 0)
    with dialogs.answering(let_it_fail), pytest.raises(KeyError):
        wait_for(window, "Reading…", work)
