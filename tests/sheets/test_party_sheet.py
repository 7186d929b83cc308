from dataclasses import replace

from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.sheets.party_sheet import Lineup, party_sheet
from tests.making import campaign_of, member, wearing
from tests.sheets.samples import UNWEARABLE, gun, texts


def sections(*loadouts):
    return party_sheet(Lineup(loadouts), DEFAULT_UNITS).sections


def said(section):
    return [text for text in texts(section) if text]


def test_it_has_who_is_here_by_side_with_all_that_an_attack_needs():
    stats = {"dexterity": 14, "hit_points": 18, "attack_bonus": 3, "strength": 2, "note": "Lies."}
    vil = member("Vil", "cuirass", side="foes", weapons=["ray", "club"], **stats)
    ray = gun("ray", "2d6", name="Ray", caliber=0.38, range_increment_ft=25, powder="smokeless")
    campaign = campaign_of(vil, "Ada", "Bo", "Cy", name="Soho", custom={"weapons": [ray]})
    for name in ("Bo", "Cy"):
        campaign = campaign.with_member(replace(campaign.who(name), away=True))
    sheet = party_sheet(Lineup.of(campaign), DEFAULT_UNITS)
    party, foes, away, rules = map(said, sheet.sections)
    assert sheet.subtitle == "Soho · 2 characters"
    assert party == [
        *("The party", "Ada", "Hit points", "10", "Armor Class 10 · Attack bonus +0"),
        *("No weapon", "Nothing is stopped.", "No armor"),
    ]
    assert foes[:12] == [
        *("Foes", "Vil", "Hit points", "18", "Armor Class 12 · Attack bonus +3"),
        "Ray: 2d6 impaling · range increment 25 ft · .38 caliber · smokeless",
        "Club: ≈1d6+1 crushing · Strength +2",
        *("Damage Resistance", "Chest", "Hand weapons, arrows", "6", "Pistols to .40"),
    ]
    assert (foes[-1], away) == ("Note: Lies.", ["Not in this fight", "Bo and Cy."])
    assert "−2 for each full range increment" in rules[1]
    assert "$" not in "".join([*party, *foes, *rules])


def test_loadouts_are_grouped_by_their_rules_however_the_tabs_are_ordered():
    knight = wearing(name="B", ruleset="classic-fantasy", character={"weapons": ["mace"]})
    victorian, fantasy, *_ = sections(wearing(name="A"), knight, wearing("cuirass", name="C"))
    assert [part.title for part in victorian.parts] == ["A", "C"]
    assert said(fantasy)[:5] == [
        *("Classic fantasy rules", "B", "Hit points", "10"),
        "Mace: bludgeoning, mass ≈3 · roll ≈1d6",
    ]


def test_those_who_are_alike_share_a_stat_block_and_each_has_a_box():
    hurts = [{}, {"wounds": 3, "bruises": 2}, {"wounds": 12}, *[{}] * 4]
    thugs = [wearing(name=f"T{n}", character=hurt) for n, hurt in enumerate(hurts, start=1)]
    six, seventh = sections(*thugs)[0].parts
    assert (six.title, seventh.title) == ("T1, T2, T3, T4, T5 and T6", "T7")
    assert said(six)[1:7] == [
        *("T1: hit points", "10"),
        *("T2: hit points", "5 of 10 (2 bruises)"),
        *("T3: hit points", "Down, −2 of 10"),
    ]


def test_an_outfit_with_an_error_has_its_problem_and_no_protection():
    block = said(sections(UNWEARABLE)[0])
    assert f"Error: {UNWEARABLE.problems[0].message}" in block
    assert "Damage Resistance" not in block


def test_house_rules_that_differ_say_whose_they_are():
    odd = wearing(name="B", house_rules={"critical_multiplier": 3})
    last = said(sections(wearing(name="A"), odd)[-1])[-1]
    assert last.startswith("House rules for B.")
    assert "Critical multiplier: 3 (changed)" in last


def test_long_names_and_lists_are_cut_short():
    block = said(sections(wearing(*["cuirass"] * 50, name="x" * 200))[0])
    assert block[1] == "x" * 47 + "…"
    assert any(text.startswith("Cuirass; " * 12 + "38 more") for text in block)


def test_armor_that_shows_is_marked():
    party = wearing("cuirass", "winter-coat"), wearing("shirt", "mesh-mail", "winter-coat")
    armor = [said(part)[-1] for part in sections(*party)[0].parts]
    assert armor == ["Cuirass (noticeable)", "Mesh mail"]
