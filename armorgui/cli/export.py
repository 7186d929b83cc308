"""`armorgui export`."""

from pathlib import Path
from typing import Annotated

import typer

from armorgui.cli import common
from armorgui.cli.window import needing_qt
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.files import loadout_file
from armorgui.files.disk import about
from armorgui.files.replacing import lost_by_export
from armorgui.sheets.export import export as write_export
from armorgui.sheets.file_names import FORMATS, known_suffix
from armorgui.sheets.handout import Paper
from armorgui.sheets.summary import check_document


def export(
    file: common.File,
    out: Annotated[
        Path,
        typer.Argument(metavar="OUT", help=f"Ends in {', '.join(FORMATS)}.", readable=False),
    ],
    paper: Annotated[
        str | None, typer.Option(metavar="SIZE", help="a4 or letter. [default: by locale]")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT whatever it holds.")] = False,
    as_json: common.AsJson = False,
) -> int:
    """Write the loadout as JSON, its sheet as PDF or Markdown, or its threats as CSV."""
    loadout = loadout_file.read_loadout(file)
    suffix = known_suffix(out)
    with about("--paper"):
        size = None if paper is None else Paper.read(paper)
    with about(f"{out}: cannot save"):
        replaced = out.exists()
        if not force and (what := lost_by_export(out, loadout, file)):
            raise InputError(f"it is {what}; choose another name, or add --force to replace it")

    def pdf(loadout: Loadout, units: Units) -> bytes:
        with needing_qt():
            from armorgui.gui.printing import default_paper, headless, pdf_bytes
        headless.start_without_display()
        return pdf_bytes(loadout, units, size or default_paper())

    library = common.library() if suffix == ".csv" else None
    write_export(out, loadout, DEFAULT_UNITS, pdf, library=library)
    if as_json:
        written = {"file": str(out), "format": suffix[1:], "replaced": replaced}
        common.print_json(written | check_document(loadout))
    else:
        common.say(
            f"{'Replaced' if replaced else 'Wrote'} {out}",
            *map(str, loadout.problems),
        )
    return common.status(loadout)
