"""Between an attack and the boxes that ask for it, in What if and in Fight."""

from typing import Any

from armorgui.core.attack import Attack, Powder
from armorgui.core.ruleset.parts import WeaponFacts


def box_values(attack: Attack, facts: WeaponFacts) -> dict[str, Any]:
    """By field. Where the attack leaves the powder or the range open, they are the weapon's."""
    return dict(attack) | {
        "powder": (attack.powder or facts.powder) is Powder.SMOKELESS,
        "range_ft": attack.distance(facts.range_increment_ft or 0),
    }


def powder_for(ticked: bool) -> Powder:
    """The box is called Smokeless."""
    return Powder.SMOKELESS if ticked else Powder.BLACK
