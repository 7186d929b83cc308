"""The box that tries a piece on."""

import re
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QCoreApplication, QEvent

from armorgui.core import edits
from armorgui.core.campaign.campaign import Campaign
from armorgui.rules import RULESETS
from tests.gui.driving import open_loadout, press
from tests.gui.pointing import click_row, in_wardrobe, point_at
from tests.gui.reading import history
from tests.making import wearing


def said(window):
    return window.wardrobe.preview.accessibleDescription()


def number(text):
    """The last in a text about attacks to down, which has none if it is "never"."""
    found = re.findall(r"\d[\d.]*", text.replace(",", ""))
    return float(found[-1]) if found else inf


def test_pointing_at_a_piece_shows_what_it_would_change_and_changes_nothing(window):
    point_at(*in_wardrobe(window, "hunting-vest"))
    assert said(window) == (
        "With Hunting vest. Lasts, all threats: 13 → 12 attacks. "
        ".32 Long at 20 ft: 21 → 17 attacks. Dexterity: 14 → 10. Armor Class: 12 → 10. "
        "Looks: hidden → noticeable."
    )
    assert history(window) == []
    QCoreApplication.sendEvent(window.wardrobe.view, QEvent(QEvent.Type.Leave))
    assert said(window).startswith("Try something on.")


def test_reaching_a_piece_by_keyboard_shows_its_clash(window):
    open_loadout(window, wearing("shirt", "mesh-mail"))
    click_row(*in_wardrobe(window, "bulletproof-jacket"))
    press(window, "Down")
    assert said(window) == "With Cuirass. Mail cannot go with plate."


def test_the_preview_follows_the_question(window):
    point_at(*in_wardrobe(window, "cuirass"))
    window.workspace.ask(weapon="knife")
    assert "Knife: " in said(window)


@st.composite
def trials(draw):
    rules = draw(st.sampled_from(list(RULESETS.values())))
    pieces = st.sampled_from(list(rules.catalog.gear.pieces.values()))
    outfit = draw(st.lists(pieces, max_size=4, unique_by=lambda piece: piece.slot))
    loadout = wearing(*(piece.id for piece in outfit), ruleset=rules.id)
    return edits.in_wearing_order(loadout), draw(st.sampled_from(list(loadout.offered.pieces)))


@settings(max_examples=30)
@given(trials())
def test_a_preview_equals_its_result(window, trial):
    loadout, id_ = trial
    window.workspace.edit_campaign("Start again", lambda _: Campaign.of(loadout))
    click_row(*in_wardrobe(window, id_))
    changes, clashes = window.wardrobe.preview.preview
    no_room = "no room for another" in window.wardrobe.preview.accessibleDescription()
    assert changes or clashes or no_room
    press(window, "Return")
    assert not (no_room and window.workspace.loadout.legal)

    stats = {tile.stat.label: tile.stat.text for tile in window.outfit.stats.tiles}
    stats["Looks"] = window.outfit.notice.text().lower()
    if changes and changes[0].label == "Lasts, all threats":
        (_, _, threats, _), (_, _, question, _), *changes = changes
        assert number(threats) == pytest.approx(number(stats["Lasts"]), abs=0.5)
        headline = window.advice.what_if().answer.headline.text()
        assert number(question) == pytest.approx(number(headline), abs=0.5)
    for change in changes:
        assert change.after == stats[change.label]
    flagged = [box.message.text() for box in window.outfit.problems.boxes]
    assert all(clash.message in flagged for clash in clashes)
