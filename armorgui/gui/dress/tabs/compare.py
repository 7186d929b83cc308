"""The Compare tab: a character's outfits side by side, and beside no armor at all."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QMenu

from armorgui.analysis import comparison
from armorgui.analysis.attackers import Attackers
from armorgui.analysis.by_range import without_armor
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.outfits import switch, worn_position
from armorgui.core.campaign.outfits import titles as outfit_titles
from armorgui.core.errors import InputError
from armorgui.core.gear.body import ARMOR
from armorgui.core.values.units import Units
from armorgui.gui.actions import outfits
from armorgui.gui.dialogs.choosing import files_to_open
from armorgui.gui.dress.tabs.question import QuestionBar
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import literal
from armorgui.gui.models.table import Cell, TableModel, TableRow
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.document import Document
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.answer_box import AnswerBox
from armorgui.gui.widgets.boxes import PAGE_MARGINS, column, row
from armorgui.gui.widgets.buttons import Switch, action, menu_button
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.views import TableView
from armorgui.text.comparison import Worth, better_outfit, worth_it
from armorgui.text.lasting import against_line, side_name

_ONE_ATTACK, _OTHER_SIDE = 0, 2
_TONES = {1: Tone.ACCENT, 0: Tone.PLAIN, -1: Tone.BAD}


class _Sheet(NamedTuple):
    headings: list[str]
    lines: list[TableRow[None]]
    worth: Worth | None
    advice: str = ""


def _work_out(loadout: Loadout, against: comparison.Against, units: Units) -> _Sheet:
    worn, titles = worn_position(loadout), outfit_titles(loadout)
    others = [(title, switch(loadout, at)) for at, title in enumerate(titles) if at != worn]
    compared = [loadout, *(outfit for _, outfit in others), without_armor(loadout)]
    wearing = (Cell(_armor(outfit)) for outfit in compared)
    lines: list[TableRow[None]] = [TableRow(None, (Cell("Armor", color="muted"), *wearing))]
    for line in comparison.side_by_side(compared, against, units):
        lines.append(TableRow(None, (Cell(line.label, color="muted"), *map(_judged, line.scores))))
    headings = ["", f"{titles[worn]}\n(worn)", *(title for title, _ in others), "No armor"]
    if not loadout.legal:
        return _Sheet(headings, lines, None)
    return _Sheet(
        headings, lines, worth_it(loadout, against), better_outfit(loadout, others, against)
    )


def _judged(score: comparison.Score) -> Cell:
    if not score.gain:
        return Cell(score.text)
    is_better = score.gain > 0
    return Cell(
        f"{score.text} ({'better' if is_better else 'worse'})", color="good" if is_better else "bad"
    )


def _armor(outfit: Loadout) -> str:
    return " +\n".join(w.name for w in outfit.outfit if w.piece.slot in ARMOR) or "none"


class ComparePanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._job = self.new_job()
        self.question = QuestionBar(workspace)
        self.against = Switch("Judge against", ["One attack", "All my threats", ""])
        self._threats = label(role="note", wrap=True)
        self.answer = AnswerBox()
        self.model: TableModel[None] = TableModel(self)
        self.view = TableView("Outfits side by side", self.model)
        self.view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.view.verticalHeader().setMinimumSectionSize(0)
        self.view.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.view.horizontalHeader().sectionResized.connect(self.view.scheduleDelayedItemsLayout)
        self.others = QMenu(self)
        hint = "Every outfit is tried on this character. Add more with + outfit."
        self.setLayout(
            column(
                row(label("Against"), self.against, None),
                self._threats,
                self.question,
                self.answer,
                (self.view, 1),
                row(
                    menu_button("Copy someone's outfit", self.others),
                    (label(hint, "caption", wrap=True), 1),
                ),
                spacing=6,
                margins=PAGE_MARGINS,
            )
        )

        self.against.picked.connect(self.refresh)
        self.question.form.fault_changed.connect(self.refresh)
        self._job.waiting.connect(self._wait)
        self.others.aboutToShow.connect(self._list_others)

    def refresh(self) -> None:
        workspace = self.workspace
        others = Attackers.opposing(workspace.campaign, workspace.member)
        self.against.offer(_OTHER_SIDE, side_name(workspace.member.side.other) if others else "")
        loadout, one = workspace.loadout, self.against.choice == _ONE_ATTACK
        opposing = others if self.against.choice == _OTHER_SIDE else None
        attackers = opposing or Attackers.of(loadout)
        self.question.setVisible(one)
        self._threats.setVisible(not one)
        self._threats.setText("" if one else against_line(loadout, attackers, workspace.units))
        if one and (fault := self.question.form.fault):
            self._job.cancel()
            self.model.blank()
            self.answer.say_refused(fault)
            return
        work = partial(_work_out, loadout, workspace.attack if one else attackers, workspace.units)
        self._job.start(work, self._show)

    def _add_files(self) -> None:
        def copy(path: Path) -> None:
            document = Document.open(path)
            if document.is_campaign:
                raise InputError(f"{path}: it is a campaign; open it to add its characters here")
            outfits.copy_from(self.workspace, document.title, document.campaign, document.member)

        folder = self.workspace.settings.folder()
        self.workspace.for_each(files_to_open(self, "Compare with a saved loadout", folder), copy)

    def _list_others(self) -> None:
        workspace = self.workspace
        self.others.clear()
        self.others.addAction(action(self.others, "A saved file…", self._add_files))
        for document in workspace.files.documents:
            self.others.addSeparator()
            for member in document.campaign.members:
                if member is not workspace.member:
                    name = member.title if document.is_campaign else document.title
                    copy = partial(outfits.copy_from, workspace, name, document.campaign, member)
                    self.others.addAction(action(self.others, literal(name), copy))

    def _wait(self) -> None:
        self.answer.say(Tone.PLAIN, "Working out the exact odds…")
        self.model.blank()

    def _show(self, sheet: _Sheet) -> None:
        if worth := sheet.worth:
            self.answer.say(_TONES[worth.gain], worth.verdict, worth.reason, sheet.advice)
        else:
            self.answer.say_unwearable(self.workspace.loadout.problems[0].message)
        self.model.set_table(sheet.headings, sheet.lines)
        header = self.view.horizontalHeader()
        header.setMinimumSectionSize(self.view.fontMetrics().horizontalAdvance("100% (worse)") + 10)
        self.view.fix_widths({0: "Hit points lost per hit"})
