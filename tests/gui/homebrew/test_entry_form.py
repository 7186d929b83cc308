from itertools import permutations

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from armorgui.core.gear.entry_draft import EntryDraft
from armorgui.rules import RULESETS, ruleset
from tests.gui.driving import (
    ODD_NAME,
    choose,
    click,
    fill,
    open_loadout,
    press,
    reply,
    type_into,
)
from tests.gui.homebrew.brewing import VEST, in_file, in_wardrobe, saving, shelved
from tests.making import wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")

NEW = {
    "victorian": (
        {"slot": "vest", "vest_dice": "3d4"},
        {"kind": "pistol", "damage": "2d6", "range_increment_ft": "6 m", "caliber": ".4"},
    ),
    "rigid-soft": (
        {"slot": "helmet", "armor_value": 4, "material": "rigid"},
        {"kind": "bow", "damage": "1d8", "halves_woven": True},
    ),
    "classic-fantasy": (
        {"slot": "coat", "cutting_resistance": 3},
        {"shape": "piercing", "damage_level": 2, "penetration_level": 5},
    ),
}


@pytest.mark.parametrize("rules", NEW)
def test_a_new_piece_and_weapon_go_into_file_and_library_and_are_pointed_out(
    rules, window, dialogs
):
    open_loadout(window, wearing(ruleset=rules))
    for kind, values in zip(("piece", "weapon"), NEW[rules], strict=True):
        with dialogs.answering(saving(name=ODD_NAME, library=True, **values)):
            choose(window, "Homebrew", f"New {kind}")
    piece, weapon = shelved(ruleset(rules))
    assert (piece.id, weapon.id, weapon.name) == ("żegleń-20-b", "żegleń-20-b-2", ODD_NAME)
    for entry, values in zip((piece, weapon), NEW[rules], strict=True):
        assert entry == entry.but(**{k: v for k, v in values.items() if v != "6 m"})
    assert (window.wardrobe.view.current_piece.as_saved, window.workspace.weapon) == (piece, weapon)
    assert window.menus.undo.text() == "&Undo: Create Żegleń £20 <b>&& [*]"
    assert "&lt;b&gt;&amp;" in window.menus.undo.toolTip()
    assert in_file(window) == [piece, weapon]
    press(window, "Ctrl+Z")
    assert (in_file(window), shelved(ruleset(rules))) == ([piece], [piece, weapon])
    assert window.workspace.weapon == weapon


def test_the_tick_box_alone_decides_whether_the_library_changes(window, dialogs):
    def expecting(words, ticked, **values):
        def answer(form):
            assert (form.shelve.text(), form.shelve.isChecked()) == (words, ticked)
            saving(**values)(form)

        return answer

    put, change = "Also put it in my library", "Also change it in my library"
    with dialogs.answering(expecting(put, False, name="Cape", slot="coat")):
        choose(window, "Homebrew", "New piece")
    assert ([each.id for each in in_file(window)], shelved()) == (["cape"], [])
    for answer, costs in (
        (expecting(put, False, cost_usd=1), [1]),
        (expecting(put, False, cost_usd=2, library=True), [2, 2]),
        (expecting(change, False, cost_usd=3, library=True), [3, 3]),
        (expecting(change, False, cost_usd=4), [4, 3]),
    ):
        with dialogs.answering(answer):
            in_wardrobe(window, "cape").edit.trigger()
        assert [each.cost_usd for each in in_file(window) + shelved()] == costs
        assert not window.notices.banner("outdated").isVisible()


def test_undoing_a_new_weapon_that_the_library_lacks_asks_about_another(window, dialogs):
    club = {"kind": "melee", "damage": "1d6", "damage_type": "crushing"}
    with dialogs.answering(saving(name="Cosh", **club, library=False)):
        choose(window, "Homebrew", "New weapon")
    assert window.workspace.weapon.id == "cosh"
    press(window, "Ctrl+Z")
    assert window.advice.what_if().question.form.weapon.currentText() == ".32 Long"


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_built_in_entry_passes_through_the_form_unchanged(rules):

    for entry in rules.catalog.gear.entries:
        assert EntryDraft(type(entry), dict(entry)).read() == (entry, {})


def test_each_field_is_checked_as_it_is_typed_and_a_bad_one_saves_nothing(window, dialogs):
    def make_mistakes(form):
        assert not form.remarks["name"].text()
        fill(form.editors, kind="pistol")
        for name, text, remark in (
            ("damage", "1d0", "Damage: "),
            ("damage", "51d6", "50"),
            ("caliber", "32", "must be under 2"),
            ("range_increment_ft", "far", 'Range increment: "far" is not a distance'),
            ("range_increment_ft", "9" * 400, "is too long"),
        ):
            type_into(form.editors[name], text)
            assert remark in form.remarks[name].text()
            assert form.editors[name].property("wrong")
        type_into(form.editors["damage"], "2d6")
        assert not form.editors["damage"].property("wrong")
        click(form, "Save")
        assert (form.isVisible(), form.focusWidget()) == (True, form.editors["name"])
        assert form.remarks["name"].text() == "Name: is missing."

    with dialogs.answering(make_mistakes):
        choose(window, "Homebrew", "New weapon")
    assert (shelved(), window.menus.undo.isEnabled()) == ([], False)


def test_fields_that_a_kind_does_not_use_are_hidden_and_left_out(window, dialogs):
    def from_gun_to_sword(form):
        fill(form.editors, name="Blade", kind="pistol", caliber="nonsense", damage="1d6")
        fill(form.editors, kind="melee", damage_type="cutting")
        assert not form.editors["caliber"].isVisible()
        click(form, "Save")

    with dialogs.answering(from_gun_to_sword):
        choose(window, "Homebrew", "New weapon")
    assert [(each.kind, each.caliber) for each in in_file(window)] == [("melee", None)]


def test_a_weight_is_typed_in_the_users_units_with_the_locales_comma(window, dialogs):
    def in_german(form):
        form.setLocale(QLocale("de_DE"))
        saving(weight_lb="4,5359237")(form)

    choose(window, "View", "Weights", "Kilograms")
    choose(window, "View", "Prices", "Pounds sterling")
    with dialogs.answering(in_german):
        in_wardrobe(window, VEST.id).edit.trigger()
    assert in_file(window) == [VEST.but(weight_lb=10)]


def test_a_duplicate_keeps_the_figures_that_were_not_retyped(window, dialogs):
    with dialogs.answering(saving(dr_hand=3)):
        in_wardrobe(window, VEST.id).duplicate.trigger()
    with dialogs.answering(saving(name="Third", vest_dice="3d4")):
        in_wardrobe(window, "silk-vest-10-layers-copy").duplicate.trigger()
    assert in_file(window)[1] == VEST.but(id="third", name="Third", dr_hand=3, vest_dice="3d4")


def test_a_changed_built_in_figure_is_marked_as_the_users_and_can_be_reset(window, dialogs):
    def change_the_cost(form):
        assert form.remarks["cost_usd"].text() == "≈ An estimate."
        fill(form.editors, cost_usd=50)
        assert form.remarks["cost_usd"].text() == "Changed by you."
        click(form, "Save")

    document = open_loadout(window, wearing("shirt", VEST.id))
    actions = in_wardrobe(window, VEST.id)
    assert not actions.remove.isEnabled()
    with dialogs.answering(change_the_cost):
        actions.edit.trigger()
    assert (window.workspace.loadout.cost_usd, actions.remove.text()) == (50, "Reset")
    actions.remove.trigger()
    assert (window.workspace.loadout.cost_usd, in_file(window)) == (400, [])
    assert not document.modified


def test_saving_a_form_with_nothing_changed_is_not_a_step(window, dialogs):
    with dialogs.answering(saving()):
        in_wardrobe(window, VEST.id).edit.trigger()
    assert (shelved(), window.menus.undo.isEnabled()) == ([], False)


def test_a_name_is_text_in_the_forms_title(window, dialogs):
    def read_the_title(form):
        assert form.windowHandle().title() == f"Edit {ODD_NAME}"

    with dialogs.answering(saving(name=ODD_NAME), read_the_title):
        in_wardrobe(window, VEST.id).edit.trigger()
        in_wardrobe(window, VEST.id).edit.trigger()


def test_the_notes_box_stands_beside_its_title_in_a_form_with_room_to_spare(launch, dialogs):
    def measure(form):
        assert form.editors["note"].y() == 0

    with dialogs.answering(measure):
        choose(launch(), "Homebrew", "New weapon")


@pytest.mark.parametrize("form_name", ["New piece", "Vest table"])
@pytest.mark.parametrize(
    "leave", [lambda form: QTest.keyClick(form, Qt.Key.Key_Escape), QDialog.close]
)
def test_esc_and_the_cross_ask_first_and_enter_keeps_the_typing(window, dialogs, form_name, leave):
    def type_and_leave(form):
        type_into(next(iter(form.editors.values())), "3d4")
        leave(form)
        assert form.isVisible()
        leave(form)
        assert not form.isVisible()

    def press_enter(box):
        assert box.defaultButton().text() == "Keep editing"
        QTest.keyClick(box, Qt.Key.Key_Return)

    with dialogs.answering(type_and_leave, press_enter, reply("Discard")):
        choose(window, "Homebrew", form_name)
    assert (in_file(window), shelved()) == ([], [])


def test_a_refused_figure_stays_to_be_mended_and_is_never_saved(window, dialogs):
    def mend(form):
        saving(name="Apron", slot="leather", dr_hand="4/2", weight_lb="500 g")(form)
        assert (form.isVisible(), form.editors["dr_hand"].text()) == (True, "4/2")
        saving(dr_hand="4")(form)

    with dialogs.answering(mend):
        choose(window, "Homebrew", "New piece")
    assert [(each.dr_hand, round(each.weight_lb, 3)) for each in in_file(window)] == [(4, 1.102)]


@pytest.mark.parametrize(
    ("name", "caliber", "ammunition"),
    [
        ("Vélo-Dog", 0.22, "light-pistol"),
        ("Long Tom", 0.32, None),
        ("Pocket revolver .32 Short", 0.32, "light-pistol"),
        ("Browning .32 ACP", 0.32, "pistol"),
        ("Bulldog", 0.44, "pistol"),
    ],
)
def test_a_pistols_ammunition_follows_its_caliber_and_name_in_any_order(name, caliber, ammunition):
    for order in permutations({"name": name, "kind": "pistol", "caliber": caliber}.items()):
        draft = EntryDraft(ruleset("victorian").weapon_model, {})
        for field, value in order:
            draft.set(field, value)
        assert draft.values["ammunition"] == ammunition


def test_a_copy_follows_its_new_caliber_but_not_a_new_name_or_over_the_users_choice():
    gun = ruleset("victorian").catalog.gear.weapons["32-long"]
    draft = EntryDraft(type(gun), dict(gun))
    assert draft.set("name", "Bob’s gun") == {}
    assert draft.set("caliber", 0.22) == {"ammunition": "light-pistol"}
    draft.set("ammunition", "rifle")
    assert draft.set("caliber", 0.45) == {}


def test_a_cartridge_typed_as_the_caliber_tells_the_ammunition(window, dialogs):
    gun = {"kind": "pistol", "damage": "1d6", "range_increment_ft": 10, "caliber": ".32 Short"}
    with dialogs.answering(saving(name="Derringer", **gun)):
        choose(window, "Homebrew", "New weapon")
    assert [(each.caliber, each.ammunition) for each in in_file(window)] == [(0.32, "light-pistol")]
