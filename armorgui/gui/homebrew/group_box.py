"""One box for several figures of an entry, such as its DR against every kind of weapon."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from armorgui.core.gear.entries import FieldGroup
from armorgui.core.gear.entry_draft import EntryDraft
from armorgui.core.values.fields import field_specs
from armorgui.gui.widgets.boxes import column
from armorgui.gui.widgets.forms.choices import TickBox
from armorgui.gui.widgets.forms.editors import figure_box
from armorgui.gui.widgets.forms.figures import ExplainedBy
from armorgui.gui.widgets.labels import label


class FieldGroupBox(QWidget):
    """A box for all of a group's figures, over a tick that shows each one's own box.

    The tick changes no figure. Where they differ, the box is empty and says so.
    """

    def __init__(self, draft: EntryDraft, group: FieldGroup) -> None:
        super().__init__()
        self._draft, self.spec = draft, group
        self._before: dict[str, object] = {}
        specs = field_specs(draft.model)
        self.box = figure_box(replace(specs[group.fields[0]], title=group.title), ExplainedBy.FORM)
        self.box.setPlaceholderText("it varies")
        self.breakdown = TickBox(group.breakdown)
        self._fault = label(role="caption", wrap=True)
        self._fault.set_color("bad")
        self.setLayout(column(self.box, self._fault, self.breakdown, spacing=3))
        self.show_figures()
        has_details = any(draft.values[name] != specs[name].default for name in group.details)
        self.breakdown.setChecked(self.box.value is None or has_details)

    @property
    def applies(self) -> bool:
        """Whether one figure can stand for the group, which it cannot beside a vest's dice."""
        other = self.spec.replaced_by
        return self._draft.values.get(other) is None or other in self._draft.unused

    @property
    def fault(self) -> str:
        return self.box.fault if self.applies else ""

    def show_figures(self) -> None:
        """Show the value that the draft's figures share, or none if they differ."""
        self._before = {name: self._draft.values[name] for name in self.spec.fields}
        in_use = set(self.spec.fields) - self._draft.unused
        values = {self._draft.values[name] for name in in_use}
        self.box.show_value(values.pop() if len(values) == 1 else None)

    def figures_for(self, value: object) -> dict[str, object]:
        """Return each figure for what the box emits. None brings back the figures that varied."""
        return dict(self._before) if value is None else dict.fromkeys(self.spec.fields, value)

    def refresh(self, faulty: Collection[str]) -> set[str]:
        """Show any fault, and return the fields to hide. A field with a fault is never hidden."""
        self._fault.setText(self.box.message)
        self._fault.setVisible(bool(self.fault))
        fields = {*self.spec.fields, *self.spec.details}
        if not fields.isdisjoint(faulty):
            self.breakdown.setChecked(True)
        return fields if self.applies and not self.breakdown.isChecked() else set()
