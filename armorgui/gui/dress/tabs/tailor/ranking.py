"""The tailor's full ranking, as a table."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QHeaderView, QWidget

from armorgui.analysis.endurance import attacks_text
from armorgui.analysis.tailor.advice import Suggestion
from armorgui.core.campaign.buying import spend, to_buy
from armorgui.core.campaign.stats import weight_stat
from armorgui.core.values.units import Units
from armorgui.gui.actions import dressing, tailoring
from armorgui.gui.look.text import tip
from armorgui.gui.models.table import Cell, TableModel, TableRow
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column, row
from armorgui.gui.widgets.buttons import button, list_action
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.views import TableView
from armorgui.text.advice import spend_text, stats_line
from armorgui.text.gear import armor_line

_HEADINGS = ("Armor", "Attacks", "To spend", "Weight")


def ranking_lines(ranking: Sequence[Suggestion], units: Units) -> list[TableRow[Suggestion]]:
    lines = []
    for each in ranking:
        outfit, attacks = each.loadout, each.attacks_to_down
        lasts = Cell(attacks_text(attacks, outfit.character.hit_points, finer=1), attacks)
        weight = weight_stat(outfit, units)
        cells = (
            Cell(spend_text(outfit, units), float(spend(outfit))),
            Cell(weight.text, float(weight.value)),
        )
        lines.append(TableRow(each, (Cell(armor_line(outfit)), lasts, *cells)))
    return lines


class Ranking(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.model: TableModel[Suggestion] = TableModel(self, self._tooltip)
        self.view = TableView("All outfits, the longest lasting first", self.model)
        self.view.make_sortable()
        self.view.setSelectionBehavior(self.view.SelectionBehavior.SelectRows)
        self.view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.details = label(role="detail", wrap=True)
        self.wear = button("Wear", self._wear)
        self.buy = button("Buy and wear", self._buy)
        footer = row((self.details, 1), self.wear, self.buy)
        self.setLayout(column((self.view, 1), footer, spacing=4))
        self.view.doubleClicked.connect(self._wear)
        self.view.selectionModel().currentRowChanged.connect(self._describe)
        list_action(self.view, "Wear", self._wear, "Return", "Enter")

    def show_lines(self, lines: list[TableRow[Suggestion]]) -> None:
        self.model.set_table(_HEADINGS, lines)
        self.view.fix_widths({1: "Attacks ", 2: "≈10,000 gp ", 3: "≈100.5 lb"})
        self.view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 2 + 4)
        self.view.setCurrentIndex(self.model.index(0, 0))
        self._describe(self.view.currentIndex())

    def _describe(self, index: QModelIndex) -> None:
        if index.isValid():
            chosen = self.model.subject(index)
            self.details.setText(stats_line(chosen, self._workspace.units))
            self.buy.setEnabled(bool(to_buy(chosen.loadout)))

    def _tooltip(self, each: Suggestion, _: int) -> str:
        return tip(stats_line(each, self._workspace.units), title=armor_line(each.loadout))

    def _wear(self) -> None:
        if (index := self.view.currentIndex()).isValid():
            dressing.wear(self._workspace, self.model.subject(index).loadout)

    def _buy(self) -> None:
        if (index := self.view.currentIndex()).isValid():
            tailoring.buy_and_wear(self._workspace, self.model.subject(index).loadout)
