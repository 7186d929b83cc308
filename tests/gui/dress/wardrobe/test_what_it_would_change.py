"""The box that tries a piece on."""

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


def test_pointing_at_the_jacket_shows_what_it_would_change_and_changes_nothing(window):
    point_at(*in_wardrobe(window, "bulletproof-jacket"))
    assert said(window) == (
        "With Bulletproof jacket. Dexterity: 14 → 10 worse. Armor Class: 12 → 10 worse. "
        ".32 Long, per shot: 0.41 → 0.02 better."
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
    assert "Knife, per attack" in said(window)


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
    means = window.advice.what_if().answer.details.text().split(" · ")
    for change in changes:
        assert change.after == stats.get(change.label, means[-1].split(" ")[0])
    flagged = [banner.message.text() for banner in window.outfit.problems.banners]
    assert all(clash.message in flagged for clash in clashes)
