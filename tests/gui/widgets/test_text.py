"""Text stays text, and wraps where a reader expects."""

from PySide6.QtCore import QTextBoundaryFinder
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtWidgets import QLabel

from armorgui.gui.look.painting import draw_text
from armorgui.gui.look.text import literal, tip
from armorgui.gui.widgets.labels import label
from armorgui.gui.widgets.plot import Axis, staircase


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
    assert Axis(37).ticks(4) == [0, 10, 20, 30]


def test_a_staircase_stops_at_the_end_of_its_axis():
    assert staircase([(0, 6), (20, 1), (90, 0)], 60) == ((0, 6), (20, 6), (20, 1), (60, 1))


def test_a_painted_line_is_plain_text_and_follows_its_font_and_color(qapp):
    def inked(text, font, color):
        image = QImage(200, 40, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw_text(painter, image.rect(), text, font, color)
        pixels = ((x, image.pixelColor(x, y)) for x in range(200) for y in range(40))
        seen = [(x, pixel.hue()) for x, pixel in pixels if pixel.alpha() > 200]
        return max(x for x, _ in seen), {hue for _, hue in seen}

    font = QFont(qapp.font())
    font.setPointSize(12)
    end, hues = inked("HH", font, "#ff0000")
    assert hues == {0}
    assert inked("HH", font, "#0000ff") == (end, {240})
    assert inked("<b>HH</b>", font, "#ff0000")[0] > 2 * end
    font.setPointSize(24)
    assert inked("HH", font, "#ff0000")[0] > 1.5 * end
