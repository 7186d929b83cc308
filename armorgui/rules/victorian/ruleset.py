"""The Victorian rules, as the rest of the program sees them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from armorgui.core.attack import Attack, AttackRoll, RangeBreak
from armorgui.core.campaign.ruleset import RuleSet
from armorgui.core.dice.defense import Defense, resolve
from armorgui.core.dice.outcome import Effect, Outcome, Step
from armorgui.core.gear.body import Slot
from armorgui.core.gear.outfit import Layer
from armorgui.core.ruleset.notice import Notice
from armorgui.core.ruleset.parts import Setback, WeaponFacts
from armorgui.core.ruleset.problem import Problem
from armorgui.core.ruleset.protection import ProtectionTable
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.numbers import signed
from armorgui.core.values.units import Units
from armorgui.rules.victorian import (
    armor_class,
    damage,
    descriptions,
    protection,
    to_hit,
    vests,
    walk,
    wearing,
)
from armorgui.rules.victorian.extras import EXTRAS
from armorgui.rules.victorian.house_rules import VictorianHouseRules, VictorianLoadout
from armorgui.rules.victorian.noticing import notice
from armorgui.rules.victorian.pieces import VictorianPiece
from armorgui.rules.victorian.setbacks import setbacks
from armorgui.rules.victorian.weapons import GUNS, MUSCLE_POWERED, VictorianWeapon


class Victorian(RuleSet[VictorianPiece, VictorianWeapon, VictorianHouseRules]):
    id = "victorian"
    name = "Victorian"
    piece_model = VictorianPiece
    weapon_model = VictorianWeapon
    house_rules_model = VictorianHouseRules
    default_weapon = "32-long"
    how_to_attack = (
        "An attack hits if a d20 and the attack bonus, at −2 for each full range increment, reach "
        "the Armor Class. A 1 misses. A 20 hits, and is critical if a second roll hits too."
    )
    legend = "DR is the damage that a piece stops."
    character_fields = (
        "hit_points",
        "dexterity",
        "defense_bonus",
        "defensive_adjustment",
        "strength",
        "attack_bonus",
    )
    protection_heading = "Damage stopped (DR)"
    ill_fitting = frozenset({"vest-with-corset", "crowded", "mans-corset"})
    can_bruise = True
    extras = EXTRAS

    def piece_group(self, piece: VictorianPiece) -> str:
        return "Bullet-resistant vests" if piece.slot is Slot.VEST else super().piece_group(piece)

    def piece_summary(self, piece: VictorianPiece) -> str:
        return descriptions.piece_summary(self.catalog, piece)

    def piece_details(self, piece: VictorianPiece) -> tuple[str, ...]:
        return descriptions.piece_details(self.catalog, piece)

    def problems(self, loadout: VictorianLoadout) -> Iterable[Problem]:
        return wearing.problems(loadout.outfit, loadout.character.body)

    def penalties(self, loadout: VictorianLoadout) -> Iterable[Problem]:
        return wearing.stiffness(loadout.outfit, loadout.house_rules.dexterity_penalties)

    def figures(self, loadout: VictorianLoadout) -> dict[str, int | bool]:
        return armor_class.agility(loadout)._asdict()

    def armor_class(self, loadout: VictorianLoadout) -> int:
        return armor_class.agility(loadout).armor_class

    def dexterity_penalty(self, loadout: VictorianLoadout) -> int:
        return armor_class.agility(loadout).dexterity_penalty

    def notice(self, loadout: VictorianLoadout) -> Notice:
        return notice(loadout)

    def own_stats(self, loadout: VictorianLoadout) -> tuple[Stat, ...]:
        return armor_class.dexterity_stat(loadout), armor_class.armor_class_stat(loadout)

    def protection(self, loadout: VictorianLoadout) -> ProtectionTable:
        return protection.table(loadout)

    def protection_title(self, rows: Sequence[str]) -> str:
        return protection.title_of(rows)

    def weapon_facts(self, weapon: VictorianWeapon) -> WeaponFacts:
        return descriptions.weapon_facts(self.catalog, weapon)

    def attack_options(self, weapon: VictorianWeapon) -> frozenset[str]:
        options = {"critical", "flat_footed", "attack_bonus", "extra_damage"}
        if weapon.range_increment_ft:
            options.add("range_ft")
        if weapon.kind in GUNS:
            options.add("powder")
        if weapon.kind in MUSCLE_POWERED:
            options.add("strength")
        return frozenset(options)

    def attack_roll(self, loadout: VictorianLoadout, attack: Attack) -> AttackRoll:
        return to_hit.attack_roll(loadout, attack)

    def range_breaks(
        self, loadout: VictorianLoadout, attack: Attack, units: Units
    ) -> tuple[RangeBreak, ...]:
        weapon = loadout.weapon(attack.weapon)
        feet = vests.point_blank_ft(weapon, loadout.house_rules)
        if (
            feet
            and vests.where_it_works(weapon) is vests.Works.BEYOND_POINT_BLANK
            and any(worn.piece.vest_dice is not None for _, worn in loadout.covering(attack))
        ):
            distance = walk.point_blank_text(loadout, weapon, units)
            return (RangeBreak(feet, "vest works", "the vest does nothing", distance),)
        return ()

    def setbacks(
        self, loadout: VictorianLoadout, attack: Attack, units: Units
    ) -> Iterable[Setback[VictorianLoadout]]:
        return setbacks(loadout, attack, units)

    def defense(self, loadout: VictorianLoadout, attack: Attack) -> Defense:
        return damage.defense(loadout, attack)

    def steps(
        self, loadout: VictorianLoadout, attack: Attack, totals: Mapping[str, int], units: Units
    ) -> Iterable[Step]:
        return walk.steps(loadout, attack, totals, units)

    def aftermath(self, weapon: VictorianWeapon, outcome: Outcome) -> str:
        sentences = []
        if outcome.effect is Effect.BRUISE:
            sentences.append("It heals a point a minute.")
        if weapon.kind in GUNS:
            sentences.append("Any bullet hit breaks concentration and most actions.")
        return " ".join(sentences)

    def house_rule_example(self, name: str, house_rules: VictorianHouseRules, units: Units) -> str:
        def wearing_(*items: str) -> VictorianLoadout:
            layers = tuple(Layer(item=item) for item in items)
            return replace(self.new_loadout(), house_rules=house_rules, layers=layers)

        def does(attack: Attack, *items: str) -> int:
            numbers = self.defense(wearing_("shirt", *items), attack)
            return resolve(numbers, {"damage": 7, "vest": 4, "bruise": 1}).lethal

        if name == "dexterity_penalties":
            outfit = wearing_("silk-vest-10", "hunting-vest", "bulletproof-jacket")
            penalty = signed(-armor_class.agility(outfit).dexterity_penalty)
            return f"A vest, a hunting vest and the jacket: Dexterity {penalty}."
        if name == "point_blank_ft":
            near, far = (
                does(Attack(weapon="32-long", range_ft=f), "silk-vest-10") for f in (10, 30)
            )
            return (
                f"A .32 Long rolls 7 and a vest 4: {near} damage at {units.feet(10)}, "
                f"{far} at {units.feet(30)}."
            )
        if name == "critical_multiplier":
            critical = does(Attack(weapon="32-long", critical=True))
            return f"A .32 Long rolls 7 on a critical hit, against a shirt: {critical} damage."
        return f"A saber rolls 7 against a shirt: {does(Attack(weapon='saber'))} damage."
