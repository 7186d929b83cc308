"""An attack from its rolls, and the attacker's weapons ranked."""

from collections import Counter
from math import sqrt
from random import Random

import pytest

from armorgui.analysis.fight.rolls import Landing, resolve_attack, roll_the_rest
from armorgui.analysis.fight.weapons import ranked_weapons
from armorgui.analysis.shot import shot
from armorgui.core.attack import Attack
from armorgui.core.campaign.character import Character
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.core.errors import InputError
from armorgui.text import attack as words
from tests.making import wearing

VESTED = wearing("shirt", "silk-vest-10", name="Ada", character={"hit_points": 18})
PISTOL = Attack(weapon="32-long", range_ft=20)  # 12 or more hits AC 10.


@pytest.mark.parametrize(
    ("totals", "said", "asked", "outcome"),
    [
        ({}, None, "attack damage vest", None),
        ({"attack": 21, "damage": 9, "vest": 3}, None, "attack damage vest", None),
        ({"attack": 11, "damage": 9}, None, "attack", "miss"),
        ({"attack": 12, "damage": 9, "vest": 3}, None, "attack damage vest", "Wound of 9"),
        ({"attack": 12, "damage": 10, "vest": 3}, None, "attack damage vest", None),
        ({"attack": 12, "damage": 4, "vest": 4}, None, "attack damage vest bruise", None),
        ({"attack": 20, "damage": 9, "vest": 3}, None, "attack confirmation damage vest", None),
        (
            {"attack": 20, "confirmation": 11, "damage": 9, "vest": 3},
            None,
            "attack confirmation damage vest",
            "Wound of 9",
        ),
        (
            {"attack": 20, "confirmation": 12, "damage": 9, "vest": 3},
            None,
            "attack confirmation damage vest",
            "Wound of 18",
        ),
        (
            {"attack": 19, "confirmation": 20, "damage": 9, "vest": 3},
            None,
            "attack damage vest",
            "Wound of 9",
        ),
        ({"damage": 4, "vest": 4, "bruise": 2}, Landing.HIT, "damage vest bruise", "Bruise of 2"),
        ({"damage": 9, "vest": 3}, Landing.CRITICAL, "damage vest", "Wound of 18"),
    ],
)
def test_an_attack_asks_for_the_rolls_that_it_needs_and_no_others(totals, said, asked, outcome):
    made = resolve_attack(VESTED, PISTOL.but(critical=True), totals, said)
    assert [roll.name for roll in made.rolls] == asked.split()
    assert (None if made.missing else made.hit.outcome.label if made.hit else "miss") == outcome


def test_a_1_misses_and_a_20_hits_whatever_the_bonus_and_a_punch_needs_no_bruise_roll():
    def lands(bonus, face):
        totals = {"attack": face, "confirmation": 1}
        return resolve_attack(VESTED, PISTOL.but(attack_bonus=bonus), totals).landing

    assert (lands(99, 1), lands(-99, 19), lands(-99, 20)) == ("miss", "miss", "hit")
    punch = resolve_attack(VESTED, Attack(weapon="fist"), {"damage": 4}, Landing.HIT)
    assert (punch.missing, punch.hit.outcome.label) == ([], "Bruise of 3")


def test_out_of_range_or_in_an_impossible_outfit_even_saying_that_it_hit_is_refused():
    with pytest.raises(InputError, match=r"Out of range\. The \.32 Long reaches 200 ft\."):
        resolve_attack(VESTED, PISTOL.but(range_ft=201), {}, Landing.HIT)
    with pytest.raises(InputError, match="cannot be worn"):
        resolve_attack(wearing("mesh-mail", "cuirass"), PISTOL, {}, Landing.HIT)


@pytest.mark.parametrize(
    ("target", "attack", "tries"),
    [
        (VESTED, PISTOL.but(attack_bonus=5), 3_000),
        (wearing("resistweave", ruleset="rigid-soft"), Attack(weapon="battle-axe"), 600),
        (wearing("hauberk", ruleset="classic-fantasy"), Attack(weapon="mace", strength=1), 600),
    ],
    ids=["victorian", "rigid-soft", "classic-fantasy"],
)
def test_seeded_rolls_match_the_exact_odds(target, attack, tries):
    rng, seen = Random(13), Counter()
    for _ in range(tries):
        made = resolve_attack(target, attack, roll_the_rest(target, attack, {}, rng))
        seen.update([made.landing, *([made.hit.outcome] if made.hit else [])])
    exact = shot(target, attack)
    hit, critical = exact.attack_roll.chances
    chances = Counter(
        {Landing.MISS: 1 - hit - critical, Landing.HIT: hit, Landing.CRITICAL: critical}
    )
    for share, odds in ((hit, exact.ordinary), (critical, exact.critical)):
        chances.update({outcome: share * float(p) for outcome, p in odds.outcomes.items()})
    assert set(seen) <= set(chances)
    for what, chance in chances.items():
        spread = sqrt(tries * abs(chance * (1 - chance)))
        assert abs(seen[what] - tries * chance) <= 3.5 * spread + 1e-6, what


def test_weapons_are_ranked_by_attacks_to_down_from_each_side():
    # With 1 hit point left, it is one over the chance to get through. +4 hits AC 10 on 6 or more.
    target = wearing("shirt", "cuirass", character={"hit_points": 1})
    attacker = Character(attack_bonus=4, strength=1, weapons=["22-short", "32-long", "knife"])
    ranked = ranked_weapons(attacker, target, Attack(weapon="club", range_ft=110))
    assert [(each.weapon.id, *each.attacks.values()) for each in ranked] == [
        ("knife", float("inf"), pytest.approx(1 / 0.75)),
        ("32-long", pytest.approx(1 / (0.25 * 5 / 6)), pytest.approx(1 / 0.25)),
        ("22-short", float("inf"), float("inf")),
    ]
    assert [text for text, _, _ in words.choices(ranked, 1)] == [
        "Knife from behind: 1.3 attacks",
        ".32 Long from behind: 4 attacks",
        ".32 Long from the front: 4.8 attacks",
        "Knife from the front: no use",
        ".22 Short: out of range",
    ]


@pytest.mark.parametrize(
    ("effect", "damage", "wounds", "sentence"),
    [
        (Effect.STOPPED, 0, 0, "Stopped: no damage."),
        (Effect.WOUND, 3, 0, "A wound of 3. Ada would have 15 left."),
        (Effect.BUFFETING, 1, 2, "Buffeting of 1. Ada would have 15 left."),
        (Effect.BRUISE, 1, 17, "A bruise of 1. Ada would be down."),
        (Effect.WOUND, 3, 30, "A wound of 3. Ada is already down."),
    ],
)
def test_the_verdict_sets_a_hit_against_what_is_left(effect, damage, wounds, sentence):
    target = wearing(name="Ada", character={"hit_points": 18, "wounds": wounds})
    assert words.verdict(Outcome(effect, damage), target) == sentence
