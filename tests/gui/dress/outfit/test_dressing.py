"""Drag and drop, as the events that Qt sends. tests/end_to_end has the same with a real pointer."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, Qt
from PySide6.QtGui import QDragLeaveEvent
from PySide6.QtTest import QTest

from armorgui.gui.dress import dragging
from tests.gui import pointing
from tests.gui.driving import error, open_loadout, press, settle, worn
from tests.gui.pointing import click_row, drop, gap_over, in_outfit, in_wardrobe, picked_up
from tests.gui.reading import history
from tests.making import wearing

SHIRT, CORSET, VEST, CLOTHES = ASHCOMBE = [
    "shirt",
    "reinforced-corset",
    "silk-vest-10",
    "everyday-clothes",
]


def new(window, id_):
    return picked_up(*in_wardrobe(window, id_))


@pytest.mark.parametrize("target", ["figure", "view"])
def test_a_dropped_piece_goes_where_its_slot_belongs_in_one_step(window, target):
    click_row(*in_outfit(window, SHIRT))
    middle_of_a_row = pointing.rect_of(*in_outfit(window, CORSET)).center()
    assert drop(getattr(window.outfit, target), new(window, "hunting-vest"), middle_of_a_row)
    assert worn(window) == [SHIRT, CORSET, VEST, "hunting-vest", CLOTHES]
    assert history(window) == ["Put on Hunting vest"]
    press(window, "Ctrl+Z")
    assert worn(window) == ASHCOMBE


def test_a_piece_aimed_at_a_gap_goes_there(window):
    drop(window.outfit.view, new(window, "winter-coat"), gap_over(*in_outfit(window, SHIRT)))
    assert worn(window) == [SHIRT, "winter-coat", CORSET, VEST, CLOTHES]


def test_the_first_piece_can_be_dropped_on_an_empty_list(window):
    open_loadout(window, wearing())
    drop(window.outfit.view, new(window, SHIRT))
    assert worn(window) == [SHIRT]


def test_a_piece_that_clashes_is_still_put_on(window):
    open_loadout(window, wearing("shirt", "mesh-mail"))
    drop(window.outfit.figure, picked_up(*in_wardrobe(window, "cuirass")))
    assert worn(window) == ["shirt", "mesh-mail", "cuirass"]
    assert not window.workspace.loadout.legal


@pytest.mark.parametrize(
    ("moved", "over", "order"),
    [
        (SHIRT, CLOTHES, [CORSET, VEST, CLOTHES, SHIRT]),
        (CLOTHES, SHIRT, [SHIRT, CLOTHES, CORSET, VEST]),
        (CORSET, VEST, [SHIRT, VEST, CORSET, CLOTHES]),
    ],
)
@pytest.mark.parametrize("keys", ["NoModifier", "ControlModifier", "ShiftModifier"])
def test_dragging_a_layer_moves_it_whatever_keys_are_held(window, moved, over, order, keys):
    view, data = window.outfit.view, picked_up(*in_outfit(window, moved))
    drop(view, data, gap_over(*in_outfit(window, over)), Qt.KeyboardModifier[keys])
    assert worn(window) == order
    assert len(history(window)) == 1
    assert order[view.position] == moved


def test_a_layer_dropped_where_it_was_is_no_edit(window):
    for over in (VEST, CORSET):
        data = picked_up(*in_outfit(window, VEST))
        assert drop(window.outfit.view, data, gap_over(*in_outfit(window, over)))
    assert not drop(window.outfit.figure, data)
    assert history(window) == []


def test_dragging_back_takes_off_a_wet_vest_and_undo_restores_it_wet_in_its_place(window):
    before = open_loadout(window, wearing(SHIRT, f"{VEST} wet", VEST, CLOTHES)).loadout
    view = window.outfit.view
    drop(window.wardrobe.view, picked_up(view, view.model().index(2, 0)))
    assert [layer.wet for layer in window.workspace.loadout.layers] == [False] * 3
    press(window, "Ctrl+Z")
    assert window.workspace.document.loadout == before


def test_a_piece_dropped_back_on_the_wardrobe_unworn_takes_nothing_off(window):
    assert not drop(window.wardrobe.view, new(window, SHIRT))
    assert worn(window) == ASHCOMBE


def test_a_layer_from_another_character_is_put_on_and_stays_on_them_too(window):
    first = open_loadout(window, wearing(SHIRT, VEST))
    data = picked_up(*in_outfit(window, VEST))
    open_loadout(window, wearing(SHIRT, VEST))
    assert not drop(window.wardrobe.view, data)
    drop(window.outfit.figure, data)
    assert worn(window) == [SHIRT, VEST, VEST]
    assert len(first.loadout.layers) == 2


def test_text_and_pieces_of_other_rules_are_turned_away(window):
    open_loadout(window, wearing(ruleset="rigid-soft"))
    foreign, text = new(window, "resistweave"), QMimeData()
    text.setText("shirt")
    open_loadout(window, wearing(SHIRT))
    for target in (window.outfit.view, window.outfit.figure, window.wardrobe.view):
        assert not drop(target, foreign)
        assert not drop(target, text)
    assert history(window) == []


def test_a_drop_past_the_limit_of_layers_says_so(window):
    open_loadout(window, wearing(*[SHIRT] * 50))
    drop(window.outfit.view, new(window, VEST))
    assert error(window) == "An outfit holds at most 50 layers."
    assert worn(window) == [SHIRT] * 50


@pytest.mark.parametrize("target", ["figure", "view"])
def test_a_drag_that_leaves_again_leaves_no_mark(window, target):
    widget = getattr(window.outfit, target)
    before = widget.grab().toImage()
    data = new(window, "winter-coat")
    pointing.drag_over(widget, data)
    assert widget.grab().toImage() != before
    QCoreApplication.sendEvent(pointing.surface(widget), QDragLeaveEvent())
    assert widget.grab().toImage() == before


def test_a_drag_takes_the_piece_pressed_and_none_from_a_heading(window, monkeypatch):
    taken, view = [], window.wardrobe.view
    monkeypatch.setattr(dragging, "start_drag", lambda _, data, piece: taken.append(piece.id))
    for index in (view.shown.index_of("winter-coat"), view.shown.index(0, 0)):
        start = view.visualRect(index).center()
        QTest.mousePress(view.viewport(), pointing.LEFT, pos=start)
        for across in (5, 30, 60):
            at = start + QPoint(across, 0)
            pointing.send_mouse(view, QEvent.Type.MouseMove, at, held=pointing.LEFT)
        QTest.mouseRelease(view.viewport(), pointing.LEFT, pos=at)
        settle()
    assert taken == ["winter-coat"]
