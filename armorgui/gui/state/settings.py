"""What the window remembers between launches. A setting that cannot be read is its default."""

import os
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError
from PySide6.QtCore import QByteArray, QObject, QSettings, QStandardPaths

from armorgui.core.values.model import Choice, Frozen
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.files.folders import home
from armorgui.sheets.handout import Paper

M = TypeVar("M", bound=BaseModel)

FileFlag = Literal["in_fight", "told_of_secrets"]
"""A flag that is remembered about a file, but is not stored in it."""

_RECENT_FILES = 10
_FLAGGED_FILES = 100


class Theme(Choice):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Preferences(Frozen):
    theme: Theme = Theme.SYSTEM
    text_percent: int = Field(default=100, ge=50, le=300)
    units: Units = DEFAULT_UNITS
    paper: Paper | None = None
    """The paper size, or None for the usual one in the user's country."""
    tab: str = ""
    cut_away: bool = True


class Settings:
    def __init__(self, parent: QObject) -> None:
        self._store = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat, parent)

    def model(self, key: str, default: M) -> M:
        try:
            return default.model_validate_json(str(self._store.value(key, "")))
        except ValidationError:
            return default

    def save_model(self, key: str, value: BaseModel) -> None:
        self._store.setValue(key, value.model_dump_json())

    def layout(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def save_layout(self, key: str, state: QByteArray) -> None:
        self._store.setValue(key, state)

    def recent_files(self) -> list[Path]:
        return [Path(name) for name in self._list("recent") if "\0" not in name]

    def folder(self) -> Path:
        """Return the folder in which a file dialog starts."""
        used = [
            *map(Path, self._list("folder")),
            *(path.parent for path in self.recent_files()[:1]),
        ]
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        return next(filter(os.path.isdir, used), Path(documents))

    def remember_folder(self, path: Path) -> None:
        """Have file dialogs start beside this file."""
        self._put_first("folder", str(path.parent), 1)

    def remember_file(self, path: Path) -> None:
        self._put_first("recent", str(path), _RECENT_FILES)
        self.remember_folder(path)

    def has_flag(self, flag: FileFlag, path: Path) -> bool:
        return str(path) in self._list(flag)

    def set_flag(self, flag: FileFlag, path: Path, on: bool = True) -> None:
        if on:
            self._put_first(flag, str(path), _FLAGGED_FILES)
        elif self.has_flag(flag, path):
            self._store.setValue(flag, [name for name in self._list(flag) if name != str(path)])

    def flush(self) -> None:
        self._store.sync()

    def _list(self, key: str) -> list[str]:
        stored = self._store.value(key)
        names = stored if isinstance(stored, list) else [stored]  # A list of one comes back bare.
        return [name for name in names if name and isinstance(name, str)]

    def _put_first(self, key: str, name: str, most: int) -> None:
        self._store.setValue(key, list(dict.fromkeys([name, *self._list(key)]))[:most])
