"""Finds the format that a file claims, without parsing it: it may be cut off, or have a typo."""

import json
import re

_FORMAT = re.compile(r'"\s*format\s*"\s*:\s*"\s*armorgui-(loadout|pack|campaign)', re.I)


def as_text(start: bytes) -> str:
    return start.decode(json.detect_encoding(start), errors="replace")


def claimed_kinds(text: str) -> list[str]:
    """Return the kinds of file that the text claims to be, such as "campaign", in order."""
    return [kind.lower() for kind in _FORMAT.findall(text)]
