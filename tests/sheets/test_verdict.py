"""The line on what armor stops is read back, and checked by resolving every fall of the dice."""

import re
from dataclasses import replace
from itertools import product
from math import prod

import pytest

from armorgui.core.attack import Attack
from armorgui.core.campaign.exporting import for_export
from armorgui.core.dice.defense import resolve
from armorgui.core.dice.outcome import Effect
from armorgui.core.gear.body import ARMOR
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.rules import RULESETS
from armorgui.sheets.verdict import verdict
from tests.making import campaign_of, member, wearing
from tests.sheets.samples import EXAMPLES, gun, seeded_hits

RANGE = r"(?: at ≈?(?P<feet>\d+) ft or more)?"
CLAIMS = [
    rf"(?:stops|but) the (?P<name>[^,]+?) (?:only )?[<>]?(?P<percent>\d+)% of the time{RANGE}",
    rf"stops the (?P<name>[^,]+?) (?P<always>every time){RANGE}",
    rf"(?:but never|even from) the (?P<name>.+?){RANGE}\.(?: Even|$)",
]


def said(loadout):
    return verdict(loadout, DEFAULT_UNITS)


def share_stopped(loadout, attack):
    defense = loadout.rules.defense(loadout, attack)
    names, stopped, cases = [roll.name for roll in defense.rolls], 0, 0
    for fall in product(*(roll.dice.weights() for roll in defense.rolls)):
        totals, counts = zip(*fall, strict=True)
        outcome = resolve(defense, dict(zip(names, totals, strict=True)))
        cases += prod(counts)
        stopped += prod(counts) * (outcome.effect is not Effect.WOUND)
    return stopped / cases


@pytest.mark.parametrize("rules_id", RULESETS)
def test_every_claim_is_true_at_every_range_that_it_is_made_for(rules_id):
    seeded = [loadout for loadout, _ in seeded_hits(rules_id, 25)]
    for loadout in (*seeded, *(each for each in EXAMPLES if each.rules.id == rules_id)):
        line = said(loadout)
        if not any(worn.piece.slot in ARMOR for worn in loadout.outfit):
            assert line.startswith("No armor")
            continue
        place = re.match(r"Over the (\w+)", line)[1].replace("chest", "torso")
        claims = [found.groupdict() for each in CLAIMS for found in re.finditer(each, line)]
        assert len(claims) == 1 + bool(re.search("but (the|never)", line)), line
        weapons = {weapon.name.lower(): id_ for id_, weapon in loadout.gear.weapons.items()}
        for claim in claims:
            for feet in (int(claim["feet"] or 0), 300):
                attack = Attack(
                    weapon=weapons[claim["name"].lower()], location=place, range_ft=feet
                )
                share = share_stopped(loadout, attack)
                if "percent" in claim:
                    assert 100 * share == pytest.approx(int(claim["percent"]), abs=1), line
                else:
                    assert share == ("always" in claim), line


def test_the_worked_example():
    # 1d6+3 against 2 + 1d4+2 fails to wound in 14 of 24 cases. The vest is no use against a .455.
    assert said(wearing("shirt", "reinforced-corset", "silk-vest-10", "everyday-clothes")) == (
        "Over the chest, their armor stops the .32 Long 58% of the time at ≈20 ft or more, "
        "but never the .455 Webley. Even a stopped hit can hurt."
    )


def test_homebrew_armor_counts_and_a_helmet_alone_is_about_the_head():
    fields = "dr_hand", "dr_arrows", "dr_pistol", "dr_shotgun", "dr_rifle"
    helm = {"id": "helm", "name": "Helm", "slot": "helmet", "covers": ["head"]}
    line = said(wearing("helm", custom={"items": [helm | dict.fromkeys(fields, 99)]}))
    assert line.startswith("Over the head, their armor stops the ")
    assert line.endswith("every time, but does not cover the torso, arms or legs.")
    assert "never stops a hit outright" in said(wearing("helm", custom={"items": [helm]}))


def test_it_names_no_weapon_that_is_secret_changed_or_out_of_the_setting():
    worn = "shirt", "reinforced-corset", "silk-vest-10", "everyday-clothes"
    secret = {"weapons": [gun("32-long", "9d6", name=".32 Long"), gun("Hush", "7", secret=True)]}
    campaign = campaign_of(member("Ada", *worn), custom=secret)
    for loadout in (for_export(campaign, campaign.who()), campaign.loadout(campaign.who())):
        assert not re.search(r"\.32 Long|Hush", said(loadout))
    assert "Webley" not in said(replace(wearing(*worn), left_out=frozenset({"455-webley"})))
