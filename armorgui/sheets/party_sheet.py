"""What the game master's page says: a table to a rule system, and one of any foes."""

from collections.abc import Iterator, Sequence

from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.ruleset.notice import Shows
from armorgui.core.values.numbers import written
from armorgui.core.values.units import Units
from armorgui.core.values.words import counted, some_of
from armorgui.core.work import checkpoint
from armorgui.sheets.character_sheet import house_rules, problem_paragraph
from armorgui.sheets.handout import (
    Block,
    Emphasis,
    Handout,
    Paragraph,
    Section,
    TableBlock,
    outfit_name,
    shortened,
)

_LONGEST_NAME = 48
_MOST_LISTED = 12


def party_sheet(loadouts: Sequence[Loadout], units: Units, foes: Sequence[Loadout] = ()) -> Handout:
    groups: dict[str, list[Loadout]] = {}
    for loadout in loadouts:
        groups.setdefault(f"{loadout.rules.name} rules", []).append(loadout)
    if foes:
        groups = {f"The party, {name}": group for name, group in groups.items()}
        groups["Foes"] = list(foes)
    sections = tuple(
        Section(name, (_roster(group, units), *_protection(group), *_notes(group, units)))
        for name, group in groups.items()
    )
    everyone = counted(len(loadouts) + len(foes), "character")
    if foes:
        return Handout("For the game master", f"{everyone}, foes included", full_width=sections)
    return Handout("The party", everyone, full_width=sections)


def _roster(group: Sequence[Loadout], units: Units) -> TableBlock:
    figures = [stats(loadout, units) for loadout in group]
    rows = tuple(
        (
            _short(loadout.title),
            _layers(loadout),
            _health(loadout.character),
            "",
            *(stat.text for stat in own),
        )
        for loadout, own in zip(group, figures, strict=True)
    )
    # The empty column is for a pencil.
    own_columns = ("Character", "Layers, outermost first", "Hit points", "New damage")
    columns = (*own_columns, *(stat.label for stat in figures[0]))
    return TableBlock(columns, rows, labels=2)


def _short(name: str) -> str:
    return shortened(name, _LONGEST_NAME)


def _layers(loadout: Loadout) -> str:
    names = [_short(worn.name) for worn in reversed(loadout.outfit)]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} more"]
    notice = loadout.rules.notice(loadout)
    seen = f" ({notice.shows})" if notice and notice.shows is not Shows.HIDDEN else ""
    outfit = outfit_name(loadout)
    return (outfit and f"“{outfit}”: ") + ("; ".join(names) or "Nothing") + seen


def _health(character: Character) -> str:
    whole = written(character.hit_points)
    if not character.wounds and not character.bruises:
        return whole
    left = "Down, 0" if character.is_down else written(character.hit_points_left)
    return f"{left} of {whole} (wounds {character.wounds:,}, bruises {character.bruises:,})"


def _protection(group: Sequence[Loadout]) -> Iterator[Block]:
    """Yield a table of each character's first column of protection: the front of the torso."""
    tables = []
    for each in group:
        checkpoint()
        if each.legal:
            tables.append((_short(each.title), each.rules.protection(each)))
    if not tables:
        return
    first = tables[0][1]
    columns = (f"{first.title}, torso, front", *(label for label, _ in first.rows))
    yield TableBlock(
        columns, tuple((name, *(str(cells[0]) for _, cells in t.rows)) for name, t in tables)
    )
    if notes := dict.fromkeys(note for _, table in tables for note in table.notes):
        yield Paragraph(" ".join(notes), Emphasis.ASIDE)


def _notes(group: Sequence[Loadout], units: Units) -> Iterator[Paragraph]:
    for loadout in group:
        for problem in loadout.problems:
            yield problem_paragraph(problem, f"{_short(loadout.title)} · ")
    names: dict[str, list[str]] = {}
    for loadout in group:
        names.setdefault(house_rules(loadout, units), []).append(_short(loadout.title))
    for settings, who in names.items():
        if settings:
            whose = f" for {some_of(who, _MOST_LISTED)}" if len(names) > 1 else ""
            yield Paragraph(f"House rules{whose}. {settings}.", Emphasis.ASIDE)
