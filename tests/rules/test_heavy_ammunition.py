import pytest

from armorgui.rules.heavy_ammunition import Plate, rounds


def named(part):
    (found,) = (each for each in rounds() if part in each.name)
    return found


def judged(part, thickness, angle, meters):
    return named(part).against(Plate(thickness_mm=thickness, angle=angle, range_m=meters))


def test_the_fifteen_rounds_have_their_listed_figures():
    assert [(r.name.split()[0], r.thickness_mm, r.angle, r.range_m) for r in rounds()] == [
        ("7.62×51", 15, 0, 250),
        ("12.7×99", 22, 0, 100),
        ("12.7×99", 16, 30, 400),
        ("12.7×99", 25, 0, 1000),
        ("12.7×99", 11, 45, 1000),
        ("20×139", 32, 0, 1000),
        ("25×137", 26, 60, 2000),
        ("25×137", 35, 60, 1200),
        ("25×137", 42, 60, 1000),
        ("30×165", 18, 60, 1000),
        ("30×170", 40, 45, 1500),
        ("30×173", 12, 60, 1000),
        ("35×228", 48, 60, 1000),
        ("35×228", 100, 0, 1000),
        ("40×365", 100, 0, 1500),
    ]
    assert [each for each in rounds() if each.note] == [named("Raufoss")]


@pytest.mark.parametrize(
    ("plate", "verdict", "why"),
    [
        ((16, 30, 400), "pierces", "Within what it is listed"),
        ((1, 0, 0), "pierces", "Within what it is listed"),
        ((16.1, 30, 400), "does-not", "Thicker"),
        ((17, 31, 401), "does-not", "Thicker"),
        ((16, 31, 400), "cannot-tell", "but more angled"),
        ((1, 0, 401), "cannot-tell", "but farther"),
        ((17, 29, 400), "cannot-tell", "but less angled"),
        ((99, 60, 399), "cannot-tell", "but nearer"),
    ],
)
def test_a_round_answers_only_what_its_figure_can_tell(plate, verdict, why):
    judgement = judged("NM 140", *plate)
    assert judgement.verdict == verdict
    assert why in judgement.reason


def test_a_missing_angle_counts_as_head_on():
    assert judged("M993", 15, 0, 250).verdict == "pierces"
    assert judged("M993", 15, 1, 250).verdict == "cannot-tell"


def test_the_bofors_cannot_tell_between_its_two_figures():
    verdicts = [judged("Bofors", mm, 0, 1500).verdict for mm in (100, 101, 120, 121)]
    assert verdicts == ["pierces", "cannot-tell", "cannot-tell", "does-not"]
    assert "uncertain" in judged("Bofors", 110, 0, 1500).reason


@pytest.mark.parametrize(
    ("part", "plate", "estimate"),
    [
        # Listed with 32 mm, head-on, at 1,000 m. At 60° a plate is twice as thick.
        ("Rheinmetall", (2, 10, 1000), "pierces"),
        ("Rheinmetall", (16, 60, 1000), "pierces"),
        ("Rheinmetall", (16.1, 60, 1000), "does-not"),
        ("Rheinmetall", (16.1, 60, 999), None),
        ("Rheinmetall", (16, 60, 1001), None),
        ("Rheinmetall", (16, 0, 2000), "pierces"),
        ("Rheinmetall", (8, 60, 2000), "pierces"),
        ("Rheinmetall", (16.1, 0, 2000), None),
        ("Rheinmetall", (1, 0, 2001), None),
        ("Rheinmetall", (64, 0, 10), None),
        ("Rheinmetall", (64.1, 0, 10), "does-not"),
        ("Rheinmetall", (1, 90, 10), "does-not"),
        # Listed with 42 mm at 60°, which is 84 head-on.
        ("M935A2", (84, 0, 1000), "pierces"),
        ("M935A2", (85, 0, 1000), "does-not"),
        # 100 mm counts towards "pierces", and 120 towards "does not".
        ("Bofors", (50, 60, 1500), "pierces"),
        ("Bofors", (51, 60, 1500), None),
        ("Bofors", (60, 60, 1500), None),
        ("Bofors", (61, 60, 1500), "does-not"),
        ("Bofors", (240, 0, 10), None),
        ("Bofors", (241, 0, 10), "does-not"),
    ],
)
def test_where_the_figure_cannot_tell_there_may_be_an_estimate(part, plate, estimate):
    judgement = judged(part, *plate)
    assert (judgement.verdict, judgement.estimate) == ("cannot-tell", estimate)


@pytest.mark.parametrize("thickness", [1, 999])
def test_a_sure_verdict_has_no_estimate(thickness):
    assert judged("Rheinmetall", thickness, 0, 1000).estimate is None
