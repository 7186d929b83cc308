"""The tailor's advice: the cards, or the full ranking."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from armorgui.analysis.tailor.cards import Card
from armorgui.gui.dress.tabs.tailor.card import AdviceCard
from armorgui.gui.dress.tabs.tailor.ranking import Ranking
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.scrolling import FittedScroll
from armorgui.text.cards import CardText


class Results(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        # One more than there are names, for the advice to keep what is worn.
        self.cards = [AdviceCard(workspace) for _ in range(len(Card) + 1)]
        self.footnote = label(role="caption", wrap=True)
        self.assumptions = label(role="caption", wrap=True)
        self.more = quiet_button("All outfits", "Switch between the advice and all", self._switch)
        self.more.setObjectName("link")
        self.ranking = Ranking(workspace)
        self._advice = FittedScroll(holder(column(*self.cards, spacing=6)))
        self.setLayout(
            column(
                (self._advice, 1000),
                row((self.footnote, 1), (self.assumptions, 1), self.more),
                (self.ranking, 1000),
                None,
                spacing=4,
            )
        )
        for widget in (self.ranking, self.assumptions, *self.cards):
            widget.hide()

    def show_cards(self, texts: Sequence[CardText]) -> None:
        if any(card.wear.hasFocus() for card in self.cards):
            self.more.setFocus()  # Or a second press of Space could buy the next card.
        for card in self.cards[len(texts) :]:
            card.hide()
        for card, text in zip(self.cards, texts, strict=False):
            card.show_advice(text)

    def _switch(self) -> None:
        everything = self.ranking.isHidden()
        self._advice.setVisible(not everything)
        self.footnote.setVisible(not everything)
        self.ranking.setVisible(everything)
        self.assumptions.setVisible(everything)
        self.more.setText("Back to the advice" if everything else "All outfits")
