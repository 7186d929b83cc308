"""The worn layers as a list, outermost first."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QMimeData, QModelIndex, QObject, Qt, Signal

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.edits import soakable
from armorgui.core.gear.body import CLOTHING
from armorgui.core.gear.entries import Piece
from armorgui.core.ruleset.parts import Rules
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.gui.art.parts import main_color
from armorgui.gui.look.text import tip
from armorgui.gui.models.mime import PIECE_MIME, Dragged
from armorgui.gui.models.roles import Index, Role, UserRole
from armorgui.gui.models.rows import RowsModel
from armorgui.text.gear import entry_lines

_RESTYLE = "Click the dot for its color and style."


class _Layer(NamedTuple):
    piece: Piece
    wet: bool | None
    """None if it has no tick: the question's own does for a single dry vest."""
    problems: tuple[Problem, ...]
    """The most serious first."""
    rules: Rules
    is_lit: bool = False

    @property
    def trouble(self) -> Problem | None:
        """Its worst problem, unless that is only a warning."""
        return next((each for each in self.problems if each.severity is not Severity.WARNING), None)


class LayersModel(RowsModel[_Layer]):
    """A list of layers, each checked if it is wet. A position counts from the skin."""

    wet_toggled = Signal(int)
    """The user wants the layer at this position soaked, or dried."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._units, self._wearer = DEFAULT_UNITS, ""

    def set_outfit(self, loadout: Loadout, units: Units, wearer: str) -> None:
        self._units, self._wearer, rules = units, wearer, loadout.rules
        vests = soakable(loadout)
        layers = [
            _Layer(
                piece,
                wet if position in vests and (wet or len(vests) > 1) else None,
                tuple(problem for problem in loadout.concerns if position in problem.layers),
                rules,
            )
            for position, (piece, wet) in enumerate(loadout.outfit)
        ]
        self._set_rows(layers[::-1])

    def set_lit(self, positions: Sequence[int]) -> None:
        rows = enumerate(self._rows)
        self._set_rows([row._replace(is_lit=self._position(at) in positions) for at, row in rows])

    def key(self, row: _Layer) -> object:
        return row.piece.id

    def cell(self, row: _Layer, column: int, role: int) -> Any:
        match role:
            case UserRole.ENTRY:
                return row.piece
            case UserRole.DETAIL:
                if row.trouble:
                    return row.trouble.cost or "Clashes"
                return row.rules.piece_summary(row.piece)
            case UserRole.DETAIL_COLOR:
                return "bad" if row.trouble else "muted"
            case UserRole.COLOR:
                return main_color(row.piece)
            case UserRole.SHOWS_COLOR:
                return row.piece.slot in CLOTHING or row.piece.color is not None
            case UserRole.HAS_ERROR:
                return any(each.severity is Severity.ERROR for each in row.problems)
            case UserRole.IS_LIT:
                return row.is_lit
            case Role.CheckStateRole if row.wet is not None:
                return (Qt.CheckState.Checked if row.wet else Qt.CheckState.Unchecked).value
            case Role.DisplayRole:
                return row.piece.name
            case Role.AccessibleTextRole:
                problems = (f"{p.cost or p.severity}: {p.message}" for p in row.problems)
                return ", ".join([row.piece.name, *(["wet"] if row.wet else []), *problems])
            case Role.ToolTipRole:
                lines = entry_lines(row.rules, row.piece, self._units)
                return tip(
                    *(each.message for each in row.problems), *lines, _RESTYLE, title=row.piece.name
                )
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.ItemIsDropEnabled
        flags = super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled
        can_be_wet = self._rows[index.row()].wet is not None
        return flags | Qt.ItemFlag.ItemIsUserCheckable if can_be_wet else flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        """Ask for the change. It arrives by `set_outfit`, once it is an edit that can be undone."""
        if role != Role.CheckStateRole or (state := self.data(index, role)) is None:
            return False
        if Qt.CheckState(value) != Qt.CheckState(state):
            self.wet_toggled.emit(self._position(index.row()))
        return True

    def mimeTypes(self) -> list[str]:
        return [PIECE_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        row = indexes[0].row()
        piece = self._rows[row].piece.id
        return Dragged(piece=piece, position=self._position(row), wearer=self._wearer).to_mime()

    def _position(self, row: int) -> int:
        return len(self._rows) - 1 - row
