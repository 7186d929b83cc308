"""What an import asks, where a guess could change a stat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from armorgui.core.errors import InputError

Answers: TypeAlias = Mapping[str, str]
"""One of a question's choices, by its key."""


@dataclass(frozen=True)
class Question:
    key: str
    """The same for every row and sheet that one answer serves."""
    asks: str
    choices: tuple[str, ...]
    likely: str = ""
    """Offered, and never taken unasked."""

    topic: str = field(default="", kw_only=True)
    """The title of the field that it is about, where `asks` does not name it."""
    aliases: tuple[str, ...] = field(default=(), kw_only=True)
    """Another word for each choice, which an answer may use as well."""

    @property
    def text(self) -> str:
        return f"{self.topic}: {self.asks}" if self.topic else self.asks

    def answer_in(self, answers: Answers) -> str | None:
        given = answers.get(self.key, "").casefold()
        named = dict(zip(self.aliases, self.choices, strict=False)) | {c: c for c in self.choices}
        return next((choice for word, choice in named.items() if word.casefold() == given), None)

    def option(self, choice: str) -> str:
        """Return the command-line option that gives this answer."""
        return f'--answer "{self.key}={choice}"'


def key_for(name: str, subject: str = "") -> str:
    """Return a question's key, such as "kind:common melee". It is safe in a shell's quotes."""
    words = "".join(
        " " if letter in '"$`\\!%=' else letter for letter in subject.casefold()
    ).split()
    return f"{name}:{' '.join(words)}" if words else name


class UnansweredError(InputError):
    """An error for a question that has no answer yet. Its message is the question's text."""


class Asker:
    """Looks answers up, and keeps the questions that it was asked, answered or not."""

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self.asked: tuple[Question, ...] = ()

    def __call__(self, question: Question) -> str:
        self.asked += (question,)
        if (answer := question.answer_in(self._answers)) is None:
            raise UnansweredError(question.text)
        return answer
