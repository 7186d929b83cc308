"""Short ways to make a campaign, and to work its tabs."""

import json

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication

from tests.gui.driving import settle
from tests.gui.pointing import LEFT, click_at, send_mouse
from tests.making import campaign_document


def campaign_text(*members, **fields):
    return json.dumps(campaign_document(*members, **fields))


def blade(name, damage="1d6", **fields):
    """A homebrew weapon, as a file holds it."""
    figures = {"kind": "melee", "damage": damage, "damage_type": "cutting"}
    return {"id": name.lower(), "name": name, **figures, **fields}


def vest(name, dice="1d6", **fields):
    return {"id": name.lower(), "name": name, "slot": "vest", "vest_dice": dice, **fields}


def captions(window):
    """Of the characters' tabs that are in view."""
    settle()
    bar = window.header.tabs.bar
    return [bar.tabText(index) for index in range(bar.count())] if bar.isVisible() else []


def tab_rect(window, name):
    index = captions(window).index(name)
    return window.header.tabs.bar.tabRect(index)


def turn_to(window, name):
    click_at(window.header.tabs.bar, tab_rect(window, name).center())
    assert window.header.name.text() == name


def drag_tab(window, name, onto):
    """A few pixels at a time, as a hand does, until it lies where the other was."""
    start, end = tab_rect(window, name).center(), tab_rect(window, onto).center()
    drag_along(window.header.tabs.bar, start, end.x())


def drag_along(bar, start, to_x):
    send_mouse(bar, QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
    step = QApplication.startDragDistance() // 2 * (1 if to_x > start.x() else -1)
    for x in (*range(start.x(), to_x, step), to_x):
        send_mouse(bar, QEvent.Type.MouseMove, QPoint(x, start.y()), held=LEFT)
        settle()
    send_mouse(bar, QEvent.Type.MouseButtonRelease, QPoint(to_x, start.y()), LEFT)
    settle()
