import random

import pytest

from armorgui.analysis.attackers import lasts_against_threats
from armorgui.analysis.changes import Change, preview
from armorgui.analysis.endurance import lasts
from armorgui.analysis.shot import shot
from armorgui.core import edits
from armorgui.core.attack import Attack
from armorgui.core.campaign.stats import stats
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.loadout_file import loadout_bytes, parse_loadout
from tests.making import wearing
from tests.rules.homebrew import SYSTEMS, cases

VEST = "silk-vest-10"


def previewed(before, after):
    return preview(before, after, Attack(weapon="32-long"), DEFAULT_UNITS)


def codes(before, after):
    return [clash.code for clash in previewed(wearing(*before), wearing(*after)).clashes]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_preview_shows_the_figures_that_the_saved_result_has(system):
    rng = random.Random(3)
    for *_, before, attack in cases(system, 150)[:80]:
        after = edits.put_on(before, rng.choice(list(before.gear.pieces.values())))
        shown = preview(before, after, attack, DEFAULT_UNITS)
        kept = parse_loadout(loadout_bytes(after))
        if not kept.legal:
            assert (shown.changes, shown.clashes[0]) == ((), kept.problems[0])
            continue
        figures = {stat.label: stat.text for stat in stats(kept, DEFAULT_UNITS)}
        if notice := kept.rules.notice(kept):
            figures["The armor is"] = notice.word.lower()
        assert all(change.after == figures[change.label] for change in shown.changes)
        assert shown.attacks == (lasts_against_threats(before), lasts_against_threats(kept))
        if chance := shot(kept, attack).attack_roll.hit_chance:
            assert shown.hits[1] == pytest.approx(lasts(kept, attack) * chance)


def test_a_preview_shows_that_more_armor_can_last_less_long():
    character = {"dexterity": 14, "defense_bonus": 3, "hit_points": 18}
    before, after = (
        wearing("shirt", "reinforced-corset", VEST, *more, "everyday-clothes", character=character)
        for more in ([], ["hunting-vest"])
    )
    found = previewed(before, after)
    assert found.attacks == pytest.approx((8.9, 7.9), abs=0.05)
    assert found.changes == (
        Change("Dexterity", "14", "10", -1),
        Change("Armor Class", "12", "10", -1),
        Change("The armor is", "hidden", "noticeable", -1),
        Change("Weight", "≈3 lb", "≈5 lb", 0),
    )
    assert [change.gain for change in previewed(after, before).changes] == [1, 1, 1, 0]


def test_only_problems_that_the_edit_brings_or_adds_to_are_clashes():
    assert codes(["shirt"], ["shirt", VEST]) == ["vest-outermost"]
    assert codes(["mesh-mail"], ["mesh-mail", "winter-coat"]) == []
    assert codes(["shirt"] * 2, ["shirt"] * 3) == ["slot-full"]
    assert codes(["shirt"] * 2, ["shirt"] * 2 + ["cuirass"] * 2) == ["slot-full"]


def test_a_problem_that_the_edit_makes_smaller_is_no_clash():
    assert codes(["shirt"] * 3, ["shirt"] * 2) == []
    assert codes(["mesh-mail", "cuirass", "bulletproof-jacket"], ["mesh-mail", "cuirass"]) == []


def test_a_vest_that_turns_slight_wounds_into_larger_bruises_is_explained():
    before, after = (
        wearing("shirt", vest, "bulletproof-jacket") for vest in (VEST, "silk-vest-30")
    )
    assert (previewed(before, after).bruises_more, previewed(after, before).bruises_more) == (
        True,
        False,
    )
