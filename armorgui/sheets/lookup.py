"""One weapon's look-up table: the rolls in, the damage out, with equal runs merged."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.defense import Defense, Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.outcome import Effect
from armorgui.core.gear.body import Facing, Location
from armorgui.core.values.numbers import written
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized
from armorgui.core.work import checkpoint
from armorgui.sheets.handout import Block, Emphasis, Paragraph, TableBlock
from armorgui.sheets.wet import soaked

STRENGTHS = range(-2, 5)
_DASH = "–"
_MOST_COLUMNS = 60
_MOST_SECOND_TOTALS = 20
# In characters, with some for each column's margins: what fits across a page beside the labels.
_TABLE_WIDTH = 84
_MARGINS = 2


class _Case(NamedTuple):
    """A part of the body, over a stretch of range in which its defense stays the same."""

    label: str
    attack: Attack


class _Row(NamedTuple):
    label: str
    second_roll: str
    cells: tuple[str, ...]
    wet_roll: str = ""
    """The totals of the second roll that give these cells when the outfit is wet."""


def lookup(loadout: Loadout, weapon: str, units: Units) -> list[Block]:
    rules = loadout.rules
    strong = "strength" in rules.attack_options(loadout.weapon(weapon))
    totals = _totals(loadout.defense(Attack(weapon=weapon)).rolls[0].dice)
    if strong:
        totals = range(totals[0] + STRENGTHS[0], totals[-1] + STRENGTHS[-1] + 1)
    # Twice as many totals are worth working out, since equal runs merge.
    if len(totals) > 2 * _MOST_COLUMNS:
        return [_left_out("Left out")]
    rows: list[_Row] = []
    notes: list[Block] = []
    second_name, wet = "", soaked(loadout)
    for case in _cases(loadout, wet, weapon, units):
        others = _second_rolls(loadout, case)
        wet_others = _second_rolls(wet, case) if wet else others
        if _too_many(others) or _too_many(wet_others):
            notes.append(_left_out(f"{case.label}: left out"))
            continue
        second_name = next((roll.name for roll in (*others, *wet_others)), second_name)
        own = list(_rows(loadout, case, totals, *others))
        if wet is None:
            rows += own
        elif wet_others == others:
            rows += _with_wet(own, list(_rows(wet, case, totals, *others)))
        else:  # Of two vests, the other one would then be the better.
            dice = "".join(f" (roll {roll.dice})" for roll in wet_others)
            labelled = case._replace(label=f"{case.label}, if wet{dice}")
            rows += [*own, *_rows(wet, labelled, totals, *wet_others)]
    columns = list(_runs(totals, list(zip(*(row.cells for row in rows), strict=True))))
    if not rows or len(columns) > _MOST_COLUMNS:
        return [_left_out("Left out")]
    labels = [
        (
            "Roll + attacker's Strength →" if strong else "Damage roll →",
            *(row.label for row in rows),
        )
    ]
    if second_name:
        labels.append((capitalized(f"{second_name} ↓"), *(row.second_roll for row in rows)))
    if any(row.wet_roll for row in rows):
        labels.append(("If wet ↓", *(row.wet_roll for row in rows)))
    tables = []
    for piece in _pieces([(heading, *cells) for heading, cells in columns]):
        headings, *lines = zip(*labels, *piece, strict=True)
        tables.append(TableBlock(headings, tuple(lines), len(labels)))
    return [*tables, *notes]


def symbol(effect: Effect) -> str:
    """Return a nonlethal effect's letter. It precedes the damage, unless that is rolled later."""
    return effect[0].upper()


def _left_out(what: str) -> Paragraph:
    advice = "Type the rolls into What if, or give them to armorgui hit."
    return Paragraph(
        f"{what}, as the dice have too many totals for a card. {advice}", Emphasis.STRONG
    )


def _second_rolls(loadout: Loadout, case: _Case) -> list[Roll]:
    return [r for r in loadout.defense(case.attack).rolls if r.sizes is None][1:]


def _too_many(rolls: Sequence[Roll]) -> bool:
    return len(rolls) > 1 or any(len(_totals(r.dice)) > _MOST_SECOND_TOTALS for r in rolls)


def _totals(dice: Dice) -> range:
    """Return the range of totals that the dice can give, counting any below 0 as 0."""
    return range(max(0, dice.lowest), max(0, dice.highest) + 1)


def _cases(loadout: Loadout, wet: Loadout | None, weapon: str, units: Units) -> Iterator[_Case]:
    """Yield a case for each stretch of range and group of body parts defended alike, wet or dry."""
    alike: dict[tuple[tuple[str, Defense], ...], list[Attack]] = {}
    stretches = {}
    for location in Location:
        for facing in Facing:
            attack = Attack(weapon=weapon, location=location, facing=facing)
            cases = stretches[attack] = _stretches(loadout, attack, units)
            key = tuple(
                (case.label, each.defense(case.attack))
                for case in cases
                for each in filter(None, (loadout, wet))
            )
            alike.setdefault(key, []).append(attack)
    for attacks in alike.values():
        for case in stretches[attacks[0]]:
            yield _Case(f"{_places(attacks)} {case.label}".strip(), case.attack)


def _stretches(loadout: Loadout, attack: Attack, units: Units) -> list[_Case]:
    breaks = loadout.rules.range_breaks(loadout, attack, units)
    if not breaks:
        return [_Case("", attack)]
    return [
        _Case(f"inside {breaks[0].distance}", attack.but(range_ft=0)),
        *(_Case(f"from {each.distance}", attack.but(range_ft=each.feet)) for each in breaks),
    ]


def _places(attacks: Sequence[Attack]) -> str:
    if len(attacks) == len(Location) * len(Facing):
        return "Anywhere"
    names = []
    for location, group in groupby(attacks, key=lambda attack: attack.location):
        facings = [attack.facing for attack in group]
        names.append(location if len(facings) > 1 else f"{location} ({facings[0]})")
    return capitalized(", ".join(names))


def _rows(
    loadout: Loadout, case: _Case, totals: range, second: Roll | None = None
) -> Iterator[_Row]:
    plain = loadout.defense(case.attack)
    rolled = _totals(plain.rolls[0].dice)
    # A column past the dice is their nearest total, with Strength to make up the difference.
    hits = []
    for total in totals:
        nearest = min(max(total, rolled[0]), rolled[-1])
        stronger = total != nearest and case.attack.but(strength=total - nearest)
        hits.append((loadout.defense(stronger) if stronger else plain, nearest))

    def cells(*others: int) -> tuple[str, ...]:
        checkpoint()
        return tuple(_cell(defense, (total, *others)) for defense, total in hits)

    if second is None:
        yield _Row(case.label, "", cells())
        return
    seconds = _totals(second.dice)
    runs = list(_runs(seconds, [cells(total) for total in seconds]))
    for index, (span, line) in enumerate(runs):
        yield _Row("" if index else case.label, span if len(runs) > 1 else "any", line)


def _with_wet(dry: list[_Row], wet: list[_Row]) -> list[_Row]:
    """Merge one case's dry and wet rows, sharing those that are equal, to save paper."""
    label = dry[0].label
    if wet == dry:
        return dry
    if not dry[0].second_roll:
        return [*dry, wet[0]._replace(label=f"{label}, if wet")]
    rows = [row._replace(label="") for row in dry]
    place = 0
    for row in wet:
        same = next((i for i in range(place, len(rows)) if rows[i].cells == row.cells), None)
        if same is None:
            rows.insert(place, _Row("", "", row.cells))
        else:
            place = same
        rows[place] = rows[place]._replace(wet_roll=row.second_roll)
        place += 1
    return [rows[0]._replace(label=label), *rows[1:]]


def _cell(defense: Defense, totals: tuple[int, ...]) -> str:
    outcome = defense.outcome(totals)
    if any(roll.is_due(outcome) for roll in defense.rolls):
        return symbol(outcome.effect)
    if not outcome.damage:
        return _DASH
    return ("" if outcome.lethal else symbol(outcome.effect)) + written(outcome.damage)


def _runs(totals: range, lines: list[tuple[str, ...]]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each run of equal lines, with its totals written as "4" or "4–6"."""
    for line, run in groupby(zip(totals, lines, strict=False), key=lambda pair: pair[1]):
        low, *rest = (total for total, _ in run)
        ends = (low, *rest[-1:])
        yield (" to " if low < 0 else "–").join(map(written, ends)), line


def _pieces(columns: list[tuple[str, ...]]) -> Iterator[list[tuple[str, ...]]]:
    """Split the columns of a table that is too wide into tables of about equal width."""
    width = sum(max(map(len, column)) + _MARGINS for column in columns)
    count = -(-width // _TABLE_WIDTH)
    size = -(-len(columns) // count)
    return (columns[start : start + size] for start in range(0, len(columns), size))
