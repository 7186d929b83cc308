"""Taking a character from one rule system to another, and back."""

from dataclasses import replace

from armorgui.core import limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.edits import keep_the_known
from armorgui.core.gear.entries import Gear
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.fields import field_specs
from armorgui.core.values.units import Units
from armorgui.core.values.words import some_of

_MOST_NAMES = 12


def switch_rules(loadout: Loadout, rules: Rules) -> Loadout:
    """The same character, with the pieces and threats that exist under the other rules."""
    if rules is loadout.rules:
        return loadout
    return keep_the_known(
        replace(loadout, rules=rules, house_rules=rules.house_rules_model(), custom=Gear())
    )


def switch_back(loadout: Loadout, earlier: Loadout) -> Loadout:
    """Return to the rules of `earlier`, with all that had to stay behind on leaving them."""
    now, elsewhere = switch_rules(loadout, earlier.rules), loadout.gear
    layers = list(now.layers)
    for position, layer in enumerate(earlier.layers):
        if layer.item not in elsewhere.pieces:
            layers.insert(position, layer)
    threats = [id_ for id_ in earlier.threats if id_ in now.threats or id_ not in elsewhere.weapons]
    return replace(
        now,
        house_rules=earlier.house_rules,
        custom=earlier.custom,
        layers=tuple(layers[: limits.LAYERS]),
        threats=tuple(dict.fromkeys([*threats, *now.threats])),
    )


def left_behind(before: Loadout, after: Loadout, units: Units) -> str:
    """All that a switch has dropped, in words; empty if nothing."""
    house, specs = before.house_rules, field_specs(type(before.house_rules))
    kinds = {
        "worn": [w.piece.name for w in before.outfit if w.piece.id not in after.ids_in_use],
        "ticked threats": [before.weapon(t).name for t in before.threats if t not in after.threats],
        "house rules": [f"{specs[n].title} {house.setting(n, units)}" for n in house.changed()],
        "homebrew": [entry.name for entry in before.custom.entries],
    }
    told = (f"{some_of(names, _MOST_NAMES)} ({kind})" for kind, names in kinds.items() if names)
    return "; ".join(told)
