"""The menu bar. Every command and its keys are listed here."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu

from armorgui.core.ruleset.extras import LostTable
from armorgui.core.values.fields import field_specs
from armorgui.core.values.model import Choice
from armorgui.core.values.units import Units
from armorgui.files.examples import example_names, read_example
from armorgui.gui.actions import packs
from armorgui.gui.actions.sharing import Sharing
from armorgui.gui.homebrew.entry_actions import EntryForms
from armorgui.gui.widgets.buttons import Keys, action
from armorgui.gui.widgets.look.theme import Theme
from armorgui.gui.widgets.text import literal, tip
from armorgui.gui.window.keys import box_to_paste_into, focused_box
from armorgui.sheets.handout import Paper

if TYPE_CHECKING:
    from armorgui.gui.window.main_window import MainWindow

Key = QKeySequence.StandardKey
_TEXT_SIZES: dict[object, str] = {100: "Normal", 115: "Large", 130: "Larger", 150: "Largest"}
_PAPERS: dict[object, str] = {
    None: "Usual for this country",
    Paper.A4: "A4",
    Paper.LETTER: "Letter",
}


def _add(menu: QMenu, text: str, run: Callable[[], object], *keys: Keys) -> QAction:
    made = action(menu, text, run, *keys)
    menu.addAction(made)
    return made


def _in_the_box(command: Callable[[QLineEdit], None]) -> None:
    if box := focused_box():
        command(box)


def _words(choices: type[Choice]) -> dict[object, str]:
    return {choice: choice.label.capitalize() for choice in choices}


def _one_of(
    menu: QMenu, choices: Mapping[object, str], now: object, pick: Callable[[object], None]
) -> None:
    group = QActionGroup(menu)
    for value, words in choices.items():
        choice = group.addAction(_add(menu, words, partial(pick, value)))
        choice.setCheckable(True)
        choice.setChecked(value == now)


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._workspace = window, window.workspace
        self._tabs: dict[str, QAction] = {}
        for title, fill in {
            "&File": self._file,
            "&Edit": self._edit,
            "F&ight": self._fight,
            "&View": self._view,
            "Home&brew": self._homebrew,
            "&Help": self._help,
        }.items():
            menu = QMenu(title, window)
            window.menuBar().addMenu(menu)
            fill(menu)

    def refresh(self) -> None:
        history, rules = self._workspace.document.history, self._workspace.loadout.rules
        for command, verb, name, possible in (
            (self.undo, "Undo", history.undoText(), history.canUndo()),
            (self.redo, "Redo", history.redoText(), history.canRedo()),
        ):
            command.setText(f"&{verb}: {literal(name)}" if possible else f"&{verb}")
            command.setToolTip(tip(f"{verb}: {name}" if possible else f"Nothing to {verb.lower()}"))
            command.setEnabled(possible)
        table = rules.extra(LostTable)
        self._lost_table.setVisible(table is not None)
        self._lost_table.setText(f"{table.title}…" if table else "")
        for name, command in self._tabs.items():
            command.setVisible(self._window.advice.offers(name))

    def _file(self, menu: QMenu) -> None:
        window, workspace, filing = self._window, self._workspace, self._window.filing
        sharing = Sharing(window, workspace)
        _add(menu, "&New", self._new, Key.New)
        self.open = _add(menu, "&Open…", filing.choose_and_open, Key.Open)
        self.open.setIconText("Open")
        self.recent, self.examples = QMenu("Open &recent", menu), QMenu("Open an e&xample", menu)
        for submenu, fill in (
            (self.recent, self._list_recent),
            (self.examples, self._list_examples),
        ):
            menu.addMenu(submenu)
            submenu.aboutToShow.connect(fill)
        _add(menu, "&Duplicate", filing.duplicate, "Ctrl+D")
        menu.addSeparator()
        self.save = _add(menu, "&Save", lambda: filing.save(workspace.document), Key.Save)
        _add(menu, "Save &as…", lambda: filing.save_as(workspace.document), "Ctrl+Shift+S")
        self.export = QMenu("&Export", menu)
        menu.addMenu(self.export)
        _add(self.export, "Export &JSON…", partial(sharing.export, ".json"), "Ctrl+E")
        _add(self.export, "Sheet as &PDF…", partial(sharing.export, ".pdf"))
        _add(self.export, "Sheet as &Markdown…", partial(sharing.export, ".md"))
        _add(self.export, "Threats as &CSV…", partial(sharing.export, ".csv"))
        _add(self.export, "P&arty page as PDF…", sharing.export_party)
        self.export.addSeparator()
        _add(self.export, "Copy the &sheet as Markdown", sharing.copy_markdown)
        self._copy = _add(self.export, "Copy the &loadout", sharing.copy_loadout, "Ctrl+Shift+C")
        menu.addSeparator()
        _add(menu, "&Print the sheet…", sharing.print_sheet, Key.Print)
        _add(menu, "Print the par&ty page…", sharing.print_party, "Ctrl+Shift+P")
        _one_of(
            menu.addMenu("Paper s&ize"),
            _PAPERS,
            workspace.preferences.paper,
            lambda p: workspace.prefer(paper=p),
        )
        menu.addSeparator()
        _add(menu, "&Close", lambda: filing.close(workspace.document), "Ctrl+W")
        _add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        window, history = self._window, self._workspace.files.history
        self.undo = _add(menu, "&Undo", history.undo, Key.Undo)
        self.redo = _add(menu, "&Redo", history.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.undo.setIconText("Undo")
        self.redo.setIconText("Redo")
        menu.addSeparator()
        # By these very words, macOS finds the commands that its own file dialogs need.
        _add(menu, "Cu&t", partial(_in_the_box, QLineEdit.cut), Key.Cut)
        _add(menu, "&Copy", partial(_in_the_box, QLineEdit.copy), Key.Copy)
        _add(menu, "&Paste", self._paste, Key.Paste)
        _add(menu, "Select &All", partial(_in_the_box, QLineEdit.selectAll), Key.SelectAll)
        menu.addSeparator()
        menu.addAction(self._copy)
        _add(menu, "Paste a l&oadout", window.filing.paste)
        menu.addSeparator()
        _add(menu, "Search the &wardrobe", window.search_wardrobe, Key.Find)
        _add(menu, "&Go to the layers", window.go_to_layers, "Ctrl+L")

    def _fight(self, menu: QMenu) -> None:
        window, party = self._window, self._workspace.files
        _add(
            menu, "Choose the &weapon", lambda: window.what_if().question.start_choosing(), "Ctrl+K"
        )
        _add(
            menu,
            "&Type the totals",
            lambda: window.what_if().one_hit.totals.start_typing(),
            "Ctrl+T",
        )
        _add(menu, "&Roll the dice", lambda: window.what_if().one_hit.totals.roll(), "Ctrl+R")
        _add(menu, "&Apply this hit", window.apply_hit, "Ctrl+Return", "Ctrl+Enter")
        _add(
            menu,
            "&Heal…",
            lambda: window.what_if().one_hit.health.start_healing(),
            "Ctrl+Shift+H",
        )
        menu.addSeparator()
        _add(menu, "&Next character", partial(party.step, 1), "Ctrl+PgDown", Key.NextChild)
        _add(menu, "&Previous character", partial(party.step, -1), "Ctrl+PgUp", Key.PreviousChild)

    def _view(self, menu: QMenu) -> None:
        workspace, advice = self._workspace, self._window.advice
        for number, name in enumerate(advice.names, start=1):
            self._tabs[name] = _add(menu, name, partial(advice.open, name), f"Ctrl+{number}")
        menu.addSeparator()
        now = workspace.preferences
        _one_of(
            menu.addMenu("&Theme"), _words(Theme), now.theme, lambda t: workspace.prefer(theme=t)
        )
        _one_of(
            menu.addMenu("Text &size"),
            _TEXT_SIZES,
            now.text_percent,
            lambda p: workspace.prefer(text_percent=p),
        )
        menu.addSeparator()
        for name, spec in field_specs(Units).items():
            _one_of(
                menu.addMenu(spec.title),
                _words(spec.kind),
                getattr(now.units, name),
                partial(self._use_unit, name),
            )

    def _homebrew(self, menu: QMenu) -> None:
        window, workspace = self._window, self._workspace
        bench = EntryForms(window, workspace)
        _add(menu, "New &piece…", bench.new_piece)
        _add(menu, "New &weapon…", bench.new_weapon)
        _add(menu, "&Edit pieces and weapons…", window.show_gear_list, "Ctrl+B")
        self._lost_table = _add(menu, "", bench.fill_in_lost_table)
        menu.addSeparator()
        _add(menu, "&Import a pack…", partial(packs.choose_packs, window, workspace))
        _add(menu, "E&xport my library as a pack…", partial(packs.export_pack, window, workspace))

    def _help(self, menu: QMenu) -> None:
        show = self._window.show_help
        _add(menu, "&User guide", partial(show, "User guide"), "F1")
        _add(menu, "&Rules and rulings", partial(show, "Rules and rulings"), "Shift+F1")
        _add(menu, "&Shortcuts", partial(show, "Shortcuts"))
        _add(menu, "&About armorgui", partial(show, "About")).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _new(self) -> None:
        self._window.filing.new()
        self._window.header.start_naming()

    def _paste(self) -> None:
        if box := box_to_paste_into():
            box.paste()
        else:
            self._window.filing.paste()

    def _use_unit(self, name: str, unit: object) -> None:
        self._workspace.prefer(units=self._workspace.units.but(**{name: unit}))

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._workspace.settings.recent_files():
            words = f"{literal(path.name)}   ({literal(path.parent.name)})"
            _add(self.recent, words, partial(self._window.filing.open, [path]))
        if self.recent.isEmpty():
            self.recent.addAction("No recent files").setEnabled(False)

    def _list_examples(self) -> None:
        if self.examples.isEmpty():
            for loadout in map(read_example, example_names()):
                words = f"{loadout.title}   ({loadout.rules.name})"
                _add(self.examples, words, partial(self._window.filing.start_from, loadout))
