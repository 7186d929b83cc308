"""A rule system that the program has never heard of works everywhere, once it is registered."""

import pytest

from armorgui.cli.main import COMMANDS
from armorgui.files.loadout_file import read_loadout
from armorgui.rules import RULESETS, register
from armorgui.sheets.formats import FORMATS
from tests.cli.running import run
from tests.end_to_end.fourth_system import Soak
from tests.gui.driving import (
    choose,
    click,
    open_loadout,
    pick,
    press,
    select,
    switch_rules,
    type_into,
    worn,
)
from tests.gui.homebrew.brewing import in_file, in_wardrobe, saving
from tests.making import saved, wearing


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
    assert window.outfit.stats.tiles[0].accessibleName().startswith("Soak: 2")

    assert window.advice.what_if().answer.details.text().endswith("67% wound, for up to 4.")
    press(window, "Ctrl+T")
    type_into(window.focusWidget(), "5")
    press(window, "Ctrl+Return")
    assert window.workspace.loadout.character.wounds == 3

    select(window.advice.open("Threats").danger_box, "Damage per attack")
    grid = window.advice.open("Threats").model.lines
    assert [[cell.text for cell in cells] for _, cells in grid] == [
        ["Maul ≈", "5"],
        ["Club", "1.7"],
    ]
    compared = window.advice.open("Compare").model.lines
    assert ["1.7", "3.5"] in [[cell.text for cell in cells[1:]] for _, cells in compared]

    with dialogs.answering(saving(name="Plate", slot="jacket", soak=6)):
        choose(window, "Homebrew", "New piece")
    click(window.advice.open("Tailor"), "Wear Plate + Iron pot")
    assert worn(window) == ["shirt", "plate", "pot"]

    card = window.advice.open("House rules").cards["least"]
    type_into(card.editor, "1")
    assert card.example.text() == "A club does at least 1 through any armor."
    assert window.advice.what_if().answer.details.text() == "Every hit wounds, for 1."

    with dialogs.answering(pick(tmp_path / "soak.json")):
        press(window, "Ctrl+S")
    assert read_loadout(tmp_path / "soak.json") == window.workspace.document.loadout
    assert [each.soak for each in in_file(window)] == [6]


@pytest.mark.usefixtures("qapp")
def test_it_is_used_by_every_command_that_reads_rules(tmp_path):
    file = saved(tmp_path, "shirt", "jerkin", ruleset="soak", threats=["maul"])
    (table := tmp_path / "armor.csv").write_text(
        "Name,Worn as,Soak\nBuff coat,jacket,1\n", encoding="utf-8"
    )
    ran = {
        "import": run("import", table, tmp_path / "pack.json", "--ruleset", "soak"),
        "check": run("check", file),
        "hit": run("hit", file, "--weapon", "club", "--roll", "damage=5"),
        "threats": run("threats", file),
        "suggest": run("suggest", file),
        "export": run("export", file, tmp_path / "sheet.md"),
        "list": run("list", "--ruleset", "soak"),
    }
    assert {name: (each.status, each.err) for name, each in ran.items()} == dict.fromkeys(
        set(COMMANDS) - {"ammo"}, (0, "")
    )
    for name, words in {
        "import": "1 piece",
        "check": "Soak",
        "hit": "Wound of 3",
        "threats": "Maul",
        "suggest": "Jerkin",
        "list": "Iron pot",
    }.items():
        assert words in ran[name].out
    hit = run("hit", file, "--weapon", "club", "--json").json
    assert (hit["mean_damage"], hit["formula"]["roll20"]) == (
        pytest.approx(10 / 6),
        "{1d6-2,0d0}kh1",
    )
    for suffix in FORMATS:
        assert run("export", file, tmp_path / f"out{suffix}").status == 0
    assert "| Any weapon | 2 " in (tmp_path / "out.md").read_text(encoding="utf-8")
