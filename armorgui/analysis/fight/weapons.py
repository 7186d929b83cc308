"""What a character attacks with, and which of their weapons is best against a target."""

from typing import NamedTuple

from armorgui.analysis.endurance import lasts, rounded
from armorgui.core.attack import Attack, RangeBreak
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing
from armorgui.core.gear.entries import Weapon
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.units import DEFAULT_UNITS, Units

_FIST = "fist"


class RankedWeapon(NamedTuple):
    weapon: Weapon
    attacks: dict[Facing, float]
    """Attacks to down, from each side."""
    in_range: bool
    breaks: tuple[RangeBreak, ...]
    """The ranges at which the target's defense changes, from the front."""


def made_by(attacker: Character, attack: Attack) -> Attack:
    bonuses = {"attack_bonus": attacker.attack_bonus, "strength": attacker.strength}
    return attack.model_copy(update=bonuses)


def weapons_at_hand(character: Character, rules: Rules) -> tuple[str, ...]:
    """Return the ids of the weapons carried, or else of the fist, if the rules have one."""
    return character.weapons or ((_FIST,) if _FIST in rules.catalog.gear.weapons else ())


def ranked_weapons(
    attacker: Character, target: Loadout, attack: Attack, units: Units = DEFAULT_UNITS
) -> list[RankedWeapon]:
    """Rank the attacker's weapons at this attack's range and place, the quickest to down first."""

    def ranked(id_: str) -> RankedWeapon:
        own = made_by(attacker, attack.changed(weapon=id_))
        sides = {facing: own.model_copy(update={"facing": facing}) for facing in Facing}
        return RankedWeapon(
            target.weapon(id_),
            {facing: lasts(target, each) for facing, each in sides.items()},
            bool(target.attack_roll(own).hit_chance),
            target.rules.range_breaks(target, sides[Facing.FRONT], units),
        )

    return sorted(
        map(ranked, attacker.weapons), key=lambda each: sorted(map(rounded, each.attacks.values()))
    )
