"""The tailor's brief, its search, and wearing its advice."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from armorgui.files.library_file import library_path
from armorgui.gui.dress.tabs.tailor import panel as module
from tests.gui.dress.campaigns import save_and_reopen, someone
from tests.gui.driving import click, open_file, open_loadout, press, settle, type_into, worn
from tests.gui.homebrew.brewing import OWN, come_back, shelve
from tests.gui.pointing import click_at, click_row
from tests.gui.reading import fix, history, hold_up, open_tab
from tests.gui.window.campaigns import turn_to
from tests.making import saved_campaign, wearing


@pytest.fixture
def tab(window):
    return open_tab(window, "Tailor")


def advised(tab):
    return [card.title.text() for card in tab.results.cards if card.isVisible()]


def wishing(**wishes):
    def answer(dialog):
        for id_, wish in wishes.items():
            click_row(dialog.browser.view, dialog.browser.shown.index_of(id_))
            click(dialog, wish)
        click(dialog, "Done")

    return answer


def test_the_best_come_first_each_with_its_bruises_and_gaps(tab):
    first, second, *_ = tab.results.cards
    assert len(advised(tab)) == 5
    assert first.figures.text() == "0 damage per attack · $1,350 · 21 lb · Dexterity −4"
    assert "Your back is weaker" in first.caveats.text()
    assert "of hits bruise" in second.caveats.text()
    assert "Bulletproof jacket: 0.73 damage" in tab.results.chart.accessibleDescription()


def test_a_budget_of_fifty_dollars_buys_the_jacket(tab):
    type_into(tab.boxes["max_cost_usd"], "50")
    assert advised(tab) == ["Bulletproof jacket", "No armor"]


def test_weight_and_dexterity_limit_the_advice_until_they_are_rubbed_out(tab):
    free = advised(tab)
    type_into(tab.boxes["max_weight_lb"], "9")
    type_into(tab.boxes["max_dex_penalty"], "0")
    for each in tab.results.advice.best:
        assert (each.loadout.weight_lb <= 9, each.dexterity_penalty) == (True, 0)
    for box in tab.boxes.values():
        type_into(box, "")
    assert advised(tab) == free


def test_if_nothing_fits_it_says_which_limit_binds(tab):
    type_into(tab.boxes["max_cost_usd"], "49")
    assert "budget" in tab.status.message.text().lower()


def test_pieces_can_be_kept_and_left_out(tab, dialogs):
    with dialogs.answering(wishing(**{"silk-vest-30": "Keep", "cuirass": "Leave out"})):
        click(tab, "Choose…")
    assert len(advised(tab)) == 5
    assert all("Silk vest, 30" in each and "Cuirass" not in each for each in advised(tab))
    with dialogs.answering(lambda dialog: click(dialog, "Clear all")):
        click(tab, "2 pieces…")
    assert "Cuirass" in advised(tab)[0]


def test_limits_and_wishes_are_each_characters_own_and_are_there_when_it_is_opened_again(
    window, tab, dialogs, tmp_path
):
    def brief():
        return [box.text() for box in tab.boxes.values()], tab.pieces_button.text()

    shelve(OWN)
    come_back(window)
    open_file(window, saved_campaign(tmp_path, someone("Ann"), someone("Bob")))
    type_into(tab.boxes["max_cost_usd"], "50")
    turn_to(window, "Bob")
    assert brief() == (["", "", ""], "Choose…")
    type_into(tab.boxes["max_cost_usd"], "900")
    type_into(tab.boxes["max_dex_penalty"], "2")
    with dialogs.answering(wishing(own="Keep", cuirass="Leave out")):
        click(tab, "Choose…")
    assert history(window)[:2] == ["Change Budget (Ann)", "Change Budget (Bob)"]

    library_path().unlink()  # The file must hold the vest that Bob is to keep.
    come_back(window)
    save_and_reopen(window)
    assert brief() == (["$50", "", ""], "Choose…")
    assert advised(tab) == ["Bulletproof jacket", "Own vest + Own vest", "Own vest", "No armor"]
    turn_to(window, "Bob")
    assert brief() == (["$900", "", "2"], "2 pieces…")
    assert len(advised(tab)) == 5
    assert all("Own vest" in each and "Cuirass" not in each for each in advised(tab))


def test_one_click_wears_a_suggestion_as_one_undo_step(window, tab):
    type_into(tab.boxes["max_cost_usd"], "50")
    start = window.workspace.document.loadout
    button = tab.results.cards[0].wear
    click_at(button, button.rect().center())
    assert worn(window) == ["shirt", "bulletproof-jacket", "everyday-clothes"]
    assert (button.text(), button.hasFocus()) == ("Worn", True)
    press(window, "Space")
    assert history(window) == ["Change Budget", "Wear Bulletproof jacket"]
    press(window, "Ctrl+Z")
    assert window.workspace.document.loadout == start
    assert button.text() == "Wear"


def test_a_bargain_is_worn_by_a_left_click_on_its_dot(window, tab):
    chart = tab.results.chart
    (jacket,) = (chart.place(dot.at).toPoint() for dot in chart.plot.dots if dot.at[0] == 50)
    click_at(chart, jacket, Qt.MouseButton.RightButton)
    assert history(window) == []
    click_at(chart, jacket)
    assert history(window) == ["Wear Bulletproof jacket"]


def test_a_bargain_is_worn_by_keyboard(window, tab):
    tab.results.cards[-1].wear.setFocus()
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
    qtbot.waitUntil(lambda: tab.progress.value() == 40, timeout=60_000)
    assert (advised(tab), tab.progress.isVisible()) == ([], True)
    click(tab, "Cancel")
    gate.set()
    fix(window, "Take off corset")
    assert (advised(tab), tab.progress.isVisible()) == ([], False)
    click(tab, "Search again")
    qtbot.waitUntil(lambda: advised(tab) == ["Bulletproof jacket", "No armor"], timeout=60_000)


def test_a_search_left_for_another_tab_is_taken_up_again(window, tab, monkeypatch, qtbot):
    gate = hold_up(monkeypatch, module)
    type_into(tab.boxes["max_cost_usd"], "50")
    open_tab(window, "House rules")
    gate.set()
    open_tab(window, "Tailor")
    qtbot.waitUntil(lambda: bool(advised(tab)), timeout=60_000)
    assert advised(tab) == ["Bulletproof jacket", "No armor"]


@pytest.mark.parametrize("ruleset", ["rigid-soft", "classic-fantasy"])
def test_other_rules_get_advice_and_have_no_dexterity_limit(window, tab, ruleset):
    open_loadout(window, wearing("shirt", ruleset=ruleset))
    assert not tab.boxes["max_dex_penalty"].isVisible()
    tab.results.cards[0].wear.click()
    settle()
    assert len(worn(window)) > 1
    assert window.workspace.loadout.legal


def test_a_worn_helmet_stays_on(window, tab):
    open_loadout(window, wearing("shirt", "great-helm", ruleset="classic-fantasy"))
    tab.results.cards[0].wear.click()
    assert worn(window)[-1] == "great-helm"
    assert len(worn(window)) > 2


def test_a_suggestion_tells_of_the_warning_that_it_would_bring(tab):
    assert "room for a corset or leather, not both" in tab.results.cards[0].caveats.text()
