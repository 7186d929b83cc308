"""A user who does anything at all, in an order that a seed decides."""

from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPushButton,
    QWidget,
)

from tests.gui import driving, pointing
from tests.gui.driving import select

KEYS = (
    "Tab Shift+Tab Up Down Down Left Right Home End PgDown Return Return Space Space Del Esc "
    "Alt+Up Alt+Down Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+L Ctrl+F Ctrl+T Ctrl+R Ctrl+Return Ctrl+PgDown"
)
WORDS = ("", "0", "1", "3", "7", "20", "-4", "2.5", "900", "6 m", "2d6", "ve", "x", "Ż <b>&")
# These end the program, want a printer, or restyle every widget, which `restyle` does now and then.
SPARED = ("Quit", "Print", "PDF", "Theme", "Text size")
MOST_OPEN, MOST_LAYERS = 4, 7


class Monkey:
    def __init__(self, window, dialogs, seed, folder):
        self.window, self.rng, self._folder = window, Random(seed), folder
        self._workspace, self._dialogs, self._depth = window.workspace, dialogs, 0
        dialogs.otherwise = self.answer
        window.advice.what_if().one_hit.totals._rng.seed(seed)
        self.starts = {}
        """Each document's loadout before any edit."""
        self.visited = set()
        self._moves = {
            self.press: 240,
            self.click: 140,
            self.type: 70,
            self.choose: 90,
            self.point: 170,
            self.drag: 140,
            self.turn_to_a_tab: 50,
            self.use_a_menu: 50,
            self.fix: 40,
            self.brew: 5,
            self.resize: 3,
            self.restyle: 2,
        }

    def act(self):
        workspace, party = self._workspace, self._workspace.files
        for document in party.documents:
            self.starts.setdefault(document.key, document.loadout)
        self.visited.add((workspace.loadout.rules.id, self.window.advice.showing))
        if len(party.documents) > MOST_OPEN:
            driving.choose(self.window, "File", "Close")
        else:
            self.rng.choices(list(self._moves), self._moves.values())[0](self.window)
        driving.settle()

    def answer(self, dialog):
        if isinstance(dialog, QFileDialog):
            saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            files = sorted(self._folder.glob("*.json"))
            fresh = self._folder / f"{len(list(self._folder.iterdir()))}.{dialog.defaultSuffix()}"
            paths = [fresh] if saving else self.rng.sample(files, min(1, len(files)))
            driving.pick(*paths)(dialog)
            return
        self._depth += 1
        for _ in range(6 // self._depth**2):
            if dialog.isVisible():
                self.rng.choice([self.click, self.type, self.choose, self.point])(dialog)
        self._depth -= 1

    def press(self, window):
        driving.press(window, self.rng.choice(KEYS.split()))

    def click(self, parent):
        if button := self._any(parent, QAbstractButton):
            # A button's menu would wait for a click of its own.
            menu = isinstance(button, QPushButton) and button.property("menued") and button.menu()
            if menu:
                self._pick_from(menu)
            else:
                QTest.mouseClick(button, pointing.LEFT, pos=QPoint(8, button.height() // 2))

    def type(self, parent):
        if box := self._any(parent, QLineEdit):
            driving.type_into(box, self.rng.choice(WORDS))

    def choose(self, parent):
        if box := self._any(parent, QComboBox):
            select(box, box.itemText(self.rng.randrange(box.count())))

    def point(self, parent):
        painted = self._any(parent, QWidget, lambda w: w.accessibleDescription())
        if widget := self.rng.choice([painted, *[self._any(parent, QAbstractItemView)] * 2]):
            point = self._spot(widget)
            pointing.send_mouse(widget, QEvent.Type.MouseMove, point)
            ways = pointing.tooltip_at, pointing.click_at, pointing.double_click_at
            self.rng.choice(ways)(widget, point)

    def drag(self, window):
        wardrobe, outfit = window.wardrobe.view, window.outfit.view
        if len(self._workspace.loadout.layers) > MOST_LAYERS:
            source, target = outfit, wardrobe
        else:
            source = self.rng.choice([wardrobe, outfit])
            target = self.rng.choice([wardrobe, outfit, window.outfit.figure])
        if count := source.model().rowCount():
            data = pointing.picked_up(source, source.model().index(self.rng.randrange(count), 0))
            keys = self.rng.choice([pointing.NO_KEYS, Qt.KeyboardModifier.ControlModifier])
            pointing.drop(target, data, self._spot(target), keys)

    def turn_to_a_tab(self, window):
        driving.press(window, f"Ctrl+{self.rng.randint(1, len(window.advice.names))}")

    def use_a_menu(self, window):
        # Not Help, whose window stays open, nor Fight, whose commands are among the keys.
        titles = ["&File", "&File", "&Edit", "&View", "Home&brew"]
        title = self.rng.choice(titles)
        self._pick_from(next(m for m in window.findChildren(QMenu) if m.title() == title))

    def fix(self, window):
        """Or most of the run would be spent in outfits that cannot be worn."""
        for _ in range(MOST_LAYERS):
            if not self._workspace.loadout.legal:
                window.outfit.problems.banners[0].button.click()

    def brew(self, window):
        """Random typing would seldom get through the form."""
        with self._dialogs.answering(lambda form: driving.click(form, "Save")):
            window.wardrobe.search.clear()
            view = window.wardrobe.view
            view.setCurrentIndex(view.shown.index(1, 0))
            window.wardrobe.entry_actions.duplicate.trigger()

    def resize(self, window):
        window.resize(self.rng.randint(900, 1400), self.rng.randint(600, 850))

    def restyle(self, window):
        theme, size = self.rng.choice(["light", "dark"]), self.rng.choice([100, 100, 130])
        self._workspace.prefer(theme=theme, text_percent=size)

    def _pick_from(self, menu):
        menu.aboutToShow.emit()
        offered = [
            each
            for each in menu.actions()
            if each.text() and each.isVisible() and each.isEnabled()
            if not any(word in each.text().replace("&", "") for word in SPARED)
        ]
        if offered:
            action = self.rng.choice(offered)
            inner = [each for each in menu.findChildren(QMenu) if each.menuAction() is action]
            self._pick_from(inner[0]) if inner else action.trigger()

    def _any(self, parent, kind, wanted=bool):
        found = [w for w in parent.findChildren(kind) if w.isVisible() and w.isEnabled()]
        found = [widget for widget in found if wanted(widget)]
        return self.rng.choice(found) if found else None

    def _spot(self, widget):
        size = pointing.surface(widget).size()
        return QPoint(*(self.rng.randint(1, max(1, side - 1)) for side in size.toTuple()))
