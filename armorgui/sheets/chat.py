"""A character in one chat message, and the log for a chat.

It is plain text, since Discord and Slack disagree about markup. Slack has no way to escape a
character either, so any that means something to one of them gives way to a look-alike.
"""

import re
from collections.abc import Iterator, Sequence

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import cost_stat, weight_stat
from armorgui.core.values.units import Units
from armorgui.sheets.handout import legend_for, one_line
from armorgui.sheets.overview import NOTHING_WORN, overview
from armorgui.text.fight import log_text

_MOST_LISTED = 8
_LONGEST_LINE = 400

_LOOK_ALIKES = str.maketrans(
    {
        "*": "\N{ASTERISK OPERATOR}",
        "_": "\N{MODIFIER LETTER LOW MACRON}",
        "~": "\N{TILDE OPERATOR}",
        "`": "'",
        "|": "\N{BROKEN BAR}",
        "\\": "\N{SET MINUS}",
        "#": "\N{MUSIC SHARP SIGN}",
        "<": "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}",
        ">": "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}",
        "[": "(",
        "]": ")",
        "@": "(at)",
    }
)
# As in "https://" and ":skull:".
_ACTIVE_COLON = re.compile(r":(?=\S)")
# Slack links a bare "example.com", and Discord a bare invitation.
_ADDRESS_DOT = re.compile(r"(?<=\S)\.(?=[^\W\d]|\d+\.\d)")


def chat_summary(loadout: Loadout, units: Units) -> str:
    """Return about eight lines, which fit one Discord message of 2,000 characters."""
    lines = (_cut(_harmless(line)) for line in _lines(loadout, units) if line)
    text = "\n".join(lines)
    rules = _harmless(f"{loadout.rules.name} rules")
    return f"{text}\n{' · '.join(filter(None, [rules, legend_for(text)]))}"


def chat_log(campaign: Campaign) -> str:
    """Return the log for a chat. Each line has a bullet, so that none begins with a name."""
    return "".join(f"• {_harmless(line)}\n" for line in log_text(campaign).splitlines())


def _cut(line: str) -> str:
    """Shorten a line by its length in UTF-16 units, as Discord's message box may count it."""
    units = line.encode("utf-16-le")
    if len(units) <= 2 * _LONGEST_LINE:
        return line
    return f"{units[: 2 * _LONGEST_LINE].decode('utf-16-le', 'ignore')}…"


def _harmless(line: str) -> str:
    line = _ACTIVE_COLON.sub("\N{RATIO}", one_line(line).translate(_LOOK_ALIKES))
    return _ADDRESS_DOT.sub("\N{ONE DOT LEADER}", line)


def _lines(loadout: Loadout, units: Units) -> Iterator[str]:
    """Yield the summary's lines. None begins with a name, which could be markup or a command."""
    about = overview(loadout, units)
    yield " · ".join(filter(None, [f"Character: {about.title}", about.subtitle]))
    yield " · ".join(" ".join(tile).strip() for tile in about.tiles)
    layers = [f"{layer.name} ({layer.summary})" for layer in about.layers]
    yield _list("Wears, outermost first", layers) or NOTHING_WORN
    totals = weight_stat(loadout, units), cost_stat(loadout, units)
    yield " · ".join(f"{stat.label} {stat.text}" for stat in totals)
    yield about.notice and f"{about.notice}."
    yield about.verdict
    carried = map(loadout.weapon, loadout.character.weapons)
    facts = loadout.rules.weapon_facts
    yield _list("Carries", [f"{each.name} ({facts(each).summary})" for each in carried])


def _list(heading: str, items: Sequence[str]) -> str:
    more = [f"and {len(items) - _MOST_LISTED} more"] if len(items) > _MOST_LISTED else []
    return f"{heading}: {'; '.join([*items[:_MOST_LISTED], *more])}" if items else ""
