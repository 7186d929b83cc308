"""What the Victorian rules have and others lack."""

from armorgui.core.gear.body import Slot
from armorgui.core.ruleset.extras import CharacterClass, ClassTable, LostTable, Soaking
from armorgui.rules.victorian.table_hints import TABLE_HINTS

EXTRAS = (
    TABLE_HINTS,
    Soaking(
        frozenset({Slot.VEST}),
        "A wet vest stops half as much. It dries only off the body, in one to three days.",
    ),
    LostTable(
        title="Vest table",
        note="The rules give the dice of only two vests, so those marked ≈ are our estimates. "
        "If your group has its own, type them here.",
        pieces=tuple(f"{cloth}-vest-{n}" for cloth in ("cotton", "silk") for n in (10, 20, 30)),
        fields=("vest_dice", "weight_lb", "cost_usd"),
    ),
    ClassTable(
        classes={
            "bookish": CharacterClass("Scholar, wizard, sorcerer or monk", 2),
            "worldly": CharacterClass("Detective, rogue, ranger or bard", 3),
            "hardy": CharacterClass("Explorer, barbarian or druid", 4),
            "martial": CharacterClass("Soldier, fighter, cleric or paladin", 6),
        },
        levels_per_point=3,
        note="An estimate, from the class defense bonus of the open d20 rules.",
    ),
)
