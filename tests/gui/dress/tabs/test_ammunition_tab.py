"""Will it pierce this plate?"""

import pytest
from PySide6.QtCore import QPoint

from tests.gui.driving import open_loadout, press, type_into
from tests.gui.pointing import click_at
from tests.gui.reading import open_tab, texts
from tests.making import wearing


@pytest.fixture
def tab(window):
    open_loadout(window, wearing(ruleset="rigid-soft"))
    return open_tab(window, "Ammo")


def verdict(tab, words):
    (line,) = (line for line in texts(tab.model) if words in line[0])
    return line[-1]


@pytest.mark.parametrize(
    ("thickness", "said"),
    [("100", "Pierces. "), ("110", "Cannot tell. "), ("121", "Does not. Thicker")],
)
def test_the_bofors_says_whether_it_pierces_and_why(tab, thickness, said):
    for name, typed in {"thickness_mm": thickness, "angle": "0", "range_m": "1500"}.items():
        type_into(tab.boxes[name], typed)
    assert verdict(tab, "Bofors").startswith(said)


def test_the_answer_counts_the_fifteen_rounds(tab):
    type_into(tab.boxes["thickness_mm"], "1")
    type_into(tab.boxes["range_m"], "50")
    assert tab.answer.headline.text() == "Rounds that pierce this plate: 15 of 15."


def test_estimates_are_marked_and_counted_apart(tab):
    for name, typed in {"thickness_mm": "2", "angle": "10", "range_m": "1000"}.items():
        type_into(tab.boxes[name], typed)
    assert verdict(tab, "Rheinmetall").startswith("≈Probably pierces. ")
    # Eight were tested at an angle and as far. Four were head-on, and three at under 500 m.
    assert tab.answer.headline.text().endswith("8 of 15, and probably 4 more.")


def test_a_heading_sorts_by_figures_and_not_by_their_spelling(tab):
    header = tab.view.horizontalHeader()
    click_at(header, QPoint(header.sectionViewportPosition(1) + 20, 8))
    thicknesses = [int(line[1].split()[0]) for line in texts(tab.model)]
    assert thicknesses == sorted(thicknesses)


def test_an_impossible_angle_gets_no_verdicts(window, tab):
    type_into(tab.boxes["angle"], "91")
    assert tab.answer.headline.text().startswith('Angle from head-on: "91" is past the limit')
    assert verdict(tab, "Bofors") == "…"
    press(window, "Tab")
    assert tab.boxes["angle"].text() == "0°"
    assert verdict(tab, "Bofors").startswith("Pierces")


def test_the_tab_goes_with_its_rules(window, tab):
    open_loadout(window, wearing())
    assert window.advice.showing == "What if"
