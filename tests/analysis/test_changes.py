import random

import pytest

from armorgui.analysis.changes import Change, preview
from armorgui.analysis.shot import shot
from armorgui.core import edits
from armorgui.core.attack import Attack
from armorgui.core.campaign.stats import stats
from armorgui.core.values.numbers import average
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.loadout_file import loadout_bytes, parse_loadout
from tests.making import wearing
from tests.rules.homebrew import SYSTEMS, cases

VEST = "silk-vest-10"


def previewed(before, after):
    return preview(before, after, Attack(weapon="32-long"))


def codes(before, after):
    return [clash.code for clash in previewed(wearing(*before), wearing(*after)).clashes]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_preview_shows_the_figures_that_the_saved_result_has(system):
    rng = random.Random(3)
    for *_, before, attack in cases(system, 150)[:80]:
        after = edits.put_on(before, rng.choice(list(before.gear.pieces.values())))
        shown = preview(before, after, attack)
        kept = parse_loadout(loadout_bytes(after))
        if not kept.legal:
            assert (shown.changes, shown.clashes[0]) == ((), kept.problems[0])
            continue
        *own, damage = shown.changes
        figures = {stat.label: stat.text for stat in stats(kept, DEFAULT_UNITS)}
        assert [change.after for change in own] == [figures[change.label] for change in own]
        assert damage.after == average(shot(kept, attack).damage_per_attack)


def test_a_preview_shows_that_armor_can_get_a_character_hurt_more():
    character = {"dexterity": 14, "defense_bonus": 3}
    before, after = (
        wearing("shirt", *more, character=character) for more in ([], ["hunting-vest"])
    )
    assert previewed(before, after).changes == (
        Change("Dexterity", "14", "14", None),
        Change("Armor Class", "15", "12", False),
        Change(".32 Long, per shot", "2", "2.9", False),
    )


def test_only_problems_that_the_edit_brings_or_adds_to_are_clashes():
    assert codes(["shirt"], ["shirt", VEST]) == ["vest-outermost"]
    assert codes(["mesh-mail"], ["mesh-mail", "winter-coat"]) == []
    assert codes(["shirt"] * 2, ["shirt"] * 3) == ["slot-full"]
    assert codes(["shirt"] * 2, ["shirt"] * 2 + ["cuirass"] * 2) == ["slot-full"]


def test_a_problem_that_the_edit_makes_smaller_is_no_clash():
    assert codes(["shirt"] * 3, ["shirt"] * 2) == []
    assert codes(["mesh-mail", "cuirass", "bulletproof-jacket"], ["mesh-mail", "cuirass"]) == []
