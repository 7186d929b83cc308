"""The tailor agrees with trying every outfit by the second reading of the rules."""

import random
from collections import Counter

import pytest

from armorgui.analysis.attackers import Attackers, Threat
from armorgui.analysis.tailor import search
from armorgui.analysis.tailor.advice import suggest
from armorgui.analysis.tailor.constraints import Constraints
from armorgui.core.campaign.buying import spend
from armorgui.core.campaign.character import Limits
from armorgui.core.gear.body import ARMOR
from tests.analysis.lasting import Target
from tests.analysis.tailor import every_outfit
from tests.analysis.tailor.every_outfit import Job
from tests.making import wearing
from tests.rules.homebrew import SYSTEMS, catalog, random_house_rules, random_piece
from tests.rules.second_reading import CLOTHING, SLOTS

ARMOR_SLOTS = [*(slot for slot in SLOTS if slot not in CLOTHING), "vest", "vest", "corset"]


def random_job(rng, system):
    def sometimes(*values):
        return rng.choice(values) if rng.random() < 0.3 else None

    def piece(number, slot):
        # Few and small figures, so that ties and useless pieces are common.
        prices = {"cost_usd": [0, 10, 10, 20, 30.1], "weight_lb": [0, 0.1, 0.2, 2]}
        free = slot in CLOTHING and rng.random() < 0.8
        tag = {key: 0 if free else rng.choice(values) for key, values in prices.items()}
        return random_piece(rng, system, f"{rng.choice('abc')}-{number}", slot) | tag

    slots = rng.sample(sorted(CLOTHING), rng.randint(0, 3))
    clothing = [piece(slot, slot) for slot in slots]
    wardrobe = [piece(n, rng.choice(ARMOR_SLOTS)) for n in range(rng.randint(2, 6))]
    if rng.random() < 0.4:
        wardrobe.append(rng.choice(wardrobe) | {"id": "twin", "weight_lb": 0.1})
    character = {
        "dexterity": rng.choice([3, 14]),
        # A Defense Bonus below 0 makes even useless armor worth wearing.
        "defense_bonus": rng.choice([-3, 0, 0, 2, 9]),
        "hit_points": rng.randint(1, 12),
        "body": rng.choice(["man", "woman", None]),
    }
    house_rules = random_house_rules(rng, system)
    if spread := sometimes({"chest": 1}, {"back": 2, "head": 1}):
        house_rules["hit_spread"] = spread
    weapons = rng.choices(list(catalog(system)["weapons"].values()), k=rng.randint(1, 2))
    limits = {
        "max_cost_usd": sometimes(0, 20, 40.1, 60),
        "max_weight_lb": sometimes(0, 0.3, 2, 2.3),
        "max_dex_penalty": sometimes(0, 1, 4),
    }
    keep = rng.choices(wardrobe, k=sometimes(1, 2, 2, 3) or 0)
    if rng.random() < 0.1:  # Two pieces that have a warning by themselves.
        keep = [
            piece("vest", "vest"),
            piece("other", "corset" if system == "victorian" else "vest"),
        ]
        wardrobe += keep
    for each in wardrobe:
        each["made_to_order"] = rng.random() < 0.3
    character["owns"] = [each["id"] for each in rng.choices(wardrobe, k=rng.randint(0, 4))]
    return Job(
        Target(system, character, house_rules),
        clothing,
        wardrobe,
        threats=[(weapon, sometimes(3, 40, 60, 5000)) for weapon in weapons],
        limits={name: most for name, most in limits.items() if most is not None},
        keep=keep,
        leave_out=rng.choices(wardrobe, k=sometimes(1, 2) or 0),
        unnoticed=bool(sometimes(True)),
        off_the_shelf=bool(sometimes(True)),
        bonuses={"attack_bonus": rng.choice([0, 6]), "strength": rng.choice([-1, 0, 4])},
    )


def advice_for(job, top):
    target, built_in = job.target, catalog(job.target.system)["pieces"]
    pieces = [*job.clothing, *job.wardrobe]
    loadout = wearing(
        *(piece["id"] for piece in job.clothing),
        ruleset=target.system,
        character=target.character,
        house_rules=target.house_rules,
        custom={"items": [piece for piece in pieces if piece["id"] not in built_in]},
    )
    offered = {piece["id"] for piece in job.wardrobe if piece not in job.leave_out}
    threats = tuple(Threat(weapon["id"], feet) for weapon, feet in job.threats)
    constraints = Constraints(
        Attackers(threats, **job.bonuses),
        Limits(**job.limits),
        keep=tuple(piece["id"] for piece in job.keep),
        leave_out=frozenset(loadout.gear.pieces.keys() - offered),
        unnoticed=job.unnoticed,
        top=top,
        off_the_shelf=job.off_the_shelf,
    )
    return suggest(loadout, constraints)


def armor_of(suggestion):
    outfit = suggestion.loadout.outfit
    return tuple(sorted(worn.piece.id for worn in outfit if worn.piece.slot in ARMOR))


def check_against_every_outfit(job, top):
    """Returns the scores of all the outfits."""
    advice, scores = advice_for(job, top), job.try_every_outfit()
    worthwhile = every_outfit.without_spares(scores)
    assert (advice.tried, advice.exact) == (len(scores), True)

    ranks = [worthwhile[armor_of(each)].rank for each in advice.ranking]
    assert ranks == sorted(found.rank for found in worthwhile.values())[:top]
    assert len(set(map(armor_of, advice.ranking))) == len(advice.ranking)

    picks = every_outfit.picks(list(scores.values()), job.target.system)
    cards = {card: scores[armor_of(each)].rank for card, each in advice.picks.items()}
    assert cards == {name: found.rank for name, found in picks.items()}

    for each in (*advice.ranking, *advice.picks.values()):
        assert spend(each.loadout) == scores[armor_of(each)].cost
        assert each.attacks_to_down == scores[armor_of(each)].attacks

    chest = {p["id"] for p in job.wardrobe if "torso" in p.get("covers", ["torso"])}
    fits = bool(scores) if job.keep else any(map(chest.intersection, scores))
    assert bool(advice.binding) != fits
    return scores


@pytest.mark.parametrize("system", SYSTEMS)
def test_random_briefs(system):
    rng, met = random.Random(system), Counter()
    for _ in range(40):
        job = random_job(rng, system)
        scores = check_against_every_outfit(job, top=rng.choice([1, 3, 1000]))
        worthwhile = every_outfit.without_spares(scores).values()
        met["nothing fits"] += not scores
        met["owned armor"] += any(armor and not found.cost for armor, found in scores.items())
        met["a tie"] += len({found.attacks for found in worthwhile}) < len(worthwhile)
        met["a spare piece"] += len(worthwhile) < len(scores)
        met["a kept warning"] += bool(scores and job.faults(job.dressed(*job.keep))[1])
    assert all(met.values()), met


def test_the_victorian_wardrobe_makes_288_outfits_or_280_for_a_man():
    pieces, weapons = catalog("victorian").values()
    job = Job(
        Target("victorian", {"dexterity": 14, "defense_bonus": 3}),
        clothing=[pieces["shirt"], pieces["everyday-clothes"]],
        wardrobe=[piece for piece in pieces.values() if piece["slot"] not in CLOTHING],
        threats=[(weapons["32-long"], 20), (weapons["saber"], None)],
    )
    assert len(check_against_every_outfit(job, top=1000)) == 288
    job.target.character["body"] = "man"
    assert advice_for(job, top=1).tried == 280


@pytest.mark.parametrize(
    ("system", "threats"),
    [("rigid-soft", ["38-special", "sword"]), ("classic-fantasy", ["war-pick", "arming-sword"])],
)
def test_the_other_wardrobes(system, threats):
    pieces, weapons = catalog(system).values()
    armor = [piece for piece in pieces.values() if piece["slot"] not in CLOTHING]
    job = Job(
        Target(system, {}),
        clothing=[pieces["shirt"]],
        wardrobe=[piece for piece in armor if not piece.get("other_setting")],
        threats=[(weapons[id_], None) for id_ in threats],
    )
    assert len(check_against_every_outfit(job, top=1000)) > 50


def test_a_search_that_is_cut_short_still_ranks_the_runner_up(monkeypatch):
    """The budget ends before any of these has been tried with a piece off."""
    loadout = wearing("shirt", "everyday-clothes", character={"hit_points": 20})
    found = [("bulletproof-jacket", "hunting-vest", f"silk-vest-{n}") for n in (30, 20, 10)]

    def only_those(trials):
        ids = [piece.id for piece in trials.pieces]
        return [tuple(sorted(map(ids.index, each))) for each in found]

    monkeypatch.setattr(search, "every_outfit", lambda trials: None)
    monkeypatch.setattr(search, "_promising", only_those)
    advice = suggest(loadout, Constraints(Attackers((Threat("45-colt", 40),), 15), top=100))
    assert not advice.exact
    assert set(found) <= set(map(armor_of, advice.ranking))
