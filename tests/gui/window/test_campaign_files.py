"""One file for everyone, and how a loadout grows into one."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from armorgui.files.campaign_file import read_campaign
from armorgui.files.loadout_file import read_loadout
from tests.gui.driving import (
    choose,
    fill,
    open_campaign,
    open_file,
    pick,
    press,
    reply,
    settle,
    titles,
    type_into,
)
from tests.gui.reading import open_house_rules
from tests.making import campaign_of, member, saved, saved_campaign

pytestmark = pytest.mark.usefixtures("panels_on_demand")


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def hale(window, tmp_path):
    """The file of the loadout in view."""
    return open_file(window, saved(tmp_path, "shirt", name="Hale")).path


def add(window, name):
    choose(window, "Character", "Add a character")
    type_into(window.focusWidget(), name)


def held(file):
    """Its format, and who is in it."""
    return json.loads(file.read_bytes())["format"], [m.name for m in read_campaign(file).members]


def test_one_save_keeps_a_whole_new_campaign_and_one_key_closes_it(window, dialogs, tmp_path):
    def accept_the_name(dialog):
        assert dialog.selectedFiles()[0].endswith("/Limehouse.json")
        pick(file)(dialog)

    file, top = tmp_path / "Limehouse.json", window.top_bar
    choose(window, "File", "New campaign")
    type_into(window.focusWidget(), "Ada")
    top.menu.popup(top.rules.pos())
    settle()
    QTest.keyClicks(top.menu.focusWidget(), "Limehouse")
    QTest.keyClick(top.menu.focusWidget(), Qt.Key.Key_Return)
    assert (top.menu.isVisible(), top.rules.text()) == (False, "Limehouse · Victorian")
    for name in ("Bo", "Cy"):
        add(window, name)
    with dialogs.answering(accept_the_name):
        press(window, "Ctrl+S")
    for hit_points in (11, 12, 13):
        press(window, "Ctrl+PgDown")
        fill(window.header.editors, hit_points=hit_points)
    press(window, "Ctrl+S")
    assert held(file) == ("armorgui-campaign", ["Ada", "Bo", "Cy"])
    assert [each.character.hit_points for each in read_campaign(file).members] == [11, 12, 13]
    assert read_campaign(file) == window.workspace.campaign
    press(window, "Ctrl+W")
    assert titles(window) == ["Unnamed character"]


@pytest.mark.parametrize("keys", ["Ctrl+S", "Ctrl+W", "Ctrl+Q"])
def test_with_a_second_character_save_asks_for_a_new_name(keys, window, dialogs, hale):
    before, grown = hale.read_bytes(), hale.with_name("grown.json")
    add(window, "Bo")
    first = [] if keys == "Ctrl+S" else [reply("Save")]
    with dialogs.answering(*first, pick()):
        press(window, keys)
    assert (window.isVisible(), window.isWindowModified()) == (True, True)
    with dialogs.answering(*first, pick(grown)):
        press(window, keys)
    assert (held(grown), hale.read_bytes()) == (("armorgui-campaign", ["Hale", "Bo"]), before)


@pytest.mark.parametrize("keys", ["Ctrl+S", "Ctrl+E"])
def test_the_loadouts_own_file_is_replaced_only_after_a_warning(keys, window, dialogs, hale):
    with dialogs.answering(pick(hale), reply("Yes")):
        press(window, "Ctrl+E")  # So that it would pass for a mere export.
    before = hale.read_bytes()
    add(window, "Bo")
    press(window, "Ctrl+PgUp")
    with dialogs.answering(pick(hale), reply("Yes"), reply("Cancel", saying="campaign began as")):
        press(window, keys)
    assert hale.read_bytes() == before


def test_it_is_a_loadout_again_only_with_its_own_character_left(window, dialogs, hale):
    add(window, "Bo")
    choose(window, "Character", "Remove")
    type_into(window.header.name, "Inspector Hale")
    press(window, "Ctrl+S")
    assert held(hale) == ("armorgui-loadout", ["Inspector Hale"])

    add(window, "Bo")
    press(window, "Ctrl+PgUp")
    choose(window, "Character", "Remove")
    with dialogs.answering(pick()):
        press(window, "Ctrl+S")
    assert read_loadout(hale).name == "Inspector Hale"


def test_a_campaign_file_stays_one_whatever_is_undone_or_removed(window, dialogs, hale, tmp_path):
    grown = hale.with_name("grown.json")
    add(window, "Bo")
    with dialogs.answering(pick(grown)):
        press(window, "Ctrl+S")
    for keys in ("Ctrl+Z", "Ctrl+Z", "Ctrl+S"):
        press(window, keys)
    assert (held(grown), window.isWindowModified()) == (("armorgui-campaign", ["Hale"]), False)
    assert titles(window) == ["grown"]

    file = open_file(window, saved_campaign(tmp_path, "Ada", "Bo")).path
    choose(window, "Character", "Remove")
    press(window, "Ctrl+S")
    with dialogs.answering(pick(tmp_path / "copy")):
        press(window, "Ctrl+Shift+S")
    assert held(file) == held(tmp_path / "copy.json") == ("armorgui-campaign", ["Bo"])


def test_a_house_rule_holds_for_everyone_in_the_file_and_nobody_outside(window, hale):
    def wounds_from_a_critical_three():
        window.workspace.ask(weapon="club", critical=True)
        for keys in ("Ctrl+T", "3", "Ctrl+Return"):
            press(window, keys)
        return window.workspace.loadout.character.wounds

    people = [member(name, hit_points=30) for name in ("Ada", "Bo")]
    open_campaign(window, campaign_of(*people))
    type_into(open_house_rules(window).cards["critical_multiplier"].editor, "4")
    wounds = []
    for keys in ("Ctrl+PgDown", "Ctrl+D", "Ctrl+Tab"):
        press(window, keys)
        wounds.append(wounds_from_a_critical_three())
    assert (wounds, window.workspace.document.path) == ([12, 12, 6], hale)
