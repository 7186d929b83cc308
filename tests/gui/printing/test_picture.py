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
        (EXAMPLES[0], ["Miss Ashcombe", "Day dress", "noticed? Hidden", "2 + vest 1d4+2", "wet"]),
        (EXAMPLES[8], ["Dame Isolde", "Bludgeoning", "≈ marks an estimate"]),
        (UNWEARABLE, ["cannot be worn", UNWEARABLE.problems[0].message]),
        (wearing(), ["Nothing is worn."]),
        (long_one(), ["down, of 1,000,000"]),
        (overloaded(), ["Also worn", "and 44 more"]),
    ],
)
def test_all_its_text_is_inside_and_reads_at_400_pixels(loadout, expected, painted):
    image = picture_image(loadout, DEFAULT_UNITS)
    said = " ".join(text for text, _, _ in painted)
    assert [words for words in expected if words not in said] == []
    assert image.width() < image.height() < 6 * image.width()
    for text, size, box in painted:
        assert size * 400 / image.width() >= 12, text
        assert not text or image.rect().contains(box.toRect()), text


def test_the_file_has_the_mannequin_and_is_the_same_in_the_dark_theme(qapp):
    light = png_bytes(EXAMPLES[0], DEFAULT_UNITS)
    with dark_theme():
        assert png_bytes(EXAMPLES[0], DEFAULT_UNITS) == light
    image = QImage.fromData(light)
    assert sum(image.pixelColor(x, 950).saturation() > 80 for x in range(600)) > 150
