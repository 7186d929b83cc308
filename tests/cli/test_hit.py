import pytest

from armorgui.files.library_file import change_library
from armorgui.rules import ruleset
from tests.cli.running import refusal, run
from tests.making import member, saved, saved_campaign


@pytest.fixture
def vested(tmp_path):
    return saved(tmp_path, "shirt", "silk-vest-10", character={"dexterity": 14, "defense_bonus": 3})


def hit(path, weapon, *options):
    ran = run("hit", path, "--weapon", weapon, "--json", *options)
    assert (ran.status, ran.err) == (0, "")
    return ran.json


def test_the_documented_example_comes_out_in_full_precision(vested):
    answer = hit(vested, "32-long")
    assert {"effect": "bruise", "damage": 1, "probability": 0.0625} in answer["outcomes"]
    assert {"effect": "wound", "damage": 4, "probability": 1 / 6} in answer["outcomes"]
    assert sum(each["probability"] for each in answer["outcomes"]) == pytest.approx(1)
    assert (answer["mean_damage"], answer["hit_chance"]) == (73 / 24, 0.2)
    assert answer["damage_per_attack"] == 0.63875


@pytest.mark.parametrize(
    ("options", "damage", "hit_chance"),
    [
        ([], 4, 0.2),
        (["--range", "19"], 10, 0.3),
        (["--range", "6m"], 10, 0.3),
        (["--range", "7 yd"], 4, 0.2),
        (["--range", "201"], 4, 0),
        (["--location", "ARMS"], 10, 0.2),
        (["--facing", "Back"], 4, 0.2),
        (["--powder", "smokeless"], 7, 0.2),
        (["--critical"], 8, 0.2),
        (["--strength", "5"], 4, 0.2),
        (["--attack-bonus", "-2"], 4, 0.1),
        (["--flat-footed"], 4, 0.3),
    ],
)
def test_each_option_reaches_the_rules(vested, options, damage, hit_chance):
    answer = hit(vested, "32-Long", "--roll", "damage=7", "--roll", "Vest = 4", *options)
    assert answer["outcomes"] == [{"effect": "wound", "damage": damage, "probability": 1}]
    assert (answer["mean_damage"], answer["hit_chance"]) == (damage, hit_chance)


@pytest.mark.parametrize("options", [[], ["--critical"]])
def test_a_fixed_roll_holds_for_the_damage_per_attack_whatever_critical_says(vested, options):
    answer = hit(vested, "32-long", "--roll", "damage=7", "--roll", "vest=4", *options)
    assert answer["damage_per_attack"] == pytest.approx(0.19 * 4 + 0.01 * 8)


def test_a_bruise_can_be_fixed_and_is_not_lethal(vested):
    answer = hit(vested, "32-long", "--roll=damage=4", "--roll=vest=6", "--roll=bruise=3")
    assert answer["outcomes"] == [{"effect": "bruise", "damage": 3, "probability": 1}]
    assert answer["mean_damage"] == answer["damage_per_attack"] == 0


def test_options_and_rolls_that_a_hit_has_no_use_for_are_ignored(vested):
    idle = "--powder", "smokeless", "--range", "900", "--roll", "vest=99"
    assert hit(vested, "club", *idle) == hit(vested, "club")


@pytest.mark.parametrize(
    ("system", "piece", "weapon", "outcome"),
    [
        ("rigid-soft", "resistweave", "dagger", {"effect": "buffeting", "damage": 1}),
        ("classic-fantasy", "hauberk", "mace", {"effect": "wound", "damage": 5}),
    ],
)
def test_a_system_with_no_attack_roll_always_hits(tmp_path, system, piece, weapon, outcome):
    path = saved(tmp_path, piece, ruleset=system)
    answer = hit(path, weapon, "--roll", "damage=3", "--strength", "1", "--critical")
    assert answer["outcomes"] == [outcome | {"probability": 1}]
    assert (answer["hit_chance"], answer["damage_per_attack"]) == (1, outcome["damage"])


@pytest.mark.parametrize(
    ("options", "start"),
    [
        (["--weapon", "32-lnog"], '--weapon: unknown weapon "32-lnog"; did you mean "32-long"?'),
        (["--range", "far"], '--range: "far" is not a distance'),
        (["--range", "-5"], '--range: "-5" is too low'),
        (["--location", "leg"], '--location: unknown value "leg"; did you mean "legs"?'),
        (["--powder", "wet"], '--powder: unknown value "wet"; choose from: black, smokeless'),
        (["--strength", "1000"], '--strength: "1000" is past the limit of 999'),
        (["--attack-bonus", "high"], '--attack-bonus: "high" is not a whole number'),
        (["--roll", "7"], '--roll: "7" is not NAME=TOTAL'),
        (["--roll", "vets=4"], '--roll: unknown roll "vets"; did you mean "vest"?'),
        (["--roll", "damage=10"], "--roll: the damage roll, 1d6+3, totals 4–9; it cannot be 10"),
        (["--roll", "vest=3", "--roll", "vest=4"], "--roll: the vest roll is given two totals"),
    ],
)
def test_a_bad_option_is_named(vested, options, start):
    assert refusal("hit", vested, "--weapon", "32-long", *options).startswith(start)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_an_outfit_with_an_error_gets_what_check_prints(tmp_path, options):
    path = saved(tmp_path, "mesh-mail", "cuirass")
    ran = run("hit", path, "--weapon", "club", *options)
    assert ran == run("check", path, *options)
    assert ran.status == 1


def test_the_text_walks_through_the_layers_once_every_roll_is_given(vested):
    odds = run("hit", vested, "--weapon", "32-long").out
    assert "and 75% wound" in odds
    assert "rolled" not in odds
    walked = run("hit", vested, "--weapon", "32-long", "--roll=damage=7", "--roll=vest=4").out
    assert "Silk vest, 10 layers rolled 4 on 1d4+2 −4 3" in " ".join(walked.split())


def test_the_librarys_weapons_can_be_used_but_its_pieces_never_change_the_outfit(vested):
    rules, before = ruleset("victorian"), hit(vested, "32-long")
    own = rules.catalog.gear.weapons["32-long"].but(id="own")
    better = rules.catalog.gear.pieces["silk-vest-10"].but(vest_dice="20")
    change_library(lambda pack: pack.with_entries(rules, [own, better]))
    assert hit(vested, "own") == before


def test_a_damaged_library_is_reported_and_does_not_stop_the_command(vested, home):
    home.mkdir()
    (home / "library.json").write_bytes(b"{")
    ran = run("hit", vested, "--weapon", "32-long", "--json")
    assert (ran.status, ran.json["hit_chance"]) == (0, 0.2)
    assert "library.json: line 1" in ran.err


@pytest.fixture
def duel(tmp_path):
    pell = member("Major Pell", attack_bonus=4, strength=2, weapons=["club", "32-long"])
    return saved_campaign(tmp_path, pell, member("Thug", "shirt")), "--who", "thug"


def test_by_gives_the_bonuses_and_the_weapon_unless_an_option_says_otherwise(duel):
    def asked(*options):
        answer = run("hit", *duel, "--by", "MAJOR pell", "--roll=damage=5", "--json", *options).json
        return answer["hit_chance"], answer["mean_damage"]

    assert asked() == (0.75, 7)
    assert asked("--weapon", "32-long") == (0.65, 7)
    assert asked("--attack-bonus", "0", "--strength", "0") == (0.55, 5)
    assert refusal("hit", *duel, "--by", "Pell").startswith('--by: nobody is called "Pell"')
    assert refusal("hit", *duel, "--by", "thug").startswith('--by: "Thug" carries no weapon')
    assert refusal("hit", *duel).startswith("Missing option '--weapon'")


def test_the_text_repeats_every_option_in_force_and_claims_nothing_of_a_fixed_roll(duel):
    options = "--flat-footed", "--critical", "--powder=smokeless", "--range=7yd", "--facing=back"
    rolls = "--roll=damage=5", "--roll=vest=4"
    out = run("hit", *duel, "--by=major pell", "--weapon=32-long", *options, *rolls).out
    assert out.splitlines()[:4] == [
        "Thug, attacked by Major Pell: .32 Long at 21 ft, torso, back (1d6+3 impaling)",
        "Attack bonus +4, smokeless powder, flat-footed, critical hit, damage roll 5.",
        "65% of shots hit: 8 or more on a d20, counting −2 for the range.",
        "",
    ]
    assert [word for word in ("Every", "average", "Lasts") if word in out] == []
    assert "Attack bonus +4, attacker's Strength +2." in run("hit", *duel, "--by=major pell").out


def test_hits_to_down_leaves_out_the_misses(tmp_path):
    # Any bullet drops someone with 6 hit points, and at 20 ft 9 rolls in 20 hit.
    path = tmp_path / "frail.json"
    path.write_text(
        '{"format": "armorgui-loadout", "version": 3, "character": {"hit_points": 6}, "layers": []}'
    )
    ask = "hit", path, "--weapon", "32-long"
    assert "Any hit drops them.\n45% of shots hit: 12 or more on a d20" in run(*ask).out
    found = run(*ask, "--json").json
    assert (found["hits_to_down"], found["attacks_to_down"]) == pytest.approx((1, 20 / 9))
    assert run(*ask, "--range", "201", "--json").json["hits_to_down"] is None


def test_extra_damage_adds_before_the_armor_and_is_a_roll_of_its_own(vested):
    rolled = "--roll", "damage=7", "--roll", "vest=4"
    sneak = hit(vested, "32-long", "--extra-damage", "2d6", *rolled, "--roll", "extra=5")
    assert sneak["outcomes"] == [{"effect": "wound", "damage": 12, "probability": 1}]
    assert hit(vested, "32-long", "--extra-damage", "2d6")["formula"]["foundry"] == (
        "floor((1d6+3+2d6-(1d4+2))*1.5)"
    )
    text = run("hit", vested, "--weapon", "32-long", "--extra-damage", "5", *rolled).out
    assert "extra damage 5" in text
    assert "for this attack" in text
    for bad, why in (("lots", "is not dice"), ("1d4-2", "can take damage away")):
        said = refusal("hit", vested, "--weapon", "32-long", "--extra-damage", bad)
        assert "--extra-damage" in said
        assert why in said
