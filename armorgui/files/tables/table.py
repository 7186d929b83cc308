"""A table of gear: its rows, and what each column is taken for."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from armorgui.core.errors import quote
from armorgui.files.tables.grids import Content, column_letters
from armorgui.files.tables.questions import Answers, Question
from armorgui.files.tables.vocabulary import Meaning, Vocabulary

NO_COLUMN, LEAVE_OUT = "none of these", "leave it out"
_LABELS = {"name", "id", "note"}


class Heading(NamedTuple):
    """The last line above a row that could say what kind of thing it is."""

    text: str = ""
    broken_at: int = 0
    """The number of the first row after a gap, from which on the heading may not hold."""


class Row(NamedTuple):
    number: int
    cells: Sequence[Content]
    """One to a column."""
    heading: Heading
    surplus: int = 0
    """How many more cells its line has than the header. Below 0, how many fewer."""


@dataclass(frozen=True)
class ColumnQuestion(Question):
    """Which column holds something; or whether one that seems to bear on it can be left out."""

    fields: tuple[str, ...] = ()
    columns: Mapping[str, tuple[int, Meaning, str]] = field(default_factory=dict, compare=False)
    """For each choice: its place, its meaning, and what the command calls it."""

    def option(self, choice: str) -> str:
        if choice in (NO_COLUMN, LEAVE_OUT):
            return " ".join(f'--column "{name}=ignore"' for *_, name in self.columns.values())
        return f'--column "{self.columns[choice][2]}={self.key.partition(":")[0]}"'


class Table(NamedTuple):
    sheet: str
    words: Vocabulary
    headers: tuple[str, ...]
    meanings: tuple[Meaning | None, ...]
    """None for a column that is ignored. Where there is a question, the likely one stands."""
    rows: tuple[Row, ...]
    questions: tuple[ColumnQuestion, ...] = ()
    remarks: tuple[str, ...] = ()
    """The titles and footnotes on its sheet."""
    is_own_export: bool = False
    """The app wrote it, so a row with an id is read literally."""

    @property
    def has_numbers(self) -> bool:
        return any(meaning.fields[0] not in _LABELS for meaning in self.meanings if meaning)

    @property
    def ignored_columns(self) -> list[str]:
        return [self.label(place) for place in self.places if self.meanings[place] is None]

    @property
    def places(self) -> list[int]:
        """The indexes of the columns that hold anything."""
        return [
            place
            for place, header in enumerate(self.headers)
            if header or any(row.cells[place] != "" for row in self.rows)
        ]

    def label(self, place: int) -> str:
        return column_label(self.headers, place)

    def cells_of(self, fields: Iterable[str]) -> list[Content]:
        """Return every cell of the columns that give any of these fields."""
        meanings = enumerate(self.meanings)
        places = [at for at, meaning in meanings if meaning and set(meaning.fields) & set(fields)]
        return [row.cells[place] for place in places for row in self.rows]

    def with_meaning(self, place: int, meaning: Meaning | None) -> "Table":
        """Return a copy with a column's meaning set, settling questions on it or its fields."""
        fields = {m.fields for m in (meaning, self.meanings[place]) if m}

        def is_settled(question: ColumnQuestion) -> bool:
            if LEAVE_OUT in question.choices:
                return any(at == place for at, *_ in question.columns.values())
            return question.fields in fields

        left = tuple(each for each in self.questions if not is_settled(each))
        return self._with(place, meaning)._replace(questions=left)

    def answered(self, answers: Answers) -> "Table":
        """Return a copy with the column meanings that these answers choose."""
        table = self
        for question in self.questions:
            if (answer := question.answer_in(answers)) not in (None, LEAVE_OUT):
                meanings = (
                    None if m and m.fields == question.fields else m for m in table.meanings
                )
                table = table._replace(meanings=tuple(meanings))
                if answer and answer != NO_COLUMN:
                    table = table._with(*question.columns[answer][:2])
        return table

    def _with(self, place: int, meaning: Meaning | None) -> "Table":
        """Return a copy with a column's meaning set. Any other column that had it loses it."""
        others = (
            None if m and meaning and m.fields == meaning.fields else m for m in self.meanings
        )
        meanings = tuple(meaning if at == place else m for at, m in enumerate(others))
        return self._replace(meanings=meanings)


def column_label(headers: Sequence[str], place: int) -> str:
    return " ".join(headers[place].split()) or f"Column {column_letters(place)}"


def of_sheet(name: str) -> str:
    return f" of {quote(name)}" if name else ""
