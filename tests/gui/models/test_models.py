"""Every model keeps Qt's contract as its contents change."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import (
    QAbstractItemModel,
    QObject,
    QPersistentModelIndex,
    Qt,
    qInstallMessageHandler,
)
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QHeaderView

import armorgui.gui
from armorgui.core import limits
from armorgui.core.campaign.campaign import Side
from armorgui.gui.actions import campaign, dressing, fight
from armorgui.gui.models.roles import ROOT
from armorgui.gui.models.rows import RowsModel
from armorgui.gui.models.table import Cell, TableModel, TableRow
from armorgui.gui.widgets.views import TableView
from tests.gui.driving import choose, open_loadout, press, select, settle, type_into
from tests.gui.fight.playing import begin, keys
from tests.gui.pointing import click_row, in_wardrobe, point_at
from tests.gui.reading import open_tab
from tests.making import campaign_of, member, wearing


class Watcher:
    """Keeps one of Qt's testers on each model. pytest-qt's own keeps only the last alive.

    A tester reports a fault as a warning, which fails the test.
    """

    def __init__(self):
        self.testers = {}

    def watch(self, top):
        """Every model of ours under this widget, as it is now."""
        for model in top.findChildren(QAbstractItemModel):
            if type(model).__module__.startswith("armorgui") and model not in self.testers:
                self.add(model)

    def add(self, model):
        mode = QAbstractItemModelTester.FailureReportingMode.Warning
        self.testers[model] = QAbstractItemModelTester(model, mode, model)


class Numbers(RowsModel):
    set_rows = RowsModel._set_rows

    def key(self, row):
        return row

    def cell(self, row, column, role):
        return str(row) if role == Qt.ItemDataRole.DisplayRole else None


def model_classes(base=QAbstractItemModel):
    found = set(base.__subclasses__())
    return found.union(*map(model_classes, found))


def test_every_model_passes_the_model_tester_through_real_edits(window, dialogs, monkeypatch):
    monkeypatch.setattr(limits, "LOG_LINES", 4)
    watcher, workspace = Watcher(), window.workspace

    def dress():
        dressing.put_on(workspace, workspace.loadout.piece("winter-coat"))
        press(window, "Ctrl+L")
        for command in ("Alt+Down", "Del", "Ctrl+Z"):
            press(window, command)
        press(window, "Space")
        point_at(*in_wardrobe(window, "cuirass"))
        workspace.document.turn_to(-1)
        workspace.ask(weapon=workspace.loadout.default_weapon, location="head")
        type_into(window.wardrobe.search, "ve")
        type_into(window.wardrobe.search, "")

    def mend(dialog):
        watcher.watch(dialog)
        select(dialog.page.meanings.boxes[2], "Range increment (yd)")

    watcher.watch(window)
    dress()
    open_loadout(window, wearing("shirt", ruleset="rigid-soft"))
    for name in ("Ammo", "Threats", "Compare"):
        model = (window.show_ammunition() if name == "Ammo" else open_tab(window, name)).model
        watcher.watch(window)
        model.sort(1, Qt.SortOrder.AscendingOrder)
        model.blank()
        dressing.put_on(workspace, workspace.loadout.piece("hide-coat"))
    open_tab(window, "What if")
    for _ in range(2):
        view = begin(window, campaign_of("Ada", "Bo", member("Crake", "shirt", side="foes")))
        watcher.watch(window)
        for _ in range(3):
            keys(window, "aC15⏎4⏎cB1⏎")
        click_row(view.log, view.log.model().index(1, 0))
        fight.strike_out(workspace, 0)
        for command in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+D"):
            press(window, command)
        campaign.set_side(workspace, Side.FOES)
        campaign.remove_character(workspace)
        assert view.log.model().rowCount() == 4
    fight.clear_log(workspace)
    window.show_dress()
    dress()
    for _ in workspace.files.documents:
        press(window, "Ctrl+Tab")
    QGuiApplication.clipboard().setText("Weapon\tDmg\tReach\nBow\t2d4\t7\n")
    with dialogs.answering(mend):
        choose(window, "Homebrew", "Import copied")

    ours = {each for each in model_classes() if each.__module__.startswith("armorgui")}
    assert ours - {type(model) for model in watcher.testers} == {RowsModel}, (
        "only the base class has no tester"
    )


@pytest.mark.no_qt_log
def test_a_fault_is_caught_in_a_model_that_is_not_the_last_one_watched(qapp):
    parent, watcher, warnings = QObject(), Watcher(), []
    first, last = Numbers(parent), Numbers(parent)
    watcher.add(first)
    watcher.add(last)
    previous = qInstallMessageHandler(lambda *said: warnings.append(said[2]))
    first.beginInsertRows(ROOT, 0, 0)  # And then no row comes.
    first.endInsertRows()
    qInstallMessageHandler(previous)
    assert any("rowCount" in each for each in warnings)


@given(st.permutations(range(6)), st.permutations(range(6)))
def test_a_row_is_followed_to_its_new_place(qapp, before, after):
    parent = QObject()
    model = Numbers(parent)
    model.set_rows(before)
    marks = {row: QPersistentModelIndex(model.index(place, 0)) for place, row in enumerate(before)}
    model.set_rows(after)
    assert [model.index(place, 0).data() for place in range(model.rowCount())] == [*map(str, after)]
    assert all(after[mark.row()] == row for row, mark in marks.items())


def test_new_figures_in_a_table_of_the_same_shape_reach_its_view(qtbot):
    owner = QObject()
    model = TableModel(owner)
    view = TableView("Table", model)
    qtbot.addWidget(view)
    view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    view.show()
    model.set_table(["Name"], [TableRow(1, (Cell("one"),))])
    settle()
    low = view.rowHeight(0)
    model.set_table(["Name"], [TableRow(1, (Cell("one\ntwo\nthree"),))])
    qtbot.waitUntil(lambda: view.rowHeight(0) > low)


def test_only_a_model_signals_for_itself_and_no_model_has_a_widget():
    signals = re.compile(
        r"\b(dataChanged|layoutChanged|layoutAboutToBeChanged)\.emit|\.(begin|end)(Insert|Remove|Reset)"
    )
    gui = Path(armorgui.gui.__file__).parent
    sources = {path: path.read_text(encoding="utf-8") for path in gui.rglob("*.py")}
    assert {path.parent.name for path, text in sources.items() if signals.search(text)} == {
        "models"
    }
    assert not any("QtWidgets" in sources[path] for path in (gui / "models").glob("*.py"))
