"""Every weapon against one outfit, by range where range matters."""

from bisect import bisect_right
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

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


class Danger(Choice):
    """The figure that a grid shows."""

    DAMAGE_PER_ATTACK = "damage-per-attack"
    MEAN_DAMAGE = "mean-damage"
    WOUND_CHANCE = "wound-chance"

    @property
    def label(self) -> str:
        return _DANGER_LABELS[self]

    def of(self, result: Shot) -> Fraction:
        if self is Danger.WOUND_CHANCE:
            return result.odds.chance(Effect.WOUND)
        return result.odds.mean_damage if self is Danger.MEAN_DAMAGE else result.damage_per_attack

    def text(self, result: Shot) -> str:
        return (percent if self is Danger.WOUND_CHANCE else average)(self.of(result))


_DANGER_LABELS = {
    Danger.DAMAGE_PER_ATTACK: "Damage per attack",
    Danger.MEAN_DAMAGE: "Mean damage of a hit",
    Danger.WOUND_CHANCE: "Chance that a hit wounds",
}


class Cell(NamedTuple):
    attack: Attack
    """The same question, for What if."""
    shot: Shot

    @property
    def in_reach(self) -> bool:
        return self.shot.attack_roll.hit_chance > 0

    def text(self, danger: Danger) -> str:
        return danger.text(self.shot) if self.in_reach else "too far"


class Row(NamedTuple):
    weapon: Weapon
    cells: tuple[Cell, ...]
    """One for each of `RANGES_FT`, or just one if the weapon ignores range."""

    @property
    def worst(self) -> Cell:
        return max(self.cells, key=lambda cell: cell.shot.damage_per_attack)


class Grid(NamedTuple):
    rows: tuple[Row, ...]
    ranges_ft: tuple[float, ...]
    """Empty if range matters to none of the weapons."""

    def headings(self, danger: Danger, units: Units) -> list[str]:
        return [units.feet(feet) for feet in self.ranges_ft] or [danger.label]


def threat_grid(loadout: Loadout, situation: Attack, weapons: Iterable[str] | None = None) -> Grid:
    """`situation` gives the location, facing and bonuses. Each gun has its own powder."""
    check_wearable(loadout)
    ids = list(loadout.offered.weapons if weapons is None else weapons)
    rows = []
    for done, id_ in enumerate(ids):
        checkpoint(done / len(ids))
        plain = {"weapon": id_, "range_ft": None, "powder": None, "critical": False}
        rows.append(Row(loadout.weapon(id_), _cells(loadout, situation.model_copy(update=plain))))
    return Grid(tuple(rows), RANGES_FT if any(len(row.cells) > 1 for row in rows) else ())


def _cells(loadout: Loadout, attack: Attack) -> tuple[Cell, ...]:
    rules = loadout.rules
    if "range_ft" not in rules.attack_options(loadout.weapon(attack.weapon)):
        return (Cell(attack, shot(loadout, attack)),)
    # Between two breaks only the roll to hit changes, so the odds are worked out once.
    breaks = [change.feet for change in rules.range_breaks(loadout, attack, DEFAULT_UNITS)]
    by_stretch: dict[int, Shot] = {}
    cells = []
    for feet in RANGES_FT:
        there, stretch = attack.model_copy(update={"range_ft": feet}), bisect_right(breaks, feet)
        if known := by_stretch.get(stretch):
            result = Shot(rules.attack_roll(loadout, there), known.ordinary, known.critical)
        else:
            result = by_stretch[stretch] = shot(loadout, there)
        cells.append(Cell(there, result))
    return tuple(cells)
