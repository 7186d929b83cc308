"""`armorgui check`."""

from armorgui.cli.common import AsJson, File, Who, print_json, read_character, say, status
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import stats
from armorgui.sheets.handout import outfit_phrase
from armorgui.sheets.summary import check_document
from armorgui.text.character import notice_line


def check(file: File, who: Who = None, as_json: AsJson = False) -> int:
    """Problems, Dexterity, AC, weight and cost."""
    campaign, member = read_character(file, who)
    return report(campaign.loadout(member), as_json)


def report(loadout: Loadout, as_json: bool) -> int:
    if as_json:
        print_json(check_document(loadout))
        return status(loadout)
    worn = [layer.name for layer in loadout.outfit]
    say(
        f"{loadout.title}, {loadout.rules.name} rules",
        *filter(None, [outfit_phrase(loadout)]),
        f"From the skin outward: {'; '.join(worn) or 'nothing'}",
        *(
            f"{s.label}: {s.text}{s.note and f' ({s.note})'}"
            for s in stats(loadout, loadout.rules.units())
        ),
        *([notice_line(notice)] if (notice := loadout.rules.notice(loadout)) else []),
        *map(str, loadout.problems),
    )
    if not loadout.problems:
        say("No problems.")
    return status(loadout)
