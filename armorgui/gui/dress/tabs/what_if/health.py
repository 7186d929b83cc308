"""The character's hit points as a bar, and the ways to get them back."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget, QWidgetAction

from armorgui.core import edits, limits
from armorgui.core.campaign.character import Character
from armorgui.core.values.fields import Bounds
from armorgui.core.values.readers import WholeReader
from armorgui.core.values.words import capitalized, counted
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Edit, Workspace
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import action, button, menu_button
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.look.colors import colors
from armorgui.gui.widgets.look.fonts import Size, sized
from armorgui.gui.widgets.painting import draw_box, draw_text
from armorgui.gui.widgets.text import label, restyle, tip
from armorgui.text.character import condition


class HealthBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._character = Character()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setToolTip(tip("A character is down when wounds and bruises reach their hit points."))

    def show_character(self, character: Character) -> None:
        self.setAccessibleName(condition(character))
        if character != self._character:
            self._character = character
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, self.fontMetrics().height() + 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, character = colors(), self._character
        font = sized(self.font(), Size.LESSER, bold=character.is_down)
        whole = max(character.hit_points, character.wounds + character.bruises)
        parts = (character.hit_points_left, theme.good), (character.bruises, theme.amber)
        with QPainter(self) as painter:
            words = QRect(0, 0, self.width(), self.height() - 9)
            ink = theme.bad if character.is_down else theme.muted
            draw_text(painter, words, condition(character), font, ink)
            left = 0
            for points, color in (*parts, (character.wounds, theme.bad)):
                if width := self.width() * points // whole:
                    draw_box(painter, QRect(left, self.height() - 7, width - 1, 7), color, radius=3)
                left += width


class HealthPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.bar = HealthBar()
        self.menu = QMenu(self)
        self.points = self._add_line("Heal wounds by", "Heal", self._heal)
        self.minutes = self._add_line("Minutes of rest, for bruises", "Rest", self._rest)
        self.menu.addSeparator()
        self.menu.aboutToShow.connect(self._start_afresh)
        self.menu.aboutToShow.connect(lambda: QTimer.singleShot(0, self, self._start_typing))
        self.menu.addAction(action(self, "Heal everything", self.heal_everything))
        self.heal_button = menu_button("Heal", self.menu)
        self.setLayout(row((self.bar, 1), self.heal_button))

    def refresh(self) -> None:
        character = self.workspace.loadout.character
        self.bar.show_character(character)
        self.menu.actions()[1].setVisible(character.bruises > 0)
        self.heal_button.setEnabled(bool(character.wounds or character.bruises))

    def _start_afresh(self) -> None:
        for box in (self.points, self.minutes):
            box.show_value(1)

    def _start_typing(self) -> None:
        wounded = self.workspace.loadout.character.wounds > 0
        self.menu.setActiveAction(self.menu.actions()[0 if wounded else 1])
        box = self.points if wounded else self.minutes
        box.setFocus()
        box.selectAll()

    def heal_everything(self) -> None:
        self._do("Heal everything", edits.heal_fully)

    def start_healing(self) -> None:
        if self.heal_button.isEnabled():
            self.heal_button.click()
        else:
            self.workspace.announced.emit(f"{self.workspace.loadout.title} is unhurt.")

    def _add_line(self, words: str, verb: str, run: Callable[[int], None]) -> FigureBox:
        box = FigureBox(WholeReader(Bounds(1, limits.FIGURE)), ExplainedBy.FORM)
        box.setAccessibleName(words)
        box.show_value(1)
        confirm = button(verb, lambda: run(box.value))
        box.returnPressed.connect(confirm.click)
        # Its room is kept, since an open menu does not grow.
        fault = label(role="caption", wrap=True)
        fault.setFixedHeight(fault.fontMetrics().height() * 2)
        restyle(fault, "ink", "bad")

        def show_fault() -> None:
            fault.setText(f"{capitalized(box.fault)}." if box.fault else "")
            confirm.setEnabled(not box.fault)

        box.fault_changed.connect(show_fault)
        line = QWidgetAction(self.menu)
        parts = row(label(words), None, box, confirm)
        content = holder(column(parts, fault, spacing=0, margins=(12, 5, 12, 0)))
        content.setFocusProxy(box)
        content.setFocusPolicy(box.focusPolicy())
        line.setDefaultWidget(content)
        self.menu.addAction(line)
        return box

    def _heal(self, points: int) -> None:
        self._do(f"Heal {counted(points, 'point')}", lambda each: edits.heal(each, points))

    def _rest(self, minutes: int) -> None:
        self._do(f"Rest {counted(minutes, 'minute')}", lambda each: edits.rest(each, minutes))

    def _do(self, name: str, edit: Edit) -> None:
        self.menu.close()
        self.workspace.edit(name, edit)
