"""A hit's damage before armor, with any extra damage: its rolls, its formula and its steps."""

from collections.abc import Mapping

from armorgui.core.dice.defense import Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.formula import Formula, Sum, Total
from armorgui.core.dice.outcome import Step
from armorgui.core.values.numbers import signed

DAMAGE, EXTRA = "damage", "extra"
"""The names of the weapon's roll, and of the extra damage's."""


def damage_rolls(damage: Dice, extra: Dice | None) -> tuple[Roll, ...]:
    """Return the weapon's roll, followed by the extra damage's if there is any."""
    return (Roll(DAMAGE, damage), Roll(EXTRA, extra)) if extra else (Roll(DAMAGE, damage),)


def with_extra(value: Formula, extra: Dice | None) -> Formula:
    return Sum(value, Total(extra)) if extra else value


def extra_step(extra: Dice, totals: Mapping[str, int], before: int) -> Step:
    reason = f"rolled on {extra}" if extra.groups else "for this attack"
    return Step("Extra damage", reason, signed(totals[EXTRA]), before + totals[EXTRA])


def rolled_steps(
    weapon: str, dice: str, totals: Mapping[str, int], strength: int, extra: Dice | None
) -> list[Step]:
    """Return how most hits begin: the weapon's dice, any extra damage, and then Strength."""
    steps = [Step(weapon, f"rolled on {dice}", "", totals[DAMAGE])]
    if extra:
        steps.append(extra_step(extra, totals, steps[-1].left))
    if strength:
        left = max(0, steps[-1].left + strength)
        steps.append(Step("Strength", "the attacker's modifier", signed(strength), left))
    return steps
