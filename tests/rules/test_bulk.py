import pytest

from armorgui.core.values.units import DEFAULT_UNITS
from tests.making import wearing

KNIGHT = "shirt", "gambeson", "hauberk", "full-plate", "winter-coat", "great-helm"


def fantasy(*items, **house_rules):
    return wearing(*items, ruleset="classic-fantasy", house_rules=house_rules)


def test_clothing_and_helmets_are_not_layers_of_armor():
    assert fantasy(*KNIGHT).problems == ()


@pytest.mark.parametrize(
    ("loadout", "cause", "layers"),
    [
        (
            fantasy(*KNIGHT, "boiled-leather"),
            "4 layers of armor on the torso, where the most is ≈3",
            (1, 2, 3, 6),
        ),
        (
            fantasy(*KNIGHT, most_layers=2),
            "3 layers of armor on the torso, where the most is 2",
            (1, 2, 3),
        ),
        (
            fantasy("gambeson", "gambeson", "hauberk"),
            "more than one padded undercoat",
            (0, 1),
        ),
        (
            wearing("kevlar-vest", "kevlar-vest", "resistweave", ruleset="rigid-soft"),
            "3 layers of armor on the torso, where the most is ≈2, "
            "and more than one ballistic vest",
            (0, 1, 2),
        ),
    ],
)
def test_the_warning_names_its_cause_and_its_pieces(loadout, cause, layers):
    (problem,) = loadout.problems
    assert problem[:4] == ("bulky", "warning", f"Too bulky to move in: {cause}.", layers)
    assert problem.code in loadout.rules.ill_fitting


@pytest.mark.parametrize(
    ("most", "ending"),
    [(3, "with boiled leather as well, the outfit is too bulky."), (4, "together.")],
)
def test_the_house_rules_example_says_what_the_warning_does(most, ending):
    loadout = fantasy("gambeson", "hauberk", "boiled-leather", "brigandine", most_layers=most)
    example = loadout.rules.house_rule_example("most_layers", loadout.house_rules, DEFAULT_UNITS)
    assert example.endswith(ending)
    assert bool(loadout.problems) == ("bulky" in example)
