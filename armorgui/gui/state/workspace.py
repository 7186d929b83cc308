"""All that the panels read and all that they may do. Panels never talk to each other."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Unpack

from PySide6.QtCore import QObject, Signal

from armorgui.core.attack import BONUSES, Attack, AttackChanges
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.library import drop_unused_copies, with_library
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.units import Units
from armorgui.files.examples import example_names, read_example
from armorgui.gui.state.document import Document
from armorgui.gui.state.library import Library
from armorgui.gui.state.open_files import OpenFiles
from armorgui.gui.state.settings import Preferences, Settings

Edit = Callable[[Loadout], Loadout]

_MOST_FAULTS = 5


class Workspace(QObject):
    changed = Signal()
    """Emitted when anything that a panel shows may be different."""
    failed = Signal(str)
    banner_requested = Signal(str)
    """A message that stays until it is dismissed or out of date."""
    toast_requested = Signal(str)
    """A short-lived message about something that went well."""
    secrets_banner_requested = Signal(str, list)
    """A message on what is kept from the players, and the entries that could be marked known."""
    trying_on = Signal(object)
    """The piece that is pointed at in the wardrobe, or None once nothing is."""
    created = Signal(object)
    """A new homebrew entry, for the lists to point out."""

    loadout: Loadout
    """The character in view, with the library on offer. For reading; `edit` changes it."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        greeting = read_example(example_names()[0])
        self.settings = Settings(self)
        self.preferences = self.settings.model("preferences", Preferences())
        self.library = Library(self)
        self.files = OpenFiles(self, Document(greeting))
        first_question = Attack(weapon=greeting.rules.default_weapon, range_ft=20)
        self._asked = self.settings.model("question", first_question)
        self._followed: tuple[str, Member] | None = None
        """The file and character whose threats the question last took its bonuses from."""
        self.files.changed.connect(self._update)
        self.library.changed.connect(self._update)
        self._update()

    @property
    def document(self) -> Document:
        return self.files.current

    @property
    def campaign(self) -> Campaign:
        return self.document.campaign

    @property
    def member(self) -> Member:
        return self.document.member

    @property
    def who(self) -> str:
        """A key for the character in view that is unique across all open files."""
        return f"{self.document.key}/{self.member.key}"

    @property
    def units(self) -> Units:
        return self.campaign.rules.units(self.preferences.units)

    @property
    def attack(self) -> Attack:
        """The attack being asked about. It carries over between characters, if rules allow."""
        if self._asked.weapon in self.loadout.offered.weapons:
            return self._asked
        return self._asked.changed(weapon=self.loadout.default_weapon)

    @property
    def weapon(self) -> Weapon:
        return self.loadout.weapon(self.attack.weapon)

    def ask(self, **changes: Unpack[AttackChanges]) -> None:
        """Change fields of the question. Raises ValidationError for a bad value."""
        if (asked := self._asked.changed(**changes)) != self._asked:
            self._asked = asked
            self.settings.save_model("question", asked.but(critical=False))
            self.changed.emit()

    def prefer(self, **changes: object) -> None:
        self.preferences = self.preferences.but(**changes)
        self.settings.save_model("preferences", self.preferences)
        self.changed.emit()

    def edit(self, name: str, edit: Edit, *, merges: bool = False) -> None:
        """Make one named, undoable change to the character in view, or to what all share."""
        with self.reporting():
            before, after = self.campaign, self._edited(edit)
            merge_key = (name, self.member.key) if merges else None
            if self.document.is_campaign:
                if after.member(self.member.key) != self.member:
                    name = f"{name} ({self.member.title})"
            elif not self.library.load_error:
                # A player only tries things on. A campaign keeps its homebrew until it is deleted.
                after = drop_unused_copies(before, after, self.library.pack)
            self.document.apply(name, after, merge_key=merge_key)

    def edit_campaign(
        self, name: str, edit: Callable[[Campaign], Campaign], *, merge_key: Hashable = None
    ) -> bool:
        """Make one named, undoable change to the campaign. Return False if it was refused."""
        with self.reporting():
            self.document.apply(name, edit(self.campaign), merge_key=merge_key)
            return True
        return False

    def add_document(self, document: Document) -> None:
        """Add a document that was just read, or turn to it if its file is open already."""
        if document.path and (already := self.files.with_file(document.path)):
            self.files.switch_to(already)
            if already.fingerprint != document.fingerprint and not already.modified:
                already.reload(document)
        else:
            if document.path:
                document.set_in_fight(self.settings.has_flag("in_fight", document.path))
            self.files.add(document)
        self.remember(self.document)

    def set_in_fight(self, in_fight: bool) -> None:
        """Show the file in view in Fight or in Dress, now and whenever it is opened again."""
        if in_fight != self.document.in_fight:
            if self.document.path:
                self.settings.set_flag("in_fight", self.document.path, in_fight)
            self.document.set_in_fight(in_fight)

    def remember(self, document: Document) -> None:
        """Record a file that was just opened or saved among the recent files, with its view."""
        if document.path:
            self.settings.remember_file(document.path)
            self.settings.set_flag("in_fight", document.path, document.in_fight)

    def on_file_written(self, path: Path, news: str, source: Document | None = None) -> None:
        """Show a toast, and detach any other document whose file this was.

        Call this for every file written.
        """
        if (owner := self.files.with_file(path)) and owner is not source:
            owner.lose_file()
        self.settings.remember_folder(path)
        self.toast_requested.emit(news)

    def for_each(self, paths: Iterable[Path], use: Callable[[Path], None]) -> None:
        """Call `use` on each path, and report the errors. A bad file does not stop the rest."""
        faults = []
        for path in paths:
            try:
                use(path)
            except InputError as error:
                faults.append(str(error))
        self.report(faults)

    def report(self, faults: Sequence[str]) -> None:
        """Show errors as one message, since each would otherwise replace the last."""
        shown = list(faults[:_MOST_FAULTS])
        if more := len(faults) - len(shown):
            shown.append(f"And {more} more.")
        if shown:
            self.failed.emit("\n".join(shown))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Catch an InputError in the block, and show it as a message in the window."""
        try:
            yield
        except InputError as error:
            self.failed.emit(str(error))

    def _edited(self, edit: Edit) -> Campaign:
        # Any new homebrew is a copy from the library.
        return self.campaign.with_loadout(self.member, edit(self.document.loadout), known=True)

    def _update(self) -> None:
        self.loadout = with_library(self.campaign, self.member, self.library.pack)
        self._follow_the_threats()
        self.changed.emit()

    def _follow_the_threats(self) -> None:
        """Start the question from the bonuses that are saved for the character's threats.

        One that was typed over them holds until another file is shown or the saved one is edited.
        """
        key, before = self._followed or (None, self.member)
        self._followed = self.document.key, self.member
        for name in BONUSES:
            old, new = (getattr(each.character.tailor, name) for each in (before, self.member))
            edited = before.key == self.member.key and old != new
            asked = getattr(self._asked, name)
            if asked != new and (key != self.document.key or edited or asked == old):
                self._asked = self._asked.but(**{name: new})
