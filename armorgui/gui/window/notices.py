"""Messages across the top of the window. None is modal, and none goes away unread."""

from collections.abc import Sequence
from functools import partial

from armorgui.core import edits
from armorgui.core.values.words import some_of
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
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
        workspace.failed.connect(partial(self.error.say, Tone.BAD))
        workspace.noticed.connect(self._tell)

    def refresh(self) -> None:
        workspace, library = self.workspace, self.workspace.library
        loadout = workspace.document.loadout
        if self._news_of != (workspace.document.key, loadout.rules.id):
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
        if self.unchanged(workspace.document.key, library.pack, loadout.custom, loadout.ids_in_use):
            return
        newer = library.pack.newer_than(loadout)
        if not newer:
            self.outdated.hide()
            return
        names = some_of([entry.name for entry in newer])
        self.outdated.say(
            Tone.WARN, f"Your library has other figures than this loadout for {names}."
        )
        update = partial(
            workspace.edit, "Update from the library", partial(edits.carry, entries=newer)
        )
        self.outdated.offer("Update the loadout", update)

    def tell_of_rescue(self, titles: Sequence[str]) -> None:
        self.rescued.say(
            Tone.ACCENT,
            f"armorgui did not close properly. Your unsaved work on {some_of(titles, 5)} "
            "is back: save it, or close it to let it go.",
        )

    def _tell(self, text: str) -> None:
        self._news_of = self.workspace.document.key, self.workspace.loadout.rules.id
        self.news.say(Tone.ACCENT, text)

    def _set_aside(self) -> None:
        with self.workspace.reporting():
            if kept := self.workspace.library.set_aside():
                self._tell(f"The damaged library is kept as {kept}.")
