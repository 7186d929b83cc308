"""The next attack of a fight. Its target is the character in view."""

from typing import Unpack, cast

from armorgui.analysis.fight.weapons import made_by
from armorgui.core.attack import Attack, AttackChanges
from armorgui.core.campaign.campaign import Member
from armorgui.core.gear.body import Facing, Location
from armorgui.gui.state.workspace import Workspace

_NO_MODIFIERS = AttackChanges(to_hit=0, extra_damage=None)


def attacker(workspace: Workspace) -> Member | None:
    """Return the attacking character, or None for the unnamed "Someone"."""
    key, campaign = workspace.document.attackers.current, workspace.campaign
    member = None if key is None or len(campaign.members) == 1 else campaign.member(key)
    return None if member is None or member.away else member


def attack(workspace: Workspace) -> Attack:
    """Return the next attack, with the table's rulings on it."""
    return _usual_attack(workspace).model_copy(update=workspace.document.attackers.rulings)


def _usual_attack(workspace: Workspace) -> Attack:
    """Return the attacker's last attack, or What if's question for "Someone"."""
    if (member := attacker(workspace)) is None:
        return workspace.attack
    loadout, carried = workspace.loadout, member.character.weapons
    usual = carried[0] if carried else loadout.default_weapon
    last = workspace.document.attackers.attacks.get(member.key)
    if last is None and (saved := member.character.last_attack):
        last = Attack(**saved.model_dump(exclude={"target"}))
    if last is None:
        last = Attack(weapon=usual, range_ft=workspace.attack.range_ft)
    elif last.weapon not in loadout.gear.weapons:
        last = last.changed(weapon=usual)
    return made_by(member.character, last)


def change(workspace: Workspace, **changes: Unpack[AttackChanges]) -> None:
    """Change fields of the next attack. Rulings are kept apart, so that none is ever saved."""
    memory, before = workspace.document.attackers, attack(workspace)
    after = before.changed(**changes)
    memory.rulings = AttackChanges(
        to_hit=after.to_hit, extra_damage=after.extra_damage, anywhere=after.anywhere
    )
    usual = cast(AttackChanges, {k: v for k, v in changes.items() if k not in memory.rulings})
    if member := attacker(workspace):
        if (changed := _usual_attack(workspace).changed(**usual)) != _usual_attack(workspace):
            memory.attacks[member.key] = changed
    else:
        question = workspace.attack
        workspace.ask(**usual)
        if workspace.attack != question:  # The panels have just been told.
            return
    if after != before:
        workspace.changed.emit()


def choose_attacker(workspace: Workspace, member: Member | None) -> None:
    """Set the attacker, and show their last target unless one has just been chosen for them."""
    memory, target = workspace.document.attackers, workspace.member
    if member and memory.chosen_first != "target":
        last = _last_target(workspace, member)
        target = last if last and not last.away else _likely_target(workspace, member)
    if memory.current not in (None, member and member.key):
        memory.rulings |= _NO_MODIFIERS  # They were ruled for somebody else's attack.
    memory.current, memory.chosen_first = member.key if member else None, "attacker"
    _turn_to(workspace, target)


def choose_target(workspace: Workspace, member: Member) -> None:
    memory = workspace.document.attackers
    memory.chosen_first = memory.chosen_first or "target"
    _turn_to(workspace, member)


def finish(workspace: Workspace) -> None:
    """Reset after an attack is applied. Its aim, surprise and modifiers do not carry over."""
    _remember_the_target(workspace, workspace.member)
    workspace.document.attackers.chosen_first = None
    once = AttackChanges(location=Location.TORSO, flat_footed=False, critical=False)
    change(workspace, **once | _NO_MODIFIERS)


def _turn_to(workspace: Workspace, target: Member) -> None:
    if workspace.document.attackers.chosen_first == "attacker":
        _remember_the_target(workspace, target)
    workspace.document.turn_to(workspace.campaign.place_of(target))


def _remember_the_target(workspace: Workspace, target: Member) -> None:
    memory, member = workspace.document.attackers, attacker(workspace)
    if member and member.key != target.key:
        if (last := _last_target(workspace, member)) and last.key != target.key:
            # Being behind one foe is not being behind the next.
            memory.attacks[member.key] = _usual_attack(workspace).but(facing=Facing.FRONT)
        memory.targets[member.key] = target.key


def _last_target(workspace: Workspace, member: Member) -> Member | None:
    campaign, saved = workspace.campaign, member.character.last_attack
    if (key := workspace.document.attackers.targets.get(member.key)) is not None:
        return campaign.member(key)
    log_id = saved and saved.target
    return next((each for each in campaign.members if log_id and each.log_id == log_id), None)


def _likely_target(workspace: Workspace, member: Member) -> Member:
    """Return a standing opponent if any, trying the one in view and the last attacker first."""
    candidates = workspace.member, attacker(workspace), *workspace.campaign.members
    return min(
        (each for each in candidates if each and not each.away),
        default=workspace.member,
        key=lambda each: (each.key == member.key, each.side is member.side, each.character.is_down),
    )
