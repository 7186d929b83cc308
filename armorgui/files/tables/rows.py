"""One row as an entry: where each of its values comes from, and what is still to be asked."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from armorgui.core.errors import InputError, quote
from armorgui.core.gear.entries import Entry
from armorgui.core.values.model import Choice
from armorgui.core.values.readers import Style
from armorgui.files.tables import cells
from armorgui.files.tables.cell_reader import CellReader, Origin, Reading
from armorgui.files.tables.columns import ID
from armorgui.files.tables.questions import Answers, Question, key_for
from armorgui.files.tables.table import Heading, Row, Table
from armorgui.files.tables.writing import unguarded

USUAL = "as is usual"
_LAST_WORDS = re.compile(r"(?:[^\W\d]+[ -])?[^\W\d]+(?=[\W\d]*(?:[,(]|$))")


class RowReader:
    """Reads the rows of one table. `style` has the user's units, and is for what they type."""

    def __init__(self, table: Table, style: Style, answers: Answers) -> None:
        self._table, self._words, self._answers = table, table.words, answers
        self.cells = CellReader(table, style, answers)
        # A column such as "DR" comes first, so that "DR, rifles" beside it has the last word.
        columns = [(place, meaning) for place, meaning in enumerate(table.meanings) if meaning]
        self._columns = sorted(columns, key=lambda column: -len(column[1].fields))
        self._choices_in = cache(self._words.choices_in)
        self._choices_called = cache(self._words.choices_called)
        specs = self._words.specs.values()
        self._choices = [s.name for s in specs if issubclass(s.kind, Choice) and not s.many]
        self._followers = self._words.model.suggestions({}).keys()

    def given(self, row: Row) -> dict[str, Reading]:
        """Read a row's cells, by field. A dash clears a value; a blank gives no reading."""
        literal, readings = self.is_literal(row), dict[str, Reading]()
        for place, (fields, unit) in self._columns:
            content = row.cells[place]
            if literal and isinstance(content, str):
                content = unguarded(content)
            if content == "" if literal else cells.is_dash(content):
                readings |= dict.fromkeys(fields, Reading(None, Origin.EMPTY))
            elif content != "":
                unit = self.cells.bare_units.under_heading(row.heading.text, fields[0], unit)
                readings |= self.cells.cell(fields[0], content, unit, literal)
                readings |= dict.fromkeys(fields[1:], readings[fields[0]])
        for question in self._table.questions:
            reading = readings.get(field := question.fields[0], Reading(None, Origin.EMPTY))
            if question.answer_in(self._answers) is None:
                readings[field] = reading._replace(fault=question.text, questions=(question,))
        return readings

    def is_literal(self, row: Row) -> bool:
        meanings = self._table.meanings
        return self._table.is_own_export and ID in meanings and row.cells[meanings.index(ID)] != ""

    def completed(
        self, row: Row, given: Mapping[str, Reading], before: Entry | None
    ) -> dict[str, Reading]:
        """Return all the readings, filling gaps from the entry, heading, answers or defaults."""
        model, specs, readings = self._words.model, self._words.specs, dict(given)
        literal = self.is_literal(row)
        if before is not None:
            needed = model.needed_fields(dict(before))
            for field, value in before:
                can_be_empty = specs[field].optional or specs[field].default is not None
                cleared = field in given and can_be_empty and (literal or field not in needed)
                if not has_value(readings, field) and not cleared:
                    readings[field] = Reading(value, Origin.KEPT)
        name = "; ".join(r.text for f, r in given.items() if f == "name" or specs[f].notation)
        if not literal:
            self._take_from_the_heading(readings, row.heading)
            self._ask_what_it_is(readings, row.heading, name)
            self._take_values_from_elsewhere(readings, given, name)
            self._ask_about_the_unusual(readings, row.heading, name)
        self._take_the_usual(readings, given, before, name)
        if not literal and not any(each.fault for each in readings.values()):
            self._ask_for_the_rest(readings, row.heading)
        undecided = self._is_undecided(readings)
        for field in model.unused_fields(values_of(readings)):
            if not (
                undecided
                and (readings[field].questions or (field in given and readings[field].value))
            ):
                text = readings[field].text if field in given else ""
                readings[field] = Reading(None, Origin.UNUSED, text)
        return readings

    def _is_undecided(self, readings: Mapping[str, Reading]) -> bool:
        """Return whether the entry's kind is still unknown, so that any field may yet count."""
        return any(readings[field].fault for field in self._choices if field not in self._followers)

    def _take_from_the_heading(self, readings: dict[str, Reading], heading: Heading) -> None:
        """Fill in choices from a heading that names them exactly and has no gap since."""
        called = {} if heading.broken_at else self._choices_called(heading.text)
        for field, choice in called.items():
            if not has_value(readings, field):
                reason = f"from the heading {quote(heading.text)}"
                readings[field] = Reading(choice, Origin.ASSUMED, reason=reason)
            elif (old := readings[field]).origin is Origin.KEPT and old.value is not choice:
                name = readings["name"].value
                about = f"for {quote(name)}, now {old.value.label}, under {quote(heading.text)}"
                readings[field] = self._ask(field, name, about, old.value)

    def _ask_what_it_is(self, readings: dict[str, Reading], heading: Heading, name: str) -> None:
        """Ask for the missing choices that the others follow from, such as a weapon's kind."""
        for field in self._choices:
            spec = self._words.specs[field]
            if (
                spec.default
                or spec.optional
                or field in self._followers
                or has_value(readings, field)
            ):
                continue
            by_name = self._hinted(readings, name).get(field) or self._named_as(readings).get(field)
            by_heading = self._choices_in(heading.text).get(field)
            if by_name and (heading.broken_at or by_name is not by_heading):
                about = f"where the name suggests {by_name.label}"
                readings[field] = self._ask(field, f"named like {by_name.label}", about, by_name)
            else:
                readings[field] = self._ask_by_heading(field, heading)

    def _ask_about_the_unusual(
        self, readings: dict[str, Reading], heading: Heading, name: str
    ) -> None:
        """Ask where a name or a heading contradicts what would be assumed, as "slug" does."""
        usual = self._words.model.suggestions(values_of(readings) | {"name": name})
        hinted, by_heading = self._hinted(readings, name), self._choices_in(heading.text)
        for field in self._choices:
            if has_value(readings, field):
                continue
            default = self._words.specs[field].default
            if (choice := hinted.get(field)) and choice is not (usual.get(field) or default):
                about = f"where the name suggests {choice.label}"
                readings[field] = self._ask(field, f"named like {choice.label}", about, choice)
            elif default and by_heading.get(field) not in (None, default):
                readings[field] = self._ask_by_heading(field, heading)

    def _ask_for_the_rest(self, readings: dict[str, Reading], heading: Heading) -> None:
        """Ask for the required choices that nothing else has settled."""
        values = values_of(readings)
        lacking = self._words.model.needed_fields(values) - values.keys()
        if lacking.issubset(self._choices):  # Otherwise a missing number may yet settle them.
            for field in self._choices:
                if field in lacking or not (field in values or self._words.specs[field].optional):
                    readings[field] = self._ask_by_heading(field, heading)

    def _ask_by_heading(self, field: str, heading: Heading) -> Reading:
        if heading.broken_at and field in self._choices_in(heading.text):
            about = f"after the gap under {quote(heading.text)}"
            return self._ask(field, f"from row {heading.broken_at}", about, None)
        about = f"under {quote(heading.text)}" if heading.text else "where the table does not say"
        is_followed = field in self._followers and self._words.specs[field].optional
        likely = None if is_followed else self._choices_in(heading.text).get(field)
        return self._ask(field, heading.text, about, likely)

    def _ask(self, field: str, subject: str, about: str, likely: Choice | None) -> Reading:
        spec = self._words.specs[field]
        question = Question(
            key_for(field, subject),
            f"what is it {about}?",
            tuple(cells.choice_labels(spec)),
            spec.label(likely) if likely else "",
            topic=spec.title,
            aliases=tuple(cells.choice_words(spec)),
        )
        if (answer := question.answer_in(self._answers)) is None:
            return Reading(None, Origin.EMPTY, fault=question.text, questions=(question,))
        return Reading(self._words.choice(field, answer), Origin.ANSWERED, questions=(question,))

    def _named_as(self, readings: Mapping[str, Reading]) -> Mapping[str, Choice]:
        """Return the choices that a name's last words give, since a "Rifle sling" is no rifle."""
        last = _LAST_WORDS.search((readings["name"].value or "") if "name" in readings else "")
        if last is None:
            return {}
        word = re.split("[ -]", last[0])[-1]
        return self._choices_called(last[0]) or self._choices_called(word)

    def _hinted(self, readings: Mapping[str, Reading], name: str) -> dict[str, Choice]:
        found = self._words.hints.in_name(name, values_of(readings))
        return {field: each for field, each in found.items() if isinstance(each, Choice)}

    def _take_values_from_elsewhere(
        self, readings: dict[str, Reading], given: Mapping[str, Reading], name: str
    ) -> None:
        """Fill in misplaced values, such as a gauge among the calibers or a caliber in the name."""
        words, hints = self._words, self._words.hints
        for field, host in hints.stand_ins.items():
            if field in words.specs and field not in given and host in given and given[host].text:
                moved = self.cells.cell(field, given[host].text, "", False)[field]
                idle = words.model.unused_fields(values_of(readings) | {field: moved.value})
                if host in idle and field not in idle:
                    readings[field] = moved._replace(origin=given[host].origin)
                    readings[host] = Reading(None, Origin.EMPTY)
        for field, text in hints.in_name(name, values_of(readings)).items():
            if (
                field in words.specs
                and field not in self._choices
                and not has_value(readings, field)
            ):
                with suppress(InputError):
                    value = cells.read_cell(words, field, text)
                    readings[field] = Reading(value, Origin.ASSUMED, reason="from the name")

    def _take_the_usual(
        self,
        readings: dict[str, Reading],
        given: Mapping[str, Reading],
        before: Entry | None,
        name: str,
    ) -> None:
        model = self._words.model
        usual = model.suggestions(values_of(readings) | {"name": name})
        was_usual = {} if before is None else model.suggestions(dict(before))
        for field, spec in self._words.specs.items():
            reading, value = readings.get(field), usual.get(field)
            # As in a form, what only followed the old values follows the new ones.
            follows = reading and reading.origin is Origin.KEPT and value is not None
            follows = follows and reading and reading.value == was_usual.get(field) != value
            if has_value(readings, field) and not follows:
                continue
            if value is None or (field in given and spec.kind is int):
                value = spec.default
            readings[field] = Reading(
                value, Origin.ASSUMED if value else Origin.EMPTY, reason=USUAL
            )


def has_value(readings: Mapping[str, Reading], field: str) -> bool:
    """Return whether a field has a value. A bad cell counts, so that no guess hides it."""
    reading = readings.get(field)
    return reading is not None and (reading.value is not None or bool(reading.fault))


def values_of(readings: Mapping[str, Reading]) -> dict[str, Any]:
    return {field: each.value for field, each in readings.items() if each.value is not None}
