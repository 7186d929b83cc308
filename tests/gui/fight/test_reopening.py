"""A fight goes on where it left off, after its file is closed or the window is."""

import pytest

from tests.gui.driving import error, open_file, press, select, settle, type_into
from tests.gui.fight.playing import keys, sentence
from tests.making import member, saved, saved_campaign

pytestmark = pytest.mark.usefixtures("panels_on_demand")


@pytest.fixture
def path(tmp_path):
    sniper = member("Sniper", side="foes", attack_bonus=5, weapons=["knife", "45-colt"])
    return saved_campaign(tmp_path, "Ada", member("Bo", hit_points=90), sniper)


def test_the_roster_of_a_file_that_is_opened_again_has_its_own_characters(launch, path):
    window = launch()
    for _ in range(2):
        open_file(window, path)
        press(window, "Ctrl+G")
        keys(window, "aC")
        assert (sentence(window.fight)[:2], error(window)) == (("Ada", "Sniper"), "")
        keys(window, "cA")
        assert sentence(window.fight)[:3] == ("Sniper", "Ada", "Knife")
        select(window.fight.attack.sentence.attacker, "Someone")
        press(window, "Ctrl+Shift+G")
        press(window, "Ctrl+W")


@pytest.mark.parametrize("quits", [False, True])
def test_it_reopens_in_fight_with_each_attackers_weapon_range_and_target(quits, launch, path):
    window = launch()
    open_file(window, path)
    press(window, "Ctrl+G")
    keys(window, "cB")
    select(window.fight.attack.sentence.form.weapon, ".45 Colt")
    type_into(window.fight.attack.sentence.form.editors["range_ft"], "150")
    window.fight.start()
    keys(window, "1⏎")
    assert len(window.workspace.campaign.log.lines) == 1
    keys(window, "A")
    press(window, "Ctrl+S")
    if quits:
        window.close()
        window = launch()
    else:
        press(window, "Ctrl+W")
        assert not window.is_fighting
        open_file(window, path)
    settle()
    assert window.is_fighting
    keys(window, "c")
    assert sentence(window.fight) == ("Sniper", "Bo", ".45 Colt", "150 ft")


def test_each_open_file_has_its_own_view(launch, path, tmp_path):
    window = launch()
    open_file(window, path)
    press(window, "Ctrl+G")
    open_file(window, saved(tmp_path))
    assert not window.is_fighting
    window.workspace.files.step(1)
    assert window.is_fighting
