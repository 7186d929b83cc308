"""How large a file may be.

Saving indents, fills in defaults and may add a summary, so no single limit lets all that opens be
saved. A file that armorgui wrote may therefore be much larger than any other.
"""

import re

from armorgui.core import limits
from armorgui.core.errors import InputError
from armorgui.files.claimed_format import as_text, claimed_kinds

# As `json_text.encode` begins a file, even after an editor or a clipboard on Windows has had it.
_OWN_START = re.compile(rb'(?:\xef\xbb\xbf)?\{\r?\n  "format": "armorgui-')


def size_limit(start: bytes) -> int:
    """Return the size limit, in bytes, for a file that starts with these bytes."""
    if _OWN_START.match(start):
        return limits.OWN_FILE_BYTES
    is_campaign = "campaign" in claimed_kinds(as_text(start))
    return limits.CAMPAIGN_BYTES if is_campaign else limits.FILE_BYTES


def check_size(data: bytes) -> bytes:
    if len(data) > limits.FILE_BYTES and len(data) > (limit := size_limit(data)):
        raise InputError(f"it is past the limit of {limit // 2**20} MB")
    return data
