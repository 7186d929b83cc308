"""Recolors a drawing, keeping its shading."""

import re
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

_COLOR = re.compile(r"#[0-9a-f]{6}\b")
_RICHEST = 1.15  # How much more colorful than its color a shadow may be.


def dyed(svg: str, shades: list[str], color: str) -> str:
    """Return SVG in which the first of `shades` is `color`, and the rest are shades of that."""
    return _COLOR.sub(
        lambda old: _shade(old[0], shades[0], color) if old[0] in shades else old[0], svg
    )


@lru_cache(maxsize=1024)
def _shade(shade: str, main: str, color: str) -> str:
    """Return what is to `color` as `shade` is to `main`: so far toward black, or toward white."""
    (_, light, _), (_, base, _), (hue, own, saturation) = map(_hls, (shade, main, color))
    if light <= base:
        new = own * light / base
        # At the same saturation, the shadows of fair skin or cream cloth would be orange.
        if (chroma := min(new, 1 - new)) > (most := _RICHEST * min(own, 1 - own)):
            saturation *= most / chroma
    else:
        new = own + (1 - own) * (light - base) / (1 - base)
    return "#" + bytes(round(255 * each) for each in hls_to_rgb(hue, new, saturation)).hex()


def _hls(color: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(color[1:])
    return rgb_to_hls(red / 255, green / 255, blue / 255)
