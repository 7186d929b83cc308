import re
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QStyleHints
from PySide6.QtWidgets import QApplication, QLabel

from armorgui.core.resources import RESOURCES
from armorgui.gui.look.colors import DARK, LIGHT, blend, colors
from tests.gui.driving import choose, press, settle, type_into

GROUNDS = ("window", "card", "tile", "accent_soft", "warn_soft", "bad_soft")
INKS = ("text", "muted", "accent", "good", "warn", "bad", "violet")
PAIRS = {
    *product(INKS, GROUNDS),
    ("on_accent", "accent"),
    ("on_accent", "accent_strong"),
    ("card", "text"),
}
both_themes = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])


def contrast(first, second):
    """As WCAG 2 defines it."""

    def luminance(color):
        parts = QColor(color).getRgbF()[:3]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_measure_of_contrast_gives_the_known_figures():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#777777", "white") == pytest.approx(4.48, abs=0.005)


@both_themes
def test_every_ink_reads_on_every_ground(theme):
    ratios = {pair: contrast(*(getattr(theme, name) for name in pair)) for pair in PAIRS}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


@both_themes
def test_a_figure_reads_on_every_heat_of_the_grid(theme):
    heats = (blend(theme.tile, theme.heat, share / 50) for share in range(51))
    assert min(contrast(theme.text, heat) for heat in heats) >= 4.5


def test_the_style_sheet_writes_only_in_those_inks():
    sheet = (RESOURCES / "style" / "window.qss").read_text(encoding="utf-8")
    used = set(re.findall(r"(?:[\s{]|selection-)color: ([^;]+);", sheet))
    # WCAG exempts controls that are disabled.
    assert used - {f"${color}" for color, _ in PAIRS} == {"$disabled"}


def test_a_theme_reaches_the_window_and_every_kind_of_dialog(window, dialogs):
    def background(widget):
        return widget.grab().toImage().pixelColor(2, widget.height() - 2).name()

    def look(dialog):
        text_roles = [
            each.palette().color(each.foregroundRole()) for each in dialog.findChildren(QLabel)
        ]
        assert background(dialog) == theme.card
        assert min(contrast(color, theme.card) for color in text_roles) >= 4.5

    type_into(window.header.name, "H")
    for words, theme in (("Dark", DARK), ("Light", LIGHT)):
        choose(window, "View", "Theme", words)
        assert (colors(), background(window)) == (theme, theme.window)
        assert QApplication.palette().color(QPalette.ColorRole.ToolTipText).name() == theme.text
        with dialogs.answering(look, look, look):
            press(window, "Ctrl+W")
            press(window, "Ctrl+O")
            choose(window, "Homebrew", "Vest table")


def test_the_text_size_reaches_labels_and_comes_back(window):
    def points():
        settle()
        return window.advice.what_if().answer.headline.font().pointSizeF()

    normal = points()
    choose(window, "View", "Text size", "Largest")
    assert points() == pytest.approx(normal * 1.5, abs=0.02)
    choose(window, "View", "Text size", "Normal")
    assert points() == normal


def test_the_system_theme_follows_the_desktop_as_it_changes(window, monkeypatch):
    for scheme, expected in ((Qt.ColorScheme.Dark, DARK), (Qt.ColorScheme.Light, LIGHT)):
        # No desktop is running, so this stands in for its word.
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _, scheme=scheme: scheme)
        QApplication.styleHints().colorSchemeChanged.emit(scheme)
        assert colors() is expected
