"""One open file: its campaign, its undo history, and the character in view."""

import hashlib
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from os.path import isfile
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, QUuid, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from armorgui.core.attack import Attack, AttackChanges
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.files.campaign_file import parse_campaign
from armorgui.files.disk import about, read_bytes
from armorgui.files.examples import is_example


@dataclass
class AttackerMemory:
    """Who attacks whom in an open file, by `Member.key`. It is in no file and no undo step.

    Once an attack is applied, it is also saved as the character's `last_attack`.
    """

    current: int | None = None
    """The attacker's key, or None for the unnamed "Someone"."""
    attacks: dict[int, Attack] = field(default_factory=dict)
    targets: dict[int, int] = field(default_factory=dict)
    chosen_first: Literal["attacker", "target"] | None = None
    """Which of the two was chosen first since the last attack was applied."""
    rulings: AttackChanges = field(default_factory=AttackChanges)
    """The next attack's modifiers and whether its place is rolled, whoever makes it."""


class Document(QObject):
    changed = Signal()

    def __init__(self, campaign: Campaign, *, unsaved: bool = False) -> None:
        """`unsaved` means that closing it as it is would lose something."""
        super().__init__()
        self.key = QUuid.createUuid().toString(QUuid.StringFormat.Id128)
        self.history = QUndoStack(self)
        self.path: Path | None = None
        self.fingerprint = ""
        """The SHA-256 of the file as this document last saw it."""
        self.has_campaign_file = False
        self.in_fight = False
        """Whether it is shown in the Fight view, where the character in view is the target."""
        self.seen = False
        """Whether it has been in view."""
        self.attackers = AttackerMemory()
        self.campaign = campaign
        self.member = campaign.members[0]
        self.loadout = campaign.loadout(self.member)
        """The loadout of `member`. It is for reading: only `campaign` is ever saved."""
        self.loadout_key = self.member.key if campaign.is_loadout else None
        """The key of the character whose loadout this is, or was before others joined."""
        self._kept = None if unsaved else campaign
        self._first = campaign

    @classmethod
    def open(cls, path: Path) -> "Document":
        data = read_bytes(path)
        with about(path):
            document = cls(parse_campaign(data))
        document._belong_to(path, data)
        return document

    @property
    def modified(self) -> bool:
        return self.campaign != self._kept

    @property
    def is_example(self) -> bool:
        """Whether this is a built-in example that has not been saved or renamed."""
        return self.path is None and self.title == self._example_title

    @cached_property
    def _example_title(self) -> str | None:
        first = self._first
        return (first.name or first.members[0].title) if is_example(first) else None

    @property
    def is_campaign(self) -> bool:
        """Whether this is a campaign, not a loadout. A campaign file stays one despite Undo."""
        return self.has_campaign_file or not self.campaign.is_loadout

    @property
    def own_file(self) -> Path | None:
        """The path that Save writes to, or None, as for a loadout that grew into a campaign."""
        return self.path if self.has_campaign_file == self.is_campaign else None

    @property
    def to_save(self) -> Campaign:
        if self.is_campaign and self.campaign.is_loadout:
            return replace(self.campaign, began_as_loadout=False)
        return self.campaign

    @property
    def title(self) -> str:
        name = self.campaign.name if self.is_campaign else self.member.name
        if self.own_file and not name:
            return self.own_file.stem
        return " ".join(name.split()) or ("New campaign" if self.is_campaign else self.member.title)

    @property
    def place(self) -> int:
        """The index of `member` among the characters."""
        return self.campaign.place_of(self.member)

    def set_in_fight(self, in_fight: bool) -> None:
        self.in_fight = in_fight
        self._set_state(self.campaign, self.member)

    def turn_to(self, place: int) -> None:
        self._set_state(self.campaign, self.campaign.members[place])

    def apply(self, name: str, after: Campaign, *, merge_key: Hashable = None) -> None:
        """Change the campaign, undoably. This is the only way to change it.

        A run of edits with one `merge_key` is one undo step.
        """
        if after != self.campaign:
            self.history.push(_Edit(self, name, after, merge_key))

    def changed_on_disk(self) -> bool:
        """Return whether saving would overwrite what someone else wrote."""
        if self.path is None or _is_gone(self.path):
            return False
        with about(self.path), self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() != self.fingerprint

    def mark_saved(self, path: Path, data: bytes) -> None:
        """Record that the document has just been written to `path` as `data`."""
        self._belong_to(path, data)
        self.history.setClean()  # So that the next edit does not merge into a saved one.
        self.changed.emit()

    def lose_file(self) -> None:
        """Detach from a file that now holds something else, leaving this as the only copy."""
        self.path, self._kept = None, None
        self.changed.emit()

    def check_file(self) -> None:
        """Mark as unsaved if the file is gone, so that closing asks about the only copy."""
        if self.path and _is_gone(self.path):
            self._kept = None
            self.changed.emit()

    def reload(self, fresh: "Document") -> None:
        """Load what the file holds now. Undo goes back to what it held before."""
        self.fingerprint, self._kept = fresh.fingerprint, fresh.campaign
        self.has_campaign_file = fresh.has_campaign_file
        self.apply("Reload from the file", fresh.campaign)

    def _belong_to(self, path: Path, data: bytes) -> None:
        self.path, self.fingerprint = path.resolve(), hashlib.sha256(data).hexdigest()
        self.has_campaign_file, self._kept = self.is_campaign, self.campaign

    def _go_to(self, campaign: Campaign, *, show_the_changed: bool, fallback: int = -1) -> None:
        """Set the campaign, and show whoever was added or, on Undo and Redo, changed."""
        before = {member.key: member for member in self.campaign.members}
        stays = campaign.member(self.member.key)
        in_place = campaign.members[min(self.place, len(campaign.members) - 1)]
        arrived = [member for member in campaign.members if member.key not in before]
        if len(arrived) == len(campaign.members):  # It was read afresh from a file.
            wanted = [in_place]
        elif show_the_changed and not (arrived or self.in_fight) and stays == self.member:
            wanted = [member for member in campaign.members if member != before[member.key]]
        else:
            wanted = arrived
        self._set_state(
            campaign, wanted[0] if wanted else stays or campaign.member(fallback) or in_place
        )

    def _set_state(self, campaign: Campaign, member: Member) -> None:
        if self.in_fight and member.away:  # The target must be in the fight.
            member = next(iter(campaign.here()), member)
        self.campaign, self.member, self.loadout = campaign, member, campaign.loadout(member)
        if campaign.is_loadout:
            self.loadout_key = member.key
        self.changed.emit()


def _is_gone(path: Path) -> bool:
    return not isfile(path)  # noqa: PTH113 (it never raises)


class _Edit(QUndoCommand):
    """An undo command that holds the campaign before and after, so no edit needs an inverse."""

    def __init__(self, document: Document, name: str, after: Campaign, merge_key: Hashable) -> None:
        # After a line break, Qt would read the rest as the menu's text.
        super().__init__(" ".join(name.split()))
        self._document, self._before, self._after = document, document.campaign, after
        self._merge_key, self._in_view = merge_key, document.member.key
        self._was_undone = False

    def redo(self) -> None:
        self._document._go_to(self._after, show_the_changed=self._was_undone)

    def undo(self) -> None:
        self._was_undone = True
        self._document._go_to(self._before, show_the_changed=True, fallback=self._in_view)

    def id(self) -> int:
        return -1 if self._merge_key is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other._merge_key != self._merge_key:
            return False
        self._after = other._after
        # Qt deletes a merged command, but PySide keeps its Python half, and all that it holds.
        vars(other).clear()
        self.setObsolete(self._after == self._before)
        return True
