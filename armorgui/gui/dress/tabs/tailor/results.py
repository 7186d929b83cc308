"""The tailor's advice: the best outfits, and cost against damage."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from armorgui.analysis.tailor.brief import Advice, Suggestion
from armorgui.core import edits
from armorgui.core.values.units import Measure, Units
from armorgui.gui.dress.tabs.tailor.bargains import BargainsChart
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder, row, scrolling
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.lazy_panel import order_tab_stops
from armorgui.gui.widgets.look.colors import Tone
from armorgui.gui.widgets.plot import Axis, Dot, Plot, Series, staircase
from armorgui.gui.widgets.text import heading, label, restyle, tip
from armorgui.text.advice import armor_line, figures_line


class SuggestionCard(QFrame):
    def __init__(self, results: "Results", place: int) -> None:
        super().__init__()
        self.title = label(role="strong", wrap=True)
        self.figures = label(role="detail", wrap=True)
        self.caveats = label(role="caption", wrap=True)
        self.wear = button("Wear", lambda: results.wear(results.advice.best[place]))
        words = column(self.title, self.figures, self.caveats, spacing=1)
        self.setLayout(row((words, 1), self.wear, margins=(10, 6)))


class Results(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.advice = Advice((), (), "")
        self.cards: list[SuggestionCard] = []
        self._cards = column(None, spacing=5)
        self._plotted: list[Suggestion] = []
        self.chart = BargainsChart()
        title = row(
            heading("Bargains"),
            label("damage per attack by cost; click a dot to wear it", "caption"),
            None,
        )
        self.setLayout(
            column((scrolling(holder(self._cards)), 5), title, (self.chart, 2), spacing=5)
        )
        self.chart.picked.connect(lambda index: self.wear(self._plotted[index]))

    def show_advice(self, advice: Advice, caveats: Sequence[list[str]]) -> None:
        """`caveats` has a list for each of the best, then for each bargain."""
        self.advice, units = advice, self._workspace.units
        while len(self.cards) < len(advice.best):
            self.cards.append(SuggestionCard(self, len(self.cards)))
            self._cards.insertWidget(len(self.cards) - 1, self.cards[-1])
            order_tab_stops(self)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(advice.best))
        for card, suggestion, notes in zip(self.cards, advice.best, caveats, strict=False):
            card.title.setText(armor_line(suggestion.loadout))
            card.figures.setText(figures_line(suggestion, units))
            card.caveats.setText(" ".join(notes))
            card.wear.setAccessibleName(f"Wear {armor_line(suggestion.loadout)}")
        self._plotted = [*advice.best, *advice.bargains]
        self.chart.show_plot(self._plot(caveats, units) if advice.bargains else None)
        self.mark_the_worn()

    def mark_the_worn(self) -> None:
        for card, suggestion in zip(self.cards, self.advice.best, strict=False):
            worn = suggestion.loadout.layers == self._workspace.loadout.layers
            restyle(card, "tone", Tone.ACCENT if worn else Tone.PLAIN)
            card.wear.setText("Worn" if worn else "Wear")

    def wear(self, suggestion: Suggestion) -> None:
        outfit = suggestion.loadout
        self._workspace.edit(f"Wear {armor_line(outfit)}", partial(edits.wear, other=outfit))

    def _plot(self, caveats: Sequence[list[str]], units: Units) -> Plot:
        dots = [
            Dot(
                (units.shown(Measure.MONEY, each.loadout.cost_usd), float(each.damage_per_attack)),
                tooltip=tip(figures_line(each, units), *notes, title=armor_line(each.loadout)),
                hollow=each not in self.advice.bargains,
            )
            for each, notes in zip(self._plotted, caveats, strict=True)
        ]
        end = max(10, *(dot.at[0] for dot in dots)) * 1.05
        frontier = staircase([dot.at for dot in dots[len(self.advice.best) :]], end)
        told = (
            f"{armor_line(each.loadout)}: {figures_line(each, units)}."
            for each in self.advice.bargains
        )
        return Plot(
            across=Axis(end, units.pattern(Measure.MONEY)),
            up=Axis(max(0.1, *(dot.at[1] for dot in dots)) * 1.1),
            description=f"The outfits that nothing as cheap can beat. {' '.join(told)}",
            series=(Series(frontier, filled=True),),
            dots=tuple(dots),
        )
