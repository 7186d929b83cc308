"""Marking homebrew as secret or known in the window, and what packs and tables then hold."""

import pytest
from PySide6.QtGui import QGuiApplication

from armorgui.core.campaign.campaign import Side
from armorgui.files.pack_file import read_pack
from armorgui.gui.actions import campaign, dressing, outfits
from tests.gui.driving import (
    choose,
    click,
    drop_files,
    error,
    open_campaign,
    open_loadout,
    pick,
    press,
)
from tests.gui.homebrew.brewing import (
    OWN,
    VICTORIAN,
    clicking,
    exporting,
    in_wardrobe,
    saving,
    shelve,
    shelved,
)
from tests.gui.window.campaigns import blade, vest
from tests.making import campaign_of, member, saved, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")

CAMPAIGN = campaign_of(
    "Ada",
    member("Crake", "hushvest", side="foes"),
    custom={
        "items": [vest("Hushvest", note="Hush."), vest("Cuirass", note="Hush: cursed.")],
        "weapons": [blade("Kukri", note="Curved.", secret=False), blade("Knife", secret=True)],
    },
)


@pytest.fixture
def window(launch):
    shelve(OWN)
    window = launch()
    open_campaign(window, CAMPAIGN)
    return window


def mark(window, id_):
    assert window.workspace.campaign.custom.find(id_)
    return window.workspace.campaign.mark(id_)


def test_the_form_starts_secret_for_a_new_entry_and_known_for_a_built_in_one(window, dialogs):
    with dialogs.answering(saving(name="Cape", slot="coat"), saving(note="Wet through.")):
        choose(window, "Homebrew", "New piece")
        in_wardrobe(window, "silk-vest-10").edit.trigger()
    assert (mark(window, "cape"), mark(window, "silk-vest-10"), shelved()) == (True, False, [OWN])
    with dialogs.answering(saving(secret=False)):
        in_wardrobe(window, "cape").edit.trigger()
    assert mark(window, "cape") is False
    with dialogs.answering(clicking("Make secret", Pieces="cape")):
        press(window, "Ctrl+B")
    assert mark(window, "cape") is True


def test_editing_an_unmarked_change_does_not_let_its_note_out(window, dialogs):
    with dialogs.answering(saving(cost_usd=3)):
        in_wardrobe(window, "cuirass").edit.trigger()
    assert mark(window, "cuirass") is None


def test_what_comes_from_the_library_is_known(window):
    dressing.put_on(window.workspace, OWN)
    assert mark(window, OWN.id) is False


def test_a_loadout_shows_no_tick(window, dialogs):
    def look(dialog):
        assert not dialog.secret.isVisible()

    open_loadout(window, wearing())
    QGuiApplication.clipboard().setText("Name\tDamage\nclub\t2d4\n")
    with dialogs.answering(look, look):
        choose(window, "Homebrew", "New piece")
        choose(window, "Homebrew", "Import copied")
    assert not in_wardrobe(window, "shirt").secret.isVisible()


@pytest.mark.parametrize("secret", [False, True])
def test_an_import_has_one_tick_to_make_its_rows_secret(secret, window, dialogs):
    def importing(dialog):
        dialog.secret.setChecked(secret)
        click(dialog, "Import 2 rows")

    rows = "Name\tKind\tDamage\tDamage type\nCane\tmelee\t1d4\tcrushing\nKnife\t\t2d4\t\n"
    QGuiApplication.clipboard().setText(rows)
    with dialogs.answering(importing):
        choose(window, "Homebrew", "Import copied")
    assert (mark(window, "cane"), mark(window, "knife")) == (secret, True)


def test_what_joined_with_a_foe_becomes_secret_and_the_window_says_so(window, tmp_path):
    drop_files(window, saved(tmp_path, "mail", name="Vil", custom={"items": [vest("Mail")]}))
    assert mark(window, "mail") is False
    campaign.set_side(window.workspace, Side.FOES)
    said = window.notices.banner("secrets").message.text()
    assert (mark(window, "mail"), said) == (True, "What came with Vil is now secret: Mail.")


def test_a_secret_cannot_be_pinned_into_a_loadout_and_stays_one_in_a_campaign(window):
    open_loadout(window, wearing())
    outfits.copy_from(window.workspace, "Crake", CAMPAIGN, CAMPAIGN.who("Crake"))
    assert error(window) == "Crake wears a secret, and a loadout cannot keep one."
    assert not window.workspace.campaign.custom
    open_campaign(window, campaign_of("Bo"))
    outfits.copy_from(window.workspace, "Crake", CAMPAIGN, CAMPAIGN.who("Crake"))
    assert mark(window, "hushvest") is True


@pytest.mark.parametrize("turns_foe_later", [False, True])
def test_an_outfit_pinned_from_a_foe_stays_behind_even_once_he_is_gone(turns_foe_later, window):
    workspace, side = window.workspace, "party" if turns_foe_later else "foes"
    open_campaign(window, start := campaign_of("Ada", member("Hush", "cuirass", side=side)))
    outfits.copy_from(workspace, "Hush", start, start.who("Hush"))
    campaign.step_character(workspace, 1)
    if turns_foe_later:
        campaign.set_side(workspace, Side.FOES)
    campaign.remove_character(workspace)
    press(window, "Ctrl+Shift+C")
    assert [word in QGuiApplication.clipboard().text() for word in ("Ada", "Hush")] == [True, False]


def test_a_pack_has_secrets_and_notes_only_if_asked(window, dialogs, tmp_path):
    with dialogs.answering(
        exporting(["Cuirass (your stats)", "Kukri"]),
        pick(tmp_path / "plain"),
        exporting(secrets=True, notes=True),
        pick(tmp_path / "whole"),
    ):
        choose(window, "Homebrew", "Export a pack")
        choose(window, "Homebrew", "Export a pack")
    plain = (tmp_path / "plain.json").read_text(encoding="utf-8").lower()
    assert [word in plain for word in ("kukri", "hush", "curved")] == [True, False, False]
    assert read_pack(tmp_path / "whole.json").shelf(VICTORIAN).gear == CAMPAIGN.custom


def test_a_table_of_gear_has_no_secret_note_or_library_and_imports_unchanged(
    window, dialogs, tmp_path
):
    def nothing_new(dialog):
        assert dialog.import_button.text() == "Nothing to import"
        assert dialog.verdict.text().endswith(f": {len(CAMPAIGN.gear) - 2} unchanged")

    with dialogs.answering(exporting(), pick(path := tmp_path / "gear.csv")):
        choose(window, "Homebrew", "Export the gear")
    assert window.notices.banner("secrets").message.text() == "Stayed behind: Hushvest and Knife."
    text = path.read_text(encoding="utf-8").lower()
    assert [word for word in ("kukri", "hush", "curved", "\nknife,", "own v") if word in text] == [
        "kukri"
    ]
    with dialogs.answering(nothing_new):
        drop_files(window, path)
