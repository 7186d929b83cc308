"""Text stays text, and wraps where a reader expects."""

from PySide6.QtCore import QTextBoundaryFinder
from PySide6.QtWidgets import QLabel

from armorgui.gui.widgets.plot import Axis, staircase
from armorgui.gui.widgets.text import label, literal, tip


def test_a_line_may_break_before_a_caliber_but_not_inside_it(qapp):
    widget = label("from .32 Long", wrap=True)
    shown = QLabel.text(widget)
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, shown)
    breaks = list(iter(finder.toNextBoundary, -1))
    assert breaks == [shown.index("."), shown.index("Long"), len(shown)]
    assert widget.text() == "from .32 Long"


def test_names_are_neither_html_nor_shortcuts():
    assert tip("a < b", title="<b>&") == "<qt><b>&lt;b&gt;&amp;</b><br>a &lt; b</qt>"
    assert literal("Smith &\nWesson") == "Smith && Wesson"


def test_an_axis_has_round_ticks():
    assert Axis(60).ticks(3) == [0, 20, 40, 60]
    assert Axis(22, start=12).ticks(2) == [15, 20]
    assert Axis(37, start=1).ticks(2) == [10, 20, 30]


def test_a_staircase_stops_at_the_end_of_its_axis():
    assert staircase([(0, 6), (20, 1), (90, 0)], 60) == ((0, 6), (20, 6), (20, 1), (60, 1))
