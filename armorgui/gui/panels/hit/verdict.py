"""What one hit comes to, in a line that keeps its height whatever it says."""

from PySide6.QtWidgets import QWidget

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.gear.entries import Weapon
from armorgui.gui.look.colors import ColorName
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.labels import ElidedLabel
from armorgui.text.fight import verdict

EFFECT_COLORS: dict[Effect, ColorName] = {
    Effect.STOPPED: "good",
    Effect.BRUISE: "warn",
    Effect.BUFFETING: "warn",
    Effect.WOUND: "bad",
}


class HitVerdict(QWidget):
    def __init__(self, *, with_aftermath: bool) -> None:
        super().__init__()
        self._headline, self.aftermath = ElidedLabel("verdict"), ElidedLabel("caption")
        self.setLayout(column(None, self._headline, self.aftermath, None, spacing=0))
        self.aftermath.setVisible(with_aftermath)

    def text(self) -> str:
        return self._headline.text()

    def say(self, words: str, color: ColorName, aftermath: str = "") -> None:
        self._headline.setText(words)
        self._headline.set_color(color)
        self.aftermath.setText(aftermath)

    def show_outcome(self, outcome: Outcome, target: Loadout, weapon: Weapon) -> None:
        aftermath = target.rules.aftermath(weapon, outcome)
        self.say(verdict(outcome, target), EFFECT_COLORS[outcome.effect], aftermath)
