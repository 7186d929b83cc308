from pathlib import Path

import pytest

from armorgui.core.errors import InputError
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.sheets.file_names import ending_in, export_name, file_name
from armorgui.sheets.formats import FORMATS, ExportRequest, exported
from tests.making import wearing


def no_pdf(loadout, units):
    raise InputError("no font is installed")


@pytest.mark.parametrize("suffix", FORMATS)
def test_each_known_suffix_is_made_in_any_letter_case(suffix):
    path, hale = Path(f"hale{suffix.upper()}"), wearing(name="Hale")
    data = exported(path, ExportRequest(hale, DEFAULT_UNITS, lambda *_: b"%PDF", lambda *_: b"PNG"))
    starts = {".json": "{", ".pdf": "%PDF", ".md": "# Hale", ".csv": "Weapon,", ".xlsx": "PK"}
    starts |= {".png": "PNG", ".txt": "Character: Hale"}
    assert data.decode("utf-8-sig", "replace").startswith(starts[suffix])


@pytest.mark.parametrize("name", ["hale.docx", "hale"])
def test_an_unknown_suffix_lists_the_known_ones(name):
    with pytest.raises(InputError, match=r"\.png, \.pdf, \.xlsx, \.json, \.md, \.txt or \.csv"):
        exported(Path(name), ExportRequest(wearing(), DEFAULT_UNITS, no_pdf, no_pdf))


def test_a_failure_names_the_file():
    with pytest.raises(InputError, match=r"hale\.pdf: no font"):
        exported(Path("hale.pdf"), ExportRequest(wearing(), DEFAULT_UNITS, no_pdf, no_pdf))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Inspector Hale", "Inspector Hale.md"),
        ("", "Unnamed character.md"),
        ("../../a\\b", "a b.md"),
        ('Who? "Me": <no>|*\x07.', "Who Me no.md"),
        ("???", "loadout.md"),
        ("-rf", "rf.md"),
        ("Con", "_Con.md"),
        ("lpt1.old", "_lpt1.old.md"),
        ("Conan", "Conan.md"),
        ("a" + "鎧" * 199, "a" + "鎧" * 39 + ".md"),
    ],
)
def test_a_suggested_name_is_safe_everywhere(name, expected):
    assert file_name(wearing(name=name).title, ".md") == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Dr. Watson", "Dr. Watson.json"),
        ("thug v1.2", "thug v1.2.json"),
        ("Hale Jr.", "Hale Jr.json"),
        ("hale.JSON", "hale.JSON"),
    ],
)
def test_a_suffix_is_added_unless_it_is_there(typed, expected):
    assert ending_in(Path("a.b", typed), ".json") == Path("a.b", expected)


def test_an_opened_export_is_not_offered_its_own_name():
    own = Path("hale (Export).json")
    assert export_name(wearing(name="Hale"), ".json", own) == "Hale (export 2).json"
