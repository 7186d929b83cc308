"""The list that a window keeps of its open files."""

import json
from pathlib import Path

from pydantic import Field, InstanceOf, field_validator

from armorgui.core.errors import InputError
from armorgui.core.values.model import Frozen
from armorgui.files.disk import about, read_bytes, write_bytes

TAB_LIST = "party.json"


class Tab(Frozen):
    path: InstanceOf[Path] | None
    fingerprint: str
    draft: str | None
    """The name of the autosaved draft beside the tab list, if `path` does not hold everything."""
    modified: bool
    current: bool
    is_campaign_file: bool = False
    character: int = Field(default=0, ge=0)
    """The index of the character in view."""
    in_fight: bool = False
    missed: int = 0
    """How many launches in a row could not open `path`."""

    @field_validator("path", mode="before")
    @classmethod
    def _from_text(cls, path: object) -> object:
        return Path(path) if isinstance(path, str) else path


class TabList(Frozen):
    tabs: tuple[Tab, ...]
    quit: bool
    replaces: tuple[str, ...] = ()
    """The names of earlier windows' folders that this list supersedes."""


# Through `json`, since pydantic refuses a file name whose bytes are not UTF-8.


def read_tab_list(folder: Path) -> TabList | None:
    """Read a folder's tab list, or return None if its window never wrote one."""
    with about(folder):
        if folder / TAB_LIST not in folder.iterdir():
            return None
    data = read_bytes(folder / TAB_LIST)
    try:
        return TabList.model_validate(json.loads(data))
    except ValueError as error:
        raise InputError("Their list is damaged.") from error


def write_tab_list(folder: Path, tab_list: TabList) -> None:
    document = dict(tab_list) | {"tabs": [dict(tab) for tab in tab_list.tabs]}
    write_bytes(folder / TAB_LIST, json.dumps(document, default=str).encode())
