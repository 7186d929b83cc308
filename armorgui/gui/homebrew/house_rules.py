"""The house rules: each ruling with its default and a live example."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QSizePolicy

from armorgui.core.ruleset.hit_spread import HitSpread
from armorgui.core.values.fields import FieldSpec, field_specs
from armorgui.core.values.readers import reader_for
from armorgui.gui.actions import homebrew
from armorgui.gui.homebrew.hit_spread import HitSpreadCard
from armorgui.gui.look.colors import Tone
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import TintedBox, column, holder, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.forms.editors import editor_for, figure_box, first_fault, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy, FigureBox
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.scrolling import FittedScroll
from armorgui.gui.widgets.tab_order import order_tab_stops


class RuleCard(TintedBox):
    def __init__(self, workspace: Workspace, spec: FieldSpec) -> None:
        super().__init__()
        self._workspace, self._spec = workspace, spec
        self.editor = (
            figure_box(spec, ExplainedBy.PANEL, optional=True)
            if reader_for(spec)
            else editor_for(spec)
        )
        self.example = label(role="detail", wrap=True)
        self._sentence = label(role="note", wrap=True)
        self.reset = button("Reset", partial(self._set, spec.default))
        self.reset.setProperty("look", "link")
        self.reset.setAccessibleName(f"Reset {spec.title}")
        if isinstance(self.editor, FigureBox):
            self.editor.setPlaceholderText("default")
            self.editor.fault_changed.connect(self.refresh)
        # The column is narrow, and must not widen for a long choice.
        self.editor.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        top = row((label(spec.title, "strong", wrap=True), 1), self.reset)
        self.setLayout(
            column(top, self.editor, self._sentence, self.example, spacing=3, margins=(8, 6))
        )
        self.editor.edited.connect(self._set)

    def refresh(self) -> None:
        loadout, units, name = self._workspace.loadout, self._workspace.units, self._spec.name
        show_value(self.editor, getattr(loadout.house_rules, name), units)
        default = loadout.rules.house_rules_model().setting(name, units)
        self._sentence.setText(f"{self._spec.description} Default: {default}.")
        self.reset.setVisible(name in loadout.house_rules.changed())
        fault = first_fault([self.editor])
        example = loadout.rules.house_rule_example(name, loadout.house_rules, units)
        self.example.setText(fault or example)
        self.example.set_color("bad" if fault else "accent")

    def _set(self, value: object) -> None:
        value = self._spec.default if value is None else value
        homebrew.set_house_rule(self._workspace, self._spec, value, merges=True)


class HouseRulesPanel(Panel):
    finished = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.cards: dict[str, RuleCard] = {}
        self.spread = HitSpreadCard(workspace)
        self._cards = column(spacing=6)
        self._intro = label(role="note", wrap=True)
        self.done = button("Done", self.finished.emit, primary=True)
        self.differs = TintedBox(Tone.ACCENT)
        self.differs.setLayout(
            column(
                label("These are not your usual house rules.", "detail", wrap=True),
                button("Use the usual ones", partial(homebrew.use_usual_house_rules, workspace)),
                button("Keep for new files", partial(homebrew.keep_house_rules, workspace)),
                spacing=4,
                margins=(8, 6),
            )
        )
        cards = FittedScroll(holder(column(self._intro, self._cards, self.spread, spacing=6)))
        top = row((label("House rules", "verdict"), 1), self.done)
        self.setLayout(column(top, (cards, 1000), self.differs, None, margins=8))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        loadout = self.workspace.loadout
        if not self.unchanged(loadout.rules):
            for card in self.cards.values():
                # Losing the focus would have it look for its rule among the new ones.
                with QSignalBlocker(card.editor):
                    card.hide()
                card.deleteLater()
            specs = field_specs(loadout.rules.house_rules_model)
            self.cards = {
                name: RuleCard(self.workspace, spec)
                for name, spec in specs.items()
                if spec.kind is not HitSpread
            }
            for card in self.cards.values():
                self._cards.addWidget(card)
            self.spread.raise_()  # Tab stops are put in the order of the children.
            order_tab_stops(self)
        for card in self.cards.values():
            card.refresh()
        self.spread.refresh()
        scope = (
            "hold for everyone in this campaign"
            if self.workspace.document.is_campaign
            else "are saved with this loadout"
        )
        self._intro.setText(
            f"Where the rules leave room for argument. These {scope}; "
            "Help lists every other ruling."
        )
        usual = self.workspace.library.pack.house_rules(loadout.rules)
        self.differs.setVisible(usual != loadout.house_rules)
