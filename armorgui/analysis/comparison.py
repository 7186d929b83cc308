"""Outfits side by side on one character, and whether armor is worth what it costs in AC."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.by_range import without_armor
from armorgui.analysis.shot import shot
from armorgui.analysis.threats import Danger
from armorgui.core.attack import Attack, AttackRoll
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.dice.outcome import Effect
from armorgui.core.values.fields import field_specs
from armorgui.core.values.numbers import average, percent, signed
from armorgui.core.values.units import Units


class Score(NamedTuple):
    value: Fraction | int | None
    """None where there is nothing to work out."""
    text: str


class ComparedRow(NamedTuple):
    label: str
    figures: tuple[Score, ...]
    """One for each outfit. The first is the one that the others are measured against."""
    more_is_better: bool

    def better(self, column: int) -> bool | None:
        """None if it is the same as the first outfit's, or the two cannot be compared."""
        first, other = self.figures[0].value, self.figures[column].value
        if first is None or other is None or first == other:
            return None
        return (other > first) == self.more_is_better


def side_by_side(outfits: Sequence[Loadout], attack: Attack, units: Units) -> list[ComparedRow]:
    rows = zip(*(stats(each, units) for each in outfits), strict=True)
    lines = [
        ComparedRow(row[0].label, tuple(Score(s.value, s.text) for s in row), row[0].more_is_better)
        for row in rows
    ]
    shots = [shot(each, attack) if each.legal else None for each in outfits]
    unworn = Score(None, "cannot be worn")
    chances = {
        "Chance to be hit": [s and s.attack_roll.hit_chance for s in shots],
        "Chance that a hit bruises": [s and s.odds.chance(Effect.BRUISE) for s in shots],
    }
    for label, values in chances.items():
        # A line that reads 0% or 100% all along says nothing.
        if set(values) - {None} not in ({0}, {1}):
            figures = (unworn if v is None else Score(v, percent(v)) for v in values)
            lines.append(ComparedRow(label, tuple(figures), more_is_better=False))
    for danger in reversed(Danger):
        figures = (Score(danger.of(s), danger.text(s)) if s else unworn for s in shots)
        lines.append(ComparedRow(danger.label, tuple(figures), more_is_better=False))
    return lines


def worth_it(loadout: Loadout, attack: Attack) -> str:
    """Whether a legal outfit's armor does better than its clothing alone, in a sentence or two."""
    bare = without_armor(loadout)
    if bare.layers == loadout.layers:
        return "There is no armor in this outfit."
    armored_shot, bare_shot = shot(loadout, attack), shot(bare, attack)
    if not bare_shot.attack_roll.hit_chance:
        return "At this range the weapon cannot hit, with armor or without."
    now, without = armored_shot.damage_per_attack, bare_shot.damage_per_attack
    figures = f"{average(now)} damage per attack, against {average(without)} with none"
    bonuses = _bonuses(loadout, attack)
    if all(_hit_chance(loadout, attack, b) == _hit_chance(bare, attack, b) for b in bonuses):
        if now < without:
            return f"The armor is worth it: {figures}, and you are no easier to hit."
        if now > without:
            return f"The armor does more harm than good here: {figures}."
        return f"The armor makes no difference here: {average(now)} damage per attack."
    verdict = f"The armor is {'' if now < without else 'not '}worth the lost AC here: {figures}."
    start = worth_it_from(loadout, attack)
    if start is None:
        return f"{verdict} No higher attack bonus makes it pay."
    if start == bonuses[0]:
        return f"{verdict} It pays at every attack bonus."
    return f"{verdict} It pays from attack bonus {signed(start)} on."


def worth_it_from(loadout: Loadout, attack: Attack) -> int | None:
    """The attack bonus from which on the armor always lowers the damage per attack."""
    bare = without_armor(loadout)
    armored_shot, bare_shot = shot(loadout, attack), shot(bare, attack)
    start = None
    for bonus in reversed(_bonuses(loadout, attack)):
        armored = armored_shot._replace(attack_roll=_attack_roll(loadout, attack, bonus))
        unarmored = bare_shot._replace(attack_roll=_attack_roll(bare, attack, bonus))
        if armored.damage_per_attack >= unarmored.damage_per_attack:
            break
        start = bonus
    return start


def _attack_roll(loadout: Loadout, attack: Attack, bonus: int) -> AttackRoll:
    return loadout.rules.attack_roll(loadout, attack.model_copy(update={"attack_bonus": bonus}))


def _hit_chance(loadout: Loadout, attack: Attack, bonus: int) -> Fraction:
    return _attack_roll(loadout, attack, bonus).hit_chance


def _bonuses(loadout: Loadout, attack: Attack) -> range:
    """The attack bonuses beyond which the chance to hit, armored or not, changes no more."""
    spec = field_specs(Attack)["attack_bonus"]
    every = range(int(spec.bounds.ge or 0), int(spec.bounds.le or 0) + 1)
    both = loadout, without_armor(loadout)

    def chances(bonus: int) -> Fraction:
        return sum((_hit_chance(each, attack, bonus) for each in both), Fraction(0))

    last = bisect_left(every, chances(every[-1]), key=chances)
    first = bisect_right(every, chances(every[0]), hi=last + 1, key=chances) - 1
    return every[first : last + 1]
