"""What the window, the commands and the sheets may ask of a rule system, in three parts.

`L` is the loadout. It holds its rules, so its module imports this one and not the other way.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Any, ClassVar, Generic, NamedTuple, final

from typing_extensions import TypeVar

from armorgui.core.attack import Attack, AttackRoll, Powder, RangeBreak
from armorgui.core.dice.defense import Defense
from armorgui.core.dice.outcome import Outcome, Step
from armorgui.core.gear.body import CLOTHING, Slot
from armorgui.core.gear.catalog import Catalog
from armorgui.core.gear.entries import Piece, Weapon
from armorgui.core.resources import RESOURCES, naming
from armorgui.core.ruleset.extras import Extra, Soaking
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.notice import Notice
from armorgui.core.ruleset.problem import Problem
from armorgui.core.ruleset.protection import ProtectionTable
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.units import DEFAULT_UNITS, Units

L = TypeVar("L", default=Any)
P = TypeVar("P", bound=Piece, default=Any)
W = TypeVar("W", bound=Weapon, default=Any)
H = TypeVar("H", bound=HouseRules, default=Any)
E = TypeVar("E", bound=Extra)


class WeaponFacts(NamedTuple):
    group: str
    """Its heading in a list, such as "Pistols"."""
    summary: str
    """Its key stats with their marks, such as "1d6+3 impaling"."""
    shot: bool = False
    """One is shot with it, not hit with it."""
    range_increment_ft: float | None = None
    """None where range makes no difference."""
    reach_ft: float | None = None
    powder: Powder | None = None
    protection_row: str | None = None
    """The row of the protection table that holds against it."""
    bore: str = ""
    """A gun's caliber or gauge, such as ".32 caliber", for the printed sheet."""


class Setback(NamedTuple, Generic[L]):
    """Something about an attack that defeats armor which would otherwise work."""

    cause: str
    """What defeats the armor, in a sentence."""
    otherwise: tuple[str, L, Attack] | None = None
    """Words such as "When dry", with the outfit and the attack as they would be then."""


class GearRules(ABC, Generic[P, W]):
    """A rule system's pieces and weapons, and how they are described."""

    id: ClassVar[str]
    piece_model: type[P]
    weapon_model: type[W]
    default_weapon: ClassVar[str]
    legend: ClassVar[str] = ""
    """Explains the shorthand of `piece_summary`."""

    def catalog_text(self) -> str:
        return self._catalog_file.read_text(encoding="utf-8")

    @property
    def _catalog_file(self) -> Traversable:
        return RESOURCES / "catalogs" / f"{self.id}.toml"

    @cached_property
    def catalog(self) -> Catalog[P, W]:
        with naming(self._catalog_file):
            return Catalog.parse(self.catalog_text(), self.piece_model, self.weapon_model)

    def units(self, preferred: Units = DEFAULT_UNITS) -> Units:
        """Return the units to show and read under these rules, given the user's own."""
        return preferred

    def piece_group(self, piece: P) -> str:
        """Return the heading that a piece is listed under in the wardrobe."""
        if piece.slot in CLOTHING:
            return "Clothing"
        return "Helmets" if piece.slot is Slot.HELMET else "Armor"

    @abstractmethod
    def piece_summary(self, piece: P) -> str:
        """Describe what a piece stops, in a few numbers with their marks."""

    def piece_details(self, piece: P) -> tuple[str, ...]:
        """Describe in full what a piece stops, a line to a stat."""
        return (self.piece_summary(piece),)

    @abstractmethod
    def weapon_facts(self, weapon: W) -> WeaponFacts: ...


class OutfitRules(ABC, Generic[L]):
    """What can be worn together, and what that does to the wearer."""

    character_fields: ClassVar[tuple[str, ...]] = ("hit_points", "strength")
    """The fields of `Character` that the player fills in, in their order on the card."""
    protection_heading: ClassVar[str] = "Protection"
    ill_fitting: ClassVar[frozenset[str]] = frozenset()
    """The codes of the warnings that the tailor does not suggest an outfit with."""

    def problems(self, loadout: L) -> Iterable[Problem]:
        """Return the outfit's errors and warnings, other than an overfull slot."""
        return ()

    def penalties(self, loadout: L) -> Iterable[Problem]:
        """Return what pieces cost by being worn together. These are not problems to `check`."""
        return ()

    def figures(self, loadout: L) -> dict[str, int | bool]:
        """This system's own stats as plain numbers, by their names in `check --json`."""
        return {}

    def armor_class(self, loadout: L) -> int | None:
        """Return the Armor Class, for the roster and the tailor's cards. None if there is none."""
        return None

    def dexterity_penalty(self, loadout: L) -> int | None:
        """Return the Dexterity lost, for the tailor's limit and card. None if armor costs none."""
        return None

    def notice(self, loadout: L) -> Notice | None:
        """Whether the armor will be noticed. None where the rules do not ask."""
        return None

    def buying_notes(self, loadout: L) -> Iterable[str]:
        """What to know before buying this armor, in a short sentence each."""
        return ()

    def own_stats(self, loadout: L) -> tuple[Stat, ...]:
        """Return this system's own stats, which are shown before weight and cost."""
        return ()

    @abstractmethod
    def protection(self, loadout: L) -> ProtectionTable: ...

    def protection_title(self, rows: Sequence[str]) -> str:
        """One title for several rows of the protection table that read the same."""
        return ", ".join([rows[0], *(row.lower() for row in rows[1:])])


class HitRules(ABC, Generic[L, W]):
    """Whether an attack lands, and what it does."""

    can_bruise: ClassVar[bool] = False
    """Whether Fight offers rest, and the sheet a box for bruises, before anyone has any."""
    how_to_attack: ClassVar[str] = ""
    """How an attack is rolled by hand, in a sentence or two, for the game master's page."""

    def attack_options(self, weapon: W) -> frozenset[str]:
        """The fields of `Attack`, beyond location and facing, that matter for this weapon."""
        return frozenset()

    @final
    def all_attack_options(self, weapon: W) -> frozenset[str]:
        """Return `attack_options`, with a modifier to hit wherever there is an attack bonus."""
        options = self.attack_options(weapon)
        return options | {"to_hit"} if "attack_bonus" in options else options

    def attack_roll(self, loadout: L, attack: Attack) -> AttackRoll:
        """The roll to hit, which is made before it is known where the hit lands."""
        return AttackRoll()

    def range_breaks(self, loadout: L, attack: Attack, units: Units) -> tuple[RangeBreak, ...]:
        """The ranges at which `defense` changes, nearest first."""
        return ()

    def setbacks(self, loadout: L, attack: Attack, units: Units) -> Iterable[Setback[L]]:
        """Return what defeats the armor in this attack, the most important first."""
        return ()

    @abstractmethod
    def defense(self, loadout: L, attack: Attack) -> Defense:
        """The numbers that decide a hit. `Loadout.defense` passes only the layers in its way."""

    @abstractmethod
    def steps(
        self, loadout: L, attack: Attack, totals: Mapping[str, int], units: Units
    ) -> Iterable[Step]:
        """The reasons for one hit, given a total of 0 or more for each roll.

        The last step leaves the hit's damage, or 0 where that is still to be rolled.
        """

    def aftermath(self, weapon: W, outcome: Outcome) -> str:
        """What else follows from a hit, in a sentence."""
        return ""


class Rules(GearRules[P, W], OutfitRules[L], HitRules[L, W], Generic[L, P, W, H]):
    """The three parts, with the system's house rules and extras."""

    name: ClassVar[str]
    house_rules_model: type[H]
    extras: ClassVar[tuple[Extra, ...]] = ()

    @final
    def extra(self, kind: type[E]) -> E | None:
        return next((each for each in self.extras if isinstance(each, kind)), None)

    @final
    def can_be_wet(self, piece: P) -> bool:
        soaking = self.extra(Soaking)
        return soaking is not None and piece.slot in soaking.slots

    @abstractmethod
    def house_rule_example(self, name: str, house_rules: H, units: Units) -> str:
        """A sentence, worked out by the rules, that shows what one house rule changes."""
