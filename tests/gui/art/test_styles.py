"""Every picture takes a dye, and a style hides what is worn under it."""

import re

import pytest
from PySide6.QtGui import QColor

from armorgui.core.campaign.character import Body
from armorgui.core.gear.body import Facing, Slot
from armorgui.core.gear.palettes import Palette
from armorgui.core.gear.pictures import Folder
from armorgui.core.resources import RESOURCES
from armorgui.gui.art.dye import dyed
from armorgui.gui.art.figure import Figure
from tests.gui.art.outfits import RECT, SUIT, dressed_in, painted, piece

pytestmark = pytest.mark.usefixtures("qapp")

UNDERWEAR = (piece("chemise", *SUIT), piece("corset"), piece("silk-vest"))


def test_a_dye_changes_colors_that_the_picture_has_and_leaves_its_outline_darker():
    for picture in Folder.PIECES.ids:
        text = (RESOURCES / "art" / "pieces" / f"{picture}.svg").read_text(encoding="utf-8")
        shades = re.search(r'data-dye="(.*?)"', text)[1].split()
        used = re.findall(r'(?:fill|stroke)="(#[0-9a-f]{6})"', text)
        assert set(shades) <= set(used), picture
        main, outline = shades[0], re.search(r'stroke="(.*?)"', text)[1]
        for color in Palette.CLOTH.swatches.values():
            cloth, line = dyed(f"{main} {outline}", [*shades, outline], color.value).split()
            assert cloth == color.value
            assert QColor(line).lightness() < 0.7 * QColor(cloth).lightness(), (picture, color)


def test_styles_have_a_slot_and_a_name_of_their_own():
    styles = [each for each in Folder.PIECES.drawings() if each.style_of]
    assert {each.style_of for each in styles} <= set(Slot)
    assert len({each.name for each in styles}) == len(styles)


def figure(*pieces, facing=Facing.FRONT, cut_away=False):
    return Figure(dressed_in(*pieces, body=Body.WOMAN), facing, RECT, cut_away=cut_away)


@pytest.mark.parametrize("facing", Facing)
@pytest.mark.parametrize("style", ["ball-gown", "court-gown", "work-dress"])
def test_nothing_shows_at_a_low_neckline_or_under_a_short_sleeve(style, facing):
    gown = piece(style, *SUIT)
    over, alone = figure(*UNDERWEAR, gown, facing=facing), figure(gown, facing=facing)
    assert set(over.anchors) == {len(UNDERWEAR)}
    assert painted(over) == painted(alone)


def test_cutting_a_gown_away_shows_each_layer_and_leaves_its_own_shoulder_bare():
    cut = figure(*UNDERWEAR, piece("ball-gown", *SUIT), cut_away=True)
    assert set(cut.anchors) == {0, 1, 2, 3}
    # The drawing's (82, 70) and (118, 70) are on the shoulders, and it starts at a y of -6.
    left, right = (RECT.adjusted(x, 76, 0, 0).topLeft() for x in (82, 118))
    assert cut.layer_at(left) is None
    assert cut.layer_at(right) is not None
