"""What a suggestion's one number leaves unsaid."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.attackers import Attackers
from armorgui.analysis.shot import shot
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.outcome import Effect
from armorgui.core.gear.body import ARMOR
from armorgui.core.values.words import some_of


class ChestFigures(NamedTuple):
    """Averaged over the threats, for hits on the chest."""

    damage_per_attack: Fraction
    bruise_chance: Fraction


def chest_figures(outfit: Loadout, attackers: Attackers) -> ChestFigures:
    damage = bruises = Fraction(0)
    for attack, share in attackers.attacks(outfit).items():
        result = shot(outfit, attack)
        damage += share * result.damage_per_attack
        if result.attack_roll.hit_chance:
            bruises += share * result.ordinary.chance(Effect.BRUISE)
    return ChestFigures(damage, bruises)


def caveats(outfit: Loadout) -> Iterator[str]:
    """Only what is so of this outfit, and not of armor at large."""
    yield from (problem.message for problem in outfit.problems)
    yield from outfit.rules.buying_notes(outfit)
    armor = (worn.piece for worn in outfit.outfit if worn.piece.slot in ARMOR)
    if front_only := [piece.name for piece in armor if piece.front_only]:
        yield f"Front only: {some_of(front_only)}."
