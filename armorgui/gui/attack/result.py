"""What one hit comes to: its steps, over a verdict that keeps its height whatever it says."""

from PySide6.QtWidgets import QWidget

from armorgui.analysis.shot import Walk
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Weapon
from armorgui.gui.attack.steps import StepsView
from armorgui.gui.look.colors import EFFECT_COLORS, ColorName, Tone
from armorgui.gui.models.steps import StepsModel
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.labels import FittedLabel
from armorgui.text.attack import verdict
from armorgui.text.outlook import Risk

RISK_TONES = {Risk.LOW: Tone.ACCENT, Risk.SOME: Tone.WARN, Risk.HIGH: Tone.BAD}


class HitResult(QWidget):
    def __init__(self, *buttons: QWidget) -> None:
        """Beside any buttons there is room for a second line, on what else follows from a hit."""
        super().__init__()
        self._model = StepsModel(self)
        self.steps = StepsView(self._model)
        self.verdict, self.aftermath = FittedLabel("verdict"), FittedLabel("caption")
        words = column(None, self.verdict, self.aftermath, None, spacing=0)
        self.setLayout(column((self.steps, 1), row((words, 1), *buttons), spacing=3))
        self.aftermath.setVisible(bool(buttons))

    def show_hit(self, hit: Walk, target: Loadout, weapon: Weapon) -> None:
        self._model.set_steps(hit.steps, hit.outcome.effect)
        aftermath = target.rules.aftermath(weapon, hit.outcome)
        self._say(verdict(hit.outcome, target), EFFECT_COLORS[hit.outcome.effect], aftermath)

    def show_no_hit(
        self, words: str, color: ColorName, *, aftermath: str = "", placeholder: str = ""
    ) -> None:
        """Show a verdict alone, with `placeholder` where the steps would be."""
        self._model.set_steps(())
        self.steps.when_empty = placeholder
        self.steps.viewport().update()
        self._say(words, color, aftermath)

    def _say(self, words: str, color: ColorName, aftermath: str) -> None:
        self.verdict.setText(words)
        self.verdict.set_color(color)
        self.aftermath.setText(aftermath)
