"""How a new character starts."""

from dataclasses import replace

from armorgui.core.attack import Attack
from armorgui.core.campaign.character import Character, TailorWishes
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.outfit import Layer

_CLOTHES = ("shirt", "everyday-clothes")
_THREATS_ATTACK_BONUS = 3
"""An estimate of an ordinary foe's. At +0, Armor Class would seem worth more than it is."""


def new_character(setting: Loadout) -> Loadout:
    """Return an unnamed character in everyday dress, under the rules and setting of `setting`.

    Clothes that the rules or the setting lack are left off.
    """
    layers = tuple(Layer(item=id_) for id_ in _CLOTHES if id_ in setting.offered.pieces)
    dressed = replace(setting, name="", character=Character(), layers=layers)
    attack = Attack(weapon=dressed.default_weapon, range_ft=0)
    if dressed.attack_roll(attack).target is None:
        return dressed
    wishes = TailorWishes(attack_bonus=_THREATS_ATTACK_BONUS)
    return replace(dressed, character=Character(tailor=wishes))
