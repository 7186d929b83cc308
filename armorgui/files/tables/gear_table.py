"""Gear as a table that imports again unchanged."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from armorgui.core import limits
from armorgui.core.errors import InputError
from armorgui.core.gear.entries import Entry, Gear
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.fields import FieldSpec
from armorgui.core.values.model import Choice
from armorgui.core.values.numbers import plain
from armorgui.core.values.units import DEFAULT_UNITS, Coin, Distance, Measure, Units, Weight
from armorgui.core.values.words import listed
from armorgui.core.work import checkpoint
from armorgui.files.tables.cells import choice_labels, choice_words, read_cell
from armorgui.files.tables.columns import own_header
from armorgui.files.tables.formats import WRITABLE
from armorgui.files.tables.vocabulary import Vocabulary, vocabularies
from armorgui.files.tables.writing import Sheet, Values, csv_bytes, guarded, unguarded, xlsx_bytes

_METRIC = Units(distance=Distance.METERS, weight=Weight.KILOGRAMS)


def gear_bytes(rules: Rules, gear: Gear, units: Units, suffix: str, *, notes: bool = True) -> bytes:
    """Return gear as a table file: weapons and pieces, on two sheets or one under the other.

    Without `notes` there is no such column, since importing a blank one would clear them.
    """
    if suffix not in WRITABLE:
        raise InputError(f"end the name with {listed(WRITABLE, 'or')}")
    sheets = gear_sheets(rules, gear, units, as_workbook=suffix == ".xlsx", notes=notes)
    if suffix == ".xlsx":
        return xlsx_bytes(sheets)
    rows = [row for sheet in sheets for row in ((), sheet.headers, *sheet.rows)]
    return csv_bytes(rows[1:], "\t" if suffix == ".tsv" else ",")


def gear_sheets(
    rules: Rules, gear: Gear, units: Units, *, as_workbook: bool, notes: bool = True
) -> list[Sheet]:
    units = rules.units(units)
    if len(gear) > limits.TABLE_ROWS:  # The homebrew alone always fits.
        built_in = rules.catalog.gear
        gear = Gear.of(entry for entry in gear.entries if built_in.version_of(entry) != entry)
    kinds = zip(vocabularies(rules), (gear.weapons.values(), gear.pieces.values()), strict=True)
    return [_sheet(words, entries, units, as_workbook, notes) for words, entries in kinds]


def _sheet(
    words: Vocabulary, entries: Iterable[Entry], units: Units, as_workbook: bool, notes: bool
) -> Sheet:
    fields = [field for field in words.specs if notes or field != "note"]

    @cache
    def cell(field: str, value: Any) -> str | float:
        if words.specs[field].kind is float and value is not None:
            amount = _amount(words, field, value, units)
            # Opening a CSV, a German spreadsheet would take 0.455 for 455.
            is_doubtful = isinstance(amount, float) and repr(amount)[-4:-3] == "."
            return f"{amount}0" if is_doubtful and not as_workbook else amount
        written = _written(value)
        # In a workbook, text is safe as it is, unless it looks as if it had been guarded.
        if isinstance(written, str) and not (as_workbook and unguarded(written) == written):
            return guarded(written, numbers_too=words.specs[field].kind is str)
        return written

    def rows() -> Iterator[Values]:
        for entry in entries:
            checkpoint()
            unused = entry.unused_fields(dict(entry))
            yield ["" if f in unused else cell(f, getattr(entry, f)) for f in fields]

    headers = {field: own_header(words, field, units) for field in fields}
    choices = {headers[field]: _listed(words.specs[field]) for field in fields}
    return Sheet(f"{words.noun.capitalize()}s", [*headers.values()], [*rows()], choices=choices)


def _listed(spec: FieldSpec) -> list[str]:
    """Return a column's drop-down list. A choice goes by its saved word, as its cells do."""
    return choice_words(spec) or choice_labels(spec)


def _written(value: object) -> str | float:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Choice):
        return value.label
    if type(value) is tuple:
        return ", ".join(str(_written(each)) for each in value)
    return value if isinstance(value, int) else "" if value is None else str(value)


def _amount(words: Vocabulary, field: str, value: float, units: Units) -> str | float:
    """Return an amount as a short number if exact in every country, or else as text: "0.5 kg"."""
    measure = words.specs[field].measure
    unit = units.symbol(measure) if measure else ""
    tries: list[str | float] = [value]
    if measure:
        tries = [units.shown(measure, value)]
        for other in () if measure is Measure.MONEY else (_METRIC, DEFAULT_UNITS):
            tries.append(other.pattern(measure).format(f"{other.shown(measure, value):.10g}"))
    tries[0] = plain(float(f"{tries[0]:.10g}"))
    for each in tries:
        text = str(each)
        spellings = [text] if isinstance(each, str) else [text, text.replace(".", ",")]
        with suppress(InputError):
            if all(read_cell(words, field, s, unit, either_mark=True) == value for s in spellings):
                return each
    # A fourth decimal keeps 22.125 from being read as thousands, and 410 as a .410.
    digits = f"{value:.4f}" if float(f"{value:.4f}") == value else repr(value)
    if measure is Measure.MONEY:  # With a $, a spreadsheet would round it to cents.
        return f"{digits} {unit if units.unit(measure) is Coin.GOLD else 'USD'}"
    return DEFAULT_UNITS.pattern(measure).format(digits) if measure else digits
