"""Fonts, and plain text wrapped to a width. All lengths are in pixels at 96 to the inch."""

import re
from enum import Enum
from math import ceil

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QGuiApplication,
    QPainter,
    QTextLayout,
    QTextOption,
)

from armorgui.core.errors import InputError
from armorgui.sheets.handout import one_line

TEXT_COLOR = QColor("black")
# The first that is installed, so that the window and the command make the same page.
FAMILIES = ("Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans")
# Qt would end a line on the point of ".45".
_LEADING_POINT = re.compile(r" \.(?=\d)")


class TextStyle(Enum):
    """A size in pixels, and whether it is bold."""

    TITLE = (24, True)
    NUMBER = (16, True)
    HEADING = (13, True)
    LEAD = (13, False)
    SUBHEADING = (12, True)
    BODY = (11, False)
    STRONG = (11, True)
    SMALL = (10, False)
    SMALL_STRONG = (10, True)


class TextBlock:
    """Plain text wrapped to a width. It is never read as markup."""

    def __init__(self, text: str, font: QFont, width: float, align: Qt.AlignmentFlag) -> None:
        option = QTextOption(align | Qt.AlignmentFlag.AlignAbsolute)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        self._layout = QTextLayout(text, font)
        self._layout.setTextOption(option)
        self._layout.setCacheEnabled(True)
        # Fixed, so that a page holds as many lines in one family as in another.
        leading = font.pixelSize() * 1.22
        self.height = 0.0
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, self.height + font.pixelSize() * 0.97 - line.ascent()))
            self.height += leading
        self._layout.endLayout()
        self.lines = self._layout.lineCount()

    def paint(self, painter: QPainter, x: float, y: float, color: QColor = TEXT_COLOR) -> None:
        painter.setPen(color)
        self._layout.draw(painter, QPointF(x, y))


class Fonts:
    def __init__(self) -> None:
        installed = QFontDatabase.families()
        if not installed:
            raise InputError("no font is installed; add one, such as DejaVu Sans")
        family = next((f for f in FAMILIES if f in installed), QGuiApplication.font().family())
        self.fonts = {style: _font(family, *style.value) for style in TextStyle}
        self._metrics = {style: QFontMetricsF(font) for style, font in self.fonts.items()}

    def text(
        self,
        text: str,
        style: TextStyle,
        width: float,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    ) -> TextBlock:
        return TextBlock(
            _LEADING_POINT.sub("\\g<0>\N{WORD JOINER}", one_line(text)),
            self.fonts[style],
            width,
            align,
        )

    def width(self, text: str, style: TextStyle) -> int:
        """Return the width of the text on one line, in pixels."""
        return ceil(self._metrics[style].horizontalAdvance(one_line(text))) + 1

    def elided(self, text: str, style: TextStyle, width: float) -> str:
        return self._metrics[style].elidedText(one_line(text), Qt.TextElideMode.ElideRight, width)


def _font(family: str, size: int, bold: bool) -> QFont:
    font = QFont(family)
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature stands for no letter in the PDF, so could not be searched for or copied.
    # Scripts that need shaping still get it.
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    return font
