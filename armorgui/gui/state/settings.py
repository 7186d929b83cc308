"""What the window remembers between launches. A setting that cannot be read is its default."""

import os
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Field, ValidationError
from PySide6.QtCore import QByteArray, QObject, QSettings, QStandardPaths

from armorgui.core.values.model import Choice, Frozen
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.files.folders import home
from armorgui.sheets.handout import Paper

M = TypeVar("M", bound=BaseModel)

_RECENT_FILES = 10


class Theme(Choice):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Preferences(Frozen):
    theme: Theme = Theme.SYSTEM
    text_percent: int = Field(default=100, ge=50, le=300)
    units: Units = DEFAULT_UNITS
    paper: Paper | None = None
    """None for the usual one in the user's country."""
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

    def keep_model(self, key: str, value: BaseModel) -> None:
        self._store.setValue(key, value.model_dump_json())

    def layout(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep_layout(self, key: str, state: QByteArray) -> None:
        self._store.setValue(key, state)

    def recent_files(self) -> list[Path]:
        stored = self._store.value("recent")
        names = stored if isinstance(stored, list) else [stored]  # A list of one comes back bare.
        return [Path(name) for name in names if name and isinstance(name, str) and "\0" not in name]

    def folder(self) -> Path:
        """Where a file dialog starts."""
        recent = [path.parent for path in self.recent_files()[:1] if os.path.isdir(path.parent)]  # noqa: PTH112 (it never raises)
        return next(
            iter(recent),
            Path(
                QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
            ),
        )

    def remember_file(self, path: Path) -> None:
        paths = dict.fromkeys([path, *self.recent_files()])
        self._store.setValue("recent", [str(each) for each in paths][:_RECENT_FILES])

    def flush(self) -> None:
        self._store.sync()
