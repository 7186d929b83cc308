"""The list of all pieces and weapons, and the grid of the lost vest table."""

import pytest

from armorgui.rules import RULESETS
from tests.gui.driving import choose, click, open_loadout, press, type_into
from tests.gui.homebrew.brewing import VEST, VICTORIAN, saving, shelve, shelved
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
        assert shelved(rules) == [armory.browser.current] == [original.but(note="Ours")]
        click(armory, "Reset")
        assert (shelved(rules), armory.browser.current) == ([], original)
        click(armory, "Duplicate…")
        twin = original.but(id="twin", name="Twin")
        assert shelved(rules) == [armory.browser.current] == [twin]
        click(armory, "Delete")
        assert shelved(rules) == []
        click(armory, "Undo")
        assert shelved(rules) == [twin]

    open_loadout(window, wearing(ruleset=rules.id))
    with dialogs.answering(work, saving(note="Ours"), saving(name="Twin")):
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
        assert shelved() == [cotton.but(cost_usd=35), VEST.but(vest_dice="2d6")]
        assert (document.loadout.piece(VEST.id), document.history.count()) == (shelved()[1], 1)
        choose(window, "Homebrew", "Vest table")
    assert (shelved(), document.modified) == ([], False)


def test_the_vest_grid_leaves_the_librarys_figures_for_an_untouched_vest_alone(launch, dialogs):
    def change_another(grid):
        type_into(grid.editors["silk-vest-20", "cost_usd"], "1")
        click(grid, "Save")

    shelve(VEST.but(vest_dice="2d6"))
    window = launch()
    open_loadout(window, wearing("shirt", VEST.id))  # It wears the built-in figures.
    with dialogs.answering(change_another):
        choose(window, "Homebrew", "Vest table")
    assert [each.id for each in shelved()] == [VEST.id, "silk-vest-20"]


def test_a_search_leaves_its_first_match_ready_to_edit(window, dialogs):
    def search(dialog):
        dialog.browser.search.setText("silk vest, 20")
        assert (dialog.browser.current.id, dialog.entry.edit.isEnabled()) == ("silk-vest-20", True)
        dialog.browser.search.setText("no such thing")
        assert not dialog.entry.edit.isEnabled()

    with dialogs.answering(search):
        window.show_gear_list()
