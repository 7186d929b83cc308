"""The list that a window keeps of its open loadouts."""

import json
from pathlib import Path

from pydantic import InstanceOf, field_validator

from armorgui.core.errors import InputError
from armorgui.core.model import Frozen
from armorgui.files.disk import about, read_bytes, write_bytes

ROSTER = "party.json"


class Tab(Frozen):
    path: InstanceOf[Path] | None
    fingerprint: str
    draft: str | None
    """The name of a loadout file beside the roster, where `path` does not tell all."""
    modified: bool
    current: bool
    missed: int = 0
    """How many launches in a row could not open `path`."""

    @field_validator("path", mode="before")
    @classmethod
    def _from_text(cls, path: object) -> object:
        return Path(path) if isinstance(path, str) else path


class Roster(Frozen):
    tabs: tuple[Tab, ...]
    quit: bool
    replaces: tuple[str, ...] = ()
    """The names of earlier windows' folders, which count for nothing now."""


# Through `json`, since pydantic refuses a file name whose bytes are not UTF-8.


def read_roster(folder: Path) -> Roster | None:
    """None if its window never wrote one."""
    with about(folder):
        if folder / ROSTER not in folder.iterdir():
            return None
    data = read_bytes(folder / ROSTER)
    try:
        return Roster.model_validate(json.loads(data))
    except ValueError as error:
        raise InputError("Their list is damaged.") from error


def write_roster(folder: Path, roster: Roster) -> None:
    document = dict(roster) | {"tabs": [dict(tab) for tab in roster.tabs]}
    write_bytes(folder / ROSTER, json.dumps(document, default=str).encode())
