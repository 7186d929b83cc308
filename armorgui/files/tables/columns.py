"""What each column of a table means, and what to ask where that is in doubt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from armorgui.core.dice.dice import Dice
from armorgui.core.errors import quote, unknown
from armorgui.core.gear.search import plain_words
from armorgui.core.values.model import Choice
from armorgui.core.values.units import Units
from armorgui.files.tables.cells import is_dash, is_numeric, is_wordy, looks_like
from armorgui.files.tables.grids import Content, column_letters
from armorgui.files.tables.questions import key_for
from armorgui.files.tables.table import LEAVE_OUT, NO_COLUMN, ColumnQuestion, Table, column_label
from armorgui.files.tables.vocabulary import Meaning, Vocabulary

ColumnOverrides: TypeAlias = Mapping[str, str]
"""What the user says that some columns mean, by `header_key`. An empty meaning ignores one."""

NAME, ID = Meaning(("name",)), Meaning(("id",))
_SAMPLE = 40
_ORDINARY = re.compile(r"\((m|med|medium|short)\)", re.IGNORECASE)
"""Of "Dmg (S)" and "Dmg (M)", the second is for a person of ordinary size."""
_MAIN_STATS = {"damage", "dmg", "dr", "av"}
_VAGUE = {"type", "category", "class", "group"}


def header_key(header: str) -> str:
    return " ".join(header.casefold().split())


def column_keys(headers: Sequence[str], place: int) -> tuple[str, str]:
    """Return the two keys that an override may use for a column: "column c", and its header."""
    return f"column {column_letters(place).lower()}", header_key(headers[place])


def own_header(words: Vocabulary, field: str, units: Units) -> str:
    """Return a field's header as the app writes it, such as "Weight (lb)"."""
    spec = words.specs[field]
    return (
        f"{spec.title} ({words.units(units).symbol(spec.measure)})" if spec.measure else spec.title
    )


def field_called(words: Vocabulary, name: str) -> Meaning:
    if meanings := words.meanings(name):
        return meanings[0]
    raise unknown(f"field of a {words.noun}", name, words.specs)


def possible_meanings(words: Vocabulary, header: str, override: str | None) -> list[Meaning]:
    if override is None:
        return words.meanings(header)
    if not (meanings := words.meanings(override)):
        return []
    fields, unit = meanings[0]
    if "(" in override and unit:
        return meanings[:1]
    # The "ft" of range_increment_ft is how it is stored, so any unit in the header goes before it.
    usual = "" if words.mentions_unit(header, fields[0]) else unit
    return [Meaning(fields, words.unit_in(header, fields) or usual)]


def read_as(table: Table, words: Vocabulary, overrides: ColumnOverrides) -> Table:
    """Return the table read as weapons or as pieces, with a meaning for each column."""
    reader = _ColumnReader(table, words, overrides)
    reader.take_the_headers_at_their_word()
    questions = tuple(reader.questions())
    table = table._replace(words=words, meanings=tuple(reader.meanings), questions=questions)
    return table._replace(is_own_export=_is_own_export(table))


class _Column(NamedTuple):
    place: int
    header: str
    sample: list[Content]
    override: str | None


class _ColumnReader:
    def __init__(self, table: Table, words: Vocabulary, overrides: ColumnOverrides) -> None:
        self._table, self._words = table, words
        self.meanings: list[Meaning | None] = [None] * len(table.headers)
        self._columns = []
        for place, header in enumerate(table.headers):
            cells = (row.cells[place] for row in table.rows)
            sample = [cell for cell in cells if cell != "" and not is_dash(cell)][:_SAMPLE]
            keys = (key for key in column_keys(table.headers, place) if key in overrides)
            self._columns.append(_Column(place, header, sample, overrides.get(next(keys, "\n"))))
        self._offers: list[tuple[_Column, Meaning]] = []

    def take_the_headers_at_their_word(self) -> None:
        """Give each column its header's meaning. Of two that mean the same, only one gets it."""
        words, ranked = self._words, []
        for column in self._columns:
            possible = possible_meanings(words, column.header, column.override)
            for meaning in possible:
                rank = 0 if column.override is not None else 1
                rank += rank and not words.is_title(column.header, meaning.fields)
                fits = self._fits(column, meaning.fields[0])
                # "Type" or "Ammo" can head anything, so there the cells must bear the guess out.
                if fits or rank < 2 or not (possible[1:] or header_key(column.header) in _VAGUE):
                    ranked.append(((not fits and bool(possible[1:]), rank), column, meaning))
        self._offers = [(column, m) for _, column, m in sorted(ranked, key=lambda each: each[0])]
        for column, meaning in self._offers:
            if self.meanings[column.place] is None and self._holder(meaning.fields) is None:
                self.meanings[column.place] = meaning
        first = next((column for column in self._columns if column.sample), None)
        unnamed = NAME not in self.meanings and ID not in self.meanings
        if (
            unnamed
            and first
            and first.header
            and first in self._free()
            and self._fits(first, "name")
        ):
            self.meanings[first.place] = NAME

    def questions(self) -> Iterator[ColumnQuestion]:
        """Yield the questions about columns, and put each one's likely answer in `meanings`."""
        asked = list(self._which_column())
        yield from asked
        offered = {place for each in asked for place, *_ in each.columns.values()}
        # The choice of one column is an answer about its rivals too.
        offered |= {column.place for column, _ in self._offers}
        yield from self._can_it_be_left_out([c for c in self._free() if c.place not in offered])

    def _can_it_be_left_out(self, unread: Sequence[_Column]) -> Iterator[ColumnQuestion]:
        """Ask about each unread column, such as "Dmg bonus", that may alter the stats read."""
        words = self._words
        fields = words.protection or next(((f,) for f in words.specs if f.startswith("damage")), ())
        for column in unread if fields else ():
            is_named = _MAIN_STATS & set(plain_words(column.header))
            if is_named and _mostly([*map(is_numeric, column.sample)]):
                label = column_label(self._table.headers, column.place)
                text = f"The column {quote(label)} is not read. Can it be left out?"
                columns = {label: (column.place, Meaning(fields), self._option_name(column))}
                key = key_for("column", label)
                yield ColumnQuestion(key, text, (LEAVE_OUT,), "", fields, columns)

    def _which_column(self) -> Iterator[ColumnQuestion]:
        # The names come last, since any column of words could hold them.
        for fields in sorted(self._words.titles, key=lambda fields: fields == NAME.fields):
            if fields[0] in ("note", "id") or (fields == NAME.fields and ID in self.meanings):
                continue
            if holder := self._holder(fields):
                if holder.override is None and (rivals := self._rivals(holder, fields)):
                    yield self._ask(fields, sorted([holder, *rivals], key=_likeliest_first))
            elif candidates := self._candidates(fields):
                yield self._ask(fields, candidates)

    def _rivals(self, holder: _Column, fields: tuple[str, ...]) -> list[_Column]:
        """Return the unread columns whose headers mean the same as `holder`'s but cells differ."""
        offered = [column for column, meaning in self._offers if meaning.fields == fields]
        return [
            column
            for column in self._free()
            if column in offered and self._fits(column, fields[0])
            if any(row.cells[column.place] != row.cells[holder.place] for row in self._table.rows)
        ]

    def _candidates(self, fields: tuple[str, ...]) -> list[_Column]:
        """Return the unread columns that may hold fields that no header names, likeliest first."""
        words, spec = self._words, self._words.specs[fields[0]]
        given = {field for meaning in self.meanings if meaning for field in meaning.fields}
        named = [c for c in self._free() if words.is_mentioned(fields, c.header)]
        if fields[1:] and given & set(fields):
            return []
        if fields == words.protection and not given & words.own_stats:
            figures = [c for c in self._free() if _mostly([*map(is_numeric, c.sample)])]
            return sorted(figures, key=lambda column: column not in named)
        # These are known by their cells, whatever their headers.
        is_plain_to_see = spec.kind in (str, Dice) or issubclass(spec.kind, Choice)
        is_required = spec.default is None and not spec.optional
        possible = self._free() if is_required and is_plain_to_see else named
        fitting = [column for column in possible if self._fits(column, fields[0], strictly=True)]
        return sorted(fitting, key=lambda column: column not in named)

    def _ask(self, fields: tuple[str, ...], columns: Sequence[_Column]) -> ColumnQuestion:
        words, headers, choices = self._words, self._table.headers, {}
        for column in columns:
            label = column_label(headers, column.place)
            if self._is_repeated(column):
                label += f", column {column_letters(column.place)}"
            meaning = Meaning(fields, words.unit_in(column.header, fields))
            choices[label] = column.place, meaning, self._option_name(column)
        if holder := self._holder(fields):
            self.meanings[holder.place] = None
        likely = next(iter(choices))
        self.meanings[columns[0].place] = choices[likely][1]
        title = words.titles[fields]
        text = f"Which column gives the {title if title[1:2].isupper() else title.lower()}?"
        key = key_for(title if fields[1:] else fields[0], " or ".join(choices))
        # Where no header speaks for any, only names can be expected in the first.
        if columns[1:] and not holder and not words.is_mentioned(fields, columns[0].header):
            likely = likely if words.specs[fields[0]].kind is str else ""
        return ColumnQuestion(key, text, (*choices, NO_COLUMN), likely, fields, choices)

    def _is_repeated(self, column: _Column) -> bool:
        keys = [*map(header_key, self._table.headers)]
        return bool(column.header) and keys.count(header_key(column.header)) > 1

    def _option_name(self, column: _Column) -> str:
        """Name a column for `--column`: by its header, unless repeated or unsafe in a shell."""
        if self._is_repeated(column) or set(column.header) & set('"$`!%'):
            return f"Column {column_letters(column.place)}"
        return column_label(self._table.headers, column.place)

    def _holder(self, fields: tuple[str, ...]) -> _Column | None:
        holders = (c for c in self._columns if (m := self.meanings[c.place]) and m.fields == fields)
        return next(holders, None)

    def _free(self) -> list[_Column]:
        unread = (column for column in self._columns if self.meanings[column.place] is None)
        return [column for column in unread if column.sample and column.override is None]

    def _fits(self, column: _Column, field: str, *, strictly: bool = False) -> bool:
        if field == "name":
            return _mostly([*map(is_wordy, column.sample)]) or not column.sample
        fit = [looks_like(self._words, field, cell, strictly=strictly) for cell in column.sample]
        return _mostly(fit) or not fit


def _likeliest_first(column: _Column) -> tuple[bool, int]:
    return _ORDINARY.search(column.header) is None, column.place


def _mostly(truths: Sequence[bool]) -> bool:
    return bool(truths) and 2 * sum(truths) >= len(truths)


def _is_own_export(table: Table) -> bool:
    """Return whether the app wrote the table. A campaign's export has notes only on request."""
    read = {m: header for m, header in zip(table.meanings, table.headers, strict=True) if m}
    fields = {field for meaning in read for field in meaning.fields}
    is_whole = "note" in fields or fields >= table.words.specs.keys() - {"note"}
    titled = (h.partition(" (")[0] == table.words.titles[m.fields] for m, h in read.items())
    return {NAME, ID} <= read.keys() and is_whole and all(titled)
