"""The formats that a character exports to, for the window and the command alike.

A file's suffix alone decides what is written. The window imports this at launch, so each writer
is imported only when it is used.
"""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError, quote
from armorgui.core.values.units import Units
from armorgui.core.values.words import listed
from armorgui.files.disk import about

Draw = Callable[[Loadout, Units], bytes]


class ExportRequest(NamedTuple):
    loadout: Loadout
    units: Units
    draw_pdf: Draw
    draw_png: Draw
    """The caller supplies both, since drawing takes Qt."""
    situation: Attack | None = None
    """The place and the bonuses for a threat grid. None is the front of the torso."""


class Contents(Enum):
    """What a format shows beyond the character, and so what a secret can be held back from."""

    CHARACTER_ONLY = auto()
    TICKED_THREATS = auto()
    THREATS_AND_OUTFITS = auto()
    ALL_WEAPONS = auto()


class Format(NamedTuple):
    title: str
    """For a file dialog."""
    contents: Contents
    write: Callable[[ExportRequest], bytes]


def _png(request: ExportRequest) -> bytes:
    return request.draw_png(request.loadout, request.units)


def _pdf(request: ExportRequest) -> bytes:
    return request.draw_pdf(request.loadout, request.units)


def _xlsx(request: ExportRequest) -> bytes:
    from armorgui.sheets.spreadsheet import threats_xlsx

    return threats_xlsx(request.loadout, request.situation, request.units)


def _json(request: ExportRequest) -> bytes:
    from armorgui.sheets.summary import export_bytes

    return export_bytes(Campaign.of(request.loadout))


def _markdown(request: ExportRequest) -> bytes:
    from armorgui.sheets.markdown import markdown

    return markdown(request.loadout, request.units).encode()


def _text(request: ExportRequest) -> bytes:
    from armorgui.sheets.chat import chat_summary

    return chat_summary(request.loadout, request.units).encode()


def _csv(request: ExportRequest) -> bytes:
    from armorgui.sheets.spreadsheet import threats_csv

    return threats_csv(request.loadout, request.situation, request.units)


FORMATS = {
    ".png": Format("Picture for a chat", Contents.CHARACTER_ONLY, _png),
    ".pdf": Format("Printable sheet", Contents.TICKED_THREATS, _pdf),
    ".xlsx": Format("Spreadsheet of threats", Contents.ALL_WEAPONS, _xlsx),
    ".json": Format("Loadout with its stats", Contents.THREATS_AND_OUTFITS, _json),
    ".md": Format("Markdown sheet for a wiki", Contents.TICKED_THREATS, _markdown),
    ".txt": Format("Summary for a chat", Contents.CHARACTER_ONLY, _text),
    ".csv": Format("Threats as CSV", Contents.ALL_WEAPONS, _csv),
}


def format_of(path: Path) -> Format:
    """Return the format that a file's suffix names, in any letter case."""
    if found := FORMATS.get(path.suffix.lower()):
        return found
    fault = f"unknown suffix {quote(path.suffix)}" if path.suffix else "it has no suffix"
    raise InputError(f"{fault}; end the name with {listed(FORMATS, 'or')}", str(path))


def exported(path: Path, request: ExportRequest) -> bytes:
    """Return what a file of this name should hold."""
    write = format_of(path).write
    with about(path):
        return write(request)
