import pytest

from armorgui.core import edits, limits
from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError
from armorgui.rules import ruleset
from tests.making import wearing

RULES = ruleset("victorian")
VEST, KNIFE = RULES.catalog.gear.pieces["silk-vest-10"], RULES.catalog.gear.weapons["knife"]
OWN, OLD_OWN = VEST.but(id="own", cost_usd=7), VEST.but(id="own", cost_usd=6)
CHEAP_VEST, LONG_KNIFE = VEST.but(cost_usd=1), KNIFE.but(damage="1d8")
PACK = Pack().with_entries(RULES, [OWN, CHEAP_VEST, LONG_KNIFE])


def test_stocking_offers_the_packs_homebrew_and_overrides():
    stocked = PACK.stock(wearing("shirt"))
    assert (stocked.piece("own"), stocked.piece(VEST.id)) == (OWN, CHEAP_VEST)
    assert stocked.weapon("knife") == LONG_KNIFE


def test_stocking_changes_nothing_that_the_loadout_wears_fears_or_carries():
    stocked = PACK.stock(edits.carry(wearing(VEST.id, threats=["knife"]), [OLD_OWN]))
    assert (stocked.piece("own"), stocked.piece(VEST.id)) == (OLD_OWN, VEST)
    assert stocked.weapon("knife") == KNIFE


def test_another_systems_homebrew_is_not_on_offer():
    loadout = wearing(VEST.id, ruleset="rigid-soft")
    assert (PACK.stock(loadout), PACK.newer_than(loadout)) == (loadout, [])


def test_the_pack_names_its_differing_versions_and_carrying_them_ends_the_difference():
    loadout = edits.carry(wearing(VEST.id, VEST.id, threats=["knife"]), [OLD_OWN])
    newer = PACK.newer_than(loadout)
    assert newer == [CHEAP_VEST, LONG_KNIFE, OWN]
    assert PACK.newer_than(edits.carry(loadout, newer)) == []
    assert PACK.newer_than(wearing("shirt")) == []


@pytest.mark.parametrize(
    ("pack", "worn", "still_carried"),
    [
        (PACK, [OWN], ()),
        (PACK, [OLD_OWN], (OLD_OWN,)),
        (Pack(), [OWN], (OWN,)),
        (PACK, [OWN] * 2, (OWN,)),
    ],
    ids=["safe in the pack", "differs from the pack", "the only copy", "still worn"],
)
def test_a_piece_taken_off_is_shed_only_if_nothing_is_lost(pack, worn, still_carried):
    before = wearing()
    for piece in worn:
        before = edits.put_on(before, piece)
    assert pack.shed(before, edits.take_off(before, [0])).custom.entries == still_carried


def test_new_loadouts_start_with_the_packs_house_rules():
    house = RULES.house_rules_model(point_blank_ft=10)
    pack = PACK.with_house_rules(RULES, house)
    assert pack.new_loadout(RULES) == wearing(house_rules={"point_blank_ft": 10})
    assert pack.with_house_rules(RULES, None) == PACK


def test_dropping_the_last_entry_leaves_an_empty_pack():
    assert PACK.with_entries(RULES, drop=["own", VEST.id, "knife"]) == Pack()


def test_a_pack_refuses_a_weapon_with_a_pieces_id():
    with pytest.raises(InputError, match='cannot share the id "own"'):
        PACK.with_entries(RULES, [KNIFE.but(id="own")])


def test_following_a_change_makes_it_and_following_it_backwards_restores_the_order():
    changed = PACK.with_entries(RULES, [LONG_KNIFE.but(damage="1d10")], drop=["own"])
    changed = changed.with_house_rules(RULES, RULES.house_rules_model(point_blank_ft=10))
    assert PACK.following(PACK, changed) == changed
    assert changed.following(changed, PACK) == PACK
    assert changed.following(changed, PACK).shelf(RULES).gear.entries[0] == OWN
    assert (Pack().following(Pack(), PACK), PACK.following(PACK, Pack())) == (PACK, Pack())


def test_following_a_change_leaves_alone_what_has_moved_on_since():
    ours, theirs = (RULES.house_rules_model(point_blank_ft=feet) for feet in (10, 15))
    created = PACK.with_house_rules(RULES, ours)
    since = Pack().with_entries(RULES, [OLD_OWN, VEST.but(id="later")])
    since = since.with_house_rules(RULES, theirs)
    moved_on = since.with_entries(RULES, [CHEAP_VEST])
    assert moved_on.following(created, Pack()) == since


def test_following_a_change_never_makes_a_pack_too_large_to_read(monkeypatch):
    monkeypatch.setattr(limits, "CUSTOM_ENTRIES", 3)
    with pytest.raises(InputError, match="past the limit"):
        PACK.following(Pack(), Pack().with_entries(RULES, [VEST.but(id="fourth")]))


def test_wearing_another_outfit_takes_its_layers_and_its_figures_and_nothing_else():
    mine = edits.put_on(wearing("shirt", name="Hale", threats=["knife"]), CHEAP_VEST)
    other = edits.put_on(edits.carry(wearing(f"{VEST.id} wet", name="Other"), [LONG_KNIFE]), OWN)
    changed = edits.wear(mine, other)
    assert changed.outfit == other.outfit
    assert (changed.name, changed.threats, changed.custom.entries) == ("Hale", ("knife",), (OWN,))
