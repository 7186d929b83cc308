import pytest

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.edits import switch_rules
from armorgui.core.campaign.exporting import for_export
from armorgui.core.campaign.joining import Keep, bring_gear, clashes, join
from armorgui.core.errors import InputError
from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from tests.making import campaign_of, member, view, wearing
from tests.rules.homebrew import SYSTEMS, campaigns

BUILT_IN_COST = 1050


def plate(id_, cost, **fields):
    return {"items": [{"id": id_, "name": "Plate", "slot": "plate", "cost_usd": cost, **fields}]}


def blade(id_):
    fields = {"name": "Blade", "kind": "melee", "damage": "1d4", "damage_type": "cutting"}
    return {"weapons": [{"id": id_, **fields}]}


def joined(campaign, loadout, *choices):
    home = Campaign.of(loadout)
    after = join(campaign, home, home.who(), *choices)
    assert parse_campaign(campaign_bytes(after)) == after
    return after


def clashing(campaign, loadout):
    home = Campaign.of(loadout)
    return clashes(campaign, home, home.who())


def costs(campaign):
    return [campaign.loadout(each).cost_usd for each in campaign.members]


def test_a_newcomer_comes_last_with_what_they_use_and_nothing_else():
    custom = plate("own", 5) | {"weapons": [*blade("held")["weapons"], *blade("feared")["weapons"]]}
    figures = {"weapons": ["held"], "wounds": 2, "note": "Hers."}
    hale = wearing(
        "own",
        name="Hale",
        character=figures,
        custom=custom,
        threats=["feared"],
        setting={"left_out": ["bow"]},
    )
    campaign = campaign_of(member("hale"), threats=["club"])
    assert clashing(campaign, hale) == []
    assert joined(campaign, hale) == campaign_of(
        member("hale"),
        member("Hale 2", "own", **figures),
        custom=plate("own", 5) | blade("held"),
        threats=["club"],
    ).with_marks({"own": False, "held": False})


@pytest.mark.parametrize("keep", Keep)
@pytest.mark.parametrize(
    ("id_", "ours", "theirs"),
    [("own", 1, 2), ("cuirass", 1, 2), ("cuirass", 1, None), ("cuirass", None, 2)],
    ids=["homebrew", "both override", "we override", "they override"],
)
def test_each_choice_gives_each_wearer_the_figures_that_it_says(id_, ours, theirs, keep):
    campaign = campaign_of(member("Pell", id_), custom=ours and plate(id_, ours))
    hale = wearing(id_, name="Hale", custom=theirs and plate(id_, theirs))
    ours, theirs = ours or BUILT_IN_COST, theirs or BUILT_IN_COST
    (clash,) = clashing(campaign, hale)
    assert (clash.ours.cost_usd, clash.theirs.cost_usd) == (ours, theirs)
    expected = {Keep.OURS: [ours, ours], Keep.THEIRS: [theirs, theirs], Keep.BOTH: [ours, theirs]}
    assert costs(joined(campaign, hale, keep)) == expected[keep]


def test_taking_their_built_in_figures_ends_our_override():
    campaign = campaign_of(member("Pell"), custom=plate("cuirass", 1))
    assert not joined(campaign, wearing("cuirass"), Keep.THEIRS).custom


@pytest.mark.parametrize(("keep", "multiplier"), [(Keep.OURS, 3), (Keep.THEIRS, 4)])
def test_the_chosen_house_rules_hold_for_everyone(keep, multiplier):
    campaign = campaign_of(member("Pell"), house_rules={"critical_multiplier": 3})
    after = joined(campaign, wearing(house_rules={"critical_multiplier": 4}), Keep.OURS, keep)
    assert view(after, "Pell").house_rules.critical_multiplier == multiplier


def test_a_note_is_no_clash_and_ours_outlasts_their_figures():
    campaign = campaign_of(member("Pell"), custom=plate("own", 1, note="Cursed."))
    assert clashing(campaign, wearing("own", custom=plate("own", 1, note="Shiny."))) == []
    for note in ("", "Shiny."):
        after = joined(campaign, wearing("own", custom=plate("own", 2, note=note)), Keep.THEIRS)
        assert (after.gear.pieces["own"].note, costs(after)) == ("Cursed.", [0, 2])


@pytest.mark.parametrize("id_", ["own", "cuirass"])
def test_their_note_comes_with_their_figures_if_we_wrote_none(id_):
    campaign = campaign_of(member("Pell"), custom=plate("own", 1))
    after = joined(campaign, wearing(id_, custom=plate(id_, 2, note="Shiny.")), Keep.THEIRS)
    assert after.gear.pieces[id_].note == "Shiny."


def test_a_copy_gets_a_free_id_wherever_the_newcomer_names_it():
    def figures(id_):
        pins = [{"name": "Pinned", "layers": [{"item": id_}]}]
        return {"pins": pins, "tailor": {"keep": [id_], "leave_out": [id_]}}

    campaign = campaign_of(member("Pell"), custom=plate("own", 1) | blade("plate-hale"))
    hale = wearing(
        "own wet",
        name="Hale",
        character=figures("own") | {"weapons": ["plate-hale-2"]},
        custom=plate("own", 2) | blade("plate-hale-2"),
    )
    after = joined(campaign, hale, Keep.BOTH)
    assert after.gear.pieces["plate-hale-3"].name == "Plate (Hale)"
    expected = campaign_of(
        member("Hale", "plate-hale-3 wet", weapons=["plate-hale-2"], **figures("plate-hale-3")),
        custom=plate("plate-hale-3", 2) | blade("plate-hale-2"),
    )
    assert after.who("Hale") == expected.who()


@pytest.mark.parametrize("keep", Keep)
def test_a_piece_and_a_weapon_with_one_id_both_survive_any_choice(keep):
    armed = campaign_of(member("Pell", weapons=["own"]), custom=blade("own"))
    after = joined(armed, wearing("own", name="Hale", custom=plate("own", 2)), keep)
    assert (costs(after), view(after, "Pell").weapon("own").name) == ([0, 2], "Blade")
    plated = campaign_of(member("Pell", "own"), custom=plate("own", 1))
    hale = wearing(name="Hale", character={"weapons": ["own"]}, custom=blade("own"))
    after = joined(plated, hale, keep)
    assert (costs(after), after.who("Hale").character.weapons) == ([1, 0], ("blade",))


def test_a_full_campaign_refuses_a_newcomer():
    with pytest.raises(InputError, match="at most 200"):
        joined(campaign_of(*[member("Thug")] * 200), wearing())


def test_an_outfit_from_another_system_is_brought_as_far_as_it_exists_here():
    campaign = campaign_of(member("Pell"))
    home = Campaign.of(wearing("cuirass", "resistweave", ruleset="rigid-soft"))
    home = switch_rules(home, campaign.rules)
    after, model = bring_gear(campaign, home, home.who(), Keep.OURS)
    assert after.loadout(model).outfit == wearing("cuirass").outfit


@pytest.mark.parametrize("system", SYSTEMS)
def test_keeping_both_changes_nobodys_figures(system):
    def figures(loadout):
        used = [*(w.piece for w in loadout.outfit), *map(loadout.weapon, loadout.character.weapons)]
        return [entry.model_dump(exclude={"id", "name", "note"}) for entry in used]

    first, *others = campaigns(system)
    for other in others:
        newcomer = for_export(other, other.members[0])
        after = joined(first, newcomer, Keep.BOTH)
        expected = [*map(first.loadout, first.members), newcomer]
        assert [figures(after.loadout(m)) for m in after.members] == list(map(figures, expected))


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_export_rejoins_its_own_campaign_with_no_clash(system):
    for campaign in campaigns(system):
        for each in campaign.members:
            assert clashing(campaign, for_export(campaign, each)) == []


def test_keeping_both_a_second_time_uses_the_copy_from_the_first():
    vest = {"id": "silk-vest-10", "name": "Silk vest", "slot": "vest", "vest_dice": "3d4"}
    home = campaign_of(member("Hale", "silk-vest-10"), custom={"items": [vest]})
    campaign = campaign_of(member("Pell"))
    for _ in range(2):
        campaign = join(campaign, home, home.members[0], Keep.BOTH)
    assert list(campaign.custom.pieces) == ["silk-vest-hale"]
    assert campaign.members[1].layers == campaign.members[2].layers
