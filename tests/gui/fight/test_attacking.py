"""The next attack: choosing who, typing its rolls, and what is refused."""

import d20
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from armorgui.core.campaign.campaign import Campaign
from armorgui.gui.actions import homebrew
from armorgui.gui.fight.view import FightView
from tests.gui.driving import ODD_NAME, choose, click, fill, press, select, settle, switch_rules
from tests.gui.fight.playing import begin, boxes, hurts, keys, sentence
from tests.gui.pointing import click_at
from tests.gui.reading import history, rows, tick, unreadable
from tests.gui.window.campaigns import blade
from tests.making import campaign_of, member, wearing

CAST = campaign_of(
    member(
        "Ada", "shirt", "silk-vest-10", body="woman", hit_points=40, weapons=["32-long", "knife"]
    ),
    member("Crake", "shirt", "cuirass", side="foes", hit_points=40, weapons=["32-long"]),
    member(ODD_NAME, "shirt", side="foes", strength=2, weapons=["kukri"]),
    member("Clumsy", "mesh-mail", "cuirass", side="foes"),
    custom={"weapons": [blade("Kukri")]},
)


def test_typed_rolls_with_typos_and_nothing_of_one_attack_carries_to_the_next(window):
    view = begin(window, CAST)
    attack = view.attack
    for typo, said in (("21", "it cannot be 21."), ("1o", '"1o" is not one number.')):
        keys(window, f"bA{typo}⏎")
        press(window, "Ctrl+Return")
        assert said in attack.result.verdict.text()
        assert (history(window), attack.apply_button.isEnabled()) == ([], False)
        keys(window, "⎋")
    fill(attack.sentence.form.editors, flat_footed=True)
    press(window, "Ctrl+G")
    keys(window, "20⏎")
    assert boxes(view) == {"attack": "20", "confirmation": "", "damage": "", "vest": ""}
    keys(window, "12⏎3⏎")
    assert attack.result.verdict.text() == "The damage roll, 1d6+3, totals 4–9; it cannot be 3."
    keys(window, "9⏎3")
    assert attack.result.verdict.text() == "A wound of 18. Ada would have 22 left."
    keys(window, "⏎")
    assert boxes(view) == {"attack": "", "damage": "", "vest": ""}
    assert not attack.sentence.form.editors["flat_footed"].isChecked()
    press(window, "Ctrl+Return")  # With nothing rolled, it only goes to the d20.
    keys(window, "⇥⇥4⏎4⏎")  # Damage with no d20 says that it hit.
    assert boxes(view) == {"attack": "", "damage": "4", "vest": "4", "bruise": ""}
    keys(window, "2⏎")
    assert (hurts(window)[0], attack.dice.declared_result) == ((18, 2), None)
    fill(attack.sentence.form.editors, place="arms")
    tick(attack.dice.it_hit)
    tick(attack.dice.critical)
    press(window, "Ctrl+T")
    keys(window, "4")
    click(attack, "Apply")
    assert (hurts(window)[0], attack.sentence.form.editors["place"].currentText()) == (
        (30, 2),
        "chest",
    )
    keys(window, "15⏎6")
    select(attack.sentence.target, ODD_NAME)
    assert boxes(view) == {"attack": "", "damage": ""}


def test_each_attacker_keeps_their_weapon_target_and_range(window):
    view = begin(window, CAST)
    attack, roster = view.attack, view.roster

    def click_row(row, share):
        rect = roster.visualRect(roster.model().index(row, 0))
        click_at(roster, QPoint(int(roster.width() * share), rect.center().y()))

    assert sentence(view) == ("Someone", "Ada", ".32 Long", "20 ft")
    click_row(1, 0.1)
    assert sentence(view) == ("Ada", "Crake", ".32 Long", "20 ft")
    click_row(4, 0.8)
    fill(attack.sentence.form.editors, range_ft="35")
    click_row(3, 0.1)
    click_row(2, 0.1)  # A heading.
    select(attack.sentence.form.weapon, ".22 Short")
    assert sentence(view) == ("Crake", "Ada", ".22 Short", "20 ft")
    click_row(1, 0.1)
    assert sentence(view) == ("Ada", ODD_NAME, ".32 Long", "35 ft")
    keys(window, "b")
    assert sentence(view) == ("Crake", "Ada", ".22 Short", "20 ft")
    keys(window, "1⏎Ba")  # A target that is chosen first stays.
    assert sentence(view)[:2] == ("Ada", "Crake")
    attack.odds.menu.aboutToShow.emit()
    choices = attack.odds.menu.actions()
    assert [each.text().partition(":")[0] for each in choices] == [
        ".32 Long from behind",
        "Knife from behind",
        ".32 Long from the front",
        "Knife from the front",
    ]
    choices[1].trigger()
    keys(window, "10⏎4⏎")
    assert rows(view.log)[0] == "Ada attacks Crake: Knife, back: wound of 6, 34 left."
    keys(window, "aC")
    assert attack.sentence.form.editors["place"].currentText() == "chest"
    assert unreadable(window) == []
    press(window, "Ctrl+G")
    stops = []
    while (focus := window.focusWidget()) is not view.log and len(stops) < 30:
        stops.append(focus.accessibleName() or focus.text())
        keys(window, "⇥")
    assert stops[stops.index("Attacker") :] == [
        *("Attacker", "Target", "Weapon", "Hit location"),
        *("Modifier to hit", "Extra damage", "Flat-footed"),
        *("Use one of the attacker's weapons", "Attack roll, 1–20", "It hit", "Damage total, 2–5"),
        *(
            "Roll for me",
            "Copy roll",
            "One hit, layer by layer",
            "Copy the log as text",
            "Clear the log",
        ),
    ]


@pytest.mark.parametrize(
    ("who", "range_ft", "said"),
    [
        ("aB", "201", "Out of range. The .32 Long reaches 200 ft."),
        ("aB", "far", 'Range: "far" is not a distance'),
        ("aB", "approx. 20", 'Range: "approx. 20" is not a distance'),
        ("aD", "20", "This outfit cannot be worn."),
        ("aA", "20", "Choose another target."),
    ],
)
def test_an_attack_that_cannot_be_made_says_so_and_applies_nothing(window, who, range_ft, said):
    view = begin(window, CAST)
    keys(window, "aB15⏎9")
    view.roster.setFocus()
    keys(window, who)
    fill(view.attack.sentence.form.editors, range_ft=range_ft)
    assert view.attack.odds.headline.text().startswith(said)
    for shortcut in ("Ctrl+R", "Ctrl+Return"):
        press(window, shortcut)
    assert (history(window), view.attack.apply_button.isEnabled()) == ([], False)


def test_the_log_reads_as_it_did_once_the_attacker_the_weapon_and_the_rules_are_gone(window):
    view = begin(window, CAST)
    keys(window, "cA15⏎4⏎")
    click_at(view.log, QPoint(40, 10))
    (said,) = rows(view.log)
    assert said.startswith(
        f"{ODD_NAME} attacks Ada: Kukri, chest: wound of 5, 35 left. Rolled 15 +0 = 15"
    )
    assert "Strength: the attacker's modifier. +2 leaves 6." in said
    homebrew.remove(window.workspace, window.workspace.loadout.weapon("kukri"))
    assert sentence(view)[:3] == (ODD_NAME, "Ada", ".32 Long")
    window.workspace.document.turn_to(2)
    choose(window, "Character", "Remove")
    switch_rules(window, "Classic fantasy")
    click_at(view.log, QPoint(40, 10))
    assert (rows(view.log), sentence(view)[0], boxes(view)) == ([said], "Someone", {"damage": ""})


def test_a_lone_player_finds_their_question_and_a_health_bar(window):
    window.workspace.ask(weapon="dagger")
    assert window.findChild(FightView) is None
    view = begin(window, Campaign.of(wearing("resistweave", ruleset="rigid-soft")))
    window.workspace.ask(strength=1)
    assert not any(each.isVisible() for each in (view.roster, view.attack.sentence.attacker))
    assert boxes(view) == {"damage": ""}
    keys(window, "6⏎5⏎")  # Against a dagger its 7 counts as 4.
    assert view.health.bar.accessibleName() == "5 of 10 hit points left"
    copied = {}
    for action in view.attack.macros.actions():
        action.trigger()
        copied[action.text()] = QGuiApplication.clipboard().text()
        assert window.toast.text().startswith(action.text().replace("Copy", "Copied"))
    assert [text.split()[0] for text in copied.values()] == ["!roll", "/roll", "/roll"]
    assert all("Dagger" in text for text in copied.values())
    formula = copied["Copy for Avrae"].removeprefix("!roll ").replace("1d4", "4")
    assert d20.roll(formula, allow_comments=True).total == 3
    assert unreadable(window) == []
    press(window, "Ctrl+F")
    settle()
    assert (window.wardrobe.search.hasFocus(), window.top_bar.views.choice) == (True, 0)


def test_undo_and_a_clicked_tool_leave_the_aim_and_the_keys_where_they_were(window):
    view = begin(window, CAST)
    keys(window, "bA19⏎")
    press(window, "Ctrl+R")
    press(window, "Ctrl+Return")
    assert len(history(window)) == 1
    keys(window, "aB")
    aimed = sentence(view)
    press(window, "Ctrl+Z")
    assert (sentence(view), history(window)) == (aimed, [])
    click(view, "Next round")
    view.soak_or_dry.start()
    view.soak_or_dry.confirm.click()
    settle()
    assert window.focusWidget() is view.roster


def test_the_arrows_choose_and_with_control_only_walk_the_rosters_columns(window):
    view = begin(window, campaign_of("Ada", member("Bo", "shirt", "cuirass", wounds=3), "Cy"))
    view.roster.setCurrentIndex(view.roster.model().index(2, 0))
    spoken = []
    for _ in range(3):
        press(window, "Ctrl+Right")
        spoken.append(view.roster.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole))
    assert spoken == [
        "Bo, Acted: no",
        "Bo, AC: 10",
        "Bo, Hit points: 7 of 10 hit points left",
    ]
    assert sentence(view)[:2] == ("Someone", "Ada")
    for key in ("Left", "Down", "Right"):
        press(window, key)
    assert sentence(view)[:2] == ("Bo", "Cy")


def test_the_verdict_counts_hits_in_the_color_of_their_meaning(window):
    for hit_points, tone, words in (
        (4, "bad", "Any hit drops them."),
        (20, "warn", "2 or 3 hits drop them."),
        (36, "accent", "It takes about 4 hits to drop them."),
    ):
        target = wearing(name="Bo", character={"hit_points": hit_points})
        odds = begin(window, Campaign.of(target)).attack.odds
        assert (odds.property("tone"), odds.headline.text()) == (tone, words)
