"""The loadout: one character's view of a campaign, which is what the rules are asked about."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Generic, Self

from typing_extensions import TypeVar

from armorgui.core.attack import Attack, AttackRoll
from armorgui.core.campaign.character import Character
from armorgui.core.dice.defense import Defense
from armorgui.core.errors import unknown
from armorgui.core.gear.body import Facing, Location, Place
from armorgui.core.gear.entries import Gear, P_co, W_co
from armorgui.core.gear.looks import P, styled
from armorgui.core.gear.outfit import Layer, Worn
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import Rules
from armorgui.core.ruleset.problem import Problem, Severity, full_slots
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.numbers import exact

H_co = TypeVar("H_co", bound=HouseRules, default=HouseRules, covariant=True)


def title_of(name: str) -> str:
    return " ".join(name.split()) or "Unnamed character"


# A dataclass of pydantic parts, not a model itself: `model_copy` would carry the cached
# properties over to the edited copy, where `dataclasses.replace` starts afresh.
@dataclass(frozen=True)
class Loadout(Generic[P_co, W_co, H_co]):
    rules: "Rules[Loadout[P_co, W_co, H_co], P_co, W_co, H_co]"
    house_rules: H_co
    name: str = ""
    character: Character = field(default_factory=Character)
    layers: tuple[Layer, ...] = ()
    """From the skin outward."""
    custom: Gear[P_co, W_co] = field(default_factory=Gear)
    threats: tuple[str, ...] = ()
    """The ids of the weapons that this character's campaign is likely to bring."""
    left_out: frozenset[str] = frozenset()
    """The built-in pieces and weapons that the user has taken out of its setting."""
    let_in: frozenset[str] = frozenset()
    """The built-in entries of another setting that the user has brought into this one."""
    withheld: frozenset[str] = frozenset()
    """The campaign's homebrew that this character's player does not get. It is not saved.

    No sheet shows a built-in entry in its place.
    """
    not_for_sale: frozenset[str] = field(default=frozenset(), compare=False)
    """The campaign's secrets, if this character is of the party. It is not saved."""

    @property
    def title(self) -> str:
        return title_of(self.name)

    @cached_property
    def gear(self) -> Gear[P_co, W_co]:
        """Everything that this loadout knows: the catalog, with its homebrew over it, as saved."""
        return self.rules.catalog.gear | self.custom

    @cached_property
    def not_in_setting(self) -> frozenset[str]:
        """The built-in ids that the user leaves out, and those of another setting not let in."""
        return self.left_out | (self.rules.catalog.other_setting - self.let_in)

    @cached_property
    def offered(self) -> Gear[P_co, W_co]:
        """What lists and advice may offer: all in the setting, and whatever is in use."""
        own = {*(layer.item for layer in self.layers), *self.character.weapons, *self.threats}
        own.update(self.character.owns)
        hidden = self.not_in_setting - own
        if hidden >= self.gear.weapons.keys():  # A question needs some weapon.
            hidden -= {self.rules.default_weapon}
        gear = self.gear.without(hidden)
        return Gear({id_: self.on_them(piece) for id_, piece in gear.pieces.items()}, gear.weapons)

    @property
    def default_weapon(self) -> str:
        usual = self.rules.default_weapon
        if usual not in self.not_in_setting or usual in self.offered.weapons:
            return usual
        return next(iter(self.offered.weapons))

    def piece(self, id_: str) -> P_co:
        if piece := self.custom.pieces.get(id_) or self.rules.catalog.gear.pieces.get(id_):
            return self.on_them(piece)
        raise unknown("piece", id_, self.gear.pieces)

    def on_them(self, piece: P) -> P:
        """A saved piece with the name and picture that it has on this character."""
        looks = self.rules.catalog.looks.get(piece.slot)
        return looks.on(self.character.body, piece) if looks else piece

    def weapon(self, id_: str) -> W_co:
        if weapon := self.custom.weapons.get(id_) or self.rules.catalog.gear.weapons.get(id_):
            return weapon
        raise unknown("weapon", id_, self.gear.weapons)

    @cached_property
    def outfit(self) -> tuple[Worn[P_co], ...]:
        return tuple([Worn(self.as_worn(layer), layer.wet) for layer in self.layers])

    def as_worn(self, layer: Layer) -> P_co:
        """Return a layer's piece in that layer's color and style."""
        piece, built_in = self.piece(layer.item), self.rules.catalog.gear.pieces.get(layer.item)
        has_own_name = built_in is None or built_in.name != piece.as_saved.name
        return styled(piece, layer, has_own_name=has_own_name)

    def covering(self, attack: Attack) -> tuple[tuple[int, Worn[P_co]], ...]:
        """The layers in a hit's way with their positions, outermost first."""
        place = attack.location, attack.facing
        if place not in self._covering:
            found = [each for each in enumerate(self.outfit) if each[1].piece.protects(*place)]
            self._covering[place] = tuple(found[::-1])
        return self._covering[place]

    @cached_property
    def _covering(self) -> dict[Place, tuple[tuple[int, Worn[P_co]], ...]]:
        return {}

    def layers_over(self, location: Location, facing: Facing) -> tuple[Layer, ...]:
        worn = zip(self.layers, self.outfit, strict=True)
        return tuple([layer for layer, (piece, _) in worn if piece.protects(location, facing)])

    def attack_roll(self, attack: Attack) -> AttackRoll:
        """Return the roll to hit. In every system, a modifier to hit adds to the attack bonus."""
        if attack.to_hit:
            bonus = attack.attack_bonus + attack.to_hit
            attack = attack.model_copy(update={"attack_bonus": bonus, "to_hit": 0})
        return self.rules.attack_roll(self, attack)

    def defense(self, attack: Attack) -> Defense:
        """Return the numbers that decide a hit. In every system, only layers in its way count."""
        place = attack.location, attack.facing
        if place not in self._by_place:
            self._by_place[place] = replace(self, layers=self.layers_over(*place))
        return self.rules.defense(self._by_place[place], attack)

    @cached_property
    def _by_place(self) -> dict[Place, Self]:
        """A cache, by place, of this loadout with only the layers over that place."""
        return {}

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """The outfit's errors and warnings, errors first."""
        found = [*full_slots(self.outfit), *self.rules.problems(self)]
        return tuple(sorted(found, key=lambda problem: problem.severity is not Severity.ERROR))

    @cached_property
    def concerns(self) -> tuple[Problem, ...]:
        """The problems and the penalties, the most serious first."""
        found = (*self.problems, *self.rules.penalties(self))
        return tuple(sorted(found, key=lambda each: list(Severity).index(each.severity)))

    @cached_property
    def own_stats(self) -> tuple[Stat, ...]:
        """The stats that the rule system adds, such as Dexterity and Armor Class."""
        return self.rules.own_stats(self)

    @cached_property
    def legal(self) -> bool:
        return all(problem.severity is not Severity.ERROR for problem in self.problems)

    @property
    def weight_lb(self) -> Fraction:
        return sum((exact(worn.piece.weight_lb) for worn in self.outfit), Fraction(0))

    @property
    def cost_usd(self) -> Fraction:
        return sum((exact(worn.piece.cost_usd) for worn in self.outfit), Fraction(0))

    @property
    def threats_or_default(self) -> tuple[str, ...]:
        """The ticked threats, or else the default weapon, since a sheet or a search needs one."""
        return self.threats or (self.default_weapon,)
