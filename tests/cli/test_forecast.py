"""`armorgui forecast`, and `suggest --foes`."""

import pytest

from tests.cli.running import refusal, run
from tests.making import member, saved, saved_campaign

ANN = member("Ann", "shirt", hit_points=14, attack_bonus=4, weapons=["32-long"])
CAD = member("Cad", side="foes", attack_bonus=5, strength=2, weapons=["club", "32-long"])


def test_the_text_and_the_json_tell_the_same_fight(tmp_path):
    path = saved_campaign(tmp_path, ANN, CAD, member("Oaf", side="foes"))
    found, lines = run("forecast", path, "--json").json, run("forecast", path).out.splitlines()
    assert lines[0] == f"The party wins about {found['party_wins']:.0%} of the time."
    assert found["first_target"] == "Cad"
    assert lines[1].startswith("That is if they go for Cad first; at random, ")
    assert list(found["down"]) == ["Ann", "Cad", "Oaf"]
    assert found["down"]["Ann"] == pytest.approx(1 - found["party_wins"])
    assert run("forecast", path, "--range", "30m", "--json").json["rounds"] > found["rounds"]


def test_two_of_one_name_are_both_in_the_json(tmp_path):
    found = run("forecast", saved_campaign(tmp_path, ANN, CAD, CAD), "--json").json
    assert list(found["down"]) == ["Ann", "Cad", "Cad (2)"]


def test_an_impossible_outfit_or_a_stalemate_gets_a_sentence(tmp_path):
    path = saved_campaign(tmp_path, member("Ann", "cuirass", "cuirass"), CAD)
    status, out, _ = run("forecast", path)
    assert (status, out.splitlines()[1]) == (1, "Ann's outfit cannot be worn.")
    path = saved_campaign(tmp_path, "Ann", member("Oaf", side="foes"), ruleset="classic-fantasy")
    ran = run("forecast", path, "--json")
    assert (ran.status, ran.json["party_wins"]) == (0, None)
    assert ran.json["summary"].startswith("Nobody can win this fight.")


def test_one_side_or_a_bad_range_is_refused(tmp_path):
    assert refusal("forecast", saved(tmp_path)).endswith("two sides, and no foe is in this fight")
    assert "nobody of the party" in refusal("forecast", saved_campaign(tmp_path, CAD))
    path = saved_campaign(tmp_path, ANN, CAD)
    assert refusal("forecast", path, "--range", "-5").startswith("--range: ")


def lasts(path, who):
    return run("suggest", path, "--who", who, "--foes", "--json").json["current"]["attacks_to_down"]


def test_each_standing_foe_is_as_likely_with_his_own_bonuses_and_first_weapon(tmp_path):
    others = (
        member("Oaf", side="foes", attack_bonus=-3),
        member("Dead", side="foes", wounds=99, weapons=["45-colt"]),
        member("Boss", side="foes", weapons=["45-colt"]) | {"away": True},
    )
    path = saved_campaign(tmp_path, member("Ann", hit_points=1), CAD, *others, version=2)
    # Any hit drops her. Against AC 10, Cad hits 80% of the time and Oaf 40%.
    assert lasts(path, "Ann") == pytest.approx(1 / 0.6)
    first_line = run("suggest", path, "--who", "Ann", "--foes").out.splitlines()[0]
    assert first_line == "Against Cad (Club, +5, Strength +2) and Oaf (Fist, −3)."


def test_a_foe_is_judged_against_the_party(tmp_path):
    path = saved_campaign(tmp_path, ANN, CAD)
    options = "--who", "Cad", "--against", "32-long", "--attack-bonus", 4, "--json"
    assert lasts(path, "Cad") == run("suggest", path, *options).json["current"]["attacks_to_down"]


def test_foes_needs_another_side_and_no_other_attackers(tmp_path):
    assert refusal("suggest", saved(tmp_path), "--foes").startswith("--foes: nobody on the other")
    path = saved_campaign(tmp_path, ANN, CAD)
    message = refusal("suggest", path, "--who", "Ann", "--foes", "--strength", "0")
    assert message.endswith("leave out --strength")
