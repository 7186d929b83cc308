"""On a small laptop, all that a fight needs is in view at once."""

import pytest
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QLabel, QScrollArea

from armorgui.gui.look import painting, theme
from tests.gui.driving import open_campaign, open_loadout, settle
from tests.gui.reading import open_tab
from tests.making import campaign_of, member, wearing


def laid_out():
    for _ in range(4):  # One layout can ask for another.
        settle()


@pytest.fixture(params=["Inter", "DejaVu Sans"])
def small(request, qapp, monkeypatch):
    if not QFontDatabase.hasFamily(request.param):
        pytest.skip(f"needs the font {request.param}")
    monkeypatch.setattr(theme, "_FAMILY", request.param)
    window = request.getfixturevalue("window")
    window.resize(1100, 680)
    laid_out()
    assert (window.size().toTuple(), window.font().family()) == ((1100, 680), request.param)
    return window


def in_full_view(widget):
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


def scrolls(page):
    area = page.findChild(QScrollArea)
    return area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum()


def test_the_question_answer_totals_and_verdict_need_no_scrolling(small):
    panel, ashcombe = small.advice.what_if(), small.workspace.loadout
    heavy = "shirt", "silk-vest-10", "hunting-vest", "cuirass", "everyday-clothes", "winter-coat"
    for loadout in (
        ashcombe,
        wearing(*heavy),  # With a second file comes the row of their tabs.
        wearing("resistweave", ruleset="rigid-soft"),
        wearing("hauberk", ruleset="classic-fantasy"),
    ):
        open_loadout(small, loadout)
        laid_out()
        hit = panel.one_hit
        boxes = [*panel.question.form.editors.values(), *map(hit.totals.box, ("vest", "bruise"))]
        needed = [
            panel.question.form.weapon,
            panel.answer,
            hit.totals.box("damage"),
            hit.result.verdict,
        ]
        assert all(map(in_full_view, needed + [box for box in boxes if box.isVisible()]))
        assert not scrolls(small.advice.pages["What if"])
        assert small.size().toTuple() == (1100, 680)


def test_a_fight_needs_no_scrolling_but_that_of_its_lists(small):
    heavy = "shirt", "silk-vest-10", "hunting-vest", "cuirass", "everyday-clothes", "winter-coat"
    open_campaign(small, campaign_of(*(member(f"Extra {n}", *heavy) for n in range(20))))
    view = small.show_fight()
    view.attack.totals.show_totals({"attack": 20, "confirmation": 20, "damage": 9, "vest": 3})
    view.attack.refresh()
    laid_out()
    assert all(map(in_full_view, (view.roster, view.attack, view.log)))
    assert small.size().toTuple() == (1100, 680)


def test_no_other_tab_scrolls_as_a_whole(small):
    for name in ("Threats", "Compare", "Tailor"):
        open_tab(small, name)
        laid_out()
        assert not scrolls(small.advice.pages[name]), name


def test_the_tailors_cards_are_whole(small):
    tab = open_tab(small, "Tailor")
    laid_out()
    results = tab.results
    cards = [card for card in results.cards if card.isVisible()]
    assert all(map(in_full_view, [tab.form.more, results.more]))
    if small.font().family() == "Inter":  # With a wider font, the cards may scroll.
        assert all(map(in_full_view, cards))
    for card in cards:
        for words in (each for each in card.findChildren(QLabel) if each.isVisible()):
            assert words.parentWidget().rect().contains(words.geometry()), words.text()
            assert words.heightForWidth(words.width()) <= words.height(), words.text()


def test_at_the_largest_text_no_name_is_cut_short(window, monkeypatch):
    if not QFontDatabase.hasFamily("Inter"):
        pytest.skip("needs the font Inter")
    fitted = []

    def watched(*arguments, fit=painting._fitted):
        fitted.append(fit(*arguments).text)
        return fit(*arguments)

    name, layers = "Miss Ashcombe", ("shirt", "cotton-vest-30", "silk-vest-30", "everyday-clothes")
    open_campaign(window, campaign_of(member(name, *layers), member("Crake")))
    window.workspace.prefer(text_percent=150)
    window.resize(1362, 736)
    laid_out()
    monkeypatch.setattr(painting, "_fitted", watched)
    window.outfit.view.grab()
    box, fix = window.header.name, window.outfit.problems.boxes[0].button
    assert box.fontMetrics().horizontalAdvance(name) < box.width()
    assert fix.sizeHint().width() <= fix.width()
    roster = window.show_fight().roster
    laid_out()
    roster.grab()
    assert {"Cotton vest, 30 layers", name} <= set(fitted)
