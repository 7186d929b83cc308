"""The rolls of the next attack: a line for the roll to hit, and one for the damage."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.analysis.fight.rolls import CONFIRMATION, TO_HIT, Landing, Resolution
from armorgui.core.attack import HitDie
from armorgui.gui.attack.totals import Totals
from armorgui.gui.look.text import tip, with_keys
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.choices import TickBox
from armorgui.gui.widgets.labels import label
from armorgui.text.attack import roll_result


class DiceLines(QWidget):
    changed = Signal()
    roll_wanted = Signal()

    def __init__(self, link: QWidget) -> None:
        """`link` goes under the button that rolls."""
        super().__init__()
        self._damage = Flow(gap=14)
        self.totals = Totals(self._damage, (TO_HIT, CONFIRMATION))
        self.it_hit, self.critical = TickBox("It hit"), TickBox("Critical")
        set_tooltip(self.it_hit, tip("Skip the roll to hit, if the table has settled it."))
        self.result, self.confirmed = label(role="detail"), label(role="detail")
        to_hit, confirmation = self.totals.parts.values()
        self._to_hit = Flow(
            to_hit, self.result, self.it_hit, self.critical, confirmation, self.confirmed
        )
        self.roll_button = button("Roll for me", self.roll_wanted.emit)
        set_tooltip(self.roll_button, with_keys("Roll whatever is not typed", "Ctrl+R"))
        self._lines = column(self._to_hit, self._damage, None, spacing=5)
        self.setLayout(row((self._lines, 1), column(self.roll_button, link, None, spacing=9)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._has_die = False
        self.totals.changed.connect(self._typed)
        for tick in (self.it_hit, self.critical):
            tick.edited.connect(self.changed)

    @property
    def declared_result(self) -> Landing | None:
        """The hit that the players have declared in place of a roll, if any."""
        if not (self._has_die and self.it_hit.isChecked()):
            return None
        return Landing.CRITICAL if self.critical.isChecked() else Landing.HIT

    def clear(self) -> None:
        self.totals.show_totals({})
        self.it_hit.setChecked(False)
        self.critical.setChecked(False)

    def set_die(self, die: HitDie | None) -> None:
        self._has_die = die is not None
        self._to_hit.setVisible(self._has_die)
        line = self.totals.box(TO_HIT).sizeHint().height()
        self.setMinimumHeight(line * 2 + self._lines.spacing())

    def show_resolution(self, resolution: Resolution) -> None:
        self.totals.show_only(resolution.rolls, also=[TO_HIT] if self.declared_result else [])
        for name, words in ((TO_HIT, self.result), (CONFIRMATION, self.confirmed)):
            total = resolution.totals.get(name)
            words.setVisible(total is not None)
            if resolution.die and total is not None:
                hits = resolution.die.hits(total)
                critical = "critical" if hits else "not critical"
                words.setText(roll_result(resolution.die, total) if name == TO_HIT else critical)
                words.set_color("good" if hits else "muted")
        self.it_hit.setVisible(not self.totals.box(TO_HIT).text())
        self.critical.setVisible(self.declared_result is not None)

    def _typed(self) -> None:
        """Untick "It hit" once a roll to hit is typed, and tick it for damage without one."""
        to_hit = self.totals.box(TO_HIT)
        if to_hit.text():
            self.it_hit.setChecked(False)
        elif self.totals.typed and self.totals.has_focus() and not to_hit.hasFocus():
            self.it_hit.setChecked(True)
        self.changed.emit()
