"""From an edit to the end of its repaint; and how opening and searching grow with homebrew.

Run under a display: xvfb-run -s "-screen 0 1920x1200x24" python -m tests.benchmarks.bench_window
"""

import random
from statistics import median, quantiles

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from armorgui.core import edits
from armorgui.gui.actions import dressing, files
from tests.benchmarks.timing import painted, shown_window
from tests.making import saved

EDITS = 300


def edit_times(window):
    """A seeded walk through legal outfits: each step puts a piece on or takes one off."""
    workspace, rng, times = window.workspace, random.Random(1), []
    pieces = list(workspace.loadout.gear.pieces.values())
    while len(times) < EDITS:
        piece, worn = rng.choice(pieces), len(workspace.loadout.layers)
        if worn > rng.randint(2, 7):
            times.append(painted(dressing.take_off, workspace, rng.randrange(worn)))
        elif edits.put_on(workspace.loadout, piece).legal:
            times.append(painted(dressing.put_on, workspace, piece))
    return times


def repaint_time(window):
    """Of the whole window. Its own `update` leaves out the opaque widgets in it."""
    opaque = Qt.WidgetAttribute.WA_OpaquePaintEvent
    parts = [window, *(w for w in window.findChildren(QWidget) if w.testAttribute(opaque))]
    return median(painted(lambda: [*map(QWidget.update, parts)]) for _ in range(30))


def homebrew_times(window, folder, entries):
    items = [{"id": f"p{n}", "name": f"Plate {n}", "slot": "plate"} for n in range(entries // 2)]
    club = {"kind": "melee", "damage": "1d6", "damage_type": "crushing"}
    weapons = [{"id": f"w{n}", "name": f"Club {n}", **club} for n in range(entries // 2)]
    path = saved(folder, "shirt", custom={"items": items, "weapons": weapons})
    workspace, opening, searching = window.workspace, [], []
    for _ in range(5):
        opening.append(painted(files.open_files, window, workspace, [path]))
        searching.append(painted(window.wardrobe.search.setText, "plate 1"))
        painted(window.wardrobe.search.clear)
        painted(files.close, window, workspace, workspace.document)
    return median(opening), median(searching)


def main():
    with shown_window() as (window, folder):
        for tab, target in (("What if", 1.6), ("Threats", 2)):
            painted(window.advice.open, tab)
            times = edit_times(window)
            slow, whole = quantiles(times, n=20)[-1], repaint_time(window)
            print(
                f"An edit with {tab} showing: median {median(times):.1f} ms, 95th percentile "
                f"{slow:.1f} ms; that is {slow / whole:.2f}× a repaint of the whole window with "
                f"no edit, {whole:.1f} ms (target {target}×)"
            )
        window.advice.what_if()
        few, many = (homebrew_times(window, folder, entries) for entries in (500, 5000))
        for what, small, large in zip(("Opening", "Searching"), few, many, strict=True):
            print(
                f"{what}: {small:.0f} ms with 500 custom entries, {large:.0f} ms with 5,000: "
                f"{large / small:.1f}× (linear is 10×)"
            )


if __name__ == "__main__":
    main()
