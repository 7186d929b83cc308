"""A user who does anything at all, in an order that a seed decides."""

from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication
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

from armorgui.core import edits
from tests.gui import driving, pointing
from tests.gui.driving import select
from tests.gui.window.campaigns import drag_along

KEYS = (
    "Tab Shift+Tab Up Down Down Left Right Home End PgDown Return Return Space Space Del Esc "
    "Alt+Up Alt+Down Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+L Ctrl+F Ctrl+T Ctrl+R Ctrl+Return Ctrl+PgDown "
    "Ctrl+Tab Ctrl+I Ctrl+D Ctrl+Shift+PgUp"
)
WORDS = ("", "0", "1", "3", "7", "20", "-4", "2.5", "900", "6 m", "2d6", "ve", "x", "Ż <b>&")
# These end the program, want a printer, leave a window open, or restyle every widget, which
# `restyle` does now and then.
SPARED = ("Quit", "Print", "PDF", "Theme", "Text size", "ammunition")
MOST_OPEN, MOST_CHARACTERS, MOST_LAYERS = 4, 9, 7


def _tick_and_carry(weapon, loadout):
    secret = weapon.but(id="secret")
    return edits.set_threat(edits.set_carried(loadout, weapon, True), secret, True)


class Monkey:
    def __init__(self, window, dialogs, seed, folder):
        self.window, self.rng, self._folder = window, Random(seed), folder
        self._workspace, self._dialogs, self._depth = window.workspace, dialogs, 0
        self._menu_bar = window.menuBar()
        dialogs.otherwise = self.answer
        QGuiApplication.clipboard().clear()  # Or an earlier test would decide what is pasted.
        window.advice.what_if().one_hit.totals.rng.seed(seed)
        window.fight.attack.totals.rng.seed(seed)
        self.starts = {}
        """Each document's campaign before any edit."""
        self.visited = set()
        self.met = set()
        """The kinds of dialog, and of panel that is not always there, that it has worked."""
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
            self.use_the_card: 40,
            self.use_the_characters: 40,
            self.hand_round: 15,
            self.brew: 5,
            self.resize: 3,
            self.restyle: 2,
        }

    def act(self):
        workspace, files = self._workspace, self._workspace.files
        for document in files.documents:
            self.starts.setdefault(document.key, document.campaign)
        self.visited.add((workspace.loadout.rules.id, self.window.advice.showing))
        if len(files.documents) > MOST_OPEN:
            driving.choose(self.window, "File", "Close")
        elif len(workspace.campaign.members) > MOST_CHARACTERS:
            driving.choose(self.window, "Character", "Remove")
        else:
            self.rng.choices(list(self._moves), self._moves.values())[0](self.window)
        driving.settle()

    def answer(self, dialog):
        self.met.add(type(dialog).__name__)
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
        # Not the menu bar's own button, which a narrow window has, and which blocks when clicked.
        if button := self._any(parent, QAbstractButton, lambda b: b.parent() is not self._menu_bar):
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
        if window.is_fighting:
            return  # The lists are out of view, and so out of date.
        if window.wardrobe.isHidden():
            window.search_wardrobe()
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
        """The key after the last tab's is that of the house rules."""
        driving.press(window, f"Ctrl+{self.rng.randint(1, len(window.advice.names) + 1)}")

    def use_a_menu(self, window):
        # Not Help, whose window stays open.
        titles = ["&File", "&File", "&Edit", "&Character", "&View", "Home&brew"]
        title = self.rng.choice(titles)
        self._pick_from(next(m for m in window.findChildren(QMenu) if m.title() == title))

    def fix(self, window):
        """Or most of the run would be spent in outfits that cannot be worn."""
        for _ in range(MOST_LAYERS):
            if not self._workspace.loadout.legal:
                window.show_dress()  # A panel that is out of view is not kept up to date.
                window.outfit.problems.boxes[0].button.click()

    def use_the_card(self, window):
        driving.press(window, "Ctrl+I")
        for _ in range(3):
            if window.card.isVisible():
                self.met.add("card")
                self.rng.choice([self.click, self.type, self.choose])(window.card)
        driving.type_into(window.card.note, self.rng.choice(WORDS))
        window.card.put_away()

    def use_the_characters(self, window):
        tabs = window.header.tabs
        if not tabs.bar.isVisible() or self.rng.random() < 0.3:
            self.click(tabs)
        else:
            self.met.add("tabs")
            drag_along(tabs.bar, self._spot(tabs.bar), self._spot(tabs.bar).x())
            lit = tabs.bar.members[tabs.bar.currentIndex()]
            assert lit is self._workspace.member

    def hand_round(self, window):
        """With homebrew ticked, and then changed, or there would seldom be anything to ask."""
        workspace = self._workspace
        weapon = workspace.loadout.weapon(workspace.loadout.default_weapon)
        for name, keys in (("Mine", "Ctrl+Shift+C"), ("Yours", "Ctrl+V")):
            workspace.edit("Tick", partial(_tick_and_carry, weapon.but(name=name)))
            driving.press(window, keys)

    def brew(self, window):
        """Random typing would seldom get through the form."""
        with self._dialogs.answering(lambda form: driving.click(form, "Save")):
            window.search_wardrobe()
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
