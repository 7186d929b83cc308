"""Everyone by side. A row's left half chooses the attacker, and its right half the target."""

from itertools import chain, repeat
from string import ascii_uppercase

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.gui.fight.fighter import Fighter
from armorgui.gui.fight.letters import latin_letter
from armorgui.gui.fight.roster_row import Role, RosterRow, RowPainter
from armorgui.gui.look.text import tip
from armorgui.gui.state import next_attack
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.long_list import LongList
from armorgui.gui.widgets.rows import Index, RowsModel, RowState
from armorgui.text.character import condition

_SHIFT = Qt.KeyboardModifier.ShiftModifier
_ARROWS: dict[int, Role] = {Qt.Key.Key_Left: Role.ATTACKS, Qt.Key.Key_Right: Role.TARGET}


class _Model(RowsModel[Side | RosterRow]):
    def key(self, row: Side | RosterRow) -> object:
        return row if isinstance(row, Side) else row.member.key

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or isinstance(self.rows[index.row()], Side):
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled


class Roster(LongList):
    entered = Signal()
    typed = Signal(QKeyEvent)
    """A digit, which is meant for the rolls."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Who is here")
        self.setAccessibleDescription(
            "Left makes this character the attacker, and Right the target."
        )
        self._workspace, self._campaign = workspace, workspace.campaign
        self._fighters: dict[int, tuple[Member, Fighter]] = {}
        self._pointed_at: Role | None = None
        self.rows = _Model(self, self._words, self._tooltip)
        self.setModel(self.rows)

    def refresh(self) -> None:
        workspace, old = self._workspace, self.rows.rows
        before, self._campaign = self._campaign, workspace.campaign
        if _shared(before) != _shared(self._campaign):
            self._fighters.clear()
            self.viewport().update()
        rows = self._rows()
        self._painter = RowPainter(self.font(), self._fighter(workspace.member).armor_class != "")
        self.set_usual_height(self._painter.height)
        if list(map(self.rows.key, old)) == list(map(self.rows.key, rows)):
            self.rows.rows = rows
            for place, (was, now) in enumerate(zip(old, rows, strict=True)):
                if was != now:
                    self.rows.dataChanged.emit(self.rows.index(place), self.rows.index(place))
        else:
            self.rows.set_rows(rows)
            for place in range(len(rows)):
                self.setRowHeight(place, self._painter.height)
        for place, row in enumerate(rows):
            if isinstance(row, Side):
                self.setRowHeight(place, self._painter.heading_height)

    def paint_row(self, painter: QPainter, state: RowState, row: int) -> None:
        if isinstance(each := self.rows.rows[row], Side):
            self._painter.paint_heading(painter, state.rect, each)
        else:
            offered = self._pointed_at if state.hovered else None
            self._painter.paint(painter, state, each, self._fighter(each.member), offered)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if modifiers & ~_SHIFT:
            event.ignore()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.entered.emit()
        elif event.text().isdecimal():
            self.typed.emit(event)
        elif key in _ARROWS:
            self._choose(self.currentIndex().row(), _ARROWS[key])
        elif letter := latin_letter(event):
            letters = [row.letter if isinstance(row, RosterRow) else "" for row in self.rows.rows]
            if letter in letters:
                self._choose(letters.index(letter), Role.TARGET if modifiers else Role.ATTACKS)
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if (role := self._role_at(point)) is not self._pointed_at:
            self._pointed_at = role
            self.viewport().update(self.visualRect(self.indexAt(point)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            point = event.position().toPoint()
            self.setAutoScroll(False)  # A row that is half in view must stay under the pointer.
            self._choose(self.indexAt(point).row(), self._role_at(point))
            self.setAutoScroll(True)

    def _role_at(self, point: QPoint) -> Role:
        on_the_name = point.x() < self._painter.name_width(self.viewport().width())
        return Role.ATTACKS if on_the_name else Role.TARGET

    def _choose(self, place: int, role: Role) -> None:
        if place >= 0 and isinstance(row := self.rows.rows[place], RosterRow):
            self.setCurrentIndex(self.rows.index(place))
            if role is Role.ATTACKS:
                next_attack.choose_attacker(self._workspace, row.member)
            else:
                next_attack.choose_target(self._workspace, row.member)

    def _rows(self) -> list[Side | RosterRow]:
        attacker, target = next_attack.attacker(self._workspace), self._workspace.member
        rows: list[Side | RosterRow] = []
        letters = chain(ascii_uppercase, repeat(""))
        for side in Side:
            if members := [each for each in self._campaign.members if each.side is side]:
                rows.append(side)
                rows += (RosterRow(m, next(letters), m is attacker, m is target) for m in members)
        return rows

    def _fighter(self, member: Member) -> Fighter:
        """Worked out only for the rows that are looked at."""
        known = self._fighters.get(member.key)
        if known is None or known[0] is not member:
            known = self._fighters[member.key] = member, Fighter.of(self._campaign.loadout(member))
        return known[1]

    def _words(self, row: Side | RosterRow) -> str:
        if isinstance(row, Side):
            return row.capitalize()
        member, roles = row.member, "".join(f", {role}" for role in row.roles)
        fighter = self._fighter(member)
        return f"{member.title}{roles}. {condition(member.character)}. {fighter.protection}"

    def _tooltip(self, row: Side | RosterRow) -> str:
        if isinstance(row, Side):
            return ""
        fighter = self._fighter(row.member)
        lines = fighter.weapons, fighter.protection, f"{condition(row.member.character)}."
        return tip(*lines, title=row.member.title)


def _shared(campaign: Campaign) -> object:
    return campaign.rules, campaign.house_rules, campaign.custom
