"""Short ways to make a campaign file, and to get about in it."""

from tests.gui.driving import open_file, press
from tests.making import member


def someone(name, *items, **character):
    """A campaign file's character, with these over a shirt."""
    return member(name, "shirt", *items, **character)


def save_and_reopen(window):
    closed = window.workspace.document
    path = closed.path
    press(window, "Ctrl+S")
    press(window, "Ctrl+W")
    assert open_file(window, path) is not closed
