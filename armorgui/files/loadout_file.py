"""The loadout file: a campaign of one."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.character import Character, Layers
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.log.line import LogId
from armorgui.files import json_text, shared_parts
from armorgui.files.disk import about, read_bytes, write_bytes
from armorgui.files.migrations import upgrading
from armorgui.files.saved_log import with_log

VERSION = 3


class LoadoutFile(shared_parts.SharedParts):
    """A character and what they wear."""

    format: Literal["armorgui-loadout"]
    version: Literal[1, 2, 3]
    character: Character = Field(default_factory=Character)
    layers: Layers
    log_id: LogId | None = Field(default=None, description="Who this is in `log`.")
    summary: Any = Field(default=None, description="Written by an export; ignored on opening.")


def from_document(document: dict[str, Any]) -> Campaign:
    document.pop("summary", None)
    with upgrading(document):
        file, campaign = shared_parts.read_shared(LoadoutFile, document)
        member = Member(file.name, character=file.character, layers=file.layers, log_id=file.log_id)
        shared_parts.check_member(campaign, member)
    return with_log(replace(campaign, members=(member,), began_as_loadout=True), file.log)


def to_document(campaign: Campaign) -> dict[str, Any]:
    """Return a loadout file's JSON object, without the log, which is encoded separately."""
    (member,) = campaign.members
    return {
        **shared_parts.heading(json_text.LOADOUT, VERSION, campaign, member.name),
        **shared_parts.member_document(member),
        **shared_parts.shared_document(campaign, with_marks=False),
    }


def parse_loadout(data: bytes) -> Loadout:
    campaign = from_document(json_text.unwrap(data, {json_text.LOADOUT: VERSION}))
    return campaign.loadout(campaign.members[0])


def loadout_bytes(loadout: Loadout) -> bytes:
    return json_text.encode(to_document(Campaign.of(loadout)))


def read_loadout(path: Path) -> Loadout:
    data = read_bytes(path)
    with about(path):
        return parse_loadout(data)


def write_loadout(path: Path, loadout: Loadout) -> None:
    with about(path):
        data = loadout_bytes(loadout)
    write_bytes(path, data)
