"""The tailor and Compare, judging against a campaign's other side."""

import pytest

from armorgui.text.gear import armor_line
from tests.gui.driving import click, open_campaign, open_loadout
from tests.gui.reading import open_tab, texts, unreadable
from tests.gui.window.campaigns import turn_to
from tests.making import campaign_of, member, wearing

HOOK = {"id": "hook", "name": "Hook", "kind": "melee", "damage": "1d4", "damage_type": "cutting"}


@pytest.fixture
def campaign(window):
    campaign = campaign_of(
        member("Ann", "shirt", hit_points=1, weapons=["club"]),
        member("Cad", side="foes", attack_bonus=5, weapons=["hook"]),
        member("Oaf", side="foes", attack_bonus=-3, weapons=["knife"]),
        custom={"weapons": [HOOK]},
    )
    open_campaign(window, campaign)
    return window.workspace.campaign


def test_compare_has_a_line_for_each_foe_and_a_foe_faces_the_party(window, campaign):
    tab = open_tab(window, "Compare")
    click(tab, "The foes")
    lasts = {label: worn for label, worn, _ in texts(tab.model)}
    # Any hit drops her, and they hit 80% and 40% of the time.
    assert (lasts["Lasts, misses and all"], lasts["… against Oaf"]) == (
        "1.7 attacks",
        "2.5 attacks",
    )
    turn_to(window, "Cad")
    click(tab, "The party")
    assert unreadable(tab) == []
    assert window.workspace.campaign is campaign
    open_loadout(window, wearing("shirt"))
    assert tab.against.choice == 1


def test_the_tailor_dresses_for_the_foes_and_ticks_none_of_their_weapons(window, campaign):
    tab = open_tab(window, "Tailor")

    def advised():
        return [armor_line(card.outfit) for card in tab.results.cards if card.isVisible()]

    for_threats = advised()
    click(tab, "The foes")
    assert tab.form.against.summary.text() == "Cad and Oaf"
    assert advised() != for_threats
    assert unreadable(tab) == []
    next(card for card in tab.results.cards if card.wear.isVisible()).wear.click()
    after = window.workspace.campaign
    assert (after.threats, after.secrets) == ((), {"hook"})
    assert "hook" not in after.who("Ann").ids_in_use
    open_loadout(window, wearing("shirt"))
    assert not tab.form.side.isVisible()
    assert tab.form.against.summary.text().startswith(".32 Long")
