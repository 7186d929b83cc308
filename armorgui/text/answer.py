"""A shot's odds, and one hit's outcome, in the players' words."""

from armorgui.analysis.endurance import NEVER, attacks_text, attacks_to_down, with_unit
from armorgui.analysis.shot import Shot, weapon_at_range
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.outcome import Effect
from armorgui.core.values.numbers import average, percent
from armorgui.core.values.units import Units

_HARMLESS = {
    Effect.STOPPED: ("are stopped", "Every hit is stopped."),
    Effect.BRUISE: ("leave only a bruise", "Every hit leaves a bruise, and none wounds."),
    Effect.BUFFETING: ("only buffet, for 1 point", "Every hit buffets, for 1 point."),
}


def question(loadout: Loadout, attack: Attack, units: Units) -> str:
    """Describe an attack, such as ".32 Long at 20 ft, torso, front"."""
    return f"{weapon_at_range(loadout, attack, units)}, {attack.location}, {attack.facing}"


def headline(shot: Shot) -> str:
    """Say what hits do, such as "58% of hits leave only a bruise, and 42% wound, for up to 6."."""
    if not shot.attack_roll.hit_chance:
        return "Out of range: it cannot hit."
    odds = shot.odds
    wounds = [outcome.damage for outcome in odds.outcomes if outcome.effect is Effect.WOUND]
    parts = {effect: words for effect, (words, _) in _HARMLESS.items() if odds.chance(effect)}
    if not wounds and len(parts) == 1:
        return _HARMLESS[next(iter(parts))][1]
    if wounds:
        least, worst, critical = min(wounds), max(wounds), shot.critical.worst_damage
        span = f"{worst:,}" if least == worst else f"up to {worst:,}"
        span += f" ({critical:,} on a critical)" if critical > worst else ""
        if not parts:
            return f"Every hit wounds, for {span}."
        parts[Effect.WOUND] = f"wound, for {span}"
    first, *middle, last = (
        f"{percent(odds.chance(each))} {words}" for each, words in parts.items()
    )
    return ", ".join([first.replace(" ", " of hits ", 1), *middle, f"and {last}."])


def details(shot: Shot, fired: bool) -> list[str]:
    """The mean of a hit and, where there is a roll to hit, that roll and the mean of an attack."""
    only_bruises = shot.odds.chance(Effect.BRUISE) and not shot.odds.mean_damage
    damage = "lethal damage" if only_bruises else "damage"
    parts = [f"{average(shot.odds.mean_damage)} {damage} per hit on average"]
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
    count = with_unit(attacks_text(attacks, hit_points_left))
    misses = ", counting misses" if shot.attack_roll.hit_chance < 1 else ""
    return f"Lasts {count} on average{misses}."
