"""How large a file may be.

Saving indents, fills in defaults and may add a summary, so no single limit lets all that opens be
saved. A file that armorgui wrote may therefore be as large as the other limits can make it.
"""

import re

from armorgui.core import limits
from armorgui.core.errors import InputError

# As `json_text.encode` begins a file, even after an editor or a clipboard on Windows has had it.
_OWN_START = re.compile(rb'(?:\xef\xbb\xbf)?\{\r?\n  "format": "armorgui-')


def size_limit(start: bytes) -> int:
    """For a file that starts with these bytes."""
    return limits.OWN_FILE_BYTES if _OWN_START.match(start) else limits.FILE_BYTES


def check_size(data: bytes) -> bytes:
    if len(data) > (limit := size_limit(data)):
        raise InputError(f"it is past the limit of {limit // 2**20} MB")
    return data
