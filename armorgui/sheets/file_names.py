"""Safe names for a loadout's files."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from armorgui.core.campaign.loadout import Loadout
from armorgui.sheets.handout import one_line, outfit_name

_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.I)
_LONGEST_STEM_BYTES = 120


def ending_in(path: Path, suffix: str) -> Path:
    """Add the suffix unless it is there. What follows the dot in "Dr. Watson" is not a suffix."""
    if path.suffix.lower() == suffix.lower():
        return path
    return path.parent / f"{path.name.rstrip('.')}{suffix}"


def export_name(loadout: Loadout, suffix: str, own_file: Path | None) -> str:
    """Return a file name for an export, never one that the loadout is or would be saved under."""
    if suffix != ".json":
        # Or the sheet for a ball would be offered in place of the one for the street.
        outfit = outfit_name(loadout) if loadout.character.outfits else ""
        return file_name(f"{loadout.title} ({outfit})" if outfit else loadout.title, suffix)
    name = file_name(loadout.title, " (export).json")
    taken = own_file and own_file.name.casefold() == name.casefold()
    return file_name(loadout.title, " (export 2).json") if taken else name


def free_file_name(title: str, suffix: str, is_taken: Callable[[str], bool]) -> str:
    """Return a `file_name` that is not taken, numbered if need be: "Hale (2).json"."""
    endings = (suffix if number == 1 else f" ({number}){suffix}" for number in count(1))
    names = (file_name(title, ending) for ending in endings)
    return next(name for name in names if not is_taken(name))


def file_name(title: str, suffix: str) -> str:
    """Return a file name that Windows, macOS and Linux all accept, such as "Hale.pdf"."""
    stem = one_line(_NOT_IN_A_NAME.sub(" ", title))
    # A leading dot would hide the file, and a leading dash would read as an option.
    stem = stem.encode(errors="ignore")[:_LONGEST_STEM_BYTES].decode(errors="ignore").strip(" .-~")
    if _WINDOWS_DEVICE.match(stem):
        stem = f"_{stem}"
    return f"{stem or 'loadout'}{suffix}"
