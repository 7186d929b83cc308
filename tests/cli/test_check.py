from tests.cli.running import refusal, run
from tests.making import saved

HALE = {"dexterity": 14, "defensive_adjustment": 0, "defense_bonus": 3, "hit_points": 18}


def test_the_documented_json_comes_out_and_a_warning_exits_with_0(tmp_path):
    ran = run("check", saved(tmp_path, "shirt", "silk-vest-10", character=HALE), "--json")
    assert (ran.status, ran.err, ran.json["legal"]) == (0, "", True)
    (problem,) = ran.json["problems"]
    assert (problem["code"], problem["severity"]) == ("vest-outermost", "warning")
    assert "rain" in problem["message"]
    assert ran.json["stats"] == {
        "dexterity_penalty": 0,
        "dexterity": 14,
        "armor_class": 15,
        "keeps_defense_bonus": True,
        "shows": "obvious",
        "weight_lb": 2,
        "cost_usd": 400,
    }


def test_the_text_gives_the_layers_the_figures_and_the_problems(tmp_path):
    outfit = "silk-vest-10 wet", "hunting-vest", "bulletproof-jacket"
    assert run("check", saved(tmp_path, *outfit, name="Hale", character=HALE)).out.splitlines() == [
        "Hale, Victorian rules",
        "From the skin outward: Silk vest, 10 layers (wet); Hunting vest; Bulletproof jacket",
        "Dexterity: 10 (−4 for stiff armor)",
        "Armor Class: 10 (−5 for armor)",
        "Weight: ≈10 lb (armor only)",
        "Cost: ≈$550 (armor only)",
        "Will it be noticed? Noticeable. "
        "Armor that costs Dexterity shows in a stiff walk (an estimate).",
        "Warning: A vest needs a shirt under it.",
    ]


def test_an_outfit_with_an_error_is_checked_in_full_and_exits_with_1(tmp_path):
    path = saved(tmp_path, "shirt", "mesh-mail", "cuirass")
    text, as_json = run("check", path), run("check", path, "--json")
    assert (text.status, as_json.status, as_json.json["legal"]) == (1, 1, False)
    assert as_json.json["stats"]["cost_usd"] == 1550
    assert "Error: Mail cannot go with plate." in text.out


def test_other_systems_give_only_weight_and_cost_and_decimals_add_up_exactly(tmp_path):
    items = [
        {"id": slot, "name": slot, "slot": slot, "weight_lb": pounds}
        for slot, pounds in (("mail", 0.1), ("plate", 0.2))
    ]
    path = saved(tmp_path, "mail", "plate", ruleset="classic-fantasy", custom={"items": items})
    assert run("check", path, "--json").json == {
        "legal": True,
        "problems": [],
        "stats": {"weight_lb": 0.3, "cost_usd": 0},
    }


def test_a_bad_file_gets_its_name_the_place_and_the_cause(tmp_path):
    path = saved(tmp_path, "shirt", "curass")
    assert refusal("check", path, "--json") == (
        f'{path}: layers[1].item: unknown piece "curass"; did you mean "cuirass"?'
    )


def test_a_name_cannot_steer_the_terminal(tmp_path):
    assert "\x1b" not in run("check", saved(tmp_path, name="\x1b[2J")).out
    assert "\x1b" not in refusal("check", saved(tmp_path, "shirt", ruleset="\x1b[2J"))
