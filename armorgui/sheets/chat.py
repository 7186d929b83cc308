"""A character in one chat message, and the log for a chat.

It is plain text, since Discord and Slack disagree about markup. Slack has no way to escape a
character either, so any that means something to one of them gives way to a look-alike.
"""

import re
from collections.abc import Iterator, Sequence

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.values.units import Units
from armorgui.sheets.handout import first_few, legend_for, one_line
from armorgui.sheets.overview import CANNOT_BE_WORN, Item, Overview, overview, with_short_names
from armorgui.text.fight import log_text

MOST_CHARACTERS = 1_999
# Ever shorter summaries: the longest name, the most lines to a list, and whether it has the notes.
_STEPS = ((200, 50, True), (60, 50, True), (40, 50, False), (40, 12, False), (24, 4, False))
_CUT = "… The rest is on the sheet."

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
    for longest, most, with_notes in _STEPS:
        about = overview(with_short_names(loadout, longest), units)
        lines = [_harmless(line) for line in _lines(about, most, with_notes)]
        if _length(text := _message(lines)) <= MOST_CHARACTERS:
            return text
    while _length(text := _message([*lines, _CUT])) > MOST_CHARACTERS:
        lines.pop()
    return text


def chat_log(campaign: Campaign) -> str:
    """Return the log for a chat. Each line has a bullet, so that none begins with a name."""
    return "".join(f"• {_harmless(line)}\n" for line in log_text(campaign).splitlines())


def _length(text: str) -> int:
    """Return the length in UTF-16 units, as Discord's message box may count it.

    Discord's server counts code points, which are never more.
    """
    return len(text.encode("utf-16-le")) // 2


def _message(lines: Sequence[str]) -> str:
    text = "\n".join(lines)
    return f"{text}\n\n{legend_for(text)}".strip()


def _harmless(line: str) -> str:
    line = _ACTIVE_COLON.sub("\N{RATIO}", one_line(line).translate(_LOOK_ALIKES))
    return _ADDRESS_DOT.sub("\N{ONE DOT LEADER}", line)


def _lines(about: Overview, most: int, with_notes: bool) -> Iterator[str]:
    """Yield the summary's lines. None begins with a name, which could be markup or a command."""
    yield f"Loadout: {about.title}"
    yield about.subtitle
    yield ""
    yield from (f"{label}: {value}{note and f' ({note})'}" for label, value, note in about.tiles)
    if about.notice:
        reasons = " ".join(about.notice.reasons[:most])
        yield f"Will it be noticed? {about.notice.answer}. {reasons}"
    yield from _list(CANNOT_BE_WORN, about.errors, most)
    yield from _list("Wears, outermost first", _items(about.layers), most)
    if not about.layers:
        yield from ("", "Nothing is worn.")
    yield from _list("Carries", _items(about.weapons), most)
    if about.protection:
        yield from ("", f"{about.protection_heading}:")
    for place, stops in about.protection.items():
        if len(stops) > 1:
            yield f"{place}:"
        for against, now, wet in stops:
            label = f"• {against}" if against else place
            yield f"{label}: {now}; if wet, {wet}" if wet else f"{label}: {now}"
    if with_notes and about.notes and about.layers:
        yield from ("", " ".join(about.notes))


def _items(items: Sequence[Item]) -> list[str]:
    return [f"{name} ({summary})" for name, summary in items]


def _list(heading: str, lines: Sequence[str], most: int) -> Iterator[str]:
    if lines:
        yield from ("", f"{heading}:")
        yield from (f"• {line}" for line in first_few(lines, most))
