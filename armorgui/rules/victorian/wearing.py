"""What can be worn together, and what it costs in Dexterity. All of it goes by slot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armorgui.core.gear.body import ARMOR, Slot
from armorgui.core.gear.outfit import Worn, positions
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.words import listed
from armorgui.rules.victorian.house_rules import Penalties

_STIFF = frozenset({Slot.CORSET, Slot.MAIL, Slot.LEATHER, Slot.PLATE, Slot.JACKET})


class Penalty(NamedTuple):
    points: int
    cause: str
    counts: bool = True


def problems(outfit: Sequence[Worn]) -> Iterator[Problem]:
    def at(*slots: Slot) -> tuple[int, ...]:
        return positions(outfit, *slots)

    def warning(code: str, message: str, *layers: int) -> Problem:
        return Problem(code, Severity.WARNING, message, tuple(sorted(set(layers))))

    def stacked(inner: tuple[int, ...], outer: tuple[int, ...]) -> list[int]:
        """Both layers of each pair that is worn this way round."""
        return [layer for i in inner for o in outer if i < o for layer in (i, o)]

    corset, vest, mail = at(Slot.CORSET), at(Slot.VEST), at(Slot.MAIL)
    leather, plate, jacket = at(Slot.LEATHER), at(Slot.PLATE), at(Slot.JACKET)

    if mail and (jacket or plate):
        others = listed(
            (name for name, worn in (("plate", plate), ("an armored jacket", jacket)) if worn), "or"
        )
        layers = tuple(sorted(mail + jacket + plate))
        yield Problem("incompatible", Severity.ERROR, f"Mail cannot go with {others}.", layers)

    if vest and corset:
        yield warning("vest-with-corset", "A vest sits badly with a corset.", *vest, *corset)

    body = [index for index, worn in enumerate(outfit) if worn.piece.slot is not Slot.HELMET]
    if body and body[-1] in vest:
        yield warning("vest-outermost", "A vest on the outside shows, and rain soaks it.", body[-1])

    if 0 in vest + mail and not at(Slot.CLOTHES):
        what = "A vest" if 0 in vest else "Mail"
        yield warning("bare-skin", f"{what} needs a shirt under it.", 0)

    over_metal = stacked(mail + plate, corset + vest)
    under_mail = stacked(leather + at(Slot.COAT), mail)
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
        yield warning("leather-over-plate", "Leather adds nothing over plate.", *layers_)


def dexterity_penalties(outfit: Sequence[Worn], ruling: Penalties) -> list[Penalty]:
    """Every penalty that the outfit earns, the worst first, and whether each counts."""
    slots = [worn.piece.slot for worn in outfit]
    has = set(slots)
    earned = []
    if Slot.JACKET in has and has & {Slot.LEATHER, Slot.PLATE}:
        earned.append(Penalty(4, "an armored jacket with leather or plate"))
    if Slot.VEST in has and len(has & _STIFF) >= 2:
        earned.append(Penalty(4, "a vest with two or more other armors"))
    if has >= {Slot.CORSET, Slot.LEATHER, Slot.MAIL}:
        earned.append(Penalty(2, "corset, leather and mail together"))
    if ruling is Penalties.WORST:
        earned[1:] = [penalty._replace(counts=False) for penalty in earned[1:]]
    if slots.count(Slot.VEST) >= 2:
        earned.append(Penalty(1, "two vests"))
    return earned


def keeps_defense_bonus(outfit: Sequence[Worn]) -> bool:
    """With no armor at all, or one vest and no other."""
    return [worn.piece.slot for worn in outfit if worn.piece.slot in ARMOR] in ([], [Slot.VEST])
