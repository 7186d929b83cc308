import pkgutil
from importlib import import_module
from inspect import isclass, isfunction
from typing import Any, AnyStr, Generic

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget
from shiboken6 import Shiboken

from armorgui import gui


def overrides():
    """Every method of ours that has the name of one of Qt's, mixins included."""
    for found in pkgutil.walk_packages(gui.__path__, "armorgui.gui."):
        for cls in filter(isclass, vars(import_module(found.name)).values()):
            if issubclass(cls, Shiboken.Object) and cls.__module__ == found.name:
                qt = next(base for base in cls.__mro__ if base.__module__.startswith("PySide6"))
                methods = (getattr(cls, name, None) for name in dir(qt) if name[0] != "_")
                yield from filter(isfunction, methods)


def test_every_override_reports_its_error_and_returns_what_qt_can_use(qtbot):
    methods = set(overrides())
    assert {"paintEvent", "paint", "data", "sizeHint", "redo"} <= {m.__name__ for m in methods}
    for method in methods:
        with qtbot.captureExceptions() as reported:
            returned = method()  # With no arguments, each fails.
        assert [kind for kind, *_ in reported] == [TypeError], method
        kind = method.__annotations__["return"]
        if kind in (None, Any) or (isclass(kind) and issubclass(kind, QObject)):
            assert returned is None, method
        else:
            assert isinstance(returned, getattr(kind, "__origin__", kind)), method


def test_in_a_class_made_later_only_qts_methods_are_guarded(qtbot):
    class Late(QWidget, Generic[AnyStr]):
        def heightForWidth(self, width) -> int:
            return self.share(width)

        def share(self, width):
            return 100 // width

    with qtbot.captureExceptions() as reported:
        assert (Late().heightForWidth(4), Late[str]().heightForWidth(0)) == (25, 0)
    assert [kind for kind, *_ in reported] == [ZeroDivisionError]
