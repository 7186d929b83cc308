"""The table's rulings on one attack: modifiers, a surplus of damage, and where it lands."""

from dataclasses import replace

from PySide6.QtGui import QGuiApplication

from armorgui.core.campaign.campaign import Campaign
from armorgui.files.campaign_file import campaign_bytes
from armorgui.gui.state import next_attack
from tests.gui.driving import click, fill, press, settle
from tests.gui.fight.playing import begin, boxes, hurts, keys, sentence
from tests.gui.pointing import click_at
from tests.gui.reading import unreadable
from tests.making import campaign_of, member, wearing


def duel(*armor, **campaign):
    """Ada's .32 Long rolls 1d6+3 and impales. At 20 ft she has −2, against AC 10."""
    return campaign_of(
        member("Ada", "shirt", weapons=["32-long"]),
        member("Crake", "shirt", *armor, side="foes", hit_points=200, weapons=["knife"]),
        **campaign,
    )


def detail(window):
    return window.workspace.campaign.log.lines[-1].detail


def click_on(figure, location):
    click_at(figure, figure.figure.target(location).toPoint())
    settle()


def test_cover_and_a_sneak_attack_count_for_one_attack_and_are_not_saved(window):
    view = begin(window, duel())
    attack, editors = view.attack, view.attack.sentence.form.editors
    keys(window, "aB")
    assert attack.odds.detail.text() == "It hits on 12 or more (45%)."
    fill(editors, to_hit="-2", extra_damage="2d6")
    assert attack.odds.detail.text() == "It hits on 14 or more (35%)."
    attack.macros.actions()[-1].trigger()
    assert QGuiApplication.clipboard().text().startswith("/roll floor((1d6+3+2d6)*1.5) #")
    press(window, "Ctrl+T")
    keys(window, "13")
    assert attack.result.verdict.text() == "A miss."
    keys(window, "⎋14⏎10⏎")  # With a box for the extra dice, 10 is only a slip.
    assert attack.result.verdict.text().endswith("it cannot be 10.")
    keys(window, "5⏎7⏎")
    assert hurts(window)[1] == (18, 0)
    assert detail(window) == ".32 Long at 20 ft, chest, −2 to hit, 2d6 extra damage"
    assert (editors["to_hit"].text(), editors["extra_damage"].text()) == ("+0", "")
    assert b'"extra_damage"' not in campaign_bytes(window.workspace.campaign)
    fill(editors, to_hit="3")
    view.roster.setFocus()
    keys(window, "b")
    assert editors["to_hit"].text() == "+0"
    fill(editors, extra_damage="-1")
    assert "can take damage away" in attack.odds.headline.text()


def test_too_much_damage_is_offered_as_extra_for_one_more_enter(window):
    view = begin(window, duel())
    attack = view.attack
    keys(window, "aB15⏎99")
    press(window, "Ctrl+Return")
    assert attack.result.verdict.text() == "99 is more than 1d6+3 can roll."
    assert attack.result.steps.when_empty.endswith("Enter to count 90 of it as extra damage.")
    assert unreadable(window) == []
    keys(window, "⏎")
    assert (hurts(window)[1], attack.apply_button.isEnabled()) == ((0, 0), True)
    keys(window, "⎋15⏎99")  # What was allowed once is asked about again.
    assert not attack.apply_button.isEnabled()
    keys(window, "⎋15⏎11⏎⏎")
    assert (hurts(window)[1], detail(window)) == (
        (16, 0),
        ".32 Long at 20 ft, chest, 2 extra damage",
    )
    keys(window, "15⏎9⏎")
    assert hurts(window)[1] == (16 + 13, 0)


def test_a_surplus_adds_to_a_ruled_number_and_outlasts_the_other_rolls(window):
    attack = begin(window, duel("silk-vest-10")).attack
    keys(window, "aB")
    fill(attack.sentence.form.editors, extra_damage="3")
    press(window, "Ctrl+T")
    keys(window, "15⏎11")
    click(attack, "Count it")
    press(window, "Ctrl+R")
    vest = int(boxes(window.fight)["vest"])
    press(window, "Ctrl+Return")
    assert hurts(window)[1] == ((11 + 3 - vest) * 3 // 2, 0)


def test_anywhere_rolls_the_place_of_a_hit_which_a_click_overrules(window):
    view = begin(window, duel("cuirass", house_rules={"hit_spread": {"back": 1}}))
    attack, place = view.attack, view.attack.sentence.form.editors["place"]
    keys(window, "aB")
    fill({"place": place}, place="anywhere")
    press(window, "Ctrl+T")
    keys(window, "2⏎")
    assert detail(window) == ".32 Long at 20 ft"
    keys(window, "15⏎")
    assert (place.currentText(), attack.figure.hit) == ("back", ("torso", "back"))
    keys(window, "6⏎")
    assert hurts(window)[1] == (9, 0)  # The cuirass has no back.
    assert detail(window) == ".32 Long at 20 ft, back (rolled)"
    assert window.workspace.campaign.members[0].character.last_attack.facing == "front"
    assert (place.currentText(), attack.figure.hit) == ("anywhere", ("torso", "back"))
    keys(window, "15⏎6")
    click_on(attack.figure, "head")
    press(window, "Ctrl+Return")
    assert (detail(window).split(", ")[1], place.currentText()) == ("head", "anywhere")
    press(window, "Ctrl+Z")
    assert attack.figure.hit is None


def test_a_lone_player_aims_at_their_figure_and_has_no_modifier_where_all_hit(window):
    attack = begin(window, Campaign.of(wearing("hauberk", ruleset="classic-fantasy"))).attack
    form = attack.sentence.form
    assert ("to_hit" in form.shown, "extra_damage" in form.shown) == (False, True)
    click_on(attack.figure, "legs")
    assert (form.editors["place"].currentText(), attack.figure.hit) == ("legs", None)
    fill(form.editors, extra_damage="4")
    assert window.workspace.attack.extra_damage is None  # What if's question is saved.
    fill(form.editors, place="anywhere")
    assert attack.figure.hit is None
    press(window, "Ctrl+R")
    assert form.editors["place"].currentText() != "anywhere"


def test_whoever_is_away_neither_attacks_nor_is_attacked(window):
    cast = "Ada", member("Gone", side="foes"), member("Here", side="foes")
    view = begin(window, campaign_of(*cast))
    workspace, boxes = window.workspace, view.attack.sentence

    def send_away(place):
        away = replace(workspace.campaign.members[place], away=True)
        workspace.edit_campaign("Leave", lambda campaign: campaign.with_member(away))
        settle()

    keys(window, "aB")
    send_away(1)
    assert [boxes.target.itemText(row) for row in range(boxes.target.count())] == ["Ada", "Here"]
    next_attack.choose_attacker(workspace, workspace.campaign.members[0])
    assert sentence(view)[:2] == ("Ada", "Here")
    send_away(0)
    assert (sentence(view)[0], boxes.attacker.count()) == ("Someone", 2)
