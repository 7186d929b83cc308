"""A character as a tall picture for a phone. It is light in either theme, as paper is."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QBuffer, QIODevice, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from armorgui.core.campaign.loadout import Loadout
from armorgui.core.ruleset.notice import Notice, Shows
from armorgui.core.values.units import Units
from armorgui.core.work import checkpoint
from armorgui.gui.art.figure import FRAME
from armorgui.gui.look.colors import LIGHT
from armorgui.gui.printing.flow import Strip, gap, height_of
from armorgui.gui.printing.fonts import Fonts, TextStyle
from armorgui.gui.printing.labelled_figure import LabelledFigure
from armorgui.gui.printing.picture_parts import INNER, WIDTH, PictureParts, panel, stacked
from armorgui.sheets.handout import first_few, legend_for
from armorgui.sheets.overview import CANNOT_BE_WORN, Overview, overview, with_short_names

# 1,200 pixels across, which is sharp on a phone that shows it 400 wide.
_SCALE = 4
_FIGURE_HEIGHT = 232
_LONGEST_NAME = 60
_MOST_LISTED = 6
_NOTICES = {
    Shows.HIDDEN: (LIGHT.accent, LIGHT.accent_soft),
    Shows.NOTICEABLE: (LIGHT.warn, LIGHT.warn_soft),
    Shows.OBVIOUS: (LIGHT.bad, LIGHT.bad_soft),
}


def picture_image(loadout: Loadout, units: Units) -> QImage:
    strips = list(_strips(with_short_names(loadout, _LONGEST_NAME), units))
    image = QImage(WIDTH * _SCALE, ceil(height_of(strips)) * _SCALE, QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.window))
    # On an image with no alpha, Qt may tint the edges of letters to suit this one screen.
    image.reinterpretAsFormat(QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SCALE, _SCALE)
        stacked(strips)(painter)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def png_bytes(loadout: Loadout, units: Units) -> bytes:
    image, buffer = picture_image(loadout, units), QBuffer()
    checkpoint()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _strips(loadout: Loadout, units: Units) -> Iterator[Strip]:
    about, fonts = overview(loadout, units), Fonts()
    parts = PictureParts(fonts)
    yield parts.masthead(about.title, about.subtitle)
    yield panel(_figure(loadout, fonts, parts))
    if about.errors:
        errors = first_few(about.errors, _MOST_LISTED)
        yield parts.callout(CANNOT_BE_WORN, errors, LIGHT.bad, LIGHT.bad_soft)
    yield from parts.tiles(about.tiles)
    if about.notice:
        yield _notice(about.notice, parts)
    if about.protection:
        yield panel(_protection(about, parts))
    if about.weapons:
        yield panel(_weapons(about, parts))
    yield parts.footer(legend_for(parts.all_text))


def _figure(loadout: Loadout, fonts: Fonts, parts: PictureParts) -> Iterator[Strip]:
    rect = QRectF(0, 0, INNER, _FIGURE_HEIGHT)
    if not loadout.outfit:  # With no labels beside it, it stands in the middle.
        rect.setLeft((INNER - _FIGURE_HEIGHT * FRAME.width() / FRAME.height()) / 2)
    drawn = LabelledFigure(loadout, rect, fonts)
    yield Strip(_FIGURE_HEIGHT, drawn.paint)
    unnamed = [worn.name for index, worn in enumerate(loadout.outfit) if index not in drawn.labels]
    if unnamed or not loadout.outfit:
        names = "; ".join(first_few(unnamed[::-1], _MOST_LISTED))
        yield gap(4)
        yield parts.text(f"Also worn: {names}" if unnamed else "Nothing is worn.", TextStyle.SMALL)


def _notice(notice: Notice, parts: PictureParts) -> Strip:
    reasons = first_few(notice.reasons, _MOST_LISTED)
    heading = f"Will it be noticed? {notice.answer}"
    return parts.callout(heading, reasons, *_NOTICES[notice.shows])


def _protection(about: Overview, parts: PictureParts) -> Iterator[Strip]:
    yield parts.heading(about.protection_heading)
    for place, stops in about.protection.items():
        yield parts.rule()
        if len(stops) > 1:
            yield parts.pair(place, "", TextStyle.STRONG)
        for against, now, wet in stops:
            yield parts.pair(against or place, now, TextStyle.BODY if against else TextStyle.STRONG)
            if wet:
                yield parts.aside(f"if wet, {wet}")
    if about.notes and about.layers:
        yield parts.rule()
        yield parts.text(" ".join(about.notes), TextStyle.TINY, LIGHT.muted)


def _weapons(about: Overview, parts: PictureParts) -> Iterator[Strip]:
    yield parts.heading("Weapons carried")
    yield parts.rule()
    yield from (parts.pair(*each, TextStyle.BODY) for each in about.weapons[:_MOST_LISTED])
    if more := len(about.weapons[_MOST_LISTED:]):
        yield parts.pair(f"and {more} more", "", TextStyle.BODY)
