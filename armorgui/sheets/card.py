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
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized, counted, listed
from armorgui.core.work import checkpoint
from armorgui.sheets import lookup
from armorgui.sheets.handout import Emphasis, Paragraph, Section, TableBlock
from armorgui.sheets.wet import dry_and_wet

MOST_THREATS = 60


def card_threats(loadout: Loadout) -> tuple[str, ...]:
    """Return the ids of the weapons that get a card. There may be none."""
    return tuple(id_ for id_ in loadout.threats_or_default if id_ not in loadout.withheld)


def card(loadout: Loadout, units: Units) -> Section:
    """Build the look-up card. The outfit must be legal."""
    threats = card_threats(loadout)
    shown = threats[:MOST_THREATS]
    steps = (_roll_to_hit(loadout, shown), *_reading(loadout, shown, units))
    texts = [f"{number}. {step}" for number, step in enumerate(filter(None, steps), 1)]
    parts = tuple(_threat(loadout, id_, units) for id_ in shown)
    notes = [Paragraph(text, Emphasis.ASIDE) for text in (*texts, *_example(parts[0]))]
    if more := len(threats) - len(shown):
        text = f"Left out: {counted(more, 'threat')} after the first {MOST_THREATS}."
        notes.append(Paragraph(text, Emphasis.STRONG))
    return Section("Look-up card: when you are attacked", tuple(notes), parts)


def _example(part: Section) -> Iterator[str]:
    """Read one wound off a weapon's table, from a row with a second roll if there is one."""
    for table in (block for block in part.blocks if isinstance(block, TableBlock)):
        rows = [row for row in table.rows if row[0] and row[-1].isdigit() and row[-1] != "0"]
        for row in sorted(rows, key=lambda row: lookup.NO_ROLL in row)[:1]:
            rolls = [f"a damage roll of {table.columns[-1]}"]
            if table.labels > 1 and lookup.NO_ROLL not in row:
                rolls.insert(0, f"a {table.columns[1].lower()} of {row[1]}")
            yield (
                f"For example, in the {part.title} row “{row[0]}”, {listed(rolls)} "
                f"{'make' if rolls[1:] else 'makes'} a wound of {row[-1]}."
            )
            return


def _threat(loadout: Loadout, id_: str, units: Units) -> Section:
    weapon = loadout.weapon(id_)
    facts = loadout.rules.weapon_facts(weapon)
    about = capitalized(facts.summary) + (f", {facts.powder} powder" if facts.powder else "")
    text = f"{about}. {_to_hit(loadout, id_, units)}"
    return Section(
        weapon.name, (Paragraph(text, Emphasis.ASIDE), *lookup.lookup(loadout, id_, units))
    )


def _to_hit(loadout: Loadout, id_: str, units: Units) -> str:
    """Describe the roll to hit, or return "" if there is none.

    For example: "Hits on 12 or more (10 if you are flat-footed); it reaches 200 ft."
    """

    def target(feet: float, flat_footed: bool = False) -> int | None:
        attack = Attack(weapon=id_, range_ft=feet, flat_footed=flat_footed)
        return loadout.attack_roll(attack).target

    if (close := target(0)) is None:
        return ""
    unaware = target(0, flat_footed=True)
    parts = [
        f"{close} or more" + ("" if unaware == close else f" ({unaware} if you are flat-footed)")
    ]
    weapon = loadout.weapon(id_)
    facts = loadout.rules.weapon_facts(weapon)
    if (step := facts.range_increment_ft) and facts.reach_ft:
        each, reach = (
            loadout.rules.catalog.mark(units.feet(feet), weapon, "range_increment_ft")
            for feet in (step, facts.reach_ft)
        )
        if (farther := target(step)) is not None and farther > close:
            parts.append(f"it needs {farther - close} more for each full {each}")
        parts.append(f"it reaches {reach}")
    return f"Hits on {'; '.join(parts)}."


def _roll_to_hit(loadout: Loadout, threats: tuple[str, ...]) -> str:
    roll = loadout.attack_roll(Attack(weapon=threats[0], range_ft=0))
    if roll.die is None:
        return roll.reason
    return (
        f"They roll {roll.die.dice} and add their attack bonus. Each weapon says what total hits. "
        f"{roll.die.naturals}"
    )


def _reading(loadout: Loadout, threats: tuple[str, ...], units: Units) -> Iterator[str]:
    """Yield the steps from a hit to its damage, a paragraph to each."""
    rolls = dict.fromkeys(
        roll
        for id_ in threats
        for attack in _everywhere(loadout, id_, units)
        for roll in loadout.defense(attack).rolls[1:]
    )
    row = ["In the weapon's table, find the row for where it hits you."]
    if dry_and_wet(loadout)[1]:
        row.append("“Wet” rows are for soaked armor.")
    row += (
        f"Where it has a {name} roll, you roll that to pick the row."
        for name in dict.fromkeys(roll.name for roll in rolls if roll.sizes is None)
    )
    yield " ".join(row)
    cell = ["Go across to their damage roll. That number is your wound: armor is already counted."]
    cell += (
        f"{lookup.symbol(roll.sizes)} means a {roll.sizes} instead: roll {roll.dice} for its size."
        for roll in rolls
        if roll.sizes
    )
    formulas = (loadout.defense(Attack(weapon=id_)).formula() for id_ in threats)
    if any(isinstance(formula, Nonlethal) for formula in formulas):
        cell.append(f"{lookup.symbol(Effect.BRUISE)}2 is a bruise of 2, and so on.")
    yield " ".join([*cell, *_critical(loadout, threats, units)])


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
                f"{step.name}: {step.change} on that number ({step.reason})." for step in added
            )
            return
