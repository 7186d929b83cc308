"""Messages across the top of the window. None is modal, and none goes away unread."""

from collections.abc import Sequence
from functools import partial

from armorgui.core.campaign.library import differing_in_library
from armorgui.core.campaign.pack import Pack
from armorgui.core.gear.entries import Entry
from armorgui.core.values.words import some_of
from armorgui.gui.actions.homebrew import update_from_library
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.announcing import announce
from armorgui.gui.widgets.banner import Banner
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.look.colors import Tone


class Notices(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.error, self.news = Banner(closable=True), Banner(closable=True)
        self.damaged, self.outdated = Banner(closable=True), Banner(closable=True)
        self.rescued = Banner(closable=True)
        banners = self.error, self.rescued, self.news, self.damaged, self.outdated
        for banner in banners:
            banner.offer("", None)
            banner.setObjectName("notice")
            banner.hide()
        self.setLayout(column(*banners, spacing=0, margins=(10, 0)))
        self._damage = ""
        self._news_of: object = None
        self._last_compared: tuple[str, Pack] | None = None
        self._differing: list[Entry] = []
        workspace.failed.connect(self._complain)
        workspace.noticed.connect(self._tell)

    def refresh(self) -> None:
        library = self.workspace.library
        if self._news_of != self._subject():
            self.news.hide()
        if library.load_error != self._damage:
            self._damage = library.load_error
            self.damaged.say(
                Tone.BAD,
                "Your homebrew library cannot be read. It has been left as it is.",
                library.load_error,
            )
            self.damaged.offer(
                "Set it aside",
                self._set_aside,
                "Keep it under another name, and start a new library",
            )
            self.damaged.setVisible(bool(library.load_error))
        self._compare_with_the_library()

    def _compare_with_the_library(self) -> None:
        """Speaks up when the library changes or a loadout comes into view, never after an edit."""
        document, pack = self.workspace.document, self.workspace.library.pack
        last, self._last_compared = self._last_compared, (document.key, pack)
        is_news = last != self._last_compared
        if not (is_news or self._differing):
            return
        differing = differing_in_library(document.campaign, pack)
        if not is_news:
            differing = [entry for entry in differing if entry in self._differing]
        elif document.is_campaign:  # Its figures are its own on purpose, until the library changes.
            before = (last[1] if last else pack).shelf(document.campaign.rules).gear
            differing = [entry for entry in differing if before.version_of(entry) != entry]
        self._differing = differing
        if not differing:
            self.outdated.hide()
        elif is_news or self.outdated.isVisible():
            names = some_of([entry.name for entry in differing])
            kind = "campaign" if document.is_campaign else "loadout"
            self.outdated.say(
                Tone.WARN, f"Your library and this {kind} have different stats for {names}."
            )
            self.outdated.offer(
                f"Update the {kind}", partial(update_from_library, self.workspace, differing)
            )

    def _subject(self) -> object:
        """News is out of date once another file is in view, or after the next edit or Undo."""
        return self.workspace.document.key, self.workspace.campaign

    def tell_of_rescue(self, titles: Sequence[str]) -> None:
        self.rescued.say(
            Tone.ACCENT,
            f"armorgui did not close properly. Your unsaved work on {some_of(titles, 5)} "
            "is back: save it, or close it to let it go.",
        )

    def _complain(self, text: str) -> None:
        self.error.say(Tone.BAD, text)
        announce(self.error, text)  # Even if it is the same as the last.

    def _tell(self, text: str) -> None:
        self._news_of = self._subject()
        self.news.say(Tone.ACCENT, text)

    def _set_aside(self) -> None:
        with self.workspace.reporting():
            if kept := self.workspace.library.set_aside():
                self._tell(f"The damaged library is kept as {kept}.")
