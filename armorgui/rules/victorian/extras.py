"""What the Victorian rules have and others lack."""

from armorgui.core.gear.body import Slot
from armorgui.core.ruleset.extras import CharacterClass, ClassTable, LostTable, Soaking

EXTRAS = (
    Soaking(frozenset({Slot.VEST})),
    LostTable(
        title="Vest table",
        note="The rules give only two figures for vests. Replace our estimates with your group's.",
        pieces=tuple(f"{cloth}-vest-{n}" for cloth in ("cotton", "silk") for n in (10, 20, 30)),
        fields=("vest_dice", "weight_lb", "cost_usd"),
    ),
    ClassTable(
        classes={
            "bookish": CharacterClass("Bookish", "no training with armor", 2),
            "worldly": CharacterClass("Worldly", "trained with light armor", 3),
            "hardy": CharacterClass("Hardy", "trained with medium armor", 4),
            "martial": CharacterClass("Martial", "trained with heavy armor", 6),
        },
        levels_per_point=3,
        note="An estimate, from the class defense bonus of the open d20 rules.",
    ),
)
