import re

import pytest
from markdown_it import MarkdownIt

from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.sheets.chat import chat_summary
from tests.making import wearing
from tests.sheets.samples import EXAMPLES, UNWEARABLE, gun, overloaded

# What Discord or Slack acts on: mentions, markup, emoji codes, addresses and the starts of lines.
ACTIVE = re.compile(
    r"[@#*_~`|<>\[\]\\]|:\S+:|://|\w\.[a-z]|\d\.\d+\.\d|^\s*([-+/!]|\d+\.|s/)", re.M | re.I
)


def summary(loadout):
    return chat_summary(loadout, DEFAULT_UNITS)


def test_the_worked_example():
    character = {"character_class": "worldly", "level": 2, "weapons": ["32-long"], "wounds": 3}
    text = summary(
        wearing("shirt", "silk-vest-10", "everyday-clothes", name="Dr. Hale", character=character)
    )
    for expected in (
        "Loadout: Dr. Hale\nDetective, rogue, ranger or bard · Level 2 · Victorian rules\n",
        "Hit points: 7 (left of 10)\n",
        "Will it be noticed? Hidden.",
        "• Everyday clothes (DR 1)\n• Silk vest, 10 layers (1d4+2)\n• Shirt (No DR)\n",
        "Carries:\n• .32 Long (1d6+3 impaling)\n",
        "Torso:\n• Hand weapons, arrows: 2; if wet, 1\n",
        ": 1 + vest 1d4+2; if wet, 1 + vest (1d4+2)÷2\n",
        "Arms, legs: 1\n\n",
    ):
        assert expected in text
    assert text.endswith("≈ marks an estimate")


def test_the_examples_lose_nothing():
    for loadout in EXAMPLES:
        text = summary(loadout)
        assert all(worn.name in text for worn in loadout.outfit)
        assert (ACTIVE.search(text), "…" in text) == (None, False)


def test_an_outfit_with_an_error_says_why_and_stops_nothing():
    text = summary(UNWEARABLE)
    assert f"cannot be worn:\n• {UNWEARABLE.problems[0].message}" in text
    assert "Damage stopped" not in text


def huge_table():
    dice = "+".join(f"1d{sides}" for sides in range(2, 32))
    vest = {"id": "vest", "name": "Vest", "slot": "vest", "vest_dice": dice}
    worn = "shirt", "vest", "cuirass", "everyday-clothes"
    carried = {"weapons": ["32-long", "455-webley", "saber", "knife"]}
    return wearing(*worn, character=carried, custom={"items": [vest]})


@pytest.mark.parametrize("loadout", [overloaded(), overloaded("🛡"), overloaded("@"), huge_table()])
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
        character={"weapons": ["gun"]},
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
