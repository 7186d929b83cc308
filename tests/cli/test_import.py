import json
import shlex

import pytest

from armorgui.files.campaign_file import read_campaign, write_campaign
from tests.cli.running import refusal, run
from tests.making import campaign_of, member

GUNS = "Gun,Harm,Reach (yds),Shots\nAdams .45,2d6,5,5\n.32 long,1d8,10,6\n"
OPTIONS = "--column", "harm=Damage", "--column", "Reach (yds)=range_increment_ft"
OPTIONS += "--set", "kind=pistol"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "guns.csv").write_text(GUNS, encoding="utf-8")
    return tmp_path / "guns.csv"


def weapons(pack):
    shelf = json.loads(pack.read_text("utf-8"))["rulesets"]["victorian"]
    return {weapon["id"]: weapon for weapon in shelf["weapons"]}


def test_it_makes_a_pack_and_then_updates_it(table, tmp_path):
    pack = tmp_path / "pack.json"
    report = run("import", table, pack, *OPTIONS, "--json").json
    assert [report[key] for key in ("added", "updated", "ignored_columns", "refused")] == [
        *(1, 1, ["Shots"], [])
    ]
    assert report["changes"][0].startswith("the built-in .32 Long: Damage 1d6+3 → 1d8")
    made = weapons(pack)
    assert (made["adams-45"]["range_increment_ft"], made["adams-45"]["caliber"]) == (15, 0.45)
    assert (made["32-long"]["name"], made["32-long"]["damage"]) == (".32 Long", "1d8")

    table.write_text(GUNS.replace("2d6", "2d6+1"), encoding="utf-8")
    ran = run("import", table, pack, *OPTIONS)
    assert "1 updated, 1 unchanged" in ran.out
    assert "Updated the built-in" not in ran.out
    assert "Updated Adams .45: Damage 2d6 → 2d6+1" in ran.out
    assert weapons(pack) == made | {"adams-45": made["adams-45"] | {"damage": "2d6+1"}}


def test_a_refused_row_stops_everything_unless_it_is_skipped(table, tmp_path):
    out = tmp_path / "affair.json"
    write_campaign(out, campaign_of(member("A", "shirt"), member("B", "shirt")))
    before = out.read_bytes()
    table.write_text(f"{GUNS}Odd .44,lots,5,1\n", encoding="utf-8")
    assert "Row 4, Harm: " in refusal("import", table, out, *OPTIONS)
    ran = run("import", table, out, *OPTIONS, "--json")
    assert (ran.status, ran.json["added"], out.read_bytes()) == (2, 0, before)
    assert [(each["row"], each["column"]) for each in ran.json["refused"]] == [(4, "Harm")]

    ran = run("import", table, out, *OPTIONS, "--skip-bad")
    assert (ran.status, "Skipped: Row 4" in ran.out) == (0, True)
    campaign = read_campaign(out)
    assert (list(campaign.custom.weapons), len(campaign.members)) == (["adams-45", "32-long"], 2)
    assert '"victorian", not "rigid-soft"' in refusal("import", table, out, "--ruleset=rigid-soft")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--column", "Harm"], '--column: "Harm" is not HEADER=FIELD'),
        (["--column", "Shot=note"], '--column: unknown header "shot"; did you mean "Shots"?'),
        (["--column", "Shots=damge"], '--column: unknown field "damge"; did you mean "damage"?'),
        (["--answer", "kind"], '--answer: "kind" is not QUESTION=ANSWER'),
        (["--answer", "kind:gun=rifle"], '--answer: unknown question "kind:gun"'),
        (["--set", "powder=wet"], '--set: powder: "wet" is not black or smokeless'),
        (["--set", "weight_lb=2"], '--set: unknown field "weight_lb"'),
    ],
)
def test_a_bad_option_is_named(table, tmp_path, options, said):
    assert refusal("import", table, tmp_path / "p.json", *OPTIONS, *options).startswith(said)
    assert not (tmp_path / "p.json").exists()


def test_a_damaged_pack_is_refused_for_its_own_fault(table, tmp_path):
    (pack := tmp_path / "p.json").write_text('{"format": "armorgui-pack"}', encoding="utf-8")
    assert refusal("import", table, pack, *OPTIONS).endswith("version: is missing")


def test_it_writes_over_no_other_kind_of_file(table):
    assert "not valid JSON" in refusal("import", table, table, *OPTIONS)
    assert table.read_text("utf-8") == GUNS


@pytest.mark.parametrize(
    "text",
    [
        "Name,Kind,Dmg (S),Dmg (M),Range\nYew,Long $bows!,1d4,1d6,20/60\n\nRanges are in yards.",
        "Yew,bow,1d6,60\nAsh,bow,1d4,60",
        "Name,Kind,Dmg,Dmg,Range\nYew,bow,1d6,1d8,60",
    ],
)
def test_a_refusal_names_the_option_that_answers_it(text, table, tmp_path):
    table.write_text(text, encoding="utf-8")
    words = ["import", table, pack := tmp_path / "pack.json"]
    words += ["--column", "Column D=range"] * text.startswith("Yew")
    while (ran := run(*words, "--json")).status:
        question = ran.json["questions"][0]
        option = question["options"][question["likely"]]
        said = run(*words)
        assert (option in said.out + said.err, pack.exists()) == (True, False)
        words += shlex.split(option)
    yew = weapons(pack)["yew"]
    assert (yew["kind"], yew["damage"], yew["range_increment_ft"]) == ("bow", "1d6", 60)


def test_an_answer_that_is_none_of_the_choices_is_refused(table, tmp_path):
    table.write_text("Name,Kind,Dmg\nHex,Sorcery,1d6", encoding="utf-8")
    said = refusal("import", table, tmp_path / "p.json", "--answer", "Kind: SORCERY=magic")
    assert said.startswith('--answer: "magic" is not pistol, rifle')
