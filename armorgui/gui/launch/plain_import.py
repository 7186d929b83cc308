"""Takes out the hook that PySide puts on every import."""

import builtins

_PYTHONS_OWN = builtins.__import__


def load_pyside() -> None:
    """Import PySide and remove its import hook.

    The hook reads the source of each new module, for `__feature__`, which we do not use.
    """
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = _PYTHONS_OWN
