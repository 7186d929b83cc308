"""`armorgui suggest`."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import Annotated, Any

import typer

from armorgui.analysis.attackers import Attackers, Scorer, Threat, chest_stats
from armorgui.analysis.by_range import without_armor
from armorgui.analysis.endurance import rounded
from armorgui.analysis.tailor import advice as tailor
from armorgui.analysis.tailor.advice import Suggestion
from armorgui.analysis.tailor.constraints import Constraints, armor_piece, dexterity_penalty
from armorgui.analysis.tailor.recommendation import recommend
from armorgui.cli import check, common
from armorgui.core import edits
from armorgui.core.attack import Attack
from armorgui.core.campaign.buying import spend, to_buy
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.character import Limits
from armorgui.core.campaign.library import with_library
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.errors import InputError, quote
from armorgui.core.gear.entries import Gear
from armorgui.core.values.fields import Bounds
from armorgui.core.values.model import clean_id
from armorgui.core.values.numbers import plain
from armorgui.core.values.readers import SCRIPT, WholeReader
from armorgui.core.values.words import listed
from armorgui.core.work import watched
from armorgui.files.custom import custom_document
from armorgui.files.disk import about
from armorgui.text.advice import assumptions, caveats, stats_line
from armorgui.text.cards import card_texts
from armorgui.text.gear import armor_line
from armorgui.text.lasting import against_line

_SECONDS_BEFORE_PROGRESS = 0.5


def suggest(
    file: common.File,
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID[@RANGE]",
            help="A weapon, once for each threat. With no range, here or in the file, it counts "
            "half at 5 ft and half at one range increment. [default: the threats ticked]",
        ),
    ] = None,
    foes: Annotated[
        bool,
        typer.Option(
            "--foes",
            help="Against the campaign's other side: each who is here and standing, "
            "with their own bonuses and first weapon.",
        ),
    ] = False,
    max_cost: Annotated[
        str | None, typer.Option(metavar="PRICE", help="The most to spend on armor not owned.")
    ] = None,
    max_weight: Annotated[
        str | None, typer.Option(metavar="POUNDS", help="The most weight to wear.")
    ] = None,
    max_dex_penalty: Annotated[
        str | None, typer.Option(metavar="N", help="The most Dexterity to lose.")
    ] = None,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Armor that must be worn.")
    ] = None,
    leave_out: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Armor that may not be added.")
    ] = None,
    own: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Armor that is owned, besides the file's `owns`."),
    ] = None,
    off_the_shelf: Annotated[
        bool, typer.Option("--off-the-shelf", help="Buy nothing that is made to order.")
    ] = False,
    unnoticed: Annotated[
        bool, typer.Option("--unnoticed", help="Only armor that stays hidden.")
    ] = False,
    attack_bonus: common.AttackBonus = None,
    strength: common.Strength = None,
    top: Annotated[str, typer.Option(metavar="N", help="How many outfits to list.")] = "5",
    who: common.Who = None,
    as_json: common.AsJson = False,
) -> int:
    """The best armor to wear with this clothing, against these threats."""
    campaign, member = common.read_character(file, who)
    loadout = with_library(campaign, member, common.library())
    saved, units = Attackers.of(loadout), loadout.rules.units()
    with about("--against"):
        threats = tuple(_threat(loadout, text) for text in against or ()) or saved.threats
    with about("--own"):
        for piece in [armor_piece(loadout, clean_id(id_)) for id_ in own or ()]:
            loadout = edits.set_owned(loadout, piece, loadout.character.owns.count(piece.id) + 1)
    with about("--keep"):
        kept = tuple(armor_piece(loadout, clean_id(id_)).id for id_ in keep or ())
    with about("--leave-out"):
        left_out = frozenset(armor_piece(loadout, clean_id(id_)).id for id_ in leave_out or ())
        for id_ in sorted(left_out.intersection(kept)):
            raise InputError(f"{quote(id_)} cannot be both kept and left out")
    limits = common.from_options(
        Limits,
        units,
        max_cost_usd=max_cost,
        max_weight_lb=max_weight,
        max_dex_penalty=max_dex_penalty,
    )
    attacker = common.from_options(
        Attack,
        weapon=threats[0].weapon,
        attack_bonus=str(saved.attack_bonus) if attack_bonus is None else attack_bonus,
        strength=str(saved.strength) if strength is None else strength,
    )
    with about("--top"):
        most = WholeReader(Bounds(1, tailor.MOST_OUTFITS)).read(top, SCRIPT)
    attackers = Attackers(threats, attacker.attack_bonus, attacker.strength)
    if foes:
        given = {"--against": against, "--attack-bonus": attack_bonus, "--strength": strength}
        with about("--foes"):
            attackers = _other_side(campaign, member, [name for name in given if given[name]])
    if not without_armor(loadout).legal:
        return check.report(loadout, as_json)

    constraints = Constraints(attackers, limits, kept, left_out, unnoticed, most, off_the_shelf)
    with _progress_bar():
        advice = tailor.suggest(loadout, constraints, units)
    found = recommend(advice, loadout, constraints)
    score = Scorer(loadout, attackers)
    current = Suggestion(loadout, rounded(score(loadout))) if loadout.legal else None
    if as_json:
        document = partial(_document, attacks=attackers.attacks(loadout))
        common.print_json(
            {
                "outfits": [document(each) for each in advice.ranking],
                "binding": advice.binding,
                "current": current and document(current),
                "exact": advice.exact,
                "cards": {card: document(each) for each in found.cards for card in each.cards},
                "keep": found.keep,
            }
        )
        return 0
    common.say(f"Against {against_line(loadout, attackers, units)}.")
    if advice.binding:
        common.say(advice.binding)
    if current:
        _describe("What you wear now:", current)
    for text in card_texts(found, advice, loadout, constraints, units):
        change = f" ({text.change})" if text.change else ""
        common.say("", f"{' · '.join(text.badges)}{change}: {text.title} {text.detail}".strip())
        if text.suggestion.cards:
            _describe("   In all:", text.suggestion)
    if advice.ranking:
        common.say("", assumptions(loadout, attackers, advice, units), "")
    for place, each in enumerate(advice.ranking, start=1):
        _describe(f"{place}.", each)
    return 0


def _other_side(campaign: Campaign, member: Member, clashing: list[str]) -> Attackers:
    if clashing:
        raise InputError(f"they have their own weapons and bonuses; leave out {listed(clashing)}")
    if attackers := Attackers.opposing(campaign, member):
        return attackers
    raise InputError("nobody on the other side is here, standing and able to attack")


def _threat(loadout: Loadout, text: str) -> Threat:
    id_, at, distance = text.partition("@")
    saved = Threat.of(loadout, loadout.weapon(clean_id(id_)).id)
    return Threat(saved.weapon, common.read_option(Attack, "range_ft", distance)) if at else saved


@contextmanager
def _progress_bar() -> Iterator[None]:
    """Show a progress bar, only on a terminal and once the wait is long enough to notice."""
    if not sys.stderr.isatty():
        yield
        return
    from rich import console, progress  # A script does without it.

    bar = progress.Progress(console=console.Console(stderr=True), transient=True)
    task = bar.add_task("Fitting outfits", total=1)
    due = time.monotonic() + _SECONDS_BEFORE_PROGRESS

    def show(done: float | None) -> None:
        if done is not None:
            bar.update(task, completed=done)
        if not bar.live.is_started and time.monotonic() >= due:
            bar.start()

    try:
        with watched(show):
            yield
    finally:
        if bar.live.is_started:
            bar.stop()


def _document(suggestion: Suggestion, attacks: dict[Attack, Fraction]) -> dict[str, Any]:
    worn = suggestion.loadout
    chest = chest_stats(worn, attacks)
    document: dict[str, Any] = {
        "layers": [layer.model_dump(exclude_defaults=True) for layer in worn.layers],
        "attacks_to_down": common.finite(suggestion.attacks_to_down),
        "damage_per_attack": float(chest.damage_per_attack),
        "cost_usd": plain(worn.cost_usd),
        "spend_usd": plain(spend(worn)),
        "buy": [piece.id for piece in to_buy(worn)],
        "weight_lb": plain(worn.weight_lb),
        "dexterity_penalty": dexterity_penalty(worn),
        "bruise_chance": float(chest.bruise_chance),
        "caveats": list(caveats(worn)),
    }
    if (armor_class := worn.rules.armor_class(worn)) is not None:
        document["armor_class"] = armor_class
    if notice := worn.rules.notice(worn):
        document["shows"] = notice.shows
    built_in = worn.rules.catalog.gear
    saved = (piece.as_saved for piece, _ in worn.outfit)
    if homebrew := Gear.of(piece for piece in saved if built_in.version_of(piece) != piece):
        document["custom"] = custom_document(homebrew)
    return document


def _describe(title: str, suggestion: Suggestion) -> None:
    lines = stats_line(suggestion, suggestion.loadout.rules.units()), *caveats(suggestion.loadout)
    common.say(f"{title} {armor_line(suggestion.loadout)}", *(f"   {line}" for line in lines))
