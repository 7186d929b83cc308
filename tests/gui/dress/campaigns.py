"""Short ways to make a campaign file, and to get about in it."""

from tests.gui.driving import open_file, press
from tests.gui.pointing import click_at
from tests.making import member


def someone(name, *items, **character):
    """A campaign file's character, with these over a shirt."""
    return member(name, "shirt", *items, **character)


def turn_to(window, name):
    bar = window.header.tabs.bar
    click_at(bar, bar.tabRect([member.name for member in bar.members].index(name)).center())
    assert window.header.name.text() == name


def save_and_reopen(window):
    closed = window.workspace.document
    path = closed.path
    press(window, "Ctrl+S")
    press(window, "Ctrl+W")
    assert open_file(window, path) is not closed
