"""The menu bar, and the keys of the commands that have a control in place of a menu item."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from armorgui.core.ruleset.extras import HeavyAmmunition, LostTable
from armorgui.core.values.fields import field_specs
from armorgui.core.values.model import Choice
from armorgui.core.values.units import Units
from armorgui.files.examples import example_names, read_example
from armorgui.gui.actions import campaign, fight, files, packs, sharing, tables
from armorgui.gui.homebrew.entry_actions import EntryForms
from armorgui.gui.look.text import literal, tip
from armorgui.gui.state.settings import Theme
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.buttons import Keys, action
from armorgui.gui.window import hit_commands
from armorgui.gui.window.keys import TextBox, box_to_paste_into, focused_box
from armorgui.sheets.handout import Paper

if TYPE_CHECKING:
    from armorgui.gui.fight.view import FightView

Key = QKeySequence.StandardKey
_TEXT_SIZES: dict[object, str] = {100: "Normal", 115: "Large", 130: "Larger", 150: "Largest"}
_PAPERS: dict[object, str] = {
    None: "Usual for this country",
    Paper.A4: "A4",
    Paper.LETTER: "Letter",
}


def _add(menu: QMenu, text: str, run: Callable[[], object], *keys: Keys) -> QAction:
    command = action(menu, text, run, *keys)
    menu.addAction(command)
    return command


def _in_the_box(command: Callable[[TextBox], None]) -> None:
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


class Navigation(hit_commands.Views, Protocol):
    """The commands that move the focus or show a part, which only the window can do."""

    def start_naming(self) -> None: ...
    def show_card(self) -> None: ...
    def show_look_card(self) -> None: ...
    def search_wardrobe(self) -> None: ...
    def go_to_layers(self) -> None: ...
    def show_dress(self) -> None: ...
    def show_fight(self) -> "FightView": ...
    def open_tab(self, name: str) -> None: ...
    def show_house_rules(self) -> object: ...
    def show_ammunition(self) -> object: ...
    def show_gear_list(self) -> None: ...
    def show_help(self, title: str) -> None: ...


class Menus:
    def __init__(self, window: QWidget, workspace: Workspace, go: Navigation) -> None:
        self._window, self._workspace, self._go = window, workspace, go
        self.bar = QMenuBar(window)
        for title, fill in {
            "&File": self._file,
            "&Edit": self._edit,
            "&Character": self._character,
            "Home&brew": self._homebrew,
            "&View": self._view,
            "&Help": self._help,
        }.items():
            menu = QMenu(title, window)
            self.bar.addMenu(menu)
            fill(menu)
        # In a menu that is never shown, so that Help and `WindowKeys` find them with the rest.
        unlisted = QMenu(window)
        self._navigation_keys(unlisted)
        self._fight_keys(unlisted)
        self.house_rules = _add(unlisted, "&House rules…", go.show_house_rules, "Ctrl+5")
        window.addActions(unlisted.actions())

    def refresh_history(self) -> None:
        history = self._workspace.document.history
        for command, verb, name, possible in (
            (self.undo, "Undo", history.undoText(), history.canUndo()),
            (self.redo, "Redo", history.redoText(), history.canRedo()),
        ):
            command.setText(f"&{verb}: {literal(name)}" if possible else f"&{verb}")
            command.setToolTip(tip(f"{verb}: {name}" if possible else f"Nothing to {verb.lower()}"))
            command.setEnabled(possible)

    def refresh(self) -> None:
        rules = self._workspace.loadout.rules
        place, count = self._workspace.document.place, len(self._workspace.campaign.members)
        is_campaign = self._workspace.document.is_campaign
        for command, possible in (
            (self._earlier, place > 0),
            (self._later, place < count - 1),
            (self._remove, count > 1),
        ):
            command.setVisible(is_campaign)
            command.setEnabled(possible)
        for command, words in self._additions.items():
            warning = "" if is_campaign else " (starts a campaign)"
            command.setText(words.format(warning))
        players, company = sharing.players(self._workspace), sharing.has_company(self._workspace)
        for command in self._for_players:
            command.setVisible(bool(players))
        for command in self._for_game_master:
            command.setVisible(company)
        self._ammunition.setVisible(rules.extra(HeavyAmmunition) is not None)
        table = rules.extra(LostTable)
        self._lost_table.setVisible(table is not None)
        self._lost_table.setText(f"{table.title}…" if table else "")

    def _file(self, menu: QMenu) -> None:
        window, workspace = self._window, self._workspace

        def run(command: Callable[..., object], *arguments: object) -> Callable[[], object]:
            return partial(command, window, workspace, *arguments)

        def on_this_file(command: Callable[..., object]) -> Callable[[], object]:
            return lambda: command(window, workspace, workspace.document)

        self.new = _add(menu, "&New loadout", self._then_describe(files.new_loadout), Key.New)
        _add(menu, "New ca&mpaign", self._then_describe(files.new_campaign))
        _add(menu, "&Open…", run(files.choose_and_open), Key.Open)
        self.recent, self.examples = QMenu("Open &recent", menu), QMenu("Open an e&xample", menu)
        for submenu, fill in (
            (self.recent, self._list_recent),
            (self.examples, self._list_examples),
        ):
            menu.addMenu(submenu)
            submenu.aboutToShow.connect(fill)
        menu.addSeparator()
        self.save = _add(menu, "&Save", on_this_file(files.save), Key.Save)
        _add(menu, "Save &as…", on_this_file(files.save_as), "Ctrl+Shift+S")
        self.export = QMenu("&Export", menu)
        menu.addMenu(self.export)
        self._export(self.export)
        menu.addSeparator()
        _add(menu, "&Print the sheet…", run(sharing.print_sheet), Key.Print)
        self._for_game_master.append(
            _add(menu, "Print the &game master's page…", run(sharing.print_party), "Ctrl+Shift+P")
        )
        _one_of(
            menu.addMenu("Paper s&ize"),
            _PAPERS,
            workspace.preferences.paper,
            lambda p: workspace.prefer(paper=p),
        )
        menu.addSeparator()
        _add(menu, "&Close", on_this_file(files.close), "Ctrl+W")
        _add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _export(self, menu: QMenu) -> None:
        def run(command: Callable[..., object], *arguments: object) -> Callable[[], object]:
            return partial(command, self._window, self._workspace, *arguments)

        _add(menu, "Copy as p&icture", run(sharing.copy_picture))
        _add(menu, "Copy a summary for a &chat", partial(sharing.copy_summary, self._workspace))
        _add(menu, "Sheet as &PDF…", run(sharing.export, ".pdf"))
        _add(menu, "Export &JSON…", run(sharing.export, ".json"), "Ctrl+E")
        _add(menu, "Export &as…", run(sharing.export_as))
        menu.addSeparator()
        self._for_players = [
            _add(menu, "All players' &sheets as one PDF…", run(sharing.export_sheets)),
            _add(menu, "All players' loadouts to a &folder…", run(sharing.export_loadouts)),
        ]
        menu.addSeparator()
        self._for_game_master = [
            _add(menu, "&Game master's page, foes included…", run(sharing.export_party))
        ]

    def _edit(self, menu: QMenu) -> None:
        window, workspace = self._window, self._workspace
        history = workspace.files.history
        self.undo = _add(menu, "&Undo", history.undo, Key.Undo)
        self.redo = _add(menu, "&Redo", history.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.undo.setIconText("Undo")
        self.redo.setIconText("Redo")
        menu.addSeparator()
        # By these very words, macOS finds the commands that its own file dialogs need.
        _add(menu, "Cu&t", partial(_in_the_box, lambda box: box.cut()), Key.Cut)
        _add(menu, "&Copy", partial(_in_the_box, lambda box: box.copy()), Key.Copy)
        _add(menu, "&Paste", self._paste, Key.Paste)
        _add(menu, "Select &All", partial(_in_the_box, lambda box: box.selectAll()), Key.SelectAll)
        menu.addSeparator()
        _add(menu, "Copy the &loadout", partial(sharing.copy_loadout, workspace), "Ctrl+Shift+C")
        _add(menu, "Copy the sheet as &Markdown", partial(sharing.copy_markdown, window, workspace))

    def _character(self, menu: QMenu) -> None:
        self.character, workspace = menu, self._workspace

        def move(places: int) -> None:
            campaign.move_character(workspace, workspace.member, workspace.document.place + places)

        def add() -> None:
            if campaign.add_character(workspace):
                self._go.start_naming()

        _add(menu, "&Edit…", self._go.show_card, "Ctrl+I")
        _add(menu, "L&ook…", self._go.show_look_card)
        menu.addSeparator()
        copy = partial(campaign.copy_character, workspace)
        from_files = partial(files.add_from_files, self._window, workspace)
        self._additions = {
            _add(menu, "", add, "Ctrl+Shift+N"): "&Add a character{}",
            _add(menu, "", copy, "Ctrl+D"): "Add a &copy{}",
            _add(menu, "", from_files): "Add from &files{}…",
        }
        self._remove = _add(menu, "&Remove", partial(campaign.remove_character, workspace))
        menu.addSeparator()
        self._earlier = _add(menu, "Move &left", partial(move, -1), "Ctrl+Shift+PgUp")
        self._later = _add(menu, "Move r&ight", partial(move, 1), "Ctrl+Shift+PgDown")

    def _navigation_keys(self, menu: QMenu) -> None:
        go, workspace = self._go, self._workspace
        for number, name in enumerate(go.advice.names, start=1):
            _add(menu, f"Go to {name}", partial(go.open_tab, name), f"Ctrl+{number}")
        _add(menu, "Search the wardrobe", go.search_wardrobe, Key.Find)
        _add(menu, "Go to the layers", go.go_to_layers, "Ctrl+L")
        step = partial(campaign.step_character, workspace)
        _add(menu, "Next character", partial(step, 1), "Ctrl+PgDown")
        _add(menu, "Previous character", partial(step, -1), "Ctrl+PgUp")
        _add(menu, "Next file", partial(workspace.files.step, 1), Key.NextChild)
        # Qt's own binding for this names a Backtab key, which X11 never sends with Ctrl.
        back = "Meta+Shift+Tab" if sys.platform == "darwin" else "Ctrl+Shift+Tab"
        _add(menu, "Previous file", partial(workspace.files.step, -1), back)

    def _fight_keys(self, menu: QMenu) -> None:
        go = self._go
        _add(menu, "Go to the fight", lambda: go.show_fight().start(), "Ctrl+G")
        _add(menu, "Back to dressing", go.show_dress, "Ctrl+Shift+G")
        _add(menu, "Choose the weapon", partial(hit_commands.choose_weapon, go), "Ctrl+K")
        _add(menu, "Type the totals", partial(hit_commands.type_totals, go), "Ctrl+T")
        _add(menu, "Roll the dice", partial(hit_commands.roll, go), "Ctrl+R")
        apply = partial(hit_commands.apply_hit, go)
        _add(menu, "Apply this hit", apply, "Ctrl+Return", "Ctrl+Enter")
        _add(menu, "Next round", self._next_round, "Ctrl+J")
        _add(menu, "New fight", self._new_fight, "Ctrl+Shift+J")
        _add(menu, "Hurt", lambda: go.show_fight().hurt.start(), "Ctrl+Shift+D")
        _add(menu, "Heal", lambda: go.show_fight().heal_or_rest.start(), "Ctrl+Shift+H")
        _add(menu, "Rest", lambda: go.show_fight().heal_or_rest.start(resting=True), "Ctrl+Shift+T")

    def _next_round(self) -> None:
        self._go.show_fight()
        fight.next_round(self._workspace)

    def _new_fight(self) -> None:
        self._go.show_fight().who_is_here.start(is_new=True)

    def _view(self, menu: QMenu) -> None:
        workspace = self._workspace
        self._ammunition = _add(menu, "Heavy &ammunition…", self._go.show_ammunition, "Ctrl+6")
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
        forms = EntryForms(window, workspace)
        _add(menu, "New &piece…", forms.new_piece)
        _add(menu, "New &weapon…", forms.new_weapon)
        _add(menu, "&Edit pieces and weapons…", self._go.show_gear_list, "Ctrl+B")
        self._lost_table = _add(menu, "", forms.fill_in_lost_table)
        menu.addSeparator()
        _add(menu, "Import a &table…", partial(tables.choose_tables, window, workspace))
        _add(menu, "Import &copied cells…", partial(tables.paste_table, window, workspace))
        _add(menu, "Export the &gear as a table…", partial(tables.export_gear, window, workspace))
        menu.addSeparator()
        _add(
            menu, "&Import a pack into my library…", partial(packs.choose_packs, window, workspace)
        )
        _add(menu, "E&xport a pack…", partial(packs.export_pack, window, workspace))

    def _help(self, menu: QMenu) -> None:
        show = self._go.show_help
        _add(menu, "&User guide", partial(show, "User guide"), "F1")
        _add(menu, "&Rules and rulings", partial(show, "Rules and rulings"), "Shift+F1")
        _add(menu, "&Shortcuts", partial(show, "Shortcuts"))
        _add(menu, "&About armorgui", partial(show, "About")).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _then_describe(self, make: Callable[[Workspace], None]) -> Callable[[], None]:
        def run() -> None:
            make(self._workspace)
            self._go.show_card()

        return run

    def _paste(self) -> None:
        if box := box_to_paste_into():
            box.paste()
        else:
            files.paste(self._window, self._workspace)

    def _use_unit(self, name: str, unit: object) -> None:
        self._workspace.prefer(units=self._workspace.preferences.units.but(**{name: unit}))

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._workspace.settings.recent_files():
            words = f"{literal(path.name)}   ({literal(path.parent.name)})"
            _add(
                self.recent, words, partial(files.open_files, self._window, self._workspace, [path])
            )
        if self.recent.isEmpty():
            self.recent.addAction("No recent files").setEnabled(False)

    def _list_examples(self) -> None:
        if self.examples.isEmpty():
            for example in map(read_example, example_names()):
                name = example.name or example.members[0].title
                kind = "" if example.is_loadout else " campaign"
                start = partial(files.start_from, self._workspace, example)
                _add(self.examples, f"{name}   ({example.rules.name}{kind})", start)
