"""An edit is worked out and shown once, and only by what is in view."""

from collections import Counter

from armorgui.gui.actions import dressing
from armorgui.gui.panels.panel import Panel
from tests.gui.driving import open_campaign, press, settle, type_into
from tests.gui.reading import open_tab
from tests.gui.window.campaigns import turn_to
from tests.making import campaign_of, member


def test_each_panel_in_view_refreshes_once_for_an_edit_and_no_other_at_all(window, monkeypatch):
    def count(panel, refresh):
        return lambda: (counts.update([type(panel).__name__]), refresh())

    open_campaign(window, campaign_of("Ada"))
    open_campaign(window, campaign_of(member("Bo", "shirt"), "Cy"))
    press(window, "Ctrl+I")
    for name in ("Threats", "Compare", "Tailor", "What if"):
        open_tab(window, name)
    panels, counts, workspace = window.findChildren(Panel), Counter(), window.workspace
    for panel in panels:
        monkeypatch.setattr(panel, "refresh", count(panel, panel.refresh))
    once = Counter(type(panel).__name__ for panel in panels if panel.isVisible())
    assert {"WhatIfPanel", "OutfitPanel", "CharacterCard", "FileTabs"} < set(once)
    assert "ThreatsPanel" in {type(panel).__name__ for panel in panels} - set(once)

    for name, edit in {
        "put on": lambda: dressing.put_on(workspace, workspace.loadout.piece("cuirass")),
        "type": lambda: type_into(window.header.editors["dexterity"], "8"),
        "type on": lambda: type_into(window.header.editors["dexterity"], "9"),
        "turn": lambda: turn_to(window, "Cy"),
        "undo for another": lambda: press(window, "Ctrl+Z"),
        "copy": lambda: press(window, "Ctrl+D"),
        "move": lambda: press(window, "Ctrl+Shift+PgUp"),
        "ask": lambda: workspace.ask(range_ft=35),
    }.items():
        counts.clear()
        edit()
        settle()
        assert counts == once, name

    type_into(window.header.editors["dexterity"], "9")
    counts.clear()
    type_into(window.header.editors["dexterity"], "9")
    assert counts == Counter(), "nothing has changed"
    open_tab(window, "Threats")
    assert counts["ThreatsPanel"] == 1
