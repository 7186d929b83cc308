"""What holds after any run of edits."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armorgui.core import edits
from armorgui.core.campaign.campaign import Campaign, Side
from armorgui.core.campaign.edits import free_name, set_homebrew
from armorgui.core.campaign.outfits import all_outfits
from armorgui.files.campaign_file import read_campaign
from armorgui.files.library_file import library_path
from armorgui.gui.actions import campaign, character, dressing, fight, homebrew, outfits
from armorgui.gui.actions.joining import Arrivals
from armorgui.gui.state.document import Document
from armorgui.rules import RULESETS
from tests.gui.driving import choose, open_file, switch_rules, type_into
from tests.gui.homebrew.brewing import OWN, VEST, VICTORIAN, shelve
from tests.gui.window.campaigns import blade, vest
from tests.making import member, saved, saved_campaign

pytestmark = pytest.mark.usefixtures("panels_on_demand")

RAY = VICTORIAN.catalog.gear.weapons["knife"].but(id="ray", name="Ray")
SHARED = {"threats": ["knife"], "custom": {"items": [vest("Quilt")], "weapons": [blade("Kukri")]}}


def _nth(things, number):
    return list(things)[number % len(things)]


def _on_a_layer(act):
    def step(window, number):
        if layers := window.workspace.loadout.layers:
            act(window.workspace, number % len(layers))

    return step


def _piece(window, number):
    """Counted from the end, where the homebrew is."""
    return _nth(window.workspace.loadout.gear.pieces.values(), -number)


def _weapon(window, number):
    return _nth(window.workspace.loadout.gear.weapons.values(), -number)


def _save(window, piece, *, shelve=False):
    workspace = window.workspace
    after, shown = set_homebrew(workspace.campaign, [piece]), workspace.loadout.gear
    homebrew.save(window, workspace, "Homebrew", [piece], after, shown=shown, shelve=shelve)


def _save_piece(window, number, **figures):
    _save(window, _piece(window, number).but(**figures))


def _switch_rules(window, number):
    """Any copy that this opens is left for the original."""
    document = window.workspace.document
    switch_rules(window, _nth(RULESETS.values(), number).name)
    if (copy := window.workspace.document) is not document:
        window.workspace.files.remove(copy)


def _edit(window, edit, **arguments):
    window.workspace.edit("Edit", partial(edit, **arguments))


def _house_rule(window, number):
    if window.workspace.campaign.rules is VICTORIAN:
        _edit(window, edits.set_house_rules, critical_multiplier=number + 1)


def _join(window, _):
    """One whose figures agree, so that nothing is asked."""
    workspace = window.workspace
    name = free_name(workspace.campaign, workspace.member.title)
    twin = Document(Campaign.of(edits.rename(workspace.document.loadout, name)))
    Arrivals(window, workspace).bring_in(twin)


def _turn(window, number):
    campaign.step_character(window.workspace, number)


STEPS = [
    lambda window, n: dressing.put_on(window.workspace, _piece(window, n)),
    _on_a_layer(dressing.take_off),
    _on_a_layer(dressing.toggle_wet),
    _on_a_layer(partial(dressing.move, to=0)),
    lambda window, n: type_into(window.header.name, "ab"[: n % 3]),
    lambda window, n: type_into(window.header.editors["hit_points"], f"{n}+"[: n % 2 + 1]),
    _switch_rules,
    lambda window, n: homebrew.set_secret(window.workspace, [_piece(window, n)], n > 2),
    lambda window, n: _save_piece(window, n, cost_usd=n),
    lambda window, n: _save_piece(window, n, id=homebrew.new_id(window.workspace, "Own")),
    lambda window, n: homebrew.remove(window.workspace, _piece(window, n)),
    lambda window, n: homebrew.remove(window.workspace, _weapon(window, n)),
    lambda window, n: fight.hurt(
        window.workspace, [window.workspace.member], n + 1, "", lethal=n % 3 > 0
    ),
    lambda window, n: _edit(window, edits.set_threat, weapon=_weapon(window, n), ticked=n % 3 > 0),
    _house_rule,
    lambda window, n: character.set_carried(window.workspace, _weapon(window, n)),
    lambda window, n: character.set_field(window.workspace, "note", "ab"[: n % 3]),
    lambda window, n: character.set_wish(window.workspace, _piece(window, n), character.Wish.KEEP),
    lambda window, _: outfits.copy(window.workspace, 0),
    lambda window, n: outfits.switch(
        window.workspace, n % len(all_outfits(window.workspace.loadout))
    ),
    lambda window, _: outfits.remove(window.workspace, 0),
    lambda window, n: character.toggle_owned(window.workspace, _piece(window, n)),
    lambda window, n: campaign.set_left_out(
        window.workspace, _nth(window.workspace.campaign.rules.catalog.gear.entries, -n), n > 0
    ),
    lambda window, _: choose(window, "Character", "Add a character"),
    lambda window, _: choose(window, "Character", "Add a copy"),
    lambda window, _: campaign.remove_character(window.workspace),
    lambda window, n: campaign.move_character(window.workspace, window.workspace.member, n),
    lambda window, n: campaign.set_side(window.workspace, _nth(Side, n)),
    lambda window, n: campaign.rename(window.workspace, "ab"[: n % 3]),
    _join,
    _turn,
    lambda window, _: window.menus.undo.trigger(),
    lambda window, _: window.menus.redo.trigger(),
]
RUNS = st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 5)), min_size=6, max_size=14)


@pytest.fixture
def window(launch):
    shelve(OWN, RAY, VEST.but(cost_usd=1))
    window = launch()
    window.centralWidget().setUpdatesEnabled(False)
    return window


@pytest.fixture(params=["loadout", "campaign"])
def document(request, window, tmp_path):
    items = "shirt", "silk-vest-10 wet"
    if request.param == "loadout":
        return open_file(window, saved(tmp_path, *items, **SHARED))
    people = member("Ada", *items), member("Bo", "quilt", side="foes", weapons=["kukri"])
    return open_file(window, saved_campaign(tmp_path, *people, **SHARED))


def all_the_way(action, document):
    while action.isEnabled():
        action.trigger()
    return document.campaign


def test_it_undoes_to_the_identical_campaign_and_never_touches_the_library(window, document):
    start, library, menus = document.campaign, library_path().read_bytes(), window.menus
    pack = window.workspace.library.pack

    @settings(max_examples=25)
    @given(RUNS)
    def run(steps):
        all_the_way(menus.undo, document)
        document.history.clear()
        document.turn_to(0)
        for step, number in steps:
            step(window, number)
        end = all_the_way(menus.redo, document)
        for action, reached in ((menus.undo, start), (menus.redo, end), (menus.undo, start)):
            assert all_the_way(action, document) == reached
            assert (library_path().read_bytes(), window.workspace.library.pack) == (library, pack)
        assert not window.isWindowModified()

    run()


def test_undoing_new_homebrew_leaves_it_in_the_library(window, document):
    start = document.campaign
    _save(window, OWN.but(id="new"), shelve=True)
    library = library_path().read_bytes()
    assert (b'"new"' in library, "new" in document.campaign.custom.pieces) == (True, True)
    choose(window, "Edit", "Undo")
    assert (document.campaign, library_path().read_bytes()) == (start, library)


def test_a_save_is_the_same_bytes_whatever_is_asked_or_in_view(window, document):
    workspace, file = window.workspace, document.path

    def save():
        file.unlink()
        choose(window, "File", "Save")
        return file.read_bytes()

    @settings(max_examples=10)
    @given(RUNS, st.integers(0, 5), st.integers(0, 90))
    def run(steps, number, range_ft):
        window.advice.hide()
        all_the_way(window.menus.undo, document)
        workspace.ask(weapon="knife")
        for step, each in steps:
            step(window, each)
            if document.own_file is None:  # It has outgrown its file.
                choose(window, "Edit", "Undo")
        before = save()
        assert read_campaign(file) == document.campaign
        workspace.prefer(units=workspace.units.but(weight=_nth(["pounds", "kilograms"], number)))
        window.advice.open(_nth(["Threats", "Compare", "What if"], number))
        window.advice.show()
        for each in (1, 2, number):  # The library's weapon and the file's own are the last two.
            workspace.ask(weapon=_weapon(window, each).id, range_ft=range_ft, critical=number > 2)
            _turn(window, 1)
            assert (document.modified, save()) == (False, before)

    run()
