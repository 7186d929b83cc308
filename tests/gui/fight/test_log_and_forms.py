"""The log's lines, and what is done to one, some or all."""

from threading import Event

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QGuiApplication

from armorgui.core.errors import InputError
from armorgui.gui.actions import fight
from armorgui.gui.state import session
from tests.gui.driving import click, error, open_campaign, press, settle
from tests.gui.fight.playing import begin, hurts, keys, sentence
from tests.gui.pointing import click_at, click_row, double_click_at
from tests.gui.reading import history, rows, unreadable
from tests.making import campaign_of, member

CAST = campaign_of(
    member("Ada", "shirt", "silk-vest-10", bruises=3),
    member("Crake", "shirt", "cotton-vest-10", side="foes", wounds=1),
    member("Thug", "shirt", side="foes", bruises=1),
)


def test_hurting_healing_and_resting_are_one_line_and_one_undo_step_each(window):
    view = begin(window, CAST)
    press(window, "Ctrl+Shift+D")
    form = view.hurt
    keys(window, "-5⏎")
    assert "1 or more" in form.note.text()
    assert (form.isVisible(), history(window), unreadable(form)) == (True, [], [])
    keys(window, "9⇥a bomb")
    click(form, "Nobody")
    assert not form.confirm.isEnabled()
    click(form, "Foes")
    keys(window, "⏎")
    assert hurts(window) == [(0, 3), (10, 0), (9, 1)]
    press(window, "Ctrl+Shift+H")
    keys(window, "2⏎")
    assert window.toast.text() == "Ada has no wounds."
    press(window, "Ctrl+Shift+H")
    form = view.heal_or_rest
    click_row(form.whom.names, form.whom.names.model().index(2, 0))
    form.amount.setFocus()
    keys(window, "2⏎")
    press(window, "Ctrl+Shift+T")
    click(form, "Everyone")
    form.time.setFocus()
    keys(window, "2⏎")
    assert hurts(window) == [(0, 1), (10, 0), (7, 0)]
    assert history(window) == [
        "Wound of 9 (Crake and Thug)",
        "Heal 2 points (Ada and Thug)",
        "Rest 2 minutes (Ada, Crake and Thug)",
    ]

    link = QPoint(view.log.viewport().width() - 15, view.log.rowViewportPosition(2) + 10)
    double_click_at(view.log, link)
    assert hurts(window) == [(0, 1), (1, 0), (0, 0)]
    assert rows(view.log)[2].startswith("Struck out: Crake and Thug are hurt: a bomb")
    click(view, "Copy the log as text")
    assert QGuiApplication.clipboard().text() == (
        "• Ada and Thug are healed. No change, leaving 7 and 9.\n"
        "• Ada, Crake and Thug rest for 2 minutes. Bruises −3 in all, leaving 9, 9 and 10.\n"
    )
    click_at(view.log, link)
    view.log.setFocus()
    for key in ("Up", "Del"):
        press(window, key)
    assert hurts(window) == [(0, 1), (10, 0), (9, 0)]
    press(window, "Ctrl+Shift+C")
    assert [
        word for word in ('"log', "Crake", "bomb") if word in QGuiApplication.clipboard().text()
    ] == []
    click(view, "Clear the log")
    assert (rows(view.log), hurts(window)) == ([], [(0, 1), (10, 0), (9, 0)])
    press(window, "Ctrl+Z")
    assert len(rows(view.log)) == 3


def strike_link(view, row):
    return QPoint(view.log.viewport().width() - 15, view.log.rowViewportPosition(row) + 10)


def test_a_struck_line_has_a_line_through_it(window):
    def longest_stroke():
        # From the whole window, since Qt misplaces the line only under a painter's offset.
        corner = view.log.viewport().mapTo(window, QPoint())
        image = window.grab().toImage().copy(QRect(corner, view.log.viewport().size()))
        paper = image.pixel(100, 2)
        middle = range(view.log.rowHeight(0) * 5 // 4, view.log.rowHeight(0) * 7 // 4)
        inked = ("".join(" #"[image.pixel(x, y) != paper] for x in range(200)) for y in middle)
        return max(len(run) for row in inked for run in row.split())

    view = begin(window, CAST)
    fight.hurt(window.workspace, [window.workspace.member], 1, "a fall from a great height")
    fight.hurt(window.workspace, [window.workspace.member], 1, "")
    assert longest_stroke() < 50
    fight.strike_out(window.workspace, 0)
    assert longest_stroke() > 150


def test_striking_out_the_oldest_line_leaves_the_list_where_it_is(window):
    view = begin(window, CAST)
    for _ in range(30):
        fight.hurt(window.workspace, [window.workspace.member], 1, "")
    view.log.scrollToBottom()
    place = view.log.verticalScrollBar().value()
    click_at(view.log, strike_link(view, 29))
    assert rows(view.log)[29].startswith("Struck out")
    assert view.log.verticalScrollBar().value() == place > 0


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_letters_still_choose_after_a_line_is_struck_out(by_mouse, window):
    view = begin(window, CAST)
    fight.hurt(window.workspace, [window.workspace.member], 1, "")
    if by_mouse:
        click_at(view.log, strike_link(view, 0))
    else:
        click_row(view.log, view.log.model().index(0, 0))
        press(window, "Del")
    assert rows(view.log)[0].startswith("Struck out")
    keys(window, "bC")
    assert sentence(view)[:2] == ("Crake", "Thug")


def test_a_copy_of_the_log_can_ping_link_or_format_nothing(window):
    view = begin(window, campaign_of("!roll @everyone", "Bo"))
    fight.hurt(window.workspace, [window.workspace.member], 1, "**see** https://example.com")
    click(view, "Copy the log as text")
    copied = QGuiApplication.clipboard().text()
    assert copied.startswith("• !roll (at)everyone is hurt")
    assert [sign for sign in ("@", "*", "://", ".com") if sign in copied] == []


def test_a_draft_that_failed_in_the_background_is_written_again(launch, window, monkeypatch):
    def fail_once(path, campaign):
        monkeypatch.setattr(session, "write_campaign", write)
        raise InputError("the disk is busy")

    open_campaign(window, CAST)
    window.session.autosave()
    write = session.write_campaign
    monkeypatch.setattr(session, "write_campaign", fail_once)
    fight.hurt(window.workspace, [window.workspace.member], 4, "a fall")
    window.session.autosave_in_background()
    assert window.session.autosave()
    window.session.end()
    window.hide()
    assert hurts(launch())[0] == (4, 3)


def test_rain_soaks_every_vest_in_one_step_and_drying_says_what_it_takes(window):
    view = begin(window, CAST)
    for wet, step in ((["Ada", "Crake"], "Soak"), ([], "Dry")):
        view.menu.actions()[-1].trigger()
        assert "only off the body, in one to three days" in view.soak_or_dry.note.text()
        keys(window, "⏎")
        assert [
            row.split(".")[0].split(",")[0] for row in rows(view.roster) if "(wet)" in row
        ] == wet
        assert history(window)[-1] == f"{step} the vests (Ada and Crake)"
    assert len(history(window)) == 2


def test_the_window_does_not_wait_for_a_draft_but_hears_if_it_fails(launch, window, monkeypatch):
    def slowly(path, campaign):
        assert disk.wait(10)
        if full:
            raise InputError("the disk is full")
        write(path, campaign)

    open_campaign(window, CAST)
    workspace, write, disk, full = window.workspace, session.write_campaign, Event(), True
    window.session.autosave()
    monkeypatch.setattr(session, "write_campaign", slowly)
    fight.hurt(workspace, [workspace.member], 4, "a fall")
    window.session.autosave_in_background()  # It would never return, if it waited.
    disk.set()
    while not error(window):
        window.session.autosave_in_background()
        settle()
    assert "the disk is full" in error(window)
    full = False
    window.session.autosave_in_background()
    fight.hurt(workspace, [workspace.member], 1, "a splinter")
    window.session.autosave_in_background()
    window.session.end()
    left = workspace.campaign
    window.hide()
    assert launch().workspace.campaign == left


def test_each_heading_stands_over_its_own_lines_and_cannot_be_struck_out(window, qtmodeltester):
    view, workspace = begin(window, CAST), window.workspace
    qtmodeltester.check(view.log.model())

    def fall(reason):
        fight.hurt(workspace, [workspace.member], 1, reason)

    fall("one")
    fight.new_fight(workspace, "Docks", CAST.members)
    fall("two")
    fall("three")
    press(window, "Ctrl+J")
    fall("four")
    shown = [row.split(": ")[1] if ": " in row else row for row in rows(view.log)]
    assert shown == ["Round 2", "four", "Docks, round 1", "three", "two", "Earlier", "one"]
    view.log.setFocus()
    for row in (0, 5, 4):
        view.log.setCurrentIndex(view.log.model().index(row, 0))
        press(window, "Del")
    assert [line.detail for line in workspace.campaign.log.lines if line.struck_out] == ["two"]
    workspace.document.history.setIndex(1)
    assert len(rows(view.log)) == 1
