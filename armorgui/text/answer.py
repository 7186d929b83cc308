"""A shot's odds, and one hit's outcome, in the players' words."""

from fractions import Fraction

from armorgui.analysis.endurance import NEVER, attacks_text, attacks_to_down, with_unit
from armorgui.analysis.shot import Shot, weapon_at_range
from armorgui.core.attack import Attack
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.values.numbers import average, percent
from armorgui.core.values.units import Units
from armorgui.core.values.words import counted

_HARMLESS = {
    Effect.STOPPED: "Stopped",
    Effect.BRUISE: "Only a bruise",
    Effect.BUFFETING: "Only buffeting",
}


def question(loadout: Loadout, attack: Attack, units: Units) -> str:
    """Such as ".32 Long at 20 ft, torso, front"."""
    return f"{weapon_at_range(loadout, attack, units)}, {attack.location}, {attack.facing}"


def headline(shot: Shot) -> str:
    if not shot.attack_roll.hit_chance:
        return "Out of range: it cannot hit."
    odds = shot.odds
    wound, worst = odds.chance(Effect.WOUND), odds.worst_damage
    harmless = [effect for effect in _HARMLESS if odds.chance(effect)]
    on_critical = ""
    if shot.critical.worst_damage > worst:
        on_critical = f", {shot.critical.worst_damage:,} on a critical"
    if not harmless:
        least = min(outcome.damage for outcome in odds.outcomes)
        span = f"{worst:,}" if least == worst else f"{least:,} to {worst:,}"
        up_to = on_critical.replace(", ", ", up to ", 1) if least < worst else on_critical
        return f"Every hit wounds: {span} damage{up_to}."
    if not wound:
        if harmless == [Effect.STOPPED]:
            return "Stopped every time."
        return f"Never a wound: {_HARMLESS[harmless[-1]].removeprefix('Only ')} at worst."
    if wound > Fraction(1, 2):
        likeliest = f"A wound {percent(wound)}"
    else:
        spared = _HARMLESS[harmless[0]] if len(harmless) == 1 else "No wound"
        likeliest = f"{spared} {percent(1 - wound)}"
    return f"{likeliest} of the time. At worst {worst:,} damage{on_critical}."


def details(shot: Shot, fired: bool) -> list[str]:
    """The mean of a hit and, where there is a roll to hit, that roll and the mean of an attack."""
    parts = [f"{average(shot.odds.mean_damage)} damage per hit on average"]
    if summary := shot.attack_roll.summary:
        parts.append(f"{summary} ({percent(shot.attack_roll.hit_chance)})")
        parts.append(f"{average(shot.damage_per_attack)} per {'shot fired' if fired else 'attack'}")
    return parts


def how_long(shot: Shot, hit_points_left: int) -> str:
    attacks = attacks_to_down(shot, hit_points_left)
    if not attacks:
        return "Already down."
    if attacks == NEVER:
        return "No such attack can hurt."
    return f"Lasts {with_unit(attacks_text(attacks, hit_points_left))} on average."


def verdict(outcome: Outcome, character: Character) -> str:
    """Such as "A wound of 3, out of 18 hit points."."""
    if outcome.effect is Effect.STOPPED:
        return "Stopped: no damage."
    article = "" if outcome.effect is Effect.BUFFETING else "A "
    what = f"{article}{outcome.label.lower()}".capitalize()
    left = character.hit_points_left
    if not left:
        return f"{what}, and already down."
    points = counted(left, "hit point") + (" left" if left < character.hit_points else "")
    return f"{what}, out of {points}{': down' if outcome.damage >= left else ''}."
