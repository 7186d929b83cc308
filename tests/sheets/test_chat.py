import re

import pytest
from markdown_it import MarkdownIt

from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.sheets.chat import chat_summary
from armorgui.sheets.verdict import verdict
from tests.making import wearing
from tests.sheets.samples import EXAMPLES, UNWEARABLE, gun, overloaded

# What Discord or Slack acts on: mentions, markup, emoji codes, addresses and the starts of lines.
ACTIVE = re.compile(
    r"[@#*_~`|<>\[\]\\]|:\S+:|://|\w\.[a-z]|\d\.\d+\.\d|^\s*([-+/!]|\d+\.|s/)", re.M | re.I
)


def summary(loadout):
    return chat_summary(loadout, DEFAULT_UNITS)


def test_the_worked_example():
    character = {"calling": "Surgeon", "level": 2, "weapons": ["32-long"], "wounds": 3}
    loadout = wearing(
        "shirt", "silk-vest-10", "everyday-clothes", name="Dr. Hale", character=character
    )
    assert summary(loadout).splitlines() == [
        "Character: Dr. Hale · Surgeon · Level 2",
        "Dexterity 10 · Armor Class 10 · Hit points 7 of 10",
        "Wears, outermost first: Everyday clothes (DR 1); Silk vest, 10 layers (1d4+2); "
        "Shirt (No DR)",
        "Weight ≈2 lb · Cost ≈$400",
        "Their armor is hidden.",
        verdict(loadout, DEFAULT_UNITS),
        "Carries: .32 Long (1d6+3 impaling)",
        "Victorian rules · ≈ marks an estimate",
    ]


def test_the_examples_lose_nothing():
    for loadout in EXAMPLES:
        text = summary(loadout)
        assert all(worn.name in text for worn in loadout.outfit)
        assert (ACTIVE.search(text), "…" in text) == (None, False)


def test_an_outfit_with_an_error_says_why_and_stops_nothing():
    text = summary(UNWEARABLE)
    assert f"cannot be worn. {UNWEARABLE.problems[0].message}" in text
    assert "stops" not in text


@pytest.mark.parametrize("loadout", [overloaded(), overloaded("🛡"), overloaded("@")])
def test_it_fits_one_message_and_says_if_it_is_cut(loadout):
    text = summary(loadout)
    assert 400 < len(text.encode("utf-16-le")) / 2 < 2000
    assert "…" in text
    assert "Hit points" in text


@pytest.mark.parametrize(
    "name",
    [
        "@everyone @here <@123456789012345678> <!channel> #general <t:1:R>",
        "**a** _b_ ~~c~~ ||d|| `e` ```f``` \\",
        "[a](https://example.com) www.example.com discord.gg/x 10.0.0.1 a@b.org",
        ":skull: <:x:1>",
        *("> quote", "-# small", "1. first", "/giphy x", "!roll 1d6", "s/a/b", "a\n# b\u2028- c"),
    ],
)
def test_no_name_can_ping_link_or_format(name):
    loadout = wearing(
        "hat",
        name=name,
        character={"weapons": ["gun"], "calling": name},
        custom={
            "items": [{"id": "hat", "name": name, "slot": "helmet", "halved_by_smokeless": True}],
            "weapons": [gun("gun", name=name)],
        },
    )
    text = summary(loadout)
    assert ACTIVE.search(text) is None
    tokens = MarkdownIt().parse(text)
    kinds = {each.type for token in tokens for each in token.children or [token]}
    assert kinds == {"paragraph_open", "paragraph_close", "text", "softbreak"}
