from itertools import combinations

import pytest
from PySide6.QtGui import QImage

from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.gui.printing import fonts, picture_image, png_bytes
from tests.gui.printing.themes import dark_theme
from tests.making import wearing
from tests.sheets.samples import EXAMPLES, UNWEARABLE, long_one, overloaded

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def painted(monkeypatch):
    """Each text that is painted, with the height of its letters and its box, in pixels."""
    found, paint = [], fonts.TextBlock.paint

    def note(block, painter, x, y, *color):
        layout, transform = block._layout, painter.transform()
        box = transform.mapRect(layout.boundingRect().translated(x, y))
        found.append((layout.text(), layout.font().pixelSize() * transform.m22(), box))
        paint(block, painter, x, y, *color)

    monkeypatch.setattr(fonts.TextBlock, "paint", note)
    return found


@pytest.mark.parametrize(
    ("loadout", "expected"),
    [
        (EXAMPLES[0], ["Miss Ashcombe", "Reinforced corset", "Armor Class", "is hidden", "stops"]),
        (EXAMPLES[8], ["Dame Isolde", "Blunt", "Hit points", "≈ marks an estimate"]),
        (UNWEARABLE, ["cannot be worn", UNWEARABLE.problems[0].message]),
        (wearing(), ["Nothing is worn.", "No armor"]),
        (wearing("silk-vest-10 wet", character={"calling": "Spy"}), ["Spy", "1d4+2, wet"]),
        (long_one(), ["of 1,000,000"]),
        (overloaded(), ["49WWW", " more"]),
    ],
)
def test_all_its_text_is_inside_apart_and_reads_at_400_pixels(loadout, expected, painted):
    image = picture_image(loadout, DEFAULT_UNITS)
    said = " ".join(text for text, _, _ in painted)
    assert [words for words in expected if words not in said] == []
    assert (image.width(), image.height()) == (1200, 1500)
    for text, size, box in painted:
        assert size * 400 / image.width() >= 11, text
        assert not text or image.rect().contains(box.toRect()), text
    for (one, _, first), (other, _, second) in combinations(painted, 2):
        assert first.intersected(second).height() < 6, (one, other)


def test_the_file_is_the_same_in_the_dark_theme():
    light = png_bytes(EXAMPLES[0], DEFAULT_UNITS)
    with dark_theme():
        assert png_bytes(EXAMPLES[0], DEFAULT_UNITS) == light
    assert QImage.fromData(light) == picture_image(EXAMPLES[0], DEFAULT_UNITS)
