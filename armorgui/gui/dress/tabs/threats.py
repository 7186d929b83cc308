"""The Threats tab: every weapon against this outfit."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QShowEvent

from armorgui.analysis.gaps import gaps
from armorgui.analysis.threats import Danger, ThreatRow, threat_grid
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import Units
from armorgui.gui.actions import character
from armorgui.gui.attack.form import PLACE
from armorgui.gui.attack.result import RISK_TONES
from armorgui.gui.dress.tabs.heat_view import HeatView
from armorgui.gui.dress.tabs.question import QuestionBar
from armorgui.gui.dress.tabs.unwearable import Unwearable
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import tip
from armorgui.gui.models.table import Cell, TableModel, TableRow
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.answer_box import AnswerBox
from armorgui.gui.widgets.boxes import PAGE_MARGINS, column, holder, row
from armorgui.gui.widgets.buttons import list_action, quiet_button
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.labels import label
from armorgui.text import answer
from armorgui.text.gear import entry_lines, marked_name
from armorgui.text.outlook import Outlook, verdict, worst_threat

_SITUATION = PLACE, "attack_bonus", "strength", "flat_footed"
_HINT = "Tick what you expect to meet."
_NO_VALUE = Cell("", -1)


class _Sheet(NamedTuple):
    headings: list[str]
    lines: list[TableRow[ThreatRow]]
    worst: Outlook
    gaps: list[str]
    counts_misses: bool


def _work_out(
    loadout: Loadout, situation: Attack, danger: Danger, units: Units, leading: tuple[str, ...]
) -> _Sheet:
    grid = threat_grid(loadout, situation).trimmed(danger)
    headings = grid.headings(danger, units)
    lines = []
    for each in grid.rows:
        name = Cell(marked_name(loadout, each.weapon), ticked=each.weapon.id in loadout.threats)
        values = [
            Cell(cell.text(danger), cell.badness(danger), heat=cell.heat)
            if cell.in_reach
            else Cell(cell.text(danger), -1, "muted")
            for cell in each.cells
        ]
        blanks = [_NO_VALUE] * (len(headings) - len(values))
        lines.append(TableRow(each, (name, *values, *blanks), each.weapon.id in leading))
    weak = gaps(
        loadout, loadout.threats or list(loadout.offered.weapons), units, situation.strength
    )
    worst, misses = worst_threat(loadout, grid, units), danger.counts_misses and grid.can_miss
    return _Sheet(["Weapon", *headings], lines, worst, weak, misses)


class ThreatsPanel(Panel):
    opened = Signal()
    """Emitted when a cell is opened, to make its attack the question of What if."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._danger = Danger.ATTACKS_TO_DOWN
        self._job = self.new_job()
        self._leading: tuple[str, tuple[str, ...]] | None = None
        """Whose threats head the grid, and which. It lags the ticks, so that no row moves."""
        self.answer = AnswerBox(lines=1)
        self._unwearable = Unwearable(workspace)
        self.danger_box = PickBox({danger: danger.label for danger in Danger})
        self.danger_box.setAccessibleName("Number to show")
        self.model: TableModel[ThreatRow] = TableModel(self, self._tooltip)
        self.view = HeatView("Threats", self.model)
        self.view.make_sortable()
        self.view.sortByColumn(1, Qt.SortOrder.DescendingOrder)
        self.hint, self.gaps = label(_HINT, "caption", wrap=True), label(role="detail", wrap=True)
        self.gaps.hide()
        self.gaps_link = quiet_button("Weak points", "Weak points", self._fold_gaps)
        self.gaps_link.setObjectName("link")
        self.gaps_link.setCheckable(True)
        above = row(self.danger_box, (self.hint, 1), self.gaps_link)
        # Under the grid, which then stays put as a tick makes the text longer or shorter.
        self._grid = holder(column(above, (self.view, 1), self.gaps, spacing=4))
        self.question = QuestionBar(workspace, _SITUATION)
        self.setLayout(
            column(
                self.question,
                self.answer,
                (self._grid, 1000),
                (self._unwearable, 1000),
                None,
                margins=PAGE_MARGINS,
            )
        )

        self._job.waiting.connect(self._wait)
        self.danger_box.edited.connect(self._show_danger)
        self.model.tick_clicked.connect(self._tick)
        self.view.clicked.connect(self._clicked)
        list_action(
            self.view,
            "Open in What if",
            lambda: self._open(self.view.currentIndex()),
            "Return",
            "Enter",
        )

    def refresh(self) -> None:
        workspace, loadout = self.workspace, self.workspace.loadout
        self._job.cancel()
        self._grid.setVisible(loadout.legal)
        self._unwearable.setVisible(not loadout.legal)
        if loadout.legal:
            if self._leading is None or self._leading[0] != workspace.who:
                self._leading = workspace.who, loadout.threats
                self.view.scrollToTop()
            attack, leading = workspace.attack, self._leading[1]
            work = partial(_work_out, loadout, attack, self._danger, workspace.units, leading)
            self._job.calculate(work, self._show)
        else:
            self.answer.say_unwearable(loadout.problems[0].message)

    def showEvent(self, event: QShowEvent) -> None:
        if self._leading and self._leading[1] != self.workspace.loadout.threats:
            self._leading, self._stale = None, True
        super().showEvent(event)

    def _wait(self) -> None:
        self.answer.say(Tone.PLAIN, "Working out every weapon…")
        self.model.blank()

    def _show(self, sheet: _Sheet) -> None:
        self.answer.say(RISK_TONES[sheet.worst.risk], sheet.worst.verdict, sheet.worst.reason)
        self.gaps.setText(" ".join(sheet.gaps) or "The armor has no weak point against these.")
        self.hint.setText(f"{'Misses count. ' if sheet.counts_misses else ''}{_HINT}")
        self.model.set_table(sheet.headings, sheet.lines)
        # Both the sizing and a layout left until later would paint the whole grid a second time.
        if not self.unchanged(sheet.headings, len(sheet.lines), self.view.font()):
            self.view.verticalHeader().setDefaultSectionSize(self.view.fontMetrics().height() + 10)
            self.view.fix_widths({0: "[tick] Martini-Henry rifle ≈"})
        self.view.executeDelayedItemsLayout()

    def _fold_gaps(self) -> None:
        self.gaps.setVisible(self.gaps_link.isChecked())

    def _show_danger(self, danger: Danger) -> None:
        self._danger = danger
        self.refresh()

    def _tick(self, row: ThreatRow, ticked: bool) -> None:
        # While new numbers are worked out, the lines may be left over from other rules.
        if weapon := self.workspace.loadout.gear.weapons.get(row.weapon.id):
            character.set_threat(self.workspace, weapon, ticked)

    def _clicked(self, index: QModelIndex) -> None:
        if index.column():
            self._open(index)

    def _open(self, index: QModelIndex) -> None:
        if index.isValid() and not self._job.running:
            cells = self.model.subject(index).cells
            attack = cells[min(max(index.column() - 1, 0), len(cells) - 1)].attack
            range_ft = (
                self.workspace.attack.range_ft if attack.range_ft is None else attack.range_ft
            )
            self.opened.emit()
            self.workspace.ask(**dict(attack.but(range_ft=range_ft)))

    def _tooltip(self, line: ThreatRow, column: int) -> str:
        loadout, units = self.workspace.loadout, self.workspace.units
        if self._job.running or not self.view.isVisible():
            return ""
        if column == 0:
            return tip(*entry_lines(loadout.rules, line.weapon, units), title=line.weapon.name)
        if column > len(line.cells):
            return tip("Range makes no difference to this weapon.")
        attack, shot, left, _ = line.cells[column - 1]
        details = answer.details(shot, loadout.rules.weapon_facts(line.weapon).shot)
        return tip(
            verdict(loadout, shot)[1],
            answer.how_long(shot, left) if shot.attack_roll.hit_chance and left else "",
            *([answer.headline(shot), *details] if shot.attack_roll.hit_chance else []),
            "Click to open it in What if.",
            title=answer.question(loadout, attack, units),
        )
