"""The main window: lays the panels out, and does nothing that a panel could."""

from collections.abc import Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenuBar, QSplitter

from armorgui.gui.actions import files
from armorgui.gui.dialogs.asking import run_dialog
from armorgui.gui.dress.dragging import answer_drag
from armorgui.gui.dress.wardrobe.panel import WardrobePanel
from armorgui.gui.look.text import window_title
from armorgui.gui.look.theme import apply_font, apply_theme
from armorgui.gui.state.session import Session
from armorgui.gui.state.settings import Theme
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import card, column, holder, row
from armorgui.gui.widgets.scrolling import scroll_to
from armorgui.gui.window.advice_tabs import AdviceTabs
from armorgui.gui.window.announcer import Announcer
from armorgui.gui.window.file_tabs import FileTabs
from armorgui.gui.window.hanging_card import HangingCard
from armorgui.gui.window.header import Header
from armorgui.gui.window.keys import WindowKeys
from armorgui.gui.window.lazy_panel import LazyPanel
from armorgui.gui.window.menus import Menus
from armorgui.gui.window.notices import Notices
from armorgui.gui.window.toast import Toast
from armorgui.gui.window.top_bar import TopBar

if TYPE_CHECKING:
    from armorgui.gui.dress.outfit.panel import OutfitPanel
    from armorgui.gui.fight.view import FightView
    from armorgui.gui.homebrew.house_rules import HouseRulesPanel
    from armorgui.gui.window.ammunition import AmmunitionDialog
    from armorgui.gui.window.character_card import CharacterCard
    from armorgui.gui.window.look_card import LookCard

_NESTED_LAYOUTS = 8
_SIZE = 1360, 820
_FRAME = QSize(4, 32)
"""Room for the title bar and borders, whose size Qt learns only once the window is shown."""
_WIDTHS = 256, 464, 600
_NARROWEST_OUTFIT = 376


class MainWindow(QMainWindow):
    def __init__(self, *, filled_in: bool = False) -> None:
        """`filled_in` builds the panels in view at once, so that the first frame has the answer."""
        super().__init__()
        self.workspace = workspace = Workspace(self)
        self._look: object = None
        # The style sheet goes on last, in `_refresh`: under one, every reparenting restyles.
        apply_font(workspace.preferences.text_percent)
        self.session = Session(workspace)
        self.wardrobe = WardrobePanel(workspace)
        self._house_rules = LazyPanel(self._make_house_rules)
        self._outfit = LazyPanel(self._make_outfit)
        self.advice = AdviceTabs(workspace)
        self._fight = LazyPanel(self._make_fight)
        self.menus = menus = Menus(self, workspace, self)
        self.top_bar = TopBar(
            workspace, menus.bar, menus.house_rules, (menus.undo, menus.save), menus.export
        )
        self.top_bar.views.picked.connect(lambda view: (self.show_dress, self.show_fight)[view]())
        self.header = Header(workspace, menus.character)
        self.header.card_wanted.connect(lambda: self._toggle(self.card))
        self.header.look_wanted.connect(lambda: self._toggle(self.look_card))
        self.header.new_wanted.connect(menus.new.trigger)
        self.notices = Notices(workspace)
        self.file_tabs = FileTabs(workspace, partial(files.close, self, workspace))
        self._splitter = QSplitter()
        self._splitter.setHandleWidth(10)
        self._splitter.setChildrenCollapsible(False)
        left = holder(column(self.wardrobe, self._house_rules))
        self._house_rules.hide()
        for index, panel in enumerate((left, self._outfit, self.advice)):
            self._splitter.addWidget(card(panel))
            self._splitter.setStretchFactor(index, 1)
        self._outfit.setMinimumWidth(_NARROWEST_OUTFIT)
        self._fight.hide()
        body = row(self._splitter, self._fight, margins=(10, 7, 10, 9))
        self.setCentralWidget(
            holder(
                column(
                    self.top_bar, self.file_tabs, self.header, self.notices, (body, 1), spacing=0
                )
            )
        )
        self.toast = Toast(self)
        WindowKeys(self)
        Announcer(self, workspace)
        self.setAcceptDrops(True)
        self._restore_layout()

        workspace.changed.connect(self._refresh)
        history = workspace.files.history
        history.indexChanged.connect(self._refresh_history)  # It signals for another file too.
        history.indexChanged.connect(self.toast.hide)
        workspace.toast_requested.connect(self.toast.say)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_the_desktop)
        if rescued := self.session.restore():
            self.notices.tell_of_rescue(rescued)
        if filled_in:
            for page in (self._outfit, self.advice.pages[self.advice.showing]):
                _ = page.content
        self._refresh()
        self._refresh_history()
        if not self.is_fighting:
            self.wardrobe.search.setFocus()

    @property
    def outfit(self) -> "OutfitPanel":
        return self._outfit.content

    @property
    def fight(self) -> "FightView":
        return self._fight.content

    @property
    def is_fighting(self) -> bool:
        return not self._fight.isHidden()

    @cached_property
    def card(self) -> "CharacterCard":
        from armorgui.gui.window.character_card import CharacterCard

        return CharacterCard(self.workspace, self.header)

    @cached_property
    def look_card(self) -> "LookCard":
        from armorgui.gui.window.look_card import LookCard

        return LookCard(self.workspace, self.header)

    def menuBar(self) -> QMenuBar:
        return self.menus.bar

    def show_dress(self) -> None:
        self.workspace.set_in_fight(False)

    def show_fight(self) -> "FightView":
        self.workspace.set_in_fight(True)
        return self.fight

    def open_tab(self, name: str) -> None:
        self.show_dress()
        # First, or the focus would pass through the new page's controls, and each be read out.
        self.advice.tabBar().setFocus()
        self.advice.open(name)

    def start_naming(self) -> None:
        self.show_dress()
        self.header.start_naming()

    def show_card(self) -> None:
        self.show_dress()
        self._put_the_cards_away()
        self.card.take_out()

    def show_look_card(self) -> None:
        self.show_dress()
        self._put_the_cards_away()
        self.look_card.take_out()

    def search_wardrobe(self) -> None:
        self.show_dress()
        self._put_the_cards_away()  # They lie over the wardrobe.
        self._put_the_house_rules_away()
        self.wardrobe.search.setFocus()
        self.wardrobe.search.selectAll()

    def go_to_layers(self) -> None:
        self.show_dress()
        self.outfit.view.enter()

    def show_house_rules(self) -> "HouseRulesPanel":
        """Show the house rules in the wardrobe's place, so that all that they change is in view."""
        self.show_dress()
        self._put_the_cards_away()
        panel = self._house_rules.content
        self.wardrobe.hide()
        self._house_rules.show()
        panel.done.setFocus()
        return panel

    def show_ammunition(self) -> "AmmunitionDialog":
        from armorgui.gui.window.ammunition import AmmunitionDialog

        return AmmunitionDialog.show_for(self)

    def show_gear_list(self) -> None:
        from armorgui.gui.homebrew.gear_dialog import GearDialog

        run_dialog(GearDialog(self, self.workspace))

    def show_help(self, title: str) -> None:
        from armorgui.gui.window.help import HelpDialog

        for place in (self._outfit, self._fight, *self.advice.pages.values()):
            _ = place.content  # Help lists the keys of what has been built.
        HelpDialog.show_for(self).go_to(title)

    def keep_for_next_time(self) -> bool:
        """Autosave for a quit, and return whether that worked.

        If it did, closing asks nothing until there is a change.
        """
        self.workspace.files.check_files()
        kept = self.session.autosave(quitting=True)
        self._save_layout()
        return kept

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # Always a copy: accepting a move would tell the file manager to delete the file.
        answer_drag(event, bool(_files(event.mimeData())))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        answer_drag(event, bool(_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        answer_drag(event, True)
        # Afterwards: the file manager waits for this to return, and a pack may ask a question.
        QTimer.singleShot(
            0, self, partial(files.drop_files, self, self.workspace, _files(event.mimeData()))
        )

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        scroll_to(self.focusWidget())  # A scroll area does so only for a move that began in it.
        return moved

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            # Each layout asks the one around it to follow, an event later. Left to itself, Qt
            # would paint every stage of that.
            for _ in range(_NESTED_LAYOUTS):
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        elif event.type() == QEvent.Type.WindowActivate:
            self.workspace.library.reload_if_changed()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # So that the window stays if saving meets an unexpected error.
        if self.session.ready_to_quit or files.may_quit(self, self.workspace, self.session):
            event.accept()
            self.session.end()
            self._save_layout()

    def _save_layout(self) -> None:
        settings = self.workspace.settings
        settings.save_layout("window", self.saveGeometry())
        settings.save_layout("columns", self._splitter.saveState())
        self.workspace.prefer(tab=self.advice.showing)
        settings.flush()

    def _toggle(self, wanted: HangingCard) -> None:
        was_out = wanted.isVisible()
        self._put_the_cards_away()
        if not was_out:
            wanted.take_out()

    def _put_the_cards_away(self) -> None:
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        cards: Iterable[HangingCard] = self.findChildren(HangingCard, options=direct)
        for each in cards:
            each.put_away()

    def _put_the_house_rules_away(self) -> None:
        self._house_rules.hide()
        self.wardrobe.show()

    def _show_view(self, *, fighting: bool) -> None:
        dress, fight = (self._splitter, self.header), (self._fight,)
        if fighting:
            self._put_the_cards_away()
            self._put_the_house_rules_away()
        start = self.fight.start if fighting else self.wardrobe.search.setFocus
        # Hidden first, or for a moment the window would have to be wide enough for both.
        for part in dress if fighting else fight:
            part.hide()
        for part in fight if fighting else dress:
            part.show()
        self.top_bar.show_view(fighting)
        start()

    def _make_fight(self) -> "FightView":
        from armorgui.gui.fight.view import FightView

        return FightView(self.workspace)

    def _make_house_rules(self) -> "HouseRulesPanel":
        from armorgui.gui.homebrew.house_rules import HouseRulesPanel

        panel = HouseRulesPanel(self.workspace)
        panel.finished.connect(self.search_wardrobe)
        return panel

    def _make_outfit(self) -> "OutfitPanel":
        from armorgui.gui.dress.outfit.panel import OutfitPanel

        return OutfitPanel(self.workspace)

    def _restore_layout(self) -> None:
        settings, tab = self.workspace.settings, self.workspace.preferences.tab
        if not self.restoreGeometry(settings.layout("window")):
            self.resize(QSize(*_SIZE).boundedTo(self.screen().availableSize() - _FRAME))
        if not self._splitter.restoreState(settings.layout("columns")):
            self._splitter.setSizes(_WIDTHS)
        if tab in self.advice.names:
            self.advice.setCurrentIndex(self.advice.names.index(tab))

    def _refresh(self) -> None:
        self._apply_look()
        document = self.workspace.document
        if document.in_fight != self.is_fighting:
            self._show_view(fighting=document.in_fight)
        self.setWindowTitle(f"{window_title(document.title)}[*] – armorgui")
        if document.modified != self.isWindowModified():  # Qt would tell the desktop each time.
            self.setWindowModified(document.modified)
        self.menus.refresh()

    def _refresh_history(self) -> None:
        self.menus.refresh_history()

    def _apply_look(self) -> None:
        preferences = self.workspace.preferences
        if (look := (preferences.theme, preferences.text_percent)) != self._look:
            self._look = look
            dark = {Theme.DARK: True, Theme.LIGHT: False}.get(preferences.theme)
            apply_theme(dark, preferences.text_percent)

    def _follow_the_desktop(self) -> None:
        self._look = None
        self._apply_look()


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
