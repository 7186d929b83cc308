"""Short ways to work the homebrew dialogs and the library."""

from PySide6.QtWidgets import QWidget

from armorgui.core.gear.body import Slot
from armorgui.files.library_file import change_library, read_library
from armorgui.rules import ruleset
from tests.gui.driving import activate, click, fill, settle
from tests.gui.pointing import click_row
from tests.gui.reading import rows, unreadable

VICTORIAN = ruleset("victorian")
VEST = VICTORIAN.catalog.gear.pieces["silk-vest-10"]
OWN = VEST.but(id="own", name="Own vest", cost_usd=7)


def saving(*, library=None, secret=None, **values):
    """An answer for the entry form. `library` and `secret` set its tick boxes.

    A slot is given by its id, and a figure of a group is typed in its own box.
    """

    def answer(form):
        typed = dict(values)
        if "slot" in typed:
            typed["slot"] = form.editors["slot"].itemText(Slot(typed["slot"]).order)
        if form.group and form.group.applies and typed.keys() & form.group.spec.fields:
            fill({"breakdown": form.group.breakdown}, breakdown=True)
        fill(form.editors, **typed)
        if library is not None:
            fill({"library": form.shelve}, library=library)
        if secret is not None:
            fill({"secret": form.secret}, secret=secret)
        click(form, "Save")

    return answer


def exporting(listed=None, **ticks):
    """An answer for the list of what a pack or a table of gear will hold."""

    def answer(dialog):
        fill({"secrets": dialog.secrets, "notes": dialog.notes}, **ticks)
        assert listed in (None, rows(dialog.list))
        assert unreadable(dialog) == []
        click(dialog, "Export…")

    return answer


def clicking(words, **entries):
    """An answer for the list of all gear: this button, for an entry of each of its lists."""

    def answer(dialog):
        for kind, id_ in entries.items():
            click(dialog, kind)
            click_row(dialog.browser.view, dialog.browser.shown.index_of(id_))
            click(dialog, words)

    return answer


def shelved(rules=VICTORIAN):
    """The library's entries, as they are on disk."""
    return list(read_library().shelf(rules).gear.entries)


def in_file(window):
    """The homebrew that Save would write."""
    return list(window.workspace.campaign.custom.entries)


def shelve(*entries):
    """As another window would."""
    change_library(lambda pack: pack.with_entries(VICTORIAN, entries))


def come_back(window):
    """From another window, which is when this one reads the library again."""
    elsewhere = QWidget()
    elsewhere.show()
    activate(elsewhere)
    activate(window)
    elsewhere.close()


def in_wardrobe(window, id_):
    """The wardrobe's Edit, Duplicate and Delete, with this piece as the current one."""
    view = window.wardrobe.view
    view.setCurrentIndex(view.shown.index_of(id_))
    settle()
    assert view.current_piece.id == id_
    return window.wardrobe.entry_actions
