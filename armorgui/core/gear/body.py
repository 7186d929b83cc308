"""Where on the body a piece is worn, and where a hit lands."""

from armorgui.core.values.model import Choice


class Location(Choice):
    TORSO = "torso"
    ARMS = "arms"
    LEGS = "legs"
    HEAD = "head"


class Facing(Choice):
    FRONT = "front"
    BACK = "back"


Place = tuple[Location, Facing]


class Slot(Choice):
    """In wearing order, from the skin outward."""

    SHIRT = "shirt"
    CORSET = "corset"
    VEST = "vest"
    MAIL = "mail"
    LEATHER = "leather"
    PLATE = "plate"
    JACKET = "jacket"
    CLOTHES = "clothes"
    COAT = "coat"
    HELMET = "helmet"

    @property
    def order(self) -> int:
        return _ORDER[self]

    @property
    def capacity(self) -> int:
        return 2 if self is Slot.VEST else 1


_ORDER = {slot: order for order, slot in enumerate(Slot)}
CLOTHING = frozenset({Slot.SHIRT, Slot.CLOTHES, Slot.COAT})
ARMOR = frozenset(Slot) - CLOTHING
