from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from armorgui.core import edits
from armorgui.core.dice.outcome import Effect, Outcome
from armorgui.files.library_file import read_library
from armorgui.gui.actions import dressing, homebrew
from armorgui.rules import RULESETS
from tests.gui.driving import command, open_file, open_loadout, press, select, type_into, worn
from tests.making import saved, wearing


def test_undo_and_redo_name_each_edit_and_take_it_back_whole(window):
    workspace, header = window.workspace, window.header
    open_loadout(window, wearing("shirt", "silk-vest-10"))
    steps = {
        "Rename": lambda: type_into(header.name, "Inspector Hale"),
        "Change Dexterity": lambda: type_into(header.editors["dexterity"], "14"),
        "Change Hit points": lambda: type_into(header.editors["hit_points"], "120"),
        "Soak Silk vest, 10 layers": lambda: dressing.toggle_wet(workspace, 1),
        "Put on Cuirass": lambda: dressing.put_on(workspace, workspace.loadout.piece("cuirass")),
        "Move Cuirass": lambda: dressing.move(workspace, 2, 0),
        "Take off Shirt": lambda: dressing.take_off(workspace, 1),
        "Switch to the Classic fantasy rules": lambda: select(header.rules, "Classic fantasy"),
    }
    states = [workspace.loadout]
    for step in steps.values():
        step()
        states.append(workspace.loadout)
    for name, before in reversed(list(zip(steps, states, strict=False))):
        assert window.menus.undo.text() == f"&Undo: {name}"
        press(window, "Ctrl+Z")
        assert workspace.loadout == before
    assert not command(window, "Edit", "Undo").isEnabled()
    assert (header.name.text(), header.editors["dexterity"].value) == ("", 10)
    for name, after in zip(steps, states[1:], strict=True):
        assert window.menus.redo.text() == f"&Redo: {name}"
        press(window, "Ctrl+Y")
        assert workspace.loadout == after
    assert not command(window, "Edit", "Redo").isEnabled()


def test_the_undo_keys_reach_the_loadout_from_any_text_box(window):
    open_loadout(window, wearing("shirt"))
    dressing.take_off(window.workspace, 0)
    range_box = window.advice.what_if().question.editors["range_ft"]
    header = window.header
    for box in (window.wardrobe.search, header.name, header.editors["dexterity"], range_box):
        box.setFocus()
        press(window, "Ctrl+Z")
        assert worn(window) == ["shirt"]
        press(window, "Ctrl+Shift+Z")
        assert worn(window) == []


def test_typing_after_a_save_is_a_step_of_its_own(window, tmp_path):
    open_file(window, saved(tmp_path))
    type_into(window.header.name, "Hale")
    press(window, "Ctrl+S")
    type_into(window.header.name, "Thorne")
    press(window, "Ctrl+Z")
    assert (window.header.name.text(), window.isWindowModified()) == ("Hale", False)


def _nth(things, number):
    return list(things)[number % len(things)]


def _on_a_layer(act):
    def step(window, number):
        if layers := window.workspace.loadout.layers:
            act(window.workspace, number % len(layers))

    return step


def _piece(window, number):
    return _nth(window.workspace.loadout.gear.pieces.values(), -number)


def _save_piece(window, number, **figures):
    piece, workspace = _piece(window, number).but(**figures), window.workspace
    homebrew.save(window, workspace, "Homebrew", [piece], workspace.loadout.gear)


def _tick(window, number):
    weapon = _nth(window.workspace.loadout.gear.weapons.values(), number)
    window.workspace.edit("Tick", partial(edits.set_threat, weapon=weapon, ticked=number % 3 > 0))


STEPS = [
    lambda window, n: dressing.put_on(window.workspace, _piece(window, n)),
    _on_a_layer(dressing.take_off),
    _on_a_layer(dressing.toggle_wet),
    _on_a_layer(partial(dressing.move, to=0)),
    lambda window, n: type_into(window.header.name, "ab"[: n % 3]),
    lambda window, n: type_into(window.header.editors["hit_points"], f"{n}+"[: n % 2 + 1]),
    lambda window, n: select(window.header.rules, _nth(RULESETS.values(), n).name),
    lambda window, n: _save_piece(window, n, cost_usd=n),
    lambda window, n: _save_piece(window, n, id=homebrew.free_id(window.workspace, "Own")),
    lambda window, n: homebrew.remove(window.workspace, _piece(window, n)),
    lambda window, n: window.workspace.edit(
        "Hit", partial(edits.take_hit, outcome=Outcome(_nth(Effect, n), n))
    ),
    _tick,
    lambda window, _: window.menus.undo.trigger(),
    lambda window, _: window.menus.redo.trigger(),
]


def test_any_run_of_edits_undoes_to_the_identical_loadout_and_library(launch):
    window = launch()
    window.centralWidget().setUpdatesEnabled(False)
    document = open_loadout(window, wearing("shirt", "silk-vest-10 wet", threats=["knife"]))
    start = document.loadout, read_library()

    def all_the_way(action):
        while action.isEnabled():
            action.trigger()
        return document.loadout, read_library()

    @settings(max_examples=25)
    @given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 5)), min_size=4, max_size=12))
    def run(steps):
        document.history.clear()
        for step, number in steps:
            step(window, number)
        end = all_the_way(window.menus.redo)
        assert all_the_way(window.menus.undo) == start
        assert all_the_way(window.menus.redo) == end
        assert all_the_way(window.menus.undo) == start
        assert not window.isWindowModified()

    run()
