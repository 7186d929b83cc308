"""One outfit on a card: how long it lasts, what it is, and what it costs."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from armorgui.analysis.endurance import NEVER, attacks_text, lasts_longer
from armorgui.analysis.tailor.advice import Suggestion
from armorgui.analysis.tailor.cards import Card
from armorgui.core import edits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR
from armorgui.gui.actions import dressing
from armorgui.gui.art.icons import piece_pixmap
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.theme import restyle
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import TintedBox, column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.labels import Pill, label
from armorgui.text.advice import caveats, facts
from armorgui.text.gear import armor_line

_PICTURE, _MOST_PICTURES, _MOST_FACTS = 24, 6, 5

T = TypeVar("T")
L = TypeVar("L", bound=QLabel)


class OutfitCard(TintedBox):
    """A card for a suggested outfit, with a button to wear it, or for the outfit that is worn."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._outfit = workspace.loadout
        self.count, self.unit = label(role="count"), label(role="caption")
        self.title = label(role="strong", wrap=True)
        self.caveats = label(role="caption", wrap=True)
        self.names = [Pill() for _ in Card]
        self.facts = [label(role="caption") for _ in range(_MOST_FACTS)]
        self._pictures = [QLabel() for _ in range(_MOST_PICTURES)]
        self.wear = button("Wear", lambda: dressing.wear(workspace, self._outfit))
        for picture in self._pictures:
            picture.setObjectName("picture")
            picture.setFixedSize(_PICTURE + 4, _PICTURE + 4)
        for centered in (self.count, self.unit):
            centered.setAlignment(Qt.AlignmentFlag.AlignCenter)
            centered.setMinimumWidth(self.fontMetrics().horizontalAdvance("attacks"))
        top = row((Flow(*self.names, gap=4), 1), row(*self._pictures, spacing=2), self.wear)
        top.addStrut(_PICTURE + 4)
        words = column(top, self.title, Flow(*self.facts, gap=3), self.caveats, spacing=0)
        count = column(None, self.count, self.unit, None, spacing=0)
        self.setLayout(row(count, (words, 1), margins=(8, 4, 8, 4)))

    def show_worn(self, attacks: float | None) -> None:
        """Show the worn outfit. Omit caveats, whose length would move cards under the pointer."""
        outfit = self._workspace.loadout
        self._show(outfit, ["What you wear now" if outfit.legal else "Cannot be worn"], attacks)
        self.set_tone(Tone.PLAIN)
        self.caveats.hide()
        self.wear.hide()

    def show_suggestion(self, suggestion: Suggestion, to_beat: float | None) -> None:
        outfit, attacks, cards = suggestion
        self._show(outfit, [card.label for card in cards], attacks)
        self.set_tone(Tone.OUTLINE)
        longer = to_beat is not None and lasts_longer(attacks, to_beat)
        self.count.set_color("good" if longer else None)
        layers = edits.still_wet(self._workspace.loadout, outfit).layers
        wet = ["This is with a dry vest, and yours is wet."] if layers != outfit.layers else []
        self.caveats.setText(" ".join(wet or caveats(outfit)))
        self.caveats.setVisible(bool(self.caveats.text()))
        worn = layers == self._workspace.loadout.layers
        self.wear.setText("Worn" if worn else "Wear")
        self.wear.setAccessibleName(f"Wear {armor_line(outfit)}")
        restyle(self.wear, "look", "quiet" if worn else "")
        self.show()

    def _show(self, outfit: Loadout, names: Sequence[str], attacks: float | None) -> None:
        self._outfit = outfit
        if attacks is None:
            self.count.setText("…" if outfit.legal else "—")
        else:
            self.count.setText(attacks_text(attacks, outfit.character.hit_points, never="∞"))
        self.unit.setText("never hurt" if attacks == NEVER else "attacks")
        for mark, name in _filled(self.names, names):
            mark.setText(name)
        self.title.setText(armor_line(outfit))
        found = facts(outfit, self._workspace.units)
        for words, fact in _filled(self.facts, found):
            words.setText(fact.text if fact is found[-1] else f"{fact.text} ·")
            words.set_color("bad" if fact.drawback else "text")
        armor = [each.piece for each in outfit.outfit if each.piece.slot in ARMOR]
        for picture, piece in _filled(self._pictures, armor):
            picture.setPixmap(piece_pixmap(piece, _PICTURE, self.devicePixelRatioF()))
            picture.setAccessibleName(piece.name)
        lasts = f"{self.count.text()} {self.unit.text()}"
        self.setAccessibleName(f"{', '.join(names)}: {armor_line(outfit)}, {lasts}")


def _filled(labels: list[L], values: Sequence[T]) -> list[tuple[L, T]]:
    """Pair each value with a label, and hide the labels that are left over."""
    for place, each in enumerate(labels):
        each.setVisible(place < len(values))
    return list(zip(labels, values, strict=False))
