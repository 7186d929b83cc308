"""The figure, the live figures, and the problems with their fixes."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QToolTip

from armorgui.core.gear.body import Location
from armorgui.gui.actions import dressing
from armorgui.gui.models.roles import UserRole
from tests.gui.driving import click, open_loadout, press, settle, worn
from tests.gui.pointing import LEFT, click_at, in_outfit, point_at, send_mouse, tooltip_at
from tests.gui.reading import history, lit_layers, rows, values
from tests.making import wearing

VEST, CORSET, CLOTHES = "silk-vest-10", "reinforced-corset", "everyday-clothes"


def stats(window):
    return [tile.accessibleName() for tile in window.outfit.stats.tiles if tile.isVisible()]


def test_the_stats_are_live(window):
    panel = window.outfit
    assert [stat.split(",")[0] for stat in stats(window)] == [
        "Dexterity: 14",
        "Armor Class: 12",
        "Her armor is: Hidden",
    ]
    assert panel.totals.text() == "≈3 lb · ≈$550"
    assert panel.problems.boxes[0].detail.text() == "Then: Armor Class 15, lasts 21% longer."
    click(panel, "Take off Reinforced corset")
    assert (panel.stats.tiles[1].value.text(), panel.totals.text()) == ("15", "≈2 lb · ≈$400")


def test_other_rules_have_stats_of_their_own(window):
    open_loadout(window, wearing("resistweave", ruleset="rigid-soft"))
    assert stats(window) == ["Armor value: 7, chest"]


def test_a_stat_explains_itself_to_the_pointer_and_to_the_tab_key(window):
    (dexterity, armor_class, _), totals = window.outfit.stats.tiles, window.outfit.totals
    assert "Reinforced corset: $150" in tooltip_at(totals, totals.rect().center())
    dexterity.setFocus()
    press(window, "Tab")
    assert armor_class.hasFocus()
    assert "+3 Defense Bonus, lost to Reinforced corset" in QToolTip.text()
    QToolTip.hideText()


@pytest.mark.parametrize(
    ("code", "outfit", "involved"),
    [
        ("slot-full", ["shirt", "shirt", CLOTHES], {0, 1}),
        ("incompatible", ["shirt", "mesh-mail", "cuirass"], {1, 2}),
        ("vest-with-corset", ["shirt", CORSET, VEST, CLOTHES], {1, 2}),
        ("vest-outermost", ["shirt", VEST], {1}),
        ("bare-skin", ["mesh-mail"], {0}),
        ("layer-order", ["shirt", "cuirass", CORSET], {1, 2}),
        ("crowded", ["shirt", CORSET, "hunting-vest", "cuirass"], {1, 2, 3}),
        ("leather-over-plate", ["shirt", "cuirass", "hunting-vest"], {1, 2}),
    ],
)
def test_each_problem_highlights_its_pieces_and_one_click_fixes_it(window, code, outfit, involved):
    document, panel = open_loadout(window, wearing(*outfit)), window.outfit
    assert [problem.code for problem in document.loadout.problems] == [code]
    flagged = {place for place, words in enumerate(rows(panel.view)[::-1]) if ": " in words}
    assert flagged == involved

    (box,) = panel.problems.boxes
    unlit = panel.figure.grab().toImage()
    QCoreApplication.sendEvent(box, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert set(lit_layers(window)) == involved
    assert panel.figure.grab().toImage() != unlit
    QCoreApplication.sendEvent(box, QEvent(QEvent.Type.Leave))
    assert panel.figure.grab().toImage() == unlit

    click(box, box.button.accessibleName())
    assert document.loadout.problems == ()
    assert not panel.problems.isVisible()
    assert len(history(window)) == 1


def test_a_dexterity_penalty_marks_its_pieces_and_offers_the_fix_that_lasts_longest(window):
    outfit = "shirt", "cotton-vest-10", "hunting-vest", "bulletproof-jacket", CLOTHES
    person = {"dexterity": 12, "defense_bonus": 4, "hit_points": 24}
    open_loadout(window, wearing(*outfit, character=person, threats=["32-long", "knife", "club"]))
    panel = window.outfit
    marked = [text == "Too stiff" for text in values(panel.layers, UserRole.DETAIL)[::-1]]
    assert marked == [False, True, True, True, False]
    assert stats(window)[:2] == ["Dexterity: 8, −4 for stiff armor", "Armor Class: 9, −6 for armor"]
    assert stats(window)[2] == "Their armor is: Noticeable"
    (box,) = panel.problems.boxes
    assert (box.message.text(), box.property("tone")) == (
        "Together, these three cost 4 Dexterity.",
        "warn",
    )
    click(box, "Take off Hunting vest")
    assert stats(window)[:2] == [
        "Dexterity: 12",
        "Armor Class: 11, −4 for the jacket",
    ]
    assert stats(window)[2] == "Their armor is: Hidden"


def test_a_warning_that_changes_no_number_is_quiet(window):
    (box,) = window.outfit.problems.boxes
    assert (box.property("tone"), box.message.property("role")) == ("plain", "note")


def test_an_error_that_follows_a_warning_stands_above_it_and_is_reached_first(window):
    open_loadout(window, wearing("shirt", CORSET, VEST, CLOTHES, CLOTHES))
    error, warning = window.outfit.problems.boxes
    assert (error.property("tone"), warning.property("tone")) == ("bad", "plain")
    assert error.y() < warning.y()
    error.button.setFocus()
    press(window, "Tab")
    assert warning.button.hasFocus()


@pytest.mark.parametrize("size", [(1362, 736), (1100, 680)])
def test_the_mannequin_and_the_tiles_stay_still_as_layers_go_on(window, size):
    window.resize(*size)
    open_loadout(window, wearing())
    panel = window.outfit

    def places():
        settle()
        settle()
        parts = panel.figure, *panel.stats.tiles, panel.protection, panel.cut, panel.facing
        rects = [(each.mapTo(window, QPoint()), each.size()) for each in parts]
        return rects, [panel.figure.figure.target(each) for each in Location]

    empty = places()
    for id_ in ("shirt", CORSET, VEST, "hunting-vest", CLOTHES, "winter-coat"):
        dressing.put_on(window.workspace, window.workspace.loadout.piece(id_))
        assert places() == empty, id_


def test_layers_and_problems_scroll_as_one_and_no_fix_is_cut_short(window):
    name = "The exceedingly long quilted waistcoat of the late Duke"
    own = {"items": [{"id": "own", "name": name, "slot": "plate"}]}
    open_loadout(window, wearing("shirt", *[CLOTHES] * 8, "own", "cuirass", custom=own))
    panel = window.outfit
    settle()
    assert panel.view.verticalScrollBar().maximum() == 0 < panel.area.verticalScrollBar().maximum()
    words = next(b.button.words for b in panel.problems.boxes if name in b.button.words.text())
    assert words.height() >= words.heightForWidth(words.width()) > words.fontMetrics().height()


def test_a_fix_by_keyboard_hands_the_focus_back_to_the_layers(window):
    for key in ("Ctrl+L", "Tab", "Space"):
        press(window, key)
    settle()
    assert CORSET not in worn(window)
    assert window.outfit.view.hasFocus()


def test_the_figure_says_what_it_wears(window):
    open_loadout(window, wearing("shirt", f"{VEST} wet"))
    assert window.outfit.figure.accessibleDescription() == (
        "A mannequin seen from the front, wearing from the outside in: "
        "Silk vest, 10 layers (wet); Shirt."
    )


def spot_of(figure, layer):
    points = (QPointF(x, y) for y in range(figure.height()) for x in range(0, figure.width(), 5))
    return next(at for at in points if figure.figure.layer_at(at) == layer).toPoint()


def test_a_click_on_the_figure_picks_that_layer(window):
    click_at(window.outfit.figure, spot_of(window.outfit.figure, 1))
    press(window, "Del")
    assert history(window) == ["Take off Reinforced corset"]


def test_pointing_at_a_layer_or_at_its_row_lights_the_other(window):
    panel = window.outfit
    send_mouse(panel.figure, QEvent.Type.MouseMove, spot_of(panel.figure, 1))
    assert lit_layers(window) == (1,)
    QCoreApplication.sendEvent(panel.figure, QEvent(QEvent.Type.Leave))
    unlit = panel.figure.grab().toImage()
    point_at(*in_outfit(window, VEST))
    assert panel.figure.grab().toImage() != unlit


def test_a_click_aims_and_so_does_dragging_the_crosshair(window):
    figure, workspace = window.outfit.figure, window.workspace
    spots = {each: figure.figure.target(each).toPoint() for each in Location}
    click_at(figure, spots[Location.HEAD])
    assert workspace.attack.location == "head"
    send_mouse(figure, QEvent.Type.MouseButtonPress, spots[Location.HEAD], LEFT, LEFT)
    for location in (Location.TORSO, Location.ARMS, Location.LEGS):
        send_mouse(figure, QEvent.Type.MouseMove, spots[location], held=LEFT)
        assert workspace.attack.location == location
    send_mouse(figure, QEvent.Type.MouseMove, QPoint(0, 0), held=LEFT)
    send_mouse(figure, QEvent.Type.MouseButtonRelease, QPoint(0, 0), LEFT)
    assert (workspace.attack.location, history(window)) == ("legs", [])


def test_dressed_she_shows_nothing_of_her_armor(window):
    figure = window.outfit.figure
    assert {1, 2} <= set(figure.figure.anchors)
    click(window.outfit, "Dressed")
    assert {1, 2}.isdisjoint(figure.figure.anchors)
