"""The small forms that do something to one, some or all."""

from collections.abc import Collection

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from armorgui.core import limits
from armorgui.core.campaign.campaign import Member, Side
from armorgui.core.campaign.rounds import likely_fighters
from armorgui.core.ruleset.extras import Soaking
from armorgui.core.values.durations import DURATION, duration_text
from armorgui.core.values.fields import Bounds
from armorgui.core.values.readers import AmountReader, Reader, WholeReader
from armorgui.core.values.words import capitalized
from armorgui.gui.actions import fight
from armorgui.gui.fight.whom import Whom
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import Part, column, row
from armorgui.gui.widgets.buttons import Switch, button
from armorgui.gui.widgets.forms.choices import TickBox
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import label

_WIDTH_LINES = 21
_POINTS = Bounds(1, limits.NUMBER)


class _Form(QFrame):
    """A pop-up form under its button. Enter confirms it; Esc or a click elsewhere closes it."""

    def __init__(self, workspace: Workspace, under: QWidget, lead: str = "For") -> None:
        super().__init__(under, Qt.WindowType.Popup)
        self.workspace, self._under = workspace, under
        self._boxes: list[FigureBox] = []
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # Or its button would reopen it.
        self.whom = Whom(lead)
        self.note = label(role="note", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.confirm = button("", self._confirmed, primary=True)
        self.whom.changed.connect(self._changed)

    def add_box(self, name: str, reader: Reader) -> FigureBox:
        box = FigureBox(reader, ExplainedBy.FORM, optional=True)
        box.setAccessibleName(name)
        box.returnPressed.connect(box.selectAll)  # For typing over a typo.
        box.edited.connect(self._changed)
        box.fault_changed.connect(self._changed)
        self._boxes.append(box)
        return box

    def lay_out(self, *parts: Part) -> None:
        self.setLayout(column(*parts, self.note, self.whom, row(None, self.confirm), margins=12))
        self.setTabOrder(self.whom.names, self.confirm)

    def describe(self) -> tuple[str, str]:
        """Return the button's words, and a note on what it will do."""
        raise NotImplementedError

    def is_complete(self) -> bool:
        return True

    def run(self, who: list[Member]) -> None:
        raise NotImplementedError

    def pop_up(
        self, offered: Collection[Member], chosen: Collection[Member], focus: QWidget
    ) -> None:
        line = self.fontMetrics().height()
        self.ensurePolished()
        for box in self._boxes:
            box.show_value(None)
        self.whom.offer(offered, chosen)
        self.whom.setVisible(len(self.workspace.campaign.members) > 1)
        self.note.setFixedHeight(line * 2)
        self.setFixedWidth(line * _WIDTH_LINES)
        self.adjustSize()
        room = self.screen().availableGeometry()
        corner = self._under.mapToGlobal(QPoint(0, self._under.height() + 3))
        self.move(
            max(room.left(), min(corner.x(), room.right() - self.width())),
            max(room.top(), min(corner.y(), room.bottom() - self.height())),
        )
        self.show()
        focus.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirm.click()
        else:
            super().keyPressEvent(event)

    def _changed(self, *_: object) -> None:
        verb, note = self.describe()
        faults = [f"{capitalized(box.fault)}." for box in self._boxes if box.fault]
        faults += [] if self.whom.chosen else ["Tick at least one character."]
        self.confirm.setText(verb)
        self.confirm.setEnabled(self.is_complete() and not faults)
        self.note.setText(faults[0] if faults else note)
        self.note.set_color("bad" if faults else None)

    def _confirmed(self) -> None:
        self.close()
        self.run(self.whom.chosen)


def _text_box(name: str, placeholder: str) -> QLineEdit:
    box = QLineEdit()
    box.setAccessibleName(name)
    box.setPlaceholderText(placeholder)
    box.setMaxLength(limits.NAME_LENGTH)
    return box


class Hurt(_Form):
    def __init__(self, workspace: Workspace, under: QWidget) -> None:
        super().__init__(workspace, under)
        self.amount = self.add_box("Points", WholeReader(_POINTS))
        self.reason = _text_box("Reason", "Why, for the log")
        self.bruise = TickBox("Only a bruise")
        self.bruise.edited.connect(self._changed)
        self.lay_out(row(label("Points"), self.amount, (self.reason, 1)), self.bruise)

    def start(self) -> None:
        self.reason.clear()
        self.bruise.setChecked(False)
        self.pop_up(self.workspace.campaign.here(), [self.workspace.member], self.amount)

    def describe(self) -> tuple[str, str]:
        if self.bruise.isChecked():
            return "Bruise", "Damage that is not lethal, and fades a point a minute."
        return "Wound", "Damage that no armor stops, such as a fall's."

    def is_complete(self) -> bool:
        return self.amount.value is not None

    def run(self, who: list[Member]) -> None:
        lethal = not self.bruise.isChecked()
        fight.hurt(self.workspace, who, self.amount.value, self.reason.text(), lethal=lethal)


class HealOrRest(_Form):
    def __init__(self, workspace: Workspace, under: QWidget) -> None:
        super().__init__(workspace, under)
        self.amount = self.add_box("Wounds healed", WholeReader(_POINTS))
        self.everything = TickBox("Heal everything")
        self.time = self.add_box("Time that passes", AmountReader(_POINTS, DURATION))
        self.time.setPlaceholderText(DURATION.example)
        self.time.setMinimumWidth(self.fontMetrics().horizontalAdvance(DURATION.example) + 24)
        self.reason = _text_box("Reason", "Why, for the log")
        self.everything.edited.connect(self._everything_ticked)
        self.lay_out(
            row(label("Heal wounds"), self.amount, self.everything, None),
            row(label("Time passes"), self.time, None),
            self.reason,
        )

    def start(self, *, resting: bool = False) -> None:
        """Open the form for the target's healing, or for the party's rest."""
        campaign, target = self.workspace.campaign, [self.workspace.member]
        self.reason.clear()
        self.everything.setChecked(False)
        self.amount.setEnabled(True)
        if resting:
            self.pop_up(campaign.members, campaign.here(Side.PARTY) or target, self.time)
        else:
            self.pop_up(campaign.members, target, self.amount)

    def describe(self) -> tuple[str, str]:
        note = "Bruises fade a point a minute. Wounds go only by healing."
        if minutes := self._minutes():
            return "Heal and rest" if self._heals() else "Rest", f"{duration_text(minutes)}. {note}"
        return "Heal", note

    def is_complete(self) -> bool:
        return self._heals() or self._minutes() > 0

    def run(self, who: list[Member]) -> None:
        points = None if self.everything.isChecked() else self.amount.value or 0
        reason = self.reason.text()
        fight.recover(self.workspace, who, minutes=self._minutes(), points=points, reason=reason)

    def _heals(self) -> bool:
        return self.everything.isChecked() or self.amount.value is not None

    def _minutes(self) -> int:
        return int(self.time.value or 0)

    def _everything_ticked(self, is_ticked: bool) -> None:
        self.amount.show_value(None)
        self.amount.setEnabled(not is_ticked)
        self._changed()


class SoakOrDry(_Form):
    def __init__(self, workspace: Workspace, under: QWidget) -> None:
        super().__init__(workspace, under)
        self.kind = Switch("Soak or dry", ("Soak", "Dry"))
        self.kind.picked.connect(self._changed)
        self.lay_out(row(self.kind, None))

    def start(self) -> None:
        """Open the form, set to dry the vests if any here is wet."""
        here = self.workspace.campaign.here()
        self.kind.show_choice(int(any(layer.wet for each in here for layer in each.layers)))
        self.pop_up(self.workspace.campaign.members, here, self.confirm)

    def describe(self) -> tuple[str, str]:
        soaking = self.workspace.campaign.rules.extra(Soaking)
        return f"{'Dry' if self.kind.choice else 'Soak'} the vests", soaking.note if soaking else ""

    def run(self, who: list[Member]) -> None:
        fight.set_wet(self.workspace, who, wet=self.kind.choice == 0)


class WhoIsHere(_Form):
    """Chooses who is in this fight, or in a new one, which it also names."""

    def __init__(self, workspace: Workspace, under: QWidget) -> None:
        super().__init__(workspace, under, "Here")
        self._is_new = False
        self.name = _text_box("Fight's name", "Its name, such as The gangway")
        self.lay_out(self.name)

    def start(self, *, is_new: bool) -> None:
        campaign, self._is_new = self.workspace.campaign, is_new
        self.name.clear()
        self.name.setVisible(is_new)
        if is_new:
            self.pop_up(campaign.members, likely_fighters(campaign), self.name)
        else:
            self.pop_up(campaign.members, campaign.here(), self.whom.names)

    def describe(self) -> tuple[str, str]:
        note = "The others wait out of the roster, as they are. Nobody is healed."
        return "Start the fight" if self._is_new else "Done", note

    def run(self, who: list[Member]) -> None:
        if self._is_new:
            fight.new_fight(self.workspace, self.name.text(), who)
        else:
            fight.set_here(self.workspace, who)
