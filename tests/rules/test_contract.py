"""What every rule system promises to the window, the commands and the sheets."""

import random
import re
from dataclasses import replace

import pytest

from armorgui.analysis.shot import shot, walk
from armorgui.core import edits
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.edits import switch_rules
from armorgui.core.campaign.stats import stats
from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError
from armorgui.core.gear.body import Facing, Location
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.values.fields import field_specs
from armorgui.core.values.model import Choice
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.rules import RULESETS, ruleset
from armorgui.text.differences import left_behind
from tests.making import view
from tests.rules import second_reading
from tests.rules.homebrew import SYSTEMS, cases

RAW = re.compile(r"[a-z]_[a-z]|None|[{}]|\w\.[A-Z]{3}|^\s*$")
ANOTHER_SITUATION = {
    "range_ft": 1,
    "powder": "smokeless",
    "critical": True,
    "flat_footed": True,
    "attack_bonus": 5,
    "strength": 4,
    "extra_damage": "1d4",
    "to_hit": -3,
}


@pytest.fixture(params=RULESETS)
def rules(request):
    return RULESETS[request.param]


@pytest.fixture
def questions(rules):
    """Every built-in weapon against some legal outfit, and random homebrew where there is any."""
    rng, asked = random.Random(1), []
    for weapon in rules.catalog.gear.weapons:
        loadout = rules.new_loadout()
        for piece in rng.choices(list(rules.catalog.gear.pieces.values()), k=4):
            loadout = worn if (worn := edits.put_on(loadout, piece)).legal else loadout
        asked.append((loadout, Attack(weapon=weapon, strength=rng.randint(-2, 3))))
    homebrew = cases(rules.id, 150) if rules.id in SYSTEMS else ()
    return asked + [(case.loadout, case.attack) for case in homebrew]


def assert_readable(rules, *texts):
    ids = [entry.id for entry in rules.catalog.gear.entries if re.search(r"[a-z]-[a-z]", entry.id)]
    for text in texts:
        assert not RAW.search(text)
        assert [id_ for id_ in ids if id_ in text] == []


def test_odds_add_up_to_1(questions):
    for loadout, attack in questions:
        outcomes = shot(loadout, attack).odds.outcomes
        assert sum(outcomes.values()) == 1
        assert all(chance > 0 for chance in outcomes.values())
        assert all((each.damage > 0) == (each.effect != "stopped") for each in outcomes)


def test_the_walk_through_agrees_with_the_odds(rules, questions):
    rng = random.Random(2)
    for loadout, attack in questions * 3:
        totals = {roll.name: roll.dice.roll(rng) for roll in rules.defense(loadout, attack).rolls}
        steps, outcome = walk(loadout, attack, totals)
        assert shot(loadout, attack, totals).odds.outcomes == {outcome: 1}
        assert outcome in shot(loadout, attack).odds.outcomes
        nonlethal = getattr(loadout.weapon(attack.weapon), "nonlethal", False)
        by_the_vest = outcome.effect == "bruise" and steps[-1].name != "Nonlethal"
        assert not (nonlethal and outcome.lethal)
        assert steps[-1].left == (0 if by_the_vest else outcome.damage), (loadout, attack, totals)
        assert all(step.left >= 0 for step in steps)
        met = [step.layer for step in steps if step.layer is not None]
        assert met == [layer for layer, _ in loadout.covering(attack)]
        assert all(step.change in ("0", "+0") for step in steps if step.needless)


def test_every_step_stat_and_table_is_in_words(rules, questions):
    for loadout, attack in questions[:60]:
        totals = {roll.name: roll.dice.highest for roll in rules.defense(loadout, attack).rolls}
        for step in walk(loadout, attack, totals).steps:
            assert_readable(rules, step.name, step.reason)
        for stat in stats(loadout, DEFAULT_UNITS):
            assert_readable(rules, stat.label, stat.text, *filter(None, [stat.note]), *stat.reasons)
        assert_readable(rules, *(problem.message for problem in loadout.problems))
    for loadout, _ in questions[::20]:
        table = rules.protection(loadout)
        for name, cells in table.rows:
            assert len(cells) == len(table.columns)
            assert_readable(rules, name, *map(str, cells))


def test_every_piece_and_weapon_is_described_in_words(rules, questions):
    gears = [rules.catalog.gear, *(loadout.custom for loadout, _ in questions)]
    for piece in (piece for gear in gears for piece in gear.pieces.values()):
        words = rules.piece_group(piece), rules.piece_summary(piece), *rules.piece_details(piece)
        assert_readable(rules, piece.name, *words)
    for weapon in (weapon for gear in gears for weapon in gear.weapons.values()):
        assert_readable(rules, weapon.name, *rules.weapon_facts(weapon)[:2])


def test_an_option_that_is_not_offered_changes_nothing(rules, questions):
    for loadout, attack in questions:
        offered = rules.all_attack_options(loadout.weapon(attack.weapon))
        hidden = {name: value for name, value in ANOTHER_SITUATION.items() if name not in offered}
        assert shot(loadout, attack.but(**hidden))[:3] == shot(loadout, attack)[:3]


def test_a_defense_changes_with_range_only_at_its_breaks(rules, questions):
    for loadout, attack in questions:
        breaks = [each.feet for each in rules.range_breaks(loadout, attack, DEFAULT_UNITS)]
        for start, end in zip([0, *breaks], [*breaks, 5000], strict=True):
            near, far = (attack.but(range_ft=feet) for feet in (start, end - 0.01))
            assert rules.defense(loadout, near) == rules.defense(loadout, far)


def test_a_piece_does_nothing_where_it_does_not_cover(rules):
    naked = rules.new_loadout()
    for piece in rules.catalog.gear.pieces.values():
        for location, facing in ((where, side) for where in Location for side in Facing):
            attack = Attack(weapon=rules.default_weapon, location=location, facing=facing)
            if location not in piece.covers or (piece.front_only and facing == "back"):
                assert shot(edits.put_on(naked, piece), attack).odds == shot(naked, attack).odds


def test_a_full_slot_is_an_error_and_no_damage_is_worked_out(rules):
    piece = next(iter(rules.catalog.gear.pieces.values()))
    loadout = rules.new_loadout()
    for _ in range(piece.slot.capacity + 1):
        loadout = edits.put_on(loadout, piece)
    assert loadout.problems[0].code == "slot-full"
    with pytest.raises(InputError, match="cannot be worn"):
        shot(loadout, Attack(weapon=rules.default_weapon))


@pytest.mark.parametrize(("system", "usual"), [("rigid-soft", 2), ("classic-fantasy", 3)])
def test_outside_the_victorian_rules_only_a_full_slot_and_bulk_matter(system, usual):
    for case in cases(system, 200, legal=False):
        earned = {
            "slot-full": second_reading.overfull(case.outfit),
            "bulky": second_reading.bulky(case.outfit, case.house_rules.get("most_layers", usual)),
        }
        assert {each.code for each in case.loadout.problems} == set(filter(earned.get, earned))
        assert case.loadout.rules.figures(case.loadout) == {}


def test_every_house_rule_has_an_example_that_changes_with_it(rules):
    usual = rules.house_rules_model()
    for name, spec in field_specs(rules.house_rules_model).items():
        if name in HouseRules.model_fields:  # No system has to explain those that all share.
            continue
        if issubclass(spec.kind, Choice):
            value = next(choice for choice in spec.kind if choice != spec.default)
        else:
            value = "3d6" if spec.kind is Dice else 5
        changed = usual.but(**{name: value})
        examples = [rules.house_rule_example(name, h, DEFAULT_UNITS) for h in (usual, changed)]
        settings = [each.setting(name, DEFAULT_UNITS) for each in (usual, changed)]
        assert changed.changed() == [name]
        assert len(set(examples)) == len(set(settings)) == 2
        assert_readable(rules, spec.title, spec.description, *examples, *settings)


@pytest.mark.parametrize("other", RULESETS)
def test_switching_keeps_the_pieces_that_exist_there_and_names_the_rest(rules, other):
    there = ruleset(other).catalog.gear.pieces
    loadout = replace(rules.new_loadout(), name="Ada")
    for piece in rules.catalog.gear.pieces.values():
        loadout = edits.put_on(loadout, piece)
    before = Campaign.of(loadout)
    after = switch_rules(before, ruleset(other))
    switched = view(after)
    assert (switched.rules.id, switched.name) == (other, "Ada")
    assert switched.layers == tuple(layer for layer in loadout.layers if layer.item in there)
    lost = [worn.piece.name for worn in loadout.outfit if worn.piece.id not in there]
    assert all(name in left_behind(before, after, Units()) for name in lost[:11])
    assert isinstance(switched.house_rules, ruleset(other).house_rules_model)
