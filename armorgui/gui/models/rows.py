"""The base of the models that show a sequence of immutable rows."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import chain
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from armorgui.gui.models.roles import ROOT, Index, Role

T = TypeVar("T")


class RowsModel(QAbstractTableModel, Generic[T]):
    """A table model that is given all its rows at once, and signals only what changed.

    It resets only when its columns come or go, so a view keeps its selection and scroll position.
    A list is a table of one column.
    """

    def __init__(self, parent: QObject, headings: Sequence[str] = ("",)) -> None:
        super().__init__(parent)
        self._rows: Sequence[T] = ()
        self._headings = tuple(headings)

    def cell(self, row: T, column: int, role: int) -> Any:
        """Return one role of one cell, as `data` does."""
        raise NotImplementedError

    def key(self, row: T) -> object:
        """Return what identifies a row as it moves. With None, a row is known by its place."""
        return None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        return self.cell(self._rows[index.row()], index.column(), role) if index.isValid() else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and section < len(self._headings)
        return self._headings[section] if is_heading and role == Role.DisplayRole else None

    def _set_rows(self, rows: Sequence[T], headings: Sequence[str] | None = None) -> None:
        headings = self._headings if headings is None else tuple(headings)
        if len(headings) != len(self._headings):
            self.beginResetModel()
            self._rows, self._headings = rows, headings
            self.endResetModel()
            return
        keys = [self.key(row) for row in rows]
        self._resize(rows, keys)
        old, old_keys = self._rows, [self.key(row) for row in self._rows]
        if old_keys == keys:
            self._rows = rows
            changed = [at for at, row in enumerate(rows) if row is not old[at] and row != old[at]]
            if changed:
                self._signal_change(changed[0], changed[-1])
        else:
            self._reorder(rows, keys, old_keys)
            self._signal_change()
        if headings != self._headings:
            self._headings = headings
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headings) - 1)

    def _signal_change(self, first: int = 0, last: int | None = None) -> None:
        """Emit `dataChanged` for these rows, or for all."""
        if self._rows:
            last = len(self._rows) - 1 if last is None else last
            self.dataChanged.emit(self.index(first, 0), self.index(last, len(self._headings) - 1))

    def _resize(self, rows: Sequence[T], keys: list[object]) -> None:
        """Come to the new length by inserting or removing at the first difference."""
        old = self._rows
        if not (extra := len(rows) - len(old)):
            return
        shorter = min(len(old), len(rows))
        first = next((at for at in range(shorter) if self.key(old[at]) != keys[at]), shorter)
        if extra > 0:
            self.beginInsertRows(ROOT, first, first + extra - 1)
            self._rows = [*old[:first], *rows[first : first + extra], *old[first:]]
            self.endInsertRows()
        else:
            self.beginRemoveRows(ROOT, first, first - extra - 1)
            self._rows = [*old[:first], *old[first - extra :]]
            self.endRemoveRows()

    def _reorder(self, rows: Sequence[T], keys: list[object], old_keys: list[object]) -> None:
        """Take the rows, and move each persistent index to where its row now is."""
        self.layoutAboutToBeChanged.emit()
        self._rows = rows
        places, held = _new_places(old_keys, keys), self.persistentIndexList()
        moved = [self.index(places[index.row()], index.column()) for index in held]
        self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()


def _new_places(old_keys: list[object], keys: list[object]) -> list[int]:
    """Return where each old row now is. One that has gone gets the place of a new one.

    No two share a place. Qt would lose track of one of their indexes, and crash on it later.
    """
    free: defaultdict[object, deque[int]] = defaultdict(deque)
    for place, key in enumerate(keys):
        free[key].append(place)
    found = [free[key].popleft() if free[key] else None for key in old_keys]
    unused = iter(sorted(chain.from_iterable(free.values())))
    return [next(unused) if place is None else place for place in found]
