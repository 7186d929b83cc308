"""Finding a piece or a weapon by any of its words, however they are accented or joined."""

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache

from armorgui.core import limits
from armorgui.core.gear.entries import Entry, Piece

# Letters that Unicode does not take apart into a plain one and its accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i"}
    | dict.fromkeys(
        "'’`\N{LEFT SINGLE QUOTATION MARK}\N{ACUTE ACCENT}\N{MODIFIER LETTER APOSTROPHE}"
    )
)
_LONG_WORD = 4
_SAME_WORDS = {"sabre": "saber", "armour": "armor", "calibre": "caliber", "maille": "mail"}


class Match(IntEnum):
    """How well an entry matches a search, the best first."""

    WHOLE_NAME = 0
    WHOLE_WORDS = 1
    WORD_STARTS = 2
    INSIDE = 3
    KIND_OR_NOTE = 4


def match(query: str, entry: Entry, heading: str = "") -> Match | None:
    """Rate an entry against a query, or return None if it does not match.

    Every word must be found, in any order. In a note, a short word must be whole.
    """
    wanted, name = plain_words(query), plain_words(entry.name)
    if not wanted:  # Such as "?", or an emoji.
        return Match.INSIDE if query.strip() in entry.name else None
    joined = "".join(name)
    if "".join(wanted) == joined:
        return Match.WHOLE_NAME
    if all(word in name for word in wanted):
        return Match.WHOLE_WORDS
    if all(any(each.startswith(word) for each in name) for word in wanted):
        return Match.WORD_STARTS
    # Across a gap only from the start of a word: "bulletproof", but not the "ar" of "a red".
    tails = ["".join(name[start:]) for start in range(len(name))]
    rest = [
        word
        for word in wanted
        if not any(word in each for each in name) and not any(t.startswith(word) for t in tails)
    ]
    if not rest:
        return Match.INSIDE
    kind = plain_words(heading) + (
        plain_words(f"{entry.slot} {entry.slot_name}") if isinstance(entry, Piece) else ()
    )
    kind += plain_words(entry.as_saved.name)  # "Everyday clothes" finds a dress.
    if all(_in_note(word, entry) or any(k.startswith(word) for k in kind) for word in rest):
        return Match.KIND_OR_NOTE
    return None


def _in_note(word: str, entry: Entry) -> bool:
    note = plain_words(entry.note)
    return word in note or (len(word) >= _LONG_WORD and any(w.startswith(word) for w in note))


@lru_cache(maxsize=3 * limits.CUSTOM_ENTRIES)
def plain_words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"\b0(?=[.,]\d)", "", bare))
    return tuple(_SAME_WORDS.get(word, word) for word in words)
