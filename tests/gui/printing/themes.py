"""What is printed must not follow the window's theme."""

from contextlib import contextmanager

from armorgui.gui.look.theme import apply_theme


@contextmanager
def dark_theme():
    apply_theme(True, 100)
    try:
        yield
    finally:
        apply_theme(False, 100)
