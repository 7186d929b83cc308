"""Campaigns come back as loadouts do, with the same character in view."""

import json

import pytest

from armorgui.files.campaign_file import read_campaign
from tests.gui.driving import choose, error, names, open_file, pick, press, reply, titles, type_into
from tests.gui.state.crashing import crash
from tests.gui.window.campaigns import blade
from tests.making import member, saved, saved_campaign

pytestmark = pytest.mark.usefixtures("panels_on_demand")


def test_saved_changed_and_new_campaigns_come_back_whole(launch, tmp_path):
    window = launch()
    crake = member("Crake", "cuirass", side="foes", note="A liar.", weapons=["kukri"])
    shared = {"custom": {"weapons": [blade("Kukri")]}, "setting": {"left_out": ["club"]}}
    for name in ("Saved", "Changed"):
        (folder := tmp_path / name).mkdir()
        open_file(window, saved_campaign(folder, "Ada", crake, name=name, **shared))
        press(window, "Ctrl+PgDown")
    press(window, "Ctrl+D")
    choose(window, "File", "New campaign")
    type_into(window.header.name, "Alone")
    press(window, "Ctrl+Shift+Tab")
    left = [(each.campaign, each.path) for each in window.workspace.files.documents]
    crash(window)

    window = launch()
    back = window.workspace.files.documents
    assert [(each.campaign, each.path) for each in back] == left
    assert [(each.member.name, each.modified, each.is_campaign) for each in back] == [
        ("Crake", False, True),
        ("Crake 2", True, True),
        ("Alone", True, True),
    ]
    assert (
        "work on Changed and New campaign is back"
        in window.notices.banner("rescued").message.text()
    )
    press(window, "Ctrl+S")
    assert read_campaign(tmp_path / "Changed" / "campaign.json") == left[1][0]


@pytest.mark.parametrize("file_is", ["there", "gone"])
def test_a_loadout_that_has_grown_comes_back_grown_and_leaves_its_file_alone(
    file_is, launch, dialogs, tmp_path
):
    window = launch()
    file = open_file(window, saved(tmp_path, "shirt", name="Hale")).path
    before = file.read_bytes()
    press(window, "Ctrl+D")
    if file_is == "gone":
        file.unlink()
    for _ in range(2):
        crash(window)
        window = launch()
        assert (names(window), window.header.name.text()) == (["Hale", "Hale 2"], "Hale 2")
        assert (titles(window), error(window)) == (["New campaign"], "")
    if file_is == "there":
        press(window, "Ctrl+Z")
        assert (titles(window), window.isWindowModified()) == (["Hale"], False)
        press(window, "Ctrl+Y")
    else:
        file.write_bytes(before)
    with dialogs.answering(pick(tmp_path / "grown")):
        press(window, "Ctrl+S")
    assert (len(read_campaign(tmp_path / "grown.json").members), file.read_bytes()) == (2, before)


def test_discarding_on_the_way_out_brings_back_the_loadout_it_began_as(launch, dialogs, tmp_path):
    window = launch()
    open_file(window, saved(tmp_path, name="Hale"))
    press(window, "Ctrl+D")
    with dialogs.answering(reply("Discard")):
        assert window.close()
    window = launch()
    assert (titles(window), names(window), error(window)) == (["Hale"], ["Hale"], "")


@pytest.mark.parametrize("file_is", ["there", "gone"])
def test_a_campaign_file_undone_to_one_character_is_still_one_after_a_crash(
    file_is, launch, dialogs, tmp_path
):
    window, file = launch(), tmp_path / "grown.json"
    press(window, "Ctrl+D")
    with dialogs.answering(pick(file)):
        press(window, "Ctrl+S")
    press(window, "Ctrl+Z")
    crash(window)
    if file_is == "gone":
        file.unlink()
    press(launch(), "Ctrl+S")
    held = json.loads(file.read_bytes())
    assert (held["format"], len(held["characters"])) == ("armorgui-campaign", 1)
