from itertools import permutations

import pytest

from armorgui.core import edits
from armorgui.core.errors import InputError
from armorgui.files.loadout_file import loadout_bytes, parse_loadout
from armorgui.rules import ruleset
from tests.making import wearing

GEAR = ruleset("victorian").catalog.gear
VEST, KNIFE = GEAR.pieces["silk-vest-10"], GEAR.weapons["knife"]
OWN_VEST, OWN_KNIFE = VEST.but(id="own", name="My vest"), KNIFE.but(id="dirk", name="Dirk")


def ids(loadout):
    return [layer.item for layer in loadout.layers]


def test_pieces_go_where_their_slots_belong_in_any_order_of_dressing():
    outfit = ["shirt", "silk-vest-10", "cuirass", "winter-coat"]
    for order in permutations(outfit):
        loadout = wearing()
        for id_ in order:
            loadout = edits.put_on(loadout, GEAR.pieces[id_])
        assert ids(loadout) == ids(edits.in_wearing_order(wearing(*order))) == outfit


def test_a_second_vest_goes_over_the_first():
    loadout = edits.put_on(wearing("cotton-vest-10", "winter-coat"), VEST)
    assert ids(loadout) == ["cotton-vest-10", "silk-vest-10", "winter-coat"]


def test_a_piece_goes_where_it_is_dropped_even_if_it_clashes():
    loadout = edits.put_on(wearing("shirt", "mesh-mail"), GEAR.pieces["cuirass"], 0)
    assert ids(loadout) == ["cuirass", "shirt", "mesh-mail"]
    assert not loadout.legal


def test_a_51st_layer_is_refused():
    full = edits.put_on(wearing(*["shirt"] * 49), VEST)
    with pytest.raises(InputError, match="50 layers"):
        edits.put_on(full, VEST)


def test_a_wet_vest_stays_wet_as_layers_move_and_come_off():
    loadout = edits.set_wet(wearing("shirt", "silk-vest-10", "winter-coat"), [1], True)
    assert edits.move(loadout, 1, 2) == wearing("shirt", "winter-coat", "silk-vest-10 wet")
    assert edits.move(loadout, 2, 0) == wearing("winter-coat", "shirt", "silk-vest-10 wet")
    assert edits.take_off(loadout, [0, 2]) == wearing("silk-vest-10 wet")


def test_an_edit_leaves_the_old_loadout_and_its_figures_alone():
    before = wearing("shirt", "mesh-mail")
    assert before.legal
    after = edits.put_on(before, GEAR.pieces["cuirass"])
    assert (before.legal, before.cost_usd, len(before.outfit)) == (True, 500, 2)
    assert (after.legal, after.cost_usd, len(after.outfit)) == (False, 1550, 3)


def test_homebrew_is_carried_once_it_is_worn_or_feared():
    loadout = edits.set_threat(edits.put_on(wearing(), OWN_VEST), OWN_KNIFE, True)
    assert loadout.custom.entries == (OWN_VEST, OWN_KNIFE)
    assert edits.set_threat(loadout, OWN_KNIFE, True).threats == ("dirk",)
    assert edits.set_threat(loadout, OWN_KNIFE, False).threats == ()


def test_an_override_that_is_edited_back_needs_no_copy():
    cheap = edits.carry(wearing("silk-vest-10"), [VEST.but(cost_usd=1)])
    assert cheap.cost_usd == 1
    assert edits.carry(cheap, [VEST]) == wearing("silk-vest-10")


def test_a_piece_cannot_take_a_weapons_id():
    with pytest.raises(InputError, match='cannot share the id "knife"'):
        edits.carry(wearing(), [VEST.but(id="knife")])


@pytest.mark.parametrize(
    ("typed", "kept"), [("  Ada ", "Ada"), ("x" * 199 + " y", "x" * 199), ("Ada \ud83d", "Ada ?")]
)
def test_any_typed_name_becomes_one_that_can_be_saved(typed, kept):
    assert parse_loadout(loadout_bytes(edits.rename(wearing(), typed))).name == kept


def test_a_bad_figure_is_refused():
    with pytest.raises(ValueError, match="hit_points"):
        edits.set_character(wearing(), hit_points=0)
    with pytest.raises(ValueError, match="critical_multiplier"):
        edits.set_house_rules(wearing(), critical_multiplier=0.5)


def test_wearing_another_outfit_takes_its_layers_and_its_figures_and_nothing_else():
    mine = edits.put_on(wearing("shirt", name="Hale", threats=["knife"]), VEST.but(cost_usd=1))
    other = edits.carry(wearing(f"{VEST.id} wet", name="Other"), [KNIFE.but(damage="1d8")])
    other = edits.put_on(other, OWN_VEST)
    changed = edits.wear(mine, other)
    assert changed.outfit == other.outfit
    assert (changed.name, changed.threats) == ("Hale", ("knife",))
    assert changed.custom.entries == (OWN_VEST,)


def test_the_defense_bonus_follows_class_and_level_until_the_player_types_one():
    # Worldly starts at +3 and hardy at +4, with a point more for each three levels.
    worldly = edits.set_class(wearing(), character_class="worldly")
    sixth = edits.set_class(worldly, level=6)
    typed = edits.set_class(edits.set_character(sixth, defense_bonus=1), character_class="hardy")
    assert [each.character.defense_bonus for each in (worldly, sixth, typed)] == [3, 5, 1]
    assert edits.suggested_bonus(typed) == 6
    assert edits.suggested_bonus(wearing(character={"level": 6})) is None
    elsewhere = wearing(ruleset="rigid-soft", character={"character_class": "hardy"})
    assert edits.suggested_bonus(elsewhere) is None


def test_a_weapon_is_carried_once_with_its_figures_and_a_51st_is_refused():
    armed = edits.set_carried(edits.set_carried(wearing(), OWN_KNIFE, True), OWN_KNIFE, True)
    assert (armed.character.weapons, armed.custom.entries) == (("dirk",), (OWN_KNIFE,))
    assert edits.set_carried(armed, OWN_KNIFE, False).character.weapons == ()
    for number in range(49):
        armed = edits.set_carried(armed, KNIFE.but(id=str(number)), True)
    assert edits.set_carried(armed, OWN_KNIFE, True) == armed
    with pytest.raises(InputError, match="at most 50 weapons"):
        edits.set_carried(armed, KNIFE, True)


def test_one_wish_for_the_tailor_leaves_the_others_and_a_bad_one_is_refused():
    loadout = edits.set_tailor(edits.set_tailor(wearing(), max_cost_usd=600), keep=["cuirass"])
    assert loadout == wearing(character={"tailor": {"max_cost_usd": 600, "keep": ["cuirass"]}})
    with pytest.raises(InputError, match="max_weight_lb: must be 0 or more"):
        edits.set_tailor(loadout, max_weight_lb=-1)


def test_changing_outfits_dries_nothing():
    soaked = wearing("shirt", "silk-vest-10 wet", "cotton-vest-10 wet")
    other = edits.still_wet(soaked, wearing("silk-vest-10", "silk-vest-10", "cuirass"))
    assert [layer.wet for layer in other.layers] == [True, False, False]
