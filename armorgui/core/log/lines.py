"""An immutable sequence of lines, whose edited copies share all but a page of it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from armorgui.core.log.line import Line

_PAGE_LINES = 100


@dataclass(frozen=True, eq=False)
class Page:
    """Hashed by identity, so that a file's writer can keep each one's text."""

    lines: tuple[Line, ...]


@dataclass(frozen=True, eq=False)
class Lines:
    """Oldest first. Every page is full, but for the first and the last."""

    pages: tuple[Page, ...] = ()
    length: int = 0
    dropped: int = 0
    """How many have been taken from the start, so that a view can tell which are new."""

    @classmethod
    def of(cls, lines: Iterable[Line]) -> "Lines":
        whole = tuple(lines)
        starts = range(0, len(whole), _PAGE_LINES)
        return cls(tuple(Page(whole[start : start + _PAGE_LINES]) for start in starts), len(whole))

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Line]:
        return chain.from_iterable(page.lines for page in self.pages)

    def __getitem__(self, index: int) -> Line:
        page, place = self._find(index)
        return self.pages[page].lines[place]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lines) or self.length != other.length:
            return False
        return not self or (self[-1] == other[-1] and list(self) == list(other))

    def appended(self, line: Line) -> "Lines":
        if self.pages and len(self.pages[-1].lines) < _PAGE_LINES:
            pages = *self.pages[:-1], Page((*self.pages[-1].lines, line))
        else:
            pages = *self.pages, Page((line,))
        return Lines(pages, self.length + 1, self.dropped)

    def without_first(self) -> "Lines":
        rest = self.pages[0].lines[1:]
        pages = (Page(rest), *self.pages[1:]) if rest else self.pages[1:]
        return Lines(pages, self.length - 1, self.dropped + 1)

    def replaced(self, changes: Mapping[int, Line]) -> "Lines":
        pages = list(self.pages)
        for index, line in changes.items():
            page, place = self._find(index)
            old = pages[page].lines
            pages[page] = Page((*old[:place], line, *old[place + 1 :]))
        return Lines(tuple(pages), self.length, self.dropped)

    def _find(self, index: int) -> tuple[int, int]:
        index, first = range(self.length)[index], len(self.pages[0].lines)
        return (0, index) if index < first else divmod(index - first + _PAGE_LINES, _PAGE_LINES)
