import math
import re
from itertools import product

import d20
import pytest

from armorgui.core.attack import Attack
from armorgui.core.dice.defense import resolve
from armorgui.core.errors import InputError
from armorgui.core.values.units import DEFAULT_UNITS, Units
from armorgui.rules import RULESETS
from armorgui.sheets.macros.rollers import Roller, formula, macro
from tests.making import wearing
from tests.sheets.samples import UNWEARABLE, gun, named, seeded_hits

SHOT = Attack(weapon="32-long")
DICE = re.compile(r"([1-9]\d*)d(\d+)")


def formulas(loadout, attack=SHOT, fixed=None):
    return [formula(roller, loadout.rules.defense(loadout, attack), fixed) for roller in Roller]


def throws(defense):
    """Every way for the dice to fall, as the faces in written order and the app's damage."""
    free = [r for r in defense.rolls if r.sizes is None]
    dice = [
        (roll.name, 1 if count > 0 else -1, sides)
        for roll in free
        for count, sides in sorted(roll.dice.groups, key=lambda group: group[0] < 0)
        for _ in range(abs(count))
    ]
    for faces in product(*(range(1, sides + 1) for _, _, sides in dice)):
        totals = {roll.name: roll.dice.lowest for roll in defense.rolls}
        totals |= {roll.name: roll.dice.bonus for roll in free}
        for (name, sign, _), face in zip(dice, faces, strict=True):
            totals[name] += sign * face
        yield (
            [(sides, face) for (_, _, sides), face in zip(dice, faces, strict=True)],
            resolve(defense, totals).lethal,
        )


class Loaded:
    """Stands in for `random`, and shows the given faces to the dice that the formula has kept."""

    def __init__(self, faces):
        self.faces = iter(faces)

    def randrange(self, sides):
        return next(face for size, face in self.faces if size == sides) - 1


def run_avrae(text, faces, monkeypatch):
    monkeypatch.setattr(d20.expression, "random", Loaded(faces))
    return d20.roll(text).total


def run_tabletop(text, faces):
    """As arithmetic in doubles, which is how both tabletops work out what is not dice."""
    loaded = Loaded(faces)
    text = re.sub(r"\{([^{}]*),0d0([-+]\d+)?\}kh1", r"max(\1, 0\2)", text)
    text = DICE.sub(
        lambda m: str(sum(loaded.randrange(int(m[2])) + 1 for _ in range(int(m[1])))), text
    )
    return eval(text, {"__builtins__": {}, "max": max, "floor": math.floor, "ceil": math.ceil})


def small_defenses(rules_id, count):
    for loadout, attack in seeded_hits(rules_id, count):
        defense = loadout.rules.defense(loadout, attack)
        sizes = (s ** abs(n) for r in defense.rolls if r.sizes is None for n, s in r.dice.groups)
        if math.prod(sizes) <= 600:
            yield defense


@pytest.mark.parametrize("rules_id", RULESETS)
def test_avrae_gives_the_apps_damage_on_every_throw(rules_id, monkeypatch):
    defenses = set(small_defenses(rules_id, 300))
    assert len(defenses) > 100
    for defense in defenses:
        text = formula(Roller.AVRAE, defense)
        for faces, damage in throws(defense):
            assert run_avrae(text, faces, monkeypatch) == damage, (text, faces, defense)


@pytest.mark.parametrize("rules_id", RULESETS)
@pytest.mark.parametrize("roller", [Roller.ROLL20, Roller.FOUNDRY])
def test_the_tabletops_arithmetic_gives_the_apps_damage(roller, rules_id):
    texts = {defense: formula(roller, defense) for defense in small_defenses(rules_id, 150)}
    said = {defense: text for defense, text in texts.items() if text is not None}
    assert len(said) > 0.8 * len(texts)
    for defense, text in said.items():
        for faces, damage in throws(defense):
            assert run_tabletop(text, faces) == damage, (text, faces, defense)


@pytest.mark.parametrize("rules_id", RULESETS)
def test_no_formula_has_idle_arithmetic(rules_id):
    for loadout, attack in seeded_hits(rules_id, 200):
        for text in filter(None, formulas(loadout, attack)):
            assert not re.search(r"[-+]0(?![d\d])|[*/]1(?![.\d])|[-+]{2}|\{.*\{", text)


def test_the_documented_example():
    assert formulas(wearing("shirt", "silk-vest-10")) == [
        "(1d6+3-(1d4+2),0)kh1*3//2",
        "floor({1d6+3-(1d4+2),0d0}kh1*3/2)",
        "floor(max(0, 1d6+3-(1d4+2))*1.5)",
    ]


def test_dr_joins_the_dice_and_a_needless_clamp_goes():
    assert formulas(wearing("everyday-clothes")) == [
        "(1d6+2)*3//2",
        "floor((1d6+2)*3/2)",
        "floor((1d6+2)*1.5)",
    ]


def test_two_wet_vests_round_up_and_then_down():
    assert formulas(wearing("silk-vest-20 wet", "silk-vest-20 wet")) == [
        "(1d6+3-(2d4*3+1)//2//2,0)kh1*3//2",
        "floor({1d6+3-floor(ceil(2d4*3/2)/2),0d0}kh1*3/2)",
        "floor(max(0, 1d6+3-floor(ceil(2d4*1.5)/2))*1.5)",
    ]


@pytest.mark.parametrize(
    ("fixed", "expected"),
    [
        ({"damage": 5}, "(5-(1d4+2),0)kh1*3//2"),
        ({"vest": 5}, "(1d4-3,0)kh1*3//2"),
        ({"damage": 6, "vest": 3, "bruise": 2}, "4"),
        ({"damage": 3}, "0"),
    ],
)
def test_a_fixed_roll_is_its_number_even_beside_the_same_dice(fixed, expected):
    loadout = wearing("silk-vest-10", custom={"weapons": [gun("twin", "1d4+2")]})
    assert formulas(loadout, Attack(weapon="twin"), fixed)[0] == expected


def test_a_total_that_the_dice_cannot_show_is_refused():
    with pytest.raises(InputError, match="cannot be 3"):
        formulas(wearing(), fixed={"damage": 3})


def test_only_avrae_can_say_nothing_then_buffeting_then_a_wound():
    loadout, axe = wearing("resistweave", ruleset="rigid-soft"), Attack(weapon="battle-axe")
    assert formulas(loadout, axe) == ["(1-(6-1d8,)k<0k>4,0)kh1", None, None]
    assert macro(Roller.ROLL20, loadout, axe, DEFAULT_UNITS) is None


def test_roll20_gets_no_group_inside_a_group():
    vest = {"id": "thin", "name": "Thin", "slot": "vest", "vest_dice": "2d6-4"}
    _, roll20, foundry = formulas(wearing("thin", custom={"items": [vest]}))
    assert (roll20, foundry) == (None, "floor(max(0, 1d6+3-max(0, 2d6-4))*1.5)")


def test_a_multiplier_too_fine_for_doubles_is_left_to_avrae():
    loadout = wearing(house_rules={"critical_multiplier": 4 / 3})
    assert [bool(text) for text in formulas(loadout, SHOT.but(critical=True))] == [
        True,
        False,
        False,
    ]


def test_macros_have_a_command_and_say_what_was_asked():
    loadout = wearing("shirt", name="Hale")
    attack = SHOT.but(critical=True, powder="smokeless", strength=3, range_ft=30)
    label = "Lethal damage to Hale from .32 Long at 10 yd, torso, front, smokeless powder, critical"
    assert {r.label: macro(r, loadout, attack, Units(distance="yards")) for r in Roller} == {
        "Avrae": f"!roll (1d6+3)*3//2*2 {label}",
        "Roll20": f"/roll floor((1d6+3)*3/2)*2 {label}",
        "Foundry": f"/roll floor((1d6+3)*1.5)*2 # {label}",
    }


def test_an_outfit_with_an_error_has_no_macro():
    assert macro(Roller.AVRAE, UNWEARABLE, SHOT, DEFAULT_UNITS) is None


@pytest.mark.parametrize(
    "name",
    [
        "Bob\n/w gm hello\r!roll 1d20\u2028!help",
        "[[1d20]] @{hp} ?{Bonus} %{a|b} &{tracker} #macro $[[0]]",
        "@everyone <@123> <b>x</b> `code` *bold* \\ https://example.com",
        "+100 adv dis",
    ],
)
def test_no_name_adds_to_a_macro(name):
    loadout, attack = named(name), Attack(weapon="gun")
    for roller, text in zip(Roller, formulas(loadout, attack), strict=True):
        label = macro(roller, loadout, attack, DEFAULT_UNITS).partition(text)[2].removeprefix(" #")
        assert re.fullmatch(r" Lethal [A-Za-z0-9 .,+]+", label)
        assert not {"adv", "dis"} & set(label.split())
    command = macro(Roller.AVRAE, loadout, attack, DEFAULT_UNITS).removeprefix("!roll ")
    assert d20.parse(command, allow_comments=True).comment.strip().startswith("Lethal damage")
