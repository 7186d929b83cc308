"""A tab for each character that there is room for, a menu of the rest, and a button to add one.

A tab bar lays out all its tabs again for each one added, so it gets only those that fit.
"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMenu, QSizePolicy

from armorgui.core.campaign.campaign import Member, Side
from armorgui.gui.actions import campaign
from armorgui.gui.art.portrait import portrait_pixmap
from armorgui.gui.look.colors import colors
from armorgui.gui.look.painting import draw_box
from armorgui.gui.look.text import literal, tip
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import is_cramped, row
from armorgui.gui.widgets.buttons import action, menu_button, quiet_button
from armorgui.gui.window.tab_bar import TabBar
from armorgui.text.character import condition

_LONGEST_NAME = 18
_PADDING, _PORTRAIT = 16, 22


class _Bar(TabBar):
    """A tab bar that paints health under each name, not in it, so that no tab changes width."""

    let_go = Signal()

    def __init__(self) -> None:
        super().__init__("Characters")
        self.members: list[Member] = []
        self.portraits: list[QPixmap] = []
        self._pressed_at: float | None = None
        self.setObjectName("characters")
        self.setUsesScrollButtons(False)

    def width_for(self, caption: str) -> int:
        return self.fontMetrics().horizontalAdvance(caption) + _PADDING + _PORTRAIT

    def tabSizeHint(self, index: int) -> QSize:
        return QSize(self.width_for(self.tabText(index)), self.fontMetrics().height() + 14)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_a_tab = self.tabAt(event.position().toPoint()) >= 0
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed_at = event.position().x() if on_a_tab and left else None
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Finish a drag. Qt follows a quick one only partway, and not at all past either end."""
        super().mouseReleaseEvent(event)
        start, self._pressed_at, x = self._pressed_at, None, event.position().x()
        if start is not None and abs(x - start) >= QApplication.startDragDistance():
            last = self.tabRect(self.count() - 1)
            to = self.tabAt(QPoint(min(max(round(x), 0), last.right()), last.center().y()))
            # Only onward: Qt may rightly have moved it further than the pointer.
            if to >= 0 and (to - self.currentIndex()) * (x - start) > 0:
                self.moveTab(self.currentIndex(), to)
        self.let_go.emit()

    @property
    def held(self) -> bool:
        return self._pressed_at is not None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for index, member in enumerate(self.members):
                tab = self.tabRect(index)
                corner = QPoint(tab.left() + 4, tab.center().y() + 1 - _PORTRAIT // 2)
                painter.drawPixmap(corner, self.portraits[index])
                self._paint_marks(painter, tab, member)

    def _paint_marks(self, painter: QPainter, tab: QRect, member: Member) -> None:
        theme, character = colors(), member.character
        if member.side is Side.FOES:
            corners = (QPointF(x, y) for x, y in ((0, -4.5), (4, 0), (0, 4.5), (-4, 0)))
            center = QPointF(tab.left() + _PORTRAIT + 1, tab.center().y() + 8)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.card))
            painter.setBrush(QColor(theme.bad))
            painter.drawPolygon(QPolygonF([center + corner for corner in corners]))
        line = QRect(tab.left(), tab.bottom() - 5, tab.width(), 3)
        line.adjust(_PORTRAIT + _PADDING // 2, 0, -_PADDING // 2, 0)
        if character.is_down:
            painter.fillRect(line.left(), tab.center().y() + 1, line.width(), 2, QColor(theme.bad))
        elif character.hit_points_left < character.hit_points:
            draw_box(painter, line, theme.field_line, radius=1.5)
            line.setWidth(max(3, line.width() * character.hit_points_left // character.hit_points))
            draw_box(painter, line, theme.good, radius=1.5)


class CharacterTabs(Panel):
    naming_wanted = Signal()

    def __init__(self, workspace: Workspace, character_menu: QMenu) -> None:
        super().__init__(workspace)
        self._character_menu = character_menu
        self._borrowed: int | None = None
        """The key of a character from the menu, who has the last tab until another is picked."""
        self.bar = _Bar()
        self.rest = QMenu(self)
        self.more = menu_button("", self.rest)
        self.more.setProperty("look", "quiet")
        self.add = quiet_button("", "Add a character", self._add)
        self.add.setObjectName("add")
        self._row = row(None, self.bar, self.more, self.add, None, spacing=2)
        self.setLayout(self._row)
        self.align_left(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.bar.currentChanged.connect(self._picked)
        self.bar.let_go.connect(self._sync_tabs)
        self.bar.tabMoved.connect(self._moved)
        self.bar.tabBarDoubleClicked.connect(lambda: self.naming_wanted.emit())
        self.rest.aboutToShow.connect(self._list_the_rest)

    def refresh(self) -> None:
        document, bar = self.workspace.document, self.bar
        everyone = document.campaign.members
        self.setMinimumWidth(self.fontMetrics().height() * 8 if document.is_campaign else 0)
        self.add.setText("+" if is_cramped(self.window()) else "+ character")
        shown = self._those_that_fit(everyone) if document.is_campaign else []
        keys = {member.key for member in bar.members}
        if bar.held and len(same := [m for m in everyone if m.key in keys]) == len(keys):
            shown = (
                same  # Qt crashes if a tab goes during a drag, as one that no longer fits would.
            )
        with QSignalBlocker(bar):
            while bar.count() > len(shown):
                bar.removeTab(bar.count() - 1)
            while bar.count() < len(shown):
                bar.addTab("")
            for index, member in enumerate(shown):
                if bar.tabText(index) != (caption := literal(member.title, _LONGEST_NAME)):
                    bar.setTabText(index, caption)
                state = f"{member.side.capitalize()}. {condition(member.character)}"
                bar.tooltips[index] = tip(state, title=member.title)
                bar.setAccessibleTabName(index, f"{member.title}. {state}")
                if member.key == document.member.key:
                    bar.setCurrentIndex(index)
        ratio, loadouts = self.devicePixelRatioF(), map(document.campaign.loadout, shown)
        bar.members = shown
        bar.portraits = [portrait_pixmap(each, _PORTRAIT, ratio) for each in loadouts]
        bar.setVisible(bool(shown))
        self.add.setVisible(document.is_campaign)
        bar.update()
        self.more.setText(f"{len(everyone) - len(bar.members)} more")
        self.more.setVisible(0 < len(bar.members) < len(everyone))

    def all_fit(self, width: int) -> bool:
        everyone = self.workspace.campaign.members
        return len(self._first_within(everyone, width - self._width_of_add())) == len(everyone)

    def align_left(self, left: bool) -> None:
        self._row.setStretch(0, int(not left))
        self._row.setStretch(self._row.count() - 1, int(left))

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Afterwards: showing a widget would start a layout inside the one that is under way.
        QTimer.singleShot(0, self, self.refresh)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (index := self.bar.tabAt(self.bar.mapFromGlobal(event.globalPos()))) >= 0:
            self._picked(index)
        self._character_menu.popup(event.globalPos())

    def _those_that_fit(self, everyone: Sequence[Member]) -> list[Member]:
        room = self.width() - self._width_of_add()
        if len(first := self._first_within(everyone, room)) == len(everyone):
            return first
        room -= self.fontMetrics().horizontalAdvance(f"{len(everyone)} more") + 36
        first, current = self._first_within(everyone, room), self.workspace.member
        later = everyone[len(first) :]
        if any(member.key == current.key for member in later):
            self._borrowed = current.key
        borrowed = [member for member in later if member.key == self._borrowed]
        shown = [*self._first_within(first, room - sum(map(self._width, borrowed))), *borrowed]
        if any(member.key == current.key for member in shown):
            return shown
        self._borrowed = None  # The one in view was crowded out.
        return first

    def _first_within(self, members: Sequence[Member], room: int) -> list[Member]:
        fitting = []
        for member in members:
            if (room := room - self._width(member)) < 0:
                break
            fitting.append(member)
        return fitting

    def _width(self, member: Member) -> int:
        return self.bar.width_for(literal(member.title, _LONGEST_NAME))

    def _width_of_add(self) -> int:
        return self.add.sizeHint().width() + 4

    def _sync_tabs(self) -> None:
        """Apply any change in which tabs fit that had to wait while one was dragged."""
        if self.bar.members != self._those_that_fit(self.workspace.campaign.members):
            self.refresh()

    def _picked(self, index: int) -> None:
        self.workspace.document.turn_to(self.workspace.campaign.place_of(self.bar.members[index]))

    def _moved(self, index: int, to: int) -> None:
        # Qt reports a drag as a move of either tab. With a borrowed tab, they are not neighbors.
        moved, passed = self.bar.members[index], self.bar.members[to]
        if passed.key == self.workspace.member.key:
            moved, passed = passed, moved
        campaign.move_character(self.workspace, moved, self.workspace.campaign.place_of(passed))

    def _add(self) -> None:
        if campaign.add_character(self.workspace):
            self.naming_wanted.emit()

    def _list_the_rest(self) -> None:
        self.rest.clear()
        shown = {member.key for member in self.bar.members}
        for place, member in enumerate(self.workspace.campaign.members):
            if member.key not in shown:
                character = member.character
                left = f"{character.hit_points_left} of {character.hit_points} hit points"
                foe = " (foe)" if member.side is Side.FOES else ""
                words = f"{literal(member.title)}{foe}\t{'down' if character.is_down else left}"
                turn = partial(self.workspace.document.turn_to, place)
                self.rest.addAction(action(self.rest, words, turn))
