"""Homebrew and house rules apart from any campaign: the user's library, or a pack to hand round."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from armorgui.core.gear.entries import Entry, Gear
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import Rules


@dataclass(frozen=True)
class Shelf:
    """What a pack holds for one rule system."""

    gear: Gear = field(default_factory=Gear)
    house_rules: HouseRules | None = None
    """The house rules that a new file starts with; None for the defaults."""


_EMPTY = Shelf()


@dataclass(frozen=True)
class Pack:
    shelves: Mapping[Rules, Shelf] = field(default_factory=dict)
    unknown: Mapping[str, object] = field(default_factory=dict)
    """The parts for rule systems that this armorgui lacks, by id, kept just as they were read."""

    def shelf(self, rules: Rules) -> Shelf:
        return self.shelves.get(rules, _EMPTY)

    def house_rules(self, rules: Rules) -> HouseRules:
        usual: HouseRules = self.shelf(rules).house_rules or rules.house_rules_model()
        return usual

    def with_entries(
        self, rules: Rules, put: Iterable[Entry] = (), drop: Iterable[str] = ()
    ) -> "Pack":
        gear = self.shelf(rules).gear.without(list(drop)) | Gear.of(put)
        gear.check_limits(rules.catalog.gear)
        return self._with_shelf(rules, replace(self.shelf(rules), gear=gear))

    def with_house_rules(self, rules: Rules, house: HouseRules | None) -> "Pack":
        return self._with_shelf(rules, replace(self.shelf(rules), house_rules=house))

    def clashes(self, other: "Pack") -> list[str]:
        """Return the names of whatever both packs have, but with different values."""
        names = []
        for rules, shelf in other.shelves.items():
            own = self.shelf(rules)
            names += [e.name for e in shelf.gear.entries if own.gear.version_of(e) not in (None, e)]
            if shelf.house_rules and own.house_rules not in (None, shelf.house_rules):
                names.append(f"the {rules.name} house rules")
        differing = (
            id_ for id_, part in other.unknown.items() if self.unknown.get(id_, part) != part
        )
        return names + [f"the rule system {id_}" for id_ in differing]

    def merged(self, other: "Pack", *, theirs_win: bool) -> "Pack":
        first, last = (self, other) if theirs_win else (other, self)
        pack = replace(self, unknown={**first.unknown, **last.unknown})
        for rules, shelf in other.shelves.items():
            own = self.shelf(rules)
            new = (e for e in shelf.gear.entries if theirs_win or not own.gear.version_of(e))
            pack = pack.with_entries(rules, new)
            if shelf.house_rules and (theirs_win or own.house_rules is None):
                pack = pack.with_house_rules(rules, shelf.house_rules)
        return pack

    def _with_shelf(self, rules: Rules, shelf: Shelf) -> "Pack":
        shelves = {**self.shelves, rules: shelf}
        return replace(self, shelves={r: each for r, each in shelves.items() if each != _EMPTY})
