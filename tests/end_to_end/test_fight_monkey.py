"""Seeded random keys and clicks in the Fight view. MONKEY_SEEDS names other seeds."""

import os

import pytest
from PySide6.QtWidgets import QApplication

from armorgui.files.campaign_file import campaign_bytes, parse_campaign
from armorgui.files.examples import example_names, read_example
from armorgui.gui.models.roles import UserRole
from armorgui.rules import RULESETS
from tests.end_to_end.monkey import Monkey
from tests.gui.driving import choose, press, settle, switch_rules
from tests.gui.fight.playing import begin, keys
from tests.gui.reading import values


@pytest.mark.parametrize("seed", os.environ.get("MONKEY_SEEDS", "1").split())
def test_any_fight_can_be_saved_and_undone(window, dialogs, tmp_path, seed):
    start = next(each for each in map(read_example, example_names()) if not each.is_loadout)
    view, monkey = begin(window, start), Monkey(window, dialogs, seed, tmp_path)
    rng, workspace, longest = monkey.rng, window.workspace, 0

    def change_the_cast(_):
        many = len(workspace.campaign.members) > 1 and rng.random() < 0.7
        choose(window, "Character", "Remove" if many else "Add a copy")

    moves = {
        lambda _: keys(window, rng.choice("abcfzABCF12459⏎⏎⏎⏎⏎⏎⎋⇥ ")): 50,
        lambda _: press(
            window, rng.choice(["Ctrl+G", "Ctrl+R", "Ctrl+Return", "Ctrl+Z", "Del"])
        ): 20,
        monkey.click: 10,
        monkey.point: 10,
        monkey.type: 4,
        monkey.choose: 4,
        change_the_cast: 3,
        lambda _: switch_rules(window, rng.choice(list(RULESETS.values())).name): 1,
    }
    for _ in range(300):
        rng.choices(list(moves), moves.values())[0](window.show_fight())
        if popup := QApplication.activePopupWidget():
            keys(window, "3")
            rng.choice([monkey.click, monkey.point])(popup)
            keys(window, "⏎")
            popup.close()
        settle()
        listed = [each for each in values(view.log.model(), UserRole.POSITION) if each is not None]
        assert sorted(listed) == [
            at for at, line in enumerate(workspace.campaign.log.lines) if not line.is_heading
        ]
        longest = max(longest, len(workspace.campaign.log.lines))
    assert longest, "no attack was made"
    assert parse_campaign(campaign_bytes(workspace.campaign)) == workspace.campaign
    workspace.files.switch_to(workspace.files.documents[0])  # Other rules open a copy.
    while workspace.document.history.canUndo():
        choose(window, "Edit", "Undo")
    assert workspace.campaign == start
