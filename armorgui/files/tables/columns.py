"""What each column of a table means."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from armorgui.core.errors import InputError, unknown
from armorgui.core.values.units import Units
from armorgui.files.tables.cells import is_dash, is_figure, read_cell
from armorgui.files.tables.grids import Content
from armorgui.files.tables.vocabulary import Meaning, Vocabulary

Told: TypeAlias = Mapping[str, str]
"""What the user says that some headers mean, by `header_key`. An empty meaning ignores one."""

NAME, ID = Meaning(("name",)), Meaning(("id",))
_SAMPLE = 40
_VAGUE = {"type", "category", "class", "group"}


def header_key(header: str) -> str:
    return " ".join(header.casefold().split())


def own_header(words: Vocabulary, field: str, units: Units) -> str:
    """As the app writes it: "Weight (lb)"."""
    spec = words.specs[field]
    return f"{spec.title} ({units.symbol(spec.measure)})" if spec.measure else spec.title


def field_called(words: Vocabulary, name: str) -> Meaning:
    if meanings := words.meanings(name):
        return meanings[0]
    raise unknown(f"field of a {words.noun}", name, words.specs)


def possible_meanings(words: Vocabulary, header: str, told: Told) -> list[Meaning]:
    if (name := told.get(header_key(header))) is None:
        return words.meanings(header)
    # The "ft" of range_increment_ft is how it is stored, so the header's "(yds)" goes before it.
    return [
        Meaning(fields, ("(" in name and unit) or words.unit_in(header, fields) or unit)
        for fields, unit in words.meanings(name)[:1]
    ]


def guess_meanings(
    words: Vocabulary, headers: Sequence[str], rows: Sequence[Sequence[Content]], told: Told
) -> list[Meaning | None]:
    """None for a column to ignore. Of two that mean the same, one is ignored."""
    offers = []
    for place, header in enumerate(headers):
        possible = possible_meanings(words, header, told)
        for meaning in possible:
            rank = 0 if header_key(header) in told else 1
            rank += rank and not words.is_title(header, meaning.fields)
            fits = _share_that_reads(words, meaning, _sample(rows, place)) >= 0.5
            # "Type" or "Ammo" can head anything, so there the cells must bear the guess out.
            if fits or rank < 2 or not (possible[1:] or header_key(header) in _VAGUE):
                offers.append((not fits and bool(possible[1:]), rank, place, meaning))
    meanings: list[Meaning | None] = [None] * len(headers)
    for *_, place, meaning in sorted(offers, key=lambda offer: offer[:3]):
        if meanings[place] is None and all(m.fields != meaning.fields for m in meanings if m):
            meanings[place] = meaning
    if NAME not in meanings and ID not in meanings:
        for place, header in enumerate(headers):
            wordy = any(_is_wordy(cell) for cell in _sample(rows, place))
            if wordy and meanings[place] is None and header_key(header) not in told:
                meanings[place] = NAME
                break
    return meanings


def _is_wordy(cell: Content) -> bool:
    return isinstance(cell, str) and (not is_figure(cell) or bool(re.search(r"[^\W\d]{3}", cell)))


def _sample(rows: Sequence[Sequence[Content]], place: int) -> list[Content]:
    cells = (row[place] for row in rows if place < len(row))
    return [cell for cell in cells if cell != "" and not is_dash(cell)][:_SAMPLE]


def _share_that_reads(words: Vocabulary, meaning: Meaning, cells: Sequence[Content]) -> float:
    faults = 0
    for cell in cells:
        try:
            read_cell(words, meaning.fields[0], cell, meaning.unit, either_mark=True)
        except InputError:
            faults += 1
    return 1 - faults / max(1, len(cells))
