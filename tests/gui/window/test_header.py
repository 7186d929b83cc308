"""The character's figures and the choice of rules."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel

from armorgui.core.campaign.character import Character
from armorgui.files.loadout_file import read_loadout
from tests.gui.driving import (
    ODD_NAME,
    callout,
    command,
    fill,
    open_file,
    open_loadout,
    pick,
    press,
    reply,
    switch_rules,
    type_into,
    worn,
)
from tests.making import saved, wearing


def stats(window):
    tiles = window.outfit.stats.tiles
    return {tile.stat.label: tile.stat.value for tile in tiles if tile.isVisible()}


def test_typed_figures_reach_the_character_and_the_live_stats(window):
    open_loadout(window, wearing("shirt"))
    figures = {"dexterity": 14, "defense_bonus": 3, "defensive_adjustment": -1, "hit_points": 25}
    press(window, "Ctrl+I")
    fill(window.header.editors | window.card.editors, **figures)
    assert window.workspace.loadout.character == Character(**figures)
    assert stats(window)["Dexterity"] == 14


def test_a_figure_out_of_bounds_is_not_taken_and_the_box_shows_what_is_kept(window):
    open_loadout(window, wearing(character={"hit_points": 7}))
    box = window.header.editors["hit_points"]
    for text in ("0", "", "lots", "12.5", "18-4"):
        type_into(box, text)
        press(window, "Tab")
        assert (window.workspace.loadout.character.hit_points, box.text()) == (7, "7")
        assert callout(window).endswith("It is still 7.")
    assert not window.menus.undo.isEnabled()


def test_a_name_keeps_its_spaces_while_it_is_typed_and_is_trimmed_afterwards(window):
    type_into(window.header.name, " Miss  Ashcombe ")
    assert window.header.name.text() == " Miss  Ashcombe "
    press(window, "Tab")
    assert window.header.name.text() == window.workspace.loadout.name == "Miss  Ashcombe"


def test_a_change_of_rules_that_loses_nothing_is_one_undo_step(window):
    start = wearing("shirt", ruleset="classic-fantasy")
    document = open_loadout(window, start)
    switch_rules(window, "Victorian")
    assert (window.workspace.document, worn(window)) == (document, ["shirt"])
    assert not window.notices.banner("news").isVisible()
    press(window, "Ctrl+Z")
    assert window.workspace.loadout == start
    assert window.top_bar.rules.text() == "Classic fantasy rules"
    assert window.top_bar.systems["classic-fantasy"].isChecked()


def test_controls_that_the_rules_do_not_use_are_not_shown(window):
    header, question = window.header, window.advice.what_if().question
    press(window, "Ctrl+I")
    victorian = [
        header.editors["dexterity"],
        *(window.card.editors[name] for name in ("defense_bonus", "character_class", "level")),
        question.more,
        command(window, "Homebrew", "Vest table"),
    ]
    for rules, shown, ammunition in (
        ("Rigid and soft", False, True),
        ("Classic fantasy", False, False),
        ("Victorian", True, False),
    ):
        switch_rules(window, rules)
        assert [each.isVisible() for each in victorian] == [shown] * len(victorian)
        assert header.editors["hit_points"].isVisible()
        offered = [each.iconText() for each in window.findChildren(QAction) if each.isVisible()]
        assert any(each.startswith("Heavy ammunition") for each in offered) == ammunition


def test_a_name_is_text_in_the_title_the_tabs_the_messages_and_the_file(window, dialogs, tmp_path):
    def save_as_odd(dialog):
        assert dialog.windowHandle().title() == f"Save {ODD_NAME}"
        pick(tmp_path / "Ż&b.json")(dialog)

    def read_as_text(box):
        shown = next(each for each in box.findChildren(QLabel) if ODD_NAME in each.text())
        assert shown.textFormat().name == "PlainText"
        reply("Cancel")(box)

    type_into(window.header.name, ODD_NAME)
    assert window.windowHandle().title() == f"{ODD_NAME}* – armorgui"
    with dialogs.answering(read_as_text):
        press(window, "Ctrl+W")
    with dialogs.answering(save_as_odd):
        press(window, "Ctrl+S")
    assert window.windowHandle().title() == f"{ODD_NAME} – armorgui"
    assert read_loadout(tmp_path / "Ż&b.json").name == ODD_NAME
    assert (window.toast.text(), window.toast.textFormat().name) == (
        "Saved Ż&b.json.",
        "PlainText",
    )
    assert command(window, "File", "Open recent", "Ż&b.json")
    press(window, "Ctrl+N")
    assert window.file_tabs.tabs.tabText(0) == "Żegleń £20 <b>&& [*]"
    assert "Żegleń £20 &lt;b&gt;&amp; [*]" in window.file_tabs.tabs.tooltips[0]


def test_a_change_of_rules_that_would_lose_something_opens_a_copy(launch, dialogs, tmp_path):
    cape = {"id": "cape", "name": "Cape", "slot": "coat"}
    shared = {"threats": ["32-long"], "house_rules": {"critical_multiplier": 3}}
    path = saved(tmp_path, "shirt", name="Hale", custom={"items": [cape]}, **shared)
    window = launch()
    original = open_file(window, path.rename(tmp_path / "Hale.json"))
    type_into(window.header.editors["hit_points"], "7")
    before = original.campaign
    switch_rules(window, "Rigid and soft")
    for lost in (".32 Long", "Cape", "Critical multiplier 3"):
        assert lost in window.notices.banner("news").message.text()
    tabs = window.file_tabs.tabs
    assert [tabs.tabText(0), tabs.tabText(1)] == ["Hale (Victorian) *", "Hale (Rigid and soft)"]
    assert window.workspace.loadout.character.hit_points == 7

    with dialogs.answering(lambda dialog: dialog.accept()):
        press(window, "Ctrl+S")
    assert window.workspace.document.path.name == "Hale (2).json"
    with dialogs.answering(reply("Keep for next time")):
        window.close()
    assert launch().workspace.files.documents[0].campaign == before


def test_a_refused_figure_never_brings_back_another_characters(window):
    open_loadout(window, wearing(character={"dexterity": 14}))
    open_loadout(window, wearing(character={"dexterity": 9}))
    box = window.header.editors["dexterity"]
    type_into(box, "14")
    press(window, "Ctrl+PgUp")
    type_into(box, "x")
    assert window.workspace.loadout.character.dexterity == 14


def test_a_new_character_is_ready_for_a_name(window):
    window.advice.open("Threats").view.setFocus()
    press(window, "Ctrl+N")
    type_into(window.focusWidget(), "Mr Hale")
    assert (window.workspace.loadout.name, window.workspace.loadout.threats) == ("Mr Hale", ())


def test_an_untouched_new_character_is_dressed_and_closes_without_a_question(window):
    open_loadout(window, wearing(name="Ada", character={"wounds": 6}))
    press(window, "Ctrl+N")
    assert (worn(window), window.header.hurt.text()) == (["shirt", "everyday-clothes"], "")
    press(window, "Ctrl+W")
    assert (window.header.name.text(), window.header.hurt.text()) == ("Ada", "4 hit points left")
