"""Changing the character in view: their name, stats, belongings and wishes for the tailor."""

from functools import partial
from random import Random

from armorgui.core import edits
from armorgui.core.campaign.appearance import Appearance, random_appearance
from armorgui.core.campaign.character import Body, Character, TailorWishes
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Piece, Weapon
from armorgui.core.values.checking import checked
from armorgui.core.values.fields import field_specs
from armorgui.core.values.model import Choice
from armorgui.gui.state.workspace import Workspace


class Wish(Choice):
    """What the tailor is to do with a piece."""

    MAY_USE = "may-use"
    KEEP = "keep"
    LEAVE_OUT = "leave-out"

    @classmethod
    def of(cls, tailor: TailorWishes, id_: str) -> "Wish":
        if id_ in tailor.keep:
            return cls.KEEP
        return cls.LEAVE_OUT if id_ in tailor.leave_out else cls.MAY_USE


def rename(workspace: Workspace, name: str) -> None:
    workspace.edit("Rename", partial(edits.rename, name=name), merges=True)


def check_name(workspace: Workspace) -> None:
    """Warn if another character has the name just typed. That is allowed, but often a slip."""
    name = workspace.member.title
    if len(workspace.campaign.called(name)) > 1:
        workspace.banner_requested.emit(f"Another character is also called {name}.")


def set_field(workspace: Workspace, name: str, value: object) -> None:
    def change(loadout: Loadout) -> Loadout:
        checked(Character, {name: value})
        edit = edits.set_class if name in ("character_class", "level") else edits.set_character
        return edit(loadout, **{name: value})

    workspace.edit(f"Change {field_specs(Character)[name].title}", change, merges=True)


def set_appearance(workspace: Workspace, name: str, value: str) -> None:
    title = field_specs(Appearance)[name].title.lower()
    workspace.edit(
        f"Change the {title}", partial(edits.set_appearance, **{name: value}), merges=True
    )


def draw_appearance(workspace: Workspace) -> None:
    """Draw a look at random. A mannequin is given a body too."""
    rng, loadout = Random(), workspace.loadout
    body = loadout.character.body or rng.choice(list(Body))
    appearance = random_appearance(rng, body, loadout.rules.id)
    workspace.edit("Draw a look", partial(edits.set_character, body=body, appearance=appearance))


def use_suggested_bonus(workspace: Workspace) -> None:
    if (bonus := edits.suggested_bonus(workspace.loadout)) is not None:
        change = partial(edits.set_character, defense_bonus=bonus)
        workspace.edit("Use the suggested Defense Bonus", change)


def set_carried(workspace: Workspace, weapon: Weapon, carried: bool = True) -> None:
    name = f"{'Carry' if carried else 'Put down'} {weapon.name}"
    workspace.edit(name, partial(edits.set_carried, weapon=weapon, carried=carried))


def set_limit(workspace: Workspace, name: str, value: object) -> None:
    title = field_specs(TailorWishes)[name].title
    workspace.edit(f"Change {title}", partial(edits.set_tailor, **{name: value}), merges=True)


def set_threat(workspace: Workspace, weapon: Weapon, ticked: bool) -> None:
    name = f"{'Tick' if ticked else 'Untick'} {weapon.name} as a threat"
    workspace.edit(name, partial(edits.set_threat, weapon=weapon, ticked=ticked))


def set_threat_bonuses(workspace: Workspace, bonuses: dict[str, int]) -> None:
    workspace.edit("Change the threats' bonuses", partial(edits.set_tailor, **bonuses))


def set_threat_range(workspace: Workspace, weapon: Weapon, range_ft: float | None) -> None:
    change = partial(edits.set_threat_range, weapon=weapon.id, range_ft=range_ft)
    workspace.edit(f"Change the range of {weapon.name}", change, merges=True)


def set_wish(workspace: Workspace, piece: Piece, wish: Wish) -> None:
    def change(loadout: Loadout) -> Loadout:
        tailor = loadout.character.tailor
        keep, leave_out = (
            [i for i in ids if i != piece.id] for ids in (tailor.keep, tailor.leave_out)
        )
        if wish is Wish.KEEP:
            keep.append(piece.id)
            loadout = edits.carry(loadout, [piece])
        elif wish is Wish.LEAVE_OUT:
            leave_out.append(piece.id)
        return edits.set_tailor(loadout, keep=keep, leave_out=leave_out)

    workspace.edit(f"Tell the tailor about {piece.name}", change, merges=True)


def clear_wishes(workspace: Workspace) -> None:
    workspace.edit("Let the tailor use anything", partial(edits.set_tailor, keep=(), leave_out=()))


def set_owned(workspace: Workspace, piece: Piece, count: int) -> None:
    name = f"Mark {piece.name} as {'owned' if count else 'not owned'}"
    workspace.edit(name, partial(edits.set_owned, piece=piece, count=count))


def toggle_owned(workspace: Workspace, piece: Piece) -> None:
    """Mark a piece as not owned, or as owned as many times as it is worn."""
    loadout = workspace.loadout
    worn = sum(layer.item == piece.id for layer in loadout.layers)
    set_owned(workspace, piece, 0 if piece.id in loadout.character.owns else max(1, worn))


def own_what_is_worn(workspace: Workspace) -> None:
    workspace.edit("Mark the worn armor as owned", edits.own_what_is_worn)
