"""What one character's sheet says."""

from armorgui.analysis.protection import protection
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.fields import field_specs
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.units import Units
from armorgui.sheets.card import card, card_threats
from armorgui.sheets.handout import (
    Emphasis,
    Handout,
    Paragraph,
    Section,
    TableBlock,
    Tile,
    Tiles,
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
    under = [_health(loadout)]
    if settings := house_rules(loadout, units):
        under.append(Section("House rules", (Paragraph(f"{settings}.", Emphasis.ASIDE),)))
    cards = (card(loadout, units),) if loadout.legal and card_threats(loadout) else ()
    return Handout(loadout.title, subtitle(loadout), tuple(beside), tuple(under), cards)


def subtitle(loadout: Loadout) -> str:
    """Return a line such as "Wearing “Ball” · Level 2 · Victorian rules"."""
    character, parts = loadout.character, [outfit_phrase(loadout)]
    if table := loadout.rules.extra(ClassTable):
        if character.character_class:
            parts.append(table.classes[character.character_class].name)
        if character.level:
            parts.append(f"Level {character.level}")
    return " · ".join(filter(None, [*parts, f"{loadout.rules.name} rules"]))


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
    carried = map(loadout.weapon, character.weapons)
    rows = tuple((weapon.name, weapon_line(loadout.rules, weapon, units)) for weapon in carried)
    table, specs = TableBlock(("Weapon", "Damage"), rows, labels=2), field_specs(type(character))
    bonuses = " · ".join(
        f"{specs[name].title} {signed(getattr(character, name))}"
        for name in ("attack_bonus", "strength")
        if name in loadout.rules.character_fields
    )
    return Section("Weapons carried", (table, Paragraph(bonuses)) if bonuses else (table,))


def _health(loadout: Loadout) -> Section:
    character = loadout.character
    can_bruise = character.bruises > 0 or loadout.rules.can_bruise
    tiles = (
        Tile("Hit points", written(character.hit_points)),
        Tile("Wounds", f"{character.wounds:,}"),
        *([Tile("Bruises", f"{character.bruises:,}")] if can_bruise else []),
        Tile("Left", written(character.hit_points_left), "down" if character.is_down else ""),
    )
    return Section("Health", (Tiles(tiles),))
