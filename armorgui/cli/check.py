"""`armorgui check`."""

from armorgui.cli.common import AsJson, File, print_json, say, status
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.loadout_file import read_loadout
from armorgui.sheets.summary import check_document


def check(file: File, as_json: AsJson = False) -> int:
    """Problems, Dexterity, AC, weight and cost."""
    return report(read_loadout(file), as_json)


def report(loadout: Loadout, as_json: bool) -> int:
    if as_json:
        print_json(check_document(loadout))
        return status(loadout)
    worn = [layer.name for layer in loadout.outfit]
    say(
        f"{loadout.title}, {loadout.rules.name} rules",
        f"From the skin outward: {'; '.join(worn) or 'nothing'}",
        *(f"{s.label}: {s.text} ({s.note})" for s in stats(loadout, DEFAULT_UNITS)),
        *map(str, loadout.problems),
    )
    if not loadout.problems:
        say("No problems.")
    return status(loadout)
