"""Finds the tables on a sheet: their headers, their headings, and the rows that are neither."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from armorgui.core.errors import quote
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.words import some_of
from armorgui.core.work import checkpoint
from armorgui.files.tables.cells import FOOTNOTE_MARKS, is_dash, is_numeric, is_wordy
from armorgui.files.tables.columns import ColumnOverrides, header_key, possible_meanings, read_as
from armorgui.files.tables.grids import Content, Grid, as_text
from armorgui.files.tables.table import Heading, Row, Table, of_sheet
from armorgui.files.tables.vocabulary import Vocabulary, vocabularies

_FOOTNOTE = re.compile(rf"[{FOOTNOTE_MARKS}#]|(notes?|sources?)\b ?:|\(?\d[.):]? ", re.IGNORECASE)
_TOTAL = re.compile(r"(sub|grand )?totals?:?", re.IGNORECASE)
_RULED_LINE = re.compile(r"[-=:_ ]*")
_UNIT = re.compile(r"([(\[].*[)\]]|ft|feet|yds?|yards|m|mm|lbs?|kg|\W)?\.?")
_DITTO = {'"', "''", "”", "″", "〃", "ditto", "Ditto", "do."}
_ROWS_ABOVE_A_HEADER = 100
_MOST_HEADINGS = 12


@dataclass
class _Block:
    """A header and the rows under it."""

    number: int
    headers: list[str]
    rows: list[Row] = field(default_factory=list)


class Layout:
    """Reads sheets by one rule system's words, and by what the user says of some columns."""

    def __init__(self, rules: Rules, overrides: ColumnOverrides) -> None:
        self._vocabularies, self._overrides = vocabularies(rules), overrides

    def find_tables(self, grid: Grid) -> tuple[list[Table], list[str]]:
        """Return the tables on a sheet, and a note on each row that was skipped."""
        tables, ignored = [], []
        for part in self._side_by_side(grid):
            scan = _Scan(self, part)
            tables += scan.tables()
            ignored += scan.ignored
        return tables, list(dict.fromkeys(ignored))

    def as_one_table(self, grid: Grid) -> tuple[list[Table], list[str]]:
        """Read a sheet with no known header as one table. Its first row may still be a header."""
        wide = {n: cells for n, cells in grid.rows.items() if sum(c != "" for c in cells) > 1}
        rows = wide or grid.rows
        (number, first), *rest = rows.items()
        numbers_follow = any(any(map(_is_number, cells)) for _, cells in rest)
        if numbers_follow and not any(map(_is_number, first)):
            block = _Block(number, [*map(as_text, first)])
        else:
            block = _Block(0, [""] * max(map(len, rows.values())))
        scan = _Scan(self, grid, block, lone_cells_are_rows=not wide)
        return scan.tables(), scan.ignored

    def fields_in(self, words: Vocabulary, cells: Sequence[Content]) -> list[str]:
        """Return the field named by each of these cells that could head a column."""
        headers = (as_text(cell) for cell in cells if cell != "")
        found = (possible_meanings(words, h, self._overrides.get(header_key(h))) for h in headers)
        return [meanings[0].fields[0] for meanings in found if meanings]

    def headers_known(self, cells: Sequence[Content]) -> int:
        return max(len(self.fields_in(words, cells)) for words in self._vocabularies)

    def all_fields_in(self, cells: Sequence[Content]) -> set[str]:
        return {field for words in self._vocabularies for field in self.fields_in(words, cells)}

    def is_header(self, cells: Sequence[Content], *, is_first: bool) -> bool:
        filled = [cell for cell in cells if cell != ""]
        figures = sum(is_numeric(cell) or is_dash(cell) for cell in filled)
        if len(filled) < 2 or (figures and not is_first):
            return False
        for words in self._vocabularies:
            fields = self.fields_in(words, filled)
            # Under a header, a row can read "Webley, pistol, shot", and each heads a column of DR.
            sure = any(f in ("name", "id", "weight_lb") or _is_damage(f) for f in fields)
            if len(fields) > figures and (fields[1:] or "damage" in fields) and (sure or is_first):
                return True
        return False

    def hints_at_a_kind(self, text: str) -> bool:
        return any(words.choices_in(text) for words in self._vocabularies)

    def table(self, sheet: str, block: _Block, remarks: Sequence[str]) -> Table:
        """Build a table of weapons or of pieces from a block, whichever its columns suit."""
        width = max([len(block.headers), *(len(r.cells) for r in block.rows if r.surplus <= 0)])
        headers = tuple(block.headers + [""] * (width - len(block.headers)))
        rows = tuple(row._replace(cells=[*row.cells, *[""] * width][:width]) for row in block.rows)
        unread = Table(sheet, self._vocabularies[0], headers, (), rows, remarks=tuple(remarks))
        weapons, pieces = (read_as(unread, each, self._overrides) for each in self._vocabularies)

        def sure_of(table: Table) -> list[str]:
            doubted = {question.fields for question in table.questions}
            return [m.fields[0] for m in table.meanings if m and m.fields not in doubted]

        if any(map(_is_damage, sure_of(weapons))) or len(sure_of(weapons)) > len(sure_of(pieces)):
            return weapons
        may_do_damage = any(_is_damage(each.fields[0]) for each in weapons.questions)
        is_armor = pieces.words.own_stats & set(sure_of(pieces))
        return weapons if may_do_damage and not is_armor else pieces

    def _side_by_side(self, grid: Grid) -> Iterator[Grid]:
        """Split the sheet at any blank header that has a whole table's header on either side."""
        rows = [*grid.rows.values()][:_ROWS_ABOVE_A_HEADER]
        header = next((cells for cells in rows if self.is_header(cells, is_first=True)), [])

        def is_whole(cells: Sequence[Content]) -> bool:
            return self.is_header(cells, is_first=False) and "name" in self.all_fields_in(cells)

        cuts = [0]
        for place, cell in enumerate(header):
            if cell == "" and is_whole(header[cuts[-1] : place]) and is_whole(header[place:]):
                cuts.append(place)
        if not cuts[1:]:
            yield grid
            return
        for start, stop in zip(cuts, [*cuts[1:], None], strict=True):
            # Blank on the left, so that the columns keep their letters.
            parts = {n: [*[""] * start, *cells[start:stop]] for n, cells in grid.rows.items()}
            yield grid._replace(rows={n: p for n, p in parts.items() if any(c != "" for c in p)})


class _Scan:
    """Goes down one sheet, and sorts its rows."""

    def __init__(
        self,
        layout: Layout,
        grid: Grid,
        only: _Block | None = None,
        *,
        lone_cells_are_rows: bool = False,
    ) -> None:
        """Scan the grid. `only` is the one header to use, instead of looking for any."""
        self._layout, self._grid, self._only = layout, grid, only
        self._lone_cells_are_rows = lone_cells_are_rows
        self._blocks = [only] if only and not only.number else []
        self._heading = Heading(grid.name if layout.hints_at_a_kind(grid.name) else "")
        self._rows_under_the_heading = 0
        self._headings: list[str] = []
        self._remarks: list[str] = []
        self.ignored: list[str] = []
        # In a table that is double-spaced throughout, a blank line means nothing.
        usual_step = min((b - a for a, b in pairwise(grid.rows)), default=1)
        previous = 0
        for count, (number, cells) in enumerate(grid.rows.items()):
            checkpoint()
            if not self._blocks and count > _ROWS_ABOVE_A_HEADER:
                break
            if number - previous > usual_step:
                self._break_the_heading(number)
            previous = number
            self._take(number, cells)
        self.ignored += [
            f"Row {block.number}{of_sheet(grid.name)}, a header with no rows under it"
            for block in self._blocks
            if not block.rows and block.number
        ]
        if self._headings:
            names = some_of(self._headings, _MOST_HEADINGS)
            self.ignored.append(f"Taken for headings, not gear: {names}")

    def tables(self) -> list[Table]:
        blocks = (block for block in self._blocks if block.rows)
        return [self._layout.table(self._grid.name, block, self._remarks) for block in blocks]

    def _take(self, number: int, cells: list[Content]) -> None:
        texts, filled = [*map(as_text, cells)], [cell for cell in cells if cell != ""]
        first, last = as_text(filled[0]), self._blocks[-1] if self._blocks else None
        if all(_RULED_LINE.fullmatch(text) for text in texts):
            return
        if last and last.number and not last.rows and (joined := self._continued(last, texts)):
            last.headers = joined
        elif self._is_header(number, cells):
            self._break_the_heading(number + 1)
            if self._layout.hints_at_a_kind(first) and "name" not in self._layout.all_fields_in(
                [first]
            ):
                self._set_heading(first)
            if last is None or last.headers != texts:
                self._blocks.append(_Block(number, texts))
        elif last and self._is_gear(texts, filled, last.headers):
            surplus = _surplus(texts, len(last.headers)) if self._grid.is_text else 0
            above = last.rows[-1].cells if last.rows else ()
            last.rows.append(Row(number, _with_dittos(cells, above), self._heading, surplus))
            self._rows_under_the_heading += 1
        else:
            self._pass_over(number, filled, in_a_table=last is not None)

    def _is_header(self, number: int, cells: Sequence[Content]) -> bool:
        if self._only:
            return number == self._only.number
        # A title can pass for a header, but then the true one has more that is known.
        known = self._layout.headers_known
        is_first = all(not b.rows and known(b.headers) <= known(cells) for b in self._blocks)
        return self._layout.is_header(cells, is_first=is_first)

    def _continued(self, block: _Block, texts: Sequence[str]) -> list[str] | None:
        """Return the headers joined with this row if it is their second line, or else None."""
        pairs = list(zip_longest(block.headers, texts, fillvalue=""))
        if all(_UNIT.fullmatch(text) for text in texts):
            return [f"{top} {unit}".strip() for top, unit in pairs]
        top, below = next(pair for pair in pairs if any(pair))
        if any(map(is_numeric, texts)) or (top and below not in ("", top)):
            return None
        joined, group = [], ""
        for top, below in pairs:
            group = top or (group if below else "")  # Unmerged, only its first column has it.
            both = f"{group} {below}".strip() if below != top else top
            known = (each for each in (both, below) if self._layout.headers_known([each]))
            joined.append(next(known, both))
        gained = self._layout.headers_known(joined) >= self._layout.headers_known(block.headers)
        return joined if gained and sum(map(bool, texts)) > 1 else None

    def _is_gear(
        self, texts: Sequence[str], filled: Sequence[Content], headers: Sequence[str]
    ) -> bool:
        first, *rest = map(as_text, filled)
        if not rest:
            return self._lone_cells_are_rows
        if _TOTAL.fullmatch(first):
            return not all(map(is_numeric, rest))
        if any(map(is_numeric, rest)):
            return True
        if _FOOTNOTE.match(first) or (first.isdecimal() and not rest[1:] and " " in rest[0]):
            return False
        # A heading, such as "Pistols", may have a remark under "Notes".
        over = [header for header, text in zip(headers, texts, strict=False) if text][1:]
        is_a_plural = first.lower().endswith("s") and self._layout.hints_at_a_kind(first)
        return not (is_a_plural and any(headers) and self._layout.all_fields_in(over) <= {"note"})

    def _pass_over(self, number: int, filled: Sequence[Content], *, in_a_table: bool) -> None:
        first, line = as_text(filled[0]), " ".join(map(as_text, filled))
        self._remarks.append(line)
        is_a_remark = _FOOTNOTE.match(line) or _TOTAL.fullmatch(first)
        hints = self._layout.hints_at_a_kind(first)
        # Any other line ends the last heading, lest its rows be taken for the wrong kind.
        if not is_a_remark and (in_a_table or (hints and not filled[1:])):
            self._set_heading(first)
        if hints and self._heading.text == first:
            self._headings.append(quote(first))
        else:
            self.ignored.append(f"Row {number}{of_sheet(self._grid.name)}, {quote(line)}")

    def _set_heading(self, text: str) -> None:
        self._heading, self._rows_under_the_heading = Heading(text), 0

    def _break_the_heading(self, number: int) -> None:
        if self._heading.text and self._rows_under_the_heading:
            self._heading = self._heading._replace(broken_at=number)


def _with_dittos(cells: Sequence[Content], above: Sequence[Content]) -> list[Content]:
    """Return the cells with each ditto mark replaced by the cell above."""
    return [
        above[place] if cell in _DITTO and place < len(above) else cell
        for place, cell in enumerate(cells)
    ]


def _surplus(texts: Sequence[str], width: int) -> int:
    """Return how many more cells a row has than its header; 0 if the extra ones are all empty."""
    return len(texts) - width if len(texts) < width or any(texts[width:]) else 0


def _is_number(cell: Content) -> bool:
    return cell != "" and not is_wordy(cell) and is_numeric(cell)


def _is_damage(field: str) -> bool:
    return field.startswith("damage")
