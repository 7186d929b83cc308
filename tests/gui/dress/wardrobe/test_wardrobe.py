"""Finding a piece and putting it on."""

import pytest

from armorgui.gui.models.roles import UserRole
from tests.gui.driving import open_loadout, press, settle, type_into, worn
from tests.gui.pointing import click_row, double_click_at, in_wardrobe, rect_of, tooltip_at
from tests.gui.reading import history, rows
from tests.making import wearing


def test_the_fourteen_pieces_stand_under_three_headings(window):
    view = window.wardrobe.view
    listed = rows(view)
    headings = [
        w for row, w in enumerate(listed) if not view.shown.index(row, 0).data(UserRole.ENTRY)
    ]
    assert headings == ["Clothing", "Armor", "Bullet-resistant vests"]
    assert len(listed) == 14 + 3
    assert (view.accessibleName(), window.outfit.view.accessibleName()) == ("Wardrobe", "Outfit")


def test_all_fourteen_are_in_view_on_a_laptop(window):
    window.resize(1366, 710)
    settle()
    assert window.wardrobe.view.verticalScrollBar().maximum() == 0


def test_a_double_click_puts_a_piece_on_once_and_does_nothing_on_a_heading(window):
    view, index = in_wardrobe(window, "winter-coat")
    double_click_at(view, rect_of(view, index).center())
    double_click_at(view, rect_of(view, view.shown.index(0, 0)).center())
    assert history(window) == ["Put on Mantle"]


def test_a_piece_is_found_and_put_on_by_keyboard(window):
    open_loadout(window, wearing("shirt"))
    press(window, "Ctrl+F")
    type_into(window.focusWidget(), "silk")
    for key in ("Down", "Down", "Return"):
        press(window, key)
    assert worn(window) == ["shirt", "silk-vest-20"]


def test_the_arrow_keys_pass_over_a_heading(window):
    click_row(*in_wardrobe(window, "winter-coat"))
    press(window, "Down")
    assert window.wardrobe.view.current_piece.id == "reinforced-corset"


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("20 SILK", ["Bullet-resistant vests", "Silk vest, 20 layers"]),
        ("plate", ["Armor", "Bulletproof jacket", "Cuirass"]),
        ("re d", ["Clothing", "Day dress, worn", "Armor", "Reinforced corset, worn"]),
        ("(.*", []),
    ],
)
def test_a_search_keeps_the_matches_and_their_headings_until_esc(window, typed, found):
    type_into(window.wardrobe.search, typed)
    assert [row for row in rows(window.wardrobe.view) if "Cotton" not in row][:4] == found
    press(window, "Esc")
    assert len(rows(window.wardrobe.view)) == 17


def test_enter_with_nothing_found_puts_nothing_on(window):
    click_row(*in_wardrobe(window, "cuirass"))
    type_into(window.wardrobe.search, "zeppelin")
    press(window, "Return")
    press(window, "Return")
    assert history(window) == []


def test_selection_focus_and_scrolling_survive_an_edit_and_its_undo(window):
    view = window.wardrobe.view
    window.resize(1100, 600)
    settle()
    click_row(*in_wardrobe(window, "cotton-vest-30"))
    scrolled = view.verticalScrollBar().value()
    assert scrolled > 0
    for key in ("Return", "Ctrl+Z"):
        press(window, key)
        settle()
        assert view.selectedIndexes() == [view.shown.index_of("cotton-vest-30")]
        assert view.hasFocus()
        assert view.verticalScrollBar().value() == scrolled


def test_other_rules_show_their_whole_wardrobe_from_the_top(window):
    type_into(window.wardrobe.search, "cuirass")
    open_loadout(window, wearing(ruleset="rigid-soft"))
    assert rows(window.wardrobe.view)[:2] == ["Clothing", "Undershirt"]
    assert window.wardrobe.view.verticalScrollBar().value() == 0


def test_a_piece_explains_itself_with_its_name_as_text(window):
    own = {"id": "own", "name": "Żegleń <b>&", "slot": "plate"}
    open_loadout(window, wearing(custom={"items": [own]}))
    view, index = in_wardrobe(window, "own")
    assert "Żegleń &lt;b&gt;&amp;" in tooltip_at(view, rect_of(view, index).center())
