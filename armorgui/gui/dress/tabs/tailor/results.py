"""The tailor's advice: the cards and what money buys, or the full ranking."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from armorgui.analysis.tailor.advice import Advice, Suggestion
from armorgui.analysis.tailor.cards import Card
from armorgui.gui.actions import dressing
from armorgui.gui.dress.tabs.tailor.card import OutfitCard
from armorgui.gui.dress.tabs.tailor.pareto_front import ParetoChart, pareto_plot
from armorgui.gui.dress.tabs.tailor.ranking import Ranking
from armorgui.gui.models.table import TableRow
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.widgets.labels import heading, label
from armorgui.gui.widgets.scrolling import FittedScroll


class Findings(NamedTuple):
    advice: Advice
    assumptions: str
    ranking: list[TableRow[Suggestion]]


class Results(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.advice = Advice()
        self._current: float | None = None
        self.now = OutfitCard(workspace)
        self.cards = [OutfitCard(workspace) for _ in Card]
        self.assumptions = label(role="caption", wrap=True)
        self.more = quiet_button("More outfits", "Switch between the picks and all", self._switch)
        self.more.setObjectName("link")
        self.chart = ParetoChart()
        self.ranking = Ranking(workspace)
        self.ranking.hide()
        self._picks = FittedScroll(holder(column(*self.cards, spacing=4)))
        self._money = holder(
            column(heading("What money buys · attacks lasted"), (self.chart, 1), spacing=2)
        )
        self.setLayout(
            column(
                self.now,
                (self._picks, 1000),
                row((self.assumptions, 1), self.more),
                (self._money, 1),
                (self.ranking, 1),
                spacing=4,
            )
        )
        self.chart.picked.connect(self._wear_from_chart)

    def show_findings(self, findings: Findings) -> None:
        self.advice = findings.advice
        self.assumptions.setText(findings.assumptions)
        self.ranking.show_lines(findings.ranking)
        self.show_current(self._current)

    def show_current(self, attacks: float | None) -> None:
        """Show how long the worn outfit lasts: None if it cannot be worn, or is not known yet."""
        self._current, advice = attacks, self.advice
        self.now.show_worn(attacks)
        for card in self.cards[len(advice.cards) :]:
            card.hide()
        for card, suggestion in zip(self.cards, advice.cards, strict=False):
            card.show_suggestion(suggestion, to_beat=attacks)
        current = None if attacks is None else Suggestion(self._workspace.loadout, attacks)
        units = self._workspace.units
        self.chart.show_plot(pareto_plot(advice, current, units) if advice.pareto_front else None)

    def _switch(self) -> None:
        everything = self.ranking.isHidden()
        self._picks.setVisible(not everything)
        self._money.setVisible(not everything)
        self.ranking.setVisible(everything)
        self.more.setText("Back to the picks" if everything else "More outfits")

    def _wear_from_chart(self, index: int) -> None:
        for suggestion in self.advice.pareto_front[index : index + 1]:
            dressing.wear(self._workspace, suggestion.loadout)
