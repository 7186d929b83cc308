import pytest
from markdown_it import MarkdownIt

from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.handout import one_line
from armorgui.sheets.markdown import markdown
from tests.making import wearing
from tests.sheets.samples import EXAMPLES, UNWEARABLE, named, texts

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def rendered(loadout):
    """The text of each heading, paragraph and cell, and the kinds of markup around them."""
    tokens = PARSER.parse(markdown(loadout, DEFAULT_UNITS))
    inlines = [token.children for token in tokens if token.type == "inline"]
    kinds = [token.type for token in tokens] + [child.type for each in inlines for child in each]
    return ["".join(child.content for child in each) for each in inlines], kinds


@pytest.mark.parametrize("loadout", EXAMPLES, ids=lambda loadout: loadout.title)
def test_it_says_all_that_the_sheet_does_in_order(loadout):
    text, position = "\n".join(rendered(loadout)[0]), 0
    for section in character_sheet(loadout, DEFAULT_UNITS).sections:
        for expected in texts(section):
            position = text.index(one_line(expected), position) + len(one_line(expected))


@pytest.mark.parametrize(
    "name",
    [
        "a | b \\| c \\",
        "*bold* _it_ ~~gone~~ `code`",
        "<script>x</script> &amp; <!--",
        "[link](x) ![picture](y) #",
        "one\n\n# two\r\n- three",
        "1. =first",
    ],
)
def test_a_name_is_only_text(name):
    texts, kinds = rendered(named(name))
    assert texts.count(" ".join(name.split())) == 3
    assert kinds == rendered(named("Plain"))[1]


def test_an_outfit_with_an_error_has_its_problems_and_no_damage():
    text = markdown(UNWEARABLE, DEFAULT_UNITS)
    assert f"**Error: {UNWEARABLE.problems[0].message}**" in text
    assert "Cuirass" in text
    assert "Look-up card" not in text
    assert "Damage Resistance" not in text


def test_wounds_house_rules_and_wetness_show_in_the_users_units():
    loadout = wearing(
        *("shirt", "silk-vest-10 wet"),
        character={"hit_points": 9, "wounds": 6, "bruises": 3},
        house_rules={"point_blank_ft": 9},
    )
    units = Units(distance="yards", weight="kilograms", money="pounds-sterling")
    text = " ".join(markdown(loadout, units).split())
    for expected in (
        "- Wounds: **6** - Bruises: **3** - Left: **Down**",
        "; Point blank: 3 yd (changed);",
        "| Silk vest, 10 layers (wet) | 1d4+2 · ≈0.91 kg · ≈£80 |",
    ):
        assert expected in text
    assert text.endswith("≈ marks an estimate")


def test_the_sheet_ends_by_explaining_both_marks():
    text = markdown(wearing("silk-vest-10"), DEFAULT_UNITS)
    assert text.endswith("≈ marks an estimate\n")


def test_the_sheet_says_whether_the_armor_will_be_noticed_and_why():
    assert "Will it be noticed? Obvious. Cuirass: no jacket, clothes or coat is over it." in (
        markdown(wearing("shirt", "cuirass"), DEFAULT_UNITS)
    )
    assert "noticed" not in markdown(wearing("cuirass", ruleset="rigid-soft"), DEFAULT_UNITS)
