"""The figure, the live figures, and the problems with their fixes."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QToolTip

from tests.gui.driving import click, open_loadout, press, settle, worn
from tests.gui.pointing import click_at, tooltip_at
from tests.gui.reading import history
from tests.making import wearing

VEST, CORSET, CLOTHES = "silk-vest-10", "reinforced-corset", "everyday-clothes"


def stats(window):
    return [tile.accessibleName() for tile in window.outfit.stats.tiles if tile.isVisible()]


def test_the_stats_are_live(window):
    assert stats(window) == [
        "Dexterity: 14, no penalty",
        "Armor Class: 12, +3 bonus lost",
        "Weight: ≈3 lb, armor only",
        "Cost: ≈$550, £110",
    ]
    assert window.outfit.problems.banners[0].detail.text() == "After the fix: Armor Class 15."
    click(window.outfit, "Take off corset")
    assert [stat.split(",")[0] for stat in stats(window)[1:]] == [
        "Armor Class: 15",
        "Weight: ≈2 lb",
        "Cost: ≈$400",
    ]


def test_other_rules_have_stats_of_their_own(window):
    open_loadout(window, wearing("resistweave", ruleset="rigid-soft"))
    assert [stat.split(":")[0] for stat in stats(window)] == ["Armor value", "Weight", "Cost"]
    assert stats(window)[0] == "Armor value: 7, chest"


def test_a_stat_explains_itself_to_the_pointer_and_to_the_tab_key(window):
    dexterity, armor_class, _, cost = window.outfit.stats.tiles
    assert "Reinforced corset: $150" in tooltip_at(cost, cost.rect().center())
    dexterity.setFocus()
    press(window, "Tab")
    assert armor_class.hasFocus()
    assert "+3 Defense Bonus (not counted" in QToolTip.text()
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
    flagged = {place for place, row in enumerate(panel.view.layers.rows[::-1]) if row.problems}
    assert flagged == involved

    (banner,) = panel.problems.banners
    unlit = panel.figure.grab().toImage()
    QCoreApplication.sendEvent(banner, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert set(panel.view.painter.lit) == involved
    assert panel.figure.grab().toImage() != unlit
    QCoreApplication.sendEvent(banner, QEvent(QEvent.Type.Leave))
    assert panel.figure.grab().toImage() == unlit

    click(banner, banner.button.text())
    assert document.loadout.problems == ()
    assert not panel.problems.isVisible()
    assert len(history(window)) == 1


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


def test_a_click_on_the_figure_picks_that_layer(window):
    figure = window.outfit.figure
    points = (QPointF(x, y) for y in range(figure.height()) for x in range(0, figure.width(), 5))
    click_at(figure, next(at for at in points if figure.figure.layer_at(at) == 1).toPoint())
    press(window, "Del")
    assert history(window) == ["Take off Reinforced corset"]
