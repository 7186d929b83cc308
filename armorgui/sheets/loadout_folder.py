"""Writes the players' loadouts into a folder, a file to each. No file there is replaced."""

from collections.abc import Callable, Sequence
from pathlib import Path

from armorgui.core.campaign.campaign import Campaign, name_key
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.work import checkpoint
from armorgui.files.disk import about, write_bytes
from armorgui.sheets.file_names import free_file_name
from armorgui.sheets.summary import export_bytes


def write_loadouts(
    folder: Path, loadouts: Sequence[Loadout], on_file_written: Callable[[Path], None]
) -> None:
    """Write a file per loadout. `on_file_written` lets the caller see how far a failure got."""
    with about(folder):
        # On Windows and macOS, and so on a stick passed round, "ada" and "Ada" are one file.
        taken = {name_key(each.name) for each in folder.iterdir()}
    for done, loadout in enumerate(loadouts):
        checkpoint(done / len(loadouts))
        path = folder / free_file_name(loadout.title, ".json", lambda n: name_key(n) in taken)
        taken.add(name_key(path.name))
        with about(path):
            data = export_bytes(Campaign.of(loadout))
        write_bytes(path, data)
        on_file_written(path)
