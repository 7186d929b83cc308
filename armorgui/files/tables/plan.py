"""What importing would do, row by row. It changes nothing, so the preview is the import."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from dataclasses import field as attribute
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from armorgui.core.campaign.campaign import name_key
from armorgui.core.errors import quote
from armorgui.core.gear.entries import Entry, Gear, free_id
from armorgui.core.gear.entry_draft import EntryDraft
from armorgui.core.values.readers import SCRIPT, Style
from armorgui.core.values.words import some_of
from armorgui.core.work import checkpoint
from armorgui.files.tables.cell_reader import Reading
from armorgui.files.tables.questions import Answers, Question
from armorgui.files.tables.ragged import RaggedRows
from armorgui.files.tables.rows import RowReader, has_value, values_of
from armorgui.files.tables.table import Row, Table, of_sheet

RowKey: TypeAlias = tuple[int, int]
"""The place of a row's table among the others, and the row's number."""


@dataclass(frozen=True)
class Corrections:
    """All that the user has said about the rows."""

    answers: Answers = attribute(default_factory=dict)
    cell_edits: Mapping[RowKey, Mapping[str, str]] = attribute(default_factory=dict)
    """The text typed over each field."""
    left_out: Collection[RowKey] = frozenset()
    defaults: Mapping[str, tuple[str, str]] = attribute(default_factory=dict)
    """The text and its unit, for each field that is given to the rows that lack it."""


class Status(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    REFUSED = "refused"
    LEFT_OUT = "left out"


class PlannedRow(NamedTuple):
    number: int
    readings: Mapping[str, Reading]
    faults: Mapping[str, str]
    """By field, the first cause first."""
    status: Status
    before: Entry | None
    entry: Entry | None
    questions: tuple[Question, ...] = ()
    """Those that bear on it, answered or not."""

    @property
    def name(self) -> str:
        return self.readings["name"].value or f"row {self.number}"

    @property
    def changed_fields(self) -> list[str]:
        if self.status is not Status.UPDATED:
            return []
        return [f for f, was in self.before or () if getattr(self.entry, f) != was]


class PlannedTable(NamedTuple):
    table: Table
    rows: tuple[PlannedRow, ...]

    def is_asked(self, field: str) -> bool:
        """Return whether any row's value for a field rests on a question, open or answered."""
        return any(row.readings[field].questions for row in self.rows)


@dataclass(frozen=True)
class Plan:
    tables: tuple[PlannedTable, ...]
    answers: Answers

    @cached_property
    def questions(self) -> dict[Question, list[RowKey]]:
        """The rows that each question affects, in the order that the questions come up."""
        first: dict[str, Question] = {}
        touched = defaultdict(list)
        for place, planned in enumerate(self.tables):
            for row in planned.rows:
                for question in row.questions:
                    touched[first.setdefault(question.key, question)].append((place, row.number))
        return dict(touched)

    @property
    def open_questions(self) -> list[Question]:
        return [each for each in self.questions if each.answer_in(self.answers) is None]

    def count(self, status: Status) -> int:
        return len(self._by_status[status])

    def entries(self, *statuses: Status) -> list[Entry]:
        rows = (row for planned in self.tables for row in planned.rows if row.status in statuses)
        return [row.entry for row in rows if row.entry]

    def rows(self, status: Status) -> list[tuple[Table, PlannedRow]]:
        return self._by_status[status]

    @cached_property
    def _by_status(self) -> dict[Status, list[tuple[Table, PlannedRow]]]:
        every = [(table, row) for table, rows in self.tables for row in rows]
        return {status: [pair for pair in every if pair[1].status is status] for status in Status}


def make_plan(
    tables: Sequence[Table],
    gear: Gear,
    style: Style = SCRIPT,
    corrections: Corrections | None = None,
    *,
    receive: Callable[[Entry], Entry] = lambda entry: entry,
) -> Plan:
    """Plan the import. `gear` is all that a row may match, including the built-in entries.

    `receive` gives an entry as it would be stored, which may be with its old note.
    """
    corrections = corrections or Corrections()
    planners = [_Planner(place, table, style, corrections) for place, table in enumerate(tables)]
    ids = {row["id"].value for planner in planners for row in planner.given if "id" in row}
    matcher = _Matcher(gear, ids)
    return Plan(tuple(each.plan(matcher, receive) for each in planners), corrections.answers)


class _Matcher:
    """Finds the entry that a row is about, and lets no two rows be about the same."""

    def __init__(self, gear: Gear, ids_in_the_table: set[str]) -> None:
        self._gear = gear
        self._named: dict[tuple[type, str], list[Entry]] = defaultdict(list)
        for entry in gear.entries:
            self._named[type(entry), _key(entry.name)].append(entry)
        self._taken = {entry.id for entry in gear.entries} | ids_in_the_table
        self._claims: dict[object, tuple[Table, Row]] = {}

    def match(
        self, table: Table, row: Row, id_: str | None, name: str
    ) -> tuple[str, Entry | None, dict[str, str]]:
        """Return the row's id, the entry that it updates, and any fault."""
        model, field = table.words.model, "id" if id_ else "name"
        if id_:
            found = [entry] if (entry := self._gear.find(id_)) else []
        else:
            found = self._named.get((model, _key(name)), [])
        if found[1:]:
            ids = some_of([quote(each.id) for each in found])
            fault = f"several are called {quote(name)}: {ids}; give the id of one, or another name"
            return "", None, {field: fault}
        if found and not isinstance(found[0], model):
            return "", None, {field: f"{quote(id_)} is not the id of a {table.words.noun}"}
        before = found[0] if found else None
        claim = id_ or (before.id if before else (model, _key(name)))
        if (id_ or name) and (first := self._claims.setdefault(claim, (table, row)))[1] is not row:
            place = f"row {first[1].number}{of_sheet(first[0].sheet)}"
            return "", None, {field: f"{quote(id_ or name)} is in {place} too"}
        self._taken.add(id_ := before.id if before else id_ or free_id(name, self._taken))
        return id_, before, {}


class _Planner:
    """Plans the rows of one table."""

    def __init__(self, place: int, table: Table, style: Style, corrections: Corrections) -> None:
        self._place, self._corrections = place, corrections
        # A value for all the rows that lack one answers which column has it: none does.
        asked = (each for each in table.questions if each.fields[0] not in corrections.defaults)
        table = table._replace(questions=tuple(asked)) if corrections.defaults else table
        self._table = table.answered(corrections.answers)
        self._reader = RowReader(self._table, style, corrections.answers)
        self._ragged = RaggedRows(self._table)
        self.given = [self._given(row) for row in table.rows]

    def plan(self, matcher: _Matcher, receive: Callable[[Entry], Entry]) -> PlannedTable:
        pairs = zip(self._table.rows, self.given, strict=True)
        rows = tuple(self._plan_row(row, given, matcher, receive) for row, given in pairs)
        return PlannedTable(self._table, rows)

    def _edits(self, row: Row) -> Mapping[str, str]:
        """Return the user's edits to a row, less any typed for the other kind of gear's fields."""
        edits = self._corrections.cell_edits.get((self._place, row.number), {})
        return {name: text for name, text in edits.items() if name in self._table.words.specs}

    def _given(self, row: Row) -> dict[str, Reading]:
        checkpoint()
        given, typed = self._reader.given(row), self._reader.cells.typed
        for name, (text, unit) in self._corrections.defaults.items():
            if name in self._table.words.specs and not has_value(given, name):
                given[name] = typed(name, text, unit)._replace(text="")
        return given | {name: typed(name, text) for name, text in self._edits(row).items()}

    def _plan_row(
        self,
        row: Row,
        given: Mapping[str, Reading],
        matcher: _Matcher,
        receive: Callable[[Entry], Entry],
    ) -> PlannedRow:
        checkpoint()
        table, values = self._table, values_of(given)
        if (self._place, row.number) in self._corrections.left_out:
            readings = self._reader.completed(row, given, None)
            return PlannedRow(row.number, readings, {}, Status.LEFT_OUT, None, None)
        id_, before, faults = matcher.match(table, row, values.get("id"), values.get("name", ""))
        if before and "id" not in values and "name" in given:  # "knife" means the Knife.
            given = {**given, "name": given["name"]._replace(value=before.name)}
        readings = self._reader.completed(row, given, before)
        asked = [*table.questions, *(q for each in readings.values() for q in each.questions)]
        if row.surplus and not any(self._edits(row).values()):
            faults = self._slipped(row, asked) | faults
        faults |= {name: each.fault for name, each in readings.items() if each.fault}
        entry = self._checked(readings, id_, faults)
        questions = tuple(dict.fromkeys(asked))
        if faults or entry is None:
            return PlannedRow(row.number, readings, faults, Status.REFUSED, before, None, questions)
        entry = receive(entry)
        status = Status.UNCHANGED if entry == before else Status.UPDATED if before else Status.ADDED
        return PlannedRow(row.number, readings, {}, status, before, entry, questions)

    def _slipped(self, row: Row, asked: list[Question]) -> dict[str, str]:
        """Return a ragged row's fault, if any, and add any question about the row to `asked`."""
        if fault := self._ragged.fault(row):
            return {"name": fault}
        if question := self._ragged.question(row):
            asked.append(question)
            if question.answer_in(self._corrections.answers) is None:
                return {"name": question.text}
        return {}

    def _checked(
        self, readings: Mapping[str, Reading], id_: str, faults: dict[str, str]
    ) -> Entry | None:
        """Return the entry if it is valid. Otherwise add the model's errors to `faults`."""
        model = self._table.words.model
        draft = EntryDraft(model, values_of(readings) | {"id": id_ or "unknown"})
        entry, others = draft.read()
        follow = model.suggestions(draft.values).keys()
        for name in sorted(others, key=lambda name: (name in follow, [*readings].index(name))):
            # What follows from a bad or missing value is not worth a message of its own.
            if not (faults and name in follow):
                faults.setdefault(name, others[name])
        return entry


def _key(name: str) -> str:
    return name_key(" ".join(name.replace("’", "'").split()))
