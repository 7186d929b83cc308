import io
import re

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QColor, QFontDatabase, QImage, QPainter

from armorgui.core.errors import InputError
from armorgui.core.gear.catalog import LEGEND
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.examples import read_example
from armorgui.gui.printing import Paper, default_paper, fonts, party_pdf_bytes, pdf_bytes
from armorgui.gui.printing.pages import lay_out
from armorgui.gui.printing.paper import page_layout
from armorgui.sheets.character_sheet import character_sheet
from armorgui.sheets.party_sheet import Lineup
from tests.gui.printing.themes import dark_theme
from tests.making import wearing
from tests.sheets.samples import EXAMPLES, UNWEARABLE, long_one, named, texts

pytestmark = pytest.mark.usefixtures("qapp")


def read(data):
    return PdfReader(io.BytesIO(data), strict=True)


def sheet(loadout, paper=Paper.A4):
    return read(pdf_bytes(loadout, DEFAULT_UNITS, paper))


def most_pages(loadout):
    """The rows for two vests, dry and wet, may run on to the back."""
    return max(1, sum(worn.piece.slot == "vest" for worn in loadout.outfit))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("loadout", EXAMPLES, ids=lambda loadout: loadout.title)
def test_an_example_is_one_leaf_that_says_all_that_the_sheet_does(loadout):
    pages = sheet(loadout, Paper.LETTER).pages
    assert len(pages) <= most_pages(loadout)
    text = squeezed("".join(page.extract_text() for page in pages))
    handout = character_sheet(loadout, DEFAULT_UNITS)
    for section in handout.sections:
        for own in (section._replace(parts=()), *section.parts):
            assert squeezed("".join(texts(own))) in text
    assert squeezed(LEGEND) in text


@pytest.mark.parametrize("paper", Paper)
def test_the_examples_fit_in_the_widest_font_too(paper, monkeypatch):
    if not QFontDatabase.hasFamily("DejaVu Sans"):
        pytest.skip("needs the font DejaVu Sans")
    monkeypatch.setattr(fonts, "FAMILIES", ("DejaVu Sans",))
    for loadout in EXAMPLES:
        handout = character_sheet(loadout, DEFAULT_UNITS)
        assert lay_out(handout, loadout, page_layout(paper)).count <= most_pages(loadout), (
            loadout.title
        )


@pytest.mark.parametrize(("paper", "points"), [(Paper.A4, [595, 842]), (Paper.LETTER, [612, 792])])
def test_the_file_is_sound_and_of_the_right_size(paper, points):
    data = pdf_bytes(wearing(name="Zoë (the) Bold"), DEFAULT_UNITS, paper)
    reader = read(data)
    assert reader.metadata.title == "Zoë (the) Bold"
    assert [round(edge) for edge in reader.pages[0].mediabox[2:]] == points
    assert re.search(rb"/ModDate \([^)]*\)\s*(/Trapped /False\s*)?>>", data)
    for number, offset in reader.xref[0].items():
        assert data[offset:].startswith(b"%d 0 obj" % number)


def test_long_content_flows_on_with_page_numbers_and_stays_on_the_paper():
    loadout = long_one()
    pages, texts, lowest = sheet(loadout).pages, [], []

    def note_height(text, matrix, text_matrix, font, size):
        if text.strip():
            lowest.append(text_matrix[5] * matrix[3] + matrix[5])

    for number, page in enumerate(pages, 1):
        texts.append(squeezed(page.extract_text(visitor_text=note_height)))
        assert texts[-1].endswith(f"page{number}of{len(pages)}")
    assert len(pages) > 2
    assert min(lowest) > 30
    for threat in loadout.threats:
        assert squeezed(loadout.weapon(threat).name) in "".join(texts)


def test_a_table_that_breaks_repeats_its_heading():
    coat = {"id": "coat", "name": "A coat with a name that wraps " * 3, "slot": "coat"}
    first, second, *_ = sheet(wearing(*["coat"] * 50, custom={"items": [coat]})).pages
    assert "PieceDetailsCovers" in squeezed(first.extract_text())
    assert squeezed(second.extract_text()).startswith("PieceDetailsCovers")


def test_a_name_is_only_text():
    text = squeezed(sheet(named("<b>a|b</b> *c*\n&amp;")).pages[0].extract_text())
    # The title, the figure's label, the layer, the example, the threat and the foot of the page.
    assert text.count("<b>a|b</b>*c*&amp;") == 6


def test_an_outfit_with_an_error_has_its_problems_and_no_damage():
    text = squeezed(sheet(UNWEARABLE).pages[0].extract_text())
    assert squeezed(UNWEARABLE.problems[0].message) in text
    assert "Look-up" not in text


def test_it_is_black_on_white_with_a_figure_whatever_the_palette(qapp):
    def picture():
        image = QImage(720, 1040, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        image.setDotsPerMeterX(3780)
        handout = character_sheet(EXAMPLES[0], DEFAULT_UNITS)
        with QPainter(image) as painter:
            painter.setPen(qapp.palette().text().color())
            lay_out(handout, EXAMPLES[0], page_layout(Paper.A4)).paint(painter, image)
        return image

    light = picture()
    with dark_theme():
        assert picture() == light
    assert any(light.pixelColor(x, 20) == QColor("black") for x in range(200))
    assert sum(light.pixelColor(x, 230).saturation() > 80 for x in range(260)) > 50


@pytest.mark.parametrize("paper", Paper)
def test_the_limehouse_affair_fits_on_the_game_masters_page(paper):
    campaign = read_example("11-the-limehouse-affair.json")
    (page,) = read(party_pdf_bytes(Lineup.of(campaign), DEFAULT_UNITS, paper)).pages
    text = squeezed(page.extract_text())
    assert all(squeezed(member.title) in text for member in campaign.members)


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_paper_goes_by_the_locale(locale, paper):
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert default_paper() == paper
    finally:
        QLocale.setDefault(before)


def test_no_fonts_is_a_message_and_not_a_blank_page(monkeypatch):
    monkeypatch.setattr(QFontDatabase, "families", list)
    with pytest.raises(InputError, match="no font"):
        sheet(wearing())
