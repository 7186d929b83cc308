"""A selection, a hover and the current cell are persistent indexes, which follow their rows."""

from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QObject, QPersistentModelIndex

from armorgui.gui.models.rows import RowsModel


class Letters(RowsModel):
    def key(self, row):
        return row

    def cell(self, row, column, role):
        return row


def held_through(before, after):
    """Where an index on each cell ends up, as (row, column), with (-1, -1) for nowhere."""
    parent = QObject()
    model = Letters(parent, ("left", "right"))
    model._set_rows(before)
    cells = [(row, column) for row in range(len(before)) for column in (0, 1)]
    held = [QPersistentModelIndex(model.index(*cell)) for cell in cells]
    model._set_rows(after)
    return [(index.row(), index.column()) for index in held]


@given(st.permutations("abcde"))
def test_every_index_follows_its_row(qapp, order):
    expected = [(order.index(letter), column) for letter in "abcde" for column in (0, 1)]
    assert held_through("abcde", order) == expected


@given(st.text("abcd", max_size=5), st.text("abcd", max_size=5))
@example("ab", "bc")  # A row moves to the place of one that has gone.
@example("aab", "baa")  # The same piece is worn twice.
def test_no_two_indexes_come_to_one_cell_since_qt_would_crash_later(qapp, before, after):
    cells = [cell for cell in held_through(before, after) if cell != (-1, -1)]
    assert len(set(cells)) == len(cells) == 2 * min(len(before), len(after))


def test_a_row_that_is_replaced_where_it_stands_keeps_its_index(qapp):
    assert [row for row, _ in held_through("abc", "cxa")[::2]] == [2, 1, 0]
