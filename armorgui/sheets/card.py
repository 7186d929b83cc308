"""The look-up card: all that the table needs to settle a hit from each of the chosen threats."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from armorgui.analysis.shot import walk
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.formula import Nonlethal
from armorgui.core.dice.outcome import Effect
from armorgui.core.gear.body import Facing, Location
from armorgui.core.values.numbers import signed
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized, counted
from armorgui.core.work import checkpoint
from armorgui.sheets import lookup
from armorgui.sheets.handout import Emphasis, Paragraph, Section
from armorgui.sheets.wet import soaked
from armorgui.text.gear import weapon_line

MOST_THREATS = 60


def card_threats(loadout: Loadout) -> tuple[str, ...]:
    """Return the ids of the weapons that get a card. There may be none."""
    return tuple(id_ for id_ in loadout.threats_or_default if id_ not in loadout.withheld)


def card(loadout: Loadout, units: Units) -> Section:
    """Build the look-up card. The outfit must be legal."""
    threats = card_threats(loadout)
    shown = threats[:MOST_THREATS]
    texts = (" ".join(each(loadout, shown, units)) for each in (_instructions, _attack_roll))
    notes = [Paragraph(text, Emphasis.ASIDE) for text in texts if text]
    if more := len(threats) - len(shown):
        text = f"Left out: {counted(more, 'threat')} after the first {MOST_THREATS}."
        notes.append(Paragraph(text, Emphasis.STRONG))
    parts = tuple(_threat(loadout, id_, units) for id_ in shown)
    return Section("Look-up card: damage taken", tuple(notes), parts)


def _threat(loadout: Loadout, id_: str, units: Units) -> Section:
    weapon = loadout.weapon(id_)
    facts = [weapon_line(loadout.rules, weapon, units)]
    if powder := loadout.rules.weapon_facts(weapon).powder:
        facts.append(f"{powder} powder")
    dice = loadout.defense(Attack(weapon=id_)).rolls[0].dice
    if dice not in dict(weapon).values():  # The rules derive them, so its line does not give them.
        facts.append(f"roll {dice}")
    text = f"{capitalized(' · '.join(facts))}. {_to_hit(loadout, id_, units)}"
    return Section(
        weapon.name, (Paragraph(text, Emphasis.ASIDE), *lookup.lookup(loadout, id_, units))
    )


def _to_hit(loadout: Loadout, id_: str, units: Units) -> str:
    """Describe the roll to hit, or return "" if there is none.

    For example: "To hit: 12+ (flat-footed 10+); 2 more for each full 20 ft; no hit past 200 ft."
    """

    def target(feet: float, flat_footed: bool = False) -> int | None:
        attack = Attack(weapon=id_, range_ft=feet, flat_footed=flat_footed)
        return loadout.rules.attack_roll(loadout, attack).target

    if (close := target(0)) is None:
        return ""
    unaware = target(0, flat_footed=True)
    parts = [f"{close}+" if unaware == close else f"{close}+ (flat-footed {unaware}+)"]
    facts = loadout.rules.weapon_facts(loadout.weapon(id_))
    if (step := facts.range_increment_ft) and facts.reach_ft:
        if (farther := target(step)) is not None and farther > close:
            parts.append(f"{farther - close} more for each full {units.feet(step)}")
        parts.append(f"no hit past {units.feet(facts.reach_ft)}")
    return f"To hit: {'; '.join(parts)}."


def _instructions(loadout: Loadout, threats: tuple[str, ...], units: Units) -> Iterator[str]:
    rules = loadout.rules
    yield (
        "Find the column for the total rolled and the row for where the hit lands (front or back, "
        "unless it says which). A dash is no damage."
    )
    for roll in dict.fromkeys(
        roll
        for id_ in threats
        for attack in _everywhere(loadout, id_, units)
        for roll in loadout.defense(attack).rolls[1:]
    ):
        if roll.sizes is None:
            yield f"For the {roll.name}, look up the plain total of {roll.dice}."
        else:
            yield f"{lookup.symbol(roll.sizes)} is a {roll.sizes} of {roll.dice}."
    if soaked(loadout):
        yield "Once the outfit is soaked, use any row or column marked “if wet”."
    formulas = (loadout.defense(Attack(weapon=id_)).formula() for id_ in threats)
    if any(isinstance(formula, Nonlethal) for formula in formulas):
        yield f"{lookup.symbol(Effect.BRUISE)}2 is a bruise of 2, and so on."
    if any("strength" in rules.attack_options(loadout.weapon(id_)) for id_ in threats):
        least, most = signed(lookup.STRENGTHS[0]), signed(lookup.STRENGTHS[-1])
        yield f"Add the attacker's Strength where a table says so; it allows for {least} to {most}."


def _attack_roll(loadout: Loadout, threats: tuple[str, ...], units: Units) -> Iterator[str]:
    if reason := loadout.rules.attack_roll(loadout, Attack(weapon=threats[0], range_ft=0)).reason:
        yield f"To hit at close range, {reason} Subtract their attack bonus from the number needed."
    yield from _critical(loadout, threats, units)


def _everywhere(loadout: Loadout, id_: str, units: Units) -> Iterator[Attack]:
    checkpoint()
    for location in Location:
        for facing in Facing:
            attack = Attack(weapon=id_, location=location, facing=facing, range_ft=0)
            yield attack
            for change in loadout.rules.range_breaks(loadout, attack, units):
                yield attack.but(range_ft=change.feet)


def _critical(loadout: Loadout, threats: tuple[str, ...], units: Units) -> Iterator[str]:
    """Describe the steps that a critical hit adds, as seen on a character who wears nothing."""
    bare = replace(loadout, layers=())
    for id_ in threats:
        attack = Attack(weapon=id_, strength=lookup.STRENGTHS[-1])
        totals = {roll.name: roll.dice.highest for roll in bare.defense(attack).rolls}
        ordinary = walk(bare, attack, totals, units).steps
        critical = walk(bare, attack.but(critical=True), totals, units).steps
        alike = (a.name == b.name for a, b in zip(ordinary, critical, strict=False))
        shared = sum(takewhile(bool, alike))
        if added := critical[shared : shared + max(0, len(critical) - len(ordinary))]:
            yield from (
                f"{step.name}: {step.change} on the card's damage, {step.reason}." for step in added
            )
            return
