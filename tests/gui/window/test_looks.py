"""Choosing a look, and a layer's color and style."""

from PySide6.QtCore import Qt

from armorgui.gui.delegates.layer import color_rect
from tests.gui.driving import choose, click, open_campaign, open_loadout, press, settle
from tests.gui.pointing import click_at, in_outfit, rect_of
from tests.gui.reading import history, rows, unreadable
from tests.making import campaign_of, member, wearing

CLOTHES = "everyday-clothes"


def pick(box, name):
    row = rows(box).index(name)
    click_at(box, box.visualItemRect(box.item(row)).center())


def portrait(window):
    return window.header.portrait.icon().pixmap(34).toImage()


def test_a_look_is_chosen_from_swatches_and_shows_on_the_figure_and_in_the_header(window):
    open_loadout(window, wearing("shirt", CLOTHES, character={"body": "man"}))
    figure, before = window.outfit.figure, portrait(window)
    drawn = figure.grab().toImage()
    click(window.header, "Change the look")
    card = window.look_card
    assert unreadable(card) == []
    assert not card.geometry().contains(figure.mapTo(window, figure.rect().center()))
    for name, choice in (("skin", "Brown"), ("hat", "Bowler"), ("whiskers", "None")):
        pick(card.boxes[name], choice)
    face = window.workspace.loadout.character.appearance.on("man")
    assert face == ("brown", "side-parting", "dark-brown", "none", "bowler")
    assert (portrait(window) != before, figure.grab().toImage() != drawn) == (True, True)
    for _ in history(window):
        press(window, "Ctrl+Z")
    assert portrait(window) == before
    assert card.boxes["hat"].currentItem().data(Qt.ItemDataRole.AccessibleTextRole) == "None"


def test_a_mannequin_has_no_swatches_until_one_button_makes_it_somebody(window):
    open_loadout(window, wearing())
    choose(window, "Character", "Look")
    card = window.look_card
    assert not card.boxes["skin"].isVisible()
    click(card, "Surprise me")
    assert window.workspace.loadout.character.appearance.skin
    assert (card.boxes["skin"].isVisible(), history(window)) == (True, ["Draw a look"])


def test_a_layers_dot_opens_its_styles_and_colors_and_the_style_names_it(window):
    open_loadout(window, wearing("shirt", CLOTHES, character={"body": "woman"}))
    view, index = in_outfit(window, CLOTHES)
    click_at(view, color_rect(rect_of(view, index)).center())
    pick(view.popup.boxes["style"], "Ball gown")
    pick(view.popup.boxes["color"], "Green")
    view.popup.close()
    layer = window.workspace.loadout.layers[1]
    assert (layer.style, layer.color, rows(view)[0]) == ("ball-gown", "green", "Ball gown")


def test_the_crosshair_shows_only_while_a_hit_is_aimed(window):
    figure = window.outfit.figure
    figure.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    plain = figure.grab().toImage()
    assert not figure.shows_crosshair
    window.workspace.ask(location="head")
    assert figure.grab().toImage() != plain


def test_the_headers_first_line_keeps_its_height_when_the_tabs_take_a_second(window):
    window.resize(1366, 730)
    open_campaign(window, campaign_of(*(member(f"Number {n}") for n in range(12))))
    settle()
    header = window.header
    assert header.tabs.y() > header.portrait.geometry().bottom()
    assert header.portrait.height() == header.portrait.sizeHint().height()
