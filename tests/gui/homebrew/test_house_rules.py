"""Each ruling, its default and its live example."""

import pytest

from armorgui.gui.homebrew.house_rules import HouseRulesPanel
from tests.gui.driving import choose, click, open_loadout, press, select, settle, type_into
from tests.gui.reading import history, open_house_rules, open_tab
from tests.making import wearing


@pytest.fixture
def window(panels_on_demand, launch):
    return launch()


@pytest.fixture
def panel(window):
    return open_house_rules(window)


def test_a_ruling_changes_its_example_and_the_outfit_and_can_be_reset(window, panel):
    outfit = "shirt", "silk-vest-10", "hunting-vest", "bulletproof-jacket"
    open_loadout(window, wearing(*outfit))
    card, dexterity = panel.cards["dexterity_penalties"], window.outfit.stats.tiles[0]
    assert (card.example.text()[-3:], dexterity.stat.text) == ("−4.", "6")
    select(card.editor, card.editor.itemText(1))
    assert (card.example.text()[-3:], dexterity.stat.text) == ("−8.", "2")
    click(panel, "Reset Dexterity penalties")
    assert (dexterity.stat.text, card.reset.isVisible()) == ("6", False)


def test_typing_a_figure_is_one_undo_step_and_reaches_what_if(window, panel):
    type_into(panel.cards["point_blank_ft"].editor, "25")
    assert history(window) == ["Change the house rule Point blank"]
    assert open_tab(window, "What if").answer.footnote.text().startswith("Too close")
    press(window, "Ctrl+Z")
    assert open_house_rules(window).cards["point_blank_ft"].editor.text() == ""


@pytest.mark.parametrize(
    ("typed", "cause"), [("0.5", "must be 1 or more"), ("150", "limit of 100")]
)
def test_a_bad_figure_is_explained_and_changes_nothing(window, panel, typed, cause):
    card = panel.cards["critical_multiplier"]
    type_into(card.editor, typed)
    assert cause in card.example.text()
    assert history(window) == []
    press(window, "Tab")
    assert card.editor.text() == "2"
    assert card.example.text().endswith("20 damage.")


def test_turning_to_a_character_of_other_rules_while_typing_shows_their_rulings(window, panel):
    open_loadout(window, wearing("resistweave", ruleset="rigid-soft"))
    open_loadout(window, wearing("shirt"))
    type_into(panel.cards["critical_multiplier"].editor, "3")
    press(window, "Ctrl+PgUp")
    settle()
    assert "critical_multiplier" not in panel.cards
    card = panel.cards["woven_rounding"]
    assert "counts as 4" in card.example.text()
    select(card.editor, "round down")
    assert "counts as 3" in card.example.text()


def test_the_classic_roll_takes_dice(window, panel):
    open_loadout(window, wearing("shirt", ruleset="classic-fantasy"))
    type_into(panel.cards["roll"].editor, "2d6")
    totals = open_tab(window, "What if").one_hit.totals
    assert totals.box("damage").accessibleName() == "Damage total, 2–12"


def test_new_loadouts_can_start_with_these_and_old_ones_take_them_in_a_click(window, panel):
    type_into(panel.cards["critical_multiplier"].editor, "3")
    click(panel, "Keep for new files")
    choose(window, "File", "New loadout")
    assert panel.cards["critical_multiplier"].editor.text() == "3"
    open_loadout(window, wearing("shirt"))
    click(panel, "Use the usual ones")
    assert window.workspace.loadout.house_rules.critical_multiplier == 3
    assert not panel.differs.isVisible()


def test_where_hits_land_has_a_preset_takes_weights_and_refuses_nowhere(window, panel):
    card = panel.spread
    click(panel, "Always the chest")
    assert card.example.text() == "Hits: always the chest."
    for typed, cause in (("0", "Hits must land somewhere"), ("lots", 'Chest: "lots" is not')):
        type_into(card.boxes["chest"], typed)
        assert card.example.text().startswith(cause)
        press(window, "Tab")
        assert (card.boxes["chest"].text(), card.example.text()) == (
            "100",
            "Hits: always the chest.",
        )
    type_into(card.boxes["head"], "300")
    assert card.example.text() == "Hits: 25% chest, 75% head."
    assert "25% of hits strike the chest." in open_tab(window, "Tailor").results.assumptions.text()
    click(open_house_rules(window), "Reset Where hits land")
    assert [box.text() for box in card.boxes.values()] == ["60", "10", "12", "12", "6"]
    assert window.workspace.loadout.house_rules.changed() == []


@pytest.mark.parametrize("keys", ["Esc", "Ctrl+F"])
def test_they_open_from_the_rules_button_in_the_wardrobes_place_and_give_it_back(window, keys):
    window.show_fight()
    (command,) = (each for each in window.top_bar.menu.actions() if "House" in each.text())
    command.trigger()
    panel = window.findChild(HouseRulesPanel)
    parts = panel, window.wardrobe, window.outfit, window.advice
    assert [each.isVisible() for each in parts] == [True, False, True, True]
    press(window, keys)
    assert (panel.isVisible(), window.wardrobe.search.hasFocus()) == (False, True)
