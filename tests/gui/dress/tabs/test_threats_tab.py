"""The grid of every weapon against the outfit."""

import pytest
from PySide6.QtCore import QPoint

from armorgui.core import edits
from armorgui.gui.dress.tabs import threats as module
from armorgui.gui.models.roles import UserRole
from tests.gui.driving import choose, open_file, open_loadout, pick, press, select, settle
from tests.gui.pointing import click_at, click_row, rect_of, tooltip_at
from tests.gui.reading import fix, history, hold_up, open_tab, texts, values
from tests.making import wearing


@pytest.fixture
def tab(window):
    return open_tab(window, "Threats")


def names(tab):
    return [line[0].removesuffix(" ≈") for line in texts(tab.model)]


def cell(tab, weapon, column):
    return tab.model.index(names(tab).index(weapon), column)


def test_the_grid_is_headed_by_the_worst_threats_and_the_gaps(tab):
    assert ".32 Long at 5 ft" in tab.answer.headline.text()
    assert tab.answer.details.text() == "About 3 hits drop her. With misses, she lasts 5.3 attacks."
    assert tab.answer.property("tone") == "warn"
    tab.gaps_link.click()
    assert tab.gaps.isVisible()
    assert "the vest does nothing against .32 Long (under ≈20 ft)" in tab.gaps.text()


def test_the_ticked_come_first_but_a_tick_moves_nothing_until_the_tab_is_left(window, tab):
    before, top = names(tab), tab.view.mapTo(window, QPoint())
    assert before[:3] == [".32 Long", ".22 Short", "Knife"]
    tab.view.setCurrentIndex(cell(tab, "Martini-Henry rifle", 0))
    tab.view.setFocus()
    press(window, "Space")
    settle()
    assert "Martini-Henry rifle" in tab.answer.headline.text()
    assert (names(tab), tab.view.mapTo(window, QPoint())) == (before, top)
    open_tab(window, "What if")
    assert names(open_tab(window, "Threats"))[:2] == ["Martini-Henry rifle", ".32 Long"]


def test_the_grid_takes_the_room_that_is_left(window, tab):
    window.resize(1360, 820)
    settle()
    assert tab.view.height() > tab.height() * 0.6


@pytest.mark.parametrize(
    ("figure", "near", "far"),
    [
        ("Attacks to down", "7", "21"),
        ("Damage per attack", "3.1", "0.41"),
        ("Mean damage of a hit", "6.5", "1.1"),
        ("Chance that a hit wounds", "100%", "42%"),
    ],
)
def test_it_shows_any_of_four_figures_by_range(window, tab, figure, near, far):
    window.workspace.ask(attack_bonus=0)
    select(tab.danger_box, figure)
    assert [cell(tab, ".32 Long", c).data() for c in (2, 3, 6)] == [near, far, "too far"]


@pytest.mark.parametrize("ruleset", ["victorian", "rigid-soft", "classic-fantasy"])
def test_each_cell_equals_what_if(window, tab, ruleset):
    open_loadout(window, wearing("shirt", "silk-vest-20", "cuirass", ruleset=ruleset))
    window.workspace.ask(attack_bonus=3, strength=2, critical=True, powder="smokeless")
    grid = texts(tab.model)
    # Every weapon and every range in turn; the analysis has a test of every pair.
    for row, line in enumerate(grid):
        column = 1 + row % len([text for text in line[1:] if text])
        open_tab(window, "Threats")
        click_row(tab.view, tab.model.index(row, column))
        assert window.advice.showing == "What if"
        panel = window.advice.what_if()
        assert panel.question.form.weapon.currentText() == line[0].removesuffix(" ≈")
        if line[column] == "too far":
            assert panel.answer.headline.text() == "Out of range: it cannot hit."
        else:
            lasts = "can hurt" if line[column] == "never" else f"Lasts {line[column]} attack"
            assert lasts in panel.answer.toolTip().replace("\xa0", " ")


def test_the_greater_the_danger_to_this_character_the_stronger_the_color(window, tab):
    def background(column):
        rect = rect_of(tab.view, cell(tab, ".32 Long", column))
        return tab.view.viewport().grab(rect).toImage().pixelColor(4, 4)

    assert background(1) == background(2)
    assert background(2).saturation() > background(3).saturation()
    unhurt = background(3)
    select(tab.danger_box, "Mean damage of a hit")
    assert background(3) == unhurt
    window.workspace.edit("Wound", lambda each: edits.set_character(each, wounds=12))
    assert background(3).saturation() > unhurt.saturation()


def test_enter_opens_a_cell_and_the_pointer_explains_it(window, tab):
    index = cell(tab, ".32 Long", 3)
    assert "58% of hits leave only a bruise" in tooltip_at(
        tab.view, rect_of(tab.view, index).center()
    )
    tab.view.setCurrentIndex(cell(tab, ".45 Colt", 4))
    tab.view.setFocus()
    press(window, "Return")
    assert (window.workspace.attack.weapon, window.workspace.attack.range_ft) == ("45-colt", 50)


def test_it_sorts_by_number_and_by_name_and_keeps_the_current_weapon(window, tab):
    open_loadout(window, wearing("shirt", "cuirass"))
    figures = [float(line[1].replace("never", "inf")) for line in texts(tab.model)]
    assert figures == sorted(figures)  # The fewest attacks to down, and so the worst, first.
    tab.view.setCurrentIndex(cell(tab, "Knife", 0))
    click_at(tab.view.horizontalHeader(), QPoint(20, 8))
    assert names(tab) == sorted(names(tab), key=str.casefold)
    tab.view.setFocus()
    press(window, "Alt+Down")
    assert names(tab) == sorted(names(tab), key=str.casefold, reverse=True)
    assert tab.view.currentIndex().data() == "Knife ≈"


def test_the_current_weapon_stays_current_when_an_edit_changes_the_order(window, tab):
    open_loadout(window, wearing("shirt"))
    before = cell(tab, "Knife", 1)
    tab.view.setCurrentIndex(before)
    window.workspace.edit("Change", lambda _: wearing("shirt", "mesh-mail"))
    assert tab.view.currentIndex() == cell(tab, "Knife", 1) != before


def test_ticks_are_edits_that_the_file_remembers(window, tab, dialogs, tmp_path):
    box = rect_of(tab.view, cell(tab, "Saber", 0))
    click_at(tab.view, QPoint(box.left() + 10, box.center().y()))
    tab.view.setCurrentIndex(cell(tab, "Knife", 0))
    press(window, "Space")
    assert history(window) == ["Tick Saber as a threat", "Untick Knife as a threat"]
    assert window.advice.showing == "Threats"
    with dialogs.answering(pick(tmp_path / "her.json")):
        choose(window, "File", "Save")
    choose(window, "File", "Close")
    open_file(window, tmp_path / "her.json")
    ticked = {cell.text for cell in values(tab.model, UserRole.CELL) if cell.ticked}
    assert ticked == {".32 Long", ".22 Short ≈", "Saber ≈"}


def test_a_slow_grid_shows_no_old_figure_and_keeps_the_keyboard(window, tab, monkeypatch, qtbot):
    order, gate = names(tab), hold_up(monkeypatch, module)
    tab.view.setCurrentIndex(cell(tab, "Saber", 0))
    tab.view.setFocus()
    press(window, "Space")
    press(window, "Return")
    assert {text for line in texts(tab.model) for text in line[1:]} == {"…"}
    assert (names(tab), window.advice.showing) == (order, "Threats")
    gate.set()
    qtbot.waitUntil(lambda: "…" not in texts(tab.model)[0], timeout=60_000)
    assert tab.view.hasFocus()


def test_hidden_tabs_do_no_work_and_catch_up_when_shown(window, monkeypatch):
    hidden = [open_tab(window, name) for name in ("Threats", "Compare", "Tailor")]
    open_tab(window, "What if")
    started = []
    with monkeypatch.context() as patch:
        for job in (job for panel in hidden for job in panel._jobs):
            patch.setattr(job, "start", lambda *_: started.append(1))
        fix(window, "Take off Reinforced corset")
        settle()
    assert not started
    assert "about 6 hits" in open_tab(window, "What if").answer.headline.text()


def test_a_weapon_whose_dice_are_an_estimate_is_marked(tab):
    assert cell(tab, ".32 Long", 0).data() == ".32 Long"
    assert cell(tab, ".45 Colt", 0).data() == ".45 Colt ≈"
