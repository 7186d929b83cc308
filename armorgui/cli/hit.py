"""`armorgui hit`."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from armorgui.analysis.endurance import attacks_to_down, hits_to_down
from armorgui.analysis.shot import Shot, shot, walk
from armorgui.cli import check, common
from armorgui.core.attack import Attack
from armorgui.core.campaign.campaign import Member
from armorgui.core.campaign.character import Character
from armorgui.core.campaign.library import with_library
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.dice.defense import Defense
from armorgui.core.errors import InputError, quote, unknown
from armorgui.core.values.fields import Bounds
from armorgui.core.values.model import clean_id
from armorgui.core.values.numbers import percent, signed
from armorgui.core.values.readers import SCRIPT, WholeReader
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.core.values.words import capitalized
from armorgui.files.disk import about
from armorgui.sheets.macros.rollers import Roller, formula
from armorgui.text import answer
from armorgui.text.outlook import how_often, outlook

_USUAL_ROLLS = "damage", "vest", "bruise"
"""A script may give these for any hit, even one that does not make them."""


def hit(
    file: common.File,
    weapon: Annotated[
        str | None,
        typer.Option(
            metavar="ID", help="See `armorgui list`. [default: the first that --by carries]"
        ),
    ] = None,
    range_: Annotated[
        str | None,
        typer.Option(
            "--range", metavar="DISTANCE", help="Feet, or 6m, 7 yd. [default: one range increment]"
        ),
    ] = None,
    location: common.Where = "torso",
    facing: common.Side = "front",
    powder: Annotated[
        str | None, typer.Option(metavar="KIND", help="black or smokeless, in place of the gun's.")
    ] = None,
    critical: Annotated[bool, typer.Option("--critical", help="The hit is critical.")] = False,
    strength: common.Strength = None,
    attack_bonus: common.AttackBonus = None,
    extra_damage: Annotated[
        str | None,
        typer.Option(metavar="DICE", help="Added to the weapon's roll, such as 3 or 2d6."),
    ] = None,
    flat_footed: common.FlatFooted = False,
    roll: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=TOTAL", help="A total rolled at the table: damage, extra, vest, bruise."
        ),
    ] = None,
    who: common.Who = None,
    by: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The attacker, whose bonuses and weapon are used."),
    ] = None,
    as_json: common.AsJson = False,
) -> int:
    """What one weapon does to this outfit."""
    if weapon is None and by is None:
        raise InputError("Missing option '--weapon'. Give a weapon's id, or an attacker with --by.")
    campaign, target = common.read_character(file, who)
    loadout = with_library(campaign, target, common.library())
    with about("--by"):
        attacker = None if by is None else campaign.who(by)
    own = attacker.character if attacker else Character()
    attack = common.from_options(
        Attack,
        weapon=_first_weapon(attacker) if attacker and weapon is None else weapon,
        range_ft=range_,
        location=location,
        facing=facing,
        powder=powder,
        critical=critical,
        strength=own.strength if strength is None else strength,
        attack_bonus=own.attack_bonus if attack_bonus is None else attack_bonus,
        extra_damage=extra_damage,
        flat_footed=flat_footed,
    )
    with about("--weapon"):
        loadout.weapon(attack.weapon)
    with about("--roll"):
        fixed = _fixed_rolls(roll or [], loadout.defense(attack))
        if not loadout.legal:
            return check.report(loadout, as_json)
        result = shot(loadout, attack, fixed)
    if as_json:
        common.print_json(_document(loadout, result, loadout.defense(attack), fixed))
    else:
        _describe(loadout, attack, result, fixed, attacker)
    return 0


def _first_weapon(attacker: Member) -> str:
    if not attacker.character.weapons:
        raise InputError(f"--by: {quote(attacker.title)} carries no weapon; add --weapon")
    return attacker.character.weapons[0]


def _fixed_rolls(options: list[str], defense: Defense) -> dict[str, int]:
    names = dict.fromkeys([*_USUAL_ROLLS, *(roll.name for roll in defense.rolls)])
    fixed: dict[str, int] = {}
    for option in options:
        typed_name, equals, typed_total = option.partition("=")
        if not equals:
            raise InputError(f"{quote(option)} is not NAME=TOTAL, such as damage=7")
        name, total = clean_id(typed_name), WholeReader(Bounds()).read(typed_total, SCRIPT)
        if name not in names:
            raise unknown("roll", name, names)
        if fixed.setdefault(name, total) != total:
            raise InputError(f"the {name} roll is given two totals")
    return fixed


def _document(
    loadout: Loadout, result: Shot, defense: Defense, fixed: dict[str, int]
) -> dict[str, Any]:
    return {
        "outcomes": [
            {"effect": outcome.effect, "damage": outcome.damage, "probability": float(chance)}
            for outcome, chance in result.odds.outcomes.items()
        ],
        "mean_damage": float(result.odds.mean_damage),
        "hit_chance": float(result.attack_roll.hit_chance),
        "damage_per_attack": float(result.damage_per_attack),
        "attacks_to_down": common.finite(
            attacks_to_down(result, loadout.character.hit_points_left)
        ),
        "hits_to_down": common.finite(hits_to_down(result, loadout.character.hit_points_left)),
        "formula": {roller.value: formula(roller, defense, fixed) for roller in Roller},
    }


def _options_in_force(loadout: Loadout, attack: Attack, fixed: dict[str, int]) -> Iterator[str]:
    """Describe the options beyond range and place, less any the rules ignore for this weapon."""
    weapon = loadout.weapon(attack.weapon)
    powder = attack.powder or loadout.rules.weapon_facts(weapon).powder
    options = {
        "attack_bonus": f"attack bonus {signed(attack.attack_bonus)}",
        "strength": f"attacker's Strength {signed(attack.strength)}",
        "extra_damage": f"extra damage {attack.extra_damage}" if attack.extra_damage else "",
        "powder": f"{powder} powder",
        "flat_footed": "flat-footed" if attack.flat_footed else "",
        "critical": "critical hit" if attack.critical else "",
    }
    used = loadout.rules.attack_options(weapon)
    yield from (words for name, words in options.items() if words and name in used)
    yield from (f"{name} roll {total}" for name, total in fixed.items())


def _describe(
    loadout: Loadout, attack: Attack, result: Shot, fixed: dict[str, int], attacker: Member | None
) -> None:
    facts = loadout.rules.weapon_facts(loadout.weapon(attack.weapon))
    rolls = loadout.defense(attack).rolls
    fixed = {each.name: fixed[each.name] for each in rolls if each.name in fixed}
    by = f", attacked by {attacker.title}" if attacker else ""
    question = answer.question(loadout, attack, DEFAULT_UNITS)
    common.say(f"{loadout.title}{by}: {question} ({facts.summary})")
    if options := ", ".join(_options_in_force(loadout, attack, fixed)):
        common.say(f"{capitalized(options)}.")
    roll = result.attack_roll
    if not fixed or not roll.hit_chance:
        sentences = list(outlook(loadout, attack, result, DEFAULT_UNITS)[1:])
        if roll.hit_chance:
            sentences += [answer.headline(result), " · ".join(answer.details(result, facts.shot))]
        if roll.hit_chance and (left := loadout.character.hit_points_left):
            sentences.append(answer.how_long(result, left))
        common.say(*dict.fromkeys(filter(None, sentences)))
    elif often := how_often(roll, facts.shot):  # The only odds that the totals leave as they were.
        common.say(often)
    common.say("")
    rows = ((outcome.label, percent(chance, 1)) for outcome, chance in result.odds.outcomes.items())
    common.print_table(("If it hits, as rolled" if fixed else "If it hits", "Chance"), rows)
    unrolled = [each for each in rolls if each.name not in fixed and not each.sizes]
    if fixed and not any(each.dice.groups for each in unrolled):
        # The steps end before a bruise is rolled, so any total will do for that.
        totals = {each.name: fixed.get(each.name, each.dice.lowest) for each in rolls}
        steps = walk(loadout, attack, totals).brief().steps
        common.say("")
        common.print_table(
            ("Step", "Why", "Change", "Left"),
            ((step.name, step.reason, step.change, str(step.left)) for step in steps),
        )
