"""One outfit on a card: how long it lasts, what it is, and what it costs."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel

from armorgui.analysis.endurance import NEVER, attacks_text, lasts_longer
from armorgui.analysis.tailor.advice import Suggestion
from armorgui.analysis.tailor.cards import Card
from armorgui.core.gear.body import ARMOR
from armorgui.gui.actions import dressing
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.look.colors import Tone
from armorgui.gui.widgets.text import label, pill, restyle
from armorgui.text.advice import caveats, facts
from armorgui.text.gear import armor_line

_PICTURE, _MOST_PICTURES, _MOST_FACTS = 26, 5, 5
_ROOMY_LINES = 26

T = TypeVar("T")


class OutfitCard(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.suggestion: Suggestion | None = None
        self.count, self._unit = label(role="count"), label(role="caption")
        self.title = label(role="strong", wrap=True)
        self.caveats = label(role="caption", wrap=True)
        self.names = [pill() for _ in range(len(Card))]
        self.facts = [label(role="detail") for _ in range(_MOST_FACTS)]
        self._pictures = [QLabel() for _ in range(_MOST_PICTURES)]
        self.wear = button("Wear", self._wear)
        for picture in self._pictures:
            picture.setObjectName("picture")
            picture.setFixedSize(_PICTURE + 4, _PICTURE + 4)
        for centered in (self.count, self._unit):
            centered.setAlignment(Qt.AlignmentFlag.AlignCenter)
            centered.setMinimumWidth(self.fontMetrics().horizontalAdvance("never hurt") - 8)
        self._shelf = holder(row(*self._pictures, spacing=2))
        top = row((self.title, 1), self._shelf, self.wear)
        words = column(
            Flow(*self.names, gap=4), top, Flow(*self.facts, gap=4), self.caveats, spacing=0
        )
        count = column(None, self.count, self._unit, None, spacing=0)
        self.setLayout(row(count, (words, 1), margins=(8, 6, 10, 6)))

    def show_outfit(self, suggestion: Suggestion, *, worn: bool, to_beat: float | None) -> None:
        self.suggestion, outfit = suggestion, suggestion.loadout
        attacks = suggestion.attacks_to_down
        never = attacks == NEVER
        self.count.setText(attacks_text(attacks, outfit.character.hit_points, never="∞"))
        self._unit.setText("never hurt" if never else "attacks")
        longer = to_beat is not None and lasts_longer(attacks, to_beat)
        restyle(self.count, "ink", "good" if longer else "")
        restyle(self, "tone", Tone.PLAIN if worn else Tone.OUTLINE)

        names = ["What you wear now"] if worn else [card.label for card in suggestion.cards]
        for mark, name in _filled(self.names, names):
            mark.setText(name)
        self.title.setText(armor_line(outfit))
        found = facts(outfit, self._workspace.units)
        for words, fact in _filled(self.facts, found):
            words.setText(fact.text if fact is found[-1] else f"{fact.text} ·")
            restyle(words, "ink", "bad" if fact.drawback else "")
        self.caveats.setText(" ".join(caveats(outfit)))
        self.caveats.setVisible(bool(self.caveats.text()))
        armor = [each.piece for each in outfit.outfit if each.piece.slot in ARMOR]
        for picture, piece in _filled(self._pictures, armor):
            picture.setPixmap(piece_pixmap(piece, _PICTURE, self.devicePixelRatioF()))
            picture.setAccessibleName(piece.name)
        self.wear.setVisible(not worn)
        self.wear.setAccessibleName(f"Wear {armor_line(outfit)}")
        self.setAccessibleName(f"{', '.join(names)}: {armor_line(outfit)}")
        self.show()

    def mark_as_worn(self, worn: bool) -> None:
        """The card stays where it is, so that nothing moves under the pointer."""
        self.wear.setText("Worn" if worn else "Wear")
        restyle(self.wear, "look", "quiet" if worn else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shelf.setVisible(self.width() > self.fontMetrics().height() * _ROOMY_LINES)

    def _wear(self) -> None:
        if self.suggestion:
            dressing.wear(self._workspace, self.suggestion.loadout)


def _filled(labels: list[QLabel], values: list[T]) -> list[tuple[QLabel, T]]:
    """Each value with its label. The labels that are left over are hidden."""
    for place, each in enumerate(labels):
        each.setVisible(place < len(values))
    return list(zip(labels, values, strict=False))
