"""Why a vest or a plate does less against one attack than its wearer would expect."""

from collections.abc import Iterator
from dataclasses import replace

from armorgui.core.attack import Attack, Powder
from armorgui.core.ruleset.parts import Setback
from armorgui.core.values.units import Units
from armorgui.core.values.words import listed
from armorgui.rules.victorian.descriptions import piece_in_brief
from armorgui.rules.victorian.guards import Idle, guards
from armorgui.rules.victorian.house_rules import VictorianLoadout
from armorgui.rules.victorian.vests import point_blank_ft
from armorgui.rules.victorian.walk import TOO_POWERFUL, point_blank_text


def setbacks(
    loadout: VictorianLoadout, attack: Attack, units: Units
) -> Iterator[Setback[VictorianLoadout]]:
    weapon, stack = loadout.weapon(attack.weapon), guards(loadout, attack)
    idle = {guard.idle for guard in stack}
    if Idle.POINT_BLANK in idle:
        beyond = attack.but(range_ft=point_blank_ft(weapon, loadout.house_rules))
        there = f"From {point_blank_text(loadout, weapon, units)}"
        yield Setback("Too close for the vest to work.", (there, loadout, beyond))
    if Idle.TOO_POWERFUL in idle:
        yield Setback(f"The vest is {TOO_POWERFUL[weapon.ammunition]}.")
    if any(guard.vest and guard.vest.wet for guard in stack):
        dry = replace(loadout, layers=tuple(each.but(wet=False) for each in loadout.layers))
        yield Setback("The wet vest stops only half as much.", ("With a dry one", dry, attack))
    halved = (g.piece for g in stack if g.halved or (g.vest and g.vest.smokeless))
    if names := listed(dict.fromkeys(piece_in_brief(loadout.rules.catalog, p) for p in halved)):
        black = "Against black powder", loadout, attack.but(powder=Powder.BLACK)
        yield Setback(f"Smokeless powder halves {names}.", black)
