"""The tailor's constraints, its search, and wearing its advice."""

import pytest
from PySide6.QtCore import Qt

from armorgui.core import edits
from armorgui.files.library_file import library_path
from armorgui.gui.dress.tabs.tailor import panel as module
from armorgui.text.gear import armor_line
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
from tests.gui.pointing import click_row, double_click_at, rect_of
from tests.gui.reading import history, hold_up, open_tab, texts
from tests.gui.window.campaigns import turn_to
from tests.making import saved_campaign, wearing

LIMITS = ("max_cost_usd", "max_weight_lb", "max_dex_penalty")
JACKET, VEST = "Bulletproof jacket", "Silk vest, 10 layers"
CORSET_AND_JACKET = f"Reinforced corset + {JACKET}"


@pytest.fixture
def tab(window):
    return open_tab(window, "Tailor")


def shown(tab):
    return [card for card in tab.results.cards if card.isVisible()]


def advised(tab):
    return [armor_line(card.outfit) for card in shown(tab)]


def wishing(**wishes):
    def answer(dialog):
        for id_, wish in wishes.items():
            click_row(dialog.browser.view, dialog.browser.shown.index_of(id_))
            click(dialog, wish)
        click(dialog, "Done")

    return answer


def test_the_cards_come_first_and_all_outfits_has_the_ranking(window, tab):
    assert advised(tab) == [VEST, CORSET_AND_JACKET, f"Reinforced corset + Cuirass + {JACKET}"]
    first, _, last = shown(tab)
    assert first.accessibleName().startswith("For nothing, lasts 21% longer: Leave the reinforced")
    facts = " ".join(each.text() for each in last.facts)
    assert facts == "Armor Class 10 · Dexterity −4 · noticeable · 19 lb"
    assert last.caveats.text() == "Front only: Cuirass."

    click(tab, "All outfits")
    ranking = tab.results.ranking
    assert advised(tab) == []
    assert tab.results.assumptions.text().startswith("All 288 outfits tried.")
    assert texts(ranking.model)[0][1:] == ["15.8", "$1,100", "19 lb"]
    row = [line[0] for line in texts(ranking.model)].index(JACKET)
    double_click_at(ranking.view, rect_of(ranking.view, ranking.model.index(row, 0)).center())
    assert ranking.details.text().startswith("Lasts 11.9 attacks · $50 to buy")
    click(ranking, "Buy and wear")
    assert history(window) == [f"Wear {JACKET}", f"Buy {JACKET}"]
    click(tab, "Back to the advice")
    assert advised(tab)[0] == CORSET_AND_JACKET


def test_limits_narrow_the_advice_until_they_are_rubbed_out(tab):
    free = advised(tab)
    for tick in (tab.form.hidden, tab.form.agile):
        tick.click()
        assert advised(tab) == free[:2]
        tick.click()
    click(tab, "More limits")
    type_into(tab.form.boxes["max_weight_lb"], "2")
    assert (advised(tab), tab.form.more.text()) == ([VEST], "More limits (1)")
    type_into(tab.form.boxes["max_weight_lb"], "")
    assert advised(tab) == free


def test_off_the_shelf_buys_no_vest(window, tab):
    open_loadout(window, wearing("shirt", "everyday-clothes", character={"defense_bonus": 5}))
    assert "Cotton vest" in " ".join(advised(tab))
    tab.form.off_the_shelf.click()
    assert advised(tab)
    assert "layers" not in " ".join(advised(tab))


def test_threats_their_ranges_and_their_bonuses_are_chosen_here(window, tab):
    form = tab.form
    type_into(form.boxes["max_cost_usd"], "0")
    form.against.click()
    press_tab_from(form.more, window)
    assert window.focusWidget() is form.threats.rows[0].range
    for name in ("Knife", ".22 Short"):
        click(tab, f"Remove {name} from the threats")
    assert form.against.summary.text() == ".32 Long, at +3"

    box = form.threats.rows[0].range
    type_into(box, "far")
    assert callout(box).startswith('Range of .32 Long: "far" is not a distance')
    type_into(box, "201")
    assert shown(tab)[0].detail.text() == "These threats cannot hurt her."
    assert "Out of range, and so harmless: .32 Long at 201 ft." in tab.results.assumptions.text()
    type_into(box, "20")
    type_into(form.boxes["attack_bonus"], "7")

    assert not form.boxes["strength"].isVisible()
    select(form.threats.add, "Club")
    type_into(form.boxes["strength"], "2")
    assert form.against.summary.text() == ".32 Long at 20 ft and Club, at +7, Strength +2"
    assert window.workspace.loadout.threats == ("32-long", "club")
    press_tab_from(form.threats.rows[1].remove, window)
    assert window.focusWidget() is form.threats.add


def press_tab_from(widget, window):
    widget.setFocus()
    press(window, "Tab")


def test_one_click_owns_what_is_worn_and_the_list_marks_the_rest(window, tab):
    def tick(name):
        (item,) = form.owned.findItems(name, Qt.MatchFlag.MatchExactly)
        form.owned.scrollToItem(item)
        click_row(form.owned, form.owned.indexFromItem(item))
        return window.workspace.loadout.character.owns

    form = tab.form
    open_loadout(window, wearing("shirt", "silk-vest-10", "everyday-clothes"))
    type_into(form.boxes["max_cost_usd"], "10")
    click(tab, "They own what they wear")
    assert (advised(tab), form.own_worn.isVisible()) == ([VEST], False)
    form.owns.click()
    assert tick(f"A second {VEST}") == ("silk-vest-10",) * 2
    assert tick(VEST) == ()
    assert tick("Cuirass") == ("cuirass",)
    press(window, "Space")
    assert form.owns.summary.text() == "no armor"


def test_an_outfit_that_cannot_be_worn_still_gets_advice(window, tab):
    open_loadout(window, wearing("hauberk", "hauberk", ruleset="classic-fantasy"))
    assert advised(tab)
    assert tab.results.footnote.text() == "What they wear now has an error."


def test_if_nothing_fits_it_says_which_limit_binds(window, tab):
    open_loadout(window, wearing("shirt"))
    type_into(tab.form.boxes["max_cost_usd"], "49")
    assert "budget" in tab.status.message.text().lower()


def test_pieces_can_be_kept_and_left_out(tab, dialogs):
    click(tab, "More limits")
    with dialogs.answering(wishing(**{"silk-vest-30": "Keep", "cuirass": "Leave out"})):
        click(tab, "Keep or leave out…")
    assert advised(tab)
    assert all("Silk vest, 30" in each and "Cuirass" not in each for each in advised(tab))
    with dialogs.answering(lambda dialog: click(dialog, "Clear all")):
        click(tab, "Keep or leave out (2)…")
    assert "Cuirass" in advised(tab)[-1]


def test_limits_and_wishes_are_each_characters_own_and_are_there_when_it_is_opened_again(
    window, tab, dialogs, tmp_path
):
    def constraints():
        return [tab.form.boxes[name].text() for name in LIMITS], tab.form.pieces_button.text()

    click(tab, "More limits")
    shelve(OWN)
    come_back(window)
    open_file(window, saved_campaign(tmp_path, someone("Ann"), someone("Bob")))
    type_into(tab.form.boxes["max_cost_usd"], "50")
    turn_to(window, "Bob")
    assert constraints() == (["", "", ""], "Keep or leave out…")
    type_into(tab.form.boxes["max_cost_usd"], "900")
    type_into(tab.form.boxes["max_dex_penalty"], "2")
    with dialogs.answering(wishing(own="Keep", cuirass="Leave out")):
        click(tab, "Keep or leave out…")
    assert history(window)[:2] == ["Change Budget (Ann)", "Change Budget (Bob)"]

    library_path().unlink()  # The file must hold the vest that Bob is to keep.
    come_back(window)
    save_and_reopen(window)
    assert constraints() == (["$50", "", ""], "Keep or leave out…")
    assert advised(tab)[-1] == JACKET
    turn_to(window, "Bob")
    assert constraints() == (["$900", "", "2"], "Keep or leave out (2)…")
    assert advised(tab)
    assert all("Own vest" in each and "Cuirass" not in each for each in advised(tab))


def test_buy_and_wear_pays_owns_and_wears_in_one_undo_step(window, tab):
    type_into(tab.form.boxes["max_cost_usd"], "60")
    start = window.workspace.document.loadout
    click(tab, f"Buy and wear {CORSET_AND_JACKET}")
    settle()
    assert worn(window) == ["shirt", "reinforced-corset", "bulletproof-jacket", "everyday-clothes"]
    assert window.workspace.loadout.character.owns[-1] == "bulletproof-jacket"
    assert tab.form.boxes["max_cost_usd"].text() == "$10"
    assert [card.title.text() for card in shown(tab)] == ["Keep what she wears."]
    assert history(window) == ["Change Budget", f"Buy {JACKET}"]
    press(window, "Ctrl+Z")
    assert window.workspace.document.loadout == start
    click(tab, f"Wear {VEST}")
    assert advised(tab) == [CORSET_AND_JACKET]


@pytest.mark.parametrize(
    ("limit", "typed", "said"),
    [
        ("max_cost_usd", "5oo", "Budget: "),
        ("max_weight_lb", "-1", 'Weight limit: "-1" is too low'),
        ("max_dex_penalty", "1.5", "is not a whole number"),
    ],
)
def test_no_advice_is_shown_while_a_limit_makes_no_sense(window, tab, limit, typed, said):
    click(tab, "More limits")
    type_into(tab.form.boxes[limit], typed)
    assert advised(tab) == []
    assert said in tab.status.message.text()
    press(window, "Tab")
    assert advised(tab)
    assert not tab.form.boxes[limit].property("wrong")


def test_a_long_search_shows_progress_and_can_be_cancelled(window, tab, monkeypatch, qtbot):
    gate = hold_up(monkeypatch, module, done=0.4)
    type_into(tab.form.boxes["max_cost_usd"], "50")
    assert not tab.results.isEnabled()  # Old advice cannot be taken, even for a moment.
    qtbot.waitUntil(lambda: tab.progress.isVisible() and tab.progress.value() == 40, timeout=60_000)
    assert (advised(tab), tab.progress.isVisible()) == ([], True)
    click(tab, "Cancel")
    gate.set()
    window.workspace.edit("Take off the corset", lambda each: edits.take_off(each, [1]))
    assert (advised(tab), tab.progress.isVisible()) == ([], False)
    click(tab, "Search again")
    qtbot.waitUntil(lambda: advised(tab) == [CORSET_AND_JACKET], timeout=60_000)


def test_a_search_left_for_another_tab_is_taken_up_again(window, tab, monkeypatch, qtbot):
    gate = hold_up(monkeypatch, module)
    type_into(tab.form.boxes["max_cost_usd"], "50")
    open_tab(window, "Compare")
    gate.set()
    open_tab(window, "Tailor")
    qtbot.waitUntil(tab.results.isEnabled, timeout=60_000)
    assert advised(tab) == [VEST, CORSET_AND_JACKET]


@pytest.mark.parametrize("ruleset", ["rigid-soft", "classic-fantasy"])
def test_other_rules_get_advice_and_have_no_dexterity_limit(window, tab, ruleset):
    open_loadout(window, wearing("shirt", ruleset=ruleset))
    click(tab, "More limits")
    assert not any(w.isVisible() for w in (tab.form.agile, tab.form.boxes["max_dex_penalty"]))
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
        card for card in tab.results.cards if card.isVisible() and "silk" in card.title.text()
    )
    assert vested.caveats.text().startswith("A vest on the outside shows")
