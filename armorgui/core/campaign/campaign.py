"""The campaign: everything that one file holds, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from unicodedata import normalize

from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout, title_of
from armorgui.core.errors import InputError, quote
from armorgui.core.gear.entries import Gear
from armorgui.core.gear.outfit import Layer
from armorgui.core.log.log import Log
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.model import Choice
from armorgui.core.values.words import some_of

_MOST_NAMES = 30
_KEYS = count()


def name_key(name: str) -> str:
    """Return a key for comparing names that ignores letter case and how an accent was typed."""
    return normalize("NFD", name).casefold()


class Side(Choice):
    PARTY = "party"
    FOES = "foes"

    @property
    def other(self) -> "Side":
        return Side.FOES if self is Side.PARTY else Side.PARTY


@dataclass(frozen=True)
class Member:
    """A character in a campaign: all that is theirs alone."""

    name: str = ""
    side: Side = Side.PARTY
    character: Character = field(default_factory=Character)
    layers: tuple[Layer, ...] = ()
    away: bool = field(default=False, kw_only=True)
    """They are not in the present fight."""
    key: int = field(default_factory=_KEYS.__next__, compare=False)
    """An identity that lasts through any edit, rename or move. It is not saved."""
    log_id: int | None = field(default=None, compare=False)
    """Their id in the campaign's log, once that has mentioned them. It is saved."""
    letter: str = field(default="", kw_only=True, compare=False)
    """The key that chooses them in a fight. It is saved with a campaign."""
    brought: frozenset[str] = field(default=frozenset(), compare=False)
    """The homebrew that was new to the campaign when they joined it. It is not saved."""

    @property
    def title(self) -> str:
        return title_of(self.name)

    @cached_property
    def belongings(self) -> set[str]:
        """The ids of what they wear, carry or own."""
        worn = (layer.item for layer in self.layers)
        return {*worn, *self.character.weapons, *self.character.owns}

    @cached_property
    def ids_in_use(self) -> set[str]:
        return self.belongings | self.character.ids_in_use


@dataclass(frozen=True)
class Campaign:
    rules: Rules
    house_rules: HouseRules
    members: tuple[Member, ...]
    """At least one."""
    name: str = ""
    custom: Gear = field(default_factory=Gear)
    threats: tuple[str, ...] = ()
    left_out: frozenset[str] = frozenset()
    """The built-in pieces and weapons that the user has taken out of this setting."""
    let_in: frozenset[str] = frozenset()
    """The built-in entries of another setting that the user has brought into this one."""
    log: Log = field(default_factory=Log, kw_only=True)
    """The fight log. It is in no `Loadout`, so no sheet or export can give it away."""
    secrets: frozenset[str] = field(default=frozenset(), kw_only=True)
    """The ids of the homebrew that the players do not know."""
    private_notes: frozenset[str] = field(default=frozenset(), kw_only=True)
    """Changes to built-in entries that nobody has marked: the stats are known, the notes not."""
    predates_secrets: bool = field(default=False, kw_only=True, compare=False)
    """It was read from a file that could not yet say what is secret."""
    began_as_loadout: bool = False
    schema: str | None = None
    """The file's `$schema`, which is there for the user's editor."""

    @classmethod
    def of(cls, loadout: Loadout) -> "Campaign":
        """Return a campaign of one member, which is how a loadout file is held."""
        member = Member(loadout.name, Side.PARTY, loadout.character, loadout.layers)
        return cls(
            loadout.rules,
            loadout.house_rules,
            (member,),
            custom=loadout.custom,
            threats=loadout.threats,
            left_out=loadout.left_out,
            let_in=loadout.let_in,
            began_as_loadout=True,
        )

    @property
    def is_loadout(self) -> bool:
        """Whether it began as a loadout, and a loadout file could still hold all of it."""
        alone = len(self.members) == 1 and self.members[0].side is Side.PARTY
        return self.began_as_loadout and alone and not self.name and not self.secrets

    @cached_property
    def gear(self) -> Gear:
        built_in: Gear = self.rules.catalog.gear
        return built_in | self.custom

    @cached_property
    def ids_in_use(self) -> set[str]:
        return set(self.threats).union(*(member.ids_in_use for member in self.members))

    def member(self, key: int) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def place_of(self, member: Member) -> int:
        return [each.key for each in self.members].index(member.key)

    def here(self, side: Side | None = None) -> list[Member]:
        """Return those in the present fight, on one side or on both."""
        return [each for each in self.members if not each.away and side in (None, each.side)]

    def standing(self, side: Side) -> list[Member]:
        """Return those of one side who are in the present fight and not down."""
        return [each for each in self.here(side) if not each.character.is_down]

    def called(self, name: str) -> list[Member]:
        wanted = name_key(title_of(name))
        return [each for each in self.members if name_key(each.title) == wanted]

    def who(self, name: str | None = None) -> Member:
        """Find a member by name, in any letter case. A campaign of one needs no name."""
        if name is None:
            found, fault = list(self.members), "there are several characters"
        else:
            found = self.called(name)
            if len(found) > 1:
                found = [each for each in found if each.title == title_of(name)] or found
            fault = f"{'several characters are' if found else 'nobody is'} called {quote(name)}"
        if len(found) == 1:
            return found[0]
        names = some_of([quote(each.title) for each in self.members], _MOST_NAMES)
        raise InputError(f"{fault}; there are {names}" if name is not None else f"{fault}: {names}")

    def loadout(self, member: Member) -> Loadout:
        """Return one member's view of the campaign, which is what the rules are asked about."""
        return Loadout(
            self.rules,
            self.house_rules,
            member.name,
            member.character,
            member.layers,
            self.custom,
            self.threats,
            self.left_out,
            self.let_in,
            self.secrets - member.belongings if member.side is Side.PARTY else frozenset(),
            self.secrets if member.side is Side.PARTY else frozenset(),
        )

    def with_loadout(self, member: Member, loadout: Loadout, *, known: bool = False) -> "Campaign":
        """Apply a member's edited loadout. Changes to the shared parts hold for everyone.

        `known` is as for `with_custom`.
        """
        edited = replace(
            member, name=loadout.name, character=loadout.character, layers=loadout.layers
        )
        return replace(
            self.with_member(edited).with_custom(loadout.custom, known=known),
            house_rules=loadout.house_rules,
            threats=loadout.threats,
            left_out=loadout.left_out,
            let_in=loadout.let_in,
        )

    def with_custom(self, custom: Gear, *, known: bool = False) -> "Campaign":
        """Replace the homebrew. New entries start unmarked, unless they are `known`."""
        if custom is self.custom:
            return self
        ids = custom.ids
        new = () if known or self.is_loadout else ids - self.custom.ids
        return replace(
            self, custom=custom, secrets=self.secrets & ids, private_notes=self.private_notes & ids
        ).with_marks(dict.fromkeys(new))

    def with_marks(self, marks: Mapping[str, bool | None]) -> "Campaign":
        """Mark homebrew, by id, as secret (True), known (False) or neither.

        Unmarked, an entry of the user's own is secret, and a change to a built-in one is known.
        """
        secrets, notes = set(self.secrets - marks.keys()), set(self.private_notes - marks.keys())
        for id_ in self.custom.ids & marks.keys():
            if marks[id_] is None and self.rules.catalog.gear.find(id_):
                notes.add(id_)
            elif marks[id_] is not False:
                secrets.add(id_)
        return replace(self, secrets=frozenset(secrets), private_notes=frozenset(notes))

    def mark(self, id_: str) -> bool | None:
        """The mark that `with_marks` would need to leave this entry as it is."""
        return None if id_ in self.private_notes else id_ in self.secrets

    def with_member(self, member: Member) -> "Campaign":
        """Return a copy with this member in place of the one that has the same key."""
        members = (member if each.key == member.key else each for each in self.members)
        return replace(self, members=tuple(members))
