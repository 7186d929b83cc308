import pytest

from tests.cli.running import refusal, run


def rounds(*options):
    return run("ammo", "--json", *options).json["rounds"]


def test_with_no_plate_it_lists_the_rounds_and_the_note():
    assert len(rounds()) == 15
    assert not any("verdict" in each for each in rounds())
    text = run("ammo").out
    assert "100 mm, perhaps 120" in text
    assert "fragments" in text


@pytest.mark.parametrize(
    ("column", "field"),
    [("name", "name"), ("Thickness", "thickness_mm"), ("angle", "angle"), ("range", "range_m")],
)
def test_the_table_sorts_by_any_column(column, field):
    assert [each[field] for each in rounds("--sort", column)] == sorted(r[field] for r in rounds())


def test_each_round_pierces_the_very_plate_that_it_is_listed_with_and_no_thicker_one():
    for index, each in enumerate(rounds()):
        where = "--angle", each["angle"], "--range", each["range_m"]
        assert rounds("--thickness", each["thickness_mm"], *where)[index]["verdict"] == "pierces"
        assert rounds("--thickness", 121, *where)[index]["verdict"] == "does-not"


def test_a_range_is_in_meters_unless_it_says_otherwise():
    verdicts = [rounds("--thickness", 15, "--range", r)[0]["verdict"] for r in ("800", "800 ft")]
    assert verdicts == ["cannot-tell", "pierces"]


def test_the_text_says_why():
    text = " ".join(run("ammo", "--thickness", 15, "--range", 800).out.split())
    assert "250 m cannot tell No thicker, but farther than listed" in text


def test_an_estimate_is_marked_and_leaves_the_verdict_as_it_was():
    plate = "--thickness", 2, "--angle", 10, "--range", 1000
    answers = [(each["verdict"], each["estimate"]) for each in rounds(*plate)]
    too_far, sure, cannon = answers[0], answers[4], answers[5]
    assert (too_far, sure) == (("cannot-tell", None), ("pierces", None))
    assert cannon == ("cannot-tell", "pierces")
    text = " ".join(run("ammo", *plate).out.split())
    assert "1,000 m ≈probably pierces No thicker, but more angled" in text
    assert "steel are not told apart" in text


@pytest.mark.parametrize(
    ("options", "start"),
    [
        (["--thickness", "10"], "a plate needs both --thickness and --range"),
        (["--angle", "10"], "a plate needs both --thickness and --range"),
        (["--thickness", "-1", "--range", "5"], '--thickness: "-1" is too low'),
        (["--thickness", "nan", "--range", "5"], '--thickness: "nan" is not a thickness'),
        (
            ["--thickness", "1", "--range", "5", "--angle", "91"],
            '--angle: "91" is past the limit',
        ),
        (["--thickness", "1", "--range", "far"], '--range: "far" is not a distance'),
        (["--sort", "nmae"], '--sort: unknown value "nmae"; did you mean "name"?'),
    ],
)
def test_a_bad_option_is_named(options, start):
    assert refusal("ammo", *options).startswith(start)
