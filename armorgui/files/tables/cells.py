"""Reads one cell as a field's value. Numbers use the same readers as the window's boxes."""

import re
from contextlib import suppress
from typing import Any
from unicodedata import normalize

from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError, quote
from armorgui.core.values.fields import FieldSpec
from armorgui.core.values.model import Choice, clean_id
from armorgui.core.values.readers import SCRIPT, Reader, Style, reader_for
from armorgui.core.values.words import listed
from armorgui.files.tables.grids import Content, Number, Spoiled, as_text
from armorgui.files.tables.vocabulary import Vocabulary

FOOTNOTE_MARKS = "*†‡¹²³⁴⁵⁶⁷⁸⁹"
_NO_VALUE = re.compile(r"[$£€]? ?[-−–—‐‒―]+|n/a", re.IGNORECASE)  # noqa: RUF001
_BARE_NUMBER = re.compile(r"(?:[^a-z$£€¢'\"’”]|(?<=\d)e(?=[+-]?\d))*", re.IGNORECASE)
_ALL_BUT = re.compile(
    r"(?:all|everything)(?:,? (?:but|except)(?: for)?(?: the)? (.+))?", re.IGNORECASE
)
_USUAL_DICE = {"2", "3", "4", "5", "6", "7", "8", "10", "12", "14", "16", "20", "24", "30", "100"}
# A spreadsheet writes its own TRUE and FALSE in the user's language.
_TICKS = dict.fromkeys(["yes", "y", "true", "1", "x", "✓", "✔", "wahr", "ja", "vrai"], True)
_TICKS |= dict.fromkeys(["no", "n", "false", "0", "falsch", "nein", "faux"], False)


def is_dash(content: Content) -> bool:
    return isinstance(content, str) and _NO_VALUE.fullmatch(content) is not None


def is_numeric(content: Content) -> bool:
    return not isinstance(content, str) or re.match(r"\W*d?\d", content, re.IGNORECASE) is not None


def is_bare_number(text: str) -> bool:
    """Return whether the text has no unit of its own."""
    return _BARE_NUMBER.fullmatch(text) is not None


def has_dice(content: Content) -> bool:
    return re.search(r"(?<![a-z])d\d|\dd\b|\dw\d", as_text(content), re.IGNORECASE) is not None


def is_wordy(content: Content) -> bool:
    """Return whether the cell could be a name."""
    has_a_word = re.search(r"[^\W\d]{3}", as_text(content)) and not has_dice(content)
    return isinstance(content, str) and (not is_numeric(content) or bool(has_a_word))


def choice_labels(spec: FieldSpec) -> list[str]:
    """Return the labels for a field's drop-down list, or [] for a field that is typed."""
    if issubclass(spec.kind, Choice) and not spec.many:
        return [spec.label(choice) for choice in spec.kind]
    return ["yes", "no"] if spec.kind is bool else []


def choice_words(spec: FieldSpec) -> list[str]:
    """Return a field's choices by their saved words, which may be shorter than their labels."""
    if issubclass(spec.kind, Choice) and not spec.many:
        return [choice.label for choice in spec.kind]
    return []


def without_marks(text: str) -> str:
    return text.rstrip(f"{FOOTNOTE_MARKS} ").strip() or text


def plain_name(text: str) -> str:
    """Return a name on one line, with composed accents and without a footnote mark."""
    words = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", normalize("NFC", text)).split()
    # A name in *stars* or **stars** is emphasized, and its first marks go with its last.
    return without_marks(re.sub(r"^(\*+)([^*]+)\1$", r"\2", " ".join(words)))


def read_cell(
    words: Vocabulary,
    field: str,
    content: Content,
    unit: str = "",
    style: Style = SCRIPT,
    *,
    either_mark: bool = False,
) -> Any:
    """Read a cell as a field's value, or raise InputError with the cause.

    Pass `either_mark` when the decimal mark is not known.
    """
    spec, text = words.specs[field], as_text(content)
    if isinstance(content, Spoiled):
        raise InputError(f"{quote(text)} {content.cause}; type its value")
    if reader := reader_for(spec):
        text, style = without_marks(text), style._replace(units=words.units(style.units))
        if unit and is_bare_number(text):
            text = f"{text} {unit}"
        if isinstance(content, Number) or spec.kind is Dice:
            return reader.read(text, style._replace(decimal_comma=False))
        return _read_either_way(reader, text, style) if either_mark else reader.read(text, style)
    if spec.kind is bool:
        if (tick := _TICKS.get(without_marks(text).casefold())) is None:
            raise InputError(f"{quote(text)} is not yes or no")
        return tick
    if not issubclass(spec.kind, Choice):
        return clean_id(text) if field == "id" else text
    if not spec.many:
        return _choice(words, field, text)
    everything = _ALL_BUT.fullmatch(text)
    parts = re.split(
        r"(?:[\s,;/&+]|\band\b)+", (everything[1] or "" if everything else text).lower()
    )
    named = [_choice(words, field, part) for part in parts if part]
    return tuple(each for each in spec.kind if each not in named) if everything else tuple(named)


def looks_like(words: Vocabulary, field: str, content: Content, *, strictly: bool = False) -> bool:
    """Return whether a cell looks like a value of this field, even one that needs correcting.

    `strictly` is for a column whose header says nothing: there a plain number is no dice.
    """
    spec, text = words.specs[field], as_text(content)
    if spec.kind is Dice and (has_dice(content) or strictly):
        return has_dice(content)
    if issubclass(spec.kind, Choice) and field in words.choices_in(text):
        return True
    if spec.kind in (int, float) and not spec.notation:
        return is_numeric(content) and not has_dice(content)
    try:
        read_cell(words, field, content, either_mark=True)
    except InputError:
        return False
    return True


def check_dice(text: str) -> None:
    """Refuse what would read as dice, but in a book's table means something else."""
    if re.search(r"d ?\d+ ?[-−–] ?\d* ?d", text.lower()):
        raise InputError(f"{quote(text)} may be a span from one roll to another; type the one roll")
    if sides := die_with_footnote(text):
        raise InputError(
            f"{quote(text)} looks like a d{sides[:-1]} with footnote {sides[-1]}; "
            "type the dice alone"
        )


def die_with_footnote(text: str) -> str | None:
    """Return the sides of a die such as "d63", likely a d6 with a book's footnote 3, or None."""
    every = re.findall(r"d ?(\d+)", text.lower())
    return next((n for n in every if n not in _USUAL_DICE and n[:-1] in _USUAL_DICE), None)


def _read_either_way(reader: Reader, text: str, style: Style) -> Any:
    values = set()
    for decimal_comma in (False, True):
        with suppress(InputError):
            values.add(reader.read(text, style._replace(decimal_comma=decimal_comma)))
    if len(values) > 1:
        low, high = (reader.write(value, SCRIPT) for value in sorted(values))
        raise InputError(f"{quote(text)} could be {low} or {high}; type the one that is meant")
    return values.pop() if values else reader.read(text, style._replace(decimal_comma=True))


def _choice(words: Vocabulary, field: str, text: str) -> Choice:
    if choice := words.choice(field, without_marks(text)):
        return choice
    kind = words.specs[field].kind
    assert issubclass(kind, Choice)
    raise InputError(f"{quote(text)} is not {listed((each.label for each in kind), 'or')}")
