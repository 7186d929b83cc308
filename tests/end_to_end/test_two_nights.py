"""Two game nights by keyboard, with a quit between them. Every number is worked out by hand.

Everyone's Armor Class is 10. At 20 ft a .32 Long is at −2, and does 1d6+3 and half as much again.
A club does 1d6+1 and Strength. A cuirass stops 4 of that bullet, and 6 of a club.
"""

import re

from PySide6.QtGui import QGuiApplication

from armorgui.gui.models.roles import UserRole
from tests.gui.driving import click, drop_files, open_file, press, settle
from tests.gui.fight.playing import keys
from tests.gui.reading import values
from tests.making import member, saved, saved_campaign

GUN = {"weapons": ["32-long"]}
CAST = (
    member("Ada", "shirt", "silk-vest-10", hit_points=18, attack_bonus=2, **GUN),
    member("Hale", "shirt", hit_points=12, strength=1, weapons=["club"], note="Owes Crake."),
    member("Thug", "shirt", side="foes", hit_points=8, weapons=["knife"]),
    member("Crake", "shirt", "cuirass", side="foes", hit_points=30, attack_bonus=5, **GUN),
    member("Smuggler", "shirt", side="foes", hit_points=9, weapons=["club"]),
)
STORY = """\
The gangway, round 1:
Ada shoots Thug: .32 Long at 20 ft, chest, 2 extra damage. Wound of 16, down, −8.
Crake shoots at Ada: .32 Long at 20 ft, −2 to hit. Miss, 18 left.
Hale attacks Crake: Club, chest. Wound of 2, 28 left.
Round 2:
Crake shoots Hale: .32 Long at 20 ft, chest. Wound of 9, 3 left.
Round 3:
Crake shoots Ada: .32 Long at 20 ft, chest. Bruise of 3, 15 left.
Ada and Hale rest for 8 hours. Bruises −3 in all, leaving 18 and 3.
The warehouse, round 1:
Smuggler attacks Hale: Club, chest. Wound of 5, 2 left.
Hale is healed. Wounds −4, 6 left.
Ada shoots Crake: .32 Long at 20 ft, chest. Wound of 7, 21 left.
"""


def roster(window):
    """Each row as its letter, its name, and a tick if they have acted."""
    roles = UserRole.MEMBER, UserRole.LETTER, UserRole.HAS_ACTED
    rows = zip(*(values(window.fight.roster.model(), role) for role in roles), strict=True)
    return [f"{letter} {who.name}{' ✓' * acted}" for who, letter, acted in rows if who]


def tab_to(window, widget):
    for _ in range(30):
        if widget.window().focusWidget() is widget:
            return
        keys(window, "⇥")
    raise AssertionError(f"Tab does not reach {widget.accessibleName()}")


def start_a_fight(window, name, toggled):
    press(window, "Ctrl+Shift+J")
    keys(window, name)
    tab_to(window, window.fight.who_is_here.whom.names)
    keys(window, toggled[:2].lower())
    press(window.fight.who_is_here, "Space")
    keys(window, "⏎")


def test_two_nights(launch, dialogs, tmp_path):
    window = launch()
    open_file(window, saved_campaign(tmp_path, *CAST))
    start_a_fight(window, "The gangway", toggled="Smuggler")
    keys(window, "aC10⏎11⏎⏎")  # A sneak attack: 2 more than the dice can show.
    keys(window, "dA")
    tab_to(window, window.fight.attack.sentence.form.editors["to_hit"])
    keys(window, "-2")
    press(window, "Ctrl+T")
    keys(window, "8⏎")  # 8 + 5 − 2 would hit, but for her cover.
    keys(window, "bD15⏎7⏎")
    assert roster(window) == ["A Ada ✓", "B Hale ✓", "C Thug", "D Crake ✓"]
    press(window, "Ctrl+J")
    keys(window, "dB12⏎6⏎")
    press(window, "Ctrl+J")
    keys(window, "dA15⏎5⏎6⏎3⏎")  # The vest stops it, and it bruises.
    press(window, "Ctrl+Shift+T")
    keys(window, "8h⏎")
    press(window, "Ctrl+S")
    assert window.close()

    window = launch()
    settle()
    assert (window.fight.title.text(), window.fight.round.text()) == ("The gangway", "round 3")
    assert roster(window) == ["A Ada", "B Hale", "C Thug", "D Crake ✓"]
    grown = {"hit_points": 16, "strength": 1, "weapons": ["club"]}
    with dialogs.answering(lambda dialog: click(dialog, "Update Hale")):
        drop_files(window, saved(tmp_path, "shirt", name="Hale", character=grown))
    hale = window.workspace.campaign.who("Hale").character
    assert (hale.hit_points_left, hale.note) == (16 - 9, "Owes Crake.")
    start_a_fight(window, "The warehouse", toggled="Smuggler")
    assert roster(window) == ["A Ada", "B Hale", "D Crake", "E Smuggler"]
    keys(window, "eB14⏎5⏎")
    press(window, "Ctrl+Shift+H")
    keys(window, "4⏎")
    keys(window, "aD18⏎9⏎")

    click(window.fight, "Copy the log as text")
    lines = QGuiApplication.clipboard().text().splitlines()
    assert "".join(f"{re.sub(r' Rolled .*? AC 10[.]', '', line[2:])}\n" for line in lines) == STORY
