import json

import pytest

from armorgui.core.campaign.pack import Pack, Shelf
from armorgui.files.library_file import change_library, library_path, read_library
from armorgui.files.pack_file import read_pack, write_pack
from tests.gui.driving import (
    choose,
    drop_files,
    error,
    open_loadout,
    pick,
    press,
    reply,
    titles,
    type_into,
)
from tests.gui.homebrew.brewing import (
    OWN,
    VEST,
    VICTORIAN,
    exporting,
    in_wardrobe,
    saving,
    shelve,
    shelved,
)
from tests.gui.reading import history
from tests.gui.window.campaigns import blade
from tests.making import wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")

HOUSE = VICTORIAN.house_rules_model(point_blank_ft=10)
THEIRS = (
    Pack()
    .with_entries(VICTORIAN, [OWN.but(cost_usd=70), VEST.but(id="new")])
    .with_house_rules(VICTORIAN, HOUSE)
)


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def pack(tmp_path):
    write_pack(tmp_path / "pack.json", THEIRS)
    return tmp_path / "pack.json"


def test_a_dropped_pack_is_asked_about_and_new_loadouts_take_its_house_rules(window, dialogs, pack):
    type_into(window.header.name, "Edited")
    for answer in ("Cancel", "Add it"):
        assert read_library() == Pack()
        with dialogs.answering(reply(answer, saying="a pack with 2 pieces and weapons")):
            drop_files(window, pack)
    assert history(window) == ["Rename"]
    choose(window, "Edit", "Undo")
    assert (read_library(), window.wardrobe.view.shown.index_of("new").isValid()) == (THEIRS, True)
    press(window, "Ctrl+N")
    assert window.workspace.loadout.house_rules == HOUSE


def test_the_parts_for_unknown_rules_are_kept_and_the_rest_is_offered(window, dialogs, pack):
    def strange_parts(path):
        parts = json.loads(path.read_bytes())["rulesets"]
        return {id_: part for id_, part in parts.items() if id_ != "victorian"}

    def add_to_the_pack(parts):
        document = json.loads(pack.read_bytes())
        document["rulesets"] |= parts
        pack.write_text(json.dumps(document))

    strange = {"steam": {"items": [{"id": "boiler", "name": "Kocioł", "psi": 1.5}]}, "void": []}
    add_to_the_pack(strange)
    with dialogs.answering(reply("Add it")):
        drop_files(window, pack)
    assert (error(window), window.notices.banner("news").isVisible()) == ("", True)
    assert 'for "steam" and "void" is kept' in window.notices.banner("news").message.text()
    with dialogs.answering(saving(name="Cape", slot="coat", library=True), reply("Remove it")):
        choose(window, "Homebrew", "New piece")
        in_wardrobe(window, "new").unshelve.trigger()
    assert [each.id for each in shelved()] == ["own", "cape"]
    assert strange_parts(library_path()) == strange

    add_to_the_pack({"steam": {"items": []}})
    with dialogs.answering(pick(pack), reply("Keep mine", saying="the rule system steam")):
        choose(window, "Homebrew", "Import a pack")
    assert 'for "void" is kept' in window.notices.banner("news").message.text()
    assert strange_parts(library_path()) == strange


@pytest.mark.parametrize(
    ("answer", "costs", "feet"),
    [("Keep mine", [7, 400], 3), ("Replace mine", [70, 400], 10), ("Cancel", [7], 3)],
)
def test_a_pack_that_clashes_names_the_clashes_and_asks(answer, costs, feet, window, dialogs, pack):
    shelve(OWN)
    change_library(lambda mine: mine.with_house_rules(VICTORIAN, HOUSE.but(point_blank_ft=3)))
    asked = reply(answer, saying="Own vest and the Victorian house rules")
    with dialogs.answering(pick(pack), asked):
        choose(window, "Homebrew", "Import a pack")
    assert [each.cost_usd for each in shelved()] == costs
    assert read_library().house_rules(VICTORIAN).point_blank_ft == feet


def test_a_bad_pack_names_the_entry_and_the_field_however_it_comes_in(window, dialogs, pack):
    document = json.loads(pack.read_bytes())
    document["rulesets"]["victorian"]["items"][1]["vest_dice"] = "1d0"
    pack.write_text(json.dumps(document))
    before = titles(window)
    drop_files(window, pack)
    dropped = error(window)
    window.notices.banner("error").hide()
    with dialogs.answering(pick(pack)):
        choose(window, "Homebrew", "Import a pack")
    assert 'items[1].vest_dice (in "new")' in dropped
    assert (error(window), read_library(), titles(window)) == (dropped, Pack(), before)


def test_a_pack_whose_weapon_has_the_id_of_a_library_piece_changes_nothing(window, dialogs, pack):
    shelve(OWN)
    knife = VICTORIAN.catalog.gear.weapons["knife"]
    write_pack(pack, Pack().with_entries(VICTORIAN, [VEST.but(id="new"), knife.but(id=OWN.id)]))
    with dialogs.answering(reply("Add it")):
        drop_files(window, pack)
    assert ('cannot share the id "own"' in error(window), shelved()) == (True, [OWN])


def test_a_pack_has_the_open_files_homebrew_and_house_rules_and_not_the_library(
    window, dialogs, tmp_path
):
    shelve(OWN)
    choose(window, "Homebrew", "Export a pack")
    assert window.toast.text() == "Miss Ashcombe has no homebrew or house rules yet."
    custom = {"weapons": [blade("Kukri", note="Curved.")]}
    loadout = wearing(custom=custom, house_rules={"point_blank_ft": 10})
    open_loadout(window, loadout)
    listed = ["The house rules", "Kukri (with its notes)"]
    with dialogs.answering(exporting(listed), pick(tmp_path / "out")):
        choose(window, "Homebrew", "Export a pack")
    assert read_pack(tmp_path / "out.json") == Pack({VICTORIAN: Shelf(loadout.custom, HOUSE)})
