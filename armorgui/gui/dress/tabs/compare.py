"""The Compare tab: this outfit beside others, and beside no armor at all."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QMenu

from armorgui.analysis import comparison
from armorgui.analysis.attackers import Attackers
from armorgui.analysis.by_range import without_armor
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.gear.body import ARMOR
from armorgui.core.values.units import Units
from armorgui.gui.actions import campaign, outfits
from armorgui.gui.dialogs.choosing import files_to_open
from armorgui.gui.dress.tabs.question import QuestionBar
from armorgui.gui.dress.tabs.range_plot import lasting_by_range
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import literal, tip
from armorgui.gui.models.table import Cell, TableModel, TableRow
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.document import Document
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.answer_box import AnswerBox
from armorgui.gui.widgets.boxes import PAGE_MARGINS, column, row
from armorgui.gui.widgets.buttons import Switch, action, button, menu_button
from armorgui.gui.widgets.chart import Chart
from armorgui.gui.widgets.labels import heading, label
from armorgui.gui.widgets.plot import Plot
from armorgui.gui.widgets.views import TableView
from armorgui.text.lasting import against_line


class _Outfit(NamedTuple):
    name: str
    loadout: Loadout


class _Sheet(NamedTuple):
    headings: list[str]
    lines: list[TableRow[None]]
    verdict: str
    plot: Plot | None


def _work_out(loadout: Loadout, against: comparison.Against, units: Units) -> _Sheet:
    pinned = [_Outfit(p.name, replace(loadout, layers=p.layers)) for p in loadout.character.outfits]
    outfits = [
        _Outfit("This outfit", loadout),
        *pinned,
        _Outfit("No armor", without_armor(loadout)),
    ]
    wearing = (Cell(_armor(outfit.loadout)) for outfit in outfits)
    lines: list[TableRow[None]] = [TableRow(None, (Cell("Armor", color="muted"), *wearing))]
    for line in comparison.side_by_side([each.loadout for each in outfits], against, units):
        lines.append(TableRow(None, (Cell(line.label, color="muted"), *map(_judged, line.scores))))
    plot = None
    if loadout.legal and isinstance(against, Attack):
        plot = lasting_by_range([each for each in outfits if each.loadout.legal], against, units)
    verdict = comparison.worth_it(loadout, against) if loadout.legal else ""
    return _Sheet(["", *(pin.name for pin in outfits)], lines, verdict, plot)


def _judged(score: comparison.Score) -> Cell:
    if score.better is None:
        return Cell(score.text)
    word = "better" if score.better else "worse"
    return Cell(f"{score.text} ({word})", color="good" if score.better else "bad")


def _armor(outfit: Loadout) -> str:
    return "\n".join(w.name for w in outfit.outfit if w.piece.slot in ARMOR) or "none"


class ComparePanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._job = self.new_job()
        self.question = QuestionBar(workspace)
        self.against = Switch("Judge against", ["One attack", "All my threats"])
        self._threats = label(role="note", wrap=True)
        self.answer = AnswerBox("strong")
        self.model: TableModel[None] = TableModel(self)
        self.view = TableView("Outfits side by side", self.model)
        self.view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.view.verticalHeader().setMinimumSectionSize(0)
        self.view.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.view.horizontalHeader().sectionResized.connect(self.view.scheduleDelayedItemsLayout)
        self.chart = Chart("Attacks lasted by range, for each outfit")
        self._chart_title = heading("Attacks lasted, by range")
        self.pin_button = button("Pin this outfit", partial(outfits.add, workspace))
        set_tooltip(
            self.pin_button,
            tip("Keep it here while you try others. It is saved with the character."),
        )
        self.others, self.removals = QMenu(self), QMenu(self)
        self._remove_button = menu_button("Remove", self.removals)
        hint = label("Every outfit is tried on this character.", "caption", wrap=True)
        buttons = row(
            self.pin_button, menu_button("Add", self.others), self._remove_button, (hint, 1)
        )
        self.setLayout(
            column(
                row(label("Against"), self.against, (self._threats, 1)),
                self.question,
                self.answer,
                buttons,
                (self.view, 5),
                self._chart_title,
                (self.chart, 2),
                spacing=6,
                margins=PAGE_MARGINS,
            )
        )
        self.against.picked.connect(self.refresh)
        self.question.form.fault_changed.connect(self.refresh)
        self._job.waiting.connect(self._wait)
        self.others.aboutToShow.connect(self._list_others)
        self.removals.aboutToShow.connect(self._list_pins)

    def refresh(self) -> None:
        workspace = self.workspace
        self._remove_button.setVisible(bool(workspace.loadout.character.outfits))
        loadout, one = workspace.loadout, self.against.choice == 0
        attackers = Attackers.of(loadout)
        self.question.setVisible(one)
        self._threats.setText("" if one else against_line(loadout, attackers, workspace.units))
        if one and (fault := self.question.form.fault):
            self._job.cancel()
            self._blank()
            self.answer.say_refused(fault)
            return
        work = partial(_work_out, loadout, workspace.attack if one else attackers, workspace.units)
        self._job.start(work, self._show)

    def _add_files(self) -> None:
        def pin(path: Path) -> None:
            document = Document.open(path)
            if document.is_campaign:
                raise InputError(f"{path}: it is a campaign; open it to add its characters here")
            campaign.pin_outfit(self.workspace, document.title, document.campaign, document.member)

        folder = self.workspace.settings.folder()
        self.workspace.for_each(files_to_open(self, "Compare with a saved loadout", folder), pin)

    def _list_others(self) -> None:
        workspace = self.workspace
        self.others.clear()
        self.others.addAction(action(self.others, "A saved file…", self._add_files))
        for document in workspace.files.documents:
            self.others.addSeparator()
            for member in document.campaign.members:
                if member is not workspace.member:
                    name = member.title if document.is_campaign else document.title
                    pin = partial(campaign.pin_outfit, workspace, name, document.campaign, member)
                    self.others.addAction(action(self.others, literal(name), pin))

    def _list_pins(self) -> None:
        self.removals.clear()
        for position, pin in enumerate(self.workspace.loadout.character.outfits):
            unpin = partial(outfits.remove, self.workspace, position + 1)
            self.removals.addAction(action(self.removals, literal(pin.name), unpin))

    def _wait(self) -> None:
        self.answer.say(Tone.PLAIN, "Working out the exact odds…")
        self._blank()

    def _blank(self) -> None:
        self.model.blank()
        self.chart.show_plot(None)

    def _show(self, sheet: _Sheet) -> None:
        if sheet.verdict:
            self.answer.say(Tone.ACCENT, sheet.verdict)
        else:
            self.answer.say_unwearable(self.workspace.loadout.problems[0].message)
        self.model.set_table(sheet.headings, sheet.lines)
        header = self.view.horizontalHeader()
        header.setMinimumSectionSize(self.view.fontMetrics().horizontalAdvance("100% (worse)") + 10)
        self.view.fix_widths({0: "… against Martini-Henry"})
        self.chart.show_plot(sheet.plot)
        for widget in (self.chart, self._chart_title):
            widget.setVisible(sheet.plot is not None)
