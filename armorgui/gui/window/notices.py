"""Messages across the top of the window. None is modal, and none goes away unread."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

from armorgui.core.campaign.library import differing_in_library
from armorgui.core.campaign.pack import Pack
from armorgui.core.gear.entries import Entry
from armorgui.core.values.words import some_of
from armorgui.gui.actions.homebrew import choose_known, update_from_library
from armorgui.gui.look.colors import Tone
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.document import Document
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce
from armorgui.gui.widgets.banner import Banner
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.tab_order import TabOrdered, order_tab_stops
from armorgui.text.secrets import now_secret, secret_entries

BannerKind = Literal["error", "rescued", "secrets", "news", "damaged", "outdated"]
"""The kinds of banner, in their order from the top down."""


class Notices(Panel, TabOrdered):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._banners: dict[BannerKind, Banner] = {}
        self._column = column(spacing=0, margins=(10, 0))
        self.setLayout(self._column)
        self._damage = ""
        self._news_of: object = None
        self._secrets_of: object = None
        self._rescued: list[Document] = []
        self._last_compared: tuple[str, Pack] | None = None
        self._differing: list[Entry] = []
        workspace.failed.connect(self._complain)
        workspace.banner_requested.connect(self._tell)
        workspace.secrets_banner_requested.connect(self._tell_of_secrets)

    def banner(self, kind: BannerKind) -> Banner:
        """Return the banner of this kind, built on first use since most are never needed."""
        if kind not in self._banners:
            self._banners[kind] = banner = Banner(closable=True)
            banner.offer("", None)
            banner.setObjectName("notice")
            banner.hide()
            built = [each for each in get_args(BannerKind) if each in self._banners]
            self._column.insertWidget(built.index(kind), banner)
            order_tab_stops(self)
        return self._banners[kind]

    def refresh(self) -> None:
        library = self.workspace.library
        if self._news_of != self._subject():
            self._hide("news")
        if self._secrets_of != self._marks():
            self._hide("secrets")
        self._tell_what_became_secret()
        if self._rescued:
            self._follow_the_rescued()
        if library.load_error != self._damage:
            self._damage = library.load_error
            self.banner("damaged").say(
                Tone.BAD,
                "Your homebrew library cannot be read. It has been left as it is.",
                library.load_error,
            )
            self.banner("damaged").offer(
                "Set it aside",
                self._set_aside,
                "Keep it under another name, and start a new library",
            )
            self.banner("damaged").setVisible(bool(library.load_error))
        self._compare_with_the_library()

    def _compare_with_the_library(self) -> None:
        """Warn if the file's stats differ from the library's.

        The warning appears when the library changes or a loadout comes into view, never after an
        edit.
        """
        document, pack = self.workspace.document, self.workspace.library.pack
        last, self._last_compared = self._last_compared, (document.key, pack)
        is_news = last != self._last_compared
        if not (is_news or self._differing):
            return
        differing = differing_in_library(document.campaign, pack)
        if not is_news:
            differing = [entry for entry in differing if entry in self._differing]
        elif document.is_campaign:  # Its stats are its own on purpose, until the library changes.
            before = (last[1] if last else pack).shelf(document.campaign.rules).gear
            differing = [entry for entry in differing if before.version_of(entry) != entry]
        self._differing = differing
        if not differing:
            self._hide("outdated")
        elif is_news or self.banner("outdated").isVisible():
            names = some_of([entry.name for entry in differing])
            kind = "campaign" if document.is_campaign else "loadout"
            self.banner("outdated").say(
                Tone.WARN, f"Your library and this {kind} have different stats for {names}."
            )
            self.banner("outdated").offer(
                f"Update the {kind}", partial(update_from_library, self.workspace, differing)
            )

    def _subject(self) -> object:
        """Return what news is about. It goes stale on a switch of file, an edit or an Undo."""
        return self.workspace.document.key, self.workspace.campaign

    def _marks(self) -> object:
        campaign = self.workspace.campaign
        return self.workspace.document.key, campaign.secrets, campaign.private_notes

    def _tell_of_secrets(self, text: str, entries: Sequence[Entry]) -> None:
        """Show the banner about secrets, or hide it if there is no text."""
        if not text:
            self._hide("secrets")
            return
        self._secrets_of, banner = self._marks(), self.banner("secrets")
        banner.say(Tone.ACCENT, text)
        mark = partial(choose_known, self, self.workspace, entries) if entries else None
        banner.offer("Mark as known…" if entries[1:] else "Mark it as known", mark)

    def _tell_what_became_secret(self) -> None:
        """Show which homebrew of an older file is now secret.

        This happens once for a file, though it stays in its older version until it is saved.
        """
        document, settings = self.workspace.document, self.workspace.settings
        is_first_look, document.seen = not document.seen, True
        if not (is_first_look and (news := now_secret(document.campaign))):
            return
        if document.path:
            if settings.has_flag("told_of_secrets", document.path):
                return
            settings.set_flag("told_of_secrets", document.path)
        self._tell_of_secrets(news, secret_entries(document.campaign))

    def tell_of_rescue(self, documents: Sequence[Document]) -> None:
        self._rescued = list(documents)
        self.banner("rescued").say(
            Tone.ACCENT,
            "armorgui did not close properly. Your unsaved work on "
            f"{some_of([each.title for each in documents], 5)} is back: save it, or close it to "
            "let it go.",
        )

    def _follow_the_rescued(self) -> None:
        """Limit the rescue notice to the files that are still open and unsaved."""
        open_ = self.workspace.files.documents
        left = [each for each in self._rescued if each in open_ and each.modified]
        if not left or self.banner("rescued").isHidden():
            self._rescued = []
            self._hide("rescued")
        elif left != self._rescued:
            self.tell_of_rescue(left)

    def _hide(self, kind: BannerKind) -> None:
        if banner := self._banners.get(kind):
            banner.hide()

    def _complain(self, text: str) -> None:
        self.banner("error").say(Tone.BAD, text)
        announce(self.banner("error"), text)  # Even if it is the same as the last.

    def _tell(self, text: str) -> None:
        self._news_of = self._subject()
        self.banner("news").say(Tone.ACCENT, text)

    def _set_aside(self) -> None:
        with self.workspace.reporting():
            if kept := self.workspace.library.set_aside():
                self._tell(f"The damaged library is kept as {kept}.")
