"""The odds of the next attack, and what the attacker would do best to use."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from armorgui.analysis.fight.weapons import RankedWeapon, ranked_weapons
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Member
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing
from armorgui.core.values.units import Units
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import literal, tip
from armorgui.gui.state import next_attack
from armorgui.gui.state.job import Job
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.boxes import TintedBox, column, row
from armorgui.gui.widgets.buttons import action, menu_button
from armorgui.gui.widgets.labels import FittedLabel
from armorgui.text import fight


class _Answer(NamedTuple):
    headline: str
    ranked: list[RankedWeapon]
    weapons: list[str]
    note: str


def _work_out(
    attacker: Member | None, target: Loadout, attack: Attack, units: Units, refusal: str
) -> _Answer:
    ranked = []
    if attacker and not target.character.is_down:
        ranked = ranked_weapons(attacker.character, target, attack, units)
    note = fight.armor_note(target, attack, units)
    if attacker and attacker.character.is_down:
        note = f"{attacker.title} is down. {note}"
    weapons = fight.ranking(ranked, target.character.hit_points_left, attack)
    return _Answer(refusal or fight.forecast(target, attack), ranked, weapons, note)


class Forecast(TintedBox):
    """The odds in three lines, whatever they say, so that the rolls below stay put."""

    def __init__(self, workspace: Workspace, job: Job) -> None:
        super().__init__()
        self._workspace, self._job = workspace, job
        self._ranked: list[RankedWeapon] = []
        self.headline, self.details = (
            FittedLabel("verdict"),
            (FittedLabel("detail"), FittedLabel("detail")),
        )
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._list_weapons)
        self._use = menu_button("Use", self.menu)
        self._use.setAccessibleName("Use one of the attacker's weapons")
        set_tooltip(self._use, tip("The attacker's weapons, by the attacks that each would take."))
        lines = column(*self.details, spacing=1)
        self.setLayout(
            column(self.headline, row((lines, 1), self._use), spacing=1, margins=(12, 7))
        )
        job.waiting.connect(
            lambda: self._show(Tone.PLAIN, _Answer("Working out the odds…", [], [], ""))
        )

    def work_out(self, attacker: Member | None, attack: Attack, refusal: str = "") -> None:
        """Show the odds. Even with a refusal, rank the weapons, since another may reach."""
        workspace = self._workspace
        work = partial(_work_out, attacker, workspace.loadout, attack, workspace.units, refusal)
        self._job.calculate(work, partial(self._show, Tone.BAD if refusal else Tone.ACCENT))

    def refuse(self, headline: str, detail: str = "") -> None:
        self._job.cancel()
        self._show(Tone.BAD, _Answer(headline, [], [], detail))

    def _show(self, tone: Tone, answer: _Answer) -> None:
        self.set_tone(tone)
        self.headline.set_color("bad" if tone is Tone.BAD else "accent")
        self._ranked, weapons = answer.ranked, answer.weapons
        self.headline.setText(answer.headline)
        announce_change(self, answer.headline)
        lines = (weapons, [answer.note]) if answer.note else (weapons[:1], weapons[1:])
        first, second, *_ = *(" ".join(line) for line in lines if line), "", ""
        self.details[0].setText(first)
        self.details[1].setText(second)
        self._use.setVisible(len(answer.ranked) > 0)

    def _list_weapons(self) -> None:
        self.menu.clear()
        left = self._workspace.member.character.hit_points_left
        for words, weapon, facing in fight.choices(self._ranked, left):
            use = partial(self._choose, weapon, facing)
            self.menu.addAction(action(self.menu, literal(words, 140), use))

    def _choose(self, weapon: str, facing: Facing) -> None:
        next_attack.change(self._workspace, weapon=weapon, facing=facing)
