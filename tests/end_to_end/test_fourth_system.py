"""A rule system that the program has never heard of works everywhere, once it is registered."""

import pytest
from PySide6.QtGui import QGuiApplication

from armorgui.cli.main import COMMANDS
from armorgui.files.loadout_file import read_loadout
from armorgui.gui.actions import character
from armorgui.rules import RULESETS, register
from armorgui.sheets.formats import FORMATS
from tests.cli.running import run
from tests.end_to_end.fourth_system import Soak
from tests.gui.driving import (
    choose,
    click,
    error,
    fill,
    open_loadout,
    pick,
    press,
    select,
    switch_rules,
    type_into,
    worn,
)
from tests.gui.fight.playing import begin, boxes, hurts, keys
from tests.gui.homebrew.brewing import in_file, in_wardrobe, saving
from tests.gui.reading import texts
from tests.making import campaign_of, member, saved, saved_campaign, wearing


@pytest.fixture(autouse=True)
def soak():
    register(Soak())
    yield RULESETS["soak"]
    del RULESETS["soak"]


def test_it_is_used_in_every_tab_of_the_window(soak, window, dialogs, tmp_path):
    open_loadout(window, wearing("shirt", "cuirass"))
    switch_rules(window, "Soak")
    in_wardrobe(window, "jerkin")
    window.wardrobe.view.setFocus()
    press(window, "Return")
    assert worn(window) == ["shirt", "jerkin"]
    assert texts(window.outfit.protection.model)[0][:2] == ["Any weapon", "1d4"]

    # A d6 beats a d4 in 14 cases of 24, by 34 points in all.
    assert window.advice.what_if().answer.details.text().endswith("58% wound, for up to 5.")
    press(window, "Ctrl+T")
    keys(window, "5⇥2")
    press(window, "Ctrl+Return")
    assert window.workspace.loadout.character.wounds == 3

    select(window.advice.open("Threats").danger_box, "Damage per attack")
    assert texts(window.advice.open("Threats").model) == [
        ["Maul ≈", "4.5"],
        ["Club", "1.4"],
    ]
    compared = texts(window.advice.open("Compare").model)
    assert ["1.4", "3.5"] in [cells[1:] for cells in compared]

    with dialogs.answering(saving(name="Plate", slot="jacket", soak=6)):
        choose(window, "Homebrew", "New piece")
    tailor = window.advice.open("Tailor")
    assert tailor.results.footnote.text().endswith("for want of a price: Plate.")
    character.set_owned(window.workspace, window.workspace.loadout.piece("plate"), 1)
    click(tailor, "Buy and wear Plate + Iron pot")
    assert worn(window) == ["shirt", "plate", "pot"]

    card = window.show_house_rules().cards["least"]
    type_into(card.editor, "1")
    assert card.example.text() == "A club does at least 1 through any armor."
    assert window.advice.what_if().answer.details.text() == "Every hit wounds, for 1."

    with dialogs.answering(pick(tmp_path / "soak.json")):
        press(window, "Ctrl+S")
    assert read_loadout(tmp_path / "soak.json") == window.workspace.document.loadout
    assert [each.soak for each in in_file(window)] == [6]


def test_its_own_fields_are_on_the_card(window):
    open_loadout(window, wearing("shirt", ruleset="soak"))
    press(window, "Ctrl+I")
    shown = [name for name, editor in window.card.editors.items() if editor.isVisible()]
    assert sorted(shown) == ["body", "calling", "hit_points", "level", "note", "wounds"]
    fill(window.card.editors, wounds=4)
    assert window.workspace.loadout.character.hit_points_left == 6


def test_a_fight_asks_for_its_rolls_and_the_window_imports_and_exports(window, dialogs, tmp_path):
    view = begin(window, campaign_of("Ada", member("Bo", "jerkin", side="foes"), ruleset="soak"))
    keys(window, "aB6⏎")
    assert boxes(view) == {"damage": "6", "soak": ""}
    keys(window, "2⏎")
    assert hurts(window) == [(0, 0), (4, 0)]
    keys(window, "bA5⏎")  # With no armor there is nothing more to roll.
    assert hurts(window) == [(5, 0), (4, 0)]

    QGuiApplication.clipboard().setText("Name\tDamage\nCosh\t1d8\n")
    with dialogs.answering(lambda dialog: click(dialog, "Import 1 row")):
        choose(window, "Homebrew", "Import copied")
    assert [(each.name, str(each.damage)) for each in in_file(window)] == [("Cosh", "1d8")]

    for suffix in FORMATS:
        with dialogs.answering(pick(out := tmp_path / f"out{suffix}")):
            choose(window, "File", "Export", "Export JSON")
        assert (out.stat().st_size > 0, error(window)) == (True, "")
    assert read_loadout(tmp_path / "out.json").character.wounds == 5


@pytest.mark.usefixtures("qapp")
def test_it_is_used_by_every_command_that_reads_rules(tmp_path):
    file = saved(tmp_path, "shirt", "jerkin", ruleset="soak", threats=["maul"])
    (table := tmp_path / "armor.csv").write_text(
        "Name,Worn as,Soak\nBuff coat,jacket,1\n", encoding="utf-8"
    )
    sides = member("Ada", weapons=["club"]), member("Bo", "jerkin", side="foes", weapons=["maul"])
    ran = {
        "import": run("import", table, tmp_path / "pack.json", "--ruleset", "soak"),
        "check": run("check", file),
        "hit": run("hit", file, "--weapon", "club", "--roll", "damage=5", "--roll", "soak=2"),
        "threats": run("threats", file),
        "suggest": run("suggest", file),
        "forecast": run("forecast", saved_campaign(tmp_path, *sides, ruleset="soak")),
        "export": run("export", file, tmp_path / "sheet.md"),
        "list": run("list", "--ruleset", "soak"),
    }
    assert {name: (each.status, each.err) for name, each in ran.items()} == dict.fromkeys(
        set(COMMANDS) - {"ammo"}, (0, "")
    )
    for name, words in {
        "import": "1 piece",
        "check": "$10",
        "hit": "Wound of 3",
        "threats": "Maul",
        "suggest": "Jerkin",
        "list": "Iron pot",
    }.items():
        assert words in ran[name].out
    hit = run("hit", file, "--weapon", "club", "--json").json
    assert (hit["mean_damage"], hit["formula"]["roll20"]) == (
        pytest.approx(34 / 24),
        "{1d6-1d4,0d0}kh1",
    )
    for suffix in FORMATS:
        assert run("export", file, tmp_path / f"out{suffix}").status == 0
    assert "| Any weapon | 1d4 " in (tmp_path / "out.md").read_text(encoding="utf-8")
