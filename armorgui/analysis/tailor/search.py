"""The tailor's answer to a brief.

Which slots are filled (`cuts`) settles legality, Dexterity and the roll to hit. What fills a slot
is boiled down to points and traits (`picks`), and waits behind anything that is sure to beat it
(`wardrobe`). Half-made outfits (`drafts`) are ranked by the best that the money and weight left
could make of them (`ladders`, `workshop`), and finished best first (`ranking`). So nearly all
outfits are never looked at, and no better one is missed.
"""

from fractions import Fraction

from armorgui.analysis.shot import check_wearable, shot
from armorgui.analysis.tailor.binding import binding_limit
from armorgui.analysis.tailor.brief import Advice, Brief, Suggestion, dexterity_penalty, dressed
from armorgui.analysis.tailor.drafts import Draft
from armorgui.analysis.tailor.picks import pieces_of
from armorgui.analysis.tailor.ranking import best_first, ever_cheaper
from armorgui.analysis.tailor.workshop import Workshop
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.outcome import Effect
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.core.work import checkpoint

# Rough shares of the whole job, for a progress bar.
_PREPARED, _BEST_FOUND = 0.2, 0.4


def suggest(
    loadout: Loadout, brief: Brief, units: Units = DEFAULT_UNITS, *, bargains: bool = True
) -> Advice:
    """Choose armor from `loadout.offered` for the loadout's clothing, which must be legal."""
    check_wearable(dressed(loadout))
    checkpoint(0)
    shares, workshop = brief.attacks(loadout), Workshop(loadout, brief)
    checkpoint(_PREPARED)

    best = []
    share = (_BEST_FOUND if bargains else 1) - _PREPARED
    for found, outfit in zip(range(brief.top), best_first(workshop), strict=False):
        best.append(_suggestion(loadout, outfit, shares))
        checkpoint(_PREPARED + share * (found + 1) / brief.top)

    dearest_first: list[Suggestion] = []
    for outfit in ever_cheaper(workshop) if bargains else ():
        dearest_first.append(_suggestion(loadout, outfit, shares))
        left = dearest_first[-1].loadout.cost_usd / (dearest_first[0].loadout.cost_usd or 1)
        checkpoint(1 - (1 - _BEST_FOUND) * float(left))

    checkpoint(1)
    return Advice(tuple(best), tuple(reversed(dearest_first)), binding_limit(loadout, brief, units))


def _suggestion(loadout: Loadout, outfit: Draft, shares: dict[Attack, Fraction]) -> Suggestion:
    worn = dressed(loadout, *pieces_of(outfit.picks))
    damage = bruises = Fraction(0)
    for attack, share in shares.items():
        result = shot(worn, attack)
        damage += share * result.damage_per_attack
        if result.attack_roll.hit_chance:
            bruises += share * result.ordinary.chance(Effect.BRUISE)
    return Suggestion(worn, damage, bruises, dexterity_penalty(worn))
