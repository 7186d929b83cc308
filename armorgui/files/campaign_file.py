"""The campaign file. Reading takes a loadout file too, and writing keeps a loadout as one."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from armorgui.core import limits
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.campaign.character import Character, Layers
from armorgui.core.campaign.edits import with_foes_outfits_private
from armorgui.core.campaign.rounds import with_letters
from armorgui.core.errors import InputError, quote
from armorgui.core.log.line import LogId
from armorgui.core.values.model import Frozen, Name
from armorgui.files import json_text, loadout_file, shared_parts
from armorgui.files.disk import about, read_bytes, write_bytes
from armorgui.files.migrations import upgrading
from armorgui.files.saved_log import encoded_log, with_log

VERSION = 2
_NEWEST = {json_text.LOADOUT: loadout_file.VERSION, json_text.CAMPAIGN: VERSION}


class CampaignCharacter(Frozen):
    """A character and what they wear."""

    name: Name
    side: Side = Side.PARTY
    away: bool = Field(default=False, description="They are not in the present fight.")
    letter: Annotated[str, StringConstraints(pattern="^[A-Za-z]?$", to_upper=True)] = Field(
        default="", description="The key that chooses them in a fight."
    )
    character: Character = Field(default_factory=Character)
    layers: Layers
    log_id: LogId | None = Field(default=None, description="Who this is in `log`.")


class CampaignFile(shared_parts.SharedParts):
    """Characters who share a rule system, house rules, homebrew and threats."""

    format: Literal["armorgui-campaign"]
    version: Literal[1, 2]
    characters: tuple[CampaignCharacter, ...] = Field(
        min_length=1, max_length=limits.CHARACTERS, fail_fast=True
    )


def parse_campaign(data: bytes) -> Campaign:
    document = json_text.unwrap(data, _NEWEST)
    if document["format"] == json_text.LOADOUT:
        return loadout_file.from_document(document)
    with upgrading(document):
        return _from_document(document)


def _from_document(document: dict[str, Any]) -> Campaign:
    file, campaign = shared_parts.read_shared(CampaignFile, document)
    members = tuple(
        Member(c.name, c.side, c.character, c.layers, away=c.away, letter=c.letter, log_id=c.log_id)
        for c in file.characters
    )
    for index, member in enumerate(members):
        try:
            shared_parts.check_member(campaign, member)
        except InputError as error:
            whose = f" (in {quote(member.name)})" if member.name else ""
            raise InputError(error.cause, f"characters[{index}].{error.place}{whose}") from error
    campaign = replace(campaign, name=file.name, members=members, predates_secrets=file.version < 2)
    if campaign.predates_secrets:  # Its pins were all private.
        campaign = with_foes_outfits_private(campaign)
    return with_log(
        with_letters(campaign).with_marks(file.custom.marks if file.custom else {}), file.log
    )


def campaign_bytes(campaign: Campaign) -> bytes:
    to_document = loadout_file.to_document if campaign.is_loadout else _to_document
    return json_text.encode(to_document(campaign), **encoded_log(campaign.log))


def read_campaign(path: Path) -> Campaign:
    data = read_bytes(path)
    with about(path):
        return parse_campaign(data)


def write_campaign(path: Path, campaign: Campaign) -> None:
    with about(path):
        data = campaign_bytes(campaign)
    write_bytes(path, data)


def _to_document(campaign: Campaign) -> dict[str, Any]:
    if campaign.began_as_loadout:  # The loadout's schema would call this file wrong.
        campaign = replace(campaign, schema=None)
    return {
        **shared_parts.heading(json_text.CAMPAIGN, VERSION, campaign, campaign.name),
        **shared_parts.shared_document(campaign, with_marks=True),
        "characters": list(map(_character_document, campaign.members)),
    }


def _character_document(member: Member) -> dict[str, Any]:
    optional = {"away": member.away, "letter": member.letter}
    return {
        "name": member.name,
        "side": member.side.value,
        **{key: value for key, value in optional.items() if value},
        **shared_parts.member_document(member),
    }
