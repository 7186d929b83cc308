"""Reads the shipped SVG files."""

from importlib.resources.abc import Traversable

from PySide6.QtCore import QXmlStreamReader

from armorgui.core.resources import shipped_text


def read_svg(file: Traversable) -> str:
    """Read and check an SVG file. Given a damaged one, Qt would draw nothing and name no file."""
    with shipped_text(file) as text:
        reader = QXmlStreamReader(text)
        reader.readNextStartElement()
        reader.skipCurrentElement()
        if reader.hasError():
            raise ValueError(f"line {reader.lineNumber()}: it is not valid SVG")
        return text
