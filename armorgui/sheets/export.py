"""Writes a loadout in the format that a file's suffix names."""

from collections.abc import Callable
from pathlib import Path

from armorgui.core.attack import Attack
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.pack import Pack
from armorgui.core.values.units import Units
from armorgui.files.disk import about, write_bytes
from armorgui.sheets.file_names import known_suffix
from armorgui.sheets.markdown import markdown
from armorgui.sheets.spreadsheet import threats_csv
from armorgui.sheets.summary import export_bytes


def export(
    path: Path,
    loadout: Loadout,
    units: Units,
    pdf: Callable[[Loadout, Units], bytes],
    *,
    situation: Attack | None = None,
    library: Pack | None = None,
) -> None:
    """Raises InputError, and then any old file is still whole.

    `pdf` draws the sheet, which takes Qt. `situation` and `library` are for the threat grid: pass
    the loadout as it is saved, so that the JSON does not carry off the whole library.
    """
    makers: dict[str, Callable[[], bytes]] = {
        ".json": lambda: export_bytes(loadout),
        ".pdf": lambda: pdf(loadout, units),
        ".md": lambda: markdown(loadout, units).encode(),
        ".csv": lambda: threats_csv((library or Pack()).stock(loadout), situation, units),
    }
    make = makers[known_suffix(path)]
    with about(path):
        data = make()
    write_bytes(path, data)
