"""Drag and drop in the real program, on an X server, with a real pointer."""

import json
import os
import subprocess
import sys

import pytest

from tests.end_to_end.desktop import OUTSIDE, Desktop
from tests.making import saved
from tests.packaging.conftest import screen  # noqa: F401
from tests.packaging.machine import ROOT, linux_only

pytestmark = linux_only

SHIRT, CORSET, CLOTHES = START = ["shirt", "reinforced-corset", "everyday-clothes"]
VEST, VEST_NAME = "silk-vest-10", "Silk vest, 10 layers"


@pytest.fixture
def desktop(screen, tmp_path, home):  # noqa: F811
    report, path = tmp_path / "report.json", saved(tmp_path, *START)
    command = [sys.executable, "-W", "error", "-m", "tests.end_to_end.watched", report, path]
    env = os.environ | {"DISPLAY": screen.display, "QT_QPA_PLATFORM": "xcb"}
    with subprocess.Popen(command, cwd=ROOT, env=env) as program:
        try:
            screen.focus("– armorgui")
            desktop = Desktop(screen, report)
            desktop.until(active=True, worn=START)
            desktop.at_rest()
            yield desktop
        finally:
            program.kill()
    assert not (home / "armorgui.log").exists()


def top_of(row):
    return row[0], row[1] - 18


def test_a_vest_dragged_onto_the_figure_and_saved_is_in_the_file(desktop, tmp_path):
    desktop.drag(desktop.state["wardrobe"][VEST_NAME], desktop.state["figure"])
    desktop.until(modified=True)
    desktop.do("key", "ctrl+s")
    desktop.until(modified=False)
    layers = json.loads((tmp_path / "loadout.json").read_bytes())["layers"]
    assert [layer["item"] for layer in layers] == [SHIRT, CORSET, VEST, CLOTHES]


def test_a_drop_with_another_row_selected_adds_one_piece_in_one_step_whatever_is_held(desktop):
    for keys in ((), ("ctrl",), ("shift",)):
        desktop.click(desktop.state["outfit"][2])
        state = desktop.drag(desktop.state["wardrobe"][VEST_NAME], desktop.state["outfit"][0], keys)
        assert (state["worn"], state["edits"]) == ([SHIRT, CORSET, VEST, CLOTHES], 1)
        assert len(state["wardrobe"]) == 17
        desktop.do("key", "ctrl+z")
        desktop.until(worn=START)
        desktop.at_rest()


def test_dragging_reorders_and_neither_ctrl_nor_shift_makes_a_copy(desktop):
    state = desktop.drag(desktop.state["outfit"][2], top_of(desktop.state["outfit"][0]))
    assert state["worn"] == [CORSET, CLOTHES, SHIRT]
    for keys, order in ((["ctrl"], [CLOTHES, SHIRT, CORSET]), (["shift"], START)):
        state = desktop.drag(state["outfit"][2], top_of(state["outfit"][0]), keys)
        assert state["worn"] == order
    assert state["edits"] == 3


def test_esc_or_a_drop_outside_leaves_no_ghost_and_loses_nothing(desktop):
    state = desktop.state
    for start, over in (
        (state["wardrobe"][VEST_NAME], state["figure"]),
        (state["outfit"][2], top_of(state["outfit"][0])),
    ):
        desktop.pick_up(start)
        desktop.carry_to(over)
        desktop.until(marked=True)
        desktop.do("key", "Escape")
        desktop.until(dragging=False)
        assert desktop.let_go()["edits"] == 0

        desktop.pick_up(start)
        desktop.carry_to(over)
        desktop.do("mousemove", *OUTSIDE)
        desktop.until(marked=False)
        assert desktop.let_go()["edits"] == 0


def test_dragging_back_to_the_wardrobe_takes_off_from_the_list_or_the_figure(desktop):
    wardrobe = desktop.state["wardrobe"]["Cuirass"]
    state = desktop.drag(desktop.state["outfit"][1], wardrobe)
    assert state["worn"] == [SHIRT, CLOTHES]
    assert desktop.drag(state["layers"]["1"], wardrobe)["worn"] == [SHIRT]
