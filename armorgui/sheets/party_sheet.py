"""What the game master's page says: a stat block for each who is in the fight, by side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armorgui.analysis.protection import protection
from armorgui.core.attack import Powder
from armorgui.core.campaign.campaign import Campaign, Side
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.dice import Dice
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Weapon
from armorgui.core.ruleset.notice import Shows
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.units import Units
from armorgui.core.values.words import counted, listed, some_of
from armorgui.core.work import checkpoint
from armorgui.sheets.character_sheet import house_rules, problem_paragraph
from armorgui.sheets.handout import (
    Blanks,
    Block,
    Emphasis,
    Handout,
    Paragraph,
    Section,
    TableBlock,
    Tile,
    outfit_name,
    shortened,
)
from armorgui.text.gear import weapon_line

_LONGEST_NAME = 48
_MOST_LISTED = 12
# Those who are alike share a stat block, with a box each, as long as the names leave room to write.
_MOST_SHARING = 6
_LONGEST_SHARED_NAME = 24


class Lineup(NamedTuple):
    """Who is on the game master's page."""

    party: Sequence[Loadout]
    foes: Sequence[Loadout] = ()
    away: Sequence[str] = ()
    """The names of those who are not in the fight."""
    name: str = ""

    @classmethod
    def of(cls, campaign: Campaign) -> "Lineup":
        party, foes = ([campaign.loadout(each) for each in campaign.here(side)] for side in Side)
        return cls(party, foes, [m.title for m in campaign.members if m.away], campaign.name)


def party_sheet(lineup: Lineup, units: Units) -> Handout:
    everyone = [*lineup.party, *lineup.foes]
    systems: dict[str, list[Loadout]] = {}
    for loadout in everyone:
        systems.setdefault(f"{loadout.rules.name} rules", []).append(loadout)
    # Only separate loadouts can differ in their rules, and they have no sides.
    groups = systems if len(systems) > 1 else {"The party": lineup.party, "Foes": lineup.foes}
    sections = [
        Section(title, (), tuple(_stat_blocks(group, units)))
        for title, group in groups.items()
        if group
    ]
    if lineup.away:
        names = listed(map(_short, lineup.away))
        sections.append(Section("Not in this fight", (Paragraph(f"{names}."),)))
    sections += [
        Section(f"{title} in brief", tuple(_rules(group, units)))
        for title, group in systems.items()
    ]
    about = _short(lineup.name), counted(len(everyone), "character")
    return Handout("For the game master", " · ".join(filter(None, about)), (), (), tuple(sections))


def _stat_blocks(group: Sequence[Loadout], units: Units) -> Iterator[Section]:
    alike: dict[tuple[str, tuple[Block, ...]], list[Loadout]] = {}
    for loadout in group:
        checkpoint()
        apart = loadout.title if len(loadout.title) > _LONGEST_SHARED_NAME else ""
        alike.setdefault((apart, tuple(_stats(loadout, units))), []).append(loadout)
    for (_, blocks), loadouts in alike.items():
        for start in range(0, len(loadouts), _MOST_SHARING):
            sharing = loadouts[start : start + _MOST_SHARING]
            boxes = (
                Tile(
                    f"{each.title}: hit points" if sharing[1:] else "Hit points",
                    _health(each.character),
                )
                for each in sharing
            )
            title = listed(_short(each.title) for each in sharing)
            yield Section(title, (Blanks(tuple(boxes)), *blocks))


def _health(character: Character) -> str:
    whole = written(character.hit_points)
    if not character.wounds and not character.bruises:
        return whole
    left = written(character.hit_points - character.wounds - character.bruises)
    bruises = f" ({counted(character.bruises, 'bruise')})" if character.bruises else ""
    return f"{'Down, ' if character.is_down else ''}{left} of {whole}{bruises}"


def _stats(loadout: Loadout, units: Units) -> Iterator[Block]:
    character, armor_class = loadout.character, loadout.rules.armor_class(loadout)
    numbers = [] if armor_class is None else [f"Armor Class {written(armor_class)}"]
    if "attack_bonus" in loadout.rules.character_fields:
        numbers.append(f"Attack bonus {signed(character.attack_bonus)}")
    if numbers:
        yield Paragraph(" · ".join(numbers), Emphasis.STRONG)
    for id_ in character.weapons:
        yield Paragraph(_weapon(loadout, loadout.weapon(id_), units))
    if not character.weapons:
        yield Paragraph("No weapon")
    if loadout.legal:
        yield _protection(loadout)
    yield Paragraph(_armor(loadout), Emphasis.ASIDE)
    yield from map(problem_paragraph, loadout.problems)
    if character.note.strip():
        yield Paragraph(f"Note: {character.note}")


def _weapon(loadout: Loadout, weapon: Weapon, units: Units) -> str:
    """Describe a weapon, with its bore and powder, which decide the row of protection."""
    facts, house = loadout.rules.weapon_facts(weapon), loadout.house_rules
    parts = [weapon_line(loadout.rules, weapon, units)]
    if facts.bore.partition(" ")[0] not in weapon.name:
        parts.append(facts.bore)
    if facts.powder is Powder.SMOKELESS:
        parts.append("smokeless")
    if not any(isinstance(value, Dice) for _, value in weapon):  # Then all roll the same dice.
        parts += [f"roll {house.setting(n, units)}" for n, v in house if isinstance(v, Dice)]
    if (strength := loadout.character.strength) and "strength" in loadout.rules.attack_options(
        weapon
    ):
        parts.append(f"Strength {signed(strength)}")
    return f"{_short(weapon.name)}: {' · '.join(filter(None, parts))}"


def _protection(loadout: Loadout) -> Block:
    title, places, rows, _ = protection(loadout)
    if all(cell.now.is_nothing for row in rows for cell in row.cells):
        return Paragraph("Nothing is stopped.")
    cells = tuple((row.title, *(str(cell.now) for cell in row.cells)) for row in rows)
    return TableBlock((title, *places), cells)


def _armor(loadout: Loadout) -> str:
    names = [_short(worn.name) for worn in reversed(loadout.outfit) if worn.piece.slot in ARMOR]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} more"]
    notice, outfit = loadout.rules.notice(loadout), outfit_name(loadout)
    seen = f" ({notice.shows})" if notice and notice.shows is not Shows.HIDDEN else ""
    return (outfit and f"“{outfit}”: ") + ("; ".join(names) or "No armor") + seen


def _rules(group: Sequence[Loadout], units: Units) -> Iterator[Paragraph]:
    """Yield how to attack, how to read the tables of protection, and the house rules."""
    notes: dict[str, None] = {}
    names: dict[str, list[str]] = {}
    for loadout in group:
        checkpoint()
        if loadout.legal:
            notes |= dict.fromkeys(loadout.rules.protection(loadout).notes)
        names.setdefault(house_rules(loadout, units), []).append(_short(loadout.title))
    if how := group[0].rules.how_to_attack:
        yield Paragraph(how, Emphasis.ASIDE)
    bare = "Nothing is stopped at a place that a table leaves out."
    yield Paragraph(" ".join([bare, *notes]), Emphasis.ASIDE)
    for settings, who in names.items():
        if settings:
            whose = f" for {some_of(who, _MOST_LISTED)}" if len(names) > 1 else ""
            yield Paragraph(f"House rules{whose}. {settings}.", Emphasis.ASIDE)


def _short(name: str) -> str:
    return shortened(name, _LONGEST_NAME)
