from pathlib import Path

import pytest

from armorgui.core.errors import InputError
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.sheets.export import export
from armorgui.sheets.file_names import FORMATS, ending_in, export_name, file_name
from tests.making import wearing


def no_pdf(loadout, units):
    raise InputError("no font is installed")


@pytest.mark.parametrize("suffix", FORMATS)
def test_each_known_suffix_is_written_in_any_letter_case(suffix, tmp_path):
    path = tmp_path / f"hale{suffix.upper()}"
    export(path, wearing(name="Hale"), DEFAULT_UNITS, lambda loadout, units: b"%PDF")
    starts = {".json": "{", ".pdf": "%PDF", ".md": "# Hale", ".csv": "Weapon,", ".xlsx": "PK"}
    assert path.read_text("utf-8-sig", "replace").startswith(starts[suffix])


@pytest.mark.parametrize("name", ["hale.docx", "hale"])
def test_an_unknown_suffix_lists_the_known_ones(name, tmp_path):
    with pytest.raises(InputError, match=r"\.json, \.pdf, \.md, \.xlsx or \.csv"):
        export(tmp_path / name, wearing(), DEFAULT_UNITS, no_pdf)
    assert not (tmp_path / name).exists()


def test_a_failure_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "hale.pdf"
    path.write_bytes(b"old")
    with pytest.raises(InputError, match=r"hale\.pdf: no font"):
        export(path, wearing(), DEFAULT_UNITS, no_pdf)
    assert path.read_bytes() == b"old"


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
