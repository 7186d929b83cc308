"""The tailor's constraints, its search, and wearing its advice."""

from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from armorgui.core import edits
from armorgui.files.library_file import library_path
from armorgui.gui.dress.tabs.tailor import panel as module
from tests.gui.dress.campaigns import save_and_reopen, someone
from tests.gui.driving import (
    callout,
    click,
    open_file,
    open_loadout,
    press,
    select,
    settle,
    type_into,
    worn,
)
from tests.gui.homebrew.brewing import OWN, come_back, shelve
from tests.gui.pointing import click_at, click_row, double_click_at, rect_of
from tests.gui.reading import fix, history, hold_up, open_tab, texts
from tests.gui.window.campaigns import turn_to
from tests.making import saved_campaign, wearing

LIMITS = ("max_cost_usd", "max_weight_lb", "max_dex_penalty")
JACKET = "Bulletproof jacket"


@pytest.fixture
def tab(window):
    return open_tab(window, "Tailor")


def advised(tab):
    return [card.title.text() for card in tab.results.cards if card.isVisible()]


def said(card):
    """Its names, how long it lasts, and its facts."""
    names, facts = ([w.text() for w in each if w.isVisible()] for each in (card.names, card.facts))
    return " | ".join(
        [", ".join(names), f"{card.count.text()} {card.unit.text()}", " ".join(facts)]
    )


def notes(tab):
    return {note.text: note.at[0] for note in tab.results.chart.plot.notes}


def wishing(**wishes):
    def answer(dialog):
        for id_, wish in wishes.items():
            click_row(dialog.browser.view, dialog.browser.shown.index_of(id_))
            click(dialog, wish)
        click(dialog, "Done")

    return answer


def test_what_is_worn_comes_first_then_the_cards_the_assumptions_and_the_chart(window, tab):
    results = tab.results
    assert advised(tab) == [
        "Cotton vest, 10 layers",
        f"Reinforced corset + {JACKET}",
        f"Hunting vest + Cuirass + {JACKET}",
    ]
    assert [said(card) for card in (results.now, *results.cards[:3])] == [
        "What you wear now | 13 attacks | "
        "≈$550 · ≈3 lb · Armor Class 12 (−3) · no Dexterity lost · hidden",
        "Best value | 18 attacks | ≈$100 · ≈4 lb · Armor Class 15 · no Dexterity lost · hidden",
        "Moves freely, Unnoticed | 19 attacks | "
        "$200 · 7 lb · Armor Class 12 (−3) · no Dexterity lost · hidden",
        "Lasts longest | 20 attacks | "
        "$1,200 · 20 lb · Armor Class 10 (−5) · Dexterity −4 · noticeable",
    ]
    assert [card.caveats.text() for card in results.cards[:3]] == [
        "The vest is made to order.",
        "",
        "Front only: Cuirass.",
    ]
    assert results.assumptions.text() == (
        "All 288 outfits tried. Half the shots come from 5 ft, half from one range increment. "
        "≈60% of hits strike the chest."
    )
    assert notes(tab) == {"best value": 100, "you now": 550}
    assert "No armor: Lasts 13.4 attacks" in results.chart.accessibleDescription()

    click(tab, "More outfits")
    ranking = results.ranking
    assert (advised(tab), results.chart.isVisible()) == ([], False)
    assert texts(ranking.model)[0] == [
        f"Hunting vest + Cuirass + {JACKET}",
        "20.5",
        "$1,200",
        "20 lb",
    ]
    row = [line[0] for line in texts(ranking.model)].index("Silk vest, 10 layers")
    double_click_at(ranking.view, rect_of(ranking.view, ranking.model.index(row, 0)).center())
    assert ranking.details.text().startswith("Lasts 18.2 attacks · ≈$400")
    assert (history(window), results.now.count.text()) == (["Wear Silk vest, 10 layers"], "18")
    click(tab, "Back to the picks")
    assert len(advised(tab)) == 3


def test_limits_narrow_the_advice_until_they_are_rubbed_out(tab):
    free = advised(tab)
    type_into(tab.boxes["max_weight_lb"], "9")
    type_into(tab.boxes["max_dex_penalty"], "0")
    assert advised(tab) == free[:2]
    type_into(tab.boxes["max_cost_usd"], "50")
    assert advised(tab) == [JACKET]
    for name in LIMITS:
        type_into(tab.boxes[name], "")
    assert advised(tab) == free


def test_threats_their_ranges_and_their_bonuses_are_chosen_here_and_reach_the_tile(window, tab):
    def lasts():
        window.outfit.show()
        settle()
        (tile,) = (each.stat for each in window.outfit.stats.tiles if each.stat.label == "Lasts")
        assert tab.results.now.count.text() == tile.text
        return tile.text

    type_into(tab.boxes["max_cost_usd"], "0")
    tab.against.click()
    for name in ("Knife", ".22 Short"):
        click(tab, f"Remove {name} from the threats")
    assert (tab.against.summary.text(), lasts()) == (".32 Long", "8.9")

    box = tab.threats.rows[0].range
    type_into(box, "far")
    assert callout(box).startswith('Range of .32 Long: "far" is not a distance')
    assert lasts() == "8.9"
    type_into(box, "201")
    assert "∞ never hurt" in said(tab.results.now)
    assert "Out of range, and so harmless: .32 Long at 201 ft." in tab.results.assumptions.text()
    type_into(box, "20")
    window.workspace.edit("Aim", partial(edits.set_house_rules, hit_spread={"chest": 1}))
    assert (tab.against.summary.text(), lasts()) == (".32 Long at 20 ft", "21")
    type_into(tab.boxes["attack_bonus"], "7")
    assert lasts() == "10"  # Twice as many shots hit.

    assert not tab.boxes["strength"].isVisible()
    select(tab.threats.add, "Club")
    type_into(tab.boxes["strength"], "2")
    assert tab.against.accessibleName().endswith(".32 Long at 20 ft, Club; their Strength +2")
    assert window.workspace.loadout.threats == ("32-long", "club")


@pytest.mark.parametrize(
    ("outfit", "budget", "marks"),
    [
        (["hauberk", "mail-coif"], None, {"best value, never hurt, you now": 720}),
        ([], None, {"you now": 0, "best value, never hurt": 720}),
        ([], 0, {"best value, you now": 0}),
        (["hauberk", "hauberk"], 0, {"best value": 0}),
    ],
)
def test_the_chart_takes_never_a_single_outfit_and_one_that_cannot_be_worn(
    window, tab, outfit, budget, marks
):
    character = {"tailor": {"max_cost_usd": budget}}
    open_loadout(
        window, wearing(*outfit, ruleset="classic-fantasy", threats=["knife"], character=character)
    )
    chart = tab.results.chart
    chart.grab()
    assert notes(tab) == marks
    assert all(chart.rect().contains(chart.place(dot.at).toPoint()) for dot in chart.plot.dots)
    legal = window.workspace.loadout.legal
    assert said(tab.results.now).startswith("What you wear" if legal else "Cannot be worn | —")


def test_if_nothing_fits_it_says_which_limit_binds(tab):
    type_into(tab.boxes["max_cost_usd"], "49")
    assert "budget" in tab.status.message.text().lower()


def test_pieces_can_be_kept_and_left_out(tab, dialogs):
    with dialogs.answering(wishing(**{"silk-vest-30": "Keep", "cuirass": "Leave out"})):
        click(tab, "Pieces…")
    assert advised(tab)
    assert all("Silk vest, 30" in each and "Cuirass" not in each for each in advised(tab))
    with dialogs.answering(lambda dialog: click(dialog, "Clear all")):
        click(tab, "Pieces (2)…")
    assert "Cuirass" in advised(tab)[-1]


def test_limits_and_wishes_are_each_characters_own_and_are_there_when_it_is_opened_again(
    window, tab, dialogs, tmp_path
):
    def constraints():
        return [tab.boxes[name].text() for name in LIMITS], tab.pieces_button.text()

    shelve(OWN)
    come_back(window)
    open_file(window, saved_campaign(tmp_path, someone("Ann"), someone("Bob")))
    type_into(tab.boxes["max_cost_usd"], "50")
    turn_to(window, "Bob")
    assert constraints() == (["", "", ""], "Pieces…")
    type_into(tab.boxes["max_cost_usd"], "900")
    type_into(tab.boxes["max_dex_penalty"], "2")
    with dialogs.answering(wishing(own="Keep", cuirass="Leave out")):
        click(tab, "Pieces…")
    assert history(window)[:2] == ["Change Budget (Ann)", "Change Budget (Bob)"]

    library_path().unlink()  # The file must hold the vest that Bob is to keep.
    come_back(window)
    save_and_reopen(window)
    assert constraints() == (["$50", "", ""], "Pieces…")
    assert advised(tab)[-1] == JACKET
    turn_to(window, "Bob")
    assert constraints() == (["$900", "", "2"], "Pieces (2)…")
    assert advised(tab)
    assert all("Own vest" in each and "Cuirass" not in each for each in advised(tab))


def test_one_click_wears_a_suggestion_as_one_undo_step(window, tab):
    type_into(tab.boxes["max_cost_usd"], "50")
    start = window.workspace.document.loadout
    button = tab.results.cards[0].wear
    settle()
    place = button.mapTo(window, button.rect().center())
    click_at(button, button.rect().center())
    settle()
    assert button.mapTo(window, button.rect().center()).y() == place.y()
    assert worn(window) == ["shirt", "bulletproof-jacket", "everyday-clothes"]
    assert (button.text(), button.hasFocus()) == ("Worn", True)
    press(window, "Space")
    assert history(window) == ["Change Budget", "Wear Bulletproof jacket"]
    press(window, "Ctrl+Z")
    assert window.workspace.document.loadout == start
    assert button.text() == "Wear"


def test_an_outfit_in_the_chart_is_worn_by_a_left_click_on_its_dot(window, tab):
    chart = tab.results.chart
    (jacket,) = (chart.place(dot.at).toPoint() for dot in chart.plot.dots if dot.at[0] == 50)
    click_at(chart, jacket, Qt.MouseButton.RightButton)
    assert history(window) == []
    click_at(chart, jacket)
    assert history(window) == ["Wear Bulletproof jacket"]


def test_an_outfit_in_the_chart_is_worn_by_keyboard(window, tab):
    tab.results.more.setFocus()
    press(window, "Tab")
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Right)
    assert "<b>Bulletproof jacket</b>" in QToolTip.text()
    press(window, "Return")
    assert history(window) == ["Wear Bulletproof jacket"]


@pytest.mark.parametrize(
    ("limit", "typed", "said"),
    [
        ("max_cost_usd", "5oo", "Budget: "),
        ("max_weight_lb", "-1", 'Weight limit: "-1" is too low'),
        ("max_dex_penalty", "1.5", "is not a whole number"),
    ],
)
def test_no_advice_is_shown_while_a_limit_makes_no_sense(window, tab, limit, typed, said):
    type_into(tab.boxes[limit], typed)
    assert advised(tab) == []
    assert said in tab.status.message.text()
    press(window, "Tab")
    assert advised(tab)
    assert not tab.boxes[limit].property("wrong")


def test_a_long_search_shows_progress_and_can_be_cancelled(window, tab, monkeypatch, qtbot):
    gate = hold_up(monkeypatch, module, done=0.4)
    type_into(tab.boxes["max_cost_usd"], "50")
    assert not tab.results.isEnabled()  # Old advice cannot be taken, even for a moment.
    qtbot.waitUntil(lambda: tab.progress.isVisible() and tab.progress.value() == 40, timeout=60_000)
    assert (advised(tab), tab.progress.isVisible()) == ([], True)
    click(tab, "Cancel")
    gate.set()
    qtbot.waitUntil(window.outfit.problems.boxes[0].button.isVisible, timeout=60_000)
    fix(window, "Take off Reinforced corset")
    assert (advised(tab), tab.progress.isVisible()) == ([], False)
    click(tab, "Search again")
    qtbot.waitUntil(lambda: advised(tab) == [JACKET], timeout=60_000)


def test_a_search_left_for_another_tab_is_taken_up_again(window, tab, monkeypatch, qtbot):
    gate = hold_up(monkeypatch, module)
    type_into(tab.boxes["max_cost_usd"], "50")
    open_tab(window, "Compare")
    gate.set()
    open_tab(window, "Tailor")
    qtbot.waitUntil(tab.results.isEnabled, timeout=60_000)
    assert advised(tab) == [JACKET]


@pytest.mark.parametrize("ruleset", ["rigid-soft", "classic-fantasy"])
def test_other_rules_get_advice_and_have_no_dexterity_limit(window, tab, ruleset):
    open_loadout(window, wearing("shirt", ruleset=ruleset))
    assert not tab.boxes["max_dex_penalty"].isVisible()
    tab.results.cards[0].wear.click()
    settle()
    assert len(worn(window)) > 1
    assert window.workspace.loadout.legal


def test_the_helmet_is_chosen_too(window, tab):
    open_loadout(window, wearing("leather-cap", ruleset="classic-fantasy", threats=["knife"]))
    tab.results.cards[0].wear.click()
    assert worn(window) == ["hauberk", "mail-coif"]


def test_a_card_tells_of_a_warning_that_clothing_would_cure(window, tab):
    open_loadout(window, wearing("shirt", character={"tailor": {"max_weight_lb": 2}}))
    (vested,) = (
        card for card in tab.results.cards if card.isVisible() and "Silk" in card.title.text()
    )
    assert vested.caveats.text().startswith("A vest on the outside shows")
