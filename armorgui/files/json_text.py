"""The JSON envelope that all the files share: an object with a format and a version."""

import json
from collections.abc import Mapping
from typing import Any

from armorgui.core.errors import MISSING, InputError, quote
from armorgui.core.values.words import listed
from armorgui.files.size import check_size

LOADOUT = "armorgui-loadout"
PACK = "armorgui-pack"
CAMPAIGN = "armorgui-campaign"
SCHEMA = "$schema"
_NOUNS = {LOADOUT: "loadout", PACK: "homebrew pack", CAMPAIGN: "campaign"}


def unwrap(data: bytes, newest_versions: Mapping[str, int]) -> dict[str, Any]:
    """Parse, and check that this is one of these formats, and not too new."""
    wanted = listed((_NOUNS[each] for each in newest_versions), "or")
    formats = listed(map(quote, newest_versions), "or")
    document = _parse(check_size(data))
    if not isinstance(document, dict) or "format" not in document:
        raise InputError(f'it is not an armorgui {wanted}: it has no "format": {formats}')
    format_ = str(document["format"]).strip().lower()
    if format_ not in _NOUNS:
        raise InputError(f"format: {quote(document['format'])} is not {formats}")
    if format_ not in newest_versions:
        raise InputError(f"it is a {_NOUNS[format_]}, not a {wanted}")
    noun, newest = _NOUNS[format_], newest_versions[format_]
    schema = document.get(SCHEMA, "")
    if not (isinstance(schema, str) and schema.isprintable()):
        raise InputError(f"{SCHEMA}: must be text on one line, in quotes")
    if "version" not in document:
        raise InputError(MISSING, "version")
    version = str(document["version"]).strip().removesuffix(".0")
    if not (version.isdecimal() and len(version) < 10 and int(version) > 0):
        raise InputError(f"version: {quote(document['version'])} is not a version; use {newest}")
    if int(version) > newest:
        raise InputError(
            f"version: this {noun} is version {version}, from a newer armorgui; "
            f"this one reads up to version {newest}, so update it"
        )
    return document | {"format": format_, "version": int(version)}


def encode(document: dict[str, Any], **encoded: bytes) -> bytes:
    """Encode a document as JSON, or raise InputError if it would be too large to open again.

    `encoded` has more keys, whose values are already JSON.
    """
    text = json.dumps(document, indent=2, ensure_ascii=False).encode(errors="backslashreplace")
    more = (b',\n  "%b": %b' % (key.encode(), value) for key, value in encoded.items())
    return check_size(b"".join([text.removesuffix(b"\n}"), *more, b"\n}\n"]))


def _parse(data: bytes) -> object:
    if not data.strip():
        raise InputError("it is empty")
    try:
        return json.loads(data, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
            raise InputError(f"{place}: the JSON is cut off before its end") from error
        cause = error.msg.lower().removesuffix(" at")
        raise InputError(f"{place}: it is not valid JSON ({cause})") from error
    except UnicodeDecodeError as error:
        raise InputError(f"byte {error.start}: it is not UTF-8 text") from error
    except RecursionError as error:
        raise InputError("its JSON is nested too deeply") from error
    except InputError:
        raise
    except ValueError as error:
        raise InputError("it holds a number with too many digits") from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = {}
    for typed, value in pairs:
        key = typed.strip().lower()
        if key in result:
            raise InputError(f"the key {quote(typed)} is given twice in one object")
        result[key] = value
    return result
