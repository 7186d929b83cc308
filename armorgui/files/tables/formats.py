"""The kinds of table file, and how to tell a table without reading it."""

from pathlib import Path

READABLE = (".csv", ".tsv", ".xlsx", ".ods", ".xls", ".md", ".txt")
"""Many a `.xls` is really text. A true one is refused, with the way out."""
WRITABLE = (".xlsx", ".csv", ".tsv")
SEPARATORS = "\t;,|"


def is_table_file(path: Path) -> bool:
    """Return whether the suffix is a table's. `.txt` is not, since it may hold a loadout."""
    return path.suffix.lower() in READABLE[:-1]


def is_pasted_table(text: str) -> bool:
    """Return whether the text is several lines of several cells, and not JSON."""
    lines = [line for line in text.splitlines() if line.strip()]
    if any(line.lstrip().startswith(("{", "```json")) for line in lines) or '"format"' in text:
        return False
    return any(sum(separator in line for line in lines) > 1 for separator in SEPARATORS)
