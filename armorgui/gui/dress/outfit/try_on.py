"""The card that says what a piece would change, while it is pointed at in the wardrobe."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from armorgui.analysis.changes import Change
from armorgui.core.gear.entries import Piece
from armorgui.gui.look.colors import ColorName
from armorgui.gui.state.job import Job
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.labels import label
from armorgui.text.gear import price
from armorgui.text.trying_on import Way, basis, ways_to_wear

_COLORS: dict[int, ColorName] = {1: "good", -1: "bad", 0: "text"}
_ONE_WAY, _BOTH_WAYS = "Double-click to wear it.", "Double-click to swap, or drop it in a gap."


class _ChangeLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._values = label(role="note", wrap=True), label(role="detail")
        self.setLayout(row((self._name, 1), self._values, spacing=6))

    def show_change(self, change: Change) -> None:
        self._name.setText(change.label)
        self._values.setText(_arrow(change))
        self._values.set_color(_COLORS[change.gain])


def _arrow(change: Change) -> str:
    return f"{change.before} → {change.after}"


class TryOnCard(QFrame):
    """A card that floats over the foot of `beside`, so that nothing moves to make room for it."""

    def __init__(self, workspace: Workspace, beside: QWidget) -> None:
        super().__init__(beside.parentWidget())
        self._workspace, self._beside, self._job = workspace, beside, Job(self)
        self.setObjectName("try-on")
        self.setAccessibleName("What this piece would change")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._title, self._tag = label(role="strong", wrap=True), label(role="caption")
        self._first, self._second = label(role="loud", wrap=True), label(role="loud", wrap=True)
        self._warning, self._hint = label(role="note", wrap=True), label(role="caption", wrap=True)
        self._lines: list[_ChangeLine] = []
        self._changes = column(spacing=1)
        parts = self._title, self._tag, self._first, self._changes, self._warning, self._second
        self.setLayout(column(*parts, self._hint, spacing=3, margins=(10, 8)))

    def try_on(self, piece: Piece | None) -> None:
        self._job.cancel()
        self.hide()
        if piece is None:
            announce_change(self, "")
            return
        workspace = self._workspace
        work = partial(ways_to_wear, workspace.loadout, piece, workspace.attack, workspace.units)
        self._job.calculate(work, partial(self._show_ways, piece))

    def _show_ways(self, piece: Piece, ways: Sequence[Way]) -> None:
        if not ways:
            return
        first, second = ways[0], ways[1] if ways[1:] else Way("", 0)
        tags = (
            price(self._workspace.loadout.rules, piece, self._workspace.units),
            "made to order" * piece.made_to_order,
        )
        for widget, text in (
            (self._title, piece.name),
            (self._tag, " · ".join(filter(None, tags))),
            (self._first, first.headline),
            (self._warning, first.warning),
            (self._second, second.headline),
            (
                self._hint,
                f"{basis(self._workspace.loadout)} {_BOTH_WAYS if ways[1:] else _ONE_WAY}",
            ),
        ):
            widget.setText(text)
            widget.setVisible(bool(text))
        self._first.set_color(_COLORS[first.gain])
        self._second.set_color(_COLORS[second.gain])
        self._show_changes(first.changes)
        changes = (f"{change.label}: {_arrow(change)}." for change in first.changes)
        words = f"{piece.name}.", first.headline, *changes, first.warning, second.headline
        self.setAccessibleDescription(" ".join(filter(None, words)))
        self._float()
        announce_change(self, self.accessibleDescription())

    def _show_changes(self, changes: Sequence[Change]) -> None:
        while len(self._lines) < len(changes):
            self._lines.append(_ChangeLine())
            self._changes.addWidget(self._lines[-1])
        for place, line in enumerate(self._lines):
            if place < len(changes):
                line.show_change(changes[place])
            line.setVisible(place < len(changes))

    def _float(self) -> None:
        width = self._beside.width()
        foot = self._beside.geometry().bottomLeft()
        self.ensurePolished()
        height = self.heightForWidth(width)
        self.setGeometry(foot.x(), max(0, foot.y() - height), width, height)
        self.raise_()
        self.show()
