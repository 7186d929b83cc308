"""The reason for every point of one Victorian hit."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from armorgui.core.attack import Attack
from armorgui.core.dice.damage import rolled_steps
from armorgui.core.dice.outcome import Step
from armorgui.core.gear.body import CLOTHING
from armorgui.core.gear.catalog import Source
from armorgui.core.values.numbers import written
from armorgui.core.values.units import Units
from armorgui.rules.victorian.damage import Multiplier, defense
from armorgui.rules.victorian.guards import Guard, Idle, guards
from armorgui.rules.victorian.house_rules import VictorianLoadout
from armorgui.rules.victorian.vests import point_blank_ft
from armorgui.rules.victorian.weapons import Ammunition, DamageType, VictorianWeapon

AGAINST = {
    "dr_hand": "hand weapons",
    "dr_arrows": "arrows",
    "dr_pistol": "pistols",
    "dr_large_pistol": "large pistols",
    "dr_shotgun": "shotguns",
    "dr_rifle": "rifles",
}
_IDLE = {
    Idle.SPELL: "the spell ignores armor",
    Idle.SECOND_VEST: "adds half to the better vest",
    Idle.PLATE_COUNTS: "does not add to the plate",
    Idle.CLOTHING_COUNTS: "the clothing stops more, and they do not add",
    Idle.IN_THE_MAIL: "already counted in the mail",
}
_WHOSE = {Source.RULES: "", Source.ESTIMATE: "≈ an estimate; ", Source.YOURS: "your house rule; "}
TOO_POWERFUL: dict[Ammunition | None, str] = {
    Ammunition.PISTOL: "no use against a pistol round over .45",
    Ammunition.SHOT: "no use against a bore over 12 gauge",
    Ammunition.SLUG: "no use against a slug",
    Ammunition.RIFLE: "no use against a rifle round",
}


def steps(
    loadout: VictorianLoadout, attack: Attack, totals: Mapping[str, int], units: Units
) -> Iterator[Step]:
    weapon, numbers = loadout.weapon(attack.weapon), defense(loadout, attack)
    dice = loadout.rules.catalog.mark(weapon.damage, weapon, "damage")
    opening = rolled_steps(weapon.name, dice, totals, numbers.strength, numbers.extra)
    yield from opening
    left = opening[-1].left
    for guard in guards(loadout, attack):
        dr = guard.dr
        if guard.vest:
            dr = guard.vest.reduction(totals.get("vest", guard.vest.dice.bonus))
        left = max(0, left - dr)
        reason = _reason(loadout, guard, weapon, totals, units)
        obvious = reason == f"DR {dr}"
        needless = guard.piece.slot in CLOTHING and not getattr(guard.piece, guard.field)
        yield Step(guard.piece.name, reason, written(-dr), left, guard.layer, obvious, needless)
    cutting = weapon.damage_type is DamageType.CUTTING
    for name, multiplier, house_rule in (
        (weapon.damage_type.capitalize(), numbers.by_type, "cutting_multiplier" if cutting else ""),
        ("Critical hit", numbers.by_critical, "critical_multiplier"),
    ):
        if left and multiplier != Multiplier():
            left = multiplier.apply(left)
            source = loadout.house_rules.source(house_rule) if house_rule else Source.RULES
            reason = f"{_WHOSE[source]}rounded down"
            yield Step(name, reason, f"×{written(Fraction(*multiplier), 4)}", left)
    if left and weapon.nonlethal:
        yield Step("Nonlethal", "what gets through is a bruise", f"={left}", left)


def point_blank_text(loadout: VictorianLoadout, gun: VictorianWeapon, units: Units) -> str:
    feet = units.feet(point_blank_ft(gun, loadout.house_rules))
    if loadout.house_rules.point_blank_ft is None:
        return loadout.rules.catalog.mark(feet, gun, "range_increment_ft")
    return feet


def _reason(
    loadout: VictorianLoadout,
    guard: Guard,
    weapon: VictorianWeapon,
    totals: Mapping[str, int],
    units: Units,
) -> str:
    if guard.idle is Idle.POINT_BLANK:
        return f"no use at point blank, inside {point_blank_text(loadout, weapon, units)}"
    if guard.idle is Idle.TOO_POWERFUL:
        return TOO_POWERFUL[weapon.ammunition]
    if guard.idle:
        return _IDLE[guard.idle]
    piece, vest = guard.piece, guard.vest
    value = getattr(piece, guard.field)
    marked = loadout.rules.catalog.mark(value, piece, guard.field)
    if guard.field == "vest_dice":
        parts = [f"rolled {totals['vest']} on {marked}"]
    else:
        unused = piece.unused_fields(vars(piece))
        uniform = all(getattr(piece, field) == value for field in AGAINST if field not in unused)
        against = "" if uniform else f" against {AGAINST[guard.field]}"
        parts = [f"DR {marked}{against}" if value else f"no DR{against}"]
    if vest and vest.doubled:
        parts.append("+50% for two vests")
    if guard.halved or (vest and vest.smokeless):
        parts.append("halved by smokeless")
    if vest and vest.wet:
        parts.append("halved for wet")
    return "; ".join(parts)
