"""The What if tab: the question, and its answer with no button to press."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent

from armorgui.analysis.shot import Shot, shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import Units
from armorgui.gui.dress.tabs.question import QuestionBar
from armorgui.gui.dress.tabs.range_plot import own_by_range
from armorgui.gui.dress.tabs.unwearable import Unwearable
from armorgui.gui.dress.tabs.what_if.odds_bars import OddsBars
from armorgui.gui.dress.tabs.what_if.one_hit import OneHit
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.answer_box import AnswerBox
from armorgui.gui.widgets.boxes import PAGE_MARGINS, column, holder, is_cramped, row
from armorgui.gui.widgets.chart import Chart
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.look.colors import Tone
from armorgui.gui.widgets.plot import Plot
from armorgui.gui.widgets.stack import Stack
from armorgui.gui.widgets.text import heading, tip
from armorgui.text import answer

_WHAT_THE_MEANS_ARE = (
    "Per hit: the mean lethal damage when it hits. Bruises are not lethal.",
    "Per shot or attack: the same with misses and critical hits at their odds.",
)


class _Answer(NamedTuple):
    shot: Shot
    how_long: str
    by_range: Plot | None


def _work_out(loadout: Loadout, attack: Attack, units: Units) -> _Answer:
    result = shot(loadout, attack)
    how_long = answer.how_long(result, loadout.character.hit_points_left)
    return _Answer(result, how_long, own_by_range(loadout, attack, units))


class WhatIfPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.question = QuestionBar(workspace)
        self.answer = AnswerBox()
        self.unwearable = Unwearable(workspace)
        self.bars = OddsBars()
        self.chart = Chart("Chart")
        self.one_hit = OneHit(workspace)
        self._by_range: Plot | None = None
        self._axes = heading("Mean damage by range")
        self._odds_job = self.new_job()

        self._odds_title = heading("If it hits")
        halves = row((self.bars, 4), (self.chart, 5), spacing=12)
        tops = Flow(
            self._odds_title,
            self._axes,
            stretchy=self._odds_title,
            optional=self._axes,
        )
        self._odds = holder(column(tops, (halves, 1), spacing=4))
        self._rest = Stack(self._odds, self.one_hit, self.one_hit.unscrolled_height)
        page = column(
            self.question,
            self.answer,
            (self._rest, 1000),
            (self.unwearable, 1000),
            None,
            spacing=6,
            margins=PAGE_MARGINS,
        )
        self.setLayout(page)

        self.question.fault_changed.connect(self.refresh)
        self._odds_job.waiting.connect(self._wait)

    def refresh(self) -> None:
        loadout, attack, units = self.workspace.loadout, self.workspace.attack, self.workspace.units
        self._odds_job.cancel()
        fault = self.question.fault
        self._rest.setVisible(loadout.legal and not fault)
        self.unwearable.setVisible(not loadout.legal and not fault)
        if fault:
            self.answer.say_refused(fault)
        elif loadout.legal:
            self._odds_job.start(partial(_work_out, loadout, attack, units), self._show_answer)
        else:
            self.answer.say_unwearable(loadout.problems[0].message)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_chart()

    def _wait(self) -> None:
        self.answer.say(Tone.PLAIN, "Working out the exact odds…", "These are a lot of dice.", " ")
        self.bars.show_odds(None)
        self.chart.show_plot(None)
        self._by_range = None

    def _show_answer(self, result: _Answer) -> None:
        loadout = self.workspace.loadout
        fired = loadout.rules.weapon_facts(self.workspace.weapon).shot
        details = " · ".join(answer.details(result.shot, fired))
        self.answer.say(Tone.ACCENT, answer.headline(result.shot), details, result.how_long)
        self.answer.setToolTip(tip(result.shot.attack_roll.reason, *_WHAT_THE_MEANS_ARE))
        critical = result.shot.odds is not result.shot.ordinary
        self._odds_title.setText("IF IT IS CRITICAL" if critical else "IF IT HITS")
        self.bars.show_odds(result.shot.odds)
        self._by_range = result.by_range
        self._show_chart()

    def _show_chart(self) -> None:
        # With very large text the chart gives way to the odds. The answer has its gist in words.
        shown = self._by_range is not None and not is_cramped(self)
        self.chart.setVisible(shown)
        self._axes.setVisible(shown)
        self.chart.show_plot(self._by_range)
