"""The class that a rule system derives from."""

from typing import TypeVar

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Piece, Weapon
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import Rules

P = TypeVar("P", bound=Piece)
W = TypeVar("W", bound=Weapon)
H = TypeVar("H", bound=HouseRules)


class RuleSet(Rules[Loadout[P, W, H], P, W, H]):
    """The base of a rule system: `Rules` for a `Loadout`. See core/ruleset/parts.py for methods."""

    def new_loadout(self) -> Loadout[P, W, H]:
        return Loadout(self, self.house_rules_model())
