"""Every weapon against one outfit, by range where range matters."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self

from armorgui.analysis.endurance import attacks_text, attacks_to_down, rounded
from armorgui.analysis.shot import Shot, check_wearable, shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.outcome import Effect
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.model import Choice
from armorgui.core.values.numbers import average, percent
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.core.work import checkpoint

RANGES_FT = (5, 10, 20, 50, 100, 300)
_DEADLY, _SAFE = 2, 60
"""The ends of the heat scale, in attacks to down. No fight lasts longer than the second."""


class Danger(Choice):
    """The stat that a grid shows."""

    ATTACKS_TO_DOWN = "attacks-to-down"
    DAMAGE_PER_ATTACK = "damage-per-attack"
    MEAN_DAMAGE = "mean-damage"
    WOUND_CHANCE = "wound-chance"

    @property
    def label(self) -> str:
        return _DANGER_LABELS[self]

    @property
    def counts_misses(self) -> bool:
        return self in (Danger.ATTACKS_TO_DOWN, Danger.DAMAGE_PER_ATTACK)


_DANGER_LABELS = {
    Danger.ATTACKS_TO_DOWN: "Attacks to down",
    Danger.DAMAGE_PER_ATTACK: "Damage per attack",
    Danger.MEAN_DAMAGE: "Mean damage of a hit",
    Danger.WOUND_CHANCE: "Chance that a hit wounds",
}


class ThreatCell(NamedTuple):
    attack: Attack
    """The same question, for What if."""
    shot: Shot
    hit_points_left: int
    attacks_to_down: float

    @classmethod
    def of(cls, attack: Attack, result: Shot, hit_points_left: int) -> Self:
        return cls(attack, result, hit_points_left, attacks_to_down(result, hit_points_left))

    @property
    def in_reach(self) -> bool:
        return bool(self.shot.attack_roll.hit_chance)

    @property
    def heat(self) -> float:
        """The danger to this character, from 0 to 1. Each halving of the attacks adds as much."""
        attacks = min(_SAFE, max(_DEADLY, self.attacks_to_down))
        return math.log(_SAFE / attacks) / math.log(_SAFE / _DEADLY)

    def value(self, danger: Danger) -> float | Fraction:
        match danger:
            case Danger.ATTACKS_TO_DOWN:
                return self.attacks_to_down
            case Danger.DAMAGE_PER_ATTACK:
                return self.shot.damage_per_attack
            case Danger.MEAN_DAMAGE:
                return self.shot.odds.mean_damage
            case Danger.WOUND_CHANCE:
                return self.shot.odds.chance(Effect.WOUND)

    def badness(self, danger: Danger) -> float:
        """Return a sort key that is higher for the more dangerous cell."""
        value = float(self.value(danger))
        return 1 / (1 + rounded(value)) if danger is Danger.ATTACKS_TO_DOWN else value

    def text(self, danger: Danger) -> str:
        if not self.in_reach:
            return "too far"
        if danger is not Danger.ATTACKS_TO_DOWN:
            return (percent if danger is Danger.WOUND_CHANCE else average)(self.value(danger))
        if not self.hit_points_left:
            return "down"
        return attacks_text(self.attacks_to_down, self.hit_points_left, never="never")


class ThreatRow(NamedTuple):
    weapon: Weapon
    cells: tuple[ThreatCell, ...]
    """One for each of `RANGES_FT`, or just one if the weapon ignores range."""

    @property
    def worst(self) -> ThreatCell:
        return min(self.cells, key=lambda cell: cell.attacks_to_down)


class ThreatGrid(NamedTuple):
    rows: tuple[ThreatRow, ...]
    ranges_ft: tuple[float, ...]
    """Empty if range matters to none of the weapons."""

    def headings(self, danger: Danger, units: Units) -> list[str]:
        return [units.feet(feet) for feet in self.ranges_ft] or [danger.label]

    def trimmed(self, danger: Danger) -> "ThreatGrid":
        """Return the grid without the far ranges at which no weapon does anything."""
        telling = (
            column
            for row in self.rows
            for column, cell in enumerate(row.cells)
            if cell.in_reach and cell.badness(danger)
        )
        count = max(telling, default=0) + 1
        rows = tuple(row._replace(cells=row.cells[:count]) for row in self.rows)
        return ThreatGrid(rows, self.ranges_ft[:count])

    @property
    def can_miss(self) -> bool:
        return any(row.cells[0].shot.attack_roll.hit_chance < 1 for row in self.rows)


def threat_grid(
    loadout: Loadout, situation: Attack, weapons: Iterable[str] | None = None
) -> ThreatGrid:
    """Work out each weapon, or all on offer, against the outfit at each range.

    `situation` gives the location, facing and bonuses. Each gun has its own powder.
    """
    check_wearable(loadout)
    ids = list(loadout.offered.weapons if weapons is None else weapons)
    rows = []
    for done, id_ in enumerate(ids):
        checkpoint(done / len(ids))
        rows.append(ThreatRow(loadout.weapon(id_), _cells(loadout, *_attacks(situation, id_))))
    return ThreatGrid(tuple(rows), RANGES_FT if any(len(row.cells) > 1 for row in rows) else ())


@lru_cache(maxsize=256)  # They stay the same while the outfit changes.
def _attacks(situation: Attack, weapon: str) -> tuple[Attack, tuple[Attack, ...]]:
    """Return a weapon's attack with no range, and its attacks at each of `RANGES_FT`."""
    plain = {"weapon": weapon, "range_ft": None, "powder": None, "critical": False}
    attack = situation.model_copy(update=plain)
    return attack, tuple(attack.model_copy(update={"range_ft": feet}) for feet in RANGES_FT)


def _cells(
    loadout: Loadout, attack: Attack, by_range: tuple[Attack, ...]
) -> tuple[ThreatCell, ...]:
    rules, left = loadout.rules, loadout.character.hit_points_left
    if "range_ft" not in rules.attack_options(loadout.weapon(attack.weapon)):
        return (ThreatCell.of(attack, shot(loadout, attack), left),)
    # Between two breaks only the roll to hit changes, so the odds are worked out once.
    breaks = [change.feet for change in rules.range_breaks(loadout, attack, DEFAULT_UNITS)]
    by_stretch: dict[int, Shot] = {}
    cells = []
    for feet, there in zip(RANGES_FT, by_range, strict=True):
        stretch = bisect_right(breaks, feet)
        if known := by_stretch.get(stretch):
            result = Shot(loadout.attack_roll(there), known.ordinary, known.critical)
        else:
            result = by_stretch[stretch] = shot(loadout, there)
        cells.append(ThreatCell.of(there, result, left))
    return tuple(cells)
