import math

import pytest

from tests.cli.running import refusal, run
from tests.making import saved
from tests.rules.homebrew import SYSTEMS, catalog


@pytest.fixture
def vested(tmp_path):
    return saved(tmp_path, "shirt", "silk-vest-10", threats=["club", "32-long"])


@pytest.mark.parametrize(
    "options",
    [[], ["--location", "arms", "--strength", "2"], ["--attack-bonus", "4", "--facing", "back"]],
)
def test_each_cell_has_the_figures_of_hit(vested, options):
    cells = run("threats", vested, "--ticked", "--json", *options).json["threats"]
    assert [cell["weapon"] for cell in cells] == ["32-long"] * 6 + ["club"]
    for cell in cells:
        question = "--weapon", cell["weapon"], "--range", cell["range_ft"] or 0, *options
        alone = run("hit", vested, *question, "--json").json
        for figure in ("hit_chance", "mean_damage", "damage_per_attack", "attacks_to_down"):
            assert cell[figure] == alone[figure]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_weapon_is_listed_the_worst_first(tmp_path, system):
    path = saved(tmp_path, "cuirass", ruleset=system, threats=["club"])
    answer, worst = run("threats", path, "--json").json, {}
    for cell in answer["threats"]:
        assert cell["ticked"] is (cell["weapon"] == "club")
        worst[cell["weapon"]] = max(worst.get(cell["weapon"], 0), cell["damage_per_attack"])
    assert worst.keys() == catalog(system)["weapons"].keys()
    assert list(worst.values()) == sorted(worst.values(), reverse=True)
    assert "Your back is open." in answer["gaps"]


def test_the_text_has_the_gaps_and_the_chosen_figure(vested):
    text = " ".join(run("threats", vested, "--ticked", "--show", "Wound-Chance").out.split())
    assert "Up close, the vest does nothing against .32 Long (under ≈20 ft)." in text
    assert ".32 Long 100% 100% 75% 75% 75%" in text
    assert "300 ft" not in text


def test_with_nothing_ticked_it_does_not_claim_that_nothing_hurts(tmp_path):
    assert refusal("threats", saved(tmp_path), "--ticked").startswith("--ticked: ")


def test_an_unknown_figure_gets_the_nearest(vested):
    assert refusal("threats", vested, "--show", "mean").endswith('did you mean "mean-damage"?')


def test_an_outfit_with_an_error_gets_what_check_prints(tmp_path):
    path = saved(tmp_path, "shirt", "shirt")
    assert run("threats", path) == run("check", path)


def test_attacks_to_down_is_shown_on_request_the_fewest_first_and_never_is_null(tmp_path):
    path = saved(tmp_path, "hauberk", ruleset="classic-fantasy", character={"hit_points": 1})
    assert "Damage per attack:" in run("threats", path).out
    words = "threats", path, "--show", "attacks-to-down"
    cells = {
        cell["weapon"]: cell["attacks_to_down"] for cell in run(*words, "--json").json["threats"]
    }
    # Mail resists cuts of 8. A knife's force is 1d6+2, and a großes Messer's 1d6+11.
    assert (cells["knife"], cells["grosses-messer"]) == (None, pytest.approx(1))
    figures = [round(each or math.inf, 6) for each in cells.values()]
    assert figures == sorted(figures)
    assert "Knife ≈ never" in " ".join(run(*words).out.split())
