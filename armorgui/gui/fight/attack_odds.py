"""The odds of the next attack, and what the attacker would do best to use."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from armorgui.analysis.fight.weapons import RankedWeapon, ranked_weapons
from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Member
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import Facing
from armorgui.core.values.units import Units
from armorgui.gui.attack.result import RISK_TONES
from armorgui.gui.look.colors import Tone
from armorgui.gui.look.text import literal, tip
from armorgui.gui.state import next_attack
from armorgui.gui.state.job import Job
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import announce_change, set_tooltip
from armorgui.gui.widgets.answer_box import HEADLINE_COLORS
from armorgui.gui.widgets.boxes import TintedBox, column, row
from armorgui.gui.widgets.buttons import action, menu_button
from armorgui.gui.widgets.labels import FittedLabel
from armorgui.text.attack import choices, in_brief
from armorgui.text.outlook import outlook


class _Answer(NamedTuple):
    tone: Tone
    headline: str
    detail: str = ""
    reasons: Sequence[str] = ()
    """The whole of what `detail` says in brief, for its tooltip."""
    ranked: Sequence[RankedWeapon] = ()


def _work_out(
    attacker: Member | None, target: Loadout, attack: Attack, units: Units, refusal: str
) -> _Answer:
    ranked = []
    if attacker and not target.character.is_down:
        ranked = ranked_weapons(attacker.character, target, attack, units)
    if refusal:
        return _Answer(Tone.BAD, refusal, ranked=ranked)
    result = shot(target, attack)
    risk, verdict, *reasons = outlook(target, attack, result, units)
    detail = in_brief(target, attack, result, units)
    if attacker and attacker.character.is_down:
        detail = f"{attacker.title} is down. {detail}"
    if attack.anywhere:
        reasons.append(f"Hits land: {target.house_rules.hit_spread}.")
    return _Answer(RISK_TONES[risk], verdict, detail, reasons, ranked)


class AttackOdds(TintedBox):
    """The odds at one height, whatever they say, so that the rolls below stay put."""

    def __init__(self, workspace: Workspace, job: Job) -> None:
        super().__init__()
        self._workspace, self._job = workspace, job
        self._ranked: Sequence[RankedWeapon] = ()
        self.headline, self.detail = FittedLabel("strong", least=1), FittedLabel("detail", least=1)
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._list_weapons)
        self._weapons = menu_button("Weapons", self.menu)
        self._weapons.setProperty("look", "link")
        self._weapons.setAccessibleName("Use one of the attacker's weapons")
        set_tooltip(self._weapons, tip("The attacker's weapons, by the attacks that each needs."))
        policy = self._weapons.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._weapons.setSizePolicy(policy)
        second = row((self.detail, 1), self._weapons)
        self.setLayout(column(self.headline, second, spacing=0, margins=(12, 5, 6, 4)))
        job.waiting.connect(lambda: self._show(_Answer(Tone.PLAIN, "Working out the odds…")))

    def work_out(self, attacker: Member | None, attack: Attack, refusal: str = "") -> None:
        """Show the odds. Even with a refusal, rank the weapons, since another may reach."""
        workspace = self._workspace
        work = partial(_work_out, attacker, workspace.loadout, attack, workspace.units, refusal)
        self._job.calculate(work, self._show)

    def refuse(self, headline: str, detail: str = "") -> None:
        self._job.cancel()
        self._show(_Answer(Tone.BAD, headline, detail))

    def _show(self, answer: _Answer) -> None:
        self.set_tone(answer.tone)
        self.headline.set_color(HEADLINE_COLORS.get(answer.tone, "accent"))
        self._ranked = answer.ranked
        self.headline.setText(answer.headline)
        announce_change(self, f"{self._workspace.member.title}: {answer.headline}")
        self.detail.setText(answer.detail)
        set_tooltip(self.detail, tip(*filter(None, answer.reasons or [answer.detail])))
        self._weapons.setVisible(len(answer.ranked) > 0)

    def _list_weapons(self) -> None:
        self.menu.clear()
        left = self._workspace.member.character.hit_points_left
        for words, weapon, facing in choices(self._ranked, left):
            use = partial(self._choose, weapon, facing)
            self.menu.addAction(action(self.menu, literal(words, 140), use))

    def _choose(self, weapon: str, facing: Facing | None) -> None:
        facing = facing or next_attack.attack(self._workspace).facing
        next_attack.change(self._workspace, weapon=weapon, facing=facing)
