"""Will it pierce this plate?"""

import pytest
from PySide6.QtCore import QPoint

from armorgui.gui.window.ammunition import AmmunitionDialog
from tests.gui.driving import activate, choose, open_loadout, press, type_into
from tests.gui.pointing import click_at
from tests.gui.reading import texts
from tests.making import wearing


@pytest.fixture
def dialog(panels_on_demand, launch):
    window = launch()
    open_loadout(window, wearing(ruleset="rigid-soft"))
    choose(window, "View", "Heavy ammunition")
    dialog = window.findChild(AmmunitionDialog)
    activate(dialog)
    return dialog


def verdict(dialog, words):
    (line,) = (line for line in texts(dialog.model) if words in line[0])
    return line[-1]


@pytest.mark.parametrize(
    ("thickness", "said"),
    [("100", "Pierces. "), ("110", "Cannot tell. "), ("121", "Does not. Thicker")],
)
def test_the_bofors_says_whether_it_pierces_and_why(dialog, thickness, said):
    for name, typed in {"thickness_mm": thickness, "angle": "0", "range_m": "1500"}.items():
        type_into(dialog.boxes[name], typed)
    assert verdict(dialog, "Bofors").startswith(said)


def test_the_answer_counts_the_fifteen_rounds(dialog):
    type_into(dialog.boxes["thickness_mm"], "1")
    type_into(dialog.boxes["range_m"], "50")
    assert dialog.answer.headline.text() == "Rounds that pierce this plate: 15 of 15."


def test_estimates_are_marked_and_counted_apart(dialog):
    for name, typed in {"thickness_mm": "2", "angle": "10", "range_m": "1000"}.items():
        type_into(dialog.boxes[name], typed)
    assert verdict(dialog, "Rheinmetall").startswith("≈Probably pierces. ")
    # Eight were tested at an angle and as far. Four were head-on, and three at under 500 m.
    assert dialog.answer.headline.text().endswith("8 of 15, and probably 4 more.")


def test_a_heading_sorts_by_figures_and_not_by_their_spelling(dialog):
    header = dialog.view.horizontalHeader()
    click_at(header, QPoint(header.sectionViewportPosition(1) + 20, 8))
    thicknesses = [int(line[1].split()[0]) for line in texts(dialog.model)]
    assert thicknesses == sorted(thicknesses)


def test_an_impossible_angle_gets_no_verdicts(dialog):
    type_into(dialog.boxes["angle"], "91")
    assert dialog.answer.headline.text().startswith('Angle from head-on: "91" is past the limit')
    assert verdict(dialog, "Bofors") == "…"
    press(dialog, "Tab")
    assert dialog.boxes["angle"].text() == "0°"
    assert verdict(dialog, "Bofors").startswith("Pierces")
