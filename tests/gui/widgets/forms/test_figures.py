"""A box keeps the whole of what was typed, or its old value."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from armorgui.core.errors import InputError
from armorgui.core.values.readers import Style
from armorgui.core.values.units import Units
from armorgui.gui.widgets.forms.choices import PickBox
from armorgui.gui.widgets.forms.editors import figure_box
from armorgui.gui.widgets.forms.figures import ExplainedBy
from tests.core.test_readers import READERS, SPECS
from tests.gui.driving import callout, type_into


@pytest.fixture
def boxed(qtbot):
    """Makes a field's box, and a list whose last item is the value that its owner holds."""
    window = QWidget()
    qtbot.addWidget(window)
    window.show()

    def boxed(field, old, locale="en_US"):
        for earlier in window.findChildren(QWidget):
            earlier.hide()
        box, kept = figure_box(SPECS[field], ExplainedBy.BOX), [old]
        box.setParent(window)
        box.setLocale(QLocale(locale))
        box.show_value(old)
        box.edited.connect(kept.append)
        return box, kept

    return boxed


def enter(box, text):
    type_into(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)


@settings(max_examples=200)
@given(st.text("0123456789+-/d", min_size=1, max_size=5))
def test_a_whole_number_is_kept_only_if_the_whole_text_is_one(boxed, text):
    box, kept = boxed("dexterity", 77)
    enter(box, text)
    is_one = re.fullmatch(r"[+-]?\d+", text) and 0 <= int(text) <= 999
    assert (kept[-1], bool(callout(box))) == ((int(text), False) if is_one else (77, True))
    assert box.text() == str(kept[-1])


@settings(max_examples=300)
@given(
    st.sampled_from(list(READERS)),
    st.text("0123456789.,-+/ dmg$£x", min_size=1, max_size=7).filter(str.strip),
    st.sampled_from(["en_US", "de_DE", "fr_FR"]),
)
def test_no_box_keeps_a_part_of_what_was_typed(boxed, field, text, locale):
    reader, style = READERS[field], Style(decimal_comma=locale != "en_US")
    old = reader.read("2" if field == "gauge" else "1", style)
    box, kept = boxed(field, old, locale)
    enter(box, text)
    try:
        expected = reader.read(text, style), False
    except InputError:
        expected = old, True
    assert (kept[-1], bool(callout(box))) == expected


def test_a_refusal_names_the_box_the_cause_an_example_and_what_is_kept(boxed):
    box, _ = boxed("dexterity", 12)
    enter(box, "14+2")
    assert callout(box) == (
        'Dexterity: "14+2" is a sum; type one whole number, such as 2. It is still 12.'
    )


def test_esc_takes_back_a_refused_text_and_its_message(boxed):
    box, _ = boxed("dexterity", 12)
    type_into(box, "14+2")
    assert callout(box)
    QTest.keyClick(box, Qt.Key.Key_Escape)
    assert (box.text(), callout(box)) == ("12", "")


def test_a_distance_is_shown_and_typed_in_the_users_unit_and_comma(boxed):
    box, kept = boxed("range_ft", 7.5, "de_DE")
    box.units = Units(distance="yards")
    box.show_value(7.5)
    assert (box.text(), kept) == ("2,5 yd", [7.5])
    enter(box, "1,5")
    assert kept[-1] == 4.5


def test_dice_show_their_span_as_they_are_typed(boxed):
    box, _ = boxed("damage", None)
    for text, span in (("2d6", "2–12"), ("2d66", "2–132"), ("2d6+", "")):
        type_into(box, text)
        assert box.span == span


def test_the_arrow_keys_step_a_whole_number_up_to_its_limit(boxed):
    box, kept = boxed("dexterity", 1)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Up):
        QTest.keyClick(box, key)
    assert (kept, box.text()) == ([1, 0, 1], "1")


def test_scrolling_past_a_box_does_not_change_it(qapp, boxed):
    whole, choice, here = boxed("dexterity", 5)[0], PickBox({1: "one", 2: "two"}), QPoint(1, 1)
    for box in (whole, choice):
        idle = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        qapp.sendEvent(box, QWheelEvent(here, here, QPoint(), QPoint(0, -120), *idle, False))
    assert (whole.value, choice.currentText()) == (5, "one")
