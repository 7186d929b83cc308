"""Puts a theme on the whole application, dialogs included."""

from pathlib import Path
from string import Template, ascii_lowercase

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from armorgui.core.resources import RESOURCES, shipped_text
from armorgui.gui.look.colors import DARK, LIGHT, Colors, colors
from armorgui.gui.look.fonts import Size, points

STYLE = "Fusion"
"""The Qt style. Fusion follows a palette everywhere; `setColorScheme` does nothing on X11."""
_FAMILY = "Inter"
_ROOMY_PIXELS, _TIGHT_PIXELS = 13, 12
_WIDEST_ALPHABET = 185


def apply_font(text_percent: int) -> None:
    """Set the application's font, which widgets measure themselves by as they are built."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if app.font() != (font := _font(text_percent)):
        app.setFont(font)


def apply_theme(dark: bool | None, text_percent: int) -> None:
    """Set the font, palette and style sheet. With `dark` as None, follow the desktop."""
    apply_font(text_percent)
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if dark is None:
        dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme, font = DARK if dark else LIGHT, app.font()
    folder = RESOURCES / "style"
    with shipped_text(folder / "window.qss") as text:
        sheet = Template(text).substitute(
            theme._asdict(),
            family=font.family(),
            name="dark" if dark else "light",
            folder=Path(str(folder)).as_posix(),
            **{size.name.lower(): f"{font.pointSizeF() * size.value:.2f}pt" for size in Size},
        )
    if sheet != app.styleSheet():
        app.setPalette(_palette(theme))
        colors.cache_clear()
        app.setStyleSheet(sheet)


def _font(text_percent: int) -> QFont:
    """Return the UI font, which is Inter if that is installed.

    It has the desktop's size, or a little more if the face is narrow.
    """
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    if QFontDatabase.hasFamily(_FAMILY):
        font.setFamily(_FAMILY)
    roomy = QFont(font)
    roomy.setPointSizeF(points(_ROOMY_PIXELS, font))
    fits = QFontMetricsF(roomy).horizontalAdvance(ascii_lowercase) <= _WIDEST_ALPHABET
    least = points(_ROOMY_PIXELS if fits else _TIGHT_PIXELS, font)
    font.setPointSizeF(max(font.pointSizeF(), least) * text_percent / 100)
    return font


def _palette(theme: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.tile), QColor(theme.window))
    text_roles = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, color in (
        (text_roles, theme.text),
        ((role.Base, role.ToolTipBase), theme.card),
        ((role.AlternateBase,), theme.tile),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight, role.Accent, role.Link, role.LinkVisited), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in text_roles:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette


def restyle(widget: QWidget, name: str, value: str | bool) -> None:
    """Set a property that the style sheet selects on. Qt does not notice by itself."""
    value = value if isinstance(value, bool) else str(value)
    if (widget.property(name) or None) != (value or None):
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            QWidget.update(widget)  # An item view hides this overload.
