"""The light and dark themes. A test holds all text to a contrast of 4.5:1 on every background."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtGui import QColor, QGuiApplication

from armorgui.core.dice.outcome import Effect, Step

ColorName: TypeAlias = Literal["text", "muted", "accent", "good", "warn", "bad", "violet"]
"""The names of the colors that text and lines are drawn in."""


EFFECT_COLORS: dict[Effect, ColorName] = {
    Effect.STOPPED: "good",
    Effect.BRUISE: "warn",
    Effect.BUFFETING: "warn",
    Effect.WOUND: "bad",
}


class Tone(StrEnum):
    """The kind of message in a box, which decides its colors."""

    PLAIN = "plain"
    OUTLINE = "outline"
    ACCENT = "accent"
    WARN = "warn"
    BAD = "bad"


class Colors(NamedTuple):
    # Backgrounds
    window: str
    card: str
    tile: str
    accent_soft: str
    warn_soft: str
    bad_soft: str
    # Text and lines
    text: str
    muted: str
    accent: str
    good: str
    warn: str
    bad: str
    violet: str
    # Buttons, lines and bars
    on_accent: str
    accent_strong: str
    disabled: str
    line: str
    field_line: str
    bar: str
    amber: str
    """A warning's color where it need not be read."""
    heat: str
    """The background of the most dangerous cell in a grid."""

    def of(self, name: ColorName) -> str:
        color: str = getattr(self, name)
        return color


LIGHT = Colors(
    window="#f4f1ea",
    card="#ffffff",
    tile="#f4f1ea",
    accent_soft="#e3efef",
    warn_soft="#fbf1dc",
    bad_soft="#fbe7e4",
    text="#24211d",
    muted="#6b645a",
    accent="#1f5f66",
    good="#2f7040",
    warn="#915a0a",
    bad="#a8322d",
    violet="#65489e",
    on_accent="#ffffff",
    accent_strong="#17494f",
    disabled="#a59d90",
    line="#ddd6ca",
    field_line="#c9c1b3",
    bar="#b9b0a0",
    amber="#c4851c",
    heat="#e58a78",
)
DARK = Colors(
    window="#1b1917",
    card="#26231f",
    tile="#322e29",
    accent_soft="#22393b",
    warn_soft="#3d3220",
    bad_soft="#442725",
    text="#efeae1",
    muted="#b5ac9e",
    accent="#74c7ce",
    good="#8fd19e",
    warn="#e8b55e",
    bad="#f2948c",
    violet="#c2adf0",
    on_accent="#10282b",
    accent_strong="#97d9de",
    disabled="#766e62",
    line="#413c35",
    field_line="#5c554b",
    bar="#766e62",
    amber="#d6a04a",
    heat="#9c3a2e",
)


@cache
def colors() -> Colors:
    """Return the colors of the theme in use. Whoever changes the palette must clear this cache."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


@lru_cache(maxsize=512)
def blend(start: str, end: str, share: float) -> QColor:
    first, last = QColor(start), QColor(end)
    return QColor(
        round(first.red() + (last.red() - first.red()) * share),
        round(first.green() + (last.green() - first.green()) * share),
        round(first.blue() + (last.blue() - first.blue()) * share),
    )


def step_bars(steps: Sequence[Step], effect: Effect | None) -> list[tuple[float, str]]:
    """Return each step's bar: its length from 0 to 1, and its color's name. The last is the hit."""
    most = max([1, *(step.left for step in steps)])
    names = [*["bar"] * (len(steps) - 1), "bad" if effect is Effect.WOUND else "amber"]
    return [(step.left / most, name) for step, name in zip(steps, names, strict=False)]
