"""Where the log has got to: the present fight and round."""

from typing import NamedTuple

from armorgui.core.log.line import Event
from armorgui.core.log.log import Log


class Present(NamedTuple):
    name: str
    round: int
    acted: frozenset[int]
    """The log ids of those who have attacked in this round."""


def present(log: Log) -> Present:
    """Read the log back to the last fight's heading. With none, it is all one fight."""
    acted, rounds, number = set[int](), 0, None
    for line in reversed(log.lines):
        if line.event is Event.FIGHT:
            return Present(line.detail, number or rounds + 1, frozenset(acted))
        if line.event is Event.ROUND:
            number = number or (line.round and line.round + rounds)
            rounds += 1
        elif line.attacker and not (rounds or line.struck_out):
            acted.add(line.attacker)
    return Present("", number or rounds + 1, frozenset(acted))
