"""Every model keeps Qt's contract as its contents change."""

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView

from armorgui.gui.widgets.rows import RowsModel
from armorgui.gui.widgets.table import Cell, Line, TableModel
from armorgui.gui.widgets.table_view import table_view
from tests.gui.driving import click, open_loadout, press, settle, type_into
from tests.gui.reading import open_tab
from tests.making import wearing


def test_the_lists_pass_the_model_tester_through_edits_searches_and_rules(window, qtmodeltester):
    wardrobe, what_if = window.wardrobe, window.advice.what_if()
    models = (
        wardrobe.view.pieces,
        wardrobe.view.shown,
        window.outfit.view.model(),
        what_if.question.weapon.model(),
        what_if.one_hit.steps.model(),
    )
    for model in models:
        qtmodeltester.check(model)
    click(window.outfit, "Take off Reinforced corset")
    press(window, "Ctrl+Z")
    press(window, "Ctrl+L")
    press(window, "Alt+Down")
    type_into(wardrobe.search, "ve")
    open_loadout(window, wearing("hauberk", ruleset="classic-fantasy"))
    assert [model.rowCount() for model in models][2::2] == [1, 3]


def test_the_tables_pass_the_model_tester_through_edits_and_sorting(window, qtmodeltester):
    for name in ("Threats", "Compare", "Ammo"):
        open_loadout(window, wearing("shirt", ruleset="rigid-soft"))
        model = open_tab(window, name).model
        qtmodeltester.check(model)
        model.sort(1, Qt.SortOrder.AscendingOrder)
        model.blank()
        open_loadout(window, wearing("cuirass"))
        assert model.rowCount() > 5


@given(st.permutations(range(6)), st.permutations(range(6)))
def test_a_row_is_followed_to_its_new_place(qapp, before, after):
    class Keyed(RowsModel):
        def key(self, row):
            return row

    parent = QObject()
    model = Keyed(parent, str)
    model.set_rows(before)
    marks = {row: QPersistentModelIndex(model.index(place)) for place, row in enumerate(before)}
    model.set_rows(after)
    assert [model.index(place).data() for place in range(model.rowCount())] == [*map(str, after)]
    assert all(after[mark.row()] == row for row, mark in marks.items())


def test_new_figures_in_a_table_of_the_same_shape_reach_its_view(qtbot):
    owner = QObject()
    model = TableModel(owner)
    view = table_view("Table", model, sortable=False)
    qtbot.addWidget(view)
    view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    view.show()
    model.set_lines(["Name"], [Line(1, (Cell("one"),))])
    settle()
    low = view.rowHeight(0)
    model.set_lines(["Name"], [Line(1, (Cell("one\ntwo\nthree"),))])
    qtbot.waitUntil(lambda: view.rowHeight(0) > low)
