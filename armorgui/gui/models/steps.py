"""One hit's way through the layers, a row to a step."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QFont

from armorgui.core.dice.outcome import Effect, Step
from armorgui.gui.look.colors import colors, step_bars
from armorgui.gui.look.painting import RIGHT
from armorgui.gui.look.text import keep_together, tip
from armorgui.gui.models.roles import Role, UserRole
from armorgui.gui.models.rows import RowsModel
from armorgui.text.fight import step_words


class StepColumn(IntEnum):
    NAME = 0
    CHANGE = 1
    REASON = 2
    LEFT = 3


class _Row(NamedTuple):
    step: Step
    share: float
    color: str


class StepsModel(RowsModel[_Row]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, ("Step", "Change", "Reason", "Damage left"))

    def set_steps(self, steps: Sequence[Step], effect: Effect | None = None) -> None:
        bars = zip(steps, step_bars(steps, effect), strict=True)
        self._set_rows([_Row(step, *bar) for step, bar in bars])

    def cell(self, row: _Row, column: int, role: int) -> Any:
        step = row.step
        match role, column:
            case Role.DisplayRole, _:
                reason = "" if step.obvious else keep_together(step.reason)
                return (step.name, step.change, reason, f"{step.left:,}")[column]
            case Role.FontRole, StepColumn.CHANGE:
                font = QFont()
                font.setWeight(QFont.Weight.DemiBold)
                return font
            case Role.TextAlignmentRole, StepColumn.CHANGE:
                return int(RIGHT)
            case Role.ForegroundRole, StepColumn.REASON:
                return QColor(colors().muted)
            case UserRole.BAR_SHARE, StepColumn.LEFT:
                return row.share
            case UserRole.BAR_COLOR, StepColumn.LEFT:
                return row.color
            case Role.AccessibleTextRole, StepColumn.NAME:
                return step_words(step)
            case Role.ToolTipRole, _:
                return tip(step.reason, title=step.name)
        return None
