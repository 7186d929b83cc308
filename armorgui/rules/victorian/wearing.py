"""What can be worn together, and what it costs in Dexterity. All of it goes by slot."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import ARMOR, Slot
from armorgui.core.gear.outfit import Worn, positions
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.words import listed
from armorgui.rules.victorian.house_rules import Penalties

_STIFF = frozenset({Slot.CORSET, Slot.MAIL, Slot.LEATHER, Slot.PLATE, Slot.JACKET})
_WITH_A_JACKET = frozenset({Slot.JACKET, Slot.LEATHER, Slot.PLATE})
_WITH_MAIL = frozenset({Slot.CORSET, Slot.LEATHER, Slot.MAIL})
_HOW_MANY = {2: "two", 3: "three", 4: "four"}


class Penalty(NamedTuple):
    points: int
    cause: str
    slots: frozenset[Slot]
    """The slots of the pieces that earn it."""
    counts: bool = True


def problems(outfit: Sequence[Worn], body: Body | None) -> Iterator[Problem]:
    def warning(code: str, message: str, *layers: int, asks_for: tuple[Slot, ...] = ()) -> Problem:
        return Problem(code, Severity.WARNING, message, tuple(sorted(set(layers))), asks_for)

    def stacked(inner: tuple[int, ...], outer: tuple[int, ...]) -> list[int]:
        """Both layers of each pair that is worn this way round."""
        return [layer for i in inner for o in outer if i < o for layer in (i, o)]

    at: dict[Slot, tuple[int, ...]] = defaultdict(tuple)
    for index, worn in enumerate(outfit):
        at[worn.piece.slot] += (index,)
    corset, vest, mail = at[Slot.CORSET], at[Slot.VEST], at[Slot.MAIL]
    leather, plate, jacket = at[Slot.LEATHER], at[Slot.PLATE], at[Slot.JACKET]

    if mail and (jacket or plate):
        others = listed(
            (name for name, worn in (("plate", plate), ("an armored jacket", jacket)) if worn), "or"
        )
        layers = tuple(sorted(mail + jacket + plate))
        yield Problem("incompatible", Severity.ERROR, f"Mail cannot go with {others}.", layers)

    if vest and corset:
        yield warning("vest-with-corset", "A vest sits badly with a corset.", *vest, *corset)

    if corset and body is Body.MAN:
        yield warning("mans-corset", "A corset on a man is long out of fashion.", *corset)

    below_the_neck = [index for index in range(len(outfit)) if index not in at[Slot.HELMET]]
    if below_the_neck and (outermost := below_the_neck[-1]) in vest:
        message = "A vest on the outside shows, and rain soaks it."
        yield warning("vest-outermost", message, outermost, asks_for=(Slot.CLOTHES, Slot.COAT))

    if 0 in vest + mail and not at[Slot.CLOTHES]:
        message = f"{'A vest' if 0 in vest else 'Mail'} needs a shirt under it."
        yield warning("bare-skin", message, 0, asks_for=(Slot.SHIRT,))

    over_metal = stacked(mail + plate, corset + vest)
    under_mail = stacked(leather + at[Slot.COAT], mail)
    if over_metal or under_mail:
        message = " ".join(
            (["A corset or vest belongs under mail or plate."] if over_metal else [])
            + (["Leather or a coat belongs over mail."] if under_mail else [])
        )
        yield warning("layer-order", message, *over_metal, *under_mail)

    if stacked(corset, plate) and stacked(leather, plate):
        message = "Under plate there is room for a corset or leather, not both."
        yield warning("crowded", message, *stacked(corset + leather, plate))

    if layers_ := stacked(plate, leather):
        message = "Leather worn over plate does not add to the plate's DR."
        yield warning("leather-over-plate", message, *layers_)


def dexterity_penalties(outfit: Sequence[Worn], ruling: Penalties) -> list[Penalty]:
    """Every penalty that the outfit earns, the worst first, and whether each counts."""
    slots = [worn.piece.slot for worn in outfit]
    has = set(slots)
    earned = []
    if Slot.JACKET in has and has & {Slot.LEATHER, Slot.PLATE}:
        earned.append(Penalty(4, "an armored jacket with leather or plate", _WITH_A_JACKET))
    if Slot.VEST in has and len(has & _STIFF) >= 2:
        earned.append(Penalty(4, "a vest with two or more other armors", _STIFF | {Slot.VEST}))
    if has >= _WITH_MAIL:
        earned.append(Penalty(2, "corset, leather and mail together", _WITH_MAIL))
    if ruling is Penalties.WORST:
        earned[1:] = [penalty._replace(counts=False) for penalty in earned[1:]]
    if slots.count(Slot.VEST) >= 2:
        earned.append(Penalty(1, "two vests", frozenset({Slot.VEST})))
    return earned


def stiffness(outfit: Sequence[Worn], ruling: Penalties) -> Iterator[Problem]:
    """Yield all the Dexterity penalties as one problem, on every piece that has a part in any."""
    if earned := dexterity_penalties(outfit, ruling):
        points = sum(each.points for each in earned if each.counts)
        layers = positions(outfit, *(slot for each in earned for slot in each.slots))
        message = f"Together, these {_HOW_MANY.get(len(layers), 'pieces')} cost {points} Dexterity."
        yield Problem("stiff", Severity.PENALTY, message, layers, cost="Too stiff", size=points)


def keeps_defense_bonus(outfit: Sequence[Worn]) -> bool:
    """Return whether the Defense Bonus is kept: with no armor at all, or one vest and no other."""
    return [worn.piece.slot for worn in outfit if worn.piece.slot in ARMOR] in ([], [Slot.VEST])
