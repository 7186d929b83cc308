"""Attacks to down against all of a character's threats, which is the tailor's score."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self

from armorgui.analysis.endurance import Harm, mean_attacks, mixed
from armorgui.analysis.fight.weapons import weapons_at_hand
from armorgui.analysis.shot import shot
from armorgui.core.attack import BONUSES, Attack
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.odds import odds
from armorgui.core.dice.outcome import Effect
from armorgui.core.errors import InputError
from armorgui.core.gear.body import Place
from armorgui.core.gear.entries import Gear, Weapon
from armorgui.core.ruleset.hit_spread import PLACES
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.checking import checked
from armorgui.core.work import checkpoint

UP_CLOSE_FT = 5


class Wielder(NamedTuple):
    """A character who wields a threat, with bonuses of their own."""

    name: str
    attack_bonus: int
    strength: int


class Threat(NamedTuple):
    weapon: str
    range_ft: float | None = None
    """None for half up close and half at one range increment, since vests fail up close."""
    wielder: Wielder | None = None

    @classmethod
    def of(cls, loadout: Loadout, weapon: str, wielder: Wielder | None = None) -> Self:
        """Return a threat at the range that is saved with the character, if there is one."""
        saved = (each.range_ft for each in loadout.character.tailor.ranges if each.weapon == weapon)
        return cls(weapon, next(saved, None), wielder)


@dataclass(frozen=True)
class Attackers:
    """The threats, all equally likely, and the bonuses for those that have no `wielder`."""

    threats: tuple[Threat, ...]
    attack_bonus: int = 0
    strength: int = 0

    @classmethod
    def of(cls, loadout: Loadout) -> Self:
        """Return the ticked threats, with the ranges and bonuses that are saved for the tailor."""
        wishes = loadout.character.tailor
        threats = tuple(Threat.of(loadout, id_) for id_ in loadout.threats_or_default)
        return cls(threats, wishes.attack_bonus, wishes.strength)

    @classmethod
    def opposing(cls, campaign: Campaign, member: Member) -> Self | None:
        """Return those of the other side who are here and standing, each with their first weapon.

        It is None if none of them can attack.
        """
        loadout, threats = campaign.loadout(member), []
        for each in campaign.standing(member.side.other):
            if weapons := weapons_at_hand(each.character, campaign.rules):
                wielder = Wielder(each.title, each.character.attack_bonus, each.character.strength)
                threats.append(Threat.of(loadout, weapons[0], wielder))
        return cls(tuple(threats)) if threats else None

    @property
    def are_characters(self) -> bool:
        return any(threat.wielder for threat in self.threats)

    def attacks(self, loadout: Loadout) -> dict[Attack, Fraction]:
        """The attacks on the chest, each with its share of the whole."""
        if not self.threats:
            raise InputError("There must be at least one threat.")
        shares: dict[Attack, Fraction] = defaultdict(Fraction)
        for weapon, range_ft, wielder in self.threats:
            bonuses = {name: getattr(wielder or self, name) for name in BONUSES}
            increment = loadout.rules.weapon_facts(loadout.weapon(weapon)).range_increment_ft
            ranges = (UP_CLOSE_FT, increment) if increment and range_ft is None else (range_ft,)
            for feet in ranges:
                attack = checked(Attack, {"weapon": weapon, "range_ft": feet, **bonuses})
                shares[attack] += Fraction(1, len(ranges) * len(self.threats))
        return dict(shares)


class Scorer:
    """A calculator of attacks to down, from full hit points, for one character's legal outfits.

    The harm to one place is cached by the layers over it, which most outfits share with others.
    """

    def __init__(self, loadout: Loadout, attackers: Attackers) -> None:
        self.loadout, self.attackers = loadout, attackers
        self._attacks = [(each, float(share)) for each, share in attackers.attacks(loadout).items()]
        spread = loadout.house_rules.hit_spread.shares()
        self._places = {PLACES[name]: share for name, share in spread.items()}
        self._hits = {place: self._hits_on(place) for place in self._places}
        self._harm: dict[object, Harm] = {}

    def __call__(self, outfit: Loadout) -> float:
        chances: list[float] = []
        for attack, share in self._attacks:
            ordinary, critical = outfit.attack_roll(attack).chances
            chances += share * ordinary, share * critical
        harm = mixed(
            (share, self._harm_to(outfit, place, tuple(chances)))
            for place, share in self._places.items()
        )
        return mean_attacks(harm, outfit.character.hit_points)

    def _hits_on(self, place: Place) -> list[Attack]:
        """An ordinary and a critical hit for each attack."""
        there = {"location": place[0], "facing": place[1]}
        return [
            attack.model_copy(update={**there, "critical": critical})
            for attack, _ in self._attacks
            for critical in (False, True)
        ]

    def _harm_to(self, outfit: Loadout, place: Place, chances: tuple[float, ...]) -> Harm:
        key = place, chances, *[worn for _, worn in outfit.covering(self._hits[place][0])]
        if key not in self._harm:
            checkpoint()
            self._harm[key] = mixed(
                (chance, odds(outfit.defense(hit)).harm)
                for chance, hit in zip(chances, self._hits[place], strict=True)
                if chance
            ).items()
        return self._harm[key]


def lasts_against_threats(loadout: Loadout) -> float:
    """Return attacks to down against the character's threats. The outfit must be legal."""
    return scorer_for(loadout)(loadout)


def scorer_for(loadout: Loadout) -> Scorer:
    """Return the scorer for the character's threats. It is the same for any of their outfits."""
    weapons = tuple(map(loadout.weapon, loadout.threats_or_default))
    return _scorer(loadout.rules, loadout.house_rules, loadout.character, weapons)


# Every fix and the wardrobe's preview ask about the same character at each edit.
@lru_cache(maxsize=4)
def _scorer(
    rules: Rules, house_rules: HouseRules, character: Character, threats: tuple[Weapon, ...]
) -> Scorer:
    ids = tuple(weapon.id for weapon in threats)
    bare = Loadout(rules, house_rules, character=character, custom=Gear.of(threats), threats=ids)
    return Scorer(bare, Attackers.of(bare))


class ChestStats(NamedTuple):
    """The damage per attack and bruise chance for hits on the chest, averaged over the threats."""

    damage_per_attack: Fraction
    bruise_chance: Fraction


def chest_stats(outfit: Loadout, attacks: dict[Attack, Fraction]) -> ChestStats:
    damage = bruises = Fraction(0)
    for attack, share in attacks.items():
        result = shot(outfit, attack)
        damage += share * result.damage_per_attack
        if result.attack_roll.hit_chance:
            bruises += share * result.ordinary.chance(Effect.BRUISE)
    return ChestStats(damage, bruises)
