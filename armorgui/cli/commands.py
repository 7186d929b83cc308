"""The commands, gathered into one program."""

from typing import Annotated

import typer

from armorgui import __version__
from armorgui.cli import (
    ammo,
    check,
    export,
    forecast,
    hit,
    import_table,
    list_gear,
    suggest,
    threats,
)
from armorgui.core.errors import InputError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    subcommand_metavar="[FILE... | COMMAND ...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(check.check)
app.command()(hit.hit)
app.command()(threats.threats)
app.command()(suggest.suggest)
app.command()(forecast.forecast)
app.command()(export.export)
app.command("import")(import_table.import_table)
app.command("list")(list_gear.list_gear)
app.command()(ammo.ammo)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"armorgui {__version__}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """An armor builder for tabletop role-players. With no command, it opens the window.

    `armorgui --window FILE...` shows a bad file's message in the window, for desktop launchers.

    Exit status: 0; 1 if the outfit has an error; 2 for a bad file or argument.
    """


def run(words: list[str]) -> int:
    try:
        return int(app(words, prog_name="armorgui", standalone_mode=False) or 0)
    except typer.TyperException as error:
        raise InputError(error.format_message()) from error
