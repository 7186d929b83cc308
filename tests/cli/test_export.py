import csv
import json
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from armorgui.cli.main import main
from armorgui.core.campaign.pack import Pack
from armorgui.files.library_file import change_library
from armorgui.files.loadout_file import read_loadout, write_loadout
from armorgui.files.pack_file import pack_bytes
from armorgui.sheets.formats import FORMATS
from tests.making import document, saved, wearing
from tests.sheets.samples import EXAMPLES, gun


@pytest.fixture
def run(capsys):
    def run(*words):
        return main([str(word) for word in words]), *capsys.readouterr()

    return run


def squeezed(text, without=""):
    return "".join(char for char in text if not char.isspace() and char not in without)


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize(
    "loadout", [EXAMPLES[i] for i in (0, 4, 6, 9)], ids=lambda each: each.title
)
def test_every_format_gives_the_same_figures(loadout, run, tmp_path):
    file = tmp_path / "loadout.json"
    write_loadout(file, loadout)
    for suffix in FORMATS:
        assert run("export", file, tmp_path / f"out{suffix}")[0] == 0
    stats = json.loads((tmp_path / "out.json").read_bytes())["summary"]["stats"]
    markdown = (tmp_path / "out.md").read_text(encoding="utf-8")
    pdf = "".join(page.extract_text() for page in PdfReader(tmp_path / "out.pdf").pages)
    expected = [f"Weight{stats['weight_lb']}lb", f"{stats['cost_usd']:,}"]
    if "armor_class" in stats:
        expected += [f"Dexterity{stats['dexterity']}", f"ArmorClass{stats['armor_class']}"]
    for text in (markdown, pdf, (tmp_path / "out.txt").read_text(encoding="utf-8")):
        assert [each for each in expected if each not in squeezed(text, "≈:*\\")] == []
    rows = [line for line in markdown.splitlines() if line.startswith("|") and "--" not in line]
    assert [row for row in rows if squeezed(row, "|\\:") not in squeezed(pdf, ":")] == []

    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as opened:
        lines = [line for line in csv.DictReader(opened) if line["Id"] in loadout.threats]
    assert len(lines) >= len(loadout.threats) > 0
    for line in lines:
        at = ["--range", line["Range (ft)"]] if line["Range (ft)"] else []
        hit = json.loads(run("hit", file, "--weapon", line["Id"], *at, "--json")[1])
        assert float(line["Damage per attack"]) == hit["damage_per_attack"]
        assert float(line["Mean damage of a hit"]) == hit["mean_damage"]
        wounds = [each for each in hit["outcomes"] if each["effect"] == "wound"]
        chance = sum(each["probability"] for each in wounds)
        assert float(line["Chance that a hit wounds"]) == pytest.approx(chance)
        if not at:
            # The card of a weapon that ignores range has a cell for each wound that it can do.
            card = markdown.partition(f"### {line['Weapon']}\n")[2].partition("###")[0]
            torso = next(row for row in card.splitlines() if row.startswith("| Torso"))
            assert {str(each["damage"]) for each in wounds} <= set(torso.split())


@pytest.mark.parametrize(
    ("name", "loads_qt"), [("out.pdf", True), ("out.png", True), ("out.txt", False)]
)
def test_it_needs_no_display_and_loads_qt_only_to_draw(name, loads_qt, tmp_path):
    code = (
        "import sys; from armorgui.cli.main import main; "
        "print(main(sys.argv[1:]), 'PySide6' in sys.modules)"
    )
    words = ["export", saved(tmp_path, "shirt"), tmp_path / name, "--paper", "LETTER"]
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    result = subprocess.run(
        [sys.executable, "-c", code, *words],
        env=environment | {"QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"},
        capture_output=True,
        text=True,
    )
    assert (result.stdout.splitlines()[-1:], result.stderr) == ([f"0 {loads_qt}"], "")
    if name == "out.png":
        assert (tmp_path / name).read_bytes().startswith(b"\x89PNG")
    if name == "out.pdf":
        assert PdfReader(tmp_path / name, strict=True).pages[0].mediabox.height == 792


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("suffix", FORMATS)
def test_an_outfit_with_an_error_is_written_and_exits_1(suffix, run, tmp_path):
    out = tmp_path / f"out{suffix}"
    status, text, _ = run("export", saved(tmp_path, "mesh-mail", "cuirass"), out, "--json")
    report = json.loads(text)
    assert (status, report["legal"], report["file"], report["replaced"]) == (
        1,
        False,
        str(out),
        False,
    )
    assert out.stat().st_size


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["out.doc"], ".png, .pdf, .xlsx, .json, .md, .txt or .csv"),
        (["missing/out.md"], "cannot save: no such file"),
        (["folder.md"], "not an ordinary file"),
        (["out.md", "--paper", "a9"], '--paper: unknown value "a9"'),
    ],
)
def test_a_bad_argument_is_one_message(words, message, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.md").mkdir()
    status, out, err = run("export", saved(tmp_path), *words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


def test_exporting_a_file_over_itself_keeps_even_unused_homebrew(run, tmp_path):
    file = saved(tmp_path, "shirt", custom={"weapons": [gun("spare")]})
    before = read_loadout(file)
    assert run("export", file, file) == (0, f"Replaced {file}\n", "")
    assert read_loadout(file) == before


HALE = json.dumps(document(name="Hale", summary={}))
CAMPAIGN = HALE.replace("armorgui-loadout", "armorgui-campaign")
NOT_TO_REPLACE = {
    "saved": (json.dumps(document(name="Hale")), "a saved loadout"),
    "another's export": (HALE.replace("Hale", "Thug"), "a saved loadout"),
    "other rules": (HALE.replace('"name"', '"ruleset": "rigid-soft", "name"'), "a saved loadout"),
    "too new": (HALE.replace('"version": 1', '"version": 4'), "a saved loadout"),
    "unknown key": (HALE.replace("layers", "layer"), "a saved loadout"),
    "not JSON": (HALE[1:], "a saved loadout"),
    "mistyped format": (HALE.replace("armorgui", "armourgui"), "some other JSON file"),
    "pack": (pack_bytes(Pack()).decode(), "a homebrew pack"),
    "campaign": (CAMPAIGN, "a campaign"),
    "foreign": ('{"name": "Hale", "summary": {}}', "some other JSON file"),
}


@pytest.mark.parametrize(("name", "encoding"), [("out.json", "utf-8"), ("out.md", "utf-16")])
@pytest.mark.parametrize(("text", "what"), NOT_TO_REPLACE.values(), ids=NOT_TO_REPLACE)
def test_what_a_user_built_is_replaced_only_by_force(text, what, name, encoding, run, tmp_path):
    file, out = saved(tmp_path, name="Hale"), tmp_path / name
    out.write_text(text, encoding=encoding)
    status, _, err = run("export", file, out)
    assert (status, out.read_text(encoding=encoding)) == (2, text)
    assert f"{out}: cannot save: it is {what}; choose another name, or add --force" in err
    assert run("export", file, out, "--force")[0] == 0
    assert out.read_bytes() != text.encode(encoding)


def test_a_loadout_exported_over_itself_is_still_safe_from_another(run, tmp_path):
    hale = saved(tmp_path, name="Hale").rename(tmp_path / "hale.json")
    assert run("export", hale, hale)[0] == 0
    assert run("export", saved(tmp_path, name="Thug"), hale)[0] == 2
    assert read_loadout(hale).name == "Hale"


def test_a_sheet_does_not_replace_the_loadout_itself(run, tmp_path):
    file = saved(tmp_path, name="Hale").rename(tmp_path / "hale.md")
    assert (run("export", file, file)[0], read_loadout(file).name) == (2, "Hale")


@pytest.mark.parametrize(
    ("name", "out", "status"),
    [("Hale", "out.json", 0), ("", "out.json", 2), ("", "out.md", 0), ("", "out.csv", 0)],
)
def test_an_earlier_export_is_replaced_unless_it_could_be_anyones(name, out, status, run, tmp_path):
    assert run("export", saved(tmp_path, "shirt", name=name), tmp_path / out)[0] == 0
    assert run("export", saved(tmp_path, "cuirass", name=name), tmp_path / out)[0] == status


def test_no_export_lists_the_library(run, tmp_path):
    armed = wearing(custom={"weapons": [gun("library-gun")]})
    change_library(lambda pack: pack.with_entries(armed.rules, armed.custom.entries))
    file = saved(tmp_path, custom={"weapons": [gun("own-gun")]})
    for name in ("out.csv", "out.json"):
        run("export", file, tmp_path / name)
        written = (tmp_path / name).read_bytes()
        assert (b"own-gun" in written, b"library-gun" in written) == (True, False)


def test_hit_gives_the_formulas_with_a_fixed_roll_as_its_number(run, tmp_path):
    file = saved(tmp_path, "shirt", "silk-vest-10")
    out = run("hit", file, "--weapon", "32-long", "--roll", "damage=7", "--critical", "--json")[1]
    assert json.loads(out)["formula"] == {
        "avrae": "(7-(1d4+2))*3//2*2",
        "roll20": "floor((7-(1d4+2))*3/2)*2",
        "foundry": "floor((7-(1d4+2))*1.5)*2",
    }
