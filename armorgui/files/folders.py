"""Where the user's own data is kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """Return the folder for the library, settings, unsaved work and log. ARMORGUI_HOME moves it."""
    return Path(os.environ.get("ARMORGUI_HOME") or user_data_path("armorgui", appauthor=False))
