"""Decides the unit of a number that has none in its cell, or asks."""

import re
from functools import cache

from armorgui.core.errors import quote
from armorgui.core.values.units import Measure, Units
from armorgui.files.tables import cells
from armorgui.files.tables.grids import as_text
from armorgui.files.tables.questions import Asker, Question, key_for
from armorgui.files.tables.table import Table
from armorgui.files.tables.vocabulary import knows_unit

_IN_SOMETHING = (
    r"s?\b.{0,20}\bin "
    r"(?!feet|ft|y(?:ar)?d|met|m\b|pounds|lb|k[gi]|dollars|sterling|gp\b|gold\b)[a-z]"
)
# What shows that a unit is in use. "" stands for one that is not known here.
_UNIT_SIGNS = {
    Measure.DISTANCE: {
        "yd": r"\byards\b|(?<![a-z])yds?\b|\d ?yard",
        "m": r"\bmet(?:er|re)s\b|\bmetric\b|(?:\d ?|\bin )m\b",
        "ft": r"\bfeet\b|(?<![a-z])ft\b",
        "": rf"\b(?:squares|hexes|paces)\b|\b(?:range|distance){_IN_SOMETHING}",
    },
    Measure.WEIGHT: {
        "kg": r"(?<![a-z])(?:kgs?|kilo(?:gram)?s)\b|\bmetric\b",
        "lb": r"(?<![a-z])lbs?\b|\bweights?\b.{0,20}\bpounds\b",
        "": rf"\bweight{_IN_SOMETHING}",
    },
    Measure.MONEY: {
        "£": r"£|\bsterling\b|\b(?:price|cost)s?\b.{0,20}\bpounds\b",
        "$": r"\$|\bdollars\b",
        "gp": r"(?<![a-z])gp\b|\bgold pieces\b|\b(?:price|cost)s?\b.{0,20}\bin gold\b",
        "": rf"€|(?<![a-z])(?:euros|credits)\b|\b(?:price|cost){_IN_SOMETHING}",
    },
}


class BareUnits:
    """The units of one table's bare numbers. `units` are the user's own."""

    def __init__(self, table: Table, units: Units) -> None:
        self._table, self._words, self._units = table, table.words, units
        self.under_heading = cache(self._under_heading)
        self._question = cache(self._doubt_the_unit)

    def choose(self, field: str, written: str, ask: Asker) -> str:
        """Return a bare number's unit, given any written over or beside it. Ask if unsure."""
        if written and self._knows(field, written):
            return written
        question = self._question(field, written)
        return ask(question) if question else ""

    def _under_heading(self, heading: str, field: str, written: str) -> str:
        """Return the header's unit, or a heading that names another, so that the user is asked."""
        measure = self._words.specs[field].measure
        if measure and (named := self._units_in(heading, measure)):
            return (
                written if written and named == self._units_in(f"1 {written}", measure) else heading
            )
        return written

    def _doubt_the_unit(self, field: str, written: str) -> Question | None:
        """Return a question about the unit, or None if the user's own unit applies.

        It applies when none is written and the table mentions no other.
        """
        spec = self._words.specs[field]
        assert spec.measure
        title, own, choices = (
            spec.title.lower(),
            self._units.symbol(spec.measure),
            self._units.symbols(spec.measure),
        )
        if said := written or self._header_with_a_unit(field):
            asked = f"Which unit is the {title} in, where it says {quote(said)}?"
            likely = next(iter(self._units_in(cells.without_marks(said), spec.measure)), "")
            # A header alone is already the key of the question about which column it is.
            return Question(key_for(field, written or f"unit of {said}"), asked, choices, likely)
        texts = [as_text(cell) for cell in self._table.cells_of([field]) if cell != ""]
        seen = self._units_in("\n".join([*self._table.remarks, *texts]), spec.measure)
        if others := [unit for unit in seen if unit != own]:
            asked = f"Which unit is the {title} in, where a number has none?"
            return Question(key_for(field, "unit"), asked, choices, others[0])
        return None

    def _header_with_a_unit(self, field: str) -> str:
        """Return the header of a field's column if it mentions a unit, or else ""."""
        columns = zip(self._table.headers, self._table.meanings, strict=True)
        headers = (header for header, meaning in columns if meaning and field in meaning.fields)
        return next((each for each in headers if self._words.mentions_unit(each, field)), "")

    def _units_in(self, text: str, measure: Measure) -> list[str]:
        """Return the units that a text mentions, with "" for one that these rules do not know."""
        known, signs = self._units.symbols(measure), _UNIT_SIGNS[measure].items()
        found = (unit for unit, sign in signs if re.search(sign, text.lower()))
        return [unit if unit in known else "" for unit in found]

    def _knows(self, field: str, unit: str) -> bool:
        notation = self._words.notation(field)
        return notation is not None and knows_unit(notation, unit)
