"""A loadout that is dropped or pasted on a campaign."""

import json

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from armorgui.core import limits
from armorgui.files.campaign_file import read_campaign
from tests.gui.driving import (
    button,
    choose,
    click,
    drop_files,
    error,
    names,
    open_campaign,
    open_file,
    pick,
    press,
    reply,
    titles,
    worn,
)
from tests.gui.homebrew.brewing import shelved
from tests.gui.reading import history, tick, unreadable
from tests.gui.window.campaigns import blade, vest
from tests.making import campaign_of, document, member, saved_campaign

pytestmark = pytest.mark.usefixtures("panels_on_demand")

HALE = document(
    "shirt",
    "quilt",
    name="Hale",
    character={"weapons": ["kukri"], "wounds": 2},
    house_rules={"critical_multiplier": 4},
    custom={"items": [vest("Quilt", "2d6")], "weapons": [blade("Kukri"), blade("Unused")]},
    threats=["club"],
)
ISOLDE = document("shirt", "hauberk", name="Isolde", ruleset="classic-fantasy")
OURS, THEIRS = "Use this campaign's", "Use theirs, for everyone"
BOTH = "Keep both: theirs as a copy with their name"


@pytest.fixture
def window(launch):
    window = launch()
    shared = {"house_rules": {"critical_multiplier": 3}, "custom": {"items": [vest("Quilt")]}}
    ada = member("Ada", "quilt")
    open_campaign(window, campaign_of(ada, name="Limehouse", threats=["knife"], **shared))
    return window


@pytest.fixture
def file_of(tmp_path):
    def write(loadout, stem=None):
        path = tmp_path / f"{stem or loadout['name']}.json"
        path.write_text(json.dumps(loadout), encoding="utf-8")
        return path

    return write


@pytest.fixture(params=["drop", "paste"])
def bring(request, window, file_of):
    def paste(loadout):
        QGuiApplication.clipboard().setText(f"Mine:\n```json\n{json.dumps(loadout)}\n```")
        press(window, "Ctrl+V")

    return paste if request.param == "paste" else lambda each: drop_files(window, file_of(each))


def choosing(homebrew, house_rules, then="Add Hale"):
    def answer(dialog):
        said = [each.text() for each in dialog.findChildren(QLabel)]
        assert "Quilt: Dice against bullets is 1d6 here and 2d6 for them." in said
        assert "Critical multiplier is 3 here and 4 for them." in said
        assert unreadable(dialog) == []
        for words in (f"Homebrew: {homebrew}", f"House rules: {house_rules}"):
            tick(button(dialog, words))
        click(dialog, then)

    return answer


def test_each_choice_of_whose_figures_to_keep_is_one_step(window, dialogs, bring):
    start = window.workspace.campaign
    for homebrew, house_rules, vests, multiplier in (
        (OURS, OURS, ["Quilt 1d6", "Quilt 1d6"], 3),
        (THEIRS, OURS, ["Quilt 2d6", "Quilt 2d6"], 3),
        (BOTH, THEIRS, ["Quilt 1d6", "Quilt (Hale) 2d6"], 4),
    ):
        with dialogs.answering(choosing(homebrew, house_rules)):
            bring(HALE)
        campaign, hale = window.workspace.campaign, window.workspace.loadout
        pieces = [campaign.loadout(each).outfit[-1].piece for each in campaign.members]
        assert [f"{piece.name} {piece.vest_dice}" for piece in pieces] == vests
        assert campaign.house_rules.critical_multiplier == multiplier
        assert (hale.name, hale.character.wounds, hale.character.weapons) == ("Hale", 2, ("kukri",))
        assert (list(campaign.custom.weapons), campaign.threats) == (["kukri"], ("knife",))
        assert (history(window), window.toast.text()) == (["Add Hale"], "Hale has joined.")
        press(window, "Ctrl+Z")
        assert window.workspace.campaign == start
    with dialogs.answering(choosing(THEIRS, THEIRS, then="Cancel")):
        bring(HALE)
    assert (window.workspace.campaign, titles(window), shelved()) == (start, ["Limehouse"], [])


def test_one_made_for_other_rules_is_converted_opened_apart_or_left(window, dialogs, bring):
    limehouse = window.workspace.document
    with dialogs.answering(reply("Cancel", saying="Classic fantasy rules, not Victorian")):
        bring(ISOLDE)
    assert (titles(window), history(window)) == (["Limehouse"], [])
    with dialogs.answering(reply("Add them anyway", saying="left behind: Mail hauberk (worn)")):
        bring(ISOLDE)
    assert (names(window), worn(window)) == (["Ada", "Isolde"], ["shirt"])
    assert limehouse.campaign.house_rules.critical_multiplier == 3
    with dialogs.answering(reply("Open on their own")):
        bring(ISOLDE)
    assert (titles(window), worn(window)) == (["Limehouse", "Isolde"], ["shirt", "hauberk"])
    assert limehouse.history.count() == 1


def test_where_nothing_differs_nothing_is_asked_and_bad_input_changes_nothing(window, bring):
    bo = document("cuirass", name="Bo", house_rules={"critical_multiplier": 3})
    bring(bo)
    assert (names(window), worn(window)) == (["Ada", "Bo"], ["cuirass"])
    bring(bo | {"layers": [{"item": "curass"}]})
    assert 'layers[0].item: unknown piece "curass"' in error(window)
    assert (len(history(window)), titles(window)) == (1, ["Limehouse"])


def test_several_join_the_campaign_that_they_were_dropped_on(window, dialogs, file_of, tmp_path):
    bo = file_of(document(name="Bo", house_rules={"critical_multiplier": 3}))
    other = saved_campaign(tmp_path, "Crake", name="Soho", house_rules={"critical_multiplier": 3})
    with dialogs.answering(reply("Open on their own")):
        drop_files(window, file_of(ISOLDE), bo, other, bo)
    assert titles(window) == ["Limehouse", "Isolde", "Soho"]
    assert names(window) == ["Ada", "Bo"]
    assert window.toast.text() == "Bo has joined. Nothing has changed for Bo."
    assert [each.modified for each in window.workspace.files.documents] == [True, False, False]
    assert open_file(window, bo).path == bo, "Open must never join"


def test_on_a_loadout_a_drop_opens_beside_and_only_the_menu_joins(
    launch, dialogs, file_of, tmp_path
):
    window = launch()
    bo, soho = file_of(document(name="Bo")), saved_campaign(tmp_path, "Crake", name="Soho")
    with dialogs.answering(pick(file_of(ISOLDE), soho, bo), reply("Open on their own")):
        choose(window, "Character", "Add from files")
    assert error(window) == f"{soho}: it is a campaign; export the character from it"
    assert (titles(window), names(window)) == (["New campaign", "Isolde"], ["Miss Ashcombe", "Bo"])
    press(window, "Ctrl+Tab")
    drop_files(window, soho, bo)
    assert titles(window) == ["New campaign", "Isolde", "Soho", "Bo"]


def test_a_nameless_one_takes_as_much_of_its_files_name_as_can_be_saved(
    window, dialogs, file_of, tmp_path, monkeypatch
):
    file = open_file(window, saved_campaign(tmp_path, "Ada")).path
    monkeypatch.setattr(limits, "NAME_LENGTH", 10)  # Windows would refuse a path long enough.
    drop_files(window, file_of(document(), stem="Inspector Hale"))
    press(window, "Ctrl+S")
    assert read_campaign(file).members[1].name == "Inspector"


ADA = document(
    "cuirass",
    name="ADA",
    character={"hit_points": 14, "weapons": ["saber"]},
    house_rules={"critical_multiplier": 3},
)


def reading(*expected, then, default=None):
    def answer(dialog):
        assert set(expected) <= {each.text() for each in dialog.findChildren(QLabel)}
        assert button(dialog, default or then).isDefault()
        assert unreadable(dialog) == []
        click(dialog, then)

    return answer


def test_a_known_name_offers_an_update_which_is_one_step(window, dialogs, bring):
    start = window.workspace.campaign
    listed = "10 → 14", "Now carries Saber.", "Now wears Cuirass. No longer wears Quilt."
    with dialogs.answering(reading(*listed, then="Cancel", default="Update Ada")):
        bring(ADA)
    assert window.workspace.campaign == start
    with dialogs.answering(reading(*listed, then="Update Ada")):
        bring(ADA)
    assert (names(window), worn(window), history(window)) == (["Ada"], ["cuirass"], ["Update Ada"])
    assert window.toast.text() == "Updated Ada."
    bring(ADA)
    assert (window.toast.text(), len(history(window))) == ("Nothing has changed for Ada.", 1)
    press(window, "Ctrl+Z")
    assert window.workspace.campaign == start
    with dialogs.answering(reading(then="Add as ADA 2", default="Update Ada")):
        bring(ADA)
    assert window.workspace.campaign.members[0] == start.members[0]
    assert names(window) == ["Ada", "ADA 2"]


def test_a_foe_of_the_same_name_is_not_updated_by_default(window, dialogs, file_of):
    open_campaign(window, campaign_of("Ada", member("Bo", side="foes")))
    said = "Bo is already one of the foes. This file would change nothing."
    with dialogs.answering(reading(said, then="Add as Bo 2")):
        drop_files(window, file_of(document(name="Bo")))
    said = "Bo is already one of the foes. An update from this file would change:"
    with dialogs.answering(reading(said, then="Update Bo", default="Add as Bo 3")):
        drop_files(window, file_of(document("cuirass", name="Bo")))
    assert (window.workspace.member.side, worn(window)) == ("foes", ["cuirass"])


def test_several_files_are_told_of_together_and_a_bad_one_stops_none(window, dialogs, file_of):
    bad = file_of(ADA | {"character": {"hit_points": "many"}}, stem="bad")
    with dialogs.answering(choosing(THEIRS, OURS), reading(then="Update Ada")):
        drop_files(window, file_of(HALE), bad, file_of(ADA))
    assert (history(window), "bad.json" in error(window)) == (["Add Hale", "Update Ada"], True)
    assert window.toast.text() == "Hale has joined. Updated Ada."


def test_an_update_asks_about_other_rules_homebrew_and_house_rules(window, dialogs, file_of):
    with dialogs.answering(choosing(BOTH, THEIRS, then="Update Ada")):
        drop_files(window, file_of(HALE | {"name": "Ada"}))
    ada = window.workspace.loadout
    assert (ada.outfit[1].name, ada.house_rules.critical_multiplier) == ("Quilt (Ada)", 4)
    with dialogs.answering(reply("Go on anyway"), reading(then="Update Ada")):
        drop_files(window, file_of(ISOLDE | {"name": "Ada"}))
    assert (names(window), worn(window)) == (["Ada"], ["shirt"])


def test_an_update_that_cannot_be_made_says_why(window, dialogs, file_of):
    outfits = [{"name": str(number), "layers": []} for number in range(limits.OUTFITS)]
    private = [{"name": "Crake", "layers": [], "private": True}]
    open_campaign(window, campaign_of(member("Ada", outfits=private), version=2))
    why = (
        "With those that the player has not seen, Ada would have 14 outfits. "
        "A character has at most 13, so remove some first."
    )
    with dialogs.answering(reading(why, then="Cancel", default="Add as Ada 2")):
        drop_files(window, file_of(document(name="Ada", version=3, character={"outfits": outfits})))
    assert history(window) == []
