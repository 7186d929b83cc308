"""The menus stay short, and what has left them can still be reached."""

import pytest
from PySide6.QtWidgets import QMenu

from armorgui.gui.window.help import HelpDialog
from tests.gui.driving import button, choose, open_campaign, settle
from tests.making import campaign_of

pytestmark = pytest.mark.usefixtures("panels_on_demand")


def items(window):
    """The visible items of every menu and of Export. A list of choices or files counts as one."""
    titles = window.menuBar().actions()
    menus = [each for each in window.findChildren(QMenu) if each.menuAction() in titles]
    found = [each for menu in (*menus, window.menus.export) for each in menu.actions()]
    found.remove(window.menus.export.menuAction())
    return [each.iconText() for each in found if each.isVisible() and not each.isSeparator()]


def test_a_lone_player_has_about_45_items_and_a_game_master_seven_more(launch):
    window = launch()
    alone = items(window)
    assert len(set(alone)) == len(alone) <= 47
    open_campaign(window, campaign_of("Ada", "Bo"))
    assert len(items(window)) == len(alone) + 7


def test_a_fights_commands_have_controls_and_their_keys_are_in_help(launch):
    window = launch()
    view = window.show_fight()
    settle()
    for words in ("Roll for me", "Apply", "Hurt, heal, rain"):
        assert button(view, words)
    for words in ("Copy the log as text", "Clear the log", "Dress", "Fight"):
        assert button(window, words)
    choose(window, "Help", "Shortcuts")
    listed = window.findChild(HelpDialog).text.toPlainText().rpartition("\nShortcuts\n")[2]
    assert {"Go to the fight", "Roll the dice", "Apply this hit", "Hurt", "Heal"} < set(
        listed.splitlines()
    )
