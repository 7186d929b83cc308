"""`armorgui list`."""

from typing import Annotated

import typer

from armorgui.cli.common import AsJson, library, print_json, print_table, say
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.library import with_library
from armorgui.core.gear.catalog import LEGEND
from armorgui.core.gear.entries import Entry
from armorgui.files.disk import about
from armorgui.rules import DEFAULT_RULES, ruleset
from armorgui.sheets.summary import entry_document
from armorgui.text.gear import entry_line


def list_gear(
    rules_id: Annotated[
        str,
        typer.Option("--ruleset", metavar="ID", help="victorian, rigid-soft or classic-fantasy."),
    ] = DEFAULT_RULES,
    as_json: AsJson = False,
) -> int:
    """The pieces and weapons of a rule system, with your homebrew."""
    with about("--ruleset"):
        rules = ruleset(rules_id)
    empty = Campaign.of(rules.new_loadout())
    loadout = with_library(empty, empty.members[0], library())
    pieces, weapons = loadout.gear.pieces.values(), loadout.gear.weapons.values()
    if as_json:
        print_json(
            {
                "ruleset": rules.id,
                "items": [entry_document(loadout, piece) for piece in pieces],
                "weapons": [entry_document(loadout, weapon) for weapon in weapons],
            }
        )
        return 0
    built_in = rules.catalog.gear.ids

    def whose(entry: Entry) -> str:
        if entry.id not in built_in:
            return " (yours)"
        return "" if rules.catalog.gear.version_of(entry) == entry else " (changed)"

    for heading, entries in (("Piece", pieces), ("Weapon", weapons)):
        rows = (
            (each.id, each.name + whose(each), entry_line(rules, each, rules.units()))
            for each in sorted(entries, key=lambda each: each.id in built_in)
        )
        print_table(("ID", heading, "Stats"), rows)
        say("")
    say(LEGEND)
    return 0
