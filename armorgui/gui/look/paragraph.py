"""Text that wraps, laid out once for both measuring and painting."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt, qAddPostRoutine
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from armorgui.gui.look.painting import LEFT

Align = Qt.AlignmentFlag


class _Wrapped(NamedTuple):
    layout: QTextLayout
    height: int


def wrapped_height(text: str, font: QFont, width: int) -> int:
    return _paragraph(text, font, width, Align.AlignLeft).height


def draw_wrapped(
    painter: QPainter, rect: QRect, text: str, font: QFont, color: str, align: Align = LEFT
) -> None:
    layout, height = _paragraph(text, font, rect.width(), align & Align.AlignHorizontal_Mask)
    above = (rect.height() - height) / 2 if align & Align.AlignVCenter else 0
    painter.setPen(color)
    layout.draw(painter, QPointF(rect.x(), rect.y() + above))


@lru_cache(maxsize=256)
def _paragraph(text: str, font: QFont, width: int, across: Align) -> _Wrapped:
    layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), font)
    option = QTextOption(across)
    option.setWrapMode(QTextOption.WrapMode.WordWrap)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    leading = QFontMetricsF(font).leading()
    bottom = -leading
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, math.ceil(bottom + leading)))
        bottom = line.y() + line.ascent() + line.descent()
    layout.endLayout()
    return _Wrapped(layout, math.ceil(bottom))


qAddPostRoutine(_paragraph.cache_clear)  # Fonts must not outlive the application object.
