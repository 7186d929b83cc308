"""Will it be noticed?"""

import pytest

from armorgui.core import edits
from tests.making import wearing
from tests.rules import second_reading
from tests.rules.homebrew import cases
from tests.rules.test_victorian_wearing import dressed


@pytest.mark.parametrize(
    ("slots", "body", "shows", "layers", "reason"),
    [
        ("shirt corset", "woman", "obvious", (1,), "Reinforced corset: no jacket, clothes or coat"),
        ("shirt vest", None, "obvious", (1,), "Silk vest, 10 layers: no jacket"),
        ("shirt plate", None, "obvious", (1,), "Cuirass: no jacket"),
        ("shirt clothes vest", None, "obvious", (2,), "Silk vest, 10 layers: no jacket"),
        ("shirt vest mail", None, "obvious", (1,), "Silk vest, 10 layers: no jacket"),
        ("helmet coat", None, "obvious", (0,), "Helmet: a helmet cannot be hidden."),
        ("plate clothes vest", None, "obvious", (2, 0), "Silk vest, 10 layers: no jacket"),
        ("shirt plate clothes", None, "noticeable", (1,), "Cuirass: even covered"),
        ("shirt corset clothes", "man", "noticeable", (1,), "Reinforced corset: on a man"),
        ("shirt vest vest clothes", None, "noticeable", (), "Armor that costs Dexterity"),
        ("shirt leather jacket", None, "noticeable", (), "Armor that costs Dexterity"),
        ("shirt corset clothes", "woman", "hidden", (), "All of the armor is covered"),
        ("shirt corset coat", None, "hidden", (), "All of the armor is covered"),
        ("shirt vest jacket", "man", "hidden", (), "All of the armor is covered"),
        ("shirt mail leather", None, "hidden", (), "All of the armor is covered"),
        ("shirt jacket", None, "hidden", (), "All of the armor is covered"),
        ("shirt coat", None, "hidden", (), "There is no armor to see."),
    ],
)
def test_each_row_of_the_table(slots, body, shows, layers, reason):
    loadout = dressed(slots, character={"body": body})
    notice = loadout.rules.notice(loadout)
    assert (notice.shows, notice.layers) == (shows, layers)
    assert notice.reasons[0].startswith(reason)
    assert notice.word == ("None" if slots == "shirt coat" else shows.capitalize())


@pytest.mark.parametrize("body", ["man", "woman", None])
def test_homebrew_goes_by_its_slot_and_a_corset_on_a_man_is_a_warning_too(body):
    for case in cases("victorian", 400, legal=False):
        loadout = edits.set_character(case.loadout, body=body)
        assert loadout.rules.notice(loadout).shows == second_reading.shows(case.outfit, body)
        codes = {problem.code for problem in loadout.problems}
        assert codes == second_reading.problems(case.outfit, body)


@pytest.mark.parametrize("system", ["rigid-soft", "classic-fantasy"])
def test_other_rules_do_not_ask(system):
    loadout = wearing("cuirass", ruleset=system)
    assert loadout.rules.notice(loadout) is None
