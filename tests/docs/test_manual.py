"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from armorgui.cli.main import main
from armorgui.core.campaign.character import Character, TailorWishes
from armorgui.files.campaign_file import parse_campaign
from armorgui.files.loadout_file import parse_loadout
from armorgui.files.pack_file import parse_pack
from armorgui.rules import ruleset

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("[!.]*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


def test_the_python_examples_give_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(
        str(DOCS / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert tried > 10
    assert not failed


def test_the_example_files_open():
    loadout, campaign, pack = blocks("file-format.md", "json")
    assert parse_loadout(loadout.encode()).outfit[1].piece.name == "Linen vest"
    assert parse_campaign(campaign.encode()).who("Mr. Crake").side == "foes"
    assert list(parse_pack(pack.encode()).shelf(ruleset("victorian")).gear.weapons) == ["cane"]


def test_every_key_of_a_character_is_described():
    page = (DOCS / "file-format.md").read_text("utf-8")
    keys = *Character.model_fields, *TailorWishes.model_fields
    assert [key for key in keys if f"`{key}`" not in page] == []


@pytest.mark.parametrize("line", "".join(blocks("command-line.md", "sh")).splitlines())
def test_each_example_command_runs(line, tmp_path, monkeypatch, capsys, qapp):
    for name, example in (("hale", "02-inspector-hale"), ("limehouse", "11-the-limehouse-affair")):
        shutil.copy(ROOT / "resources" / "examples" / f"{example}.json", tmp_path / f"{name}.json")
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(line)[1:]) == 0
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if heading:
            assert f"# {heading.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_every_picture_is_shown():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    shown = set(re.findall(r"images/([\w-]+\.png)", manual))
    assert shown == {picture.name for picture in (DOCS / "images").glob("[!.]*.png")}


def test_the_architecture_names_only_modules_that_exist():
    named = re.findall(r"`([\w/]+\.py)`", (DOCS / "architecture.md").read_text("utf-8"))
    modules = [path.as_posix() for path in (ROOT / "armorgui").rglob("*.py")]
    assert named
    assert [name for name in named if not any(m.endswith(f"/{name}") for m in modules)] == []
