"""What people type, and what it is taken to mean."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armorgui.core.attack import Attack
from armorgui.core.campaign.character import Character, Limits
from armorgui.core.dice.dice import Dice
from armorgui.core.errors import InputError
from armorgui.core.values.fields import field_specs
from armorgui.core.values.readers import SCRIPT, Style, reader_for
from armorgui.core.values.units import Distance, Measure, Money, Units, Weight
from armorgui.rules import ruleset
from armorgui.rules.heavy_ammunition import Plate

VICTORIAN = ruleset("victorian")
MODELS = VICTORIAN.piece_model, VICTORIAN.weapon_model, VICTORIAN.house_rules_model
SPECS = {n: s for m in (Attack, Character, Plate, *MODELS) for n, s in field_specs(m).items()}
READERS = {name: reader for name, spec in SPECS.items() if (reader := reader_for(spec))}
GERMAN = Style(decimal_comma=True)
POUND_IN_GRAMS = 453.59237

styles = st.builds(
    Style,
    st.builds(
        Units,
        distance=st.sampled_from(Distance),
        weight=st.sampled_from(Weight),
        money=st.sampled_from(Money),
    ),
    st.booleans(),
)


def read(field, text, style=SCRIPT):
    return READERS[field].read(text, style)


ORDINARY = {
    "defensive_adjustment": {"−2": -2, "–2": -2, "+3": 3, " 4 ": 4, "12.0": 12},
    "hit_points": {"1,000": 1000, "1 000": 1000, "١٢": 12},
    "weight_lb": {
        "2 lb.": 2,
        "2 lbs": 2,
        "1/2 lb.": 0.5,
        "½": 0.5,
        "4 oz.": 0.25,
        "≈2 lb": 2,
        "1½": 1.5,
        "1 1/2 lb": 1.5,
        "2 lb 4 oz": 2.25,
        "500 g": 500 / POUND_IN_GRAMS,
        "1,500 g": 1500 / POUND_IN_GRAMS,
    },
    "cost_usd": {"20£": 100, "£2 10s": 12.5, "2s 6d": 0.625, "$50†": 50, "≈$1,200": 1200},
    "range_ft": {
        "30’": 30,
        "1,200 ft.": 1200,
        " 20 FT. ": 20,
        "7 yd": 21,
        "6.1m": 6.1 / 0.3048,
        "5' 6\"": 5.5,
        "20 f": 20,
        "1e2": 100,
        ".5": 0.5,
        "30.48 metres": 100,
    },
    "caliber": {
        "9mm": 0.354,
        ".32 ACP": 0.32,
        ".44-40": 0.44,
        "7.62x51mm": 0.3,
        "0,455": 0.455,
        ".30-06": 0.3,
        "9×19": 0.354,
        "0.32 in": 0.32,
        "11.43 mm": 0.45,
        "1.5": 1.5,
    },
    "gauge": {"12 ga": 12, ".410": 67, "410": 67, "12-gauge": 12, "410 bore": 67},
    "critical_multiplier": {"×1.5": 1.5, "x3": 3, "×≈2": 2, "2½": 2.5},
    "thickness_mm": {"2 cm": 20, "1 in": 25.4, "30mm": 30},
    "angle": {"45°": 45},
    "range_m": {"1,000": 1000, "1000 ft": 304.8, "2 km": 2000},
}


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [(f, t, v) for f, cases in ORDINARY.items() for t, v in cases.items()],
)
@pytest.mark.parametrize("style", [SCRIPT, GERMAN], ids=["point", "comma"])
def test_an_ordinary_way_to_write_a_figure_is_read_in_any_country(field, text, value, style):
    assert read(field, text, style) == pytest.approx(value, rel=1e-12)


REFUSED = {
    "dexterity": {"14+2": "is a sum", "1000": "limit of 999", "-5": "0 or more", "": "is empty"},
    "hit_points": {"12.5": "not a whole number", "18-4": "two numbers", "1 2": "not a whole"},
    "dr_hand": {"4/2": "two numbers", "2.5": "not a whole", "1d4": "is dice", "4²": "not a whole"},
    "critical_multiplier": {"150": "limit of 100", "2,5": "comma", "inf": "not a number"},
    "damage": {
        "2-12": "such as 2d6",
        "1-4d8": "is a span of dice",
        "2 to 3d6": "is a span of dice",
        "1d8/1d6": "two rolls",
        "2d6²": "not dice",
        "1d0": "no sides",
    },
    "range_ft": {
        "20/60": "two numbers",
        "5 miles": '"miles"',
        "1.2.3": "point",
        "far": "not a distance",
        "400000 m": "limit of 1,000,000 ft",
        "9" * 5000: "too long",
        "6 m 2 ft": "not a",
    },
    "cost_usd": {"25-50": "two numbers", "50 gp": '"gp"', "2/6": "two numbers", "$5 10s": "not a"},
    "weight_lb": {"4/2": "two numbers", "1/0": "two numbers", "2 lb 3": "not a weight"},
    "caliber": {"32": "under 2", ".577/450": "two numbers", ".32-.38": "two numbers", "0": "more"},
}


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        pytest.param(field, text, cause, id=f"{field}-{text[:12]}")
        for field, cases in REFUSED.items()
        for text, cause in cases.items()
    ],
)
def test_anything_doubtful_is_refused_with_its_cause(field, text, cause):
    with pytest.raises(InputError) as refusal:
        read(field, text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "dice"),
    [("2d6*", "2d6"), ("2d-1", "2d6-1"), ("≈2D4 + 2", "2d4+2"), ("2W6", "2d6"), ("5", "5")],
)
def test_dice_are_read_as_players_write_them(text, dice):
    assert str(read("damage", text)) == dice


def test_a_file_may_still_hold_a_sum_that_a_box_would_refuse():
    knife = VICTORIAN.catalog.gear.weapons["knife"]
    assert knife.but(damage="2-12").damage == Dice((), -10)
    assert knife.but(damage="1-4d8").damage == Dice(((-4, 8),), 1)


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("cost_usd", "$1,050", 1050),
        ("cost_usd", "1.050", 1050),
        ("cost_usd", "1.050,5", 1050.5),
        ("cost_usd", "$1,050.50", 1050.5),
        ("cost_usd", "1 050,5", 1050.5),
        ("range_ft", "7,5", 7.5),
        ("weight_lb", "45.359,237 g", 100),
        ("weight_lb", "1.500 g", pytest.approx(1500 / POUND_IN_GRAMS)),
        ("weight_lb", "1,250", 1.25),
        ("critical_multiplier", "1.125", 1.125),
        ("critical_multiplier", ",5e1", 5),
    ],
)
def test_where_the_comma_is_the_decimal_mark(field, text, value):
    assert read(field, text, GERMAN) == value


def test_a_bare_number_is_in_the_users_unit():
    yards = Style(Units(distance="yards"))
    assert (read("range_ft", "7", yards), read("range_ft", "7 ft", yards)) == (21, 7)


@settings(max_examples=400)
@given(
    st.sampled_from(["range_ft", "weight_lb", "cost_usd"]),
    st.integers(0, 900_000_000) | st.integers(0, 3_000_000),
    styles,
)
def test_any_amount_that_is_shown_can_be_typed_back(field, thousandths, style):
    stored, measure = thousandths / 1000, SPECS[field].measure
    size = {"yards": 3, "meters": 3.2808399, "kilograms": 2.2046226, "pounds-sterling": 5}
    half_a_step = size.get(getattr(style.units, measure.value), 1) * 0.0501
    for shown in (style.units.text(measure, stored), READERS[field].write(stored, style)):
        for marked in (shown, f"≈{shown}", f"{shown}†"):
            assert read(field, marked, style) == pytest.approx(stored, abs=half_a_step)


@settings(max_examples=400)
@given(st.sampled_from([n for n in READERS if SPECS[n].kind is not Dice]), st.data(), styles)
def test_any_number_that_a_box_shows_can_be_typed_back(field, data, style):
    spec, (ge, le, gt, lt) = SPECS[field], SPECS[field].bounds
    scale = 1 if spec.kind is int else 1000
    low, high = (ge * scale if gt is None else 20), (le * scale if lt is None else lt * scale - 1)
    value = spec.kind(Fraction(data.draw(st.integers(low, high * 9 // 10)), scale))
    style = style._replace(units=Units())
    assert read(field, READERS[field].write(value, style), style) == value


def test_a_gauge_of_410_in_an_old_file_is_not_shown_as_the_shotgun_of_that_name():
    assert read("gauge", READERS["gauge"].write(410.0, SCRIPT)) == 410


@settings(max_examples=1500)
@given(
    st.sampled_from(list(READERS)), st.text("0123456789 .,-+/dexmgs$£'½²*≈\0", max_size=9), styles
)
def test_any_text_gives_a_value_that_its_model_takes_or_one_message(field, text, style):
    try:
        value = read(field, text, style)
    except InputError:
        return
    ge, le, gt, lt = SPECS[field].bounds
    assert isinstance(value, SPECS[field].kind)
    assert isinstance(value, Dice) or (value >= ge if gt is None else value > gt)
    assert isinstance(value, Dice) or (value <= le if lt is None else value < lt)


def test_a_heavy_weight_is_shown_without_a_comma():
    assert Units().text(Measure.WEIGHT, 1250) == "1250 lb"


def test_a_price_in_a_box_has_both_of_its_cents():
    assert READERS["cost_usd"].write(12.5, SCRIPT) == "$12.50"


def test_a_limit_on_a_penalty_can_be_typed_as_the_penalty_is_shown():
    reader = reader_for(field_specs(Limits)["max_dex_penalty"])
    assert [reader.read(text, SCRIPT) for text in ("−2", "2")] == [2, 2]
