"""What importing would do, row by row. It changes nothing, so the preview is the import."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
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
from armorgui.files.tables.layout import Row, Table, of_sheet
from armorgui.files.tables.rows import Origin, Reading, RowReader, has_value, values_of

Mends: TypeAlias = Mapping[tuple[int, int], Mapping[str, str]]
"""What the user has typed over a field, by the table's place and the row's number."""
Fills: TypeAlias = Mapping[str, tuple[str, str]]
"""The text and its unit, for each field that the user gives to the rows that lack it."""

_OVERFLOW = "it has more cells than the header; put quotes round any cell with a separator in it"


class Status(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    REFUSED = "refused"


class PlannedRow(NamedTuple):
    number: int
    readings: Mapping[str, Reading]
    faults: Mapping[str, str]
    """By field, the first cause first."""
    status: Status
    before: Entry | None
    entry: Entry | None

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


@dataclass(frozen=True)
class Plan:
    tables: tuple[PlannedTable, ...]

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
    *,
    mends: Mends | None = None,
    fills: Fills | None = None,
    receive: Callable[[Entry], Entry] = lambda entry: entry,
) -> Plan:
    """`gear` is all that a row may match, the built-in entries too.

    `receive` gives an entry as it would be stored, which may be with its old note.
    """
    readers = [RowReader(table, style) for table in tables]
    given = [
        [
            _given(table, reader, row, (mends or {}).get((place, row.number), {}), fills or {})
            for row in table.rows
        ]
        for place, (table, reader) in enumerate(zip(tables, readers, strict=True))
    ]
    ids = {row["id"].value for rows in given for row in rows if "id" in row}
    matcher, planned = _Matcher(gear, ids), []
    for table, reader, readings in zip(tables, readers, given, strict=True):
        pairs = zip(table.rows, readings, strict=True)
        rows = tuple(_plan_row(table, reader, row, each, matcher, receive) for row, each in pairs)
        planned.append(PlannedTable(table, rows))
    return Plan(tuple(planned))


def _given(
    table: Table, reader: RowReader, row: Row, mends: Mapping[str, str], fills: Fills
) -> dict[str, Reading]:
    checkpoint()
    given = reader.given(row)
    for field, (text, unit) in fills.items():
        if field in table.words.specs and not has_value(given, field):
            given[field] = reader.typed(field, text, unit)._replace(text="")
    return given | {field: reader.typed(field, text) for field, text in mends.items()}


class _Matcher:
    """Finds the entry that a row is about, and lets no two rows be about the same."""

    def __init__(self, gear: Gear, ids_in_the_table: set[str]) -> None:
        self._gear = gear
        self._named: dict[tuple[type, str], list[Entry]] = defaultdict(list)
        for entry in gear.entries:
            self._named[type(entry), _key(entry.name)].append(entry)
        self._taken = {entry.id for entry in gear.entries} | ids_in_the_table
        self._claims: dict[object, str] = {}

    def match(
        self, table: Table, number: int, id_: str | None, name: str
    ) -> tuple[str, Entry | None, dict[str, str]]:
        """The row's id, the entry that it updates, and any fault."""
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
        place = f"row {number}{of_sheet(table.sheet)}"
        if (id_ or name) and (first := self._claims.setdefault(claim, place)) != place:
            return "", None, {field: f"{quote(id_ or name)} is in {first} too"}
        self._taken.add(id_ := before.id if before else id_ or free_id(name, self._taken))
        return id_, before, {}


def _plan_row(
    table: Table,
    reader: RowReader,
    row: Row,
    given: Mapping[str, Reading],
    matcher: _Matcher,
    receive: Callable[[Entry], Entry],
) -> PlannedRow:
    checkpoint()
    values, literal = values_of(given), reader.is_literal(row)
    id_, before, faults = matcher.match(table, row.number, values.get("id"), values.get("name", ""))
    if before and "id" not in values and "name" in given:  # "knife" means the Knife.
        given = {**given, "name": given["name"]._replace(value=before.name)}
    readings = reader.completed(given, before, literal=literal)
    if row.overflows and not any(
        each.origin is Origin.TYPED and each.text for each in given.values()
    ):
        faults = {"name": _OVERFLOW} | faults
    faults |= {field: each.fault for field, each in readings.items() if each.fault}
    draft = EntryDraft(table.words.model, values_of(readings) | {"id": id_ or "unknown"})
    entry, others = draft.read()
    follow = table.words.model.suggestions(draft.values).keys()
    for field in sorted(others, key=lambda field: (field in follow, [*readings].index(field))):
        # What follows from a bad or missing value is not worth a message of its own.
        if not (faults and field in follow):
            faults.setdefault(field, others[field])
    if faults or entry is None:
        return PlannedRow(row.number, readings, faults, Status.REFUSED, before, None)
    entry = receive(entry)
    status = Status.UNCHANGED if entry == before else Status.UPDATED if before else Status.ADDED
    return PlannedRow(row.number, readings, {}, status, before, entry)


def _key(name: str) -> str:
    return name_key(" ".join(name.replace("’", "'").split()))
