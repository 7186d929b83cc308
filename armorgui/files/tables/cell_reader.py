"""Reads a cell using its table's decimal mark, units and footnotes, and the user's answers."""

import re
from enum import Enum, auto
from functools import cache
from statistics import median
from typing import Any, NamedTuple

from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError, quote
from armorgui.core.values.model import Choice
from armorgui.core.values.readers import Style
from armorgui.core.values.units import DEFAULT_UNITS, Measure
from armorgui.files.tables import cells
from armorgui.files.tables.bare_units import BareUnits
from armorgui.files.tables.grids import Content, Number, Spoiled, as_text
from armorgui.files.tables.questions import Answers, Asker, Question, key_for
from armorgui.files.tables.table import LEAVE_OUT, Table
from armorgui.files.tables.vocabulary import knows_unit

_DECIMALS = {
    mark: re.compile(rf"\d[{mark}](\d\d?|\d{{4,}})(?![\d.,])|(?<!\d)0[{mark}]\d") for mark in ",."
}
_DICE_AND_WORDS = re.compile(r"(.*\dd?)[,*]* +\(?([^\W\d][^\d()]*)\)?")
_STRENGTH_WORD = r"(?:str(?:ength)?\.?(?: mod(?:ifier)?\.?| bonus)?|d[bm])"
STRENGTH = re.compile(rf"^{_STRENGTH_WORD} ?\+ ?| ?\+ ?{_STRENGTH_WORD}(?![a-z])", re.IGNORECASE)
_NUMBER_AND_UNIT = re.compile(r"(?:([€¥₹]|[^\W\d]{2,3})\.? ?)?(\d[\d.,]*) ?([^\W\d]+|[€¥₹])?\.?")
_NUMBER_IN_BRACKETS = re.compile(r"\(([^()]*\d[^()]*)\)")
_INCHES = re.compile(r"[\d.,]+ ?(?:[\"”″]|in\.?|inch(?:es)?)")
_NUMBERED_NOTE = re.compile(r"\(?([1-9])[.):]? ")
_ORDINALS = "the first", "the second", "the third", "the fourth"
_YES_OR_NO = "yes", "no"


class Origin(Enum):
    CELL = auto()
    TYPED = auto()
    ANSWERED = auto()
    """The table does not give it, and the user has."""
    ASSUMED = auto()
    KEPT = auto()
    """From the entry that the row updates."""
    EMPTY = auto()
    UNUSED = auto()
    """The row gives it, but it means nothing for this kind of entry."""


class Reading(NamedTuple):
    value: Any
    origin: Origin
    text: str = ""
    """As it was written."""
    reason: str = ""
    """Why it is assumed."""
    fault: str = ""
    questions: tuple[Question, ...] = ()
    """Those that it depends on. While one is open, that is its fault."""


class CellReader:
    """Reads the cells of one table. `style` has the user's units, and is for what they type."""

    def __init__(self, table: Table, style: Style, answers: Answers) -> None:
        self._table, self._words, self._answers = table, table.words, answers
        self._style = style._replace(units=table.words.units(style.units))
        self._notes = {m[1] for m in map(_NUMBERED_NOTE.match, table.remarks) if m}
        self._texts = cache(self._texts_of)
        self._decimal_mark = self._find_decimal_mark()
        self.cell, self.typed = cache(self._read_cell), cache(self._read_typed)
        self._usual_length = cache(self._length_of)
        self.bare_units = BareUnits(table, self._style.units)

    def _read_typed(self, field: str, text: str, unit: str = "") -> Reading:
        if not text or cells.is_dash(text):
            return Reading(None, Origin.EMPTY)
        try:
            value = cells.read_cell(self._words, field, text, unit, self._style)
        except InputError as error:
            return Reading(None, Origin.TYPED, text, fault=str(error))
        return Reading(value, Origin.TYPED, text)

    def _read_cell(
        self, field: str, content: Content, unit: str, literal: bool
    ) -> dict[str, Reading]:
        """Read a cell into readings by field: one, or more for a cell such as "1d8 slashing"."""
        text, ask = as_text(content), Asker(self._answers)
        others: dict[str, Reading] = {}
        try:
            if literal or isinstance(content, Spoiled):
                value = self._plain(field, content, unit)
            else:
                content = self._without_footnote(field, content, ask)
                if self._words.specs[field].kind is Dice:
                    content = self._dice_alone(field, as_text(content), ask, others)
                value = self._value(field, content, unit, ask)
        except InputError as error:
            fault = Reading(None, Origin.CELL, text, fault=str(error), questions=ask.asked)
            return others | {field: fault}
        return others | {field: Reading(value, Origin.CELL, text, questions=ask.asked)}

    def _value(self, field: str, content: Content, unit: str, ask: Asker) -> Any:
        """Read a cell's value, asking a question if an answer could make it readable."""
        spec, text = self._words.specs[field], as_text(content)
        if field == "name":
            return cells.plain_name(text)
        if spec.kind is Dice:
            cells.check_dice(text)
        if spec.measure is Measure.DISTANCE and _INCHES.fullmatch(text):
            raise InputError(
                f"{quote(text)} is in inches, as on a war-game's table; type the distance"
            )
        if spec.measure and cells.is_bare_number(text):
            unit = self.bare_units.choose(field, unit, ask)
        try:
            return self._plain(field, content, unit)
        except InputError:
            if issubclass(spec.kind, Choice) and not spec.many:
                likely = self._words.choices_in(text).get(field)
                asked = f"what does {quote(text)} mean?"
                key, labels = key_for(field, text), tuple(cells.choice_labels(spec))
                offered, aliases = spec.label(likely) if likely else "", cells.choice_words(spec)
                question = Question(
                    key, asked, labels, offered, topic=spec.title, aliases=tuple(aliases)
                )
                return self._plain(field, ask(question), "")
            if spec.measure and (parts := _NUMBER_AND_UNIT.fullmatch(cells.without_marks(text))):
                word = (parts[1] or parts[3] or "").lower()
                if word and not _is_any_unit(word):
                    number = Number(parts[2]) if isinstance(content, Number) else parts[2]
                    return self._plain(field, number, self.bare_units.choose(field, word, ask))
            if not spec.notation and (chosen := self._one_value(field, text, ask)):
                return self._value(field, chosen, unit, ask)
            raise

    def _plain(self, field: str, content: Content, unit: str) -> Any:
        if isinstance(content, str) and self._decimal_mark == ",":
            self._check_for_thousands(field, content)
        style, unsure = Style(self._style.units, self._decimal_mark == ","), not self._decimal_mark
        return cells.read_cell(self._words, field, content, unit, style, either_mark=unsure)

    def _dice_alone(self, field: str, text: str, ask: Asker, others: dict[str, Reading]) -> str:
        """Return the dice without trailing words, or Strength, which the rules add anyway.

        A word that names a choice or a yes-or-no field is added to `others`.
        """
        text = STRENGTH.sub("", text)
        if not (parts := _DICE_AND_WORDS.fullmatch(text)):
            return text
        dice, words = parts[1], cells.without_marks(parts[2])
        if named := self._words.required_choices(words):
            others |= {f: Reading(choice, Origin.CELL, words) for f, choice in named.items()}
        elif ticks := [
            m.fields[0]
            for m in self._words.meanings(words)
            if self._words.specs[m.fields[0]].kind is bool
        ]:
            others[ticks[0]] = Reading(True, Origin.CELL, words)
        else:
            asked = f"Can {quote(words)} be left out after the dice?"
            ask(Question(key_for(field, words), asked, (LEAVE_OUT,), LEAVE_OUT))
        return dice

    def _one_value(self, field: str, text: str, ask: Asker) -> str:
        """Ask which value counts in a cell such as "20/60" or "1d6 (1d8)". Return "" for others."""
        parts = [part.strip() for part in _NUMBER_IN_BRACKETS.sub(r"/\1", text).split("/")]
        if not 1 < len(parts) <= len(_ORDINALS) or not all(map(cells.is_numeric, parts)):
            return ""
        spec = self._words.specs[field]
        # "1d6/2" and "1 1/2" are halves, and as a price "2/6" is shillings and pence.
        is_a_half = spec.kind is Dice and not all(map(cells.has_dice, parts))
        if is_a_half or re.search(r"\d \d+/", text) or spec.measure is Measure.MONEY:
            return ""
        asked = f"which of {len(parts)} values in one cell counts?"
        key, choices = key_for(field, f"{len(parts)} values"), _ORDINALS[: len(parts)]
        question = Question(key, asked, choices, choices[0], topic=self._title(field))
        chosen = parts[choices.index(ask(question))]
        unit = re.sub(r".*\d", "", parts[-1])  # In "20/60 yd" it is written once.
        return chosen + unit if spec.measure and cells.is_bare_number(chosen) else chosen

    def _without_footnote(self, field: str, content: Content, ask: Asker) -> Content:
        """Strip a footnote number if the user agrees. Copied from a book, it is a plain digit."""
        spec, text = self._words.specs[field], as_text(content)
        if text[-1] not in self._notes or spec.notation or field in ("id", "note"):
            return content
        if field == "name":
            if not re.fullmatch(r".*[^\W\d][.)]?\d", text):
                return content
            asked = "Some names end in the number of a footnote. Is that what it is?"
            is_a_note = (
                ask(Question(key_for(field, "footnotes"), asked, _YES_OR_NO, "yes")) == "yes"
            )
            return text[:-1] if is_a_note else content
        is_odd_die = spec.kind is Dice and cells.die_with_footnote(text) is not None
        shape = r".*[+-] ?\d\d" if spec.kind is Dice else r".*[^\W\d]\.?\d|\D*\d\d+"
        if not (is_odd_die or re.fullmatch(shape, text)):
            return content
        stands_out = is_odd_die or not text[-2].isdecimal() or len(text) > self._usual_length(field)
        asked = f"Is the {text[-1]} of {quote(text)} a footnote's number? Say which is meant."
        choices = text[:-1], text
        return ask(Question(key_for(field, text), asked, choices, choices[not stands_out]))

    def _title(self, field: str) -> str:
        """Return the title of the column that gives this field, and perhaps other fields too."""
        given = (m.fields for m in self._table.meanings if m and m.fields[0] == field)
        return self._words.titles[next(given, (field,))]

    def _length_of(self, field: str) -> float:
        """Return the median length of a field's cells, or 0 if there are too few to compare."""
        return median(map(len, self._texts(field))) if self._texts(field)[1:] else 0

    def _texts_of(self, field: str) -> list[str]:
        return [as_text(cell) for cell in self._table.cells_of([field]) if cell != ""] or [""]

    def _check_for_thousands(self, field: str, text: str) -> None:
        """Raise InputError if the comma in a number such as "1,234" could group thousands.

        Nobody types thousandths of a foot, but a spreadsheet that converts meters does.
        """
        notation = self._words.notation(field)
        if notation and notation.coarse and re.fullmatch(r"[1-9]\d?\d?,\d\d[1-9]", text):
            low, high = text.replace(",", "."), text.replace(",", "")
            raise InputError(f"{quote(text)} could be {low} or {high}; type {text}0 or {high}")

    def _find_decimal_mark(self) -> str:
        """Return the table's decimal mark, or "" if its numbers use neither or both.

        Calibers are ignored, since they have a point in every country.
        """
        specs = self._words.specs.values()
        amounts = [spec.name for spec in specs if spec.kind is float and not spec.notation]
        texts = {cell for cell in self._table.cells_of(amounts) if isinstance(cell, str)}
        marks = [mark for mark, shape in _DECIMALS.items() if any(map(shape.search, texts))]
        return marks[0] if len(marks) == 1 else ""


def _is_any_unit(word: str) -> bool:
    """Return whether a word is a unit of any measure.

    A unit of the wrong measure, such as pounds for a range, is an error and not a question.
    """
    return any(knows_unit(DEFAULT_UNITS.notation(measure), word) for measure in Measure)
