"""What each layer does against one attack, and which layers do not add up."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from armorgui.core.attack import Attack
from armorgui.core.dice.dice import Dice
from armorgui.core.gear.body import CLOTHING, Slot
from armorgui.core.gear.outfit import Worn
from armorgui.rules.victorian.house_rules import VictorianLoadout
from armorgui.rules.victorian.pieces import VictorianPiece
from armorgui.rules.victorian.vests import (
    Vest,
    Works,
    mean_reduction,
    point_blank_ft,
    where_it_works,
)
from armorgui.rules.victorian.weapons import GUNS, Ammunition, Kind, VictorianWeapon


class Idle(Enum):
    """Why a covering layer counts for nothing."""

    SPELL = auto()
    POINT_BLANK = auto()
    TOO_POWERFUL = auto()
    SECOND_VEST = auto()
    PLATE_COUNTS = auto()
    CLOTHING_COUNTS = auto()
    IN_THE_MAIL = auto()


class Guard(NamedTuple):
    layer: int
    piece: VictorianPiece
    field: str
    """The name of the piece's field that applies."""
    dr: int = 0
    halved: bool = False
    vest: Vest | None = None
    """Set in place of `dr` for a vest."""
    idle: Idle | None = None

    def idled(self, why: Idle) -> "Guard":
        return Guard(self.layer, self.piece, self.field, idle=why)


def guards(loadout: VictorianLoadout, attack: Attack) -> tuple[Guard, ...]:
    """Return what each covering layer does against an attack, from the outside in."""
    weapon = loadout.weapon(attack.weapon)
    close = weapon.distance(attack) < point_blank_ft(weapon, loadout.house_rules)
    return _guards(loadout.covering(attack), weapon, close, weapon.is_smokeless(attack))


# The same layers meet the same weapon from either side, at most ranges, and on a critical hit.
@lru_cache(maxsize=256)
def _guards(
    covering: tuple[tuple[int, Worn[VictorianPiece]], ...],
    weapon: VictorianWeapon,
    close: bool,
    smokeless: bool,
) -> tuple[Guard, ...]:
    alone = [_guard_alone(layer, worn, weapon, close, smokeless) for layer, worn in covering]
    return tuple(_mail_includes_clothes(_plate_or_clothing(_better_vest(alone))))


def _guard_alone(
    layer: int, worn: Worn[VictorianPiece], weapon: VictorianWeapon, close: bool, smokeless: bool
) -> Guard:
    """What a covering piece would do if it were the only one."""
    piece = worn.piece
    field = _value_against(piece, weapon)
    if weapon.ignores_armor:
        return Guard(layer, piece, field, idle=Idle.SPELL)
    if piece.vest_dice is not None and field == "vest_dice":
        works = where_it_works(weapon)
        if works is Works.NEVER:
            return Guard(layer, piece, field, idle=Idle.TOO_POWERFUL)
        if works is Works.BEYOND_POINT_BLANK and close:
            return Guard(layer, piece, field, idle=Idle.POINT_BLANK)
        return Guard(layer, piece, field, vest=Vest(piece.vest_dice, False, smokeless, worn.wet))
    dr: int = getattr(piece, field)
    halved = smokeless and piece.halved_by_smokeless
    if piece.slot is Slot.VEST and dr:
        return Guard(layer, piece, field, vest=Vest(Dice(bonus=dr), False, halved, worn.wet))
    return Guard(layer, piece, field, dr // 2 if halved else dr, halved)


def _value_against(piece: VictorianPiece, weapon: VictorianWeapon) -> str:
    kind = weapon.kind
    if kind not in GUNS:
        return "dr_arrows" if kind is Kind.BOW else "dr_hand"
    if piece.vest_dice is not None:
        return "vest_dice"
    if kind is Kind.RIFLE or weapon.ammunition is Ammunition.RIFLE:
        return "dr_rifle"
    if kind is Kind.SHOTGUN:
        return "dr_shotgun"
    if piece.large_pistol_over is not None and weapon.bore > piece.large_pistol_over:
        return "dr_large_pistol"
    return "dr_pistol"


def _better_vest(stack: list[Guard]) -> list[Guard]:
    """Combine two vests: only the better is rolled, and the other adds half to it."""
    vests = [guard for guard in stack if guard.piece.slot is Slot.VEST]
    if len(vests) < 2 or not (working := {g.layer: g.vest for g in vests if g.vest}):
        return stack
    # `max` keeps the first of equals, which is the outer.
    best = max(working, key=lambda layer: mean_reduction(working[layer]))
    doubled = working[best]._replace(doubled=True)
    paired = {
        guard.layer: guard._replace(vest=doubled)
        if guard.layer == best
        else guard.idled(Idle.SECOND_VEST)
        for guard in vests
    }
    return [paired.get(guard.layer, guard) for guard in stack]


def _plate_or_clothing(stack: list[Guard]) -> list[Guard]:
    """Count the larger of plate, or clothing and any leather outside the plate: they do not add."""
    plate = next((guard for guard in stack if guard.piece.slot is Slot.PLATE), None)
    if plate is None:
        return stack
    rivals = {
        guard.layer: guard.dr
        for guard in stack
        if guard.dr
        and (
            guard.piece.slot in CLOTHING
            or (guard.piece.slot is Slot.LEATHER and guard.layer > plate.layer)
        )
    }
    if sum(rivals.values()) > plate.dr:
        return [g.idled(Idle.CLOTHING_COUNTS) if g is plate else g for g in stack]
    return [g.idled(Idle.PLATE_COUNTS) if g.layer in rivals else g for g in stack]


def _mail_includes_clothes(stack: list[Guard]) -> list[Guard]:
    if not any(guard.dr and guard.piece.slot is Slot.MAIL for guard in stack):
        return stack
    return [g.idled(Idle.IN_THE_MAIL) if g.piece.slot is Slot.CLOTHES else g for g in stack]
