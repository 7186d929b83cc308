"""The `log` key of a loadout or a campaign."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import BaseModel, Field

from armorgui.core import limits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.fight import with_corrections
from armorgui.core.errors import InputError
from armorgui.core.log.line import Line, LogId
from armorgui.core.log.log import Hurt, Log
from armorgui.core.values.model import Frozen, Name

_BETWEEN_ROWS = b",\n      "


class SavedParticipant(Frozen):
    """Someone whom the log has mentioned, with their totals before its first line."""

    log_id: LogId
    name: Name = Field(default="", description="Shown once the character is no longer in the file.")
    wounds: int = Field(default=0, ge=0, le=limits.NUMBER)
    bruises: int = Field(default=0, ge=0, le=limits.NUMBER)


class SavedLog(Frozen):
    """What has happened in the fights. Each character's own wounds and bruises are current."""

    start: tuple[SavedParticipant, ...] = Field(default=(), fail_fast=True)
    lines: tuple[Line, ...] = Field(
        default=(), max_length=limits.LOG_LINES, fail_fast=True, description="Oldest first."
    )


def with_log(campaign: Campaign, saved: SavedLog | None) -> Campaign:
    """Return the campaign with its saved log attached.

    A character pasted in by hand may have a repeated or unknown `log_id`, which is cleared.
    """
    log = _log(saved) if saved else Log()
    free, members = set(log.participants), []
    for member in campaign.members:
        if member.log_id in free:
            free.remove(member.log_id)
        elif member.log_id:
            member = replace(member, log_id=None)
        members.append(member)
    return with_corrections(replace(campaign, members=tuple(members), log=log))


def encoded_log(log: Log) -> dict[str, bytes]:
    """Encode the log for `json_text.encode`, each line on one row of text.

    Indented like the rest of the file, a full log would be several times the size.
    """
    if not (log.participants or log.lines):
        return {}
    start = (
        SavedParticipant(log_id=id_, name=each.name, **each.start._asdict())
        for id_, each in log.participants.items()
    )
    return {
        "log": b'{\n    "start": [\n      %b\n    ],\n    "lines": [\n      %b\n    ]\n  }'
        % (_rows(start), _rows(log.lines))
    }


def _log(saved: SavedLog) -> Log:
    starts = {}
    for index, each in enumerate(saved.start):
        if each.log_id in starts:
            raise InputError(f"log.start[{index}].log_id: {each.log_id} is given twice")
        starts[each.log_id] = each.name, Hurt(each.wounds, each.bruises)
    for index, line in enumerate(saved.lines):
        if not (line.targets or line.is_heading):
            raise InputError(f"log.lines[{index}].targets: cannot be empty")
        for id_ in (line.attacker, *line.targets, *line.downed):
            if id_ and id_ not in starts:
                raise InputError(f"log.lines[{index}]: nobody in log.start has the log_id {id_}")
    return Log.replayed(saved.lines, starts)


def _rows(models: Iterable[BaseModel]) -> bytes:
    return _BETWEEN_ROWS.join(
        each.model_dump_json(exclude_defaults=True).encode() for each in models
    )
