"""Homebrew and house rules apart from any loadout: the user's library, or a pack to hand round."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.entries import Entry, Gear
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import Rules


@dataclass(frozen=True)
class Shelf:
    """What a pack holds for one rule system."""

    gear: Gear = field(default_factory=Gear)
    house_rules: HouseRules | None = None
    """Those that a new loadout starts with; None for the defaults."""


_EMPTY = Shelf()


@dataclass(frozen=True)
class Pack:
    shelves: Mapping[str, Shelf] = field(default_factory=dict)
    """By the id of the rule system."""

    def shelf(self, rules: Rules) -> Shelf:
        return self.shelves.get(rules.id, _EMPTY)

    def with_entries(
        self, rules: Rules, put: Iterable[Entry] = (), drop: Iterable[str] = ()
    ) -> "Pack":
        gear = self.shelf(rules).gear.without(list(drop)) | Gear.of(put)
        gear.check_limits(rules.catalog.gear)
        return self._with_shelf(rules, replace(self.shelf(rules), gear=gear))

    def with_house_rules(self, rules: Rules, house: HouseRules | None) -> "Pack":
        return self._with_shelf(rules, replace(self.shelf(rules), house_rules=house))

    def _with_shelf(self, rules: Rules, shelf: Shelf) -> "Pack":
        shelves = {**self.shelves, rules.id: shelf}
        return Pack({id_: each for id_, each in shelves.items() if each != _EMPTY})

    def following(self, old: "Pack", new: "Pack") -> "Pack":
        """Make the change from `old` to `new` here too, except where this pack has moved on."""
        shelves = {}
        for id_ in {**self.shelves, **new.shelves}:
            mine, was, now = (pack.shelves.get(id_, _EMPTY) for pack in (self, old, new))
            house_rules = (
                now.house_rules if mine.house_rules == was.house_rules else mine.house_rules
            )
            mine_by_id, was_by_id, now_by_id = (
                {entry.id: entry for entry in shelf.gear.entries} for shelf in (mine, was, now)
            )
            entries = (
                (now_by_id if mine_by_id.get(key) == was_by_id.get(key) else mine_by_id).get(key)
                for key in now_by_id | mine_by_id
            )
            shelves[id_] = Shelf(Gear.of(filter(None, entries)), house_rules)
            shelves[id_].gear.check_limits(Gear())
        return Pack({id_: shelf for id_, shelf in shelves.items() if shelf != _EMPTY})

    def house_rules(self, rules: Rules) -> HouseRules:
        return self.shelf(rules).house_rules or rules.house_rules_model()

    def new_loadout(self, rules: Rules) -> Loadout:
        return Loadout(rules, self.house_rules(rules))

    def stock(self, loadout: Loadout) -> Loadout:
        """The loadout with this homebrew on offer too, for asking questions of; it is not saved.

        What it wears, fears or carries keeps its own figures, so that they are the same anywhere.
        """
        gear = self.shelf(loadout.rules).gear
        if not gear:
            return loadout
        own = {*loadout.ids_in_use, *loadout.custom.pieces, *loadout.custom.weapons}
        # `gear` comes first only to keep each entry's place in the lists.
        kept = Gear.of(filter(None, (_own_version(loadout, gear, id_) for id_ in own)))
        return replace(loadout, custom=gear | kept | loadout.custom)

    def newer_than(self, loadout: Loadout) -> list[Entry]:
        """This pack's versions of whatever the loadout uses or carries with other figures."""
        gear = self.shelf(loadout.rules).gear
        used = [worn.piece for worn in loadout.outfit] + [
            loadout.weapon(t) for t in loadout.threats
        ]
        own = {entry.id: entry for entry in (*used, *loadout.custom.entries)}
        versions = ((entry, gear.version_of(entry)) for entry in own.values())
        return [ours for theirs, ours in versions if ours is not None and ours != theirs]

    def shed(self, before: Loadout, after: Loadout) -> Loadout:
        """Stop carrying what an edit put out of use, if this pack has it safe."""
        gear, custom = self.shelf(after.rules).gear, after.custom
        spare = [
            id_
            for id_ in before.ids_in_use - after.ids_in_use
            if (copy := custom.find(id_)) and gear.version_of(copy) == copy
        ]
        return replace(after, custom=custom.without(spare)) if spare else after


def _own_version(loadout: Loadout, shelf: Gear, id_: str) -> Entry | None:
    shelved = shelf.find(id_)
    return loadout.gear.version_of(shelved) if shelved else None
