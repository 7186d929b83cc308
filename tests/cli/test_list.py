import pytest

from armorgui.files.library_file import change_library
from armorgui.rules import ruleset
from tests.cli.running import refusal, run
from tests.rules.homebrew import SYSTEMS, catalog


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_piece_and_weapon_is_listed(system):
    pieces, weapons = list(catalog(system)["pieces"]), list(catalog(system)["weapons"])
    listed = run("list", "--ruleset", system.upper(), "--json").json
    assert listed["ruleset"] == system
    assert [each["id"] for each in listed["items"] + listed["weapons"]] == pieces + weapons
    lines = run("list", "--ruleset", system).out.splitlines()
    assert {*pieces, *weapons} <= {line.split(" ")[0] for line in lines}
    assert lines[-1] == "≈ marks an estimate"


def test_each_figure_says_where_it_comes_from():
    rules = ruleset("victorian")
    own = rules.catalog.gear.pieces["silk-vest-10"].but(name="[bold]Mine", cost_usd=5)
    change_library(lambda pack: pack.with_entries(rules, [own]))
    (sources,) = (e["sources"] for e in run("list", "--json").json["items"] if e["id"] == own.id)
    figures = "vest_dice", "weight_lb", "cost_usd"
    assert [sources[figure] for figure in figures] == ["rules", "estimate", "yours"]
    assert "[bold]Mine (changed) 1d4+2 · ≈2 lb · $5" in " ".join(run("list").out.split())


def test_your_own_weapons_come_first_and_say_so():
    rules = ruleset("victorian")
    own = rules.catalog.gear.weapons["saber"].but(id="own", name="Heirloom")
    change_library(lambda pack: pack.with_entries(rules, [own]))
    listed = " ".join(run("list").out.split())
    assert listed.index("own Heirloom (yours)") < listed.index("22-short")


def test_an_unknown_system_gets_the_nearest():
    assert refusal("list", "--ruleset", "rigid") == (
        '--ruleset: unknown rule system "rigid"; did you mean "rigid-soft"?'
    )
