"""A user's folder as the window of version 1.0 wrote it: one window quit, and another crashed.

The files are frozen. Only the path of the user's documents has been replaced, by DOCUMENTS.
"""

import shutil
from pathlib import Path

import pytest

from armorgui.files.loadout_file import read_loadout
from tests.gui.driving import command, error, press, titles
from tests.gui.homebrew.brewing import shelved

pytestmark = pytest.mark.usefixtures("panels_on_demand")

FROZEN = Path(__file__).with_name("user-folder-1.0")
GREETING = ["shirt", "reinforced-corset", "silk-vest-10", "everyday-clothes"]


@pytest.fixture
def documents(home, tmp_path):
    folder = shutil.copytree(FROZEN / "documents", tmp_path / "documents")
    shutil.copytree(FROZEN / "home", home)
    for file in (home / "settings.ini", *home.glob("open/*/party.json")):
        file.write_bytes(file.read_bytes().replace(b"DOCUMENTS", folder.as_posix().encode()))
    return folder


def test_it_opens_whole_and_stays_whole_in_the_present_format(documents, home, launch):
    library = (home / "library.json").read_bytes()
    window = launch()
    assert "work on Crake is back" in window.notices.banner("rescued").message.text()
    for _ in range(2):
        opened = window.workspace.files.documents
        assert [
            (each.title, each.own_file, each.modified, [layer.item for layer in each.member.layers])
            for each in opened
        ] == [
            ("Miss Ashcombe", None, False, GREETING),
            ("Hale", documents / "hale.json", False, ["shirt", "żegleń-vest"]),
            ("Thorne", documents / "thorne.json", True, ["shirt", "cuirass"]),
            ("Dame Ada", None, True, ["hauberk"]),
            ("Crake", None, True, ["silk-vest-10"]),
        ]
        assert (error(window), any(each.is_campaign for each in opened)) == ("", False)
        _, hale, thorne, ada, crake = (each.loadout for each in opened)
        figures = hale.character
        assert (figures.dexterity, figures.defense_bonus, figures.hit_points) == (14, 3, 22)
        assert (hale.house_rules.critical_multiplier, hale.threats) == (3, ("sword-cane",))
        assert [entry.name for entry in hale.custom.entries] == ["Żegleń vest", "Sword cane"]
        assert (thorne.character.wounds, thorne.character.bruises) == (4, 1)
        assert (ada.rules.id, crake.layers[0].wet) == ("classic-fantasy", True)

        attack = window.workspace.attack
        assert (attack.weapon, attack.range_ft, window.advice.showing) == ("45-colt", 35, "Threats")
        assert command(window, "View", "Weights", "Kilograms").isChecked()
        assert command(window, "File", "Paper size", "Letter").isChecked()
        assert command(window, "File", "Open recent", "hale.json")
        assert window.keep_for_next_time()
        assert window.close()
        window = launch()

    assert [(e.name, e.note) for e in shelved()] == [("Żegleń vest", ""), ("Sword cane", "A gift.")]
    assert (home / "library.json").read_bytes() == library
    for keys in ("Ctrl+PgUp", "Ctrl+PgUp", "Ctrl+S"):
        press(window, keys)
    assert (read_loadout(documents / "thorne.json"), len(titles(window))) == (thorne, 5)
