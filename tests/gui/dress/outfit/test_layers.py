"""The list of layers, by keyboard and by its two buttons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from armorgui.gui.delegates.layer import take_off_rect, wet_rect
from tests.gui.driving import open_loadout, press, settle, worn
from tests.gui.pointing import click_at, click_row, double_click_at, in_outfit, rect_of
from tests.gui.reading import history, rows, values
from tests.making import wearing

VEST = "silk-vest-10"


def keys(window, *each):
    for key in each:
        press(window, key)
    settle()


def spot(window, id_, part):
    view, index = in_outfit(window, id_)
    parts = {"take_off_rect": take_off_rect, "wet_rect": partial(wet_rect, font=view.font())}
    return view, parts[part](rect_of(view, index)).center()


def test_the_layers_read_outermost_first_with_wetness_and_problems_in_words(window):
    open_loadout(window, wearing("shirt", f"{VEST} wet"))
    assert rows(window.outfit.view) == [
        "Silk vest, 10 layers, wet, warning: A vest on the outside shows, and rain soaks it.",
        "Shirt",
    ]


def test_soaking_moving_and_taking_off_all_work_by_keyboard_and_undo(window):
    start = window.workspace.document.loadout
    keys(window, "Ctrl+L", "Down", "Space", "Alt+Down", "Alt+Down", "Alt+Down", "Alt+Up")
    assert worn(window) == ["shirt", VEST, "reinforced-corset", "everyday-clothes"]
    soaked = window.workspace.document.loadout
    assert soaked.layers[1].wet
    keys(window, "Del")
    assert VEST not in worn(window)
    assert [name.split()[0] for name in history(window)] == ["Soak", *["Move"] * 3, "Take"]
    keys(window, "Ctrl+Z")
    assert window.workspace.document.loadout == soaked
    keys(window, *["Ctrl+Z"] * 4)
    assert window.workspace.document.loadout == start


def test_delete_can_be_pressed_until_nothing_is_worn(window):
    keys(window, "Ctrl+L", *["Del"] * 5, "Space", "Alt+Up")
    assert worn(window) == []
    assert len(history(window)) == 4


def test_only_a_vest_can_be_wet(window):
    click_at(*spot(window, "shirt", "wet_rect"))
    keys(window, "Space")
    assert history(window) == []


def test_wet_is_a_check_state_that_a_dry_vest_has_only_beside_another(window):
    model, role = window.outfit.layers, Qt.ItemDataRole.CheckStateRole
    on, off = Qt.CheckState.Checked.value, Qt.CheckState.Unchecked.value
    assert values(model, role) == [None] * 4
    open_loadout(window, wearing("shirt", VEST, VEST, "everyday-clothes"))
    assert values(model, role) == [None, off, off, None]
    assert [model.setData(model.index(row, 0), on, role) for row in (0, 1, 1)] == [
        False,
        True,
        True,
    ]
    assert (values(model, role), history(window)) == (
        [None, on, off, None],
        ["Soak Silk vest, 10 layers"],
    )
    node = QAccessible.queryAccessibleInterface(window.outfit.view).child(1)
    assert (node.state().checkable, node.state().checked) == (True, True)


def test_each_click_on_wet_counts_however_quick(window):
    open_loadout(window, wearing("cotton-vest-10", VEST))
    double_click_at(*spot(window, VEST, "wet_rect"))
    assert history(window) == ["Soak Silk vest, 10 layers", "Dry Silk vest, 10 layers"]


def test_the_cross_takes_off_its_own_layer_and_no_other_on_a_double_click(window):
    click_row(*in_outfit(window, "shirt"))
    click_at(*spot(window, VEST, "take_off_rect"), Qt.MouseButton.MiddleButton)
    click_row(*in_outfit(window, "shirt"))
    double_click_at(*spot(window, VEST, "take_off_rect"))
    assert history(window) == ["Take off Silk vest, 10 layers"]


def test_the_selection_stays_on_its_piece_as_others_come_and_go(window):
    view = window.outfit.view
    open_loadout(window, wearing("shirt", VEST, "everyday-clothes", "winter-coat"))
    keys(window, "Ctrl+L", "Del")
    click_row(*in_outfit(window, VEST))
    for key in ("Ctrl+Z", "Ctrl+Y"):
        keys(window, key)
        assert worn(window)[view.position] == VEST
        assert view.selectedIndexes() == [view.currentIndex()]
        assert view.hasFocus()


def test_the_selection_follows_a_layer_back_when_its_move_is_undone(window):
    click_row(*in_outfit(window, VEST))
    keys(window, "Alt+Up", "Ctrl+Z")
    assert worn(window)[window.outfit.view.position] == VEST


def test_a_long_list_stays_scrolled_across_an_edit(window):
    open_loadout(window, wearing(*["shirt"] * 3, VEST, *["winter-coat"] * 12))
    settle()
    keys(window, "Ctrl+L", *["Down"] * 12)
    bar = window.outfit.area.verticalScrollBar()
    scrolled = bar.value()
    keys(window, "Space")
    assert bar.value() == scrolled > 0
