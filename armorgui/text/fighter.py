"""What the roster says of one character, besides their hit points."""

from typing import NamedTuple

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.outfit import Worn
from armorgui.core.values.numbers import written


class Fighter(NamedTuple):
    weapons: str
    armor: tuple[Worn, ...]
    armor_class: str
    """Empty where the rules have none."""
    problem: str
    """Why the outfit cannot be worn, if it cannot."""

    @classmethod
    def of(cls, loadout: Loadout) -> "Fighter":
        armor_class = loadout.rules.armor_class(loadout)
        return cls(
            ", ".join(loadout.weapon(id_).name for id_ in loadout.character.weapons),
            tuple(worn for worn in loadout.outfit if worn.piece.slot in ARMOR),
            "" if armor_class is None else written(armor_class),
            "" if loadout.legal else loadout.problems[0].message,
        )

    @property
    def armor_words(self) -> str:
        return "; ".join(worn.name for worn in self.armor) or "No armor"

    @property
    def detail(self) -> str:
        """The small print under a name: what matters for the next attack."""
        wet = "wet vest" if any(worn.wet for worn in self.armor) else ""
        return (
            "outfit can't be worn"
            if self.problem
            else " · ".join(filter(None, (wet, self.weapons)))
        )

    @property
    def protection(self) -> str:
        armor_class = f"Armor Class {self.armor_class}. " if self.armor_class else ""
        problem = f" This outfit cannot be worn. {self.problem}" if self.problem else ""
        return f"{armor_class}{self.armor_words}.{problem}"
