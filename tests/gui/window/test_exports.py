import csv
import json
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication, QImage

from armorgui.analysis.endurance import attacks_text
from armorgui.core.campaign.stats import stats as stats_of
from armorgui.files.examples import example_names, read_example
from armorgui.files.loadout_file import read_loadout
from armorgui.gui.actions import dressing
from tests.gui.driving import choose, error, fill, open_campaign, open_file, open_loadout, pick
from tests.gui.homebrew.brewing import OWN, exporting
from tests.gui.reading import texts
from tests.making import saved, wearing

ENTRIES = {
    "json": ["Export JSON"],
    "md": ["Export as"],
    "pdf": ["Sheet as PDF"],
    "csv": ["Export as"],
    "txt": ["Export as"],
    "png": ["Export as"],
}


def squeezed(text):
    return "".join(char for char in text if not char.isspace() and char not in ":*\\")


@pytest.mark.parametrize("name", [example_names()[index] for index in (1, 7, 8)])
def test_the_window_and_all_the_exports_give_the_same_figures(name, window, dialogs, tmp_path):
    loadout = open_campaign(window, read_example(name)).loadout
    fill(window.advice.what_if().question.form.editors, place="back")
    for suffix, words in ENTRIES.items():
        with dialogs.answering(pick(tmp_path / "out", kind=f".{suffix}")):
            choose(window, "File", "Export", *words)
        assert window.toast.text() == f"Exported out.{suffix}."

    shown = {each.label: each for each in stats_of(loadout, window.workspace.units)}
    tiles = [each.stat for each in window.outfit.stats.tiles if each.isVisible()]
    assert all(tile.text == shown[tile.label].text for tile in tiles if tile.label in shown)
    stats = json.loads((tmp_path / "out.json").read_bytes())["summary"]["stats"]
    labels = {"weight_lb": "Weight", "cost_usd": "Cost"}
    if "armor_class" in stats:
        labels |= {"dexterity": "Dexterity", "armor_class": "Armor Class"}
    assert [stats[key] for key in labels] == [float(shown[n].value) for n in labels.values()]
    public = loadout.character.but(tailor={})  # No export has the tailor's settings.
    assert read_loadout(tmp_path / "out.json") == replace(loadout, character=public)

    markdown = (tmp_path / "out.md").read_text(encoding="utf-8")
    summary = (tmp_path / "out.txt").read_text(encoding="utf-8")
    for text in (markdown, summary, PdfReader(tmp_path / "out.pdf").pages[0].extract_text()):
        for stat in shown.values():
            assert squeezed(stat.label + stat.text) in squeezed(text)
    choose(window, "Edit", "Copy the sheet")
    assert QGuiApplication.clipboard().text() == markdown
    choose(window, "File", "Export", "Copy a summary")
    assert QGuiApplication.clipboard().text() == summary
    choose(window, "File", "Export", "Copy as picture")
    assert QGuiApplication.clipboard().image() == QImage(str(tmp_path / "out.png"))

    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        exported = {}
        for line in csv.DictReader(file):
            exported.setdefault(line["Weapon"], []).append(line["Attacks to down"])
    grid = {
        name.removesuffix(" ≈"): [cell for cell in cells if cell not in ("", "too far")]
        for name, *cells in texts(window.advice.open("Threats").model)
    }
    assert grid.keys() == exported.keys()
    for weapon, in_reach in grid.items():
        attacks = (float(each.replace("never", "inf")) for each in exported[weapon])
        shown = [
            attacks_text(each, loadout.character.hit_points, never="never") for each in attacks
        ]
        assert shown == in_reach + ["never"] * (len(shown) - len(in_reach))


@pytest.mark.usefixtures("panels_on_demand")
def test_the_suffix_decides_what_is_written_whichever_command_asked(launch, dialogs, tmp_path):
    window = launch()
    open_loadout(window, wearing("shirt", threats=["saber"]))
    for name, words in ENTRIES.items():
        with dialogs.answering(pick(tmp_path / f"{name}.md")):
            choose(window, "File", "Export", *words)
    (text,) = {(tmp_path / f"{name}.md").read_text("utf-8") for name in ENTRIES}
    assert "### Saber" in text


def test_the_party_page_has_every_open_loadout(launch, dialogs, tmp_path):
    window = launch()
    for name in ("Ashcombe", "Hale"):
        open_loadout(window, wearing("shirt", name=name))
    with dialogs.answering(pick(tmp_path / "party")):
        choose(window, "File", "Export", "Game master")
    text = PdfReader(tmp_path / "party.pdf").pages[0].extract_text()
    assert ("Ashcombe" in text, "Hale" in text) == (True, True)


@pytest.mark.parametrize(
    ("path", "typed", "written"),
    [
        (("File", "Save as"), "Dr. Watson", "Dr. Watson.json"),
        (("File", "Save as"), "hale.md", "hale.md.json"),
        (("File", "Export", "Export JSON"), "thug v1.2", "thug v1.2.json"),
        (("File", "Export", "Sheet as PDF"), "Mr. Hale", "Mr. Hale.pdf"),
        (("File", "Export", "Export as"), "out.doc", "out.doc.png"),
        (("File", "Export", "Export as"), "out.CSV", "out.CSV"),
        (("File", "Export", "Game master"), "St. Giles", "St. Giles.pdf"),
        (("Homebrew", "Export a pack"), "pack v1.2", "pack v1.2.json"),
    ],
)
@pytest.mark.usefixtures("panels_on_demand")
def test_a_name_with_a_dot_gets_its_suffix(path, typed, written, launch, dialogs, tmp_path):
    window, folder = launch(), tmp_path / "out"
    dressing.put_on(window.workspace, OWN)
    folder.mkdir()
    if "Game master" in path:
        choose(window, "Character", "Add a copy")
    with dialogs.answering(*[exporting()] * ("Homebrew" in path), pick(folder / typed)):
        choose(window, *path)
    assert ([each.name for each in folder.iterdir()], error(window)) == ([written], "")


@pytest.mark.parametrize(
    ("own", "path", "proposed"),
    [
        ("Hale.json", ("Export", "Export JSON"), "Hale (export).json"),
        ("Hale.json", ("Export", "Sheet as PDF"), "Hale.pdf"),
        ("Dr. Watson", ("Save as",), "Dr. Watson.json"),
    ],
)
@pytest.mark.usefixtures("panels_on_demand")
def test_the_name_that_is_proposed(own, path, proposed, launch, dialogs, tmp_path):
    window, seen = launch(), []
    open_file(window, saved(tmp_path, name="Hale").rename(tmp_path / own))
    with dialogs.answering(lambda dialog: seen.extend(dialog.selectedFiles())):
        choose(window, "File", *path)
    assert seen == [(tmp_path / proposed).as_posix()]


@pytest.mark.usefixtures("panels_on_demand")
def test_export_as_follows_the_kind_that_is_picked(launch, dialogs, tmp_path):
    def accept_as_text(dialog):
        pick(kind=".txt")(dialog)
        dialog.accept()

    window, folder = launch(), tmp_path / "out"
    folder.mkdir()
    open_file(window, saved(folder, "shirt", name="Dr. Watson"))  # Exports start beside it.
    for answer in (pick(folder / "Mr. Hale", kind=".xlsx"), accept_as_text):
        with dialogs.answering(answer):
            choose(window, "File", "Export", "Export as")
    written = {each.name for each in folder.iterdir() if each.suffix != ".json"}
    assert written == {"Dr. Watson.txt", "Mr. Hale.xlsx"}
