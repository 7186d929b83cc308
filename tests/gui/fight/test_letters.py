import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from armorgui.gui.fight import letters


def key(text, scan_code=0, virtual_key=0):
    held = Qt.KeyboardModifier.NoModifier
    return QKeyEvent(QEvent.Type.KeyPress, 0, held, scan_code, virtual_key, 0, text)


@pytest.mark.parametrize(
    ("platform", "codes"),
    [
        ("linux", [(38, 0), (56, 0), (33, 0), (58, 0), (34, 0)]),
        ("win32", [(0x1E, 0), (0x30, 0), (0x19, 0), (0x32, 0), (0x1A, 0)]),
        ("darwin", [(0, 0x00), (0, 0x0B), (0, 0x23), (0, 0x2E), (0, 0x21)]),
    ],
)
def test_a_cyrillic_key_stands_for_the_latin_letter_printed_on_it(platform, codes, monkeypatch):
    events = [key(text, *code) for text, code in zip("фИзьх", codes, strict=True)]
    with monkeypatch.context() as patch:
        patch.setattr(letters.sys, "platform", platform)
        found = [letters.latin_letter(event) for event in events]
    assert found == ["A", "B", "P", "M", ""]


def test_a_latin_key_is_what_it_types_wherever_it_is():
    assert [letters.latin_letter(key(text, 24)) for text in ("a", "Z", ";", "")] == [
        "A",
        "Z",
        "",
        "",
    ]
