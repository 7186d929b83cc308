"""The exact odds of a hit, as bars."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from armorgui.core.dice.odds import Odds
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.values.numbers import percent
from armorgui.gui.look.colors import EFFECT_COLORS, colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import draw_box, draw_text, text_width
from armorgui.gui.look.text import tip

_TALLEST_ROW, _LONGEST_TIP = 30, 20


class Bar(NamedTuple):
    outcomes: tuple[Outcome, ...]
    chance: Fraction

    @property
    def label(self) -> str:
        first, last = self.outcomes[0], self.outcomes[-1]
        return first.label if first == last else f"{first.label}–{last.damage:,}"


def bars(odds: Odds, most: int) -> list[Bar]:
    """Group the odds into bars: one per wound, or per run if over `most`; one per other effect."""
    by_effect = {effect: [o for o in odds.outcomes if o.effect is effect] for effect in Effect}
    wounds = by_effect.pop(Effect.WOUND)
    groups = [group for group in by_effect.values() if group]
    run = max(1, ceil(len(wounds) / max(1, most - len(groups))))
    groups += [wounds[start : start + run] for start in range(0, len(wounds), run)]
    return [Bar(tuple(g), Fraction(sum(odds.ways[o] for o in g), odds.cases)) for g in groups]


class OddsBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self.setAccessibleName("The odds if it hits")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_odds(self, odds: Odds | None) -> None:
        if odds is self.odds:
            return
        self.odds = odds
        chances = odds.outcomes if odds else {}
        lines = (f"{outcome.label}: {percent(chance)}" for outcome, chance in chances.items())
        self.setAccessibleDescription("; ".join(lines))
        self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        line = self._shortest_row()
        return QSize(line * 9, line * 5)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.odds:
            shown, height = self._layout(self.odds)
            for bar in shown[event.pos().y() // height :][:1]:
                lines = [self._exactly(self.odds, outcome) for outcome in bar.outcomes]
                more = ["…"] if len(lines) > _LONGEST_TIP else []
                QToolTip.showText(event.globalPos(), tip(*lines[:_LONGEST_TIP], *more), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.odds is None:
            return
        theme, font = colors(), sized(self.font(), Size.LESSER)
        shown, height = self._layout(self.odds)
        left = max(text_width(bar.label, font) for bar in shown) + 10
        room = max(10, self.width() - left - text_width(">99%", font) - 8)
        longest, thickness = max(float(bar.chance) for bar in shown), min(18, height - 4)
        with QPainter(self) as painter:
            for index, bar in enumerate(shown):
                top, length = index * height, max(2, round(room * float(bar.chance) / longest))
                draw_text(painter, QRect(0, top, left, height), bar.label, font, theme.text)
                color = theme.of(EFFECT_COLORS[bar.outcomes[0].effect])
                color = theme.amber if color == theme.warn else color
                rect = QRect(left, top + (height - thickness) // 2, length, thickness)
                draw_box(painter, rect, color, radius=3)
                after = QRect(rect.right() + 7, top, self.width(), height)
                draw_text(painter, after, percent(bar.chance), font, theme.muted)

    def _shortest_row(self) -> int:
        return self.fontMetrics().height() + 1

    def _layout(self, odds: Odds) -> tuple[list[Bar], int]:
        shown = bars(odds, self.height() // self._shortest_row())
        return shown, max(self._shortest_row(), min(_TALLEST_ROW, self.height() // len(shown)))

    @staticmethod
    def _exactly(odds: Odds, outcome: Outcome) -> str:
        chance = odds.outcomes[outcome]
        fraction = f" ({chance.numerator:,} in {chance.denominator:,})"
        return f"{outcome.label}: {percent(chance, 2)}" + (
            fraction if 1 < chance.denominator < 10**7 else ""
        )
