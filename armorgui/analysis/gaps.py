"""An outfit's weak points, in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from armorgui.analysis.by_range import damage_by_range, without_armor
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR, Facing, Location
from armorgui.core.values.units import Units
from armorgui.core.values.words import listed, some_of
from armorgui.core.work import checkpoint


def gaps(loadout: Loadout, weapons: Sequence[str], units: Units, strength: int = 0) -> list[str]:
    """Describe a legal outfit's weak points against these weapons, a sentence to each."""
    if not any(worn.piece.slot in ARMOR for worn in loadout.outfit):
        return ["You wear no armor."]
    attacks = [Attack(weapon=id_, strength=strength) for id_ in weapons]
    return [*_uncovered(loadout), *_too_close(loadout, attacks, units), *_useless(loadout, attacks)]


def _uncovered(loadout: Loadout) -> Iterator[str]:
    armor = [worn.piece for worn in loadout.outfit if worn.piece.slot in ARMOR]
    if front_only := [piece.name for piece in armor if piece.front_only]:
        if any(piece.protects(Location.TORSO, Facing.BACK) for piece in armor):
            yield f"Your back is weaker: it gets nothing from {some_of(front_only)}."
        else:
            yield "Your back is open."
    if bare := [part for part in Location if not any(part in piece.covers for piece in armor)]:
        one = bare in ([Location.HEAD], [Location.TORSO])
        yield f"Your {listed(bare)} {'has' if one else 'have'} no armor."


def _too_close(loadout: Loadout, attacks: list[Attack], units: Units) -> Iterator[str]:
    inside: dict[str, list[tuple[float, str, str]]] = defaultdict(list)
    for attack in attacks:
        for change in loadout.rules.range_breaks(loadout, attack, units):
            name = loadout.weapon(attack.weapon).name
            inside[change.nearer].append((change.feet, change.distance, name))
    for nearer, cases in inside.items():
        named = [f"{name} (under {distance})" for _, distance, name in cases]
        yield f"Up close, {nearer} against {some_of(named)}."


def _useless(loadout: Loadout, attacks: list[Attack]) -> Iterator[str]:
    bare, names = without_armor(loadout), []
    for attack in attacks:
        checkpoint()
        unarmored = damage_by_range(bare, attack)[0].mean_damage
        if unarmored and all(s.mean_damage >= unarmored for s in damage_by_range(loadout, attack)):
            names.append(loadout.weapon(attack.weapon).name)
    if names:
        yield f"Over the chest, your armor does nothing against {some_of(names)}."
