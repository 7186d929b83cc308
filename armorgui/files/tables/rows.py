"""One row as an entry: where each of its values comes from, and what is wrong with it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError, quote
from armorgui.core.gear.entries import Entry
from armorgui.core.values.readers import Style
from armorgui.files.tables import cells
from armorgui.files.tables.columns import ID
from armorgui.files.tables.grids import Content, as_text
from armorgui.files.tables.layout import Row, Table
from armorgui.files.tables.writing import unguarded

USUAL = "as is usual"

_DECIMALS = {
    mark: re.compile(rf"\d[{mark}](\d\d?|\d{{4,}})(?![\d.,])|(?<!\d)0[{mark}]\d") for mark in ",."
}
_DICE_AND_WORDS = re.compile(r"(.*\d),? +\(?([a-z]+)\)?", re.IGNORECASE)


class Origin(Enum):
    CELL = auto()
    TYPED = auto()
    ASSUMED = auto()
    KEPT = auto()
    """From the entry that the row updates."""
    EMPTY = auto()
    UNUSED = auto()
    """The row gives it, but it means nothing for this kind of entry."""


class Reading(NamedTuple):
    value: Any
    origin: Origin
    text: str = ""
    """As it was written."""
    reason: str = ""
    """Why it is assumed."""
    fault: str = ""


class RowReader:
    """Reads the rows of one table. `style` has the user's units, and is for what they type."""

    def __init__(self, table: Table, style: Style) -> None:
        self._table, self._words, self._style = table, table.words, style
        # A column such as "DR" comes first, so that "DR, rifles" beside it has the last word.
        columns = [(place, meaning) for place, meaning in enumerate(table.meanings) if meaning]
        self._columns = sorted(columns, key=lambda column: -len(column[1].fields))
        self._decimal_mark = self._find_decimal_mark()
        self._cell, self.typed = cache(self._read_cell), cache(self._read_typed)
        self._choices_in = cache(self._words.choices_in)

    def given(self, row: Row) -> dict[str, Reading]:
        """What its cells and its section say. A dash clears a value; a blank says nothing."""
        literal, readings = self.is_literal(row), {}
        for place, (fields, unit) in self._columns:
            content = row.cells[place]
            if literal and isinstance(content, str):
                content = unguarded(content)
            for field in fields:
                if content == "" if literal else cells.is_dash(content):
                    readings[field] = Reading(None, Origin.EMPTY)
                elif content != "":
                    readings |= self._cell(field, content, unit, literal)
        if not literal:
            reason = f"from the heading {quote(row.section)}"
            for field, choice in self._choices_in(row.section).items():
                if not has_value(readings, field):
                    readings[field] = Reading(choice, Origin.ASSUMED, reason=reason)
        return readings

    def is_literal(self, row: Row) -> bool:
        meanings = self._table.meanings
        return self._table.is_ours and ID in meanings and row.cells[meanings.index(ID)] != ""

    def completed(
        self, given: Mapping[str, Reading], before: Entry | None, *, literal: bool
    ) -> dict[str, Reading]:
        """With every field: what the entry had, or else a guess, or else the default."""
        model, specs, readings = self._words.model, self._words.specs, dict(given)
        if before is not None:
            needed = model.needed_fields(dict(before))
            for field, value in before:
                can_be_empty = specs[field].optional or specs[field].default is not None
                cleared = field in given and can_be_empty and (literal or field not in needed)
                if not has_value(readings, field) and not cleared:
                    readings[field] = Reading(value, Origin.KEPT)
        said = "; ".join(r.text for f, r in given.items() if f == "name" or specs[f].notation)
        if not literal:
            self._guess(readings, given, said)
        usual = model.suggestions(values_of(readings) | {"name": said})
        was_usual = {} if before is None else model.suggestions(dict(before))
        for field, spec in specs.items():
            reading, value = readings.get(field), usual.get(field)
            # As in a form, what only followed the old figures follows the new ones.
            follows = reading and reading.origin is Origin.KEPT and value is not None
            follows = follows and reading and reading.value == was_usual.get(field) != value
            if has_value(readings, field) and not follows:
                continue
            if value is None or (field in given and spec.kind is int):
                value = spec.default
            origin = Origin.ASSUMED if value else Origin.EMPTY
            readings[field] = Reading(value, origin, reason=USUAL)
        for field in model.unused_fields(values_of(readings)):
            text = readings[field].text if field in given else ""
            readings[field] = Reading(None, Origin.UNUSED, text)
        return readings

    def _guess(self, readings: dict[str, Reading], given: Mapping[str, Reading], said: str) -> None:
        words, hints = self._words, self._words.hints
        name = readings["name"].value or "" if "name" in readings else ""
        for field, choice in self._words.choices_in(said or name).items():
            if not has_value(readings, field):
                readings[field] = Reading(choice, Origin.ASSUMED, reason="from the name")
        for field, host in hints.stand_ins.items():
            if field in words.specs and field not in given and host in given and given[host].text:
                moved = self._cell(field, given[host].text, "", False)[field]
                idle = words.model.unused_fields(values_of(readings) | {field: moved.value})
                if host in idle and field not in idle:
                    readings[field] = moved._replace(origin=given[host].origin)
                    readings[host] = Reading(None, Origin.EMPTY)
        for field, text in hints.in_name(said or name, values_of(readings)).items():
            if field in words.specs and not has_value(readings, field):
                with suppress(InputError):
                    value = cells.read_cell(words, field, text)
                    readings[field] = Reading(value, Origin.ASSUMED, reason="from the name")

    def _read_typed(self, field: str, text: str, unit: str = "") -> Reading:
        if not text or cells.is_dash(text):
            return Reading(None, Origin.EMPTY)
        try:
            value = cells.read_cell(self._words, field, text, unit, self._style)
        except InputError as error:
            return Reading(None, Origin.TYPED, text, fault=str(error))
        return Reading(value, Origin.TYPED, text)

    def _read_cell(
        self, field: str, content: Content, unit: str, literal: bool
    ) -> dict[str, Reading]:
        """One field's, but for a cell such as "1d8 slashing"."""
        text, is_dice = as_text(content), self._words.specs[field].kind is Dice
        if is_dice and (parts := _DICE_AND_WORDS.fullmatch(text)):
            named = self._words.choices_in(parts[2]).items()
            if others := {f: Reading(choice, Origin.CELL, parts[2]) for f, choice in named}:
                return others | self._read_cell(field, parts[1], unit, literal)
        if field == "name" and isinstance(content, str) and not literal:
            content = cells.plain_name(text)
        style = Style(self._style.units, self._decimal_mark == ",")
        try:
            if is_dice and not literal:
                cells.check_for_footnote(text)
            if isinstance(content, str) and self._decimal_mark == ",":
                self._check_for_thousands(field, text)
            unsure = not self._decimal_mark
            value = cells.read_cell(self._words, field, content, unit, style, either_mark=unsure)
        except InputError as error:
            return {field: Reading(None, Origin.CELL, text, fault=str(error))}
        return {field: Reading(value, Origin.CELL, text)}

    def _check_for_thousands(self, field: str, text: str) -> None:
        """Nobody types thousandths of a foot, but a spreadsheet that converts meters does."""
        notation = self._words.notation(field)
        if notation and notation.coarse and re.fullmatch(r"[1-9]\d?\d?,\d\d[1-9]", text):
            low, high = text.replace(",", "."), text.replace(",", "")
            raise InputError(f"{quote(text)} could be {low} or {high}; type {text}0 or {high}")

    def _find_decimal_mark(self) -> str:
        """Empty if its numbers use neither or both. A caliber has its point in every country."""
        specs = self._words.specs
        texts = {
            cell
            for place, meaning in self._columns
            if (spec := specs[meaning.fields[0]]).kind is float and not spec.notation
            for row in self._table.rows
            if isinstance(cell := row.cells[place], str)
        }
        marks = [mark for mark, shape in _DECIMALS.items() if any(map(shape.search, texts))]
        return marks[0] if len(marks) == 1 else ""


def has_value(readings: Mapping[str, Reading], field: str) -> bool:
    """A bad cell counts, since no guess may hide it."""
    reading = readings.get(field)
    return reading is not None and (reading.value is not None or bool(reading.fault))


def values_of(readings: Mapping[str, Reading]) -> dict[str, Any]:
    return {field: each.value for field, each in readings.items() if each.value is not None}
