"""A drop-down list of weapons that can be searched."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QFrame

from armorgui.core.gear.entries import Weapon
from armorgui.gui.models.gear import GearModel, GearRow, weapon_rows
from armorgui.gui.models.roles import Role, UserRole
from armorgui.gui.panels.gear.browser import GearBrowser
from armorgui.gui.panels.gear.search import begins_a_search
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.buttons import list_action
from armorgui.gui.widgets.forms.choices import DropDown

_LONGEST_NAME = 22
_STEPS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
)
_POPUP_LINES = 21, 28


class WeaponBox(DropDown):
    picked = Signal(object)

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: Weapon | None = None
        self._listed: object = None
        self._weapons = GearModel(self)
        self.setAccessibleName(name)
        self.setPlaceholderText(f"{name}…")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(2)
        self.setModel(self._weapons)
        self.activated.connect(lambda: self.picked.emit(self.currentData(UserRole.ENTRY)))

    @cached_property
    def browser(self) -> GearBrowser:
        """The searchable popup list. Qt's own finds a name only by its first letters."""
        browser = GearBrowser("Weapons", self._weapons)
        popup = QFrame(self, Qt.WindowType.Popup)
        popup.setObjectName("popup")
        popup.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # Or a click here would reopen it.
        popup.setLayout(column(browser, margins=6))
        browser.search.setAccessibleName("Search the weapons")
        browser.search.entered.connect(self._pick)
        browser.view.clicked.connect(self._pick)
        list_action(browser.view, "Choose", self._pick, "Return", "Enter")
        return browser

    def show_weapon(self, weapon: Weapon | None, carried: Sequence[str] = ()) -> None:
        """Show a weapon as chosen, with the attacker's `carried` ones first in the list."""
        loadout, changed = self._workspace.loadout, weapon != self._shown
        self._shown = weapon
        own = [loadout.weapon(id_) for id_ in carried]
        offered = dict(loadout.offered.weapons) | ({weapon.id: weapon} if weapon else {})
        others = [each for id_, each in offered.items() if id_ not in carried]
        if (listed := (own, others, loadout.rules, self._workspace.units)) != self._listed:
            self._listed = listed
            first: list[GearRow] = ["Carried", *own] if own else []
            rows = first + weapon_rows(loadout.rules, others)
            self._weapons.set_gear(rows, loadout.rules, self._workspace.units)
        self.setCurrentIndex(self._weapons.row_of(weapon.id) if weapon else -1)
        if weapon:
            if changed:
                self.updateGeometry()
            set_tooltip(self, self.currentData(Role.ToolTipRole))

    def sizeHint(self) -> QSize:
        """Return a size wide enough for the chosen weapon's name, up to a limit."""
        width = self.fontMetrics().horizontalAdvance(self.currentText()[:_LONGEST_NAME]) + 34
        return QSize(width, super().sizeHint().height())

    def showPopup(self) -> None:
        browser, popup, screen = self.browser, self.browser.window(), self.screen()
        browser.search.clear()
        browser.ensure_current()
        room, line = screen.availableGeometry(), self.fontMetrics().height()
        popup.resize((QSize(*_POPUP_LINES) * line).boundedTo(room.size()))
        corner = self.mapToGlobal(QPoint(0, self.height()))
        popup.move(
            max(room.left(), min(corner.x(), room.right() - popup.width())),
            max(room.top(), min(corner.y(), room.bottom() - popup.height())),
        )
        popup.show()
        if self._shown:
            browser.view.setCurrentIndex(browser.shown.index_of(self._shown.id))
        browser.search.setFocus()

    def hidePopup(self) -> None:
        if "browser" in vars(self):
            self.browser.window().hide()
        super().hidePopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if begins_a_search(event):
            self.showPopup()
            self.browser.search.setText(event.text())
        elif self._shown is None and event.key() in _STEPS:
            self.showPopup()  # With none chosen, a step would pick one unseen.
        else:
            super().keyPressEvent(event)

    def _pick(self) -> None:
        if weapon := self.browser.current:
            self.hidePopup()
            self.picked.emit(weapon)
        else:
            self.browser.search.setFocus()
