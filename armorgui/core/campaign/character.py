"""The person inside the outfit, and what is remembered for them."""

from collections.abc import Callable
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from armorgui.core import limits
from armorgui.core.attack import Powder
from armorgui.core.campaign.appearance import Appearance
from armorgui.core.gear.body import Facing
from armorgui.core.gear.outfit import Layer
from armorgui.core.log.line import LogId
from armorgui.core.values.fields import PenaltySize, Signed
from armorgui.core.values.model import Amount, Choice, Frozen, Id, Name, Note
from armorgui.core.values.units import Measure

Ids = Annotated[tuple[Id, ...], AfterValidator(lambda ids: tuple(dict.fromkeys(ids)))]
"""A tuple of ids without repeats, in the order given."""
Layers = Annotated[
    tuple[Layer, ...],
    Field(max_length=limits.LAYERS, fail_fast=True, description="From the skin outward."),
]


class Body(Choice):
    WOMAN = "woman"
    MAN = "man"


class Limits(Frozen):
    """None is no limit. The budget limits what is bought, and the rest the whole outfit."""

    max_cost_usd: Annotated[Amount | None, Measure.MONEY] = Field(
        default=None, title="Budget", ge=0
    )
    max_weight_lb: Annotated[Amount | None, Measure.WEIGHT] = Field(
        default=None, title="Weight limit", ge=0
    )
    max_dex_penalty: Annotated[int | None, PenaltySize] = Field(
        default=None, title="Dexterity penalty limit", ge=0, le=limits.NUMBER
    )


class ThreatRange(Frozen):
    """The range from which a threat always attacks."""

    weapon: Id
    range_ft: Annotated[Amount, Measure.DISTANCE] = Field(title="Range", ge=0, le=limits.NUMBER)


class TailorWishes(Limits):
    """The tailor's limits, the pieces to keep or leave out, and how the threats attack."""

    unnoticed: bool = Field(default=False, title="Must stay hidden")
    off_the_shelf: bool = Field(default=False, title="Off the shelf only")
    keep: Ids = Field(default=(), max_length=limits.LAYERS)
    leave_out: Ids = Field(default=(), max_length=2 * limits.CUSTOM_ENTRIES)
    ranges: tuple[ThreatRange, ...] = Field(default=(), max_length=2 * limits.CUSTOM_ENTRIES)
    attack_bonus: Annotated[int, Signed] = Field(
        default=0, title="Their attack bonus", ge=-999, le=999
    )
    strength: Annotated[int, Signed] = Field(
        default=0, title="Their Strength bonus", ge=-999, le=999
    )


class Outfit(Frozen):
    """An outfit that is not worn now."""

    name: Name
    layers: Layers
    private: bool = Field(default=False, description="It is a foe's, so no hand-out has it.")


class WornOutfit(Frozen):
    """All of the worn outfit but its layers."""

    name: Name = ""
    position: int = Field(
        default=0, ge=0, le=limits.OUTFITS, description="How many of `outfits` come before it."
    )
    private: bool = Field(default=False, description="It is a foe's, so no hand-out has its name.")


class LastAttack(Frozen):
    """How a character last attacked, which is where their next attack starts from."""

    weapon: Id
    range_ft: Annotated[Amount | None, Measure.DISTANCE] = Field(
        default=None, ge=0, le=limits.NUMBER, description="Absent for one range increment."
    )
    facing: Facing = Facing.FRONT
    powder: Powder | None = Field(default=None, description="Absent for the weapon's own.")
    target: LogId | None = Field(default=None, description="The target's `log_id`.")


PUBLIC_FIELDS = (
    *("dexterity", "defensive_adjustment", "defense_bonus", "hit_points", "wounds", "bruises"),
    *("body", "character_class", "level", "strength", "attack_bonus", "weapons", "outfits"),
    *("owns", "worn_outfit", "appearance", "calling"),
)
"""What a hand-out may hold. A new field is private until it is listed here."""


class Character(Frozen):
    dexterity: int = Field(
        default=10, title="Dexterity", ge=0, le=999, description="The score, before any armor."
    )
    defensive_adjustment: Annotated[int, Signed] = Field(
        default=0,
        title="Defensive Adjustment",
        ge=-999,
        le=999,
        description="Armor Class from anything else, such as magic. It counts in any armor.",
    )
    defense_bonus: Annotated[int, Signed] = Field(
        default=0,
        title="Defense Bonus",
        ge=-999,
        le=999,
        description="Armor Class from class and level. Most armor cancels it.",
    )
    hit_points: int = Field(
        default=10, title="Hit points", ge=1, le=limits.NUMBER, description="When unhurt."
    )
    wounds: int = Field(
        default=0, title="Wounds", ge=0, le=limits.NUMBER, description="Lethal damage taken."
    )
    bruises: int = Field(
        default=0, title="Bruises", ge=0, le=limits.NUMBER, description="Non-lethal damage taken."
    )
    body: Body | None = Field(default=None, title="Body")
    appearance: Appearance = Field(default_factory=Appearance)
    calling: Name = Field(default="", title="Calling", description="Such as Detective.")
    character_class: Id | None = Field(default=None, title="Class")
    level: int | None = Field(default=None, title="Level", ge=1, le=99)
    strength: Annotated[int, Signed] = Field(
        default=0,
        title="Strength modifier",
        ge=-999,
        le=999,
        description="What this character adds to the damage of hand and thrown weapons.",
    )
    attack_bonus: Annotated[int, Signed] = Field(
        default=0,
        title="Attack bonus",
        ge=-999,
        le=999,
        description="What this character adds to the d20 when attacking.",
    )
    weapons: Ids = Field(
        default=(),
        title="Weapons",
        max_length=limits.CARRIED_WEAPONS,
        description="The ids of those carried.",
    )
    note: Note = Field(
        default="",
        title="Note",
        description="For you alone: only the game master's page prints it.",
    )
    tailor: TailorWishes = Field(default_factory=TailorWishes)
    owns: tuple[Id, ...] = Field(
        default=(),
        max_length=limits.OWNED_PIECES,
        fail_fast=True,
        description="The ids of the pieces owned. One may stand twice.",
    )
    worn_outfit: WornOutfit = Field(default_factory=WornOutfit)
    outfits: tuple[Outfit, ...] = Field(default=(), max_length=limits.OUTFITS)
    last_attack: LastAttack | None = None

    @property
    def hit_points_net(self) -> int:
        """The hit points less all damage, which is below 0 for someone well past down."""
        return self.hit_points - self.wounds - self.bruises

    @property
    def hit_points_left(self) -> int:
        return max(0, self.hit_points_net)

    @property
    def is_down(self) -> bool:
        return self.hit_points_left == 0

    @property
    def ids_in_use(self) -> set[str]:
        spare = (layer.item for outfit in self.outfits for layer in outfit.layers)
        return {*self.weapons, *self.owns, *self.tailor.keep, *spare}

    def without_private_parts(self) -> Self:
        public = self.model_validate({name: getattr(self, name) for name in PUBLIC_FIELDS})
        if self.worn_outfit.private:
            public = public.but(worn_outfit=WornOutfit(position=self.worn_outfit.position))
        return public.with_only(lambda outfit: not outfit.private)

    def with_only(self, is_kept: Callable[[Outfit], bool]) -> Self:
        """Filter the outfits that are not worn. The worn one keeps its place among the rest."""
        before = self.outfits[: self.worn_outfit.position]
        return self.but(
            outfits=list(filter(is_kept, self.outfits)),
            worn_outfit=self.worn_outfit.but(position=sum(map(is_kept, before))),
        )
