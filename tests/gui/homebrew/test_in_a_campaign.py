"""Homebrew that several characters share."""

import pytest

from armorgui.files.library_file import library_path
from armorgui.gui.actions import dressing
from tests.gui.dress.campaigns import save_and_reopen, someone
from tests.gui.driving import choose, click, open_file, press, select, worn
from tests.gui.homebrew.brewing import (
    OWN,
    VEST,
    VICTORIAN,
    clicking,
    come_back,
    in_file,
    in_wardrobe,
    saving,
    shelve,
    shelved,
)
from tests.gui.reading import history
from tests.gui.window.campaigns import turn_to
from tests.making import saved_campaign

pytestmark = pytest.mark.usefixtures("panels_on_demand")

GUN = VICTORIAN.catalog.gear.weapons["32-long"].but(id="pepperbox", name="Pepperbox", damage="1d4")


@pytest.fixture
def window(launch, tmp_path):
    """The library has the campaign's vest and gun too."""
    shelve(OWN, GUN)
    window = launch()
    pin = {"name": "Sunday best", "layers": [{"item": "shirt"}, {"item": OWN.id}]}
    path = saved_campaign(
        tmp_path,
        someone("Ann", OWN.id, weapons=[GUN.id], tailor={"keep": [OWN.id]}),
        someone("Bob", pins=[pin]),
        someone("Cy", OWN.id, "cuirass", weapons=["knife", GUN.id]),
        custom={"items": [OWN.model_dump(mode="json")], "weapons": [GUN.model_dump(mode="json")]},
        threats=["knife", GUN.id],
    )
    open_file(window, path)
    return window


def test_a_gun_edited_once_has_its_new_dice_against_everyone_until_that_is_undone(window, dialogs):
    def against_each():
        found = []
        for name in ("Ann", "Bob", "Cy"):
            turn_to(window, name)
            found.append(what_if.averages.text().split()[0])
        return found

    # A bullet does half as much again, rounded down: means of 14/4 and 116/16.
    one_die, two_dice = ["3.5"] * 3, ["7.2"] * 3
    what_if = window.advice.what_if()
    select(what_if.question.form.weapon, "Pepperbox")
    select(what_if.question.form.editors["place"], "head")  # Which is bare on all three.
    assert against_each() == one_die
    with dialogs.answering(clicking("Edit…", Weapons=GUN.id), saving(damage="2d4")):
        press(window, "Ctrl+B")
    assert (against_each(), history(window)) == (two_dice, ["Change Pepperbox"])
    press(window, "Ctrl+Z")
    assert (against_each(), window.isWindowModified()) == (one_die, False)
    press(window, "Ctrl+Y")
    save_and_reopen(window)
    assert (against_each(), shelved()) == (two_dice, [OWN, GUN])
    assert not window.notices.banner("outdated").isVisible()


def test_no_undo_or_redo_touches_the_library(window, dialogs):
    start = window.workspace.campaign
    with dialogs.answering(
        saving(name="Cape", slot="coat", library=True), saving(cost_usd=9, library=True)
    ):
        choose(window, "Homebrew", "New piece")
        in_wardrobe(window, OWN.id).edit.trigger()
    in_wardrobe(window, "cape").remove.trigger()
    assert [(each.id, each.cost_usd) for each in shelved()[:2]] == [("own", 9), ("cape", 0)]
    library, end = library_path().read_bytes(), window.workspace.campaign
    for command, reached in (("Undo", start), ("Redo", end)):
        for _ in range(3):
            choose(window, "Edit", command)
            assert library_path().read_bytes() == library
        assert window.workspace.campaign == reached


def test_deleting_what_several_wear_or_carry_names_them_and_is_undone_whole(window, dialogs):
    def delete_the_gun(dialog):
        clicking("Delete", Weapons=GUN.id)(dialog)
        assert dialog.news.text().startswith(
            "Pepperbox is deleted, and taken from Ann and Cy. Undo"
        )

    start, news = window.workspace.campaign, window.notices.banner("news")
    in_wardrobe(window, OWN.id).remove.trigger()
    assert news.isVisible()
    assert news.message.text().startswith(
        "Own vest is deleted, and taken from Ann and Cy. "
        "It is gone from the other outfits of Bob. Undo takes that back."
    )
    with dialogs.answering(delete_the_gun):
        press(window, "Ctrl+B")
    campaign = window.workspace.campaign
    assert [each.ids_in_use for each in campaign.members] == [
        {"shirt"},
        {"shirt"},
        {"shirt", "cuirass", "knife"},
    ]
    assert (campaign.threats, in_file(window), shelved()) == (("knife",), [], [OWN, GUN])
    press(window, "Ctrl+Z")
    press(window, "Ctrl+Z")
    assert (window.workspace.campaign, news.isVisible()) == (start, False)


def test_a_campaign_keeps_what_nobody_wears_any_more(window):
    spare = VEST.but(id="spare")
    shelve(spare)
    come_back(window)
    dressing.put_on(window.workspace, spare, 1)
    dressing.take_off(window.workspace, 1)
    assert (worn(window), in_file(window)) == (["shirt", OWN.id], [OWN, spare, GUN])


def test_a_change_to_the_library_is_offered_to_the_campaign_and_never_forced_on_it(window):
    notice, stronger = window.notices.banner("outdated"), GUN.but(damage="2d4")
    shelve(stronger)
    come_back(window)
    assert notice.isVisible()
    assert notice.message.text() == (
        "Your library and this campaign have different stats for Pepperbox."
    )
    assert window.workspace.loadout.weapon(GUN.id) == GUN
    click(notice, "Update the campaign")
    assert (in_file(window), notice.isVisible()) == ([OWN, stronger], False)
    press(window, "Ctrl+Z")
    assert (in_file(window), shelved()) == ([OWN, GUN], [OWN, stronger])
