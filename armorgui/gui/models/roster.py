"""Everyone in the present fight, under a heading for each side."""

from collections.abc import Collection
from enum import IntEnum
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor

from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.loadout import Loadout
from armorgui.gui.look.colors import colors
from armorgui.gui.look.text import tip
from armorgui.gui.models.roles import Index, Role, UserRole
from armorgui.gui.models.rows import RowsModel
from armorgui.text.character import condition
from armorgui.text.fighter import Fighter


class RosterColumn(IntEnum):
    NAME = 0
    ACTED = 1
    ARMOR_CLASS = 2
    HEALTH = 3


class _Row(NamedTuple):
    member: Member
    has_acted: bool
    is_attacker: bool
    is_target: bool
    letter: str
    """Members that differ only in this are equal."""


class RosterModel(RowsModel[Side | _Row]):
    """A table of characters. Each side has a heading row, which repeats the columns' titles."""

    def __init__(self, parent: QObject, campaign: Campaign) -> None:
        super().__init__(parent, ("Name", "Acted", "AC", "Hit points"))
        self._campaign = campaign
        self._fighters: dict[int, tuple[Member, Loadout, Fighter]] = {}

    def set_fight(
        self, campaign: Campaign, acted: Collection[int], attacker: Member | None, target: Member
    ) -> None:
        before, self._campaign = self._campaign, campaign
        if is_all_new := _shared(before) != _shared(campaign):
            self._fighters.clear()
        if before.rules is not campaign.rules:
            self._set_rows(())  # Only a character's own rules can describe them.
        rows: list[Side | _Row] = []
        for side in Side:
            if members := campaign.here(side):
                rows.append(side)
                rows += (
                    _Row(m, m.log_id in acted, m is attacker, m is target, m.letter)
                    for m in members
                )
        self._set_rows(rows)
        if is_all_new:
            self._signal_change()

    def key(self, row: Side | _Row) -> object:
        return row if isinstance(row, Side) else row.member.key

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or isinstance(self._rows[index.row()], Side):
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled

    def cell(self, row: Side | _Row, column: int, role: int) -> Any:
        if isinstance(row, Side):
            title = self._headings[column] if column else row.capitalize()
            return title if role == Role.DisplayRole else None
        match role:
            case UserRole.MEMBER:
                return row.member
            case UserRole.LETTER:
                return row.letter
            case UserRole.HAS_ACTED:
                return row.has_acted
            case UserRole.IS_ATTACKER:
                return row.is_attacker
            case UserRole.IS_TARGET:
                return row.is_target
            case Role.BackgroundRole if row.is_attacker or row.is_target:
                return QColor(colors().accent_soft)
            case Role.ForegroundRole if row.member.character.is_down:
                return QColor(colors().muted)
            case Role.DisplayRole:
                return self._text(row, column)
            case UserRole.DETAIL:
                return self._fighter(row.member).detail
            case UserRole.LOADOUT:
                return self._known(row.member)[1]
            case UserRole.HAS_ERROR:
                return bool(self._fighter(row.member).problem)
            case Role.AccessibleTextRole:
                return self._spoken(row, column)
            case Role.ToolTipRole:
                fighter, health = self._fighter(row.member), condition(row.member.character)
                return tip(
                    fighter.weapons, fighter.protection, f"{health}.", title=row.member.title
                )
        return None

    def _text(self, row: _Row, column: int) -> str:
        member, acted = row.member, "yes" if row.has_acted else "no"
        armor_class = self._fighter(member).armor_class
        return (member.title, acted, armor_class, condition(member.character))[column]

    def _spoken(self, row: _Row, column: int) -> str:
        """Return a cell for a screen reader. The name's has the whole row, for going down it."""
        member = row.member
        if column != RosterColumn.NAME:
            return f"{member.title}, {self._headings[column]}: {self._text(row, column)}"
        parts = (
            ", attacks" * row.is_attacker
            + ", target" * row.is_target
            + ", has acted" * row.has_acted
        )
        protection = self._fighter(member).protection
        return f"{member.title}{parts}. {condition(member.character)}. {protection}"

    def _fighter(self, member: Member) -> Fighter:
        return self._known(member)[2]

    def _known(self, member: Member) -> tuple[Member, Loadout, Fighter]:
        """Return a character's stats, worked out only when asked and kept until they change."""
        known = self._fighters.get(member.key)
        if known is None or known[0] is not member:
            loadout = self._campaign.loadout(member)
            known = self._fighters[member.key] = member, loadout, Fighter.of(loadout)
        return known


def _shared(campaign: Campaign) -> object:
    return campaign.rules, campaign.house_rules, campaign.custom
