"""The sentence, the bars and the charts."""

import pytest
from PySide6.QtCore import QEvent, QPoint

from armorgui.core.values.numbers import percent
from armorgui.gui.dress.tabs.what_if import panel as what_if
from armorgui.gui.dress.tabs.what_if.odds_bars import bars
from tests.gui.driving import open_loadout, select, type_into
from tests.gui.pointing import LEFT, send_mouse, tooltip_at
from tests.gui.reading import fix, hold_up, texts, tick
from tests.making import wearing


@pytest.fixture
def panel(window):
    return window.advice.what_if()


def shown_bars(panel, most=10):
    return {bar.label: percent(bar.chance, 1) for bar in bars(panel.bars.odds, most)}


def test_it_opens_with_an_answer(panel):
    assert panel.answer.headline.text() == "It takes about 7 hits to drop her."
    assert panel.answer.details.text() == (
        "Half the shots hit: 11 or more on a d20, counting −2 for the range."
    )
    assert panel.answer.footnote.text() == (
        "Closer than ≈20 ft the vest does nothing, and about 3 hits drop her."
    )
    assert shown_bars(panel) == {
        "Bruise of 1–4": "58.3%",
        "Wound of 1": "16.7%",
        "Wound of 3": "12.5%",
        "Wound of 4": "8.3%",
        "Wound of 6": "4.2%",
    }
    assert "Wound of 6: 4%" in panel.bars.accessibleDescription()
    assert "Bruise of 1: 14.58% (7 in 48)" in tooltip_at(panel.bars, QPoint(5, 5))


def test_short_of_room_the_bars_take_wounds_together_and_lose_none(panel):
    assert shown_bars(panel, most=3) == {
        "Bruise of 1–4": "58.3%",
        "Wound of 1–3": "29.2%",
        "Wound of 4–6": "12.5%",
    }


def test_the_chart_shows_where_the_vest_starts_working(panel):
    plot = panel.chart.plot
    assert panel.chart.accessibleDescription() == (
        "Average damage of a hit: 6.5 from 0 ft, 1.1 from 20 ft. In clothes only: 8. "
        "Drag to change the range."
    )
    assert [note.text for note in plot.notes] == ["clothes only", "6.5", "1.1"]
    assert plot.across.labeled == (20, 60)
    assert plot.handle == (20, 1.125)
    type_into(panel.question.form.editors["range_ft"], "19")
    assert panel.chart.plot.handle == (19, 6.5)
    assert panel.answer.headline.text() == "About 3 hits drop her."
    assert panel.answer.footnote.text().startswith("Too close for the vest to work. From ≈20 ft")


def test_dragging_on_the_chart_sets_the_range_and_the_chart_holds_still(window, panel):
    chart = panel.chart
    type_into(panel.question.form.editors["range_ft"], "100")
    chart.grab()
    start, end = (chart.place((feet, 1)).toPoint() for feet in (50, 10))
    send_mouse(chart, QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
    assert (window.workspace.attack.range_ft, chart.plot.across.end) == (50, 100)
    send_mouse(chart, QEvent.Type.MouseMove, end, held=LEFT)
    assert window.workspace.attack.range_ft == 10
    send_mouse(chart, QEvent.Type.MouseMove, QPoint(-500, 0), held=LEFT)
    send_mouse(chart, QEvent.Type.MouseButtonRelease, QPoint(-500, 0), LEFT)
    send_mouse(chart, QEvent.Type.MouseMove, start)
    assert window.workspace.attack.range_ft == 0


def test_every_part_of_the_question_changes_the_answer(panel):
    editors, answer = panel.question.form.editors, panel.answer
    panel.question.more.click()
    tick(editors["flat_footed"])
    assert answer.details.text().startswith("60% of shots hit: 9 or more")
    type_into(editors["attack_bonus"], "5")
    assert answer.details.text().startswith("70% of shots hit: 7 or more")
    tick(editors["powder"])
    assert panel.bars.odds.worst_damage == 9
    tick(editors["critical"])
    assert panel.bars.odds.worst_damage == 18
    select(editors["place"], "head")
    assert answer.headline.text() == "One critical hit can drop her (67%)."
    assert answer.property("tone") == "bad"
    type_into(editors["range_ft"], "201")
    assert answer.headline.text() == "Out of range: it cannot hit."


def test_a_dagger_against_resistweave(window, panel):
    open_loadout(window, wearing("resistweave", ruleset="rigid-soft"))
    select(panel.question.form.weapon, "Dagger")
    assert panel.answer.details.text().startswith("50% of hits only buffet")
    assert shown_bars(panel) == {"Buffeting of 1": "50%", "Wound of 1": "25%", "Wound of 2": "25%"}
    assert not panel.chart.isVisible()


def test_a_blade_against_a_cutting_resistance_of_seven(window, panel):
    mail = {"id": "own", "name": "Own", "slot": "mail", "cutting_resistance": 7}
    blade = {"id": "blade", "name": "Blade", "shape": "cutting", "damage_level": 4}
    custom = {"items": [mail], "weapons": [blade]}
    open_loadout(window, wearing("own", ruleset="classic-fantasy", custom=custom))
    select(panel.question.form.weapon, "Blade")
    type_into(panel.question.form.editors["strength"], "2")
    assert panel.answer.details.text() == "17% of hits are stopped, and 83% wound, for up to 5."
    type_into(panel.one_hit.totals.box("damage"), "3")
    assert (
        panel.one_hit.result.verdict.text() == "A wound of 2. Unnamed character would have 8 left."
    )


def test_an_outfit_that_cannot_be_worn_gets_no_figures_until_it_is_fixed(window, panel):
    open_loadout(window, wearing("shirt", "mesh-mail", "cuirass"))
    assert panel.answer.headline.text() == "This outfit cannot be worn."
    assert not any(each.isVisible() for each in (panel.bars, panel.chart, panel.one_hit))
    fix(window, "Take off Mesh mail")
    assert panel.bars.odds.worst_damage == 7
    assert texts(panel.one_hit.result.steps.model())[1][0] == "Cuirass"


def test_a_slow_answer_clears_the_old_one_and_answers_the_last_question(panel, monkeypatch, qtbot):
    gate = hold_up(monkeypatch, what_if)
    type_into(panel.question.form.editors["range_ft"], "201")
    assert panel.answer.headline.text() == "Working out the exact odds…"
    assert (panel.bars.odds, panel.chart.plot) == (None, None)
    gate.set()
    qtbot.waitUntil(lambda: panel.bars.odds is not None, timeout=60_000)
    assert panel.answer.headline.text() == "Out of range: it cannot hit."


def test_an_outfit_that_cannot_be_worn_offers_its_fix_in_place_of_the_odds(window):
    open_loadout(window, wearing("shirt", "mesh-mail", "cuirass"))
    panel = window.advice.what_if()
    assert not panel.bars.isVisible()
    panel.unwearable.fix_button.click()
    assert window.workspace.loadout.legal
    assert panel.bars.isVisible()
    assert not panel.unwearable.isVisible()
