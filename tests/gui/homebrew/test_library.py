"""The library and the copies that loadouts carry."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from armorgui.core import edits
from armorgui.files.library_file import library_path
from armorgui.files.loadout_file import read_loadout
from armorgui.gui.actions import character, dressing
from tests.cli.running import run
from tests.gui.driving import (
    choose,
    click,
    error,
    open_file,
    open_loadout,
    press,
    reply,
    select,
    type_into,
    worn,
)
from tests.gui.homebrew.brewing import (
    OWN,
    VEST,
    VICTORIAN,
    come_back,
    in_file,
    in_wardrobe,
    saving,
    shelve,
    shelved,
)
from tests.making import saved, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")

DEARER = OWN.but(cost_usd=70)


@pytest.fixture
def window(launch):
    """Wearing the library's one piece, wet."""
    shelve(OWN)
    window = launch()
    open_loadout(
        window, edits.set_wet(edits.put_on(wearing("shirt", "cuirass"), OWN, 1), [1], True)
    )
    return window


def test_deleting_a_worn_piece_is_undone_whole(window):
    before = window.workspace.document.loadout
    in_wardrobe(window, OWN.id).remove.trigger()
    assert (worn(window), in_file(window), shelved()) == (["shirt", "cuirass"], [], [OWN])
    press(window, "Ctrl+Z")
    assert (window.workspace.document.loadout, shelved()) == (before, [OWN])


def test_a_loadout_that_differs_from_the_library_says_so_and_updates_in_one_click(window):
    notice = window.notices.banner("outdated")
    assert not notice.isVisible()
    shelve(DEARER)
    come_back(window)
    assert notice.isVisible()
    assert "Own vest" in notice.message.text()
    assert window.workspace.loadout.piece(OWN.id) == OWN
    click(notice, "Update the loadout")
    assert (window.workspace.document.loadout.piece(OWN.id), notice.isVisible()) == (DEARER, False)
    press(window, "Ctrl+Z")
    assert (window.workspace.loadout.piece(OWN.id), shelved()) == (OWN, [DEARER])
    assert not notice.isVisible()  # The user has just chosen these figures.
    press(window, "Ctrl+N")
    window.workspace.files.step(-1)
    assert notice.isVisible()


@pytest.mark.parametrize(
    ("answer", "carried", "in_library"),
    [("Only this file", 8, 70), ("The library too", 8, 8), ("Cancel", 7, 70)],
)
def test_an_edit_asks_before_replacing_library_figures_that_the_form_never_showed(
    answer, carried, in_library, window, dialogs
):
    shelve(DEARER)
    with dialogs.answering(saving(cost_usd=8, library=True), reply(answer, saying="Own vest")):
        in_wardrobe(window, OWN.id).edit.trigger()
    assert window.workspace.document.loadout.piece(OWN.id).cost_usd == carried
    assert shelved() == [OWN.but(cost_usd=in_library)]


def test_deleting_a_loadouts_own_copy_spares_the_librarys_other_figures(window):
    shelve(DEARER)
    in_wardrobe(window, OWN.id).remove.trigger()
    assert (worn(window), shelved()) == (["shirt", "cuirass"], [DEARER])
    assert "Your library still has its own copy." in window.notices.banner("news").message.text()


def test_a_loadout_drops_its_copy_of_what_it_takes_off_only_if_the_library_has_it_safe(window):
    dressing.take_off(window.workspace, 1)
    assert in_file(window) == []
    press(window, "Ctrl+Z")
    shelve(DEARER)
    come_back(window)
    dressing.take_off(window.workspace, 1)
    assert in_file(window) == [OWN]


def test_removing_from_the_library_asks_first_and_is_beyond_undo(window, dialogs):
    def press_enter(box):
        assert "cannot be undone" in box.text()
        QTest.keyClick(box, Qt.Key.Key_Return)

    actions = in_wardrobe(window, OWN.id)
    with dialogs.answering(press_enter):
        actions.unshelve.trigger()
    assert shelved() == [OWN]
    with dialogs.answering(reply("Remove it", saying="Remove Own vest from your library?")):
        actions.unshelve.trigger()
    assert (shelved(), in_file(window), window.menus.undo.isEnabled()) == ([], [OWN], False)
    assert (actions.unshelve.isEnabled(), actions.shelve.isEnabled()) == (False, True)
    actions.shelve.trigger()
    assert (shelved(), actions.shelve.isEnabled()) == ([OWN], False)


def test_putting_an_entry_over_the_librarys_other_figures_asks_first(window, dialogs):
    shelve(DEARER)
    come_back(window)
    for answer, left in (("Cancel", DEARER), ("Replace them", OWN)):
        with dialogs.answering(reply(answer, saying="different stats for Own vest")):
            in_wardrobe(window, OWN.id).shelve.trigger()
        assert shelved() == [left]


def test_two_windows_that_add_homebrew_both_keep_it_even_past_an_undo(window, launch, dialogs):
    for each, cost in ((window, 1), (launch(), 2)):
        with dialogs.answering(saving(name="Cape", slot="coat", cost_usd=cost, library=True)):
            choose(each, "Homebrew", "New piece")
    assert [each.id for each in shelved()] == ["own", "cape", "cape-2"]
    choose(window, "Edit", "Undo")
    assert [each.cost_usd for each in shelved()] == [7, 1, 2]


def test_a_saved_loadout_gives_the_same_figures_without_the_library(launch, tmp_path):
    gun = VICTORIAN.catalog.gear.weapons["32-long"].but(id="own-gun", name="Own", damage="3d8")
    shelve(OWN, gun, VEST.but(id="unused"))
    window = launch()
    file = open_file(window, saved(tmp_path, "shirt")).path
    dressing.put_on(window.workspace, OWN)
    select(window.advice.what_if().question.form.weapon, "Own")
    press(window, "Ctrl+S")
    assert read_loadout(file).custom.entries == (OWN,)  # Asking about a weapon saves nothing.
    character.set_carried(window.workspace, gun)
    type_into(window.header.name, "Undone")
    press(window, "Ctrl+Z")
    press(window, "Ctrl+S")
    assert (window.isWindowModified(), window.menus.redo.isEnabled()) == (False, True)
    assert read_loadout(file).custom.entries == (OWN, gun)
    question = "hit", file, "--weapon", gun.id, "--json"
    with_it = run(*question).json
    library_path().unlink()
    assert run(*question).json == with_it


def test_a_damaged_library_is_reported_and_never_written_over(launch, dialogs, home):
    def try_to_save(form):
        saving(name="Cape", slot="coat", library=True)(form)
        assert form.isVisible()
        assert form.summary.text().startswith("Not saved.")

    home.mkdir()
    library_path().write_text('{"format": "armorgui-pack", ')
    window = launch()
    assert "cut off" in window.notices.banner("damaged").detail.text()
    with dialogs.answering(try_to_save, saving(name="Cape", slot="coat", library=True)):
        choose(window, "Homebrew", "New piece")
        click(window.notices.banner("damaged"), "Set it aside")
        choose(window, "Homebrew", "New piece")
    assert (home / "library-damaged-1.json").read_text() == '{"format": "armorgui-pack", '
    assert ([each.id for each in shelved()], window.notices.banner("damaged").isVisible()) == (
        ["cape"],
        False,
    )


def test_a_library_damaged_while_in_use_costs_no_homebrew(window, dialogs):
    library_path().write_text("")
    come_back(window)
    dressing.take_off(window.workspace, 1)
    assert window.workspace.document.loadout.custom.entries == (OWN,)
    with dialogs.answering(reply("Remove it")):
        in_wardrobe(window, OWN.id).unshelve.trigger()
    assert "it is empty" in error(window)
    click(window.notices.banner("damaged"), "Set it aside")
    assert shelved() == [OWN]


def test_a_library_that_was_mended_meanwhile_is_not_set_aside(window, home):
    whole = library_path().read_bytes()
    library_path().write_text("")
    come_back(window)
    library_path().write_bytes(whole)
    click(window.notices.banner("damaged"), "Set it aside")
    assert (list(home.glob("*damaged*")), window.notices.banner("damaged").isVisible()) == (
        [],
        False,
    )
