"""What the commands share: their arguments, the user's library, and printing."""

import json
import math
import re
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from pydantic import BaseModel, ValidationError

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.library import with_library
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.core.values.checking import findings
from armorgui.core.values.fields import field_specs
from armorgui.core.values.readers import Style, reader_for
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.files.campaign_file import read_campaign
from armorgui.files.disk import about
from armorgui.files.library_file import read_library

M = TypeVar("M", bound=BaseModel)

ILLEGAL_OUTFIT = 1

File = Annotated[
    Path, typer.Argument(metavar="FILE", help="A loadout or a campaign.", readable=False)
]
Who = Annotated[str | None, typer.Option(metavar="NAME", help="Which of a campaign's characters.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
AttackBonus = Annotated[str | None, typer.Option(metavar="N", help="The attacker's bonus to hit.")]
FlatFooted = Annotated[bool, typer.Option("--flat-footed", help="Caught unawares.")]
Strength = Annotated[
    str | None, typer.Option(metavar="N", help="The attacker's Strength modifier.")
]
Where = Annotated[
    str, typer.Option("--location", metavar="PART", help="torso, arms, legs or head.")
]
Side = Annotated[str, typer.Option("--facing", metavar="SIDE", help="front or back.")]


def library() -> Pack:
    """Read the user's library. If it is damaged, warn and return an empty one."""
    try:
        return read_library()
    except InputError as error:
        warn(f"your homebrew library is left out. {error}")
        return Pack()


def read_character(path: Path, who: str | None) -> tuple[Campaign, Member]:
    campaign = read_campaign(path)
    with about("--who"):
        return campaign, campaign.who(who)


def loadout_with_library(path: Path, who: str | None) -> Loadout:
    """Read a character's loadout, with the library's homebrew on offer as it is in the window."""
    return with_library(*read_character(path, who), library())


def from_options(model: type[M], units: Units = DEFAULT_UNITS, /, **values: object) -> M:
    """Build a model from options named after its fields, and blame a bad value on its option."""
    for name, value in values.items():
        with about(_option(name)):
            values[name] = read_option(model, name, value, units)
    try:
        return model.model_validate(values)
    except ValidationError as error:
        path, message = findings(error)[0]
        raise InputError(f"{_option(str(path[0]))}: {message}") from error


def read_option(
    model: type[BaseModel], field: str, value: object, units: Units = DEFAULT_UNITS
) -> Any:
    """Parse an option's value the way that the window's box for that field does."""
    reader = reader_for(field_specs(model)[field])
    return reader.read(value, Style(units)) if reader and isinstance(value, str) else value


def _option(field: str) -> str:
    return "--" + re.sub(r"_(ft|lb|usd|mm|m)$", "", field).replace("_", "-")


def status(loadout: Loadout) -> int:
    return 0 if loadout.legal else ILLEGAL_OUTFIT


def finite(number: float | Fraction) -> float | None:
    """Return the number as a float, or None for infinity ("never"), which JSON cannot hold."""
    return float(number) if math.isfinite(number) else None


def print_json(document: dict[str, Any]) -> None:
    print(json.dumps(document, indent=2))


def say(*lines: str) -> None:
    for line in lines:
        print(_printable(line))


def warn(message: str) -> None:
    print(f"armorgui: {_printable(message)}", file=sys.stderr)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box, console, table, text  # JSON output does without it.

    grid = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        grid.add_column(text.Text(_printable(heading)), overflow="fold")
    for row in rows:
        # As Text, so that a name with [brackets] is not read as markup.
        grid.add_row(*(text.Text(_printable(cell)) for cell in row))
    console.Console(width=None if sys.stdout.isatty() else 200).print(grid)


def _printable(text: str) -> str:
    """Replace control characters with spaces, so that a name cannot control the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
