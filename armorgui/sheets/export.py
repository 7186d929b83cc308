"""A loadout in the format that a file's suffix names."""

from collections.abc import Callable
from pathlib import Path

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import Units
from armorgui.files.disk import about, write_bytes
from armorgui.sheets.chat import chat_summary
from armorgui.sheets.file_names import known_suffix
from armorgui.sheets.markdown import markdown
from armorgui.sheets.spreadsheet import threats_csv, threats_xlsx
from armorgui.sheets.summary import export_bytes

Draw = Callable[[Loadout, Units], bytes]


def exported(path: Path, loadout: Loadout, units: Units, pdf: Draw, png: Draw) -> bytes:
    """What a file of this name should hold. `pdf` and `png` draw, which takes Qt."""
    makers: dict[str, Callable[[], bytes]] = {
        ".json": lambda: export_bytes(Campaign.of(loadout)),
        ".pdf": lambda: pdf(loadout, units),
        ".png": lambda: png(loadout, units),
        ".txt": lambda: chat_summary(loadout, units).encode(),
        ".md": lambda: markdown(loadout, units).encode(),
        ".xlsx": lambda: threats_xlsx(loadout, None, units),
        ".csv": lambda: threats_csv(loadout, None, units),
    }
    make = makers[known_suffix(path)]
    with about(path):
        return make()


def add_figures(path: Path, campaign: Campaign) -> None:
    """Export a loadout over its own file. That is a save, so nothing may be left out."""
    with about(path):
        data = export_bytes(campaign)
    write_bytes(path, data)
