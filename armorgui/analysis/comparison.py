"""Outfits side by side on one character, and whether armor is worth what it costs."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from armorgui.analysis.attackers import Attackers, Scorer
from armorgui.analysis.by_range import without_armor
from armorgui.analysis.changes import LOOKS
from armorgui.analysis.endurance import (
    attacks_text,
    gain,
    hits_to_down,
    lasts,
    lasts_longer,
    with_unit,
)
from armorgui.analysis.shot import Shot, shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.dice.outcome import Effect
from armorgui.core.values.numbers import average, percent
from armorgui.core.values.units import Units

Against = Attack | Attackers
"""One question, from the hit points left; or all the threats, from full hit points."""

_HIGHEST_BONUS = 30
_MOST_THREAT_ROWS = 8
_UNWEARABLE = "cannot be worn"


class Score(NamedTuple):
    text: str
    gain: int = 0
    """1 or −1 if it lasts really longer or less long than the first outfit. 0 for other stats."""


class ComparedRow(NamedTuple):
    label: str
    scores: tuple[Score, ...]


def lasts_against(outfit: Loadout, against: Against) -> float:
    return (
        lasts(outfit, against) if isinstance(against, Attack) else Scorer(outfit, against)(outfit)
    )


def side_by_side(outfits: Sequence[Loadout], against: Against, units: Units) -> list[ComparedRow]:
    """Compare outfits in rows. Only attacks to down is judged: other gains may be a net loss."""
    first = outfits[0]
    rows = [_lasting("Lasts, misses and all", outfits, against)]
    if isinstance(against, Attackers) and 1 < len(against.threats) <= _MOST_THREAT_ROWS:
        for threat in against.threats:
            label = f"… against {(threat.wielder or first.weapon(threat.weapon)).name}"
            rows.append(_lasting(label, outfits, replace(against, threats=(threat,))))
    for row in zip(*(stats(each, units) for each in outfits), strict=True):
        rows.append(ComparedRow(row[0].label, tuple(Score(stat.text) for stat in row)))
    if notices := [notice for each in outfits if (notice := each.rules.notice(each))]:
        rows.append(ComparedRow(LOOKS, tuple(Score(notice.word.lower()) for notice in notices)))
    if isinstance(against, Attack):
        shots = [shot(each, against) if each.legal else None for each in outfits]
        rows[1:1] = _details(shots, first.character.hit_points_left)
    return rows


def worth_it_from(loadout: Loadout, against: Against) -> int | None:
    """Return the attack bonus from which armor that does harm starts to help, or None.

    From that bonus on, the lost Armor Class no longer outweighs the protection. Characters have
    bonuses of their own, so there is no answer for them.
    """
    if isinstance(against, Attackers) and against.are_characters:
        return None
    bare = without_armor(loadout)

    def helps(bonus: int) -> bool:
        keener = (
            against.but(attack_bonus=bonus)
            if isinstance(against, Attack)
            else replace(against, attack_bonus=bonus)
        )
        return lasts_longer(lasts_against(loadout, keener), lasts_against(bare, keener))

    bonuses = range(against.attack_bonus + 1, _HIGHEST_BONUS + 1)
    first = bisect_left(bonuses, True, key=helps)
    return bonuses[first] if first < len(bonuses) else None


def hit_points_counted(loadout: Loadout, against: Against) -> int:
    character = loadout.character
    return character.hit_points_left if isinstance(against, Attack) else character.hit_points


def _lasting(label: str, outfits: Sequence[Loadout], against: Against) -> ComparedRow:
    hit_points = hit_points_counted(outfits[0], against)
    values = [lasts_against(each, against) if each.legal else None for each in outfits]

    def score(value: float | None) -> Score:
        if value is None:
            return Score(_UNWEARABLE)
        text, first = with_unit(attacks_text(value, hit_points)), values[0]
        return Score(text, 0 if first is None else gain(first, value))

    return ComparedRow(label, tuple(map(score, values)))


def _details(shots: Sequence[Shot | None], left: int) -> Iterator[ComparedRow]:
    measures: dict[str, Callable[[Shot], str]] = {
        "Hits to drop": lambda each: attacks_text(hits_to_down(each, left), left, never="never"),
        "Chance to be hit": lambda each: percent(each.attack_roll.hit_chance),
        "Hits that wound": lambda each: percent(each.odds.chance(Effect.WOUND)),
        "Hits that only bruise": lambda each: percent(each.odds.chance(Effect.BRUISE)),
        "Hit points lost per hit": lambda each: average(
            sum((o.damage * chance for o, chance in each.odds.outcomes.items()), Fraction(0))
        ),
    }
    for label, measure in measures.items():
        texts = [measure(each) if each else "—" for each in shots]
        # A line that reads 0% or 100% all along says nothing.
        if set(texts) - {"—"} not in ({"0%"}, {"100%"}):
            yield ComparedRow(label, tuple(map(Score, texts)))
