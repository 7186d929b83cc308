"""Bulk: a limit to layering, for rule systems whose texts put no price on it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from armorgui.core import limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR, CLOTHING, Location, Slot
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.outfit import Worn, positions
from armorgui.core.ruleset.problem import Problem, Severity
from armorgui.core.values.fields import Caption, Captions
from armorgui.core.values.words import capitalized, listed

CODE = "bulky"
MostLayers = Annotated[
    int,
    Field(
        title="Most layers of armor",
        description="More on the torso gets a warning, and the tailor does not suggest it.",
        ge=1,
        le=limits.LAYERS,
    ),
]


def slot_captions(names: Mapping[Slot, str]) -> Captions:
    """Describe the slots of a system in which they decide only the order and the bulk."""
    return Captions({slot: Caption(names.get(slot, slot), _effect(slot)) for slot in Slot})


def _effect(slot: Slot) -> str:
    if slot in CLOTHING:
        return "Clothing: one at a time. What it stops adds to the armor, and it is never bulky."
    if slot is Slot.HELMET:
        return "Armor for the head: one at a time."
    room = (
        "worn under the rest, and a second is too bulky" if slot is Slot.VEST else "one at a time"
    )
    return f"Armor: {room}. On the torso, it counts toward the most layers that can be worn."


def problems(loadout: Loadout, most_layers: int) -> Iterator[Problem]:
    """Yield at most one warning, for too many layers on the torso, for two vests or for both."""
    outfit = loadout.outfit
    torso, vests = _on_the_torso(outfit), positions(outfit, Slot.VEST)
    causes: dict[str, tuple[int, ...]] = {}
    if len(torso) > most_layers:
        most = loadout.house_rules.source("most_layers").mark(str(most_layers))
        causes[f"{len(torso)} layers of armor on the torso, where the most is {most}"] = torso
    if len(vests) > 1:
        causes[f"more than one {outfit[vests[0]].piece.slot_name}"] = vests
    if causes:
        layers = tuple(sorted(set().union(*causes.values())))
        message = f"Too bulky to move in: {', and '.join(causes)}."
        yield Problem(CODE, Severity.WARNING, message, layers)


def example(pieces: Sequence[Piece], most_layers: int) -> str:
    """Say in a sentence how much of this stack of torso armor the house rule allows."""
    names = [piece.name[0].lower() + piece.name[1:] for piece in pieces]
    fitting, extra = capitalized(listed(names[:most_layers])), names[most_layers:]
    if not extra:
        return f"{fitting} can all be worn together."
    return f"{fitting} can be worn; with {extra[0]} as well, the outfit is too bulky."


def _on_the_torso(outfit: Sequence[Worn]) -> tuple[int, ...]:
    return tuple(i for i in positions(outfit, *ARMOR) if Location.TORSO in outfit[i].piece.covers)
