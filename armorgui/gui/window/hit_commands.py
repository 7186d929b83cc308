"""The commands about one hit. Each goes to Fight if that is showing, or else to What if."""

from typing import TYPE_CHECKING, Protocol

from armorgui.gui.window.advice_tabs import WHAT_IF, AdviceTabs

if TYPE_CHECKING:
    from armorgui.gui.fight.view import FightView


class Views(Protocol):
    advice: AdviceTabs

    @property
    def fight(self) -> "FightView": ...
    @property
    def is_fighting(self) -> bool: ...


def choose_weapon(views: Views) -> None:
    question = views.fight.attack.sentence if views.is_fighting else views.advice.what_if().question
    question.form.start_choosing()


def type_totals(views: Views) -> None:
    hit = views.fight.attack if views.is_fighting else views.advice.what_if().one_hit
    hit.totals.start_typing()


def roll(views: Views) -> None:
    (views.fight.attack if views.is_fighting else views.advice.what_if().one_hit.totals).roll()


def apply_hit(views: Views) -> None:
    """Apply the hit. From another tab, only show the hit that the next press would apply."""
    if views.is_fighting:
        views.fight.attack.apply()
    elif views.advice.showing == WHAT_IF:
        views.advice.what_if().one_hit.apply()
    else:
        views.advice.what_if()
