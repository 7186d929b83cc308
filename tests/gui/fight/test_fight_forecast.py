"""The forecast under the roster."""

from dataclasses import replace
from threading import current_thread, main_thread

import pytest
from PySide6.QtWidgets import QWidget

from armorgui.gui.fight import fight_forecast as module
from armorgui.gui.fight.fight_forecast import FightForecast
from armorgui.gui.state.document import Document
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.boxes import column
from tests.gui.driving import activate, settle, type_into
from tests.gui.reading import unreadable
from tests.making import campaign_of, member

ANN = member("Ann", weapons=["32-long"], attack_bonus=2)
CAD = member("Cad", side="foes", weapons=["club"], attack_bonus=9, strength=9, hit_points=20)


@pytest.fixture
def runs(monkeypatch):
    """For each calculation, whether it was on the window's thread."""
    runs, forecast = [], module.forecast

    def counting(*arguments):
        runs.append(current_thread() is main_thread())
        return forecast(*arguments)

    monkeypatch.setattr(module, "forecast", counting)
    monkeypatch.setattr(FightForecast, "PAUSE_MS", 0)
    monkeypatch.setattr(FightForecast, "STALE_MS", 0)
    return runs


@pytest.fixture
def panel(qtbot, runs):
    parent = QWidget()
    qtbot.addWidget(parent)
    workspace = Workspace(parent)
    workspace.add_document(Document(campaign_of(ANN, CAD)))
    parent.setLayout(column(panel := FightForecast(workspace), None))
    parent.show()
    activate(parent)
    yield panel
    parent.hide()


@pytest.fixture
def verdict(panel, qtbot):
    def verdict():
        qtbot.waitUntil(lambda: not panel._job.running, timeout=30_000)
        settle()
        return panel.headline.text(), panel.box.property("tone")

    return verdict


def change(panel, name, away=False, **stats):
    def edit(campaign):
        old = campaign.who(name)
        return campaign.with_member(replace(old, away=away, character=old.character.but(**stats)))

    panel.workspace.edit_campaign("Change", edit)


def test_it_keeps_up_with_the_fight_at_one_height(panel, verdict):
    assert verdict()[1] == "bad"
    assert unreadable(panel) == []
    height = panel.height()
    change(panel, "Cad", wounds=19)
    # She hits 55% of the time, he 95%, and any hit ends it: 0.55 / 0.9775 × (1 + 0.05) / 2 = 0.295.
    assert verdict() == ("The party wins about 30% of the time.", "bad")
    type_into(panel.range_box, "50")
    # A free shot at 45% first: 0.45 + 0.55 × 0.295 = 0.61.
    assert verdict() == ("The party wins about 60% of the time.", "warn")
    assert "close by ≈30 ft a round" in panel.guide.toolTip()
    change(panel, "Cad", wounds=20)
    assert verdict() == ("The party has won: every foe is down.", "accent")
    assert panel.height() == height


def test_it_is_worked_out_off_the_windows_thread_and_only_for_a_real_change(panel, verdict, runs):
    verdict()
    change(panel, "Ann", note="Lies")
    panel.workspace.ask(range_ft=70)
    verdict()
    assert runs == [False]
    for wounds in (1, 2, 3):
        change(panel, "Ann", wounds=wounds)
    verdict()
    assert runs == [False, False]


def test_with_one_side_here_it_takes_no_room_until_the_other_returns(panel, verdict, qtbot):
    before = verdict()
    change(panel, "Cad", away=True)
    qtbot.waitUntil(lambda: panel.height() == 0)
    change(panel, "Cad")
    assert (verdict(), panel.box.isVisible()) == (before, True)
