"""What one character's sheet says."""

from armorgui.analysis.protection import protection
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.fields import field_specs
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.units import Units
from armorgui.sheets.card import card, card_threats
from armorgui.sheets.handout import (
    Blanks,
    Emphasis,
    Handout,
    Paragraph,
    Section,
    TableBlock,
    Tile,
    Tiles,
    calling_and_level,
    outfit_phrase,
)
from armorgui.sheets.wet import soaked
from armorgui.text.character import notice_line
from armorgui.text.gear import piece_line, weapon_line

UNWEARABLE = "This outfit cannot be worn, so no damage is worked out for it."


def character_sheet(loadout: Loadout, units: Units) -> Handout:
    tiles = (Tile(stat.label, stat.text, stat.note) for stat in stats(loadout, units))
    notice = loadout.rules.notice(loadout)
    looks = [Paragraph(notice_line(notice))] if notice else []
    beside = [Section("Stats", (Tiles(tuple(tiles)), *looks)), _layers(loadout, units)]
    if loadout.problems:
        beside.append(_problems(loadout))
    if loadout.legal:
        beside.append(_protection(loadout))
    if loadout.character.weapons:
        beside.append(_weapons(loadout, units))
    if settings := house_rules(loadout, units):
        beside.append(Section("House rules", (Paragraph(f"{settings}.", Emphasis.ASIDE),)))
    cards = (card(loadout, units),) if loadout.legal and card_threats(loadout) else ()
    return Handout(loadout.title, _subtitle(loadout), tuple(beside), (_health(loadout),), cards)


def _subtitle(loadout: Loadout) -> str:
    """Return a line such as "Detective · Level 2 · Wearing “Ball” · Victorian rules"."""
    parts = [*calling_and_level(loadout), outfit_phrase(loadout), f"{loadout.rules.name} rules"]
    return " · ".join(filter(None, parts))


def problem_paragraph(problem: Problem, whose: str = "") -> Paragraph:
    tone = Emphasis.STRONG if problem.severity is Severity.ERROR else Emphasis.PLAIN
    return Paragraph(f"{whose}{problem}", tone)


def house_rules(loadout: Loadout, units: Units) -> str:
    """List each house rule's title and setting, marked where it is not the default."""
    house, changed = loadout.house_rules, loadout.house_rules.changed()
    return "; ".join(
        f"{spec.title}: {house.setting(name, units)}{' (changed)' if name in changed else ''}"
        for name, spec in field_specs(type(house)).items()
    )


def _layers(loadout: Loadout, units: Units) -> Section:
    rows = tuple(
        (worn.name, piece_line(loadout.rules, worn.piece, units), worn.piece.coverage)
        for worn in reversed(loadout.outfit)
    )
    table = TableBlock(("Piece", "Details", "Covers"), rows, labels=3)
    return Section("Layers, outermost first", (table if rows else Paragraph("Nothing is worn."),))


def _problems(loadout: Loadout) -> Section:
    paragraphs = [problem_paragraph(problem) for problem in loadout.problems]
    if not loadout.legal:
        paragraphs.append(Paragraph(UNWEARABLE))
    return Section("Problems", tuple(paragraphs))


def _protection(loadout: Loadout) -> Section:
    """Build the protection section, without the places where nothing is stopped.

    A column that water changes has its wet values beside it.
    """
    title, places, rows, _ = protection(loadout, soaked(loadout))
    columns = [("Against", *(row.title for row in rows))]
    for index, place in enumerate(places):
        now, wet = zip(*(row.cells[index] for row in rows), strict=True)
        if all(cell.is_nothing for cell in now + wet):
            continue
        columns.append((place, *map(str, now)))
        if wet != now:
            columns.append((f"{place}, if wet", *map(str, wet)))
    if not columns[1:]:
        return Section(title, (Paragraph("Nothing is stopped."),))
    headings, *lines = zip(*columns, strict=True)
    table, notes = TableBlock(headings, tuple(lines)), loadout.rules.protection(loadout).notes
    return Section(
        title, (table, Paragraph(" ".join(notes), Emphasis.ASIDE)) if notes else (table,)
    )


def _weapons(loadout: Loadout, units: Units) -> Section:
    character = loadout.character
    rows = []
    for weapon in map(loadout.weapon, character.weapons):
        facts = loadout.rules.weapon_facts(weapon)
        load = ", ".join(filter(None, [facts.bore, facts.powder and f"{facts.powder} powder"]))
        rows.append((weapon.name, weapon_line(loadout.rules, weapon, units), load))
    count = 3 if any(load for *_, load in rows) else 2
    columns = ("Weapon", "Damage", "Loaded with")[:count]
    table = TableBlock(columns, tuple(row[:count] for row in rows), labels=count)
    specs = field_specs(type(character))
    bonuses = " · ".join(
        f"{specs[name].title} {signed(getattr(character, name))}"
        for name in ("attack_bonus", "strength")
        if name in loadout.rules.character_fields
    )
    return Section("Weapons carried", (table, Paragraph(bonuses)) if bonuses else (table,))


def _health(loadout: Loadout) -> Section:
    character = loadout.character
    can_bruise = character.bruises > 0 or loadout.rules.can_bruise
    left = "Down" if character.is_down else written(character.hit_points_left)
    lost = {"Wounds": character.wounds} | ({"Bruises": character.bruises} if can_bruise else {})
    boxes = (
        *(Tile(label, written(points) if points else "") for label, points in lost.items()),
        Tile("Left", left if any(lost.values()) else ""),
    )
    return Section(f"Hit points: {written(character.hit_points)}", (Blanks(boxes),))
