"""How large a file may be.

Saving indents, fills in defaults and may add a summary, so no single limit lets all that opens be
saved. A file that armorgui wrote may therefore be much larger than any other.
"""

import json
import re

from armorgui.core import limits
from armorgui.core.errors import InputError

# As `json_text.encode` begins a file, even after an editor or a clipboard on Windows has had it.
_OWN_START = re.compile(rb'(?:\xef\xbb\xbf)?\{\r?\n  "format": "armorgui-')
_CAMPAIGN = re.compile(r'"\s*format\s*"\s*:\s*"\s*armorgui-campaign', re.I)


def size_limit(start: bytes) -> int:
    """For a file that starts with these bytes."""
    if _OWN_START.match(start):
        return limits.OWN_FILE_BYTES
    text = start.decode(json.detect_encoding(start), errors="replace")
    return limits.CAMPAIGN_BYTES if _CAMPAIGN.search(text) else limits.FILE_BYTES


def check_size(data: bytes) -> bytes:
    if len(data) > limits.FILE_BYTES and len(data) > (limit := size_limit(data)):
        raise InputError(f"it is past the limit of {limit // 2**20} MB")
    return data
