"""The house rule for where hits land: two presets, and a weight for each place."""

from functools import partial

from armorgui.core.errors import InputError
from armorgui.core.ruleset.hit_spread import ALWAYS_THE_CHEST, USUAL_SPREAD, HitSpread
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.values.checking import checked
from armorgui.core.values.fields import field_specs
from armorgui.core.values.words import capitalized
from armorgui.gui.actions import homebrew
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import TintedBox, captioned, column, row
from armorgui.gui.widgets.buttons import button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.editors import figure_box, first_fault
from armorgui.gui.widgets.forms.figures import ExplainedBy
from armorgui.gui.widgets.labels import label

_NAME = "hit_spread"


class HitSpreadCard(TintedBox):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._spec = workspace, field_specs(HouseRules)[_NAME]
        specs = field_specs(HitSpread)
        self.boxes = {name: figure_box(spec, ExplainedBy.PANEL) for name, spec in specs.items()}
        self.reset = button("Reset", partial(self._set, USUAL_SPREAD))
        self.reset.setProperty("look", "link")
        self.reset.setAccessibleName(f"Reset {self._spec.title}")
        self.chest = button("Always the chest", partial(self._set, ALWAYS_THE_CHEST))
        self.example = label(role="detail", wrap=True)
        self._nowhere = ""
        for name, box in self.boxes.items():
            box.edited.connect(partial(self._set_weight, name))
            box.fault_changed.connect(self.refresh)
            box.editingFinished.connect(self._forget_refusal)
        self.setLayout(
            column(
                row((label(self._spec.title, "strong", wrap=True), 1), self.reset),
                label(self._spec.description, "note", wrap=True),
                Flow(*(captioned(specs[name].title, box) for name, box in self.boxes.items())),
                row(self.chest, None),
                self.example,
                spacing=3,
                margins=(8, 6),
            )
        )

    def refresh(self) -> None:
        house_rules = self._workspace.loadout.house_rules
        for name, box in self.boxes.items():
            box.show_value(getattr(house_rules.hit_spread, name))
        self.reset.setVisible(house_rules.hit_spread != USUAL_SPREAD)
        self.chest.setEnabled(house_rules.hit_spread != ALWAYS_THE_CHEST)
        fault = first_fault(self.boxes.values()) or self._nowhere
        self.example.setText(fault or f"Hits: {house_rules.setting(_NAME, self._workspace.units)}.")
        self.example.set_color("bad" if fault else "accent")

    def _set_weight(self, name: str, weight: float) -> None:
        weights = dict(self._workspace.loadout.house_rules.hit_spread) | {name: weight}
        self._nowhere = ""
        try:
            self._set(checked(HitSpread, weights), merges=True)
        except InputError as error:
            self._nowhere = f"{capitalized(str(error))}."
        self.refresh()

    def _forget_refusal(self) -> None:
        self._nowhere = ""
        self.refresh()

    def _set(self, spread: HitSpread, *, merges: bool = False) -> None:
        homebrew.set_house_rule(self._workspace, self._spec, spread, merges=merges)
