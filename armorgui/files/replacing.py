"""What an export may replace. An earlier export can be made again; what a user built cannot."""

from os.path import isfile
from pathlib import Path

from armorgui.core import limits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.files import json_text, loadout_file
from armorgui.files.claimed_format import as_text, claimed_kinds
from armorgui.files.disk import read_bytes

_A_LOADOUT = "a saved loadout"
_KINDS = {"loadout": _A_LOADOUT, "pack": "a homebrew pack", "campaign": "a campaign"}


def lost_by_export(
    path: Path, loadout: Loadout | None = None, source: Path | None = None
) -> str | None:
    """Describe the file, as in "a campaign", if exporting over it could destroy someone's work.

    `loadout` is what is being exported, if it is one, and `source` is the file that holds it.
    """
    if not isfile(path):  # noqa: PTH113 (it never raises)
        return None
    try:
        with path.open("rb") as file:
            start = file.read(limits.FILE_BYTES)
    except OSError:
        return "a file that cannot be read"
    text = as_text(start)
    as_json = path.suffix.lower() == ".json"
    if as_json and loadout and _is_renewed(path, loadout, source):
        return None
    if kinds := claimed_kinds(text):
        return _KINDS.get(kinds[0], _A_LOADOUT)
    return "some other JSON file" if as_json or text.lstrip().startswith("{") else None


def _is_renewed(path: Path, loadout: Loadout, source: Path | None) -> bool:
    """Return whether this is the loadout's own file or an earlier export of the same character."""
    try:
        data = read_bytes(path)
        old = loadout_file.parse_loadout(data)
        keys = json_text.unwrap(data, {json_text.LOADOUT: loadout_file.VERSION})
        exported = "summary" in keys and "log" not in keys
        same = old.name and (old.name, old.rules) == (loadout.name, loadout.rules)
        # A loadout that was exported over itself has a summary too, but may have a note or a log.
        plain = old.character == old.character.without_private_parts()
        if exported and same and plain and {*old.character.outfits} <= {*loadout.character.outfits}:
            return True
        return source is not None and path.samefile(source)
    except (InputError, OSError):
        return False
