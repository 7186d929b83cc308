"""What a suggestion's one figure leaves unsaid, so that "no damage" never misleads."""

from fractions import Fraction

from armorgui.analysis.gaps import gaps
from armorgui.analysis.shot import shot
from armorgui.analysis.tailor.brief import Brief, Suggestion
from armorgui.core.dice.outcome import Effect
from armorgui.core.values.numbers import percent
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.core.values.words import some_of


def caveats(suggestion: Suggestion, brief: Brief, units: Units = DEFAULT_UNITS) -> list[str]:
    """Sentences on its bruises, its buffeting, threats out of range, its warnings and its gaps."""
    worn = suggestion.loadout
    buffeting, too_far = Fraction(0), []
    for attack, share in brief.attacks(worn).items():
        result = shot(worn, attack)
        if result.attack_roll.hit_chance:
            buffeting += share * result.ordinary.chance(Effect.BUFFETING)
        else:
            where = "" if attack.range_ft is None else f" at {units.feet(attack.range_ft)}"
            too_far.append(worn.weapon(attack.weapon).name + where)
    said = []
    if suggestion.bruise_chance:
        said.append(f"{percent(suggestion.bruise_chance)} of hits bruise, which is not counted.")
    if buffeting:
        said.append(f"{percent(buffeting)} of hits are stopped but still buffet, which is counted.")
    if too_far:
        said.append(f"Out of range, and so counted as harmless: {some_of(too_far)}.")
    weapons = list(dict.fromkeys(threat.weapon for threat in brief.threats))
    said += [problem.message for problem in worn.problems]
    return said + gaps(worn, weapons, units, brief.strength)
