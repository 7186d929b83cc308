"""The base of everything that shows the workspace."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from armorgui.gui.state.job import Job
from armorgui.gui.state.workspace import Workspace


class Panel(QWidget):
    """A widget that refreshes whenever the workspace changes, but does no work while hidden."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._stale = True
        self._jobs: list[Job] = []
        self._inputs: object = None
        workspace.changed.connect(self._workspace_changed)

    def refresh(self) -> None:
        raise NotImplementedError

    def new_job(self) -> Job:
        """Return a job that is cancelled when the panel hides, and redone when it shows again."""
        self._jobs.append(Job(self))
        return self._jobs[-1]

    def unchanged(self, *inputs: object) -> bool:
        """Return whether these are the last refresh's inputs, so that this one can stop."""
        same, self._inputs = inputs == self._inputs, inputs
        return same

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._stale = False
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        for job in self._jobs:
            if job.running:
                job.cancel()
                self._stale, self._inputs = True, None

    def _workspace_changed(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()
