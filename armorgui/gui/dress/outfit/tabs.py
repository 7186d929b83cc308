"""A tab for each of the character's outfits, and the commands that add, name and remove them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QSizePolicy, QTabBar

from armorgui.core import limits
from armorgui.core.campaign.outfits import titles, worn_position
from armorgui.gui.actions import outfits
from armorgui.gui.look.text import literal
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import row
from armorgui.gui.widgets.buttons import list_action, menu_button, quiet_button

_LONGEST_NAME = 20
_NEW_OUTFIT = "Name it, then click a layer's dot of color to choose its style."


class OutfitTabs(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.bar = bar = QTabBar()
        bar.setAccessibleName("Outfits")
        bar.setDrawBase(False)
        bar.setExpanding(False)
        bar.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.name = QLineEdit(self)
        self.name.setAccessibleName("Outfit's name")
        self.name.setMaxLength(limits.NAME_LENGTH)
        self.name.hide()

        self.menu = QMenu(self)
        self.menu.addAction(list_action(bar, "Rename", self.start_naming, "F2"))
        self.menu.addAction(list_action(bar, "Add a copy", lambda: self._add(self._copy)))
        self._remove = list_action(
            bar, "Remove", lambda: outfits.remove(workspace, bar.currentIndex()), "Del"
        )
        self.menu.addAction(self._remove)
        bar.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        add = quiet_button("+ outfit", "Add an outfit", lambda: self._add(outfits.add))
        add.setObjectName("link")
        more = menu_button("This outfit", self.menu)
        more.setProperty("look", "quiet")
        self._row = row(bar, add, None, more, spacing=4)
        self.setLayout(self._row)

        bar.currentChanged.connect(lambda position: outfits.switch(workspace, position))
        bar.tabBarClicked.connect(lambda: self._finish_naming())
        # Afterwards, since Qt follows a double click with a click.
        bar.tabBarDoubleClicked.connect(lambda: QTimer.singleShot(0, self, self.start_naming))
        self.name.editingFinished.connect(self._finish_naming)
        for widget in (bar, self.name):
            widget.installEventFilter(self)

    def refresh(self) -> None:
        loadout, bar = self.workspace.loadout, self.bar
        names, worn = titles(loadout), worn_position(loadout)
        if self.unchanged(names, worn, self.workspace.who):
            return
        self._stop_naming()  # Or the name would go to another outfit.
        self._remove.setEnabled(len(names) > 1)
        bar.setUsesScrollButtons(len(names) > 1)  # It would keep room for them.
        with QSignalBlocker(bar):
            while bar.count() > len(names):
                bar.removeTab(bar.count() - 1)
            while bar.count() < len(names):
                bar.addTab("")
            for position, name in enumerate(names):
                bar.setTabText(position, literal(name, _LONGEST_NAME))
            bar.setCurrentIndex(worn)

    def start_naming(self) -> None:
        """Lay a text box over the worn outfit's tab."""
        self._row.activate()  # A tab that was just added has no place yet.
        position = self.bar.currentIndex()
        tab, width = self.bar.tabRect(position), self.fontMetrics().height() * 9
        left = max(0, min(tab.left(), self.width() - width))
        self.name.setText(titles(self.workspace.loadout)[position])
        self.name.setGeometry(left, 2, max(width, tab.width()), self.height() - 4)
        self.name.show()
        self.name.raise_()
        self.name.setFocus()
        self.name.selectAll()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (position := self.bar.tabAt(self.bar.mapFromGlobal(event.globalPos()))) >= 0:
            self.bar.setCurrentIndex(position)
        self.menu.popup(event.globalPos())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._stop_naming()
        return event.type() == QEvent.Type.Wheel  # A stray turn must not change clothes.

    def _copy(self, workspace: Workspace) -> None:
        outfits.copy(workspace, self.bar.currentIndex())

    def _add(self, add: Callable[[Workspace], None]) -> None:
        before = self.bar.count()
        add(self.workspace)
        if self.bar.count() > before:
            self.workspace.toast_requested.emit(_NEW_OUTFIT)
            self.start_naming()

    def _stop_naming(self) -> None:
        self.name.setModified(False)
        if self.name.hasFocus():
            self.bar.setFocus()
        self.name.hide()

    def _finish_naming(self) -> None:
        is_changed = self.name.isModified()
        self._stop_naming()
        if is_changed:
            outfits.rename(self.workspace, self.bar.currentIndex(), self.name.text())
