"""The words that a table may use for a model's fields and for their choices."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from armorgui.core.errors import InputError
from armorgui.core.gear.body import Location, Slot
from armorgui.core.gear.entries import Entry, Piece
from armorgui.core.gear.search import plain_words
from armorgui.core.ruleset.extras import TableHints
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.fields import FieldSpec, field_specs
from armorgui.core.values.model import Choice
from armorgui.core.values.notation import Notation, tidied

_HEADERS = {
    "name": "weapon, weapon name, gun, gun name, firearm, item, item name, piece, armor, "
    "armor name, garment, model",
    "note": "note, description, remarks, comments, special",
    "damage": "dmg, dam, damage dice, dmg dice, dice, damage roll, base damage",
    "damage_type": "dmg type, dam type, type",
    "kind": "type, weapon type, category, class, group",
    "slot": "worn, layer, type, kind, armor type, category",
    "covers": "coverage, location, area, protects",
    "weight_lb": "wt, wgt, mass",
    "cost_usd": "price",
}
_WORDS: dict[str, Mapping[Choice, str]] = {
    "slot": {
        Slot.MAIL: "chainmail, hauberk",
        Slot.PLATE: "breastplate, cuirass",
        Slot.CLOTHES: "clothing, suit, dress",
        Slot.COAT: "overcoat, greatcoat, cloak, cape",
        Slot.HELMET: "helm, hat, cap",
    },
    "covers": {Location.TORSO: "body, chest"},
}
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_LAST_WORD = re.compile(r"(.+?)(?:[\s_,/]+in)?[\s_,/]*(?<![a-z])([a-z]+\.?|[$£€'\"])")
_STRANGE_UNITS = {"€", "eur", "gp", "sp", "cp", "gold", "cr", "credits", "squares", "hexes"}
_FOOTNOTE_DIGIT = re.compile(r"(?<=[^\W\d]) ?[1-9]$")
_LONGEST_HEADER, _LONGEST_PHRASE = 80, 200


class Meaning(NamedTuple):
    """What a column holds."""

    fields: tuple[str, ...]
    """One, but for a column such as "DR" that gives several at once."""
    unit: str = ""
    """Of a number that has none in its cell."""


class Vocabulary:
    def __init__(self, model: type[Entry], rules: Rules) -> None:
        hints = rules.extra(TableHints) or TableHints()
        self.model, self.hints, self.units = model, hints, rules.units
        self.noun = "piece" if issubclass(model, Piece) else "weapon"
        specs = field_specs(model)
        order = sorted(specs, key=lambda field: {"note": 1, "id": 2}.get(field, 0))
        self.specs = {field: specs[field] for field in order}
        self.titles: dict[tuple[str, ...], str] = {(f,): specs[f].title for f in order}
        self.titles |= {f: title for title, f in hints.shared.items() if f[0] in specs}
        self._exact = {_key(title): fields for fields, title in self.titles.items()}
        self._exact |= {_key(field): (field,) for field in specs}
        self._headers = {key: [fields] for key, fields in self._exact.items()}
        for fields, title in self.titles.items():
            name = title if fields[1:] else fields[0]
            for word in _listed(_HEADERS.get(name, ""), hints.headers.get(name, "")):
                self._headers.setdefault(_key(word), []).append(fields)
        self.own_stats = specs.keys() - field_specs(Piece).keys() if self.noun == "piece" else set()
        """A piece's fields that this rule system adds."""
        numbers = [(f,) for f in order if f in self.own_stats and specs[f].kind is int]
        shared = [fields for fields in self.titles if fields[1:]]
        self.protection = next(iter(shared + numbers), ())
        """The fields that a piece's one column of protection would give."""
        self._choices = {
            field: _choice_words(spec, _WORDS.get(field, {}), hints.words.get(field, {}))
            for field, spec in specs.items()
            if issubclass(spec.kind, Choice)
        }

    def meanings(self, header: str) -> list[Meaning]:
        """Return all that a header may mean, the likeliest first."""
        if len(header) > _LONGEST_HEADER:
            return []
        bracketed = " ".join(_BRACKETS.findall(header))
        if bracketed and (whole := self._headers.get(_key(header))):  # Such as "DR (pistols)".
            return [Meaning(fields, self.unit_in(header, fields)) for fields in whole]
        bare = _BRACKETS.sub(" ", header)
        found = self._headers.get(_key(bare))
        found = found or self._headers.get(_key(_FOOTNOTE_DIGIT.sub("", bare.strip())))
        if not found and (parts := _LAST_WORD.fullmatch(_spaced(bare))):
            named = self._headers.get(_key(parts[1]), [])
            found = [fields for fields in named if self.unit_in(header, fields)]
        return [Meaning(fields, self.unit_in(header, fields)) for fields in found or ()]

    def is_mentioned(self, fields: tuple[str, ...], header: str) -> bool:
        """Return whether part of a header could name these fields, as "Short range" does."""
        words = plain_words(header[:_LONGEST_HEADER])
        parts = (*words, *(first + second for first, second in pairwise(words)))
        return any(fields in self._headers.get(_singular(part), ()) for part in parts)

    def is_title(self, header: str, fields: tuple[str, ...]) -> bool:
        """Return whether a header is the field's own name or title, and not merely a synonym."""
        return self._exact.get(_key(_BRACKETS.sub(" ", header))) == fields

    def unit_in(self, header: str, fields: tuple[str, ...]) -> str:
        """Return the unit that a header gives, or "".

        A unit in brackets counts even if unknown, so that "Cost (gp)" is not read as dollars.
        """
        if (notation := self.notation(fields[0])) is None:
            return ""
        if bracketed := _BRACKETS.search(header):
            return tidied(bracketed[1]).removeprefix("in ").rstrip(".")
        parts = _LAST_WORD.fullmatch(_spaced(header))
        unit = parts[2].rstrip(".") if parts else ""
        return unit if _is_a_unit(notation, unit) else ""

    def mentions_unit(self, header: str, field: str) -> bool:
        """Return whether any word of a header is a unit of this field, as in "Yards of range"."""
        notation = self.notation(field)
        words = {*plain_words(header), *re.findall("[$£€]", header)} - {"in"}
        return notation is not None and any(
            _is_a_unit(notation, word) for word in words if not word.isdigit()
        )

    def notation(self, field: str) -> Notation | None:
        spec = self.specs[field]
        return self.units().notation(spec.measure) if spec.measure else spec.notation

    def choice(self, field: str, text: str) -> Choice | None:
        return self._choices[field].get(_key(text))

    def required_choices(self, word: str) -> dict[str, Choice]:
        """Return the choices that one word names, among the fields that every entry must have."""
        found = ((f, self.choice(f, word)) for f in self._choices if not self.specs[f].optional)
        return {field: choice for field, choice in found if choice and not self.specs[field].many}

    def choices_called(self, text: str) -> dict[str, Choice]:
        """Return the choices that a heading names exactly, apart from any aside in brackets."""
        return dict(
            self.required_choices(_BRACKETS.sub(" ", text)).items() & self.choices_in(text).items()
        )

    def choices_in(self, text: str) -> dict[str, Choice]:
        """Return the choices that a text's words suggest, omitting fields where they disagree."""
        words = [_singular(word) for word in plain_words(text[:_LONGEST_PHRASE])]
        pairs = [first + second for first, second in pairwise(words)]
        found = {}
        for field, known in self._choices.items():
            if not self.specs[field].many:
                named = {known[pair] for pair in pairs if pair in known}
                named = named or {known[word] for word in words if word[2:] and word in known}
                if len(named) == 1:
                    found[field] = named.pop()
        return found


@cache
def vocabularies(rules: Rules) -> tuple[Vocabulary, Vocabulary]:
    """Return a rule system's vocabularies: one for its weapons, and one for its pieces."""
    return Vocabulary(rules.weapon_model, rules), Vocabulary(rules.piece_model, rules)


def knows_unit(notation: Notation, unit: str) -> bool:
    try:
        notation.read(f"1 {unit}", decimal_comma=False)
    except InputError:
        return False
    return bool(unit)


def _is_a_unit(notation: Notation, word: str) -> bool:
    return word in _STRANGE_UNITS or knows_unit(notation, word)


def _spaced(header: str) -> str:
    return tidied(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header))


def _choice_words(spec: FieldSpec, *others: Mapping[Choice, str]) -> dict[str, Choice]:
    assert issubclass(spec.kind, Choice)
    words = {_key(w): choice for each in others for choice in each for w in _listed(each[choice])}
    words |= {_key(spec.label(choice)): choice for choice in spec.kind}
    return words | {_key(choice): choice for choice in spec.kind}


def _listed(*lists: str) -> Iterable[str]:
    return filter(None, ", ".join(lists).split(", "))


def _key(text: str) -> str:
    """Return a lookup key, the same for "Range Inc.", "range_inc", "rangeInc" and their plurals."""
    return _singular("".join(plain_words(text)))


def _singular(word: str) -> str:
    return word.removesuffix("s") if word[2:] else word
