"""How the whole fight would go from here, kept up in the background."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy

from armorgui.analysis.forecast import ranges
from armorgui.analysis.forecast.forecast import (
    Finished,
    Forecast,
    Prospect,
    Stalemate,
    forecast,
    has_two_sides,
    inputs_of,
)
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Side
from armorgui.core.values.fields import field_specs
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import tip
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.answer_box import HEADLINE_COLORS
from armorgui.gui.widgets.boxes import TintedBox, column, holder, row
from armorgui.gui.widgets.forms.editors import figure_box, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy
from armorgui.gui.widgets.labels import FittedLabel, label
from armorgui.text.forecast import ForecastText, assumptions, describe, length, rough_percent

_SAFE_PERCENT, _DEADLY_PERCENT = 85, 50
_WORKING = "Working out how the fight would go…"
_GUIDE = "Assumes one attack a round, and no cover, healing or retreat."


class FightForecast(Panel):
    """The forecast at one height, whatever it says. With one side here it takes no room."""

    PAUSE_MS = 250
    """A calculation waits this long, so that a run of edits starts only one."""
    STALE_MS = 1000
    """The last forecast stays for this long, so that a quick update does not flicker."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._ranges: dict[str, float] = {}
        """The range that was typed for each open file."""
        self._document: str | None = None
        self._prospect: Prospect | None = None
        self._job = self.new_job()
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.timeout.connect(partial(self._show, None))

        self.headline = FittedLabel("verdict", least=1)
        self.details = [FittedLabel("detail", least=1) for _ in range(2)]
        self.guide = FittedLabel("note", least=1)
        self.range_box = figure_box(field_specs(Attack)["range_ft"], ExplainedBy.BOX)
        self.range_box.setAccessibleName("Range for the forecast")
        self.range_box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        set_tooltip(self.range_box, tip("How far apart the two sides are now."))
        self.range_box.edited.connect(self._set_range)
        self._range_part = holder(row(label("from", "note"), self.range_box, spacing=6))
        self.box = TintedBox()
        self.box.setAccessibleName("Forecast")
        top = row((self.headline, 1), self._range_part)
        self.box.setLayout(column(top, *self.details, self.guide, spacing=1, margins=(12, 7)))
        self.setLayout(column(self.box))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def _range_ft(self) -> float:
        return self._ranges.get(self.workspace.document.key, ranges.USUAL_FT)

    def refresh(self) -> None:
        # The box hides and not the panel, which would then get no refresh to bring it back.
        campaign, document = self.workspace.campaign, self.workspace.document.key
        wanted = has_two_sides(campaign)
        self.box.setVisible(wanted)
        show_value(self.range_box, self._range_ft, self.workspace.units)
        if not self.unchanged(document, inputs_of(campaign), self._range_ft):
            self._range_part.setVisible(ranges.has_range(campaign.rules))
            if document != self._document or not wanted:
                self._document = document
                self._show(None)
            if wanted:
                work = partial(forecast, campaign, self._range_ft)
                self._job.start_when_idle(work, self._show, self.PAUSE_MS)
                if not self._patience.isActive():
                    self._patience.start(self.STALE_MS)
            else:
                self._job.cancel()
        self._show_assumptions()

    def _set_range(self, feet: float | None) -> None:
        self._ranges[self.workspace.document.key] = ranges.USUAL_FT if feet is None else feet
        self.refresh()

    def _show(self, prospect: Prospect | None) -> None:
        self._patience.stop()
        self._prospect, tone = prospect, _tone(prospect)
        text = ForecastText(_WORKING) if prospect is None else describe(prospect, rough=True)
        self.box.set_tone(tone)
        self.headline.set_color(HEADLINE_COLORS.get(tone, "accent"))
        self.headline.setText(text.headline)
        for line, words in zip_longest(self.details, text.details):
            line.setText(words or "")
        self._show_assumptions()
        if prospect is not None:
            announce_change(self.box, text.headline)

    def _show_assumptions(self) -> None:
        lines = []
        if isinstance(self._prospect, Forecast):
            lines = [
                f"From {self._prospect.fights:,} simulated fights. {length(self._prospect)}",
                *assumptions(self.workspace.campaign, self._range_ft, self.workspace.units),
            ]
        self.guide.setText(_GUIDE if lines else "")
        set_tooltip(self.guide, tip(*lines))


def _tone(prospect: Prospect | None) -> Tone:
    match prospect:
        case None | Stalemate():
            return Tone.PLAIN
        case Finished(winner):
            return Tone.ACCENT if winner is Side.PARTY else Tone.BAD
        case Forecast(party_wins=wins, undecided=undecided):
            if rough_percent(wins) >= _SAFE_PERCENT:
                return Tone.ACCENT
            return Tone.BAD if rough_percent(wins + undecided) < _DEADLY_PERCENT else Tone.WARN
    return Tone.BAD
