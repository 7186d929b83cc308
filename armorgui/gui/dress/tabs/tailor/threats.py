"""Choosing the threats and their ranges, on the Tailor tab."""

from functools import partial

from PySide6.QtWidgets import QWidget

from armorgui.analysis.attackers import UP_CLOSE_FT, Attackers
from armorgui.core.campaign.character import ThreatRange
from armorgui.core.gear.entries import Weapon
from armorgui.core.values.fields import field_specs
from armorgui.core.values.words import some_of
from armorgui.gui.actions import character
from armorgui.gui.panels.gear.weapon_box import WeaponBox
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import TintedBox, column, holder, row
from armorgui.gui.widgets.buttons import quiet_button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.editors import figure_box, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy
from armorgui.gui.widgets.labels import FittedLabel, label
from armorgui.gui.widgets.tab_order import order_tab_stops
from armorgui.text.lasting import threat_names

_MOST_ROWS = 12


class ThreatEditor(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.weapon: Weapon | None = None
        self._name = FittedLabel("")
        self._from = label("from", "note")
        self.range = figure_box(field_specs(ThreatRange)["range_ft"], ExplainedBy.BOX)
        self.range.setMinimumWidth(self.fontMetrics().horizontalAdvance("5 ft and 1,000 ft") + 16)
        self.remove = quiet_button("×", "Remove", self._remove)
        self.setLayout(row((self._name, 1), self._from, self.range, self.remove))
        self.range.edited.connect(self._set_range)

    def show_threat(self, weapon: Weapon, range_ft: float | None) -> None:
        self.weapon, loadout, units = weapon, self._workspace.loadout, self._workspace.units
        increment = loadout.rules.weapon_facts(weapon).range_increment_ft
        self._name.setText(weapon.name)
        for widget in (self._from, self.range):
            widget.setVisible(increment is not None)
        self.range.setAccessibleName(f"Range of {weapon.name}")
        self.range.setPlaceholderText(f"{units.feet(UP_CLOSE_FT)} and {units.feet(increment or 0)}")
        show_value(self.range, range_ft, units)
        self.remove.setAccessibleName(f"Remove {weapon.name} from the threats")
        self.remove.setEnabled(bool(loadout.threats))

    def _set_range(self, range_ft: float | None) -> None:
        if self.weapon:
            character.set_threat_range(self._workspace, self.weapon, range_ft)

    def _remove(self) -> None:
        if self.weapon:
            character.set_threat(self._workspace, self.weapon, ticked=False)


class ThreatList(TintedBox):
    def __init__(self, workspace: Workspace, *bonuses: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.rows: list[ThreatEditor] = []
        self._rows = column(spacing=3)
        self.add = WeaponBox(workspace, "Add a threat")
        self._note = label(role="caption", wrap=True)
        # In a widget of their own, rows that are added later still come first for the Tab key.
        rows = holder(self._rows)
        self.setLayout(
            column(
                rows, row(self.add, None), Flow(*bonuses), self._note, spacing=4, margins=(10, 8)
            )
        )
        self.add.setMinimumContentsLength(12)
        self.add.picked.connect(partial(character.set_threat, workspace, ticked=True))

    def show_attackers(self, attackers: Attackers) -> None:
        """Show the threats for editing. Characters are only listed, so nothing ticks a weapon."""
        loadout = self._workspace.loadout
        threats = () if attackers.are_characters else attackers.threats
        while len(self.rows) < min(len(threats), _MOST_ROWS):
            self.rows.append(ThreatEditor(self._workspace))
            self._rows.addWidget(self.rows[-1])
            order_tab_stops(self)
        for place, each in enumerate(self.rows):
            each.setVisible(place < len(threats))
        for each, (id_, range_ft, _) in zip(self.rows, threats, strict=False):
            each.show_threat(loadout.weapon(id_), range_ft)
        self.add.show_weapon(None)
        self.add.setVisible(bool(threats))
        if attackers.are_characters:
            names = some_of(threat_names(loadout, attackers, self._workspace.units), _MOST_ROWS)
            self._note.setText(f"Each who is here and standing is as likely as any other: {names}.")
        elif not loadout.threats:
            self._note.setText("This weapon stands in until you add one.")
        elif len(threats) > _MOST_ROWS:
            self._note.setText(f"And {len(threats) - _MOST_ROWS:,} more, ticked in Threats.")
        else:
            shared = self._workspace.document.is_campaign
            self._note.setText("The threats are everyone's in this campaign." if shared else "")
        self._note.setVisible(bool(self._note.text()))
