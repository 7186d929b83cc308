"""The list of all pieces and weapons, and the grid of the lost vest table."""

import pytest

from armorgui.gui.models.gear import weapon_rows
from armorgui.rules import RULESETS
from tests.gui.driving import choose, click, open_loadout, press, reply, type_into
from tests.gui.homebrew.brewing import VEST, VICTORIAN, in_file, saving, shelve, shelved
from tests.gui.reading import tick
from tests.making import wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")


@pytest.fixture
def window(launch):
    return launch()


@pytest.mark.parametrize("kind", ["Pieces", "Weapons"])
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_an_entry_is_overridden_reset_duplicated_deleted_and_brought_back(
    rules, kind, window, dialogs
):
    def work(armory):
        click(armory, kind)
        original = armory.browser.current
        click(armory, "Edit…")
        assert in_file(window) == [armory.browser.current.as_saved] == [original.but(note="Ours")]
        click(armory, "Reset")
        assert (in_file(window), armory.browser.current) == ([], original)
        click(armory, "Duplicate…")
        twin = original.but(id="twin", name="Twin")
        assert in_file(window) == shelved(rules) == [armory.browser.current] == [twin]
        click(armory, "Delete")
        assert (in_file(window), shelved(rules)) == ([], [twin])
        assert armory.news.text() == (
            "Twin is deleted. Undo takes that back. Your library still has its own copy."
        )
        click(armory, "Undo")
        assert in_file(window) == [twin]

    open_loadout(window, wearing(ruleset=rules.id))
    with dialogs.answering(work, saving(note="Ours"), saving(name="Twin", library=True)):
        press(window, "Ctrl+B")


def test_the_vest_grid_is_checked_as_typed_and_saved_as_one_step(window, dialogs):
    def fill_in(grid):
        for text in ("", "2d4+"):
            type_into(grid.editors[VEST.id, "vest_dice"], text)
            assert grid.message.text().startswith("Silk vest, 10 layers, Dice against bullets: ")
            assert not grid.save_button.isEnabled()
        type_into(grid.editors[VEST.id, "vest_dice"], "2d6")
        type_into(grid.editors["cotton-vest-30", "cost_usd"], "$35")
        click(grid, "Save")

    def reset(grid):
        click(grid, "Reset all")
        click(grid, "Save")

    document = open_loadout(window, wearing("shirt", VEST.id))
    cotton = VICTORIAN.catalog.gear.pieces["cotton-vest-30"]
    with dialogs.answering(fill_in, reset):
        choose(window, "Homebrew", "Vest table")
        assert in_file(window) == [cotton.but(cost_usd=35), VEST.but(vest_dice="2d6")]
        assert (shelved(), document.history.count()) == ([], 1)
        choose(window, "Homebrew", "Vest table")
    assert (in_file(window), document.modified) == ([], False)


def test_the_vest_grid_replaces_no_library_figures_that_it_never_showed(launch, dialogs):
    def costing(id_, cost):
        def answer(grid):
            type_into(grid.editors[id_, "cost_usd"], cost)
            tick(grid.shelve)
            click(grid, "Save")

        return answer

    ours, heavier = VEST.but(vest_dice="2d6"), VICTORIAN.catalog.gear.pieces["silk-vest-20"]
    shelve(ours)
    window = launch()
    open_loadout(window, wearing("shirt", VEST.id))  # It wears the built-in figures.
    with dialogs.answering(costing(heavier.id, "1")):
        choose(window, "Homebrew", "Vest table")
    assert shelved() == [ours, heavier.but(cost_usd=1)]
    with dialogs.answering(costing(VEST.id, "2"), reply("Only this file", saying=VEST.name)):
        choose(window, "Homebrew", "Vest table")
    assert (shelved()[0], in_file(window)[1]) == (ours, VEST.but(cost_usd=2))


def test_resetting_vests_that_only_the_library_has_changed_takes_the_tick(launch, dialogs):
    def reset(grid):
        click(grid, "Reset all")
        click(grid, "Save")

    def reset_the_library_too(grid):
        tick(grid.shelve)
        reset(grid)

    shelve(VEST.but(vest_dice="2d6"))
    window = launch()
    open_loadout(window, wearing("shirt"))
    with dialogs.answering(reset):
        choose(window, "Homebrew", "Vest table")
    assert shelved() == [VEST.but(vest_dice="2d6")]
    assert window.notices.banner("news").isVisible()
    assert (
        f"{VEST.name} are still the ones on offer" in window.notices.banner("news").message.text()
    )
    with dialogs.answering(reset_the_library_too):
        choose(window, "Homebrew", "Vest table")
    assert (shelved(), window.workspace.loadout.piece(VEST.id)) == ([], VEST)


def test_your_own_weapons_come_first_and_a_changed_one_keeps_its_place():
    weapons = VICTORIAN.catalog.gear.weapons
    own, changed = weapons["saber"].but(id="own"), weapons["knife"].but(damage="1d6")
    rows = weapon_rows(VICTORIAN, [weapons["32-long"], changed, own])
    assert rows[:3] == ["Your own: hand weapons", own, "Pistols"]
    assert rows[-2:] == ["Hand weapons", changed]


def test_a_search_leaves_its_first_match_ready_to_edit(window, dialogs):
    def search(dialog):
        dialog.browser.search.setText("silk vest, 20")
        assert (dialog.browser.current.id, dialog.entry.edit.isEnabled()) == ("silk-vest-20", True)
        dialog.browser.search.setText("no such thing")
        assert not dialog.entry.edit.isEnabled()

    with dialogs.answering(search):
        window.show_gear_list()
