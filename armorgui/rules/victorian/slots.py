"""What each slot is called in the Victorian rules, and the rules that come with it."""

from armorgui.core.gear.body import Slot
from armorgui.core.values.fields import Caption, Captions

_CLOTHING = "It costs no Dexterity or Defense Bonus, and its DR does not add to plate."
_ARMOR = "It costs the Defense Bonus, and with other armor it may cost Dexterity."

SLOTS = Captions(
    {
        Slot.SHIRT: Caption("shirt", f"Clothing, worn in place of the usual shirt. {_CLOTHING}"),
        Slot.CORSET: Caption(
            "armored corset", f"Armor that shows unless it is covered, or on a man. {_ARMOR}"
        ),
        Slot.VEST: Caption(
            "bullet-resistant vest",
            "Layered cloth that stops half as much when wet, and shows unless it is covered. "
            "As the only armor, it keeps the Defense Bonus. "
            "For a magic or leather waistcoat, choose “waistcoat or leather jerkin”.",
        ),
        Slot.MAIL: Caption(
            "mail shirt",
            "Armor that passes unseen, counts in place of the clothes' DR, and cannot go with "
            f"plate or an armored jacket. {_ARMOR}",
        ),
        Slot.LEATHER: Caption(
            "waistcoat or leather jerkin",
            f"Armor that passes for clothing, and works wet or dry. {_ARMOR}",
        ),
        Slot.PLATE: Caption(
            "layer of plate",
            f"Armor that is noticed even when covered. Clothing does not add to its DR. {_ARMOR}",
        ),
        Slot.JACKET: Caption(
            "armored jacket",
            f"Armor that passes for clothing, and hides what is under it. {_ARMOR}",
        ),
        Slot.CLOTHES: Caption(
            "suit or dress", f"Clothing that hides the armor under it. {_CLOTHING}"
        ),
        Slot.COAT: Caption("coat or cloak", f"Clothing that goes over everything. {_CLOTHING}"),
        Slot.HELMET: Caption("helmet", "Armor that cannot be hidden. It costs the Defense Bonus."),
    }
)
