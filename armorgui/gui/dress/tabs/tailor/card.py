"""One piece of the tailor's advice, with the button that takes it."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QLabel

from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.constraints import armor_of
from armorgui.core.campaign.buying import to_buy
from armorgui.gui.actions import tailoring
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.look.colors import ColorName, Tone
from armorgui.gui.look.text import tip
from armorgui.gui.look.theme import restyle
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import TintedBox, column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.labels import Pill, label
from armorgui.text.advice import stats_line, wearing_facts
from armorgui.text.cards import CardText, small_print
from armorgui.text.gear import armor_line

_PICTURE, _MOST_PICTURES, _MOST_FACTS = 26, 6, 4
_CHANGE_COLORS: dict[int, ColorName] = {1: "good", 0: "muted", -1: "bad"}

T = TypeVar("T")
L = TypeVar("L", bound=QLabel)


class AdviceCard(TintedBox):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(Tone.OUTLINE)
        self._workspace = workspace
        self.outfit = workspace.loadout
        self.badges = [Pill() for _ in Card]
        self.change = label(role="loud")
        self.title = label(role="verdict", wrap=True)
        self.detail = label(role="detail", wrap=True)
        self.facts = [label(role="caption") for _ in range(_MOST_FACTS)]
        self.caveats = label(role="caption", wrap=True)
        self._pictures = [QLabel() for _ in range(_MOST_PICTURES)]
        self.wear = button("Wear", lambda: tailoring.buy_and_wear(workspace, self.outfit))
        self.wear.installEventFilter(self)
        for picture in self._pictures:
            picture.setObjectName("picture")
            picture.setFixedSize(_PICTURE + 4, _PICTURE + 4)
        words = column(
            Flow(*self.badges, self.change, gap=6),
            self.title,
            self.detail,
            Flow(*self.facts, gap=3),
            self.caveats,
            spacing=2,
        )
        side = column(None, row(None, *self._pictures, spacing=2), self.wear, None, spacing=5)
        side.setAlignment(self.wear, Qt.AlignmentFlag.AlignRight)
        self.setLayout(row((words, 1), side, spacing=10, margins=(12, 8)))

    def show_advice(self, text: CardText) -> None:
        self.outfit = outfit = text.suggestion.loadout
        loadout, units = self._workspace.loadout, self._workspace.units
        for pill, badge in _filled(self.badges, text.badges):
            pill.setText(badge)
        self.change.setText(text.change)
        self.change.set_color(_CHANGE_COLORS[text.direction])
        self.title.setText(text.title)
        self.detail.setText(text.detail)
        found = wearing_facts(outfit, units)
        for words, fact in _filled(self.facts, found):
            words.setText(fact.text if fact is found[-1] else f"{fact.text} ·")
            words.set_color("bad" if fact.drawback else None)
        self.caveats.setText(" ".join(small_print(outfit, loadout)))
        for words in (self.change, self.detail, self.caveats):
            words.setVisible(bool(words.text()))
        for picture, piece in _filled(self._pictures, armor_of(outfit)):
            picture.setPixmap(piece_pixmap(piece, _PICTURE, self.devicePixelRatioF()))
            picture.setAccessibleName(piece.name)
        self._show_button(text)
        set_tooltip(self, tip(stats_line(text.suggestion, units), title=armor_line(outfit)))
        summary = ", ".join(filter(None, (*text.badges, text.change)))
        self.setAccessibleName(f"{summary}: {text.title} {text.detail}".strip())
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Drop a double click's second half, which would buy whatever has taken this card."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _show_button(self, text: CardText) -> None:
        buys = bool(to_buy(self.outfit))
        verb = "Buy and wear" if buys else "Wear"
        self.wear.setText(verb)
        self.wear.setAccessibleName(f"{verb} {armor_line(self.outfit)}")
        self.wear.setVisible(not text.is_worn)
        restyle(self.wear, "look", "primary" if buys and text.direction > 0 else "")


def _filled(labels: list[L], values: Sequence[T]) -> list[tuple[L, T]]:
    """Pair each value with a label, and hide the labels that are left over."""
    for place, each in enumerate(labels):
        each.setVisible(place < len(values))
    return list(zip(labels, values, strict=False))
