"""`armorgui suggest`."""

import json
import sys

import pytest

from armorgui.analysis.tailor import search
from armorgui.cli import suggest
from armorgui.cli.main import main
from armorgui.core.resources import RESOURCES
from armorgui.files.library_file import change_library
from armorgui.rules import RULESETS
from tests.making import saved, wearing

ASHCOMBE = RESOURCES / "examples" / "01-miss-ashcombe.json"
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
    rules = {"ruleset": system, "house_rules": {"hit_spread": {"chest": 1}}}
    path = saved(tmp_path, "shirt", "everyday-clothes", **rules)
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
        assert outfit.get("armor_class") == stats.get("armor_class")
        assert outfit.get("shows") == stats.get("shows")
        assert outfit["attacks_to_down"] == pytest.approx(json.loads(hit[1])["attacks_to_down"])
        assert "custom" not in outfit


def test_no_range_is_half_up_close_and_half_at_one_increment(tmp_path, outfits):
    path = saved(tmp_path, "shirt")
    both = outfits(path, "--against 32-long@5 --against 32-long@20")
    assert outfits(path, "--against 32-LONG") == both


def test_the_ticked_threats_are_the_default(tmp_path, outfits):
    path = saved(tmp_path, "shirt", threats=["saber"])
    assert outfits(path, "") == outfits(path, "--against saber")
    path = saved(tmp_path, "shirt")
    assert outfits(path, "") == outfits(path, "--against 32-long")


def test_the_files_ranges_and_bonuses_are_defaults_but_its_limits_are_not(tmp_path, run, outfits):
    def advised(options, **tailor):
        path = saved(tmp_path, threats=["32-long", "club"], character={"tailor": tailor})
        return outfits(path, options), run("suggest", path, *options.split())[1].splitlines()[0]

    tailor = {
        "ranges": [{"weapon": "32-long", "range_ft": 45}],
        "attack_bonus": 3,
        "strength": 2,
        "max_cost_usd": 0,
        "leave_out": ["bulletproof-jacket"],
    }
    spelled_out = advised("--against 32-long@45 --against club --attack-bonus 3 --strength 2")
    assert (
        spelled_out[1] == "Against .32 Long at 45 ft and Club, from attackers "
        "with attack bonus +3 and Strength +2."
    )
    assert advised("", **tailor) == spelled_out
    assert advised("--against 32-long --against club", **tailor) == spelled_out
    overruled = "--against 32-long@5 --against club --attack-bonus 0 --strength 0"
    assert advised(overruled, **tailor) == advised(overruled)


def test_the_json_has_what_is_worn_the_cards_and_whether_all_were_tried(run):
    answer = json.loads(run("suggest", ASHCOMBE, "--top", 1, "--json")[1])
    shown = {"current": answer["current"], "first": answer["outfits"][0], **answer["cards"]}
    assert {
        name: (
            round(each["attacks_to_down"], 1),
            each["armor_class"],
            each["spend_usd"],
            each["buy"],
        )
        for name, each in shown.items()
    } == {
        "current": (9.7, 12, 0, []),
        "first": (15.8, 10, 1100, ["cuirass", "bulletproof-jacket"]),
        "lasts-longest": (15.8, 10, 1100, ["cuirass", "bulletproof-jacket"]),
        "for-nothing": (11.7, 15, 0, []),
        "best-value": (14.1, 12, 50, ["bulletproof-jacket"]),
        "moves-freely": (14.1, 12, 50, ["bulletproof-jacket"]),
        "unnoticed": (14.1, 12, 50, ["bulletproof-jacket"]),
    }
    assert (answer["exact"], answer["keep"], len(answer["outfits"])) == (True, False, 1)


def test_what_is_owned_is_free_and_off_the_shelf_orders_no_vest(tmp_path, outfits):
    path = saved(tmp_path, "shirt", "everyday-clothes", character={"owns": ["silk-vest-10"]})
    (best,) = outfits(path, "--own silk-vest-10 --max-cost 0" + " --keep silk-vest-10" * 2)
    assert (best["cost_usd"], best["spend_usd"], best["buy"]) == (800, 0, [])

    def ordered(options):
        caveats = (each["caveats"] for each in outfits(path, f"--top 1000 {options}"))
        return {line for lines in caveats for line in lines if "to order" in line}

    assert "Made to order: Cotton vest, 10 layers." in ordered("")
    assert ordered("--off-the-shelf") == set()


def test_unnoticed_lists_only_what_is_hidden(outfits):
    assert {each["shows"] for each in outfits(ASHCOMBE, "--unnoticed --top 1000")} == {"hidden"}


def test_too_many_outfits_to_try_is_said(run, monkeypatch):
    monkeypatch.setattr(search, "MOST_TRIED", 50)
    assert json.loads(run("suggest", ASHCOMBE, "--json")[1])["exact"] is False
    assert "The best found among" in run("suggest", ASHCOMBE, "--against", "club")[1]


def test_never_is_null_and_a_hit_that_only_bruises_is_told_of(tmp_path, outfits):
    path = saved(tmp_path, "shirt", "everyday-clothes")
    assert [each["attacks_to_down"] for each in outfits(path, "--against 32-long@500")] == [None]
    (vested,) = outfits(path, "--against 32-long@20 --keep silk-vest-10 --max-cost 400")
    # 1d6+3, less 1 for the clothes, is stopped by 1d4+2 in 10 rolls of 24.
    assert vested["bruise_chance"] == pytest.approx(10 / 24)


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


def test_text_has_what_is_worn_the_cards_the_assumptions_and_the_ranking(tmp_path, run):
    fields = {"custom": {"items": [WONDER]}, "character": {"hit_points": 1}}
    path = saved(tmp_path, "shirt", "cuirass", **fields)
    status, out, _ = run("suggest", path, "--against", "32-long@5", "--top", 1, "--max-cost", 5)
    # 55% of shots hit. The cuirass stops one in six on the chest, and the jacket all on the torso.
    wonder = "   Lasts 6.06 attacks · $5 to buy · Armor Class 10 · hidden · 0 lb"
    assert (status, *out.splitlines()) == (
        0,
        "Against .32 Long at 5 ft.",
        "What you wear now: Cuirass",
        "   Lasts 2.02 attacks · $1,050 to buy · Armor Class 10 · obvious · 12 lb",
        "   Front only: Cuirass.",
        "",
        "Lasts longest (lasts 3 times as long): Buy the Wonder [b], $5. "
        "Leave the cuirass at home. This stops more damage.",
        "   In all: Wonder [b]",
        wonder,
        "",
        "All 2 outfits tried. ≈60% of hits strike the chest.",
        "",
        "1. Wonder [b]",
        wonder,
    )


def test_it_says_which_limit_binds(tmp_path, run):
    words = "suggest", saved(tmp_path, "shirt"), "--against", "32-long", "--max-cost", 10
    status, out, _ = run(*words)
    assert status == 0
    assert "the budget of $10" in out
    assert "1. No armor" in out
    assert "the budget of $10" in json.loads(run(*words, "--json")[1])["binding"]


def test_errors_in_the_old_armor_do_not_matter(tmp_path, run):
    status, out, _ = run("suggest", saved(tmp_path, "shirt", "mesh-mail", "cuirass"), "--json")
    assert (status, json.loads(out)["current"], len(json.loads(out)["outfits"])) == (0, None, 5)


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
        ("--against 32-lung", 'did you mean "32-long"'),
        ("--against @5", "--against: unknown weapon"),
        ("--against 32-long@", "it is empty"),
        ("--against 32-long@-5", "0 ft or more"),
        ("--against saber --max-cost -1", '--max-cost: "-1" is too low'),
        ("--against saber --max-cost nan", '--max-cost: "nan" is not a price'),
        ("--against saber --max-weight heavy", "--max-weight"),
        ("--against saber --max-dex-penalty 1.5", '--max-dex-penalty: "1.5" is not a whole'),
        ("--against saber --strength 1000", '--strength: "1000" is past the limit'),
        ("--own shirt", '--own: "shirt" is clothing'),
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


def test_nobody_is_told_to_keep_what_costs_dexterity_for_nothing(run, tmp_path):
    armor = ["cotton-vest-10", "hunting-vest", "bulletproof-jacket"]
    pell = {"defense_bonus": 4, "dexterity": 12, "owns": armor, "tailor": {"attack_bonus": 3}}
    file = saved(
        tmp_path,
        *("shirt", *armor, "everyday-clothes"),
        character=pell | {"hit_points": 24},
        threats=["32-long", "knife", "club"],
    )
    advice = run("suggest", file, "--max-cost", "300")[1]
    assert ("Leave the hunting vest at home" in advice, "Keep it" in advice) == (True, False)
