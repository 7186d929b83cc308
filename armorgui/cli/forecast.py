"""`armorgui forecast`."""

from collections.abc import Container
from itertools import chain, count
from pathlib import Path
from typing import Annotated, Any

import typer

from armorgui.analysis.forecast import forecast as analysis
from armorgui.analysis.forecast.forecast import Forecast, Prospect, Unwearable
from armorgui.analysis.forecast.ranges import USUAL_FT
from armorgui.cli import common
from armorgui.core.attack import Attack
from armorgui.core.values.numbers import percent
from armorgui.files.campaign_file import read_campaign
from armorgui.files.disk import about
from armorgui.text.forecast import assumptions, describe, length

_KEYS = "party_wins", "party_wins_at_random", "first_target", "rounds", "down", "undecided"


def forecast(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A campaign.", readable=False)],
    range_: Annotated[
        str,
        typer.Option("--range", metavar="DISTANCE", help="How far apart the sides start."),
    ] = f"{USUAL_FT} ft",
    as_json: common.AsJson = False,
) -> int:
    """How often the party would win against the foes who are in the fight."""
    campaign = read_campaign(file)
    units = campaign.rules.units()
    asked = common.from_options(
        Attack, units, weapon=campaign.rules.default_weapon, range_ft=range_
    )
    feet = asked.distance(USUAL_FT)
    with about(str(file)):
        prospect = analysis.forecast(campaign, feet)
    headline, details = describe(prospect, rough=False)
    if as_json:
        common.print_json(_document(prospect, " ".join((headline, *details))))
    elif isinstance(prospect, Forecast):
        common.say(headline, *details)
        if not any(length(prospect) in line for line in details):
            common.say(length(prospect))
        common.say("")
        common.print_table(
            ("Name", "Side", "Goes down"),
            ((each.title, each.side.label, percent(chance)) for each, chance in prospect.down),
        )
        guide = f"A rough guide, from {prospect.fights:,} simulated fights."
        common.say("", guide, *assumptions(campaign, feet, units))
    else:
        common.say(headline, *details)
    return common.ILLEGAL_OUTFIT if isinstance(prospect, Unwearable) else 0


def _document(prospect: Prospect, summary: str) -> dict[str, Any]:
    if not isinstance(prospect, Forecast):
        return {**dict.fromkeys(_KEYS), "summary": summary}
    down: dict[str, float] = {}
    names = {}
    for member, chance in prospect.down:
        names[member.key] = name = _free_name(member.title, down)
        down[name] = chance
    return {key: getattr(prospect, key) for key in _KEYS} | {
        "first_target": prospect.first_target and names[prospect.first_target.key],
        "down": down,
        "summary": summary,
    }


def _free_name(name: str, taken: Container[str]) -> str:
    """Number a name that two characters share, since a JSON object has each key once."""
    numbered = (f"{name} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)
