"""One attack on one outfit: the exact odds, and one hit step by step."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from armorgui.core.attack import Attack, AttackRoll
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.defense import counted_totals, resolve
from armorgui.core.dice.odds import Odds, mixed_odds, odds
from armorgui.core.dice.outcome import Outcome, Step
from armorgui.core.errors import InputError
from armorgui.core.values.units import DEFAULT_UNITS, Units


class Shot(NamedTuple):
    attack_roll: AttackRoll
    ordinary: Odds
    critical: Odds
    """The same as `ordinary` where there are no critical hits."""
    asked_critical: bool = False

    @property
    def odds(self) -> Odds:
        """The odds for the kind of hit that was asked about, given that it hits."""
        return self.critical if self.asked_critical else self.ordinary

    @property
    def damage_per_attack(self) -> Fraction:
        """The mean lethal damage of one attack, with misses and critical hits at their odds."""
        hit, critical = self.attack_roll.hit_chance, self.attack_roll.critical_chance
        return (hit - critical) * self.ordinary.mean_damage + critical * self.critical.mean_damage


class Walk(NamedTuple):
    steps: tuple[Step, ...]
    outcome: Outcome

    def brief(self) -> "Walk":
        """Return it as players are shown it, without the needless steps."""
        return Walk(tuple(step for step in self.steps if not step.needless), self.outcome)


def weapon_at_range(loadout: Loadout, attack: Attack, units: Units) -> str:
    """Name the attack's weapon and any range, such as ".32 Long at 20 ft" or "Knife"."""
    weapon = loadout.weapon(attack.weapon)
    increment = loadout.rules.weapon_facts(weapon).range_increment_ft
    if increment is None:
        return weapon.name
    return f"{weapon.name} at {units.feet(attack.distance(increment))}"


def check_wearable(loadout: Loadout) -> None:
    if not loadout.legal:
        raise InputError(f"This outfit cannot be worn. {loadout.problems[0].message}")


def shot(loadout: Loadout, attack: Attack, fixed: Mapping[str, int] | None = None) -> Shot:
    """Work out an attack's exact odds. `fixed` has any totals rolled at the table, by name."""
    check_wearable(loadout)
    rules = loadout.rules

    def odds_if(critical: bool) -> Odds:
        same = critical == attack.critical
        hit = attack if same else attack.model_copy(update={"critical": critical})
        if not hit.anywhere:
            return odds(loadout.defense(hit), fixed)
        places = loadout.house_rules.hit_spread.chances().items()
        return mixed_odds(
            [(chance, odds(loadout.defense(hit.at(place)), fixed)) for place, chance in places]
        )

    has_criticals = "critical" in rules.attack_options(loadout.weapon(attack.weapon))
    ordinary = odds_if(critical=False)
    critical = odds_if(critical=True) if has_criticals else ordinary
    return Shot(loadout.attack_roll(attack), ordinary, critical, attack.critical)


def walk(
    loadout: Loadout, attack: Attack, totals: Mapping[str, int], units: Units = DEFAULT_UNITS
) -> Walk:
    """Work out one hit step by step, given a total for each roll of its defense."""
    check_wearable(loadout)
    defense = loadout.defense(attack)
    steps = loadout.rules.steps(loadout, attack, counted_totals(defense, totals), units)
    return Walk(tuple(steps), resolve(defense, totals))
