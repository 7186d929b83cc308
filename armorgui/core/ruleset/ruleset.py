"""What a rule system must answer. The window, the commands and the sheets ask only this."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import ClassVar, Generic, NamedTuple, TypeVar, final

from armorgui.core.attack import Attack, AttackRoll, Powder, RangeBreak
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stat import Stat, cost_stat, weight_stat
from armorgui.core.dice.defense import Defense
from armorgui.core.dice.outcome import Outcome, Step
from armorgui.core.gear.body import CLOTHING, Slot
from armorgui.core.gear.catalog import Catalog
from armorgui.core.gear.entries import Piece, Weapon
from armorgui.core.resources import RESOURCES, naming
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.problem import Problem
from armorgui.core.values.units import Units

P = TypeVar("P", bound=Piece)
W = TypeVar("W", bound=Weapon)
H = TypeVar("H", bound=HouseRules)


class WeaponFacts(NamedTuple):
    group: str
    """Its heading in a list, such as "Pistols"."""
    summary: str
    """Its key figures with their marks, such as "1d6+3 impaling"."""
    shot: bool = False
    """One is shot with it, not hit with it."""
    range_increment_ft: float | None = None
    """None where range makes no difference."""
    reach_ft: float | None = None
    powder: Powder | None = None


class ProtectionTable(NamedTuple):
    """What an outfit stops: a row to a kind of attack, a column to a part of the body."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[str, ...]], ...]
    notes: tuple[str, ...] = ()


class LostTable(NamedTuple):
    """Figures that the rules once gave as a table, for the user to fill in as one."""

    title: str
    note: str
    pieces: tuple[str, ...]
    fields: tuple[str, ...]


class BonusGuide(NamedTuple):
    """Suggests a character's Defense Bonus from their kind of class and their level."""

    base_by_class: Mapping[str, int]
    levels_per_point: int
    note: str

    def suggest(self, kind: str, level: int) -> int:
        return self.base_by_class[kind] + level // self.levels_per_point


class Cover(NamedTuple):
    """What armor is worth against one attack, in a form that the tailor can add up and compare."""

    points: int = 0
    """What adds up from slot to slot, such as Damage Resistance."""
    trait: Hashable = None
    """Whatever else bears on lethal damage, such as a vest's dice."""


class RuleSet(ABC, Generic[P, W, H]):
    id: ClassVar[str]
    name: ClassVar[str]
    piece_model: type[P]
    weapon_model: type[W]
    house_rules_model: type[H]
    default_weapon: ClassVar[str]
    character_fields: ClassVar[tuple[str, ...]] = ("hit_points",)
    """The fields of `Character` that the player fills in."""
    roll_names: ClassVar[tuple[str, ...]] = ("damage",)
    bonus_guide: ClassVar[BonusGuide | None] = None
    lost_table: ClassVar[LostTable | None] = None
    uses_heavy_ammunition: ClassVar[bool] = False

    def catalog_text(self) -> str:
        return self._catalog_file.read_text(encoding="utf-8")

    @property
    def _catalog_file(self) -> Traversable:
        return RESOURCES / "catalogs" / f"{self.id}.toml"

    @cached_property
    def catalog(self) -> Catalog[P, W]:
        with naming(self._catalog_file):
            return Catalog.parse(self.catalog_text(), self.piece_model, self.weapon_model)

    def new_loadout(self) -> Loadout[P, W, H]:
        return Loadout(self, self.house_rules_model())

    # Wearing

    def piece_group(self, piece: P) -> str:
        """Its heading in the wardrobe."""
        if piece.slot in CLOTHING:
            return "Clothing"
        return "Helmets" if piece.slot is Slot.HELMET else "Armor"

    @abstractmethod
    def piece_summary(self, piece: P) -> str:
        """What it stops, in a few marked figures."""

    def piece_details(self, piece: P) -> tuple[str, ...]:
        """What it stops, in full, a line to a figure."""
        return (self.piece_summary(piece),)

    def minds_the_wet(self, piece: P) -> bool:
        return False

    def problems(self, loadout: Loadout[P, W, H]) -> Iterable[Problem]:
        """Those beyond a full slot. They depend on slots and their order alone."""
        return ()

    def figures(self, loadout: Loadout[P, W, H]) -> dict[str, int | bool]:
        """This system's own stats as plain numbers, by their names in `check --json`.

        A `dexterity_penalty` among them depends on which slots are filled, and on nothing else.
        """
        return {}

    def own_stats(self, loadout: Loadout[P, W, H]) -> tuple[Stat, ...]:
        """The live figures to show before weight and cost. More of each is better."""
        return ()

    @final
    def stats(self, loadout: Loadout[P, W, H], units: Units) -> tuple[Stat, ...]:
        return *self.own_stats(loadout), weight_stat(loadout, units), cost_stat(loadout, units)

    @abstractmethod
    def protection(self, loadout: Loadout[P, W, H]) -> ProtectionTable: ...

    # Being hit

    @abstractmethod
    def weapon_facts(self, weapon: W) -> WeaponFacts: ...

    def attack_options(self, weapon: W) -> frozenset[str]:
        """The fields of `Attack`, beyond location and facing, that matter for this weapon."""
        return frozenset()

    def attack_roll(self, loadout: Loadout[P, W, H], attack: Attack) -> AttackRoll:
        """It depends on which slots are filled, never on which pieces fill them."""
        return AttackRoll()

    def range_breaks(
        self, loadout: Loadout[P, W, H], attack: Attack, units: Units
    ) -> tuple[RangeBreak, ...]:
        """The ranges at which `defense` changes, nearest first."""
        return ()

    @abstractmethod
    def defense(self, loadout: Loadout[P, W, H], attack: Attack) -> Defense:
        """The numbers that decide a hit on a legal outfit."""

    def cover(self, loadout: Loadout[P, W, H], attack: Attack) -> Cover:
        """A short cut for the tailor, asked of clothing alone and of clothing with one slot filled.

        A slot's points are those beyond the clothing's. For dry, legal outfits in wearing order
        over the same clothing, it promises that:

        - the mean lethal damage of a hit, critical or not, depends only on the sum of the slots'
          points and the set of their traits, and never rises with the points;
        - where a slot holds two pieces, swapping one for another with the same trait, which also
          covers the hit or also does not, keeps the pair's trait, and more points alone never
          mean fewer for the pair.

        This default makes each piece a trait of its own. That is always true, and leaves the
        tailor to try nearly every outfit.
        """
        return Cover(trait=tuple(worn.piece.id for _, worn in loadout.covering(attack)))

    def outdoes(self, trait: Hashable, other: Hashable) -> bool:
        """Whether a slot with this trait of a `Cover` never lets more through than with the other.

        It must hold at equal points, whatever else is worn. False is always safe, only slower.
        """
        return False

    @abstractmethod
    def steps(
        self, loadout: Loadout[P, W, H], attack: Attack, totals: Mapping[str, int], units: Units
    ) -> Iterable[Step]:
        """The reasons for one hit, given a total of 0 or more for each roll.

        The last step leaves the hit's lethal damage.
        """

    def aftermath(self, weapon: W, outcome: Outcome) -> str:
        """What else follows from a hit, in a sentence."""
        return ""

    @abstractmethod
    def house_rule_example(self, name: str, house_rules: H, units: Units) -> str:
        """A sentence, worked out by the rules, that shows what one house rule changes."""
