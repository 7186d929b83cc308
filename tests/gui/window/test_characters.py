"""Adding, copying, reordering, renaming and removing characters, and their tabs."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from armorgui.core import limits
from tests.gui.driving import (
    ODD_NAME,
    activate,
    choose,
    click,
    command,
    error,
    names,
    open_campaign,
    open_loadout,
    press,
    settle,
    titles,
    type_into,
    worn,
)
from tests.gui.pointing import LEFT, double_click_at, send_mouse
from tests.gui.reading import history
from tests.gui.window.campaigns import captions, drag_tab, tab_rect, turn_to
from tests.making import campaign_of, member, wearing

pytestmark = pytest.mark.usefixtures("panels_on_demand")

CROWD = [f"Thug {number}" for number in range(10, 40)]


@pytest.fixture
def window(launch):
    window = launch()
    window.resize(1500, 680)  # Room for four short names in any font.
    return window


def in_view(window):
    """Whom the header shows, which must be the one whose tab is lit."""
    bar, name = window.header.tabs.bar, window.header.name.text()
    assert captions(window)[bar.currentIndex()] == name
    return name


def the_rest(window):
    menu = window.header.tabs.rest
    menu.aboutToShow.emit()
    return {each.text().partition("\t")[0]: each for each in menu.actions()}


def test_an_added_one_is_dressed_and_ready_for_a_name_on_the_side_of_the_one_in_view(window):
    open_loadout(window, wearing("shirt", name="Ada"))
    assert captions(window) == []
    assert not window.header.tabs.add.isVisible()
    choose(window, "Character", "Add a character (starts a campaign)")
    assert window.toast.text().startswith("This is now a campaign")
    assert captions(window) == ["Ada", "New character"]
    assert worn(window) == ["shirt", "everyday-clothes"]
    assert command(window, "Character", "Add a character").iconText() == "Add a character"
    type_into(window.focusWidget(), "Bo")
    assert (captions(window), in_view(window), len(titles(window))) == (["Ada", "Bo"], "Bo", 1)

    open_campaign(window, campaign_of(member("Crake", side="foes")))
    for _ in range(2):
        press(window, "Ctrl+Shift+N")
    assert [(each.name, each.side) for each in window.workspace.campaign.members] == [
        ("Crake", "foes"),
        ("New character", "foes"),
        ("New character 2", "foes"),
    ]
    assert window.header.name.selectedText() == "New character 2"


def test_a_full_campaign_says_so_and_does_not_offer_to_type_over_a_name(window, monkeypatch):
    open_campaign(window, campaign_of("Ada", "Bo"))
    monkeypatch.setattr(limits, "CHARACTERS", 2)
    for add in (
        lambda: click(window.header, "Add a character"),
        lambda: press(window, "Ctrl+Shift+N"),
        lambda: press(window, "Ctrl+D"),
    ):
        window.notices.banner("error").hide()
        add()
        assert error(window) == "A campaign holds at most 2 characters."
        assert (names(window), window.header.name.selectedText()) == (["Ada", "Bo"], "")


def test_copies_are_numbered_unhurt_and_beside_the_original(window):
    thug = member("Thug", "shirt", side="foes", wounds=4, bruises=1, weapons=["club"])
    open_campaign(window, campaign_of(thug, "Ada"))
    press(window, "Ctrl+D")
    press(window, "Ctrl+D")
    assert (captions(window), in_view(window)) == (["Thug", "Thug 2", "Thug 3", "Ada"], "Thug 3")
    thugs = window.workspace.campaign.members[:3]
    assert [each.character.hit_points_left for each in thugs] == [5, 10, 10]
    assert {(each.side, each.character.weapons) for each in thugs} == {("foes", ("club",))}
    assert (worn(window), window.isWindowModified()) == (["shirt"], True)


def test_a_copy_of_the_greeting_or_of_the_longest_name_joins_its_original(window):
    press(window, "Ctrl+D")
    assert names(window) == ["Miss Ashcombe", "Miss Ashcombe 2"]
    open_loadout(window, wearing(name="T" * limits.NAME_LENGTH))
    press(window, "Ctrl+D")
    press(window, "Ctrl+D")
    assert [name[-3:] for name in names(window)] == ["TTT", "T 2", "T 3"]
    assert (max(map(len, names(window))), len(titles(window))) == (limits.NAME_LENGTH, 2)


def test_keys_go_round_the_characters_and_move_them_while_the_question_stays_put(window):
    open_campaign(window, campaign_of("Ada", "Bo", "Cy"))
    window.workspace.ask(weapon="45-colt", range_ft=35)
    seen = []
    for keys in ("Ctrl+PgUp", "Ctrl+PgUp", "Ctrl+PgDown", "Ctrl+PgDown"):
        press(window, keys)
        seen.append(in_view(window))
    assert (seen, history(window)) == (["Cy", "Bo", "Cy", "Ada"], [])
    assert (window.workspace.attack.weapon, window.workspace.attack.range_ft) == ("45-colt", 35)
    assert not command(window, "Character", "Move left").isEnabled()
    for _ in range(3):
        press(window, "Ctrl+Shift+PgDown")
    assert (captions(window), in_view(window)) == (["Bo", "Cy", "Ada"], "Ada")
    assert not command(window, "Character", "Move right").isEnabled()
    press(window, "Ctrl+Shift+PgUp")
    assert (names(window), history(window)) == (["Bo", "Ada", "Cy"], ["Move Ada"])


@pytest.mark.parametrize(
    ("name", "onto", "order"), [("A1", "C3", "B2 C3 A1 D4"), ("D4", "A1", "D4 A1 B2 C3")]
)
def test_dragging_a_tab_past_several_is_one_step(name, onto, order, window):
    start = ["A1", "B2", "C3", "D4"]
    open_campaign(window, campaign_of(*start))
    drag_tab(window, name, onto)
    assert (names(window), captions(window)) == (order.split(), order.split())
    assert (in_view(window), history(window)) == (name, [f"Move {name}"])
    press(window, "Ctrl+Z")
    assert (captions(window), in_view(window)) == (start, name)


def test_one_from_the_menu_borrows_the_last_tab_and_can_be_dragged_from_there(window):
    open_campaign(window, campaign_of(*CROWD))
    first = captions(window)
    assert (first, list(the_rest(window))) == (CROWD[: len(first)], CROWD[len(first) :])
    assert window.header.tabs.more.text() == f"{len(CROWD) - len(first)} more"
    the_rest(window)["Thug 35"].trigger()
    borrowed = captions(window)
    assert (borrowed[-1], in_view(window)) == ("Thug 35", "Thug 35")
    assert sorted([*borrowed, *the_rest(window)]) == CROWD
    turn_to(window, "Thug 10")
    assert (captions(window), history(window)) == (borrowed, [])

    drag_tab(window, "Thug 35", "Thug 11")
    others = [name for name in CROWD[1:] if name != "Thug 35"]
    assert (names(window), history(window)) == (["Thug 10", "Thug 35", *others], ["Move Thug 35"])
    assert (captions(window)[:3], in_view(window)) == (["Thug 10", "Thug 35", "Thug 11"], "Thug 35")
    press(window, "Ctrl+Z")
    assert (names(window), in_view(window)) == (CROWD, "Thug 35")

    *_, last, _ = captions(window)
    drag_tab(window, last, "Thug 35")
    others = [name for name in CROWD if name != last]
    assert (names(window), in_view(window)) == ([*others[:-4], last, *others[-4:]], last)


def test_a_long_name_dragged_among_short_ones_goes_where_it_is_let_go(window):
    short, long = [*"ABCDEFGHJKLMNPQRSTUVWXYZ", *CROWD], "Colonel Thorne"
    open_campaign(window, campaign_of(*short, long))
    the_rest(window)[long].trigger()
    bar, first = window.header.tabs.bar, captions(window)[0]
    drag_tab(window, long, first)
    assert (names(window), in_view(window), bar.currentIndex()) == ([long, *short], long, 0)


def test_tabs_use_the_room_there_is_and_the_one_in_view_always_has_one(window):
    open_campaign(window, campaign_of(*CROWD))
    tabs, counts = window.header.tabs, []
    for width in (1200, 1600, 2400):
        window.resize(width, 680)
        counts.append(len(captions(window)))
        settle()
        tab = tab_rect(window, captions(window)[-1])
        assert tab.right() < tabs.bar.width(), "a tab is cut off"
        assert tabs.bar.x() < 2 * tab.width(), "there is room for more"
    assert counts == sorted(set(counts))
    window.resize(1200, 680)
    for name in CROWD:
        assert in_view(window) == name
        press(window, "Ctrl+PgDown")
    window.resize(6000, 680)
    assert (captions(window), tabs.more.isVisible()) == (CROWD, False)


def test_a_tab_shows_who_is_hurt_or_down_and_keeps_its_width_and_place(window):
    open_campaign(window, campaign_of(member("Thug", side="foes"), "Ada", *CROWD))
    bar = window.header.tabs.bar
    window.workspace.ask(weapon="club")

    def places():
        rects = [tab_rect(window, name) for name in captions(window)]
        return captions(window), [rect.translated(bar.mapToGlobal(bar.pos())) for rect in rects]

    before, looks, told = places(), [bar.grab().toImage()], [bar.accessibleTabName(0)]
    for total in "46":
        for keys in ("Ctrl+T", total, "Ctrl+Return"):
            press(window, keys)
        assert places() == before
        assert bar.grab().toImage() not in looks
        looks.append(bar.grab().toImage())
        told.append(bar.accessibleTabName(0))
    assert told == [
        "Thug. Foes. Unhurt: 10 hit points",
        "Thug. Foes. 6 of 10 hit points left",
        "Thug. Foes. Down, 0 (lost 10 to wounds)",
    ]
    turn_to(window, "Ada")
    assert places() == before


def test_a_double_click_renames_and_a_name_is_never_markup(window):
    open_campaign(window, campaign_of("Ada", "Bo"))
    bar = window.header.tabs.bar
    double_click_at(bar, tab_rect(window, "Bo").center())
    assert (window.focusWidget(), window.header.name.selectedText()) == (window.header.name, "Bo")
    type_into(window.focusWidget(), "B&B")
    press(window, "Ctrl+PgUp")
    double_click_at(bar, tab_rect(window, "Ada").center())
    type_into(window.focusWidget(), ODD_NAME)
    assert (names(window), captions(window)[1]) == ([ODD_NAME, "B&B"], "B&&B")
    assert "&lt;b&gt;&amp;" in bar.tooltips[0]
    assert history(window) == ["Rename (Bo)", "Rename (Ada)"]


def test_a_right_click_removes_that_one_and_undo_brings_them_back_whole(window):
    bo = member("Bo", "cuirass", note="Owes £5", wounds=2)
    start = open_campaign(window, campaign_of("Ada", bo, "Cy")).campaign
    bar, point = window.header.tabs.bar, tab_rect(window, "Bo").center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, bar.mapToGlobal(point))
    QApplication.sendEvent(bar, event)
    assert QApplication.activePopupWidget() is window.menus.character
    window.menus.character.close()
    settle()
    activate(window)
    choose(window, "Character", "Remove")
    assert (captions(window), in_view(window)) == (["Ada", "Cy"], "Cy")
    assert window.toast.text() == "Bo is removed. Undo brings them back."
    choose(window, "Character", "Remove")
    assert not command(window, "Character", "Remove").isEnabled()
    for back in ("Cy", "Bo"):
        press(window, "Ctrl+Z")
        assert in_view(window) == back
    assert (window.workspace.campaign, window.isWindowModified()) == (start, False)


def test_tabs_that_overflow_take_a_line_of_their_own_where_the_window_has_one(window):
    open_campaign(window, campaign_of(*CROWD[:10]))
    shown = []
    for height in (680, 760, 680):
        window.resize(1100, height)
        settle()
        settle()
        shown.append(len(captions(window)))
    assert shown[0] == shown[2] < shown[1] == 10


def test_a_tab_flung_past_the_end_lands_there(window):
    open_campaign(window, campaign_of("Ada", "Bo", "Cy", "Di"))
    bar, left = window.header.tabs.bar, Qt.MouseButton.LeftButton
    QTest.mousePress(bar, left, pos=tab_rect(window, "Di").center())
    QTest.mouseRelease(bar, left, pos=QPoint(-40, 10))
    assert (names(window), in_view(window)) == (["Di", "Ada", "Bo", "Cy"], "Di")


def test_undoing_a_newcomer_goes_back_to_who_was_in_view_and_a_shared_name_is_pointed_out(window):
    open_campaign(window, campaign_of("Ada", "Bo", "Cy"))
    turn_to(window, "Bo")
    press(window, "Ctrl+Shift+N")
    type_into(window.header.name, "ada")
    press(window, "Return")
    assert window.notices.banner("news").message.text() == "Another character is also called ada."
    press(window, "Ctrl+Z")
    press(window, "Ctrl+Z")
    assert in_view(window) == "Bo"


def test_no_tab_goes_while_one_is_held(window):
    open_campaign(window, campaign_of(*CROWD))
    bar, before = window.header.tabs.bar, captions(window)
    spot = bar.tabRect(1).center()
    send_mouse(bar, QEvent.Type.MouseButtonPress, spot, LEFT, LEFT)
    window.resize(1100, window.height())
    settle()
    assert captions(window) == before
    send_mouse(bar, QEvent.Type.MouseButtonRelease, spot, LEFT)
    assert len(captions(window)) < len(before)
