import pytest

from armorgui.core import limits
from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.rules import ruleset

RULES = ruleset("victorian")
VEST, KNIFE = RULES.catalog.gear.pieces["silk-vest-10"], RULES.catalog.gear.weapons["knife"]
OWN, OTHER_OWN = VEST.but(id="own", name="Own", cost_usd=7), VEST.but(id="own", name="Theirs")
LONG_KNIFE, NEW = KNIFE.but(damage="1d8"), VEST.but(id="new")
PACK = Pack().with_entries(RULES, [OWN, LONG_KNIFE])
NEAR, FAR = (RULES.house_rules_model(point_blank_ft=feet) for feet in (10, 15))


def test_new_files_start_with_the_packs_house_rules():
    pack = PACK.with_house_rules(RULES, NEAR)
    assert (pack.house_rules(RULES), PACK.house_rules(RULES)) == (NEAR, RULES.house_rules_model())
    assert pack.with_house_rules(RULES, None) == PACK


def test_dropping_the_last_entry_leaves_an_empty_pack():
    assert PACK.with_entries(RULES, drop=["own", "knife"]) == Pack()


def test_a_pack_refuses_a_weapon_with_a_pieces_id():
    with pytest.raises(InputError, match='cannot share the id "own"'):
        PACK.with_entries(RULES, [KNIFE.but(id="own")])


@pytest.mark.parametrize(
    ("theirs_win", "own", "house", "gurps"), [(False, OWN, NEAR, 1), (True, OTHER_OWN, FAR, 2)]
)
def test_merging_adds_the_new_and_settles_each_clash_one_way(theirs_win, own, house, gurps):
    mine = Pack(PACK.shelves, {"gurps": 1, "fate": 1}).with_house_rules(RULES, NEAR)
    theirs = Pack(unknown={"gurps": 2, "fate": 1, "hero": 3}).with_house_rules(RULES, FAR)
    theirs = theirs.with_entries(RULES, [NEW, OTHER_OWN, LONG_KNIFE])
    assert mine.clashes(theirs) == ["Theirs", "the Victorian house rules", "the rule system gurps"]
    merged = mine.merged(theirs, theirs_win=theirs_win)
    assert merged.shelf(RULES).gear.entries == (own, NEW, LONG_KNIFE)
    assert merged.house_rules(RULES) == house
    assert merged.unknown == {"gurps": gurps, "fate": 1, "hero": 3}


def test_house_rules_that_only_one_pack_has_are_no_clash_and_are_kept():
    ruled = Pack().with_house_rules(RULES, NEAR)
    for mine, theirs in ((PACK, ruled), (ruled, PACK)):
        assert mine.clashes(theirs) == []
        for theirs_win in (False, True):
            assert mine.merged(theirs, theirs_win=theirs_win) == PACK.with_house_rules(RULES, NEAR)


def test_merging_never_makes_a_pack_too_large_to_read(monkeypatch):
    monkeypatch.setattr(limits, "CUSTOM_ENTRIES", 2)
    with pytest.raises(InputError, match="past the limit"):
        PACK.merged(Pack().with_entries(RULES, [NEW]), theirs_win=False)
