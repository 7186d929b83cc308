"""The edits of a fight.

A character's wounds and bruises are always the truth, and the log only explains them. If they have
been changed by other means, a correction is logged before anything else is done with the log.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce

from armorgui.core import edits, limits
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.character import LastAttack
from armorgui.core.dice.outcome import Effect
from armorgui.core.gear.body import Facing
from armorgui.core.log.line import Event, Line
from armorgui.core.log.log import Hurt, Log, Participant, goes_down


def damage(points: int, reason: str = "", *, lethal: bool = True) -> Line:
    if lethal:
        return Line(event=Event.DAMAGE, detail=reason, effect=Effect.WOUND, wounds=points)
    return Line(event=Event.DAMAGE, detail=reason, effect=Effect.BRUISE, bruises=points)


def healing(points: int, reason: str = "") -> Line:
    return Line(event=Event.HEALING, detail=reason, wounds=-points)


def full_healing(reason: str = "") -> Line:
    return Line(event=Event.HEALING, detail=reason, wounds=-limits.NUMBER, bruises=-limits.NUMBER)


def rest(minutes: int) -> Line:
    """Return the log line for a rest, in which bruises fade by a point a minute."""
    return Line(event=Event.REST, bruises=-minutes)


def changes_anyone(line: Line, targets: Iterable[Member]) -> bool:
    return any(_hurt(each).after(line) != _hurt(each) for each in targets)


def record(
    campaign: Campaign, line: Line, targets: Sequence[Member], attacker: Member | None = None
) -> Campaign:
    """Do to the targets what the line says, and add it to the log with their ids."""
    keys = [each.key for each in targets]
    log, members = _enrolled(campaign, {*keys, attacker.key} if attacker else set(keys))
    log, downed = _appended(log, _corrections(log, (members[key][1] for key in keys))), []
    for key in keys:
        id_, member = members[key]
        before = _hurt(member)
        if goes_down(before, after := before.after(line), member.character.hit_points):
            downed.append(id_)
        members[key] = id_, _with_hurt(member, after)
    line = line.but(
        attacker=members[attacker.key][0] if attacker else None,
        targets=[members[key][0] for key in keys],
        downed=downed,
        left=[members[key][1].character.hit_points_net for key in keys],
    )
    return _with(campaign, log.appended(line), (member for _, member in members.values()))


def remember_attack(
    campaign: Campaign, attacker: Member, attack: Attack, target: Member
) -> Campaign:
    """Save what the attacker used, and on whom, once the attack has been recorded."""
    attacker, target = (campaign.members[campaign.place_of(each)] for each in (attacker, target))
    last = LastAttack(
        weapon=attack.weapon,
        range_ft=attack.range_ft,
        facing=Facing.FRONT if attack.anywhere else attack.facing,
        powder=attack.powder,
        target=target.log_id,
    )
    character = attacker.character.but(last_attack=last)
    return campaign.with_member(replace(attacker, character=character))


def strike_out(campaign: Campaign, index: int, struck_out: bool = True) -> Campaign:
    """Strike out a line, or restore it, and replay its targets. It keeps its place in the log."""
    old = campaign.log
    index = range(len(old.lines))[index]
    here = {m.log_id: m for m in campaign.members if m.log_id in old.lines[index].targets}
    hit_points = {id_: member.character.hit_points for id_, member in here.items() if id_}
    log = old.with_struck_out(index, struck_out, hit_points)
    log = _appended(log, _corrections(old, here.values()))
    replayed = (_with_hurt(here[id_], log.participants[id_].end) for id_ in hit_points)
    return _with(campaign, log, replayed)


def with_corrections(campaign: Campaign) -> Campaign:
    """Log a correction for each member whose totals are not what the lines add up to."""
    log = campaign.log
    return replace(campaign, log=_appended(log, _corrections(log, campaign.members)))


def clear_log(campaign: Campaign) -> Campaign:
    """Empty the log. Everyone keeps their wounds and bruises, from which the next line starts."""

    def unlogged(member: Member) -> Member:
        character = member.character
        if last := character.last_attack:  # Its target's id will be given to someone else.
            character = character.but(last_attack=last.but(target=None))
        return replace(member, character=character, log_id=None)

    return _with(campaign, Log(), map(unlogged, campaign.members))


def set_wet(campaign: Campaign, members: Iterable[Member], wet: bool) -> Campaign:
    def changed(member: Member) -> Member:
        loadout = campaign.loadout(member)
        loadout = edits.set_wet(loadout, edits.soakable(loadout), wet)
        return replace(member, character=loadout.character, layers=loadout.layers)

    keys = {each.key for each in members}
    return _with(campaign, campaign.log, (changed(m) for m in campaign.members if m.key in keys))


def _enrolled(
    campaign: Campaign, keys: Collection[int]
) -> tuple[Log, dict[int, tuple[int, Member]]]:
    """Return the log with these members as participants, and each (log id, member) by key."""
    people, members = dict(campaign.log.participants), {}
    for member in (each for each in campaign.members if each.key in keys):
        if member.log_id in people:
            id_ = member.log_id
            people[id_] = people[id_]._replace(name=member.name)
        else:
            id_ = max(people, default=0) + 1
            people[id_] = Participant(member.name, _hurt(member), _hurt(member))
            member = replace(member, log_id=id_)
        members[member.key] = id_, member
    return campaign.log.with_participants(people), members


def _corrections(log: Log, members: Iterable[Member]) -> Iterator[Line]:
    for member in members:
        if (id_ := member.log_id) and id_ in log.participants:
            wounds, bruises = _hurt(member).minus(log.participants[id_].end)
            if wounds or bruises:
                yield Line(
                    event=Event.CORRECTION,
                    targets=(id_,),
                    wounds=wounds,
                    bruises=bruises,
                    left=(member.character.hit_points_net,),
                )


def _appended(log: Log, lines: Iterable[Line]) -> Log:
    return reduce(Log.appended, lines, log)


def _with(campaign: Campaign, log: Log, changed: Iterable[Member]) -> Campaign:
    by_key = {member.key: member for member in changed}
    members = tuple([by_key.get(each.key, each) for each in campaign.members])
    return replace(campaign, members=members, log=log)


def _hurt(member: Member) -> Hurt:
    return Hurt(member.character.wounds, member.character.bruises)


def _with_hurt(member: Member, hurt: Hurt) -> Member:
    if hurt == _hurt(member):
        return member
    return replace(member, character=member.character.but(**hurt._asdict()))
