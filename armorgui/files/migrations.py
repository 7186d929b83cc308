"""Brings an older loadout or campaign up to the newest version, before it is checked.

| From | To | What changed |
|---|---|---|
| loadout 1 | loadout 2 | Only optional keys were added. |
| loadout 2, campaign 1 | loadout 3, campaign 2 | A character's `pins` became `outfits`. |

Campaign 2 also marks homebrew as secret or known. What a missing mark means is in `Campaign`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from armorgui.core.errors import InputError
from armorgui.files.json_text import CAMPAIGN, LOADOUT

_LAST_WITH_PINS = {LOADOUT: 2, CAMPAIGN: 1}


@contextmanager
def upgrading(document: dict[str, Any]) -> Iterator[None]:
    """Upgrade the document in place. An error inside names its place as the file has it."""
    renamed = False
    if document["version"] <= _LAST_WITH_PINS[document["format"]]:
        for character in _characters(document):
            if "pins" in character and "outfits" not in character:
                character["outfits"], renamed = character.pop("pins"), True
    try:
        yield
    except InputError as error:
        if renamed:
            raise InputError(
                str(error).replace("character.outfits", "character.pins", 1)
            ) from error
        raise


def _characters(document: dict[str, Any]) -> list[dict[str, Any]]:
    """Return each `character` object. Anything of the wrong shape is left for validation."""
    members = [document] if document["format"] == LOADOUT else document.get("characters")
    if not isinstance(members, list):
        return []
    found = (member.get("character") for member in members if isinstance(member, dict))
    return [each for each in found if isinstance(each, dict)]
