"""The card that holds the rest of a character."""

import pytest

from armorgui.core.campaign.character import Character
from armorgui.files.campaign_file import read_campaign
from tests.gui.driving import (
    click,
    fill,
    open_campaign,
    open_file,
    open_loadout,
    press,
    select,
    settle,
    type_into,
)
from tests.gui.reading import history
from tests.making import campaign_of, member, saved_campaign, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")

HARDY, MARTIAL = "Explorer, barbarian or druid", "Soldier, fighter, cleric or paladin"


@pytest.fixture
def window(launch):
    return launch()


def test_all_on_the_card_is_saved_with_that_character_and_no_other(window, tmp_path):
    file = open_file(window, saved_campaign(tmp_path, "Ada", "Bo")).path
    click(window.header, "Edit the character")
    card = window.card
    fill(card.editors, body="woman", character_class=HARDY, level=3, strength=-1, attack_bonus=4)
    type_into(card.note, "Owes Crake £5. ")
    select(card.side, "foes")
    for name in ("Knife", ".455 Webley", "Saber"):
        select(card.weapon, name)
    click(card, "Put down Knife")
    press(window, "Ctrl+S")
    ada, bo = read_campaign(file).members
    assert (ada.side, bo.side, bo.character) == ("foes", "party", Character())
    assert ada.character == Character(
        body="woman",
        character_class="hardy",
        level=3,
        defense_bonus=5,
        strength=-1,
        attack_bonus=4,
        weapons=["455-webley", "saber"],
        note="Owes Crake £5.",
    )
    for shown in (("", "not chosen", "party"), ("Owes Crake £5.", HARDY, "foes")):
        press(window, "Ctrl+PgDown")
        boxes = card.editors["character_class"], card.side
        assert (card.note.toPlainText(), *(box.currentText() for box in boxes)) == shown
    assert not window.isWindowModified()


def test_class_and_level_give_the_defense_bonus_until_one_is_typed(window):
    def armor_class():
        window.outfit.show()
        return next(
            t.stat.value for t in window.outfit.stats.tiles if t.stat.label == "Armor Class"
        )

    open_loadout(window, wearing("shirt"))
    press(window, "Ctrl+I")
    card, box = window.card, window.card.editors["defense_bonus"]
    assert not card.suggestion.isVisible()
    # 4 for Hardy and 6 for Martial, and 1 for every three full levels.
    for choice, bonus in (
        ({"character_class": HARDY}, 4),
        ({"level": 7}, 6),
        ({"level": 12}, 8),
        ({"character_class": MARTIAL}, 10),
        ({"defense_bonus": 1}, 1),
        ({"level": 5}, 1),
    ):
        fill(card.editors, **choice)
        assert (box.value, armor_class()) == (bonus, 10 + bonus), choice
    assert card.suggestion.text().endswith("≈+7")
    click(card, "Use the suggested Defense Bonus")
    assert (box.value, armor_class(), card.suggestion.isEnabled()) == (7, 17, False)
    press(window, "Ctrl+Z")
    assert (box.value, card.editors["level"].value) == (1, 5)


def test_undo_in_the_note_is_the_windows_undo(window):
    open_campaign(window, campaign_of(member("Ada", note="Old"), "Bo"))
    press(window, "Ctrl+I")
    fill(window.card.editors, strength=2, note="New")
    for _ in range(2):
        press(window, "Ctrl+Z")
    assert (window.card.note.toPlainText(), history(window)) == ("Old", [])


def test_the_card_is_worked_and_put_away_by_keyboard_and_fits_a_small_window(window):
    weapons = list(window.workspace.loadout.gear.weapons)[:12]
    open_campaign(window, campaign_of(member("Ada", character_class="hardy", weapons=weapons)))
    window.resize(1100, 600)
    press(window, "Ctrl+I")
    settle()
    card, stops = window.card, []
    assert window.rect().contains(card.geometry())
    while card.isAncestorOf(focus := window.focusWidget()) and focus not in stops:
        stops.append(focus)
        press(window, "Tab")
    assert {*card.editors.values(), card.side, card.suggestion, card.weapon} < set(stops)
    assert sum(each.accessibleName().startswith("Put down") for each in stops) == 12
    assert stops[-2:] == [card.note, card.done]
    for put_away in (
        lambda: press(window, "Esc"),
        lambda: press(window, "Ctrl+F"),
        lambda: click(card, "Done"),
        lambda: click(window.header, "Edit the character"),
    ):
        press(window, "Ctrl+I")
        assert card.isVisible()
        put_away()
        assert (card.isVisible(), window.focusWidget().isVisible()) == (False, True)
