"""What a hand-out gives away, looked for in the files themselves."""

import json

import pytest
from pypdf import PdfReader

from armorgui.files.campaign_file import read_campaign
from armorgui.files.library_file import change_library
from armorgui.files.loadout_file import read_loadout
from armorgui.sheets.formats import FORMATS
from tests.cli.running import refusal, run
from tests.files.tables.importing import unpacked
from tests.making import member, saved, saved_campaign, wearing
from tests.sheets.samples import gun


def coat(id_):
    return {"id": id_, "name": id_, "slot": "coat"}


# Whatever must stay behind has "hush" in it, and whatever must go has "open".
PRIVATE = {
    "note": "hush-own-note",
    "pins": [{"name": "hush-pin", "layers": [{"item": "hush-pinned"}]}],
    "tailor": {"keep": ["hush-kept"], "leave_out": ["hush-unwanted"], "max_cost_usd": 7919},
}
COATS = "open-coat", "hush-coat", "hush-pinned", "hush-kept", "hush-unwanted", "hush-unused"
CUSTOM = {
    "items": [*map(coat, COATS), coat("cuirass") | {"name": "hush-override"}],
    "weapons": [
        *map(gun, ("open-carried", "hush-carried", "hush-spare")),
        gun("hush-held", secret=False),
        gun("hush-ticked"),
        gun("open-ticked", note="hush-threat-note", secret=False),
        gun("knife", name="hush-held-override"),
        gun("club", name="hush-unticked-override"),
    ],
}
THREATS = ["open-ticked", "hush-ticked", "hush-held", "knife", "open-carried"]
WITHOUT_THREATS = ".png", ".txt"
HOLD_BACK = "--hold-back", "HUSH-held", "--hold-back", "knife"


@pytest.fixture
def campaign(tmp_path):
    shelved = wearing(custom={"weapons": [gun("hush-library"), gun("bow", name="hush-library")]})
    change_library(lambda pack: pack.with_entries(shelved.rules, shelved.custom.entries))
    return saved_campaign(
        tmp_path,
        member("hush-villain", "hush-coat", side="foes", weapons=["hush-carried"], note="hush"),
        member("Pell", "shirt", "open-coat", weapons=["open-carried"], **PRIVATE),
        name="hush-campaign",
        custom=CUSTOM,
        threats=THREATS,
        **{"$schema": "hush-folder/campaign.schema.json"},
    )


def all_in(path):
    """Its bytes and, since a PDF or a workbook packs its text, what a reader would find."""
    found = path.read_bytes().decode("latin-1")
    if path.suffix == ".pdf":
        pdf = PdfReader(path)
        found += "".join(page.extract_text() for page in pdf.pages) + str(pdf.metadata)
    if path.suffix == ".xlsx":
        found += unpacked(path)
    return "".join(found.split()).replace("\\", "").lower()


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("suffix", WITHOUT_THREATS)
def test_a_phone_gets_the_same_as_if_there_were_no_secrets(suffix, campaign, tmp_path):
    own = {"items": [coat("open-coat")], "weapons": [gun("open-carried")]}
    person = {"weapons": ["open-carried"]}
    alone = saved(tmp_path, "shirt", "open-coat", name="Pell", character=person, custom=own)
    outs = tmp_path / f"secrets{suffix}", tmp_path / f"none{suffix}"
    assert run("export", campaign, outs[0], "--who", "Pell", *HOLD_BACK).status == 0
    assert run("export", alone, outs[1]).status == 0
    assert outs[0].read_bytes() == outs[1].read_bytes()


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("suffix", [each for each in FORMATS if each not in WITHOUT_THREATS])
def test_no_secret_is_in_any_format(suffix, campaign, tmp_path):
    out = tmp_path / f"out{suffix}"
    assert run("export", campaign, out, "--who", "Pell", *HOLD_BACK).status == 0
    found = all_in(out)
    assert "hush-" not in found
    assert "open-ticked" in found
    assert "open-carried" in found
    assert run("export", campaign, out, "--who", "Pell").status == 0
    assert ("hush-held" in all_in(out), "hush-ticked" in all_in(out)) == (True, False)


def test_the_json_is_a_loadout_of_what_is_worn_carried_and_ticked(campaign, tmp_path):
    run("export", campaign, tmp_path / "out.json", "--who", "Pell", "--hold-back", "all")
    assert read_loadout(tmp_path / "out.json") == wearing(
        "shirt",
        "open-coat",
        name="Pell",
        character={"weapons": ["open-carried"]},
        custom={"items": [coat("open-coat")], "weapons": [gun("open-carried")]},
        threats=["open-carried"],
    )


def test_it_names_the_ticked_homebrew_that_went_and_what_stayed(campaign, tmp_path):
    words = "export", campaign, tmp_path / "out.md", "--who", "Pell", *HOLD_BACK
    assert run(*words).out.splitlines()[1:] == [
        "It has the ticked homebrew open-ticked; to leave that out, add --hold-back open-ticked",
        "Stayed behind: hush-held, hush-ticked and hush-held-override.",
        'To mark an entry known, untick Secret in its form, or give it "secret": false',
    ]
    assert run(*words, "--json").json["held_back"] == ["hush-held", "hush-ticked", "knife"]
    assert run(*words, "--json").json["ticked_homebrew"] == ["open-ticked"]


@pytest.mark.parametrize("id_", ["hush-hold", "open-carried"], ids=["mistyped", "carried"])
def test_what_cannot_be_held_back_stops_the_export(id_, campaign, tmp_path):
    out = tmp_path / "out.json"
    message = refusal("export", campaign, out, "--who", "Pell", "--hold-back", id_)
    assert message.startswith(f'--hold-back: unknown ticked homebrew "{id_}"')
    assert not out.exists()


def test_an_export_never_replaces_its_campaign(tmp_path):
    file = saved_campaign(tmp_path, member("Pell"))
    before = file.read_bytes()
    assert "it is a campaign" in refusal("export", file, file)
    assert file.read_bytes() == before


@pytest.fixture
def loadout(tmp_path):
    return saved(tmp_path, name="Pell", character=PRIVATE, custom=CUSTOM, threats=THREATS)


def test_a_loadouts_export_keeps_its_homebrew_unless_who_is_given(loadout, tmp_path):
    out = tmp_path / "out.json"
    assert "ticked_homebrew" not in run("export", loadout, out, "--json").json
    pins = {"pins": PRIVATE["pins"]}
    assert read_loadout(out) == wearing(name="Pell", character=pins, custom=CUSTOM, threats=THREATS)
    run("export", loadout, out, "--who", "Pell")
    assert {entry.id for entry in read_loadout(out).custom.entries} == {*THREATS, "hush-pinned"}


@pytest.mark.parametrize("who", [[], ["--who", "Pell"]])
def test_a_loadout_exported_over_itself_is_saved_whole(who, loadout):
    before = read_campaign(loadout)
    assert run("export", loadout, loadout, *who) == (0, f"Replaced {loadout}\n", "")
    assert read_campaign(loadout) == before
    assert "summary" in json.loads(loadout.read_bytes())


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_nothing_can_be_held_back_from_a_loadouts_own_file(force, loadout):
    before = loadout.read_bytes()
    assert refusal("export", loadout, loadout, *HOLD_BACK, *force).startswith("--hold-back: ")
    assert loadout.read_bytes() == before


@pytest.mark.parametrize("part", PRIVATE)
def test_a_file_with_figures_is_no_mere_export_if_it_holds_what_no_export_does(
    part, campaign, tmp_path
):
    own = saved(tmp_path, name="Pell", character={part: PRIVATE[part]}, custom=CUSTOM)
    assert run("export", own, own).status == 0
    assert "it is a saved loadout" in refusal("export", campaign, own, "--who", "Pell")
    assert run("export", own, own).status == 0


def test_an_import_is_known_unless_it_is_made_secret_and_never_undoes_a_secret(tmp_path):
    file = saved_campaign(tmp_path, "Ada", custom={"weapons": [gun("ray", note="Cursed.")]})
    table = tmp_path / "guns.csv"
    table.write_text("Name,Kind,Damage,Notes\nray,,9d9,Plain.\nCane,melee,1d4,\n")
    words = "import", table, file, "--set", "damage_type=crushing"
    first = run(*words)
    assert "The notes for ray, since a secret keeps its own" in first.out
    assert "Secret here: ray." in first.err
    campaign = read_campaign(file)
    ray = campaign.custom.weapons["ray"]
    assert (campaign.secrets, str(ray.damage), ray.note) == ({"ray"}, "9d9", "Cursed.")
    assert run(*words, "--secret").err == ""
    assert read_campaign(file).secrets == {"ray", "cane"}
    assert refusal("import", table, tmp_path / "pack.json", "--secret").startswith("--secret: ")
