"""Outfits side by side."""

import pytest

from armorgui.gui.actions import outfits
from tests.gui.dress.campaigns import save_and_reopen, someone
from tests.gui.driving import click, error, open_file, open_loadout, pick, press, settle
from tests.gui.reading import fix, headings, open_tab, texts
from tests.gui.window.campaigns import turn_to
from tests.making import saved, saved_campaign, wearing

LASTS = "Lasts, misses and all"


@pytest.fixture
def tab(window):
    outfits.remove(window.workspace, 1)
    return open_tab(window, "Compare")


def verdict(tab):
    return tab.answer.headline.text(), tab.answer.property("tone")


def table(tab):
    return {label: figures for label, *figures in texts(tab.model)}


def spare(tab):
    return dict(zip(headings(tab.model)[2:-1], table(tab)["Armor"][1:-1], strict=True))


def offered(menu):
    menu.aboutToShow.emit()
    return [action.text() for action in menu.actions() if not action.isSeparator()]


def choose_from(menu, words):
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == words).trigger()
    settle()


def test_the_outfit_stands_beside_no_armor_and_the_verdict_has_its_color(window, tab):
    nimble = {"dexterity": 14, "defense_bonus": 3, "hit_points": 18}
    armor = "reinforced-corset", "silk-vest-10"
    open_loadout(window, wearing("shirt", *armor, "everyday-clothes", character=nimble))
    assert headings(tab.model) == ["", "Outfit 1\n(worn)", "No armor"]
    assert table(tab)[LASTS] == ["21 attacks", "13 attacks (worse)"]
    assert table(tab)["Hits to drop"][0] == "7.3"  # 20.8 attacks, of which 35% hit.
    assert table(tab)["Armor Class"] == ["12", "15"]
    assert verdict(tab) == ("The armor is worth wearing.", "accent")
    click(tab, "All my threats")
    assert verdict(tab) == ("The armor does more harm than good here.", "bad")
    assert not tab.question.isVisible()


def test_the_worn_outfit_comes_first_and_a_better_one_is_named(window, tab):
    outfits.copy(window.workspace, 0)
    outfits.rename(window.workspace, 1, "Light")
    fix(window, "Take off Reinforced corset")
    assert headings(tab.model)[1] == "Light\n(worn)"
    assert not tab.answer.footnote.text()
    outfits.switch(window.workspace, 0)
    assert headings(tab.model)[2] == "Light"
    assert table(tab)[LASTS][1].endswith("(better)")
    assert tab.answer.footnote.text().startswith("“Light” would do better")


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
    assert spare(tab) == {}


def test_an_open_outfit_from_other_rules_names_what_is_left_behind(window, tab):
    open_loadout(window, wearing("cuirass", "steel-helmet", ruleset="rigid-soft", name="Pilot"))
    open_loadout(window, wearing("shirt"))
    choose_from(tab.others, "Pilot")
    assert table(tab)["Armor"] == ["none", "Cuirass", "none"]
    assert window.notices.banner("news").isVisible()
    assert (
        window.notices.banner("news").message.text()
        == "Not in these rules, so not copied: Steel helmet."
    )


def test_outfits_are_each_characters_own_and_are_there_when_the_file_is_opened_again(
    window, tab, tmp_path
):
    path = saved_campaign(tmp_path, someone("Ann", "cuirass"), someone("Bob", "silk-vest-10"))
    open_file(window, path)
    assert offered(tab.others) == ["A saved file…", "Miss Ashcombe", "Bob"]
    choose_from(tab.others, "Bob")
    turn_to(window, "Bob")
    assert spare(tab) == {}
    save_and_reopen(window)
    turn_to(window, "Ann")
    assert spare(tab) == {"Bob": "Silk vest, 10 layers"}


def test_an_outfit_from_a_file_brings_its_own_figures_and_changes_nobody_elses(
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
    assert spare(tab) == {"Cy": "Cape (Cy) +\nLinks"}
    assert table(tab)["Cost"][:2] == ["$1", "$25"]


def test_an_outfit_that_cannot_be_worn_is_compared_without_damage(window, tab):
    open_loadout(window, wearing("shirt", "mesh-mail", "cuirass"))
    assert tab.answer.details.text() == "Mail cannot go with plate."
    assert table(tab)[LASTS][0] == "cannot be worn"
