"""Keeps errors from leaving our overrides of Qt's methods, such as `paintEvent` and `data`.

If Python is also further up the stack, PySide holds such an error back to raise it there, while Qt
goes on. It then surfaces in some other override, and PySide 6.12 frees that one's function, which
crashes. An error in a slot is not held back.
"""

import sys
from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any

from PySide6.QtCore import QSize, Qt
from shiboken6 import Shiboken

_NOTHING: dict[object, object] = {
    bool: False,
    int: 0,
    str: "",
    list[str]: [],
    QSize: QSize(),
    Qt.ItemFlag: Qt.ItemFlag.NoItemFlags,
}
"""What an override that failed returns, by its annotation, where Qt would refuse None."""


def guard_overrides() -> None:
    """Guard every subclass of a Qt class, even one imported later.

    Call this once, before any of them is instantiated.
    """
    base: Any = Shiboken.Object

    def guard_new_class(cls: Any) -> None:
        super(base, cls).__init_subclass__()  # Generic has one.
        _guard_class(cls)

    base.__init_subclass__ = classmethod(guard_new_class)
    for cls in _descendants(base):
        _guard_class(cls)


def _descendants(cls: type) -> set[type]:
    children: list[type] = cls.__subclasses__()
    return {each for child in children for each in (child, *_descendants(child))}


def _guard_class(cls: type) -> None:
    from_qt = [base for base in cls.__mro__ if base.__module__.startswith("PySide6.")]
    for name, method in list(vars(cls).items()):
        if isfunction(method) and name[0] != "_" and any(hasattr(qt, name) for qt in from_qt):
            setattr(cls, name, _guarded(method))


def _guarded(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def guarded(*arguments: object, **options: object) -> object:
        try:
            return method(*arguments, **options)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return _NOTHING.get(method.__annotations__.get("return"))

    return guarded
