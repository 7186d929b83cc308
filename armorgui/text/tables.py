"""What an import will do or has done, in words, for the preview and the command."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from armorgui.core.errors import MISSING, quote
from armorgui.core.gear.entries import Entry, Gear
from armorgui.core.values.fields import FieldSpec
from armorgui.core.values.model import Choice
from armorgui.core.values.readers import Style, reader_for
from armorgui.core.values.words import counted, listed, some_of
from armorgui.files.tables.cell_reader import STRENGTH, Origin
from armorgui.files.tables.columns import NAME
from armorgui.files.tables.plan import Plan, PlannedRow, PlannedTable, RowKey, Status
from armorgui.files.tables.questions import Question
from armorgui.files.tables.source import TableSource
from armorgui.files.tables.table import ColumnQuestion, Table, of_sheet

_MOST_IGNORED = 20


class Refusal(NamedTuple):
    row: int
    column: str
    message: str
    sheet: str

    def __str__(self) -> str:
        return f"Row {self.row}{of_sheet(self.sheet)}, {self.column}: {self.message}"


class Report(NamedTuple):
    plan: Plan
    assumed: list[str]
    ignored: list[str]


def report(source: TableSource, style: Style, plan: Plan) -> Report:
    return Report(plan, assumed(source, plan, style), ignored(source, plan))


def shown(spec: FieldSpec, value: Any, style: Style) -> str:
    """Format a field's value as it could be typed."""
    if value is None:
        return ""
    if reader := reader_for(spec):
        text = reader.write(value, style)
        is_caliber = spec.notation and text[:2] in ("0.", "0,")
        return f".{text[2:]:0<2}" if is_caliber else text
    if isinstance(value, bool):
        return "yes" if value else "no"
    if spec.many:
        return ", ".join(each.label for each in value)
    return spec.label(value) if isinstance(value, Choice) else str(value)


def how_many(plan: Plan, *statuses: Status) -> str:
    """Count the rows with these statuses in words, such as "6 weapons and 1 piece"."""
    counts: dict[str, int] = defaultdict(int)
    for table, rows in plan.tables:
        counts[table.words.noun] += sum(row.status in statuses for row in rows)
    return listed(counted(count, noun) for noun, count in counts.items() if count)


def tally(plan: Plan, refused: str = "refused") -> str:
    """Count the rows of each status in words, such as "4 new, 2 updated"."""
    words = {Status.ADDED: "new", Status.REFUSED: refused}
    counts = {words.get(status, status.value): plan.count(status) for status in Status}
    return ", ".join(f"{count:,} {word}" for word, count in counts.items() if count)


def changes(table: Table, row: PlannedRow, style: Style) -> str:
    """Describe the fields that a row changes, such as "Damage 1d6 → 2d6"."""

    def change(spec: FieldSpec) -> str:
        was, now = (shown(spec, getattr(e, spec.name), style) for e in (row.before, row.entry))
        if spec.kind is str:
            was, now = quote(was), quote(now)
        return f"{spec.title} {was or 'none'} → {now or 'none'}"

    return "; ".join(change(table.words.specs[field]) for field in row.changed_fields)


def update(table: Table, row: PlannedRow, style: Style, built_in: Gear) -> str:
    """Describe a row's update, such as "the built-in Knife: Damage 1d4+1 → 2d4"."""
    whose = "the built-in " if changes_a_built_in(row, built_in) else ""
    return f"{whose}{row.name}: {changes(table, row, style)}"


def changes_a_built_in(row: PlannedRow, built_in: Gear) -> bool:
    return row.status is Status.UPDATED and bool(row.before and built_in.version_of(row.before))


def rows_touched(plan: Plan, keys: Sequence[RowKey]) -> str:
    """Name the rows with these keys, such as "Adams, Tranter and 12 more"."""
    wanted, tables = set(keys), enumerate(plan.tables)
    return some_of([r.name for at, each in tables for r in each.rows if (at, r.number) in wanted])


def how_to_answer(question: Question) -> str:
    """Say how to answer a question on the command line.

    For example: 'Add --answer "kind:handguns=pistol", or answer rifle or bow'.
    """
    first = question.likely or question.choices[0]
    others = [choice for choice in question.choices if choice != first]
    add = "Add" if question.likely or not others else "Add, for example,"
    option = f"{add} {question.option(first)}"
    if isinstance(question, ColumnQuestion):
        return ", or ".join([option, *map(question.option, others)])
    return f"{option}, or answer {listed(others, 'or')}" if others else option


def fault(row: PlannedRow, field: str) -> str:
    message = row.faults[field]
    return f"it {message}" if message == MISSING else message


def refusal(table: Table, row: PlannedRow) -> Refusal:
    """Return a row's first fault, under the table's own header for that field if it has one."""
    field = next(iter(row.faults))
    places = [
        at for at, meaning in enumerate(table.meanings) if meaning and field in meaning.fields
    ]
    column = table.label(places[0]) if places else table.words.specs[field].title
    message = fault(row, field)
    if question := open_question(row, field):
        message = f"{question.asks} {how_to_answer(question)}"
    return Refusal(row.number, column, message, table.sheet)


def open_question(row: PlannedRow, field: str) -> Question | None:
    """Return the unanswered question behind this field's fault, if there is one."""
    return next((each for each in row.questions if each.text == row.faults.get(field)), None)


def assumed(source: TableSource, plan: Plan, style: Style) -> list[str]:
    lines = (line for planned in plan.tables for line in _assumed(planned, style))
    return [*dict.fromkeys(lines), *source.assumed]


def ignored(source: TableSource, plan: Plan) -> list[str]:
    lines = []
    for table, rows in plan.tables:
        if columns := [quote(label) for label in table.ignored_columns]:
            lines.append(f"The column{'s' if columns[1:] else ''} {some_of(columns, 12)}")
        for field, spec in table.words.specs.items():
            idle = [(row.name, row.readings[field]) for row in rows]
            if names := [name for name, r in idle if r.origin is Origin.UNUSED and r.text]:
                lines.append(f"{spec.title}, which does not apply to {some_of(names)}")
        dice = ((r.name, r.readings.get("damage")) for r in rows)
        if names := [name for name, r in dice if r and r.value and STRENGTH.search(r.text)]:
            lines.append(f"Strength in the damage of {some_of(names)}, since the rules add it")
        if kept := [r.name for r in rows if r.entry and _keeps_its_note(r, r.entry)]:
            lines.append(f"The notes for {some_of(kept)}, since a secret keeps its own")
    lines += source.ignored[:_MOST_IGNORED]
    if more := len(source.ignored[_MOST_IGNORED:]):
        lines.append(f"{counted(more, 'more row')} with no stats")
    return list(dict.fromkeys(lines))


def _keeps_its_note(row: PlannedRow, entry: Entry) -> bool:
    return entry.note != (row.readings["note"].value or "").strip()


def _assumed(planned: PlannedTable, style: Style) -> Iterator[str]:
    table, rows = planned
    words, specs = table.words, table.words.specs
    for place, meaning in enumerate(table.meanings):
        if meaning is None:
            continue
        label, spec = quote(table.label(place)), specs[meaning.fields[0]]
        guessed = not words.is_title(table.headers[place], meaning.fields)
        if meaning == NAME and not words.meanings(table.headers[place]):
            yield f"{label} holds the names"
        elif meaning.fields[1:]:
            yield f"{label} gives {listed(quote(specs[field].title) for field in meaning.fields)}"
        elif spec.measure and (guessed or not meaning.unit) and not planned.is_asked(spec.name):
            unit = meaning.unit or words.units(style.units).unit(spec.measure).label
            yield f"{label} is the {spec.title.lower()}, in {unit} unless a cell says otherwise"
    unfilled = []
    for field, spec in specs.items():
        groups = defaultdict(list)
        for row in rows:
            if (reading := row.readings[field]).origin is Origin.ASSUMED:
                value = shown(spec, reading.value, style) if spec.kind is not float else ""
                groups[value, reading.reason].append(row.name)
        for (value, reason), names in groups.items():
            what = f"{spec.title}: {value}," if value else spec.title
            yield f"{what} {reason}, for {some_of(names)}"
        has_column = any(field in meaning.fields for meaning in table.meanings if meaning)
        empty = (row.readings[field].origin is Origin.EMPTY for row in rows)
        if spec.default == 0 and spec.kind is not bool and not has_column and any(empty):
            unfilled.append(quote(spec.title))
    if unfilled:
        yield f"0 for {listed(unfilled)}, which the table does not give"
