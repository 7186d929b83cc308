"""All that the panels read and all that they may do. Panels never talk to each other."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from armorgui.core import edits
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.pack import Pack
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
    """Anything that a panel shows may be different."""
    failed = Signal(str)
    noticed = Signal(str)
    """News that stays until it is dismissed or out of date."""
    announced = Signal(str)
    """A passing word on something that went well."""
    created = Signal(object)
    """A new homebrew entry, for the lists to point out."""

    loadout: Loadout
    """The current one, with the library's homebrew on offer. For reading; `edit` changes it."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        greeting = read_example(example_names()[0])
        self.settings = Settings(self)
        self.preferences = self.settings.model("preferences", Preferences())
        self.library = Library(self)
        self.files = OpenFiles(self, Document(greeting))
        first_question = Attack(weapon=greeting.rules.default_weapon, range_ft=20)
        self._asked = self.settings.model("question", first_question)
        self.files.changed.connect(self._restock)
        self.library.changed.connect(self._restock)
        self._restock()

    @property
    def document(self) -> Document:
        return self.files.current

    @property
    def units(self) -> Units:
        return self.preferences.units

    @property
    def attack(self) -> Attack:
        """The question. It stays put from one character to the next, if their rules allow."""
        if self._asked.weapon in self.loadout.gear.weapons:
            return self._asked
        return self._asked.but(weapon=self.loadout.rules.default_weapon, powder=None)

    @property
    def weapon(self) -> Weapon:
        return self.loadout.weapon(self.attack.weapon)

    def ask(self, **changes: object) -> None:
        """Change fields of the question. Raises ValidationError for a bad value."""
        if (asked := self._asked.but(**changes)) != self._asked:
            self._asked = asked
            self.settings.keep_model("question", asked.but(critical=False))
            self.changed.emit()

    def prefer(self, **changes: object) -> None:
        self.preferences = self.preferences.but(**changes)
        self.settings.keep_model("preferences", self.preferences)
        self.changed.emit()

    def edit(self, name: str, edit: Edit, *, merges: bool = False) -> None:
        """Make one named, undoable change to the current loadout."""
        with self.reporting():
            before = self.document.loadout
            after = edit(before)
            if not self.library.load_error:
                after = self.library.pack.shed(before, after)
            self.document.apply(name, after, merges=merges)

    def tried(self, edit: Edit) -> Loadout:
        """What `loadout` would be after this edit."""
        return self.library.pack.stock(edit(self.document.loadout))

    def to_hand_on(self) -> Loadout:
        """The loadout with a copy of the weapon asked about, so that others get the same answer."""
        try:
            return edits.carry(self.document.loadout, [self.weapon])
        except InputError:  # It has no room for one more, and must still be saved.
            return self.document.loadout

    def wrote(self, path: Path, news: str, source: Document | None = None) -> None:
        """To be told of every file written, in case it was the file of another open loadout."""
        if (owner := self.files.with_file(path)) and owner is not source:
            owner.lose_file()
        self.announced.emit(news)

    def edit_library(
        self, name: str, change: Callable[[Pack], Pack], edit: Edit = lambda same: same
    ) -> None:
        """Change the library and the current loadout as one undo step, or raise and do neither."""
        loadout = edit(self.document.loadout)
        before, after = self.library.change(change)

        def replay(forward: bool) -> None:
            old, new = (before, after) if forward else (after, before)
            with self.reporting():
                self.library.change(lambda now: now.following(old, new))

        self.document.apply(name, loadout, replay=replay if before != after else None)
        if before == after:
            self._restock()  # With what another window has added meanwhile.

    def report(self, faults: Sequence[str]) -> None:
        """As one message, since each would replace the last."""
        if faults:
            more = len(faults) - _MOST_FAULTS
            self.failed.emit(
                "\n".join([*faults[:_MOST_FAULTS], *[f"And {more} more."] * (more > 0)])
            )

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Bad input inside ends the block and becomes a message in the window."""
        try:
            yield
        except InputError as error:
            self.failed.emit(str(error))

    def _restock(self) -> None:
        self.loadout = self.library.pack.stock(self.document.loadout)
        self.changed.emit()
