import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from armorgui.gui.actions import dressing
from tests.gui.driving import open_loadout, press, settle
from tests.gui.pointing import click_row
from tests.gui.reading import history, texts, values
from tests.making import wearing


def lit_rows(model):
    return [bool(each) for each in values(model, Qt.ItemDataRole.BackgroundRole)]


def widths(view):
    return [view.columnWidth(column) for column in range(view.model().columnCount())]


def test_a_row_is_lit_for_the_weapon_and_a_click_asks_about_such_a_weapon(window):
    table, workspace = window.outfit.protection, window.workspace
    assert lit_rows(table.model) == [False, True, False]
    click_row(table.view, table.model.index(0, 0))
    assert (workspace.attack.weapon, workspace.attack.location) == ("knife", "torso")
    assert lit_rows(table.model) == [True, False, False]
    click_row(table.view, table.model.index(0, 2))
    assert (workspace.attack.weapon, workspace.attack.location) == ("knife", "arms")
    assert history(window) == []


def test_the_keys_and_a_screen_reader_walk_its_cells(window):
    view, workspace = window.outfit.protection.view, window.workspace
    workspace.ask(weapon="knife")
    view.setFocus(Qt.FocusReason.TabFocusReason)
    for key in ("Down", "Right", "Right", "Return"):
        press(window, key)
    assert (workspace.attack.weapon, workspace.attack.location) == ("32-long", "arms")
    spoken = view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == f"{view.model().index(1, 0).data()}, Arms, legs: 1"
    node = QAccessible.queryAccessibleInterface(view)
    names = [node.child(at).text(QAccessible.Text.Name) for at in range(node.childCount())]
    assert {"Arms, legs", spoken} <= set(names)


def test_other_rules_have_their_own_rows_and_an_impossible_outfit_has_none(window):
    model = window.outfit.protection.model
    open_loadout(window, wearing("resistweave", ruleset="rigid-soft"))
    assert texts(model) == [["Most weapons", "7 soft"], ["Points and arrows", "4 soft"]]
    open_loadout(window, wearing("mesh-mail", "cuirass"))
    assert texts(model) == []


def test_a_crowded_table_gives_a_vests_dice_once_in_each_row(window):
    window.resize(1100, 680)
    open_loadout(window, wearing("shirt", "silk-vest-10", "bulletproof-jacket", "cuirass"))
    dressing.toggle_wet(window.workspace, 1)
    settle()
    table = window.outfit.protection
    assert texts(table.model)[1][1:3] == ["7 + vest (1d4+2)÷2", "3 + vest"]
    spoken = table.model.index(1, 2).data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.endswith("Back: 3 + vest (1d4+2)÷2")
    assert sum(widths(table.view)) <= table.view.viewport().width()


@pytest.mark.parametrize("size", [(1100, 680), (1366, 730)])
def test_every_row_and_value_is_in_view_however_crowded(window, size):
    heavy = "shirt", "silk-vest-10", "silk-vest-30", "cuirass", "everyday-clothes", "winter-coat"
    view = window.outfit.protection.view
    window.resize(*size)
    fonts = set()
    for loadout in (wearing("shirt"), wearing(*heavy, "bulletproof-jacket")):
        open_loadout(window, loadout)
        settle()
        model, header = view.model(), view.horizontalHeader()
        last = view.visualRect(model.index(model.rowCount() - 1, model.columnCount() - 1))
        assert view.viewport().rect().contains(last)
        assert view.viewport().y() == header.geometry().bottom() + 1
        fonts.add(view.font().toString())
    assert (model.rowCount() > 4, len(fonts)) == (True, 1)
