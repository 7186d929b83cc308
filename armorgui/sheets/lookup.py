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
from armorgui.sheets.wet import dry_and_wet, wet_names

STRENGTHS = range(-2, 5)
NO_ROLL = "no roll"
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


def lookup(loadout: Loadout, weapon: str, units: Units) -> list[Block]:
    rules = loadout.rules
    strong = "strength" in rules.attack_options(loadout.weapon(weapon))
    damage = loadout.defense(Attack(weapon=weapon)).rolls[0].dice
    totals = _totals(damage)
    if strong:
        totals = range(totals[0] + STRENGTHS[0], totals[-1] + STRENGTHS[-1] + 1)
    # Twice as many totals are worth working out, since equal runs merge.
    if len(totals) > 2 * _MOST_COLUMNS:
        return [_left_out("Left out")]
    rows: list[_Row] = []
    notes: list[Block] = []
    second_rolls: dict[Roll, None] = {}
    dry, wet = dry_and_wet(loadout)
    for case in _cases(dry, wet, weapon, units):
        others = _second_rolls(dry, case)
        wet_others = _second_rolls(wet, case) if wet else others
        if _too_many(others) or _too_many(wet_others):
            notes.append(_left_out(f"{case.label}: left out"))
            continue
        second_rolls |= dict.fromkeys((*others, *wet_others))
        own = list(_rows(dry, case, totals, *others))
        if wet and (soaked := list(_rows(wet, case, totals, *wet_others))) != own:
            # Of two vests, water can make the other one the better.
            dice = "".join(f" (roll {r.dice})" for r in wet_others if r not in others)
            state = "as worn now" if wet_names(dry) else "dry"
            own = [*_marked(own, state), *_marked(soaked, f"wet{dice}")]
        rows += own
    columns = list(_runs(totals, list(zip(*(row.cells for row in rows), strict=True))))
    if not rows or len(columns) > _MOST_COLUMNS:
        return [_left_out("Left out")]
    labels = [("Where it hits", *(row.label for row in rows))]
    if second := next(iter(second_rolls), None):
        heading = f"{capitalized(second.name)} roll ({second.dice})"
        labels.append((heading, *(row.second_roll or NO_ROLL for row in rows)))
    over = f"Their damage roll ({damage})" + (" + their Strength" if strong else "")
    tables = []
    for piece in _pieces([(heading, *cells) for heading, cells in columns]):
        headings, *lines = zip(*labels, *piece, strict=True)
        tables.append(TableBlock(headings, tuple(lines), len(labels), over))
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
            yield _Case(", ".join(filter(None, [_places(attacks), case.label])), case.attack)


def _stretches(loadout: Loadout, attack: Attack, units: Units) -> list[_Case]:
    breaks = loadout.rules.range_breaks(loadout, attack, units)
    if not breaks:
        return [_Case("", attack)]
    ends = [f" but under {each.distance}" for each in breaks[1:]]
    return [
        _Case(f"under {breaks[0].distance}", attack.but(range_ft=0)),
        *(
            _Case(f"{each.distance} or more{end}", attack.but(range_ft=each.feet))
            for each, end in zip(breaks, [*ends, ""], strict=True)
        ),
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


def _marked(rows: list[_Row], state: str) -> list[_Row]:
    return [rows[0]._replace(label=f"{rows[0].label}, {state}"), *rows[1:]]


def _cell(defense: Defense, totals: tuple[int, ...]) -> str:
    outcome = defense.outcome(totals)
    if any(roll.is_due(outcome) for roll in defense.rolls):
        return symbol(outcome.effect)
    if not outcome.damage:
        return "0"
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
