"""Paper as Qt describes it."""

from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize

from armorgui.sheets.handout import Paper

_MARGIN_MM = 12
# As in the Unicode locale data.
_LETTER_TERRITORIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def default_paper() -> Paper:
    """Return the paper size that is usual in the user's locale."""
    territory = QLocale.territoryToCode(QLocale().territory())
    return Paper.LETTER if territory in _LETTER_TERRITORIES.split() else Paper.A4


def page_layout(paper: Paper) -> QPageLayout:
    size = QPageSize.PageSizeId.A4 if paper is Paper.A4 else QPageSize.PageSizeId.Letter
    return QPageLayout(
        QPageSize(size),
        QPageLayout.Orientation.Portrait,
        QMarginsF(_MARGIN_MM, _MARGIN_MM, _MARGIN_MM, _MARGIN_MM),
        QPageLayout.Unit.Millimeter,
    )
