"""The shipped data, alike in a wheel, an editable install and a frozen app."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from importlib.resources.abc import Traversable

RESOURCES = files("armorgui_resources")


class BrokenInstallError(Exception):
    """A shipped file or folder that is missing or damaged.

    It is not an InputError, which would be blamed on whichever of the user's files was being read.
    """

    def __init__(self, place: Traversable, cause: str) -> None:
        # Kept apart, since PySide adds words of its own to an error that passes through Qt.
        self.message = f"{place}: {cause}. It is part of armorgui, so install armorgui again."
        super().__init__(self.message)


def shipped_names(folder: Traversable, suffix: str) -> list[str]:
    """List a folder's files with this suffix, sorted, without a file manager's, like ._x.json."""
    with naming(folder):
        names = [file.name for file in folder.iterdir() if file.is_file()]
    if kept := sorted(name for name in names if name.endswith(suffix) and name[0] != "."):
        return kept
    raise BrokenInstallError(folder, f"it has no {suffix} files")


@contextmanager
def shipped_text(file: Traversable) -> Iterator[str]:
    """Yield a shipped file's text. Parse it inside the block, so that a fault names the file."""
    with naming(file):
        text = file.read_text(encoding="utf-8")
        if not text.strip():
            raise ValueError("it is empty")
        yield text


@contextmanager
def naming(place: Traversable) -> Iterator[None]:
    """Turn an error inside the block into a BrokenInstallError that names this file or folder."""
    try:
        yield
    except OSError as error:
        raise BrokenInstallError(place, (error.strerror or str(error)).lower()) from error
    except KeyError as error:
        raise BrokenInstallError(place, f"{error} is missing or unknown") from error
    except ValueError as error:
        # Pydantic puts a field and its fault on lines of their own, and then a link.
        cause = " ".join(" ".join(str(error).splitlines()[:3]).split())
        raise BrokenInstallError(place, cause) from error
