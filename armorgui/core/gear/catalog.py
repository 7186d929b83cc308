"""A rule system's built-in gear, and where each of its numbers comes from."""

import tomllib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Generic

from armorgui.core.gear.body import Slot
from armorgui.core.gear.entries import Entry, Gear, P_co, W_co
from armorgui.core.gear.looks import Look, Looks


class Source(Enum):
    RULES = "rules"
    ESTIMATE = "estimate"
    YOURS = "yours"

    @property
    def sign(self) -> str:
        return "≈" if self is Source.ESTIMATE else ""

    def mark(self, value: str) -> str:
        return f"{self.sign}{value}"


LEGEND = f"{Source.ESTIMATE.sign} marks an estimate"


@dataclass(frozen=True)
class Catalog(Generic[P_co, W_co]):
    gear: Gear[P_co, W_co]
    estimates: Mapping[str, frozenset[str]]
    """For each id, the fields that stand in for a missing table."""
    other_setting: frozenset[str] = frozenset()
    """The ids that have stats here but belong elsewhere, and so start left out."""
    looks: Mapping[Slot, Looks] = field(default_factory=dict)
    """The names and pictures for each slot whose built-in piece differs by wearer."""

    @classmethod
    def parse(cls, text: str, piece: type[P_co], weapon: type[W_co]) -> "Catalog[P_co, W_co]":
        """Read TOML with `[[pieces]]` and `[[weapons]]`, checked as homebrew would be.

        Each entry's `estimates` is a list of its fields, or "all". One with
        `other_setting = true` is on offer only where the user lets it in. One piece of a slot
        may have `looks`: see docs/art.md.
        """
        tables = tomllib.loads(text)
        estimates, other_setting = {}, set()
        for model, rows in ((piece, tables["pieces"]), (weapon, tables["weapons"])):
            for row in rows:
                named = row.pop("estimates", ())
                estimates[row["id"]] = frozenset(model.model_fields if named == "all" else named)
                if row.pop("other_setting", False):
                    other_setting.add(row["id"])
        by_id = {row["id"]: row.pop("looks") for row in tables["pieces"] if "looks" in row}
        pieces = {row["id"]: piece.model_validate(row) for row in tables["pieces"]}
        weapons = {row["id"]: weapon.model_validate(row) for row in tables["weapons"]}
        looks = {
            pieces[id_].slot: Looks(pieces[id_], {body: Look(**each) for body, each in row.items()})
            for id_, row in by_id.items()
        }
        return cls(Gear(pieces, weapons), estimates, frozenset(other_setting), looks)

    def source(self, entry: Entry, *fields: str) -> Source:
        """Return the source of a value that depends on these fields of an entry."""
        built_in = self.gear.version_of(entry)
        if built_in is None:
            return Source.YOURS
        estimates = self.estimates[entry.id]
        if built_in is entry:
            return Source.RULES if estimates.isdisjoint(fields) else Source.ESTIMATE
        kept = {name for name in fields if getattr(built_in, name) == getattr(entry, name)}
        if kept & estimates:
            return Source.ESTIMATE
        return Source.RULES if kept.issuperset(fields) else Source.YOURS

    def has_estimates(self, entry: Entry, *, but: Collection[str] = ()) -> bool:
        """Return whether any of an entry's stats is an estimate, except the fields in `but`."""
        figures = (name for name in entry.figures() if name not in but)
        return self.source(entry, *figures) is Source.ESTIMATE

    def source_of_sum(self, entries: Iterable[Entry], name: str) -> Source:
        """Return a sum's source: an estimate if any part above 0 is, else yours if any such is."""
        sources = {self.source(entry, name) for entry in entries if getattr(entry, name)}
        return next((s for s in (Source.ESTIMATE, Source.YOURS) if s in sources), Source.RULES)

    def mark(self, value: object, entry: Entry, *fields: str) -> str:
        return self.source(entry, *fields).mark(str(value))
