"""The tabs over the figure."""

from PySide6.QtTest import QTest

from tests.gui.driving import click, open_loadout, press, settle, type_into, worn
from tests.gui.pointing import click_at, double_click_at
from tests.gui.reading import history
from tests.making import wearing

VEST, CLOTHES = "silk-vest-10", "everyday-clothes"


def tabs(window):
    bar = window.outfit.tabs.bar
    return [bar.tabText(at) + "*" * (at == bar.currentIndex()) for at in range(bar.count())]


def tab(window, position):
    settle()
    return window.outfit.tabs.bar, window.outfit.tabs.bar.tabRect(position).center()


def test_an_outfit_is_added_named_left_and_removed_and_each_step_undone(window):
    start = open_loadout(window, wearing("shirt", f"{VEST} wet", CLOTHES)).loadout
    click(window.outfit, "Add an outfit")
    assert window.focusWidget().x() >= window.outfit.tabs.bar.tabRect(0).right() > 0
    QTest.keyClicks(window.focusWidget(), "Ball & chain\r")
    assert (tabs(window), worn(window)) == (["Outfit 1", "Ball && chain*"], ["shirt", CLOTHES])
    click_at(*tab(window, 0))
    assert window.workspace.loadout.layers == start.layers
    press(window, "Del")
    assert (tabs(window), worn(window)) == (["Ball && chain*"], ["shirt", CLOTHES])
    assert [name.split()[0] for name in history(window)] == ["Add", "Name", "Change", "Remove"]
    for _ in range(4):
        press(window, "Ctrl+Z")
    assert (tabs(window), window.workspace.document.loadout) == (["Outfit 1*"], start)


def test_a_copy_has_the_armor_and_esc_leaves_its_name(window):
    open_loadout(window, wearing("shirt", VEST))
    next(each for each in window.outfit.tabs.menu.actions() if "copy" in each.text()).trigger()
    type_into(window.focusWidget(), "Typo")
    press(window, "Esc")
    assert (tabs(window), worn(window)) == (["Outfit 1", "Outfit 2*"], ["shirt", VEST])


def test_a_name_that_is_half_typed_goes_to_its_own_outfit_when_another_is_clicked(window):
    open_loadout(window, wearing(character={"outfits": [{"name": "Ball", "layers": []}]}))
    double_click_at(*tab(window, 0))
    type_into(window.focusWidget(), "Street")
    click_at(*tab(window, 1))
    assert tabs(window) == ["Street", "Ball*"]
