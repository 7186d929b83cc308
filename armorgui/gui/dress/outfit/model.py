"""The worn layers as rows, outermost first."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QModelIndex, QObject, Qt

from armorgui.core.gear.outfit import Worn
from armorgui.core.ruleset.parts import Rules
from armorgui.core.ruleset.problem import Problem
from armorgui.gui.dress import dragging
from armorgui.gui.look.text import tip
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.rows import Index, RowsModel
from armorgui.text.gear import entry_lines


class LayerRow(NamedTuple):
    worn: Worn
    can_be_wet: bool
    problems: tuple[Problem, ...]
    """The most serious first."""
    rules: Rules
    """A row outlasts a change of file by a moment, and only its own rules can describe it."""

    @property
    def words(self) -> str:
        wet = ["wet"] if self.worn.wet and self.can_be_wet else []
        problems = [f"{each.cost or each.severity}: {each.message}" for each in self.problems]
        return ", ".join([self.worn.piece.name, *wet, *problems])


class OutfitModel(RowsModel[LayerRow]):
    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        def tooltip(row: LayerRow) -> str:
            lines = entry_lines(row.rules, row.worn.piece, workspace.units)
            return tip(*(each.message for each in row.problems), *lines, title=row.worn.piece.name)

        super().__init__(parent, lambda row: row.words, tooltip)
        self._workspace = workspace

    def refresh(self) -> None:
        loadout = self._workspace.loadout
        rows = [
            LayerRow(
                worn,
                loadout.rules.can_be_wet(worn.piece),
                tuple(problem for problem in loadout.concerns if position in problem.layers),
                loadout.rules,
            )
            for position, worn in enumerate(loadout.outfit)
        ]
        self.set_rows(rows[::-1])

    def flip(self, number: int) -> int:
        """A row's position in the outfit, or a position's row: they count from opposite ends."""
        return len(self.rows) - 1 - number

    def key(self, row: LayerRow) -> object:
        return row.worn.piece.id

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.ItemIsDropEnabled
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def mimeTypes(self) -> list[str]:
        return [dragging.PIECE_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        row = indexes[0].row()
        return dragging.mime_data(self._workspace, self.rows[row].worn.piece, self.flip(row))
