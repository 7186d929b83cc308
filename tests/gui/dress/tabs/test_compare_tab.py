"""Outfits side by side."""

import pytest

from armorgui.gui.actions import dressing
from tests.gui.dress.campaigns import save_and_reopen, someone
from tests.gui.driving import click, error, open_file, open_loadout, pick, press, select, settle
from tests.gui.reading import fix, headings, open_tab, texts
from tests.gui.window.campaigns import turn_to
from tests.making import saved, saved_campaign, wearing


@pytest.fixture
def tab(window):
    return open_tab(window, "Compare")


def table(tab):
    return {label: figures for label, *figures in texts(tab.model)}


def pinned(tab):
    return dict(zip(headings(tab.model)[2:-1], table(tab)["Armor"][1:-1], strict=True))


def offered(menu):
    menu.aboutToShow.emit()
    return [action.text() for action in menu.actions() if not action.isSeparator()]


def choose_from(menu, words):
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == words).trigger()
    settle()


def test_the_outfit_stands_beside_no_armor_with_the_differences_in_words(tab):
    assert headings(tab.model) == ["", "This outfit", "No armor"]
    assert table(tab)["Lasts"] == ["20.8 attacks", "13.2 attacks (worse)"]
    assert table(tab)["Armor Class"] == ["12", "15"]
    assert table(tab)["Damage per hit"] == ["1.1", "8"]
    assert tab.answer.headline.text().startswith("The armor is worth wearing: you last 21 attacks")

    click(tab, "All my threats")
    assert table(tab)["Lasts"] == ["13.2 attacks", "13.4 attacks (better)"]
    assert table(tab)["… against .32 Long"] == ["8.86 attacks", "10.5 attacks (better)"]
    assert tab.answer.headline.text().startswith("The armor does more harm than good")
    assert (tab.question.isVisible(), tab.chart.isVisible()) == (False, False)


def test_a_pinned_outfit_stays_while_this_one_changes_and_joins_the_chart(window, tab):
    click(tab, "Pin this outfit")
    fix(window, "Take off Reinforced corset")
    assert table(tab)["Lasts"] == ["31.7 attacks", "20.8 attacks (worse)", "13.2 attacks (worse)"]
    assert [s.legend for s in tab.chart.plot.series] == ["This outfit", "Pinned 1", "No armor"]
    assert "Pinned 1: 7 from 0 ft, 21 from 20 ft," in tab.chart.accessibleDescription()
    choose_from(tab.removals, "Pinned 1")
    assert headings(tab.model) == ["", "This outfit", "No armor"]


def test_a_saved_outfit_is_tried_on_this_character(tab, dialogs, tmp_path):
    path = saved(tmp_path, "shirt", "hunting-vest", "bulletproof-jacket", name="A <b>& B")
    with dialogs.answering(pick(path)):
        choose_from(tab.others, "A saved file…")
    assert headings(tab.model)[2] == "A <b>& B"
    assert table(tab)["Dexterity"] == ["14", "10", "14"]


def test_a_file_that_is_no_loadout_is_reported_and_not_added(window, tab, dialogs, tmp_path):
    (tmp_path / "cut.json").write_text('{"format": ')
    with dialogs.answering(pick(tmp_path / "cut.json")):
        choose_from(tab.others, "A saved file…")
    assert "cut.json" in error(window)
    with dialogs.answering(pick(saved_campaign(tmp_path, someone("Ann"), someone("Bob")))):
        choose_from(tab.others, "A saved file…")
    assert "it is a campaign; open it" in error(window)
    assert headings(tab.model) == ["", "This outfit", "No armor"]


def test_an_open_outfit_from_other_rules_names_what_is_left_behind(window, tab):
    open_loadout(window, wearing("cuirass", "steel-helmet", ruleset="rigid-soft", name="Pilot"))
    open_loadout(window, wearing("shirt"))
    choose_from(tab.others, "Pilot")
    assert table(tab)["Armor"] == ["none", "Cuirass", "none"]
    assert window.notices.banner("news").isVisible()
    assert (
        window.notices.banner("news").message.text()
        == "Not in these rules, so not pinned: Steel helmet."
    )


def test_pins_are_each_characters_own_and_are_there_when_the_file_is_opened_again(
    window, tab, tmp_path
):
    path = saved_campaign(tmp_path, someone("Ann", "cuirass"), someone("Bob", "silk-vest-10"))
    open_file(window, path)
    click(tab, "Pin this outfit")
    assert offered(tab.others) == ["A saved file…", "Bob"]
    choose_from(tab.others, "Bob")
    turn_to(window, "Bob")
    assert (pinned(tab), offered(tab.removals)) == ({}, [])
    choose_from(tab.others, "Ann")
    turn_to(window, "Ann")
    dressing.take_off(window.workspace, 1)
    save_and_reopen(window)
    assert pinned(tab) == {"Pinned 1": "Cuirass", "Bob": "Silk vest, 10 layers"}
    choose_from(tab.removals, "Pinned 1")
    assert pinned(tab) == {"Bob": "Silk vest, 10 layers"}
    turn_to(window, "Bob")
    assert pinned(tab) == {"Ann": "Cuirass"}
    press(window, "Ctrl+Z")
    assert (window.header.name.text(), list(pinned(tab))) == ("Ann", ["Pinned 1", "Bob"])


def test_a_pin_from_a_file_brings_its_own_figures_and_changes_nobody_elses(
    window, tab, dialogs, tmp_path
):
    def cape(cost):
        return {"id": "cape", "name": "Cape", "slot": "leather", "cost_usd": cost}

    mail = {"id": "links", "name": "Links", "slot": "mail", "cost_usd": 20}
    ours = saved_campaign(tmp_path, someone("Ann", "cape"), custom={"items": [cape(1)]})
    theirs = saved(tmp_path, "shirt", "cape", "links", name="Cy", custom={"items": [cape(5), mail]})
    before = open_file(window, ours).campaign
    with dialogs.answering(pick(theirs)):
        choose_from(tab.others, "A saved file…")
    press(window, "Ctrl+Z")
    assert window.workspace.campaign == before
    press(window, "Ctrl+Y")
    theirs.unlink()
    save_and_reopen(window)
    assert pinned(tab) == {"Cy": "Cape (Cy)\nLinks"}
    assert table(tab)["Cost"][:2] == ["$1", "$25"]


def test_an_outfit_that_cannot_be_worn_is_compared_without_damage(window, tab):
    open_loadout(window, wearing("shirt", "mesh-mail", "cuirass"))
    assert tab.answer.details.text() == "Mail cannot go with plate."
    click(tab, "Pin this outfit")
    fix(window, "Take off Mesh mail")
    assert [series.legend for series in tab.chart.plot.series] == ["This outfit", "No armor"]


def test_there_is_no_range_chart_for_a_knife(tab):
    select(tab.question.form.weapon, "Knife")
    assert not tab.chart.isVisible()


def test_the_chart_draws_never_along_its_top(window, tab):
    wall = {"id": "wall", "name": "Wall", "slot": "plate", "dr_pistol": 9}
    open_loadout(window, wearing("wall", custom={"items": [wall]}))
    plot = tab.chart.plot
    tab.chart.grab()
    assert {y for _, y in plot.series[0].points} == {plot.up.end}
    assert [note.text for note in plot.notes] == ["at the top: never hurt"]
    assert table(tab)["Lasts"][0] == "forever"
