"""How a row of the roster looks."""

from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from armorgui.core.campaign.campaign import Member, Side
from armorgui.core.campaign.character import Character
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.fight.fighter import Fighter
from armorgui.gui.fight.health import draw_health
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, least_share, sized
from armorgui.gui.look.painting import CENTER, draw_alert, draw_box, draw_text
from armorgui.gui.widgets.rows import RowState

_GAP = 8
_NAME_SHARE, _ARMOR_SHARE = 0.39, 0.19


class Role(StrEnum):
    ATTACKS = "attacks"
    TARGET = "target"


class RosterRow(NamedTuple):
    member: Member
    letter: str
    """The key that chooses them, for the first 26."""
    attacks: bool
    is_target: bool

    @property
    def roles(self) -> list[Role]:
        return [role for role, has in zip(Role, (self.attacks, self.is_target), strict=True) if has]


class _Cells(NamedTuple):
    name: QRect
    armor: QRect
    armor_class: QRect
    health: QRect


class RowPainter:
    def __init__(self, font: QFont, with_armor_class: bool) -> None:
        self._font, self._bold = font, sized(font, bold=True)
        self._small, self._tag = sized(font, Size.SMALL), sized(font, Size.SMALL, bold=True)
        self._line = line = QFontMetrics(font).height()
        self._armor_class_width = line * 2 if with_armor_class else 0
        self.height, self.heading_height = line * 2 + 11, line + 9

    def name_width(self, width: int) -> int:
        return round(width * _NAME_SHARE)

    def paint_heading(self, painter: QPainter, rect: QRect, side: Side) -> None:
        theme = colors()
        titles = (
            side.capitalize(),
            "Armor",
            "AC" if self._armor_class_width else "",
            "Hit points left",
        )
        for cell, title in zip(self._cells(rect), titles, strict=True):
            draw_text(
                painter, cell, title, self._tag if cell.left() <= _GAP else self._small, theme.muted
            )
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(theme.line))

    def paint(
        self,
        painter: QPainter,
        state: RowState,
        row: RosterRow,
        fighter: Fighter,
        offered: Role | None,
    ) -> None:
        """`offered` is what a click would make of them."""
        theme, rect, cells = colors(), state.rect, self._cells(state.rect)
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(theme.tile))
        background = rect.adjusted(0, 0, 0, -1)
        if row.roles:
            draw_box(painter, background, theme.accent_soft)
        elif offered:
            split = self.name_width(rect.width())
            halves = {Role.ATTACKS: (0, 0, split - rect.width(), 0), Role.TARGET: (split, 0, 0, 0)}
            draw_box(painter, background.adjusted(*halves[offered]), theme.tile)
        if state.focused:
            draw_box(painter, background, None, theme.accent)
        self._paint_name(painter, cells.name, row, fighter, offered)
        self._paint_armor(painter, cells.armor, fighter)
        down = row.member.character.is_down
        color = theme.muted if down else theme.text
        draw_text(painter, cells.armor_class, fighter.armor_class, self._font, color)
        self._paint_health(painter, cells.health, row.member.character)

    def _cells(self, rect: QRect) -> _Cells:
        name, armor = self.name_width(rect.width()), round(rect.width() * _ARMOR_SHARE)
        edges = _GAP - 2, name + 4, name + armor + 4, name + armor + 4 + self._armor_class_width
        ends = name, edges[2] - 4, edges[3], rect.width() - 4
        cells = (
            QRect(x, rect.top(), end - x, rect.height()) for x, end in zip(edges, ends, strict=True)
        )
        return _Cells(*cells)

    def _paint_name(
        self, painter: QPainter, cell: QRect, row: RosterRow, fighter: Fighter, offered: Role | None
    ) -> None:
        theme, line = colors(), self._line
        key = QRect(cell.left(), cell.center().y() - line // 2 - 1, line + 2, line + 2)
        if row.letter:
            draw_box(painter, key, theme.card, theme.field_line, radius=4)
            draw_text(painter, key, row.letter, self._small, theme.muted, CENTER)
        words = cell.adjusted(key.width() + _GAP, 4, 0, -4)
        for role in reversed(Role):
            if role in row.roles or role is offered:
                width = QFontMetrics(self._tag).horizontalAdvance(role) + 12
                pill = QRect(words.right() - width, key.top(), width, key.height())
                fill = theme.accent if role is Role.ATTACKS else theme.bad
                chosen = role in row.roles
                draw_box(painter, pill, fill if chosen else theme.card, fill, radius=line / 2)
                draw_text(painter, pill, role, self._tag, theme.card if chosen else fill, CENTER)
                words.setRight(pill.left() - 4)
        if fighter.weapons:
            below = words.adjusted(0, words.height() // 2 + 1, 0, 0)
            draw_text(painter, below, fighter.weapons, self._small, theme.muted, smallest=1)
            words.setBottom(below.top())
        color = theme.muted if row.member.character.is_down else theme.text
        draw_text(
            painter, words, row.member.title, self._bold, color, smallest=least_share(self._bold)
        )

    def _paint_armor(self, painter: QPainter, cell: QRect, fighter: Fighter) -> None:
        theme, size = colors(), self._line * 2 - 2
        top = cell.center().y() - size // 2
        if fighter.problem:
            draw_alert(painter, QPointF(cell.left() + 8, cell.center().y()), error=True)
            draw_text(painter, cell.adjusted(20, 0, 0, 0), "can't be worn", self._small, theme.bad)
            return
        # They overlap if they must, with the wet ones on top.
        step = min(size + 3, (cell.width() - size) // max(1, len(fighter.armor) - 1))
        for place, worn in sorted(enumerate(fighter.armor), key=lambda each: each[1].wet):
            tile = QRect(cell.left() + step * place, top, size, size)
            draw_box(painter, tile, theme.tile, radius=5)
            picture = piece_pixmap(worn.piece, size - 4, painter.device().devicePixelRatioF())
            painter.drawPixmap(tile.left() + 2, tile.top() + 2, picture)
            if worn.wet:
                tag = tile.adjusted(0, size - self._line + 6, 0, 3)
                draw_box(painter, tag, theme.violet, radius=4)
                draw_text(painter, tag, "wet", self._tag, theme.card, CENTER)

    def _paint_health(self, painter: QPainter, cell: QRect, character: Character) -> None:
        theme, metrics = colors(), QFontMetrics(self._bold)
        words = cell.adjusted(cell.width() - metrics.horizontalAdvance("000 of 000") + 4, 0, 0, 0)
        bar = QRect(cell.left(), cell.center().y() - 5, words.left() - cell.left() - _GAP - 2, 12)
        draw_health(painter, bar, character)
        if character.is_down:
            draw_text(painter, words, "down", self._bold, theme.bad)
            return
        used = draw_text(painter, words, f"{character.hit_points_left:,}", self._bold, theme.text)
        whole = f"of {character.hit_points:,}"
        draw_text(painter, words.adjusted(used + 4, 0, 0, 0), whole, self._font, theme.muted)
