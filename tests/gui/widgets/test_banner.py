"""A banner rearranges itself to its width."""

import pytest

from armorgui.gui.look.colors import Tone
from armorgui.gui.widgets.banner import Banner
from tests.gui.driving import settle

SCROLL_BAR = 16


def test_a_scroll_bar_that_comes_and_goes_does_not_flip_it_to_and_fro(qtbot):
    banner = Banner()
    qtbot.addWidget(banner)
    banner.offer("Take off corset", lambda: None)
    banner.say(Tone.WARN, "A vest sits badly with a corset.", "After the fix: Armor Class 15.")

    def button_is_under(width):
        banner.resize(width, 80)
        settle()
        return banner.message.geometry().right() > banner.button.x()

    narrow = next(width for width in range(700, 0, -4) if button_is_under(width))
    assert button_is_under(narrow + SCROLL_BAR)
    assert not button_is_under(700)


@pytest.mark.parametrize("detail", ["", "And a detail."])
@pytest.mark.parametrize("fix", [None, print])
def test_a_short_notice_in_the_window_is_a_thin_strip(window, detail, fix):
    banner = window.notices.banner("news")
    banner.offer("Mend it", fix)
    banner.say(Tone.ACCENT, "Your unsaved work on Hale is back: save it, or let it go.", detail)
    settle()
    assert 0 < banner.height() < banner.fontMetrics().height() * 4
