from operator import floordiv, sub
from typing import NamedTuple

import pytest

from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.dice.defense import Roll
from armorgui.core.dice.dice import Dice
from armorgui.core.dice.odds import odds
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.errors import InputError
from armorgui.core.work import CancelledError, watched
from tests.making import wearing
from tests.rules.asking import gun, odds_of


def test_a_fixed_roll_leaves_the_others_to_chance():
    assert odds_of(wearing("silk-vest-10"), "32-long", {"damage": 6, "bruise": 2}) == {
        ("bruise", 2): 0.25,
        ("wound", 1): 0.25,
        ("wound", 3): 0.25,
        ("wound", 4): 0.25,
    }


@pytest.mark.parametrize("total", [3, 10])
def test_a_total_that_the_dice_cannot_show_gives_their_bounds(total):
    with pytest.raises(InputError, match=f"damage roll.*4–9; it cannot be {total}"):
        odds_of(wearing(), "32-long", {"damage": total})


def test_a_roll_that_the_hit_never_makes_is_ignored():
    assert odds_of(wearing(), "32-long", {"vest": 99}) == odds_of(wearing(), "32-long")


def test_a_calculation_can_be_abandoned_and_then_asked_again():
    def cancel(done):
        raise CancelledError

    loadout, attack = wearing(custom=gun(caliber=0.3, damage="1d97")), Attack(weapon="gun")
    with watched(cancel), pytest.raises(CancelledError):
        shot(loadout, attack)
    assert shot(loadout, attack).odds.worst_damage == 145


def defense_that(rule):
    """A rule system's own kind of defense, with the same numbers in it as any other from here."""

    class Defense(NamedTuple):
        dice: Dice
        armor: int

        @property
        def rolls(self):
            return (Roll("damage", self.dice),)

        def outcome(self, totals):
            return Outcome(Effect.WOUND, rule(totals[0], self.armor))

    return Defense(Dice.parse("1d4+4"), 2)


@pytest.mark.parametrize(
    ("fixed", "means"), [(None, [4.5, 3]), ({"damage": 8}, [6, 4])], ids=["rolled", "fixed"]
)
def test_equal_defenses_of_two_rule_systems_do_not_share_their_odds(fixed, means):
    subtracting, dividing = defense_that(sub), defense_that(floordiv)
    assert (subtracting, hash(subtracting)) == (dividing, hash(dividing))
    assert [odds(each, fixed).mean_damage for each in (subtracting, dividing)] == means
    assert odds(subtracting._replace(), fixed) is odds(subtracting, fixed)
