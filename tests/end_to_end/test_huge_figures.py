"""The largest dice and hit points that the limits allow leave the window working."""

from threading import Event, current_thread, main_thread

import pytest

from armorgui.core import limits
from armorgui.core.dice import odds
from armorgui.core.work import checkpoint
from armorgui.gui.state.job import Job
from tests.gui.driving import open_loadout, press, worn
from tests.gui.reading import open_tab
from tests.making import wearing


def titan(cannon):
    gun = {"kind": "pistol", "ammunition": "pistol", "caliber": 0.32, "range_increment_ft": 20}
    return wearing(
        "shirt",
        "mattress",
        character={"hit_points": limits.NUMBER},
        custom={
            "items": [{"id": "mattress", "name": "Mattress", "slot": "vest", "vest_dice": "50d10"}],
            "weapons": [{"id": "cannon", "name": "Cannon", "damage": cannon, **gun}],
        },
        threats=["cannon"],
    )


# Each has dice of its own, or the first to run would leave its answer in the cache for the rest.
@pytest.mark.parametrize(
    ("tab", "dice"),
    [("What if", "1d500"), ("Threats", "1d499"), ("Compare", "1d498"), ("Tailor", "1d497")],
)
def test_an_edit_is_made_while_the_odds_are_still_being_counted(
    window, qtbot, monkeypatch, tab, dice
):
    counting, edited = Event(), Event()

    def held_up():
        assert current_thread() is not main_thread()
        counting.set()
        edited.wait(60)
        checkpoint()

    panel = open_tab(window, tab)
    window.workspace.ask(weapon="cannon")
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(odds, "checkpoint", held_up)
    open_loadout(window, titan(dice))
    assert counting.wait(60)
    said = panel.status.message if tab == "Tailor" else panel.answer.headline
    qtbot.waitUntil(lambda: said.text().endswith("…"), timeout=30_000)
    for key in ("Ctrl+L", "Del"):
        press(window, key)
    assert worn(window) == ["shirt"]
    edited.set()


def test_how_long_a_million_hit_points_last_comes_with_the_odds(window, qtbot, monkeypatch):
    panel = window.advice.what_if()
    window.workspace.ask(weapon="cannon", range_ft=5)
    monkeypatch.setattr(Job, "PATIENCE_SECONDS", 0)
    open_loadout(window, titan("1d500+20000"))
    qtbot.waitUntil(lambda: panel.bars.odds is not None, timeout=60_000)
    assert panel.bars.odds.worst_damage == 30_750
    # It takes 33 hits' worth of about 30,375. One hit in twenty does double.
    assert panel.answer.headline.text() == "It takes about 32 hits to drop them."
    press(window, "Ctrl+Return")
    assert window.workspace.loadout.character.wounds > 30_000
