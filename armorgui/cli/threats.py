"""`armorgui threats`."""

from typing import Annotated, Any

import typer

from armorgui.analysis.gaps import gaps
from armorgui.analysis.threats import Danger, ThreatCell, ThreatRow, threat_grid
from armorgui.cli import check, common
from armorgui.core.attack import Attack
from armorgui.core.errors import InputError
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.disk import about
from armorgui.text.gear import marked_name
from armorgui.text.outlook import worst_threat


def threats(
    file: common.File,
    show: Annotated[
        str,
        typer.Option(
            metavar="FIGURE",
            help="attacks-to-down, damage-per-attack, mean-damage or wound-chance.",
        ),
    ] = Danger.DAMAGE_PER_ATTACK.value,
    ticked: Annotated[
        bool, typer.Option("--ticked", help="Only the threats that are ticked.")
    ] = False,
    location: common.Where = "torso",
    facing: common.Side = "front",
    strength: common.Strength = "0",
    attack_bonus: common.AttackBonus = "0",
    flat_footed: common.FlatFooted = False,
    who: common.Who = None,
    as_json: common.AsJson = False,
) -> int:
    """Every weapon against this outfit, the worst first, and the outfit's gaps."""
    loadout = common.loadout_with_library(file, who)
    with about("--show"):
        danger = Danger.read(show)
    situation = common.from_options(
        Attack,
        weapon=loadout.rules.default_weapon,
        location=location,
        facing=facing,
        strength=strength,
        attack_bonus=attack_bonus,
        flat_footed=flat_footed,
    )
    if ticked and not loadout.threats:
        raise InputError("--ticked: this file has no threats ticked; leave it out to see all")
    if not loadout.legal:
        return check.report(loadout, as_json)
    grid = threat_grid(loadout, situation, loadout.threats if ticked else None)
    worst = worst_threat(loadout, grid, DEFAULT_UNITS)
    grid = grid if as_json else grid.trimmed(danger)
    rows = sorted(grid.rows, key=lambda row: -max(cell.badness(danger) for cell in row.cells))
    weak = gaps(
        loadout, loadout.threats or list(loadout.offered.weapons), DEFAULT_UNITS, situation.strength
    )
    if as_json:
        cells = [_document(row, cell, loadout.threats) for row in rows for cell in row.cells]
        common.print_json({"threats": cells, "gaps": weak})
        return 0
    misses = ", counting misses" if danger.counts_misses and grid.can_miss else ""
    common.say(f"{worst.verdict} {worst.reason}".strip(), *weak, "", f"{danger.label}{misses}:")
    common.print_table(
        ("Weapon", *grid.headings(danger, DEFAULT_UNITS)),
        (
            (marked_name(loadout, row.weapon), *(cell.text(danger) for cell in row.cells))
            for row in rows
        ),
    )
    return 0


def _document(row: ThreatRow, cell: ThreatCell, ticked: tuple[str, ...]) -> dict[str, Any]:
    return {
        "weapon": row.weapon.id,
        "ticked": row.weapon.id in ticked,
        "range_ft": cell.attack.range_ft,
        "hit_chance": float(cell.shot.attack_roll.hit_chance),
        **{danger.replace("-", "_"): common.finite(cell.value(danger)) for danger in Danger},
    }
