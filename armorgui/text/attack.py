"""The next attack in the players' words: its weapon, its rolls, and its line for the log."""

from collections.abc import Sequence
from itertools import product

from armorgui.analysis.endurance import NEVER, attacks_text, rounded, with_unit
from armorgui.analysis.fight.rolls import CONFIRMATION, TO_HIT, Landing, Resolution
from armorgui.analysis.fight.weapons import RankedWeapon
from armorgui.analysis.shot import weapon_at_range
from armorgui.core import limits
from armorgui.core.attack import Attack, HitDie
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.gear.body import Facing
from armorgui.core.log.line import Event, Line
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized

FROM = {Facing.FRONT: "from the front", Facing.BACK: "from behind"}


def ranking(ranked: Sequence[RankedWeapon], hit_points_left: int) -> str:
    """Rank weapons by the attacks needed: "Webley, 4 (3 from behind); Saber, 16.".

    It is empty if there is neither a weapon nor a side to choose.
    """
    entries, choice = [], len(ranked) > 1
    for each in ranked:
        front, back = (_attacks(each, facing, hit_points_left) for facing in Facing)
        behind = "" if front == back else f" ({back} {FROM[Facing.BACK]})"
        entries.append(f"{each.weapon.name}, {front}{behind}")
        choice = choice or bool(behind)
    return f"{'; '.join(entries)}." if choice else ""


def choices(ranked: Sequence[RankedWeapon], hit_points_left: int) -> list[tuple[str, str, Facing]]:
    """Return (words, weapon id, side) for each weapon from each side, the best first."""

    def words(each: RankedWeapon, facing: Facing) -> str:
        attacks = _attacks(each, facing, hit_points_left)
        attacks = with_unit(attacks) if each.in_range and each.attacks[facing] != NEVER else attacks
        breaks = "".join(f" (the {change.what} from {change.distance})" for change in each.breaks)
        return f"{each.weapon.name} {FROM[facing]}: {attacks}{breaks}"

    pairs = sorted(product(ranked, Facing), key=lambda pair: rounded(pair[0].attacks[pair[1]]))
    return [(words(each, facing), each.weapon.id, facing) for each, facing in pairs]


def _attacks(ranked: RankedWeapon, facing: Facing, hit_points_left: int) -> str:
    if not ranked.in_range:
        return "out of range"
    return attacks_text(ranked.attacks[facing], hit_points_left, never="no use")


def roll_result(die: HitDie, total: int) -> str:
    """Return the words that follow the total of a roll to hit, such as "+4 hits AC 11"."""
    if total in (die.dice.lowest, die.dice.highest):
        return "always hits" if die.hits(total) else "always misses"
    return f"{signed(die.modifier)} {'hits' if die.hits(total) else 'misses'} {die.against}"


def verdict(outcome: Outcome, target: Loadout) -> str:
    """Say what a hit would do, such as "A wound of 10. Mr. Crake would have 11 left."."""
    if outcome.effect is Effect.STOPPED:
        return "Stopped: no damage."
    article = "" if outcome.effect is Effect.BUFFETING else "a "
    what, left = capitalized(article + outcome.label.lower()), target.character.hit_points_left
    if not left:
        return f"{what}. {target.title} is already down."
    if outcome.damage >= left:
        return f"{what}. {target.title} would be down."
    return f"{what}. {target.title} would have {left - outcome.damage:,} left."


def attack_line(target: Loadout, attack: Attack, resolution: Resolution, units: Units) -> Line:
    """Build the log line for an attack whose rolls are all in."""
    facts = target.rules.weapon_facts(target.weapon(attack.weapon))
    detail = [weapon_at_range(target, attack, units)]
    if resolution.hit:
        detail.append(attack.location)
    options = target.rules.attack_options(target.weapon(attack.weapon))
    for words, holds in (
        (FROM[Facing.BACK], attack.facing is Facing.BACK),
        (
            f"{attack.powder} powder",
            "powder" in options and attack.powder not in (None, facts.powder),
        ),
        ("flat-footed", "flat_footed" in options and attack.flat_footed),
        ("critical", "critical" in options and resolution.landing is Landing.CRITICAL),
    ):
        if holds:
            detail.append(words)
    line = Line(
        event=Event.MISS, shot=facts.shot, detail=", ".join(detail), to_hit=_to_hit(resolution)
    )
    if resolution.hit is None:
        return line
    outcome = resolution.hit.outcome
    return line.but(
        event=Event.HIT,
        effect=outcome.effect,
        wounds=min(limits.NUMBER, outcome.lethal),
        bruises=min(limits.NUMBER, outcome.damage - outcome.lethal),
        steps=[(step.name, step.reason, step.change, step.left) for step in resolution.hit.steps],
    )


def _to_hit(resolution: Resolution) -> str:
    if (die := resolution.die) is None:
        return ""

    def rolled(total: int) -> str:
        return f"{total} {signed(die.modifier)} = {written(total + die.modifier)}"

    words = f"Rolled {rolled(resolution.totals[TO_HIT])} against {die.against}"
    if CONFIRMATION in resolution.totals:
        return f"{words}, and {rolled(resolution.totals[CONFIRMATION])} to confirm."
    return f"{words}."
