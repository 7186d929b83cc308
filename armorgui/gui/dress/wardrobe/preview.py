"""The box that says what a piece would change before it is put on."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from armorgui.analysis.changes import Change, Preview
from armorgui.core.ruleset.problem import Severity
from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import RIGHT, draw_box, draw_text
from armorgui.gui.look.paragraph import draw_wrapped
from armorgui.gui.widgets.accessibility import announce_change

_LINES, _PAD = 6, 9


def _words(change: Change) -> str:
    return f"{change.before} → {change.after}" if change.gain else f"still {change.after}"


class PreviewBox(QWidget):
    """Its height is fixed, so that the list never moves under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self._title = self._remark = ""
        self.preview = Preview((), ())
        self.setAccessibleName("What this piece would change")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_preview(self, title: str, preview: Preview | None = None, remark: str = "") -> None:
        preview = preview or Preview((), ())
        wanted = title, preview, preview.clashes[0].message if preview.clashes else remark
        if wanted == (self._title, self.preview, self._remark):
            return
        self._title, self.preview, self._remark = wanted
        lines = [f"{change.label}: {_words(change)}." for change in self.preview.changes]
        self.setAccessibleDescription(" ".join([f"{title}.", *lines, self._remark]).strip())
        announce_change(self, self.accessibleDescription() if preview.changes else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self._line_height() * _LINES + 2 * _PAD - 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, clashes = colors(), self.preview.clashes
        background, color = theme.accent_soft, theme.accent
        if clashes:
            error = clashes[0].severity is Severity.ERROR
            background, color = (
                (theme.bad_soft, theme.bad) if error else (theme.warn_soft, theme.warn)
            )
        plain, bold = sized(self.font(), Size.LESSER), sized(self.font(), Size.LESSER, bold=True)
        line = QRect(_PAD + 2, _PAD - 2, self.width() - 2 * _PAD - 4, self._line_height())
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), background, radius=8)
            draw_text(painter, line, self._title, bold, color)
            # A warning needs a line too, and takes the least telling one.
            for change in self.preview.changes[: _LINES - 1 - bool(clashes)]:
                line.translate(0, line.height())
                verdict = {1: theme.good, -1: theme.bad, 0: theme.muted}[change.gain]
                font = bold if change.gain else plain
                width = draw_text(painter, line, _words(change), font, verdict, RIGHT)
                draw_text(
                    painter, line.adjusted(0, 0, -width - 6, 0), change.label, plain, theme.text
                )
            rest = QRect(
                line.left(), line.bottom() + 3, line.width(), self.height() - line.bottom()
            )
            color = color if clashes else theme.muted
            draw_wrapped(
                painter,
                rest,
                self._remark,
                sized(self.font(), Size.SMALL) if self.preview.changes else plain,
                color,
                Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft,
            )

    def _line_height(self) -> int:
        return QFontMetrics(sized(self.font(), Size.LESSER)).height() + 3
