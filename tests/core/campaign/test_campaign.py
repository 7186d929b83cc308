from dataclasses import replace

import pytest

from armorgui.core import edits as loadout_edits
from armorgui.core.campaign import edits
from armorgui.core.campaign.campaign import Campaign, Member, Side
from armorgui.core.errors import InputError
from armorgui.rules import ruleset
from tests.making import campaign_of, member, view, wearing
from tests.rules.asking import gun, result

GEAR = ruleset("victorian").catalog.gear
CAPE = {"id": "cape", "name": "Cape", "slot": "coat"}
CUSTOM = gun(caliber=0.32) | {"items": [CAPE]}


def called(*names):
    return campaign_of(*map(member, names))


def names(campaign):
    return [each.name for each in campaign.members]


@pytest.mark.parametrize(
    ("typed", "place"), [("major pell", 0), (" MAJOR  Pell", 0), ("ZOE\u0308", 1), ("thug", 3)]
)
def test_a_name_is_found_in_any_case_and_the_exact_one_settles_a_tie(typed, place):
    campaign = called("Major Pell", "Zoë", "Thug", "thug")
    assert campaign.who(typed) is campaign.members[place]


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        (None, "there are several characters: "),
        ("Pel", 'nobody is called "Pel"; there are '),
        ("THUG", 'several characters are called "THUG"; there are '),
    ],
)
def test_a_missing_unknown_or_ambiguous_name_lists_them_all(typed, start):
    with pytest.raises(InputError) as caught:
        called("Pell", "Thug", "thug", "").who(typed)
    assert str(caught.value) == f'{start}"Pell", "Thug", "thug" and "Unnamed character"'


def test_an_edit_of_one_view_changes_that_character_and_what_all_share():
    before = called("Pell", "Crake")
    loadout = loadout_edits.put_on(view(before, "Pell"), GEAR.pieces["cuirass"].but(cost_usd=1))
    loadout = loadout_edits.set_house_rules(loadout, critical_multiplier=3)
    loadout = loadout_edits.set_threat(loadout, GEAR.weapons["club"], True)
    loadout = loadout_edits.set_character(loadout_edits.rename(loadout, "Major"), wounds=2)
    after = before.with_loadout(before.who("Pell"), loadout)
    assert view(after, "Major") == loadout
    assert [each.key for each in after.members] == [each.key for each in before.members]
    crake = view(after, "Crake")
    assert (crake.layers, crake.character.wounds, crake.threats) == ((), 0, ("club",))
    assert (crake.piece("cuirass").cost_usd, result(crake, "club", 4, critical=True)) == (1, 12)


def test_twins_are_told_apart_by_every_edit():
    campaign = called("Thug", "Thug")
    first, second = campaign.members
    assert [m.side for m in edits.set_side(campaign, second, Side.FOES).members] == [
        "party",
        "foes",
    ]
    assert [m.key for m in edits.remove_member(campaign, first).members] == [second.key]
    assert [m.key for m in edits.move_member(campaign, second, 0).members] == [
        second.key,
        first.key,
    ]


def test_a_loadout_is_one_for_as_long_as_a_loadout_file_could_hold_it():
    alone = Campaign.of(wearing("shirt", name="Pell"))
    two = edits.add_member(alone, Member("Crake"))
    grown = [two, edits.rename(alone, "Affair"), edits.set_side(alone, alone.who(), Side.FOES)]
    assert alone.is_loadout
    assert [each.is_loadout for each in (*grown, called("Pell"))] == [False] * 4
    assert edits.remove_member(two, two.who("Crake")) == alone


def test_a_campaigns_name_is_made_fit_to_save():
    assert edits.rename(called("A"), " Affair \ud83d" + "x" * 300).name == "Affair ?" + "x" * 192


@pytest.mark.parametrize(
    ("wanted", "given"),
    [("Pell", "Pell"), ("THUG", "THUG 3"), ("Thug 2", "Thug 3"), ("x" * 200, "x" * 196 + " 2")],
    ids=range(4),
)
def test_a_name_that_is_taken_gets_the_next_number(wanted, given):
    assert edits.free_name(called("Thug", "thug 2", "x" * 200), wanted) == given


def test_characters_are_added_moved_and_removed_in_their_places():
    campaign = edits.add_member(edits.add_member(called("B"), Member("C")), Member("A"), 0)
    a, b, c = campaign.members
    assert names(campaign) == ["A", "B", "C"]
    moves = [(a, 1, "BAC"), (a, 9, "BCA"), (c, -1, "CAB"), (b, 1, "ABC")]
    for who, to, order in moves:
        assert "".join(names(edits.move_member(campaign, who, to))) == order
    assert names(edits.remove_member(campaign, b)) == ["A", "C"]


def test_there_are_from_1_to_200_characters():
    full = edits.add_member(called(*map(str, range(199))), Member("Last"))
    with pytest.raises(InputError, match="at most 200 characters"):
        edits.copy_member(full, full.who("Last"))
    alone = called("Pell")
    with pytest.raises(InputError, match="last character"):
        edits.remove_member(alone, alone.who())


def test_a_copy_is_unhurt_and_follows_the_earlier_copies():
    thug = member("Thug", "shirt", side="foes", hit_points=8, weapons=["club"])
    hurt = thug | {"character": thug["character"] | {"wounds": 3, "bruises": 1}}
    campaign = campaign_of(hurt, member("Pell"))
    for _ in range(2):
        campaign = edits.copy_member(campaign, campaign.who("Thug"))
    copies = (thug | {"name": name} for name in ("Thug 2", "Thug 3"))
    assert campaign == campaign_of(hurt, *copies, member("Pell"))
    assert len({each.key for each in campaign.members}) == 4


def test_homebrew_is_edited_once_for_everyone():
    campaign = campaign_of(member("Pell", "cape"), member("Crake", "cape"), custom=CUSTOM)
    edited = edits.set_homebrew(campaign, [campaign.gear.pieces["cape"].but(cost_usd=9)])
    assert [edited.loadout(each).cost_usd for each in edited.members] == [9, 9]


def test_removing_homebrew_takes_it_from_everyone_and_everywhere():
    def party(coat, guns, **fields):
        pin = {"name": "Pinned", "layers": [{"item": id_} for id_ in ("shirt", *coat)]}
        return campaign_of(
            member("Pell", "shirt", *coat),
            member("Crake", *coat, weapons=[*guns, "club"]),
            member("Boy", pins=[pin], tailor={"keep": coat}),
            threats=["knife", *guns],
            **fields,
        )

    before = party(["cape"], ["gun"], custom=CUSTOM)
    assert [each.name for each in edits.users_of(before, "cape")] == ["Pell", "Crake"]
    assert [each.name for each in edits.users_of(before, "gun")] == ["Crake"]
    assert edits.remove_homebrew(edits.remove_homebrew(before, "cape"), "gun") == party([], [])


def test_removing_an_override_leaves_the_built_in_piece_on():
    plain = campaign_of(member("Pell", "cuirass"))
    cheap = edits.set_homebrew(plain, [GEAR.pieces["cuirass"].but(cost_usd=1)])
    assert view(cheap).cost_usd == 1
    assert edits.remove_homebrew(cheap, "cuirass") == plain


def test_leaving_a_weapon_out_unticks_it_but_disarms_nobody():
    before = campaign_of(member("Pell", weapons=["knife"]), threats=["club", "knife"])
    after = edits.set_left_out(before, "knife", True)
    assert after == replace(before, threats=("club",), left_out=frozenset({"knife"}))
    assert edits.set_left_out(after, "knife", False) == replace(before, threats=("club",))


def test_homebrew_cannot_be_left_out_since_the_file_would_not_open():
    with pytest.raises(InputError, match="built-in"):
        edits.set_left_out(campaign_of(member("Pell"), custom=CUSTOM), "cape", True)
