"""The roles by which views and delegates read our models.

PySide turns a tuple into a list on its way through Qt, so no role's value is a `NamedTuple`.
"""

from enum import IntEnum, auto
from typing import TypeAlias

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt

Index: TypeAlias = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole


class UserRole(IntEnum):
    """What Qt's own roles cannot say. A model answers None for those that it has no use for."""

    ENTRY = Role.UserRole.value
    """The piece or weapon. A heading has none."""
    DETAIL = auto()
    """The small print that goes with the text."""
    PRICE = auto()
    IS_WORN = auto()
    COLOR = auto()
    """A layer's main color, as "#rrggbb"."""
    SHOWS_COLOR = auto()
    """Whether that color is shown even while the row is not pointed at."""
    DETAIL_COLOR = auto()
    """A `ColorName`."""
    BADGE = auto()
    """A word or two beside the text, such as "worn"."""
    IS_LIT = auto()
    """The pointer is on it in another widget."""
    HAS_ERROR = auto()
    BAR_SHARE = auto()
    """The length of a bar, from 0 to 1."""
    BAR_COLOR = auto()
    """The name of a color in `Colors`."""
    CELL = auto()
    """A whole `Cell`, for a view that paints many in one pass."""
    MEMBER = auto()
    """The character. A heading has none."""
    LETTER = auto()
    """The key that chooses a character."""
    HAS_ACTED = auto()
    IS_ATTACKER = auto()
    IS_TARGET = auto()
    LOADOUT = auto()
    """The character as the rules see them, for their portrait."""
    LINE = auto()
    """The line of the log."""
    POSITION = auto()
    """Where a line is in the log, from the oldest."""
    STANDING = auto()
    """The hit points that a line left."""
    IS_OPEN = auto()
    """Whether a line of the log shows its walk-through. It can be set."""
    PARTICULARS = auto()
    """The sentences over that walk-through, in a list."""
    CHOICES = auto()
    """The texts that a cell can be set to, in a list. It is empty if any can be typed."""
    LONGEST_TEXT = auto()
    """The longest that a heading can come to be, for a view that must not move when it changes."""
