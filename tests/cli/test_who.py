"""Each command that takes a loadout takes a campaign with --who."""

import pytest

from tests.cli.running import refusal, run
from tests.making import member, saved, saved_campaign
from tests.sheets.samples import gun

SHARED = {
    "house_rules": {"critical_multiplier": 3},
    "custom": {"weapons": [gun("bulldog", "2d4", secret=False)]},
    "threats": ["bulldog", "knife"],
    "setting": {"left_out": ["bow", "silk-vest-30"]},
}
OUTFIT, FIGURES = ("shirt", "silk-vest-10", "winter-coat"), {"dexterity": 14, "defense_bonus": 3}
PELL, CLANK = member("Major Pell", *OUTFIT, **FIGURES), member("Clank", "mesh-mail", "cuirass")
COMMANDS = {
    "check": [],
    "hit": ["--weapon", "bulldog", "--critical"],
    "threats": [],
    "suggest": ["--top", "2"],
    "export": ["out.md"],
}

each_command = pytest.mark.parametrize("command", COMMANDS)


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@each_command
@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
def test_it_answers_as_for_that_characters_own_loadout(command, form, tmp_path):
    def answer(file, *who):
        ran = run(command, file, *COMMANDS[command], *form, *who)
        sheet = tmp_path / "out.md"
        written = sheet.read_bytes() if command == "export" else None
        sheet.unlink(missing_ok=True)
        return ran, written

    loadout = saved(tmp_path, *OUTFIT, name="Major Pell", character=FIGURES, **SHARED)
    expected = answer(loadout, "--who", "Major Pell")
    assert expected[0].status == 0
    campaign = saved_campaign(tmp_path, CLANK, PELL, member("Boy"), **SHARED)
    assert answer(campaign, "--who", "major PELL") == expected
    assert answer(saved_campaign(tmp_path, PELL, **SHARED)) == expected


@each_command
@pytest.mark.parametrize(
    ("who", "fault"),
    [
        ([], "there are several characters:"),
        (["--who", "Pell"], 'nobody is called "Pell"; there are'),
        (["--who", "clank"], 'several characters are called "clank"; there are'),
    ],
    ids=["missing", "unknown", "ambiguous"],
)
def test_a_bad_name_lists_the_characters_and_writes_nothing(command, who, fault, tmp_path):
    campaign = saved_campaign(tmp_path, PELL, CLANK, CLANK, **SHARED)
    assert refusal(command, campaign, *COMMANDS[command], *who) == (
        f'--who: {fault} "Major Pell", "Clank" and "Clank"'
    )
    assert not (tmp_path / "out.md").exists()


@pytest.mark.parametrize("command", ["check", "hit", "threats", "export"])
def test_the_status_is_that_of_the_character_asked_about(command, tmp_path):
    campaign = saved_campaign(tmp_path, PELL, CLANK, **SHARED)
    assert run(command, campaign, *COMMANDS[command], "--who", "Clank").status == 1


def test_a_loadout_refuses_someone_elses_name(tmp_path):
    assert "nobody is called" in refusal("check", saved(tmp_path, name="Hale"), "--who", "Pell")


def test_the_setting_holds_for_threats_and_suggestions_but_a_named_weapon_is_answered(tmp_path):
    words = saved_campaign(tmp_path, PELL, **SHARED), "--json"
    weapons = {row["weapon"] for row in run("threats", *words).json["threats"]}
    assert weapons & {"bow", "bulldog", "club"} == {"bulldog", "club"}
    outfits = run("suggest", *words, "--top", "50").json["outfits"]
    pieces = {layer["item"] for outfit in outfits for layer in outfit["layers"]}
    assert pieces & {"silk-vest-20", "silk-vest-30"} == {"silk-vest-20"}
    assert run("hit", *words, "--weapon", "bow").status == 0


def test_suggest_takes_its_limits_from_its_options_alone(tmp_path):
    def suggested(**figures):
        return run("suggest", saved_campaign(tmp_path, member("A", "shirt", **figures), **SHARED))

    assert suggested(tailor={"max_cost_usd": 0, "keep": ["cuirass"]}) == suggested()
