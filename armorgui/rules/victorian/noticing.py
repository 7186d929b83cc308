"""Whether armor will be noticed in polite company. All of it goes by slot."""

from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import ARMOR, Slot
from armorgui.core.gear.outfit import positions
from armorgui.core.ruleset.notice import Notice, Shows
from armorgui.rules.victorian.armor_class import agility
from armorgui.rules.victorian.house_rules import VictorianLoadout

_NEEDS_COVER = frozenset({Slot.CORSET, Slot.VEST, Slot.PLATE})


def notice(loadout: VictorianLoadout) -> Notice:
    outfit = loadout.outfit
    cover = max(positions(outfit, Slot.JACKET, Slot.CLOTHES, Slot.COAT), default=-1)
    obvious: dict[int, str] = {}
    noticeable: dict[int, str] = {}
    for index, (piece, _) in enumerate(outfit):
        if piece.slot is Slot.HELMET:
            obvious[index] = f"{piece.name}: a helmet cannot be hidden."
        elif piece.slot in _NEEDS_COVER and index > cover:
            obvious[index] = f"{piece.name}: no jacket, clothes or coat is over it."
        elif piece.slot is Slot.PLATE:
            noticeable[index] = f"{piece.name}: even covered, it makes its wearer look stout."
        elif piece.slot is Slot.CORSET and loadout.character.body is Body.MAN:
            noticeable[index] = f"{piece.name}: on a man, people of fashion see it at once."
    reasons = [*obvious.values(), *noticeable.values()]
    if agility(loadout).dexterity_penalty:
        reasons.append("Armor that costs Dexterity shows in a stiff walk (an estimate).")
    if reasons:
        shows = Shows.OBVIOUS if obvious else Shows.NOTICEABLE
        return Notice(shows, tuple(reasons), (*obvious, *noticeable))
    if any(piece.slot in ARMOR for piece, _ in outfit):
        return Notice(Shows.HIDDEN, ("All of the armor is covered, or passes for clothing.",))
    return Notice(Shows.HIDDEN, ("There is no armor to see.",), has_armor=False)
