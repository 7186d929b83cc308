from armorgui.gui.actions import dressing
from tests.gui.driving import (
    command,
    open_campaign,
    open_file,
    open_loadout,
    press,
    switch_rules,
    type_into,
    worn,
)
from tests.gui.reading import history, open_house_rules
from tests.gui.window.campaigns import turn_to
from tests.making import campaign_of, saved, wearing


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
        "Switch to the Classic fantasy rules": lambda: switch_rules(window, "Classic fantasy"),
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
    range_box = window.advice.what_if().question.form.editors["range_ft"]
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


def test_undo_and_redo_turn_to_whom_they_change_and_stay_put_for_what_all_share(window):
    open_campaign(window, campaign_of("Ada", "Bo", "Cy"))
    for name in ("Ada", "Bo"):
        turn_to(window, name)
        type_into(window.header.editors["dexterity"], "14")
    type_into(open_house_rules(window).cards["critical_multiplier"].editor, "3")
    assert history(window) == [
        "Change Dexterity (Ada)",
        "Change Dexterity (Bo)",
        "Change the house rule Critical multiplier",
    ]
    seen = []
    for keys in ["Ctrl+Z"] * 3 + ["Ctrl+Y"] * 3:
        turn_to(window, "Cy")
        press(window, keys)
        seen.append(f"{window.header.name.text()} {window.header.editors['dexterity'].value}")
    assert seen == ["Cy 10", "Bo 10", "Ada 10", "Ada 14", "Bo 14", "Cy 10"]
