"""Suggests a Defense Bonus from a kind of class and a level."""

from PySide6.QtWidgets import QDialog, QWidget

from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.values.fields import Bounds
from armorgui.core.values.numbers import signed
from armorgui.core.values.readers import WholeReader
from armorgui.gui.widgets.asking import run_dialog
from armorgui.gui.widgets.boxes import captioned, column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.text import label, restyle

_HIGHEST_LEVEL = 99


class BonusDialog(QDialog):
    def __init__(self, parent: QWidget, guide: ClassTable) -> None:
        super().__init__(parent)
        self._guide = guide
        self.setWindowTitle("Suggest a Defense Bonus")
        self.kind = PickBox(
            {id_: f"{each.name}: {each.description}" for id_, each in guide.classes.items()}
        )
        self.kind.setAccessibleName("Kind of class")
        self.level = FigureBox(WholeReader(Bounds(1, _HIGHEST_LEVEL)), ExplainedBy.FORM)
        self.level.show_value(1)
        self.note = label(role="note", wrap=True)
        self.level.setAccessibleName("Level")
        self.use = button("", self.accept)
        self.use.setDefault(True)
        fields = row((captioned("Kind of class", self.kind), 1), captioned("Level", self.level))
        buttons = row(None, button("Cancel", self.reject), self.use)
        self.setLayout(column(fields, self.note, buttons, spacing=12, margins=16))
        self.kind.currentIndexChanged.connect(self._show)
        self.level.edited.connect(self._show)
        self.level.fault_changed.connect(self._show)
        self._show()

    @property
    def bonus(self) -> int:
        return self._guide.suggest(
            list(self._guide.classes)[self.kind.currentIndex()], self.level.value
        )

    def _show(self) -> None:
        self.use.setText(f"Use {signed(self.bonus)}")
        self.use.setEnabled(not self.level.fault)
        self.note.setText(self.level.message or self._guide.note)
        restyle(self.note, "ink", "bad" if self.level.fault else "")


def suggest_bonus(parent: QWidget, guide: ClassTable) -> int | None:
    dialog = BonusDialog(parent, guide)
    return dialog.bonus if run_dialog(dialog) else None
