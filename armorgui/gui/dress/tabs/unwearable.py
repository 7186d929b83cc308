"""What a tab shows in place of its numbers while the outfit has an error."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from armorgui.analysis.fixes import Fix, best_fix
from armorgui.gui.actions import dressing
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.look.text import literal
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.labels import label

_PICTURE, _MOST_PICTURES = 84, 3


class Unwearable(Panel):
    """A panel that shows the pieces that clash, and offers the fix."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._fix: Fix | None = None
        self._job = self.new_job()
        self._job.waiting.connect(lambda: self._offer(None))
        self._pictures = [QLabel() for _ in range(_MOST_PICTURES)]
        self.fix_button = button("", self._apply, primary=True)
        note = label("The odds will be back here once that is put right.", "note", wrap=True)
        note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pictures, fix = (
            row(None, *self._pictures, None, spacing=16),
            row(None, self.fix_button, None),
        )
        self.setLayout(column(None, pictures, note, fix, None, None, spacing=12))
        self.hide()

    def refresh(self) -> None:
        loadout = self.workspace.loadout
        if loadout.legal:
            return
        problem = loadout.problems[0]
        pieces = [loadout.outfit[layer].piece for layer in problem.layers]
        for index, picture in enumerate(self._pictures):
            picture.setVisible(index < len(pieces))
            if index < len(pieces):
                picture.setPixmap(piece_pixmap(pieces[index], _PICTURE, self.devicePixelRatioF()))
                picture.setAccessibleName(pieces[index].name)
        self._job.calculate(partial(best_fix, loadout, problem), self._offer)

    def _offer(self, fix: Fix | None) -> None:
        self._fix = fix
        self.fix_button.setText(literal(self._fix.name, 40) if self._fix else "")
        self.fix_button.setVisible(self._fix is not None)

    def _apply(self) -> None:
        if fix := self._fix:
            dressing.apply_fix(self.workspace, fix)
