"""The card that tries a piece on, and swapping one piece for another."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QCoreApplication, QEvent

from armorgui.core import edits
from armorgui.core.campaign.campaign import Campaign
from armorgui.gui.delegates.entry import owned_rect
from armorgui.gui.models.roles import UserRole
from armorgui.rules import RULESETS
from tests.gui.driving import open_loadout, press, settle, worn
from tests.gui.pointing import (
    click_at,
    click_row,
    double_click_at,
    drop,
    gap_over,
    in_outfit,
    in_wardrobe,
    picked_up,
    point_at,
    rect_of,
)
from tests.gui.reading import history
from tests.making import wearing

VEST, THICK = "silk-vest-10", "silk-vest-30"


@pytest.fixture
def window(window):
    window.outfit.show()
    settle()
    return window


def said(window):
    card = window.outfit.card
    return card.accessibleDescription() if card.isVisible() else ""


def test_a_thicker_vest_is_shown_in_place_of_hers_and_then_over_it(window):
    point_at(*in_wardrobe(window, THICK))
    assert said(window).startswith(
        "Silk vest, 30 layers. In place of her Silk vest, 10 layers: no real gain. "
        ".32 Long hits to drop her: 7.3 → 7.8. Weight: ≈3 lb → ≈7 lb. Over it: "
    )
    assert history(window) == []
    QCoreApplication.sendEvent(window.wardrobe.view, QEvent(QEvent.Type.Leave))
    assert said(window) == ""


def test_a_piece_with_no_room_is_only_swapped_and_one_that_is_worn_has_no_card(window):
    own = {"items": [{"id": "own", "name": "Own", "slot": "plate"}]}
    open_loadout(window, wearing("shirt", "own", custom=own))
    point_at(*in_wardrobe(window, "cuirass"))
    assert ("In place of their Own" in said(window), "Over it" in said(window)) == (True, False)
    click_row(*in_wardrobe(window, "own"))
    press(window, "Return")
    assert (said(window), history(window)) == ("", [])


def test_reaching_a_piece_by_keyboard_shows_its_clash(window):
    open_loadout(window, wearing("shirt", "mesh-mail"))
    click_row(*in_wardrobe(window, "bulletproof-jacket"))
    press(window, "Down")
    assert said(window) == "Cuirass. It cannot be worn. Mail cannot go with plate."


def test_the_card_follows_the_question_and_goes_once_the_piece_is_on(window):
    click_row(*in_wardrobe(window, "cuirass"))
    window.workspace.ask(weapon="knife")
    assert "Knife hits to drop her" in said(window)
    click_row(*in_wardrobe(window, THICK))
    press(window, "Return")
    assert said(window) == ""


def test_enter_swaps_and_with_shift_puts_on_over(window):
    open_loadout(window, wearing("shirt", VEST))
    click_row(*in_wardrobe(window, THICK))
    press(window, "Return")
    assert worn(window) == ["shirt", THICK]
    press(window, "Ctrl+Z")
    press(window, "Shift+Return")
    assert worn(window) == ["shirt", VEST, THICK]


def test_a_drop_on_the_layer_swaps_and_one_beside_it_adds_while_there_is_room(window):
    open_loadout(window, wearing("shirt", VEST))
    view, index = in_outfit(window, VEST)
    drop(view, picked_up(*in_wardrobe(window, THICK)), rect_of(view, index).center())
    assert worn(window) == ["shirt", THICK]
    drop(view, picked_up(*in_wardrobe(window, VEST)), gap_over(*in_outfit(window, THICK)))
    assert worn(window) == ["shirt", THICK, VEST]
    drop(window.outfit.area.viewport(), picked_up(*in_wardrobe(window, "cotton-vest-10")))
    assert worn(window) == ["shirt", THICK, "cotton-vest-10"]


def test_a_piece_is_marked_as_owned_by_its_box_or_by_space_and_stays_off(window):
    view, index = in_wardrobe(window, "cuirass")
    box, before = owned_rect(rect_of(view, index), view.font()).center(), worn(window)
    assert index.data(UserRole.PRICE) == "$1,050"
    click_at(view, box)
    assert index.data(UserRole.PRICE) == "owned"
    press(window, "Space")
    assert "cuirass" not in window.workspace.loadout.character.owns
    double_click_at(view, box)
    assert worn(window) == before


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
    click_row(*in_wardrobe(window, "winter-coat" if id_ == "shirt" else "shirt"))
    click_row(*in_wardrobe(window, id_))
    first = said(window).split("Over it")[0]
    before = {tile.stat.label: tile.stat.text for tile in window.outfit.stats.tiles}
    press(window, "Return")
    after = window.workspace.loadout
    assert bool(first) == (after.layers != loadout.layers)
    if loadout.legal:
        assert ("cannot be worn" in first) == (not after.legal)
    for stat in after.own_stats if after.legal else ():
        change = f"{stat.label}: {before[stat.label]} → {stat.text}."
        assert (change in first) == (before[stat.label] != stat.text)
