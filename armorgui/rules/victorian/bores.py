"""Calibers and gauges, as shooters write them."""

import re
from fractions import Fraction

from armorgui.core.values.notation import Notation, spellings

_MM_PER_INCH = Fraction("25.4")
_GAUGE_OF_A_410 = 67

_CARTRIDGE_NAME = r"(?: ?[a-z][a-z&. ]*)?"
# In .44-40 the 40 is the powder, and in 7.62x51 the 51 is the length of the case.
_INCHES = re.compile(rf"(0?[.,]\d+)(?:-\d\d\d?)*(?! ?[cm]m){_CARTRIDGE_NAME}")
_METRIC = re.compile(rf"(\d+(?:[.,]\d+)?) ?(?:mm|(?:mm ?)?[x×] ?\d+){_CARTRIDGE_NAME}")


def bore_of_gauge(gauge: float) -> float:
    """Return a gauge's bore in inches: the width of a lead ball of which `gauge` weigh a pound."""
    return float(1.67 / gauge ** (1 / 3))


class _Caliber(Notation):
    def read(self, text: str, decimal_comma: bool) -> Fraction:
        # No caliber is in the thousands, so a comma is always the decimal mark.
        if metric := _METRIC.fullmatch(text):
            return round(self.number(metric[1], True) / _MM_PER_INCH, 3)
        if inches := _INCHES.fullmatch(text):
            return self.number(inches[1], True)
        return super().read(text, decimal_comma)


class _Gauge(Notation):
    def read(self, text: str, decimal_comma: bool) -> Fraction:
        # A spreadsheet turns .410 into 0.41.
        if re.fullmatch(r"((0?[.,])?410|0[.,]41)[ -]?(g|ga\.?|gauge|bore)?", text):
            return Fraction(_GAUGE_OF_A_410)
        return super().read(text, decimal_comma)


CALIBER = _Caliber("a caliber", ".32, .44-40 or 9 mm", (spellings({'in inch inches "': 1}),))
GAUGE = _Gauge("a gauge", "12 or .410", (spellings({"g ga gauge bore": 1}),))
