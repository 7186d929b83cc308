"""Every hand-out says which outfit it shows, and only the places where something is stopped."""

import pytest

from armorgui.core.values.units import Units
from armorgui.sheets.chat import chat_summary
from armorgui.sheets.file_names import export_name
from armorgui.sheets.markdown import markdown
from armorgui.sheets.overview import overview
from armorgui.sheets.party_sheet import Lineup, party_sheet
from tests.making import wearing
from tests.sheets.samples import texts

STREET = {"name": "Street", "layers": []}


def in_outfit(**worn):
    return wearing("shirt", name="Ada", character={"worn_outfit": worn, "outfits": [STREET]})


def hand_outs(loadout):
    return [
        markdown(loadout, Units()),
        chat_summary(loadout, Units()),
        overview(loadout, Units()).subtitle,
        " ".join(texts(party_sheet(Lineup([loadout]), Units()).sections[0])),
        export_name(loadout, ".pdf", None),
    ]


@pytest.mark.parametrize("private", [False, True])
def test_each_names_the_worn_outfit_unless_it_is_private(private):
    said = hand_outs(in_outfit(name="Ball", private=private))
    assert ["Ball" in text for text in said] == [not private] * 5
    assert not any("Street" in text for text in said)


def test_an_only_outfit_with_no_name_goes_unsaid():
    assert not any("Wearing" in text or "Outfit 1" in text for text in hand_outs(wearing("shirt")))


def test_the_name_is_text():
    sheet, chat, _, _, file = hand_outs(in_outfit(name="*a*/@all"))
    assert r"Wearing “\*a\*/\@all”" in sheet
    assert ("*" in chat, "@" in chat, file) == (False, False, "Ada ( a @all).pdf")


def test_places_where_nothing_is_stopped_are_left_out():
    vest = wearing("shirt", "hunting-vest")
    assert "Nothing is stopped." in markdown(wearing("shirt"), Units())
    (heading,) = (line for line in markdown(vest, Units()).splitlines() if "| Against" in line)
    assert heading.replace("|", "").split() == ["Against", "Torso"]
