import re
from functools import partial

import pytest

from armorgui.core.gear.catalog import Source
from armorgui.rules import RULESETS
from tests.rules import second_reading
from tests.rules.homebrew import SYSTEMS, catalog

VICTORIAN, RIGID_SOFT, FANTASY = (RULESETS[system].catalog for system in SYSTEMS)
BODY, TORSO = ("torso", "arms", "legs"), ("torso",)
GUNS = {
    id_: weapon
    for id_, weapon in catalog("victorian")["weapons"].items()
    if weapon["kind"] in second_reading.GUNS
}


def estimated(built_in, entry):
    figures = entry.model_dump().keys() - {"id", "name", "note", "picture"}
    return {field for field in figures if built_in.source(entry, field) is Source.ESTIMATE}


@pytest.mark.parametrize(
    ("id_", "slot", "covers", "resistances", "pounds", "dollars"),
    [
        ("shirt", "shirt", BODY, (0, 0, 0, 0, 0), 0, 0),
        ("everyday-clothes", "clothes", BODY, (1, 1, 1, 1, 1), 0, 0),
        ("winter-coat", "coat", BODY, (1, 1, 1, 1, 1), 0, 0),
        ("reinforced-corset", "corset", TORSO, (1, 1, 1, 1, 1), 1, 150),
        ("hunting-vest", "leather", TORSO, (1, 1, 1, 1, 1), 2, 100),
        ("mesh-mail", "mail", TORSO, (5, 0, 0, 0, 0), 8, 500),
        ("bulletproof-jacket", "jacket", TORSO, (4, 4, 3, 2, 1), 6, 50),
        ("cuirass", "plate", TORSO, (6, 6, 4, 2, 1), 12, 1050),
    ],
)
def test_victorian_pieces_are_all_from_the_rules(id_, slot, covers, resistances, pounds, dollars):
    p = VICTORIAN.gear.pieces[id_]
    assert (p.slot, p.covers, p.weight_lb, p.cost_usd) == (slot, covers, pounds, dollars)
    assert (p.dr_hand, p.dr_arrows, p.dr_pistol, p.dr_shotgun, p.dr_rifle) == resistances
    assert p.front_only is p.halved_by_smokeless is (id_ == "cuirass")
    assert estimated(VICTORIAN, p) == set()


@pytest.mark.parametrize(
    ("id_", "dice", "pounds", "dollars"),
    [
        ("cotton-vest-10", "≈1d4+2", 4, 100),
        ("cotton-vest-20", "≈2d4", 8, 200),
        ("cotton-vest-30", "≈2d4+2", 12, 300),
        ("silk-vest-10", "1d4+2", 2, 400),
        ("silk-vest-20", "2d4", 4, 800),
        ("silk-vest-30", "≈2d4+2", 6, 1200),
    ],
)
def test_only_two_rows_of_the_vest_table_are_from_the_rules(id_, dice, pounds, dollars):
    vest = VICTORIAN.gear.pieces[id_]
    assert VICTORIAN.mark(vest.vest_dice, vest, "vest_dice") == dice
    assert (vest.covers, vest.weight_lb, vest.cost_usd) == (TORSO, pounds, dollars)
    assert estimated(VICTORIAN, vest) - {"vest_dice"} == {"weight_lb", "cost_usd"}


@pytest.mark.parametrize(
    ("id_", "words"),
    [
        ("reinforced-corset", ["fashion", "ordinary corset"]),
        ("cuirass", ["suit", "stout"]),
        ("mesh-mail", ["waistcoat"]),
        ("silk-vest-10", ["waistcoat", "to order", "hot", "hanger"]),
    ],
)
def test_what_has_no_number_is_in_the_notes(id_, words):
    assert [word for word in words if word not in VICTORIAN.gear.pieces[id_].note] == []


def test_the_32_long_is_the_only_victorian_weapon_from_the_rules():
    weapons = VICTORIAN.gear.weapons
    assert [id_ for id_, w in weapons.items() if "damage" not in estimated(VICTORIAN, w)] == [
        "32-long"
    ]
    pistol = weapons["32-long"]
    assert estimated(VICTORIAN, pistol) == {"range_increment_ft"}
    assert (str(pistol.damage), pistol.damage_type, pistol.powder) == ("1d6+3", "impaling", "black")
    assert (pistol.ammunition, pistol.caliber, pistol.range_increment_ft) == ("pistol", 0.32, 20)


@pytest.mark.parametrize(
    "wanted",
    [
        *({"ammunition": "light-pistol", "caliber": caliber} for caliber in (0.22, 0.32)),
        *({"kind": "pistol", "caliber": caliber} for caliber in (0.38, 0.41, 0.45, 0.455)),
        {"kind": "pistol", "powder": "smokeless"},
        {"kind": "rifle", "ammunition": "pistol"},
        *({"ammunition": "rifle", "powder": powder} for powder in ("black", "smokeless")),
        *({"ammunition": "shot", "gauge": gauge} for gauge in (20, 12, 10)),
        *({"kind": "melee", "id": id_} for id_ in ("knife", "saber", "bayonet", "club", "fist")),
        {"kind": "thrown"},
        {"kind": "bow"},
        *({"kind": "spell", "ignores_armor": ignores} for ignores in (True, False)),
    ],
    ids=str,
)
def test_the_armory_has_a_weapon_on_each_side_of_every_boundary(wanted):
    assert any(wanted.items() <= dict(each).items() for each in VICTORIAN.gear.weapons.values())


@pytest.mark.parametrize("id_", GUNS)
def test_a_guns_dice_follow_the_cube_root_of_its_energy(id_):
    def load(weapon):
        figures = weapon["note"].partition("muzzle")[0]
        return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", figures)]

    grains, speed, energy = load(GUNS[id_])
    assert energy == pytest.approx(grains * speed**2 / 450_436, abs=1)
    mean = 6.5 * (energy / load(GUNS["32-long"])[2]) ** (1 / 3)
    assert second_reading.average(GUNS[id_]["damage"]) == round(2 * mean) / 2


def test_rigid_and_soft_marks_all_but_the_texts_few_figures_as_estimates():
    pieces, weapons = RIGID_SOFT.gear.pieces, RIGID_SOFT.gear.weapons
    assert [id_ for id_, p in pieces.items() if "armor_value" not in estimated(RIGID_SOFT, p)] == [
        "resistweave"
    ]
    weave = pieces["resistweave"]
    assert (weave.armor_value, weave.material, weave.slot) == (7, "woven", "jacket")
    assert weave.covers == BODY
    assert estimated(RIGID_SOFT, weave) == {"slot", "covers", "weight_lb", "cost_usd"}
    dice = {id_: RIGID_SOFT.mark(w.damage, w, "damage") for id_, w in weapons.items()}
    assert {id_: text for id_, text in dice.items() if "≈" not in text} == {
        "dagger": "1d4+2",
        "battle-axe": "1d8+2",
    }
    assert dice["38-special"] == "≈1d10"
    assert estimated(RIGID_SOFT, weapons["38-special"]) == {"damage"}


@pytest.mark.parametrize(
    ("material", "words"),
    [
        ("rigid", ["wood", "steel", "ceramic"]),
        ("soft", ["leather", "hide"]),
        ("woven", ["resistweave", "kevlar", "nylon", "chain mail"]),
    ],
)
def test_each_named_material_has_a_piece_of_its_kind(material, words):
    for word in words:
        kinds = {p.material for p in RIGID_SOFT.gear.pieces.values() if word in p.name.lower()}
        assert kinds == {material}, word


def test_points_and_arrows_halve_woven_armor_and_bullets_never_do():
    halving = {id_ for id_, weapon in RIGID_SOFT.gear.weapons.items() if weapon.halves_woven}
    assert halving == {"dagger", "spear", "thrown-knife", "bow", "crossbow"}


def test_every_fantasy_figure_is_an_estimate():
    for entry in FANTASY.gear.entries:
        figures = {f for f in entry.model_dump() if f.endswith(("_level", "_resistance"))}
        assert figures <= estimated(FANTASY, entry)


def fantasy_means(piece, strength):
    gear = catalog("classic-fantasy")
    return {
        id_: second_reading.lethal(
            second_reading.classic_fantasy([gear["pieces"][piece]], weapon, strength=strength)
        )
        for id_, weapon in gear["weapons"].items()
    }


@pytest.mark.parametrize(
    ("piece", "shape", "strength"),
    [
        *(("full-plate", "bludgeoning", strength) for strength in (0, 2)),
        *(("gambeson", "cutting", strength) for strength in (0, 2)),
        ("hauberk", "piercing", 0),  # Strength adds to other blows, but not to a point's damage.
    ],
)
def test_each_shape_does_best_against_its_own_kind_of_armor(piece, shape, strength):
    means = fantasy_means(piece, strength)
    best = {id_ for id_, mean in means.items() if mean == max(means.values())}
    assert {FANTASY.gear.weapons[id_].shape for id_ in best} == {shape}


def test_the_grosses_messer_is_the_blade_that_still_cuts_plate():
    means = fantasy_means("full-plate", strength=0)
    blades = [id_ for id_, weapon in FANTASY.gear.weapons.items() if weapon.shape == "cutting"]
    assert max(blades, key=means.get) == "grosses-messer"
    assert means["arming-sword"] == 0 < means["grosses-messer"]


def chance_to_wound(system, weapon, *pieces):
    gear, rule = catalog(system), getattr(second_reading, system.replace("-", "_"))
    odds = rule([gear["pieces"][id_] for id_ in pieces], gear["weapons"][weapon])
    return sum(chance for (effect, _), chance in odds.items() if effect == "wound")


def test_the_grosses_messer_wounds_full_plate_over_a_gambeson_more_often_than_not():
    knight = "gambeson", "full-plate", "everyday-clothes"
    assert chance_to_wound("classic-fantasy", "grosses-messer", *knight) > 0.5
    assert chance_to_wound("classic-fantasy", "battle-axe", *knight) == 0


def test_a_pick_penetrates():
    chance = partial(chance_to_wound, "classic-fantasy", "war-pick")
    assert chance("gambeson", "hauberk") == 1
    assert 0 < chance("gambeson", "full-plate") < 0.5 < chance("full-plate")
    levels = {id_: each.penetration_level or 0 for id_, each in FANTASY.gear.weapons.items()}
    assert levels["war-pick"] == max(levels.values())


@pytest.mark.parametrize("weapon", ["club", "mace", "war-hammer"])
def test_padding_beats_mail_against_blunt_blows(weapon):
    def mean(piece):
        return fantasy_means(piece, strength=0)[weapon]

    assert mean("gambeson") < mean("hauberk")
    assert mean("cotton-vest-10") < mean("mesh-mail")


def test_mail_over_a_gambeson_stops_some_arrows():
    assert 0 < chance_to_wound("classic-fantasy", "bodkin-arrow", "gambeson", "hauberk") < 1


@pytest.mark.parametrize(
    "others",
    [
        (),
        ("everyday-clothes", "winter-coat"),
        ("leather-jerkin", "everyday-clothes"),
        ("hide-coat",),
    ],
)
def test_wooden_slats_do_not_stop_every_shotgun_blast(others):
    assert chance_to_wound("rigid-soft", "12-gauge", "wooden-slats", *others) > 0.5


def test_wooden_slats_are_not_the_best_buy_beside_kevlar():
    slats, kevlar, plates = map(
        RIGID_SOFT.gear.pieces.get, ("wooden-slats", "kevlar-vest", "polymer-plates")
    )
    assert slats.armor_value / slats.cost_usd < kevlar.armor_value / kevlar.cost_usd
    # Any rigid layer ends buffeting, so the cheapest one is a bargain whatever it is made of.
    assert (plates.slot, plates.covers, plates.material) == (slats.slot, slats.covers, "rigid")
    assert plates.armor_value > slats.armor_value
    assert plates.cost_usd < slats.cost_usd
    assert plates.weight_lb < slats.weight_lb


@pytest.mark.parametrize("other", [RIGID_SOFT, FANTASY], ids=SYSTEMS[1:])
def test_the_victorian_armor_is_of_another_setting_and_its_clothing_is_not(other):
    clothing = {"shirt", "everyday-clothes", "winter-coat"}
    assert other.other_setting == VICTORIAN.gear.pieces.keys() - clothing
    assert VICTORIAN.other_setting == set()


@pytest.mark.parametrize("other", [RIGID_SOFT, FANTASY], ids=SYSTEMS[1:])
def test_the_14_victorian_pieces_are_the_same_garments_in_the_other_systems(other):
    def garment(p):
        return p.name, p.slot, p.covers, p.front_only, p.weight_lb, p.cost_usd, p.picture

    assert len(VICTORIAN.gear.pieces) == 14
    for id_, piece in VICTORIAN.gear.pieces.items():
        assert garment(other.gear.pieces[id_]) == garment(piece)


def test_a_changed_figure_is_yours_and_only_an_estimate_has_a_sign():
    vest = VICTORIAN.gear.pieces["silk-vest-10"].but(cost_usd=1, weight_lb=2.5)
    assert VICTORIAN.source(vest, "cost_usd") is Source.YOURS
    assert VICTORIAN.mark("x", vest, "cost_usd", "vest_dice") == "x"


def test_your_own_figure_with_an_estimate_is_an_estimate():
    silk = VICTORIAN.gear.pieces["silk-vest-10"]
    mine = silk.but(cost_usd=1)
    assert VICTORIAN.mark("x", mine, "cost_usd", "weight_lb") == "≈x"
    assert VICTORIAN.source_of_sum([mine, silk], "cost_usd") is Source.ESTIMATE
