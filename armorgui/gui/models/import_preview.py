"""A table's rows as they will be read, a column to a field."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont

from armorgui.core.errors import quote
from armorgui.core.gear.entries import Gear
from armorgui.core.values.fields import FieldSpec
from armorgui.core.values.readers import Style
from armorgui.files.tables.cell_reader import Origin
from armorgui.files.tables.cells import choice_labels
from armorgui.files.tables.plan import PlannedRow, PlannedTable, Status
from armorgui.files.tables.questions import Question
from armorgui.gui.look.colors import colors
from armorgui.gui.look.painting import LEFT
from armorgui.gui.look.text import tip
from armorgui.gui.models.roles import ROOT, Index, Role, UserRole
from armorgui.text import tables as wording

_VERDICTS = {
    Status.ADDED: "new",
    Status.UPDATED: "updated",
    Status.UNCHANGED: "same",
    Status.REFUSED: "✕ skipped",
    Status.LEFT_OUT: "left out",
}
CHANGES_A_BUILT_IN = "changes built-in"


class PreviewModel(QAbstractTableModel):
    cells_edited = Signal(list, str)
    """Some cells, each a row's number in the table and a field, and the text typed for them."""

    def __init__(
        self, parent: QObject, planned: PlannedTable, built_in: Gear, style: Style
    ) -> None:
        super().__init__(parent)
        self.planned, self._built_in, self._style = planned, built_in, style
        self._lit: Question | None = None
        self.specs = _worth_showing(planned)

    def show(self, planned: PlannedTable) -> None:
        reshaped = (specs := _worth_showing(planned)) != self.specs
        if reshaped or planned.table.rows is not self.planned.table.rows:
            self.beginResetModel()
            self.planned, self.specs = planned, specs
            self.endResetModel()
        else:
            # Not `dataChanged`, on which Qt would overwrite what is being typed in the next cell.
            self.layoutAboutToBeChanged.emit()
            self.planned = planned
            self.layoutChanged.emit()

    def light(self, question: Question | None) -> None:
        """Tint the rows that this question is about."""
        if question != self._lit:
            self.layoutAboutToBeChanged.emit()
            self._lit = question
            self.layoutChanged.emit()

    def set_cells(self, indexes: Iterable[Index], text: str) -> None:
        cells = map(self.at, indexes)
        self.cells_edited.emit([(row.number, spec.name) for row, spec in cells], text.strip())

    def at(self, index: Index) -> tuple[PlannedRow, FieldSpec]:
        return self.planned.rows[index.row()], self.specs[index.column()]

    def column_of(self, field: str) -> int:
        return next((at for at, spec in enumerate(self.specs) if spec.name == field), 0)

    def text(self, row: PlannedRow, spec: FieldSpec) -> str:
        reading = row.readings[spec.name]
        if reading.value is None:
            return reading.text
        return wording.shown(spec, reading.value, self._style)

    def explanation(self, row: PlannedRow, spec: FieldSpec) -> str:
        """Say where a cell's value comes from, or what is wrong with it."""
        reading, text = row.readings[spec.name], self.text(row, spec)
        if spec.name in row.faults:
            return wording.fault(row, spec.name)
        as_written = "as in the table" if text == reading.text else f"from {quote(reading.text)}"
        explanation = {
            Origin.CELL: f"{text}, {as_written}",
            Origin.TYPED: f"{text}, as you typed",
            Origin.ANSWERED: f"{text}, as you answered",
            Origin.ASSUMED: f"{text}, assumed {reading.reason}",
            Origin.KEPT: f"{text or 'none'}, as it was before",
            Origin.EMPTY: "None is given",
            Origin.UNUSED: "It does not apply here, and is ignored",
        }[reading.origin]
        if spec.name in row.changed_fields:
            is_built_in = row.before and self._built_in.version_of(row.before) == row.before
            explanation += (
                f"; {'the built-in one has' if is_built_in else 'it was'} {self._was(row, spec)}"
            )
        return explanation

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.planned.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.specs)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role == Role.TextAlignmentRole:
            return int(LEFT)
        if role == UserRole.LONGEST_TEXT:
            return f"{self.planned.rows[section].number}  {CHANGES_A_BUILT_IN}"
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.specs[section].title
        row = self.planned.rows[section]
        number = str(row.number).rjust(len(str(self.planned.rows[-1].number)), "\N{FIGURE SPACE}")
        if wording.changes_a_built_in(row, self._built_in):
            return f"{number}  {CHANGES_A_BUILT_IN}"
        is_asked = row.faults and all(wording.open_question(row, field) for field in row.faults)
        return f"{number}  {'? to answer' if is_asked else _VERDICTS[row.status]}"

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, spec = self.at(index)
        origin, asked = row.readings[spec.name].origin, wording.open_question(row, spec.name)
        bad, left_out = spec.name in row.faults and not asked, row.status is Status.LEFT_OUT
        match role:
            case Role.DisplayRole:
                text = " ".join(self.text(row, spec).split())
                if spec.name in row.changed_fields:
                    return f"{self._was(row, spec)} → {text or 'none'}"
                return f"✕ {text or 'missing'}" if bad else f"? {text}" if asked else text
            case Role.EditRole:
                return self.text(row, spec)
            case UserRole.CHOICES:
                return list(choice_labels(spec))
            case Role.ToolTipRole:
                return tip(self.explanation(row, spec), title=spec.title)
            case Role.AccessibleDescriptionRole:
                return self.explanation(row, spec)
            case Role.BackgroundRole if bad:
                return QColor(colors().bad_soft)
            case Role.BackgroundRole if self._lit in row.questions:
                return QColor(colors().warn_soft)
            case Role.ForegroundRole if left_out:
                return QColor(colors().muted)
            case Role.ForegroundRole if bad:
                return QColor(colors().bad)
            case Role.ForegroundRole if asked or origin is Origin.ASSUMED:
                return QColor(colors().warn)
            case Role.ForegroundRole if origin not in (Origin.CELL, Origin.TYPED, Origin.ANSWERED):
                return QColor(colors().muted)
            case Role.FontRole if left_out or origin in (Origin.ASSUMED, Origin.UNUSED):
                font = QFont()
                font.setItalic(origin is Origin.ASSUMED)
                font.setStrikeOut(left_out or origin is Origin.UNUSED)
                return font
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        row, spec = self.at(index)
        # Typing a doubted figure again, such as 1d63, is how one says that it is meant.
        if value != self.text(row, spec) or (value and spec.name in row.faults):
            self.set_cells([index], value)
        return True

    def _was(self, row: PlannedRow, spec: FieldSpec) -> str:
        was = wording.shown(spec, getattr(row.before, spec.name), self._style)
        return " ".join(was.split()) or "none"


def _worth_showing(planned: PlannedTable) -> list[FieldSpec]:
    """Return the fields that the table gives, and those that bear on any of its rows."""
    table, rows = planned
    given = {field for meaning in table.meanings if meaning for field in meaning.fields}

    def bears(field: str) -> bool:
        return any(field in row.faults or row.readings[field].value for row in rows)

    def applies(field: str) -> bool:
        readings = (row.readings[field] for row in rows)
        return any(each.text or each.origin is not Origin.UNUSED for each in readings)

    return [
        spec
        for field, spec in table.words.specs.items()
        if (field in given and applies(field))
        or (any(field in row.faults for row in rows) if spec.kind is str else bears(field))
        or field == "name"
    ]
