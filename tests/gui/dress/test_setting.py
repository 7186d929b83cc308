"""Built-in pieces and weapons that are left out of the setting."""

import pytest

from armorgui.rules import RULESETS
from tests.gui.dress.campaigns import save_and_reopen, someone
from tests.gui.driving import choose, open_file, open_loadout, press, worn
from tests.gui.homebrew.brewing import clicking, in_wardrobe
from tests.gui.reading import open_tab, rows, texts
from tests.gui.window.campaigns import turn_to
from tests.making import saved_campaign, wearing

JACKET, GUN = "Bulletproof jacket", ".32 Long"


@pytest.fixture
def window(panels_on_demand, launch):
    return launch()


def test_what_is_left_out_is_in_no_list_and_no_advice_until_it_is_let_in(window, dialogs, tmp_path):
    def mentions():
        def look_through_the_armor(dialog):
            found["tailor's pieces"] = JACKET in rows(dialog.browser.view)

        found = {"wardrobe": JACKET in rows(window.wardrobe.view)}
        weapons = open_tab(window, "What if").question.form.weapon
        found["weapon list"] = GUN in rows(weapons)
        found["question"] = weapons.currentText() == GUN
        grid = texts(open_tab(window, "Threats").model)
        found["threats"] = GUN in [line[0].removesuffix(" ≈") for line in grid]
        tailor = open_tab(window, "Tailor")
        found["advice"] = JACKET.lower() in tailor.results.cards[0].title.text()
        with dialogs.answering(look_through_the_armor):
            tailor.form.pieces_button.click()
        return found

    ann = someone("Ann", "everyday-clothes", tailor={"max_cost_usd": 50})
    bob = someone("Bob", "bulletproof-jacket", weapons=["32-long"])
    open_file(window, saved_campaign(tmp_path, ann, bob, threats=["32-long"]))
    everywhere = mentions()
    assert everywhere == dict.fromkeys(everywhere, True)

    in_wardrobe(window, "bulletproof-jacket").setting.trigger()
    with dialogs.answering(clicking("Leave out of the setting", Weapons="32-long")):
        choose(window, "Homebrew", "Edit pieces")
    save_and_reopen(window)
    assert mentions() == dict.fromkeys(everywhere, False)
    assert window.workspace.campaign.threats == ()
    turn_to(window, "Bob")
    assert worn(window) == ["shirt", "bulletproof-jacket"]
    assert GUN in rows(open_tab(window, "What if").question.form.weapon)  # He still carries one.

    turn_to(window, "Ann")
    both = {"Pieces": "bulletproof-jacket", "Weapons": "32-long"}
    with dialogs.answering(clicking("Let into the setting", **both)):
        press(window, "Ctrl+B")
    assert mentions() == everywhere
    press(window, "Ctrl+Z")
    assert mentions() == everywhere | dict.fromkeys(["weapon list", "question", "threats"], False)


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_with_everything_left_out_the_tabs_still_answer_about_one_weapon(window, rules):
    gear = rules.catalog.gear
    everything = {"left_out": [entry.id for entry in gear.entries]}
    open_loadout(window, wearing(ruleset=rules.id, version=2, setting=everything))
    assert rows(window.wardrobe.view) == []
    asked = open_tab(window, "What if").question.form.weapon.currentText()
    assert asked == gear.weapons[rules.default_weapon].name
    assert len(texts(open_tab(window, "Threats").model)) == 1
    cards = open_tab(window, "Tailor").results.cards
    assert [card.title.text() for card in cards if card.isVisible()] == ["Go without armor."]


def test_victorian_armor_under_other_rules_is_let_in_from_the_list_of_all_gear(window, dialogs):
    open_loadout(window, wearing(ruleset="classic-fantasy"))
    assert JACKET not in rows(window.wardrobe.view)
    with dialogs.answering(clicking("Let into the setting", Pieces="bulletproof-jacket")):
        choose(window, "Homebrew", "Edit pieces")
    assert JACKET in rows(window.wardrobe.view)
    assert "Cuirass" not in rows(window.wardrobe.view)
    press(window, "Ctrl+Z")
    assert JACKET not in rows(window.wardrobe.view)
