from dataclasses import replace

import pytest

from armorgui.core.campaign.new_character import new_character
from armorgui.rules import RULESETS
from tests.making import wearing


@pytest.mark.parametrize(
    ("ruleset", "bonus"), [("victorian", 3), ("rigid-soft", 0), ("classic-fantasy", 0)]
)
def test_they_are_dressed_and_threats_have_a_bonus_only_with_a_roll_to_hit(ruleset, bonus):
    new = new_character(RULESETS[ruleset].new_loadout())
    assert [layer.item for layer in new.layers] == ["shirt", "everyday-clothes"]
    assert (new.problems, new.character.tailor.attack_bonus) == ((), bonus)


def test_they_take_nothing_of_another_character_and_wear_nothing_that_is_left_out():
    other = wearing("cuirass", name="Ada", character={"wounds": 3})
    new = new_character(replace(other, left_out=frozenset({"everyday-clothes"})))
    assert (new.name, new.character.wounds) == ("", 0)
    assert [layer.item for layer in new.layers] == ["shirt"]
