"""The next attack in the players' words: its weapon, its rolls, and its line for the log."""

from collections.abc import Sequence

from armorgui.analysis.endurance import NEVER, attacks_text, rounded, with_unit
from armorgui.analysis.fight.rolls import CONFIRMATION, TO_HIT, Landing, Resolution
from armorgui.analysis.fight.weapons import RankedWeapon
from armorgui.analysis.shot import Shot, weapon_at_range
from armorgui.core import limits
from armorgui.core.attack import Attack, HitDie
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.gear.body import Facing, Location
from armorgui.core.log.line import Event, Line
from armorgui.core.values.numbers import percent, signed, written
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized
from armorgui.text.answer import headline

_TORSO = {Facing.FRONT: "chest", Facing.BACK: "back"}
FROM = {Facing.FRONT: "from the front", Facing.BACK: "from behind"}


def in_brief(target: Loadout, attack: Attack, result: Shot, units: Units) -> str:
    """Give the verdict's reason in a line, such as "It hits on 9 or more (60%)."."""
    roll = result.attack_roll
    if not roll.summary:
        return headline(result)
    words = f"It {roll.summary} ({percent(roll.hit_chance)})."
    setback = next(iter(target.rules.setbacks(target, attack, units)), None)
    return f"{words} {setback.cause}" if setback else words


def choices(
    ranked: Sequence[RankedWeapon], hit_points_left: int
) -> list[tuple[str, str, Facing | None]]:
    """Return (words, weapon id, side) for each weapon from each side, the best first.

    A weapon that does the same from both sides is listed once, with no side.
    """
    found: list[tuple[float, str, str, Facing | None]] = []
    for each in ranked:
        texts = {facing: _attacks(each, facing, hit_points_left) for facing in Facing}
        breaks = "".join(f" (the {change.what} from {change.distance})" for change in each.breaks)
        for side in (None,) if len(set(texts.values())) == 1 else Facing:
            facing = side or Facing.FRONT
            name = f"{each.weapon.name} {FROM[side]}" if side else each.weapon.name
            words = f"{name}: {texts[facing]}{breaks}"
            found.append((rounded(each.attacks[facing]), words, each.weapon.id, side))
    return [choice[1:] for choice in sorted(found, key=lambda choice: choice[0])]


def _attacks(ranked: RankedWeapon, facing: Facing, hit_points_left: int) -> str:
    if not ranked.in_range:
        return "out of range"
    attacks = ranked.attacks[facing]
    return "no use" if attacks == NEVER else with_unit(attacks_text(attacks, hit_points_left))


def surplus_offer(total: int, dice: Dice) -> tuple[str, str]:
    """Say that a total is more than its dice can show, and how to keep it all the same."""
    return (
        f"{total:,} is more than {dice} can roll.",
        f"A sneak attack? Press Enter to count {total - dice.highest:,} of it as extra damage.",
    )


def roll_result(die: HitDie, total: int) -> str:
    """Return the words that follow the total of a roll to hit, such as "+4 = 15, hits AC 11"."""
    if total in (die.dice.lowest, die.dice.highest):
        return "always hits" if die.hits(total) else "always misses"
    added = f"{signed(die.modifier)} = {written(total + die.modifier)}"
    return f"{added}, {'hits' if die.hits(total) else 'misses'} {die.against}"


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
    is_on_the_torso = resolution.hit is not None and attack.location is Location.TORSO
    if resolution.hit:
        place = _TORSO[attack.facing] if is_on_the_torso else attack.location
        detail.append(f"{place} (rolled)" if attack.anywhere else place)
    options = target.rules.all_attack_options(target.weapon(attack.weapon))
    for words, holds in (
        (FROM[Facing.BACK], attack.facing is Facing.BACK and not is_on_the_torso),
        (
            f"{attack.powder} powder",
            "powder" in options and attack.powder not in (None, facts.powder),
        ),
        ("flat-footed", "flat_footed" in options and attack.flat_footed),
        ("critical", "critical" in options and resolution.landing is Landing.CRITICAL),
        (
            f"{signed(attack.to_hit)} to hit",
            resolution.die and "to_hit" in options and attack.to_hit,
        ),
        (
            f"{attack.extra_damage} extra damage",
            resolution.hit and "extra_damage" in options and attack.extra_damage,
        ),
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
