"""`armorgui suggest`."""

import json
import sys

import pytest

from armorgui.cli import suggest
from armorgui.cli.main import main
from armorgui.files.library_file import change_library
from armorgui.rules import RULESETS
from tests.making import saved, wearing

WONDER = {"id": "wonder", "name": "Wonder [b]", "slot": "jacket", "dr_pistol": 20, "cost_usd": 5}


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def outfits(run):
    def outfits(path, options):
        status, out, err = run("suggest", path, *options.split(), "--json")
        assert (status, err) == (0, "")
        return json.loads(out)["outfits"]

    return outfits


def items(outfit):
    return [layer["item"] for layer in outfit["layers"]]


@pytest.mark.parametrize("system", RULESETS)
def test_each_outfit_has_the_figures_that_hit_and_check_give(system, tmp_path, run, outfits):
    weapon = RULESETS[system].default_weapon
    path = saved(tmp_path, "shirt", "everyday-clothes", ruleset=system)
    attacker = "--attack-bonus 4 --strength 2"
    found = outfits(path, f"--against {weapon}@10yd --max-cost 500 --top 3 {attacker}")
    assert len(found) == 3
    for outfit in found:
        path = saved(tmp_path, *items(outfit), ruleset=system)
        hit = run("hit", path, "--weapon", weapon, "--range", 30, *attacker.split(), "--json")
        stats = json.loads(run("check", path, "--json")[1])["stats"]
        assert outfit["damage_per_attack"] == json.loads(hit[1])["damage_per_attack"]
        assert outfit["cost_usd"] == stats["cost_usd"] <= 500
        assert outfit["weight_lb"] == stats["weight_lb"]
        assert outfit["dexterity_penalty"] == stats.get("dexterity_penalty", 0)
        assert outfit["caveats"]
        assert "custom" not in outfit


def test_no_range_is_half_up_close_and_half_at_one_increment(tmp_path, outfits):
    path = saved(tmp_path, "shirt")
    both = outfits(path, "--against 32-long@5 --against 32-long@20")
    assert outfits(path, "--against 32-LONG") == both


def test_the_ticked_threats_are_the_default(tmp_path, outfits):
    path = saved(tmp_path, "shirt", threats=["saber"])
    assert outfits(path, "") == outfits(path, "--against saber")


def test_limits_keep_and_leave_out(tmp_path, outfits):
    options = "--keep Silk-Vest-10 --leave-out bulletproof-jacket --max-dex-penalty 0"
    found = outfits(saved(tmp_path), f"--against 32-long --max-weight 8 {options}")
    assert found
    for outfit in found:
        assert "silk-vest-10" in items(outfit)
        assert "bulletproof-jacket" not in items(outfit)
        assert outfit["weight_lb"] <= 8
        assert outfit["dexterity_penalty"] == 0


def test_an_outfit_with_library_homebrew_opens_anywhere(tmp_path, outfits):
    own = wearing(custom={"items": [WONDER, WONDER | {"id": "dear", "cost_usd": 6}]})
    change_library(lambda pack: pack.with_entries(own.rules, own.custom.entries))
    best = outfits(saved(tmp_path, "shirt"), "--against 32-long")[0]
    assert [item["id"] for item in best["custom"]["items"]] == ["wonder"]
    assert wearing(*items(best), custom=best["custom"]).cost_usd == 5


def test_text_has_names_figures_and_caveats(tmp_path, run):
    path = saved(tmp_path, "shirt", custom={"items": [WONDER]})
    status, out, _ = run("suggest", path, "--against", "32-long", "--top", 1)
    assert status == 0
    assert out.splitlines() == [
        "1. Wonder [b]",
        "   0 damage per attack · $5† · 0 lb",
        "   Your arms, legs and head have no armor.",
    ]


def test_it_says_which_limit_binds(tmp_path, run):
    words = "suggest", saved(tmp_path, "shirt"), "--against", "32-long", "--max-cost", 10
    status, out, _ = run(*words)
    assert status == 0
    assert "the budget of $10" in out
    assert "1. No armor" in out
    assert "the budget of $10" in json.loads(run(*words, "--json")[1])["binding"]


def test_errors_in_the_old_armor_do_not_matter(tmp_path, outfits):
    assert outfits(saved(tmp_path, "shirt", "mesh-mail", "cuirass"), "--against saber")


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_errors_in_the_clothing_are_reported_as_check_does(form, tmp_path, run):
    path = saved(tmp_path, "shirt", "shirt", "cuirass")
    result = run("suggest", path, "--against", "saber", *form)
    assert result == run("check", path, *form)
    assert result[0] == 1


def test_a_long_run_shows_progress_on_a_terminal_only(tmp_path, run, monkeypatch):
    monkeypatch.setattr(suggest, "_SECONDS_BEFORE_PROGRESS", 0)
    monkeypatch.setenv("TERM", "xterm")
    words = "suggest", saved(tmp_path), "--against", "saber", "--json"
    _, piped, silence = run(*words)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run(*words)
    assert (out, silence) == (piped, "")
    assert "Fitting outfits" in err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "--against: name at least one weapon"),
        ("--against 32-lung", 'did you mean "32-long"'),
        ("--against @5", "--against: unknown weapon"),
        ("--against 32-long@", "it is empty"),
        ("--against 32-long@-5", "0 ft or more"),
        ("--against saber --max-cost -1", '--max-cost: "-1" is too low'),
        ("--against saber --max-cost nan", '--max-cost: "nan" is not a price'),
        ("--against saber --max-weight heavy", "--max-weight"),
        ("--against saber --max-dex-penalty 1.5", '--max-dex-penalty: "1.5" is not a whole'),
        ("--against saber --strength 1000", '--strength: "1000" is past the limit'),
        ("--against saber --top 0", "--top"),
        ("--against saber --keep curass", '--keep: unknown piece "curass"'),
        ("--against saber --leave-out shirt", '--leave-out: "shirt" is clothing'),
        ("--against saber --keep cuirass --leave-out cuirass", "both kept and left out"),
    ],
)
def test_a_bad_argument_gets_one_message(options, message, tmp_path, run):
    status, out, err = run("suggest", saved(tmp_path, "shirt"), *options.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
