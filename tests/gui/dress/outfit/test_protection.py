from PySide6.QtCore import QCoreApplication, QEvent, QPoint

from armorgui.gui.actions import dressing
from tests.gui.driving import open_loadout, press, settle
from tests.gui.pointing import click_at, click_row, in_wardrobe, point_at, rect_of
from tests.gui.reading import history, rows
from tests.making import wearing


def test_a_row_is_lit_for_the_weapon_and_a_click_asks_about_such_a_weapon(window):
    table, workspace = window.outfit.protection, window.workspace
    assert table.lit_kind in table.rows.rows[1].kinds
    first = rect_of(table.view, table.rows.index(0))
    click_at(table.view, QPoint(10, first.center().y()))
    assert (workspace.attack.weapon, workspace.attack.location) == ("knife", "torso")
    assert table.lit_kind == "Hand weapons"
    click_at(table.view, QPoint(table.columns.edges[-2] + 3, first.center().y()))
    assert (workspace.attack.weapon, workspace.attack.location) == ("knife", "head")
    table.view.setFocus()
    press(window, "Down")
    press(window, "Return")
    assert workspace.attack.weapon == "32-long"
    assert history(window) == []


def test_pointing_at_a_piece_shows_its_changes_until_the_pointer_leaves(window):
    view = window.outfit.protection.view
    before = rows(view)
    assert before[1] == (
        "Pistols to .45, shot, pistol carbines. Torso: 2 + vest 1d4+2; Arms, legs: 1; Head: 0"
    )
    point_at(*in_wardrobe(window, "winter-coat"))
    assert rows(view)[1].endswith("Torso: 2 → 3 + vest 1d4+2; Arms, legs: 1 → 2; Head: 0")
    QCoreApplication.sendEvent(window.wardrobe.view, QEvent(QEvent.Type.Leave))
    settle()
    assert rows(view) == before


def test_other_rules_have_their_own_rows_and_an_impossible_outfit_has_none(window):
    view = window.outfit.protection.view
    open_loadout(window, wearing("resistweave", ruleset="rigid-soft"))
    assert [row.split(";")[0] for row in rows(view)] == [
        "Most weapons. Torso, arms, legs: 7 soft",
        "Points and arrows. Torso, arms, legs: 4 soft",
    ]
    open_loadout(window, wearing("mesh-mail", "cuirass"))
    assert rows(view) == []


def test_a_piece_that_was_clicked_or_put_on_is_not_previewed_for_ever(window):
    view, wardrobe = window.outfit.protection.view, window.wardrobe.view
    before = rows(view)
    click_row(*in_wardrobe(window, "winter-coat"))
    assert rows(view) != before
    QCoreApplication.sendEvent(wardrobe, QEvent(QEvent.Type.Leave))
    assert rows(view) == before
    point_at(*in_wardrobe(window, "silk-vest-10"))
    assert rows(view) == before


def test_the_columns_stay_put_while_the_numbers_change(window):
    table = window.outfit.protection
    open_loadout(window, wearing("shirt", "hunting-vest"))
    edges, before = table.columns.edges, rows(table.view)
    point_at(*in_wardrobe(window, "reinforced-corset"))
    assert rows(table.view) != before
    assert table.columns.edges == edges


def test_a_crowded_table_gives_a_vests_dice_once_in_each_row(window):
    window.resize(1100, 680)
    open_loadout(window, wearing("shirt", "silk-vest-10", "bulletproof-jacket", "cuirass"))
    dressing.toggle_wet(window.workspace, 1)
    settle()
    table = window.outfit.protection
    assert table.words[1][:2] == ["7 + vest (1d4+2)÷2", "3 + vest"]
    assert "Back: 3 + vest (1d4+2)÷2" in rows(table.view)[1]
    assert table.columns.edges[-1] <= table.width()
