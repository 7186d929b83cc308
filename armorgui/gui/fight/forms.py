"""The small forms that do something to one, some or all: hurt or heal, rest, soak or dry."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from armorgui.core import limits
from armorgui.core.campaign.campaign import Member
from armorgui.core.ruleset.extras import Soaking
from armorgui.core.values.fields import Bounds
from armorgui.core.values.readers import WholeReader
from armorgui.core.values.words import capitalized
from armorgui.gui.actions import fight
from armorgui.gui.fight.whom import Whom
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import Part, column, row
from armorgui.gui.widgets.buttons import Switch, button
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import label

WOUND, BRUISE, HEAL, HEAL_ALL = range(4)
_WIDTH_LINES = 21


class _Form(QFrame):
    """A pop-up form under its button. Enter confirms it; Esc or a click elsewhere closes it."""

    def __init__(self, workspace: Workspace, under: QWidget) -> None:
        super().__init__(under, Qt.WindowType.Popup)
        self.workspace, self._under = workspace, under
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # Or its button would reopen it.
        self.amount = FigureBox(
            WholeReader(Bounds(1, limits.NUMBER)), ExplainedBy.FORM, optional=True
        )
        self.amount.returnPressed.connect(self.amount.selectAll)  # For typing over a typo.
        self.whom = Whom()
        self.note = label(role="note", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.confirm = button("", self._confirmed, primary=True)
        for signal in (self.amount.edited, self.amount.fault_changed, self.whom.changed):
            signal.connect(self._changed)

    def lay_out(self, *parts: Part) -> None:
        self.setLayout(column(*parts, self.note, self.whom, row(None, self.confirm), margins=12))
        self.setTabOrder(self.whom.names, self.confirm)

    def describe(self) -> tuple[str, str]:
        """Return the button's words, and a note on what it will do."""
        raise NotImplementedError

    def run(self, who: list[Member]) -> None:
        raise NotImplementedError

    def pop_up(self, only: Member | None = None) -> None:
        members, line = self.workspace.campaign.members, self.fontMetrics().height()
        self.ensurePolished()
        self.amount.show_value(None)
        self.whom.offer(members, only)
        self.whom.setVisible(len(members) > 1)
        self.note.setFixedHeight(line * 2)
        self.setFixedWidth(line * _WIDTH_LINES)
        self.adjustSize()
        room, corner = (
            self.screen().availableGeometry(),
            self._under.mapToGlobal(QPoint(0, self._under.height() + 3)),
        )
        self.move(
            max(room.left(), min(corner.x(), room.right() - self.width())),
            max(room.top(), min(corner.y(), room.bottom() - self.height())),
        )
        self.show()
        (self.amount if self._needs_amount() else self.confirm).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirm.click()
        else:
            super().keyPressEvent(event)

    def _needs_amount(self) -> bool:
        return self.amount.parent() is not None and self.amount.isEnabled()

    def _changed(self, *_: object) -> None:
        verb, note = self.describe()
        lacks_amount = self._needs_amount() and (self.amount.fault or self.amount.value is None)
        fault = "" if self.whom.chosen else "Tick at least one character."
        if self._needs_amount() and self.amount.fault:
            fault = f"{capitalized(self.amount.fault)}."
        self.confirm.setText(verb)
        self.confirm.setEnabled(not (fault or lacks_amount))
        self.note.setText(fault or note)
        self.note.set_color("bad" if fault else None)

    def _confirmed(self) -> None:
        self.close()
        self.run(self.whom.chosen)


class HurtOrHeal(_Form):
    def __init__(self, workspace: Workspace, under: QWidget) -> None:
        super().__init__(workspace, under)
        self.kind = Switch("Hurt or heal", ("Wound", "Bruise", "Heal", "Heal all"))
        self.kind.picked.connect(self._picked)
        self.amount.setAccessibleName("Points")
        self.reason = QLineEdit()
        self.reason.setAccessibleName("Reason")
        self.reason.setPlaceholderText("Why, for the log")
        self.reason.setMaxLength(limits.NAME_LENGTH)
        self.lay_out(row(self.kind, None), row(label("Points"), self.amount, (self.reason, 1)))

    def start_hurting(self) -> None:
        self.start(WOUND)

    def start_healing(self) -> None:
        self.start(HEAL)

    def start(self, kind: int | None = None) -> None:
        self.kind.show_choice(self.kind.choice if kind is None else kind)
        self.amount.setEnabled(self.kind.choice != HEAL_ALL)
        self.reason.clear()
        self.pop_up(only=self.workspace.member)

    def describe(self) -> tuple[str, str]:
        return (
            ("Wound", "Damage that no armor stops, such as a fall's."),
            ("Bruise", "Damage that is not lethal, and fades a point a minute."),
            ("Heal", "Takes off wounds. Bruises fade as time passes."),
            ("Heal all", "Takes off every wound and bruise."),
        )[self.kind.choice]

    def run(self, who: list[Member]) -> None:
        kind, points, reason = self.kind.choice, self.amount.value, self.reason.text()
        if kind == HEAL_ALL:
            fight.heal_fully(self.workspace, who, reason)
        elif kind == HEAL:
            fight.heal(self.workspace, who, points, reason)
        else:
            fight.hurt(self.workspace, who, points, reason, lethal=kind == WOUND)

    def _picked(self, kind: int) -> None:
        self.amount.setEnabled(kind != HEAL_ALL)
        if self.kind.underMouse():
            (self.reason if kind == HEAL_ALL else self.amount).setFocus()
        self._changed()


class LetTimePass(_Form):
    def __init__(self, workspace: Workspace, under: QWidget) -> None:
        super().__init__(workspace, under)
        self.amount.setAccessibleName("Minutes")
        self.lay_out(row(label("Minutes"), self.amount, None))

    def describe(self) -> tuple[str, str]:
        return "Let it pass", "Bruises fade a point a minute. Wounds need healing."

    def run(self, who: list[Member]) -> None:
        fight.let_time_pass(self.workspace, who, self.amount.value)


class SoakOrDry(_Form):
    def __init__(self, workspace: Workspace, under: QWidget) -> None:
        super().__init__(workspace, under)
        self.kind = Switch("Soak or dry", ("Soak", "Dry"))
        self.kind.picked.connect(self._changed)
        self.lay_out(row(self.kind, None))

    def start(self) -> None:
        """Open the form, set to dry the vests if any is wet."""
        members = self.workspace.campaign.members
        self.kind.show_choice(int(any(layer.wet for each in members for layer in each.layers)))
        self.pop_up()

    def describe(self) -> tuple[str, str]:
        soaking = self.workspace.campaign.rules.extra(Soaking)
        return f"{'Dry' if self.kind.choice else 'Soak'} the vests", soaking.note if soaking else ""

    def run(self, who: list[Member]) -> None:
        fight.set_wet(self.workspace, who, wet=self.kind.choice == 0)
