"""The form names each slot by what it does, and takes one figure for all of a piece's."""

import pytest

from armorgui.core.gear.body import Slot
from armorgui.core.values.fields import field_specs
from armorgui.gui.homebrew.entry_form import EntryForm
from armorgui.rules import RULESETS, ruleset
from tests.gui.driving import click, fill, open_loadout, settle, type_into
from tests.gui.homebrew.brewing import VICTORIAN, in_file
from tests.making import wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")

DR = ("dr_hand", "dr_arrows", "dr_pistol", "dr_shotgun", "dr_rifle")


def opened(window, values=()):
    model = window.workspace.loadout.rules.piece_model
    form = EntryForm(window, window.workspace, "Piece", model, dict(values))
    form.show()
    settle()
    return form


def shown(form):
    return [name for name in DR if form.editors[name].isVisible()]


@pytest.mark.parametrize("rules", RULESETS)
def test_every_slot_has_a_name_of_its_own_and_says_what_it_brings(rules):
    captions = list(map(field_specs(ruleset(rules).piece_model)["slot"].caption, Slot))
    assert len({each.label for each in captions if each.effect} - {"vest"}) == len(Slot)


def test_a_magic_waistcoat_has_dr_2_against_everything_wet_or_dry(window):
    form = opened(window)
    fill(form.editors, name="Magic waistcoat", slot="bullet-resistant vest")
    assert "half as much when wet" in form.remarks["slot"].text()
    fill(form.editors, slot="waistcoat or leather jerkin")
    assert "costs the Defense Bonus" in form.remarks["slot"].text()
    type_into(form.group.box, "2")
    assert shown(form) == []
    click(form, "Save")
    (piece,) = in_file(window)
    assert [getattr(piece, name) for name in DR] == [2] * 5
    assert (VICTORIAN.piece_group(piece), VICTORIAN.can_be_wet(piece)) == ("Armor", False)


def test_figures_that_differ_start_in_view_and_outlive_a_slip_in_the_one_box(window):
    jacket = VICTORIAN.catalog.gear.pieces["bulletproof-jacket"]
    form = opened(window, jacket)
    assert (form.group.box.text(), shown(form)) == ("", list(DR))
    type_into(form.group.box, "9x")
    click(form, "Save")
    assert form.summary.text() == "Still to fill in or fix: DR against everything."
    assert [form.editors[name].value for name in DR] == [getattr(jacket, name) for name in DR]
    type_into(form.group.box, "3")
    click(form, "Save")
    assert [getattr(form.saved, name) for name in (*DR, "dr_large_pistol")] == [3] * 6


def test_a_vests_dice_take_the_place_of_the_one_box(window):
    form = opened(window)
    fill(form.editors, slot="bullet-resistant vest", vest_dice="2d4")
    assert (form.group.isVisible(), shown(form)) == (False, ["dr_hand", "dr_arrows"])
    form.reject()


def test_a_fantasy_piece_has_one_resistance_and_a_price_in_gold(window):
    workspace = window.workspace
    workspace.prefer(units=workspace.units.but(money="pounds-sterling"))
    open_loadout(window, wearing(ruleset="classic-fantasy"))
    form = opened(window)
    fill(form.editors, name="Elven shirt", slot="mail shirt", cost_usd="50")
    type_into(form.group.box, "2")
    assert form.summary.text() == "Pierce 2, cut 2, blunt 2 · 50 gp"
    click(form, "Save")
    assert form.saved.cost_usd == 50
