"""The edits of a fight.

A character's wounds and bruises are always the truth, and the log only explains them. If they have
been changed by other means, the next line about that character is preceded by a correction.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from armorgui.core import limits
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.dice.outcome import Effect
from armorgui.core.log.line import Event, Line
from armorgui.core.log.log import Hurt, Log, Participant, goes_down


def damage(points: int, reason: str = "", *, lethal: bool = True) -> Line:
    if lethal:
        return Line(event=Event.DAMAGE, detail=reason, effect=Effect.WOUND, wounds=points)
    return Line(event=Event.DAMAGE, detail=reason, effect=Effect.BRUISE, bruises=points)


def healing(points: int, reason: str = "") -> Line:
    return Line(event=Event.HEALING, detail=reason, wounds=-points)


def full_healing(reason: str = "") -> Line:
    return Line(event=Event.HEALING, detail=reason, wounds=-limits.FIGURE, bruises=-limits.FIGURE)


def rest(minutes: int) -> Line:
    """Bruises fade by a point a minute."""
    return Line(event=Event.REST, bruises=-minutes)


def changes_anyone(line: Line, targets: Iterable[Member]) -> bool:
    return any(_hurt(each).after(line) != _hurt(each) for each in targets)


def record(
    campaign: Campaign, line: Line, targets: Sequence[Member], attacker: Member | None = None
) -> Campaign:
    """Do to the targets what the line says, and add it to the log with their ids."""
    keys = [each.key for each in targets]
    log, members = _enrolled(campaign, {*keys, attacker.key} if attacker else set(keys))
    downed = []
    for key in keys:
        id_, member = members[key]
        before, logged = _hurt(member), log.participants[id_].end
        if before != logged:
            wounds, bruises = _difference(before, logged)
            log = log.appended(
                Line(event=Event.CORRECTION, targets=(id_,), wounds=wounds, bruises=bruises)
            )
        if goes_down(before, after := before.after(line), member.character.hit_points):
            downed.append(id_)
        members[key] = id_, _with_hurt(member, after)
    line = line.but(
        attacker=members[attacker.key][0] if attacker else None,
        targets=[members[key][0] for key in keys],
        downed=downed,
    )
    return _with(campaign, log.appended(line), (member for _, member in members.values()))


def strike_out(campaign: Campaign, index: int, struck_out: bool = True) -> Campaign:
    """As if that line had never been, or else bring it back. It keeps its place in the log."""
    old = campaign.log
    index = range(len(old.lines))[index]
    here = {m.log_id: m for m in campaign.members if m.log_id in old.lines[index].targets}
    hit_points = {id_: member.character.hit_points for id_, member in here.items() if id_}
    log = old.with_struck_out(index, struck_out, hit_points)

    def replayed(id_: int) -> Member:
        by_other_means = _difference(_hurt(here[id_]), old.participants[id_].end)
        return _with_hurt(here[id_], log.participants[id_].end.plus(*by_other_means))

    return _with(campaign, log, map(replayed, hit_points))


def clear_log(campaign: Campaign) -> Campaign:
    """Everyone keeps their wounds and bruises, from which the next line will start."""
    return _with(campaign, Log(), (replace(each, log_id=None) for each in campaign.members))


def soakable(campaign: Campaign, member: Member) -> list[int]:
    """The positions of the layers that water makes a difference to."""
    outfit = campaign.loadout(member).outfit
    return [place for place, worn in enumerate(outfit) if campaign.rules.can_be_wet(worn.piece)]


def set_wet(campaign: Campaign, members: Iterable[Member], wet: bool) -> Campaign:
    def changed(member: Member) -> Member:
        layers = list(member.layers)
        for place in soakable(campaign, member):
            layers[place] = layers[place].but(wet=wet)
        return replace(member, layers=tuple(layers))

    keys = {each.key for each in members}
    return _with(campaign, campaign.log, (changed(m) for m in campaign.members if m.key in keys))


def _enrolled(
    campaign: Campaign, keys: Collection[int]
) -> tuple[Log, dict[int, tuple[int, Member]]]:
    """The log with these members among its participants; and by key, each one's id and self."""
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
    return Log(campaign.log.lines, people), members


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


def _difference(one: Hurt, other: Hurt) -> tuple[int, int]:
    return one.wounds - other.wounds, one.bruises - other.bruises
