"""The log: its lines, and the totals that each character's part in it starts and ends with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from armorgui.core import limits
from armorgui.core.log.line import Line


class Hurt(NamedTuple):
    wounds: int = 0
    bruises: int = 0

    def plus(self, wounds: int, bruises: int) -> "Hurt":
        """Add wounds and bruises, keeping each total between 0 and the limit."""
        return Hurt(
            min(limits.NUMBER, max(0, self.wounds + wounds)),
            min(limits.NUMBER, max(0, self.bruises + bruises)),
        )

    def minus(self, other: "Hurt") -> tuple[int, int]:
        return self.wounds - other.wounds, self.bruises - other.bruises

    def after(self, line: Line) -> "Hurt":
        return self if line.struck_out else self.plus(line.wounds, line.bruises)


class Participant(NamedTuple):
    """Someone whom the log has mentioned. They may since have left the campaign."""

    name: str
    start: Hurt
    end: Hurt
    """The totals after every line is applied to `start`. It is not saved."""


@dataclass(frozen=True)
class Log:
    lines: tuple[Line, ...] = ()
    """Oldest first."""
    participants: Mapping[int, Participant] = field(default_factory=dict)
    """By `Member.log_id`."""
    dropped: int = field(default=0, compare=False)
    """How many lines the limit has taken from the start, so that a view can tell which are new."""

    @classmethod
    def replayed(cls, lines: Iterable[Line], starts: Mapping[int, tuple[str, Hurt]]) -> "Log":
        ends = {id_: start for id_, (_, start) in starts.items()}
        kept = tuple([_play(line, ends) for line in lines])
        return cls(kept, {id_: Participant(*starts[id_], end) for id_, end in ends.items()})

    def with_participants(self, changed: Mapping[int, Participant]) -> "Log":
        return replace(self, participants={**self.participants, **changed})

    def appended(self, line: Line) -> "Log":
        """Add a line. Past the limit, the oldest line folds into the starting totals."""
        people = dict(self.participants)
        ends = {id_: people[id_].end for id_ in line.targets}
        lines = (*self.lines, _play(line, ends))
        people |= {id_: people[id_]._replace(end=end) for id_, end in ends.items()}
        extra = max(0, len(lines) - limits.LOG_LINES)
        for oldest in lines[:extra]:
            for id_ in oldest.targets:
                people[id_] = people[id_]._replace(start=people[id_].start.after(oldest))
        return Log(lines[extra:], people, self.dropped + extra)

    def with_struck_out(self, index: int, struck_out: bool, hit_points: Mapping[int, int]) -> "Log":
        """Strike out or restore a line, and replay its targets.

        `hit_points`, of the targets still in the campaign, decide who goes down.
        """
        changed = {index: self.lines[index].model_copy(update={"struck_out": struck_out})}
        totals = {id_: self.participants[id_].start for id_ in changed[index].targets}
        as_written = dict(totals)
        for place, line in enumerate(self.lines):
            if totals.keys().isdisjoint(line.targets):
                continue
            before = {id_: totals[id_] for id_ in line.targets if id_ in totals}
            played = _play(changed.get(place, line), totals)
            as_written |= {id_: as_written[id_].after(line) for id_ in before}
            if place >= index:  # Earlier lines were written for the hit points of their day.
                played = _with_left(_with_downed(played, before, hit_points), as_written, totals)
            if played is not line:
                changed[place] = played
        ends = {id_: self.participants[id_]._replace(end=end) for id_, end in totals.items()}
        lines = tuple([changed.get(place, line) for place, line in enumerate(self.lines)])
        return Log(lines, {**self.participants, **ends}, self.dropped)


def goes_down(before: Hurt, after: Hurt, hit_points: int) -> bool:
    return sum(before) < hit_points <= sum(after)


def _play(line: Line, totals: dict[int, Hurt]) -> Line:
    """Apply a line to those of its targets who are in `totals`, and return it with `changes`."""
    if line.effect is None and (line.wounds or line.bruises):
        changes = tuple(
            totals[id_].plus(line.wounds, line.bruises).minus(totals[id_])
            if id_ in totals
            else line.changes[place]
            for place, id_ in enumerate(line.targets)
        )
        if changes != line.changes:
            line = line.model_copy(update={"changes": changes})
    for id_ in line.targets:
        if id_ in totals:
            totals[id_] = totals[id_].after(line)
    return line


def _within_limits(left: int) -> int:
    return max(-2 * limits.NUMBER, min(left, limits.NUMBER))


def _with_left(line: Line, was: Mapping[int, Hurt], now: Mapping[int, Hurt]) -> Line:
    """Shift the hit points left by as much as the totals have changed."""
    left = tuple(
        _within_limits(points + sum(was[id_]) - sum(now[id_])) if id_ in now else points
        for id_, points in zip(line.targets, line.left, strict=False)
    )
    return line if left == line.left else line.model_copy(update={"left": left})


def _with_downed(line: Line, before: Mapping[int, Hurt], hit_points: Mapping[int, int]) -> Line:
    def falls(id_: int) -> bool:
        if id_ in before and id_ in hit_points:
            return goes_down(before[id_], before[id_].after(line), hit_points[id_])
        return id_ in line.downed

    downed = tuple(filter(falls, line.targets))
    return line if downed == line.downed else line.model_copy(update={"downed": downed})
