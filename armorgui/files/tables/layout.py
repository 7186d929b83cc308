"""Finds the tables on a sheet: their headers, their sections, and the rows that are neither."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from armorgui.core.errors import quote
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.words import some_of
from armorgui.core.work import checkpoint
from armorgui.files.tables.cells import FOOTNOTE_MARKS, is_dash, is_figure
from armorgui.files.tables.columns import ID, NAME, Told, guess_meanings, possible_meanings
from armorgui.files.tables.grids import Content, Grid, as_text
from armorgui.files.tables.vocabulary import Meaning, Vocabulary, vocabularies

_FOOTNOTE = re.compile(rf"[{FOOTNOTE_MARKS}#]|(notes?|sources?)\b ?:", re.IGNORECASE)
_TOTAL = re.compile(r"(sub|grand )?totals?:?", re.IGNORECASE)
_RULED_LINE = re.compile(r"[-=:_ ]*")
_LONGEST_SECTION_WORDS = 6
_ROWS_ABOVE_A_HEADER = 100
_MOST_HEADINGS = 12
_LABELS = {"name", "id", "note"}


class Row(NamedTuple):
    number: int
    cells: Sequence[Content]
    """One to a column."""
    section: str
    overflows: bool = False
    """It has more cells than the header, so that they may have slipped."""


class Table(NamedTuple):
    sheet: str
    words: Vocabulary
    headers: tuple[str, ...]
    meanings: tuple[Meaning | None, ...]
    """None for a column that is ignored."""
    rows: tuple[Row, ...]
    is_ours: bool = False
    """The app exported it, so a row with an id is read literally."""

    @property
    def has_figures(self) -> bool:
        return any(meaning.fields[0] not in _LABELS for meaning in self.meanings if meaning)

    @property
    def ignored_columns(self) -> list[str]:
        return [self.label(place) for place in self.places if self.meanings[place] is None]

    @property
    def places(self) -> list[int]:
        """Of the columns that hold anything."""
        return [
            place
            for place, header in enumerate(self.headers)
            if header or any(row.cells[place] != "" for row in self.rows)
        ]

    def label(self, place: int) -> str:
        letters = ("" if place < 26 else chr(64 + place // 26)) + chr(65 + place % 26)
        return " ".join(self.headers[place].split()) or f"Column {letters}"

    def with_meaning(self, place: int, meaning: Meaning | None) -> "Table":
        """Any other column that had this meaning loses it."""
        others = (
            None if m and meaning and m.fields == meaning.fields else m for m in self.meanings
        )
        meanings = tuple(meaning if at == place else m for at, m in enumerate(others))
        return self._replace(meanings=meanings)


@dataclass
class _Block:
    """A header and the rows under it."""

    headers: list[str]
    rows: list[Row] = field(default_factory=list)


def find_tables(grid: Grid, rules: Rules, told: Told) -> tuple[list[Table], list[str]]:
    """With a note on each row that was passed over."""
    blocks: list[_Block] = []
    ignored, headings = [], []
    section = grid.name if _names_a_kind(grid.name, rules, is_title=True) else ""
    for count, (number, cells) in enumerate(grid.rows.items()):
        checkpoint()
        texts, filled = [as_text(cell) for cell in cells], [c for c in cells if c != ""]
        first = as_text(filled[0])
        if not blocks and count > _ROWS_ABOVE_A_HEADER:
            break
        if all(_RULED_LINE.fullmatch(text) for text in texts):
            continue
        if blocks and not blocks[-1].rows and _is_units(texts):
            pairs = zip_longest(blocks[-1].headers, texts, fillvalue="")
            blocks[-1].headers = [f"{header} {unit}".strip() for header, unit in pairs]
        elif _is_header(cells, rules, told, is_first=not any(block.rows for block in blocks)):
            section = first if _names_a_kind(first, rules) else section
            if not blocks or blocks[-1].headers != texts:
                blocks.append(_Block(texts))
        elif blocks and _is_heading_with_a_remark(texts, blocks[-1].headers, rules, told):
            headings.append(quote(section := first))
        elif blocks and filled[1:] and not _is_footnote(filled):
            overflows = bool(grid.separator) and any(texts[len(blocks[-1].headers) :])
            blocks[-1].rows.append(Row(number, cells, section, overflows))
        elif not filled[1:] and _names_a_kind(first, rules, is_title=not blocks):
            headings.append(quote(section := first))
        else:
            ignored.append(f"Row {number}{of_sheet(grid.name)}, {quote(first)}")
            if blocks and not filled[1:] and _may_be_a_section(first):
                section = ""
    if headings:
        ignored.append(f"Taken for headings, not gear: {some_of(headings, _MOST_HEADINGS)}")
    tables = (_table(grid.name, block, rules, told) for block in blocks if block.rows)
    return list(tables), ignored


def of_sheet(name: str) -> str:
    return f" of {quote(name)}" if name else ""


def headers_known(cells: Sequence[Content], rules: Rules, told: Told) -> int:
    """How many of these cells could head a column."""
    return max(len(_fields(words, cells, told)) for words in vocabularies(rules))


def _fields(words: Vocabulary, cells: Sequence[Content], told: Told) -> list[str]:
    found = (possible_meanings(words, as_text(cell), told) for cell in cells if cell != "")
    return [meanings[0].fields[0] for meanings in found if meanings]


def _is_header(cells: Sequence[Content], rules: Rules, told: Told, *, is_first: bool) -> bool:
    filled = [cell for cell in cells if cell != ""]
    figures = sum(is_figure(cell) or is_dash(cell) for cell in filled)
    if len(filled) < 2 or (figures and not is_first):
        return False
    for words in vocabularies(rules):
        fields = _fields(words, filled, told)
        # Under a header, a row can read "Webley, pistol, shot", and each heads a column of DR.
        sure = any(field in ("name", "id", "weight_lb") or _is_damage(field) for field in fields)
        if len(fields) > figures and (len(fields) > 1 or "damage" in fields) and (sure or is_first):
            return True
    return False


def _is_damage(field: str) -> bool:
    return field.startswith("damage")


def _is_units(texts: Sequence[str]) -> bool:
    return all(
        re.fullmatch(r"([(\[].*[)\]]|ft|feet|yds?|yards|m|mm|lbs?|kg|\W)?\.?", t) for t in texts
    )


def _is_heading_with_a_remark(
    texts: Sequence[str], headers: Sequence[str], rules: Rules, told: Told
) -> bool:
    """Such as "Pistols", with nothing beside it but under "Notes"."""
    if not texts[0].lower().endswith("s") or any(map(is_figure, texts[1:])):
        return False
    over = [header for header, text in zip(headers[1:], texts[1:], strict=False) if text]
    fields = {field for words in vocabularies(rules) for field in _fields(words, over, told)}
    return fields <= {"note"} and _names_a_kind(texts[0], rules, is_title=True)


def _is_footnote(filled: Sequence[Content]) -> bool:
    first = as_text(filled[0])
    if _TOTAL.fullmatch(first):
        return all(map(is_figure, filled[1:]))
    return _FOOTNOTE.match(first) is not None and not any(map(is_figure, filled[1:]))


def _may_be_a_section(text: str) -> bool:
    return len(text.split()) <= _LONGEST_SECTION_WORDS and not _FOOTNOTE.match(text)


def _names_a_kind(text: str, rules: Rules, *, is_title: bool = False) -> bool:
    """A title must end with it: "Victorian pistols" does, but not "The Rifle Club's armory"."""
    start = text.rpartition(" ")[0] if is_title else ""
    return _may_be_a_section(text) and any(
        words.choices_in(text).items() - words.choices_in(start).items()
        for words in vocabularies(rules)
    )


def _table(sheet: str, block: _Block, rules: Rules, told: Told) -> Table:
    width = max(len(block.headers), *(len(row.cells) for row in block.rows if not row.overflows), 0)
    headers = tuple(block.headers + [""] * (width - len(block.headers)))
    rows = tuple(row._replace(cells=[*row.cells, *[""] * width][:width]) for row in block.rows)
    cells = [row.cells for row in rows]
    weapons, pieces = (
        Table(sheet, words, headers, tuple(guess_meanings(words, headers, cells, told)), rows)
        for words in vocabularies(rules)
    )
    has_damage = any(_is_damage(meaning.fields[0]) for meaning in weapons.meanings if meaning)
    more_known = weapons.meanings.count(None) < pieces.meanings.count(None)
    table = weapons if has_damage or more_known else pieces
    return table._replace(is_ours=_is_ours(table))


def _is_ours(table: Table) -> bool:
    read = {m: header for m, header in zip(table.meanings, table.headers, strict=True) if m}
    return (
        {NAME, ID} <= read.keys()
        and _has_every_column(table)
        and all(
            header.partition(" (")[0] == table.words.titles[meaning.fields]
            for meaning, header in read.items()
        )
    )


def _has_every_column(table: Table) -> bool:
    """A campaign's gear is exported without its notes, unless they are asked for."""
    fields = {field for meaning in table.meanings if meaning for field in meaning.fields}
    return "note" in fields or fields >= table.words.specs.keys() - {"note"}
