import pytest

from armorgui.files.examples import read_example
from armorgui.gui.widgets.flow import Flow
from tests.gui.driving import open_campaign, settle
from tests.gui.reading import open_tab

ENDLESS = 300


@pytest.mark.parametrize("example", ["02-inspector-hale.json", "05-the-nervous-banker.json"])
def test_cards_that_wrap_only_beside_a_scroll_bar_come_to_rest(example, window, monkeypatch):
    def arrange(flow, arrange=Flow._arrange):
        arranged.append(flow)
        if len(arranged) < ENDLESS:  # Or a failure would overflow the stack.
            arrange(flow)

    arranged = []
    monkeypatch.setattr(Flow, "_arrange", arrange)
    open_campaign(window, read_example(example))
    open_tab(window, "Tailor")
    for width in (*range(1000, 1300, 6), *range(1300, 1000, -6)):
        arranged.clear()
        window.resize(width, 680)
        for _ in range(10):
            before = len(arranged)
            settle()
        assert before == len(arranged) < ENDLESS, width
