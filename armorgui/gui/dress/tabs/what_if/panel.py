"""The What if tab: the question, and its answer with no button to press."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from armorgui.analysis.shot import Shot, shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.numbers import average
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized
from armorgui.gui.attack.result import RISK_TONES
from armorgui.gui.dress.tabs.question import QuestionBar
from armorgui.gui.dress.tabs.unwearable import Unwearable
from armorgui.gui.dress.tabs.what_if.odds_bars import OddsBars
from armorgui.gui.dress.tabs.what_if.one_hit import OneHit
from armorgui.gui.dress.tabs.what_if.range_chart import RangeChart
from armorgui.gui.dress.tabs.what_if.range_plot import own_by_range
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import tip
from armorgui.gui.panels.panel import Panel
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.answer_box import AnswerBox
from armorgui.gui.widgets.boxes import PAGE_MARGINS, column, holder, is_cramped, row, rule
from armorgui.gui.widgets.labels import FittedLabel, heading
from armorgui.gui.widgets.plot import Plot
from armorgui.text import answer
from armorgui.text.outlook import Outlook, outlook

_HOW_IT_IS_COUNTED = (
    "The number of hits is an average, from the hit points left. Bruises and critical hits count."
)


class _Answer(NamedTuple):
    shot: Shot
    outlook: Outlook
    by_range: Plot | None


def _work_out(loadout: Loadout, attack: Attack, units: Units, shown_ft: float) -> _Answer:
    result = shot(loadout, attack)
    plot = own_by_range(loadout, attack, units, shown_ft)
    return _Answer(result, outlook(loadout, attack, result, units), plot)


class WhatIfPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.question = QuestionBar(workspace)
        self.answer = AnswerBox(lines=2)
        self.unwearable = Unwearable(workspace)
        self.bars = OddsBars()
        self.chart = RangeChart(workspace)
        self.one_hit = OneHit(workspace)
        self._by_range: Plot | None = None
        self._odds_job = self.new_job()

        self._odds_title, self.averages = heading(""), FittedLabel("caption")
        left = holder(column(row(self._odds_title, (self.averages, 1)), (self.bars, 1), spacing=4))
        title = heading("Average wound by range")
        self._ranged = holder(column(title, (self.chart, 1), spacing=2))
        self._odds = holder(row((left, 1), (self._ranged, 1), spacing=14))
        for half in (self._ranged, left):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        rest = column((self._odds, 1), rule(), self.one_hit, spacing=6)
        rest.setSizeConstraint(rest.SizeConstraint.SetMinimumSize)
        self._rest = holder(rest)
        # Or the page would scroll as soon as the steps had less room than they would like.
        self._rest.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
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

        self.question.form.fault_changed.connect(self.refresh)
        self._odds_job.waiting.connect(self._wait)

    def refresh(self) -> None:
        loadout, attack, units = self.workspace.loadout, self.workspace.attack, self.workspace.units
        self._odds_job.cancel()
        fault = self.question.form.fault
        self._rest.setVisible(loadout.legal and not fault)
        self.unwearable.setVisible(not loadout.legal and not fault)
        if fault:
            self.answer.say_refused(fault)
        elif loadout.legal:
            self._odds_job.calculate(
                partial(_work_out, loadout, attack, units, self.chart.held_ft), self._show_answer
            )
        else:
            self.answer.say_unwearable(loadout.problems[0].message)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_chart()

    def _wait(self) -> None:
        self.answer.say(Tone.PLAIN, "Working out the exact odds…", "These are a lot of dice.")
        self.bars.show_odds(None)
        self.chart.show_plot(None)
        self._by_range = None

    def _show_answer(self, result: _Answer) -> None:
        loadout = self.workspace.loadout
        fired = loadout.rules.weapon_facts(self.workspace.weapon).shot
        summary, means = result.outlook, answer.details(result.shot, fired)
        lasting = answer.how_long(result.shot, loadout.character.hit_points_left)
        how = tip(_HOW_IT_IS_COUNTED, lasting, result.shot.attack_roll.reason)
        tone = RISK_TONES[summary.risk]
        self.answer.say(tone, summary.verdict, summary.reason, summary.setback, how)
        self.averages.setText(f"{average(result.shot.odds.mean_damage)} damage on average")
        sums = tip(answer.headline(result.shot), *map(capitalized, means), "Averages omit bruises.")
        for part in (self._odds_title, self.averages):
            set_tooltip(part, sums)
        critical = result.shot.odds is not result.shot.ordinary
        self._odds_title.setText("WHAT A CRITICAL DOES" if critical else "WHAT A HIT DOES")
        self.bars.show_odds(result.shot.odds)
        self._by_range = result.by_range
        self._show_chart()

    def _show_chart(self) -> None:
        # With very large text the chart gives way to the odds. The answer has its gist in words.
        shown = self._by_range is not None and not is_cramped(self)
        self._ranged.setVisible(shown)
        self.averages.setVisible(not shown)
        self.chart.show_plot(self._by_range)
