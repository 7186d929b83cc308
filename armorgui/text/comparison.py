"""Compare's verdict: is the armor worth wearing, and would another outfit do better?"""

from collections.abc import Sequence
from typing import NamedTuple

from armorgui.analysis.by_range import without_armor
from armorgui.analysis.comparison import Against, hit_points_counted, lasts_against, worth_it_from
from armorgui.analysis.endurance import NEVER, gain, gain_text, lasts_longer
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.numbers import signed
from armorgui.text.pronouns import pronouns


class Worth(NamedTuple):
    gain: int
    """1 if the armor really helps, −1 if it really harms, and otherwise 0."""
    verdict: str
    reason: str = ""


def worth_it(loadout: Loadout, against: Against) -> Worth:
    """Say whether a legal outfit lasts longer than its clothing alone."""
    bare, person = without_armor(loadout), pronouns(loadout.character)
    if not hit_points_counted(loadout, against):
        return Worth(0, f"{loadout.title} is already down, so no outfit lasts.")
    if bare.layers == loadout.layers:
        return Worth(0, "There is no armor in this outfit.")
    now, without = lasts_against(loadout, against), lasts_against(bare, against)
    if now == without == NEVER:
        return Worth(0, f"This cannot hurt {person.them}, with armor or without.")
    direction = gain(without, now)
    what = "this attack" if isinstance(against, Attack) else "all of them"
    reason = f"Against {what}, this outfit {gain_text(without, now)}, compared with clothes alone."
    if direction > 0:
        return Worth(1, "The armor is worth wearing.", reason if now != NEVER else "")
    if not direction:
        return Worth(0, "The armor makes no real difference here.", "It is within 5% of none.")
    if lasts_longer(without, now) and (bonus := worth_it_from(loadout, against)) is not None:
        reason += f" It helps against attackers with {signed(bonus)} or more to hit."
    return Worth(-1, "The armor does more harm than good here.", reason)


def better_outfit(loadout: Loadout, others: Sequence[tuple[str, Loadout]], against: Against) -> str:
    """Name whichever of the other outfits lasts longest, if it really outlasts the worn one."""
    now = lasts_against(loadout, against)
    scored = [(lasts_against(outfit, against), name) for name, outfit in others if outfit.legal]
    best, name = max(scored, key=lambda each: each[0], default=(now, ""))
    return f"“{name}” would do better: it {gain_text(now, best)}." if gain(now, best) > 0 else ""
