"""The type scale, shared by the style sheet and by whatever paints its own text."""

from enum import Enum
from functools import lru_cache

from PySide6.QtCore import qAddPostRoutine
from PySide6.QtGui import QFont, QFontMetricsF

_USUAL_SHRINKING, _ORDINARY_PIXELS = 0.84, 12


class Size(Enum):
    SMALL = 11 / 13
    LESSER = 12 / 13
    BODY = 1.0
    GREATER = 14 / 13
    LARGE = 15.5 / 13
    TITLE = 17 / 13
    NUMBER = 20 / 13


@lru_cache(maxsize=64)
def sized(base: QFont, size: Size = Size.BODY, *, bold: bool = False) -> QFont:
    """Return the font at a named size, shared so that Qt looks it up once. Change only a copy."""
    font = QFont(scaled(base, size.value))
    if bold:
        font.setWeight(QFont.Weight.DemiBold)
    return font


@lru_cache(maxsize=64)
def scaled(base: QFont, share: float) -> QFont:
    """Return the font scaled by `share`. It is cached and shared, so change only a copy."""
    font = QFont(base)
    font.setPointSizeF(base.pointSizeF() * share)
    return font


# Fonts must not outlive the application object.
qAddPostRoutine(sized.cache_clear)
qAddPostRoutine(scaled.cache_clear)


def least_share(font: QFont) -> float:
    """Return the smallest scale for text before it is elided. Enlarged text may shrink more."""
    return min(_USUAL_SHRINKING, points(_ORDINARY_PIXELS, font) / font.pointSizeF())


def points(pixels: float, font: QFont) -> float:
    """Convert pixels to points. A point is one pixel on macOS, and four thirds of one elsewhere."""
    return pixels * 72 / QFontMetricsF(font).fontDpi()
