"""`armorgui export`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from armorgui.cli import common
from armorgui.cli.window import needing_qt
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.exporting import HeldBack, for_export, held_back_from, ticked_homebrew
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError, unknown
from armorgui.core.values.model import clean_id
from armorgui.core.values.units import Units
from armorgui.files.disk import about, write_bytes
from armorgui.files.replacing import lost_by_export
from armorgui.sheets.formats import FORMATS, Contents, ExportRequest, exported, format_of
from armorgui.sheets.handout import Paper
from armorgui.sheets.summary import check_document, save_with_stats
from armorgui.text.secrets import stayed_behind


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
    hold_back: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Known, ticked homebrew to leave out too, or `all`."),
    ] = None,
    who: common.Who = None,
    as_json: common.AsJson = False,
) -> int:
    """Write a character's loadout, sheet, picture, chat summary or threat grid."""
    campaign, member = common.read_character(file, who)
    contents, suffix = format_of(out).contents, out.suffix.lower()
    ticked = ticked_homebrew(campaign, member)
    with about(f"{out}: cannot save"):
        replaced = out.exists()
        over_itself = campaign.is_loadout and suffix == ".json" and replaced and out.samefile(file)
    with about("--hold-back"):
        if hold_back and over_itself:
            raise InputError("a loadout's own file keeps everything; choose another name")
        held_back = _held_back(hold_back or [], [weapon.id for weapon in ticked])
    if over_itself or (campaign.is_loadout and who is None and not hold_back):
        # A player's own file has nobody's secrets, and keeps all its homebrew.
        public = member.character.without_private_parts()
        ticked, loadout = [], replace(campaign.loadout(member), character=public)
    else:
        loadout = for_export(campaign, member, held_back)
    with_outfits = contents is Contents.THREATS_AND_OUTFITS
    held = held_back_from(campaign, [(member, loadout)], with_outfits=with_outfits)
    if contents is Contents.CHARACTER_ONLY:
        ticked, held = [], HeldBack()
    going = [weapon for weapon in ticked if weapon.id not in loadout.withheld]
    with about("--paper"):
        size = None if paper is None else Paper.read(paper)
    with about(f"{out}: cannot save"):
        if not force and (what := lost_by_export(out, loadout, file)):
            raise InputError(f"it is {what}; choose another name, or add --force to replace it")

    def pdf(loadout: Loadout, units: Units) -> bytes:
        with needing_qt():
            from armorgui.gui.printing import default_paper, headless, pdf_bytes
        headless.start_without_display()
        return pdf_bytes(loadout, units, size or default_paper())

    def png(loadout: Loadout, units: Units) -> bytes:
        with needing_qt():
            from armorgui.gui.printing import headless, png_bytes
        headless.start_without_display()
        return png_bytes(loadout, units)

    if over_itself:
        save_with_stats(out, campaign)
    else:
        write_bytes(out, exported(out, ExportRequest(loadout, loadout.rules.units(), pdf, png)))
    if as_json:
        written = {"file": str(out), "format": suffix[1:], "replaced": replaced}
        homebrew = {"ticked_homebrew": [weapon.id for weapon in going]} if ticked else {}
        behind = {"held_back": [entry.id for entry in held.entries]}
        common.print_json(written | homebrew | behind | check_document(loadout))
    else:
        common.say(
            f"{'Replaced' if replaced else 'Wrote'} {out}",
            *(
                f"It has the ticked homebrew {w.name}; to leave that out, add --hold-back {w.id}"
                for w in going
            ),
            *_what_stayed(campaign, held),
            *map(str, loadout.problems),
        )
    return common.status(loadout)


def _what_stayed(campaign: Campaign, held: HeldBack) -> list[str]:
    lines = [words] if (words := stayed_behind(held)) else []
    if held.notes or any(entry.id in campaign.secrets for entry in held.entries):
        lines.append(
            'To mark an entry known, untick Secret in its form, or give it "secret": false'
        )
    return lines


def _held_back(typed: list[str], ticked: list[str]) -> list[str]:
    """Return the ids to hold back. A mistyped id is an error, since it would let a secret out."""
    ids = [clean_id(each) for each in typed]
    for id_ in ids:
        if id_ != "all" and id_ not in ticked:
            raise unknown("ticked homebrew", id_, ticked)
    return ticked if "all" in ids else ids
