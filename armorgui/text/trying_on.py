"""What a piece would change if it were put on, in the players' words."""

from collections.abc import Iterator
from typing import NamedTuple

from armorgui.analysis.changes import Change, Preview, preview
from armorgui.analysis.endurance import NEVER, distinct_texts, gain, gain_text
from armorgui.core import edits
from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.gear.entries import Piece
from armorgui.core.ruleset.problem import Severity
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized
from armorgui.text.pronouns import pronouns


class Way(NamedTuple):
    """One way to wear a piece, and what comes of it."""

    headline: str
    gain: int
    """As for a `Change`."""
    changes: tuple[Change, ...] = ()
    warning: str = ""


def ways_to_wear(loadout: Loadout, piece: Piece, attack: Attack, units: Units) -> list[Way]:
    """Describe wearing a piece in place of one in its slot, and then beside what is worn.

    Either may be missing. The first is what a double click does.
    """

    def way(opening: str, after: Loadout) -> Way:
        return _worded(opening, preview(loadout, after, attack, units), loadout, attack)

    ways, rivals = [], edits.replaceable(loadout, piece)
    if rivals:
        rival = loadout.outfit[rivals[0]].piece.name
        opening = f"In place of {pronouns(loadout.character).their} {rival}: "
        ways.append(way(opening, edits.swap(loadout, rivals[0], piece)))
    if edits.has_room(loadout, piece):
        is_worn = any(layer.item == piece.id for layer in loadout.layers)
        opening = "Over it: " if rivals else "A second one: " if is_worn else ""
        try:
            ways.append(way(opening, edits.put_on(loadout, piece)))
        except InputError as error:
            ways.append(Way(str(error), -1))
    return ways


def basis(loadout: Loadout) -> str:
    """Say what "lasts" is measured against, since the hits are those of one weapon and place."""
    return f"“Lasts” counts all {pronouns(loadout.character).their} threats, near and far."


def _worded(opening: str, found: Preview, loadout: Loadout, attack: Attack) -> Way:
    warning = found.clashes[0].message if found.clashes else ""
    if found.bruises_more and not warning:
        warning = "It stops more, but a stopped hit's bruise can outweigh a slight wound."
    if found.attacks:
        words, direction = gain_text(*found.attacks), gain(*found.attacks)
    elif any(each.severity is Severity.ERROR for each in found.clashes):
        words, direction = "it cannot be worn", -1
    else:
        words, direction = "no odds, while the outfit clashes", 0
    changes = *_hits(found, loadout, attack), *found.changes
    return Way(capitalized(f"{opening}{words}."), direction, changes, warning)


def _hits(found: Preview, loadout: Loadout, attack: Attack) -> Iterator[Change]:
    if found.hits:
        character = loadout.character
        before, after = distinct_texts(*found.hits, character.hit_points_left, most=1)
        if before != after:
            label = f"{loadout.weapon(attack.weapon).name} hits to drop {pronouns(character).them}"
            texts = (
                "never" if hits == NEVER else text
                for hits, text in zip(found.hits, (before, after), strict=True)
            )
            yield Change(label, next(texts), next(texts), gain(*found.hits))
