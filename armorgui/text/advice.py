"""The tailor's suggestions in words, for the window and the commands alike."""

from collections.abc import Iterator
from typing import NamedTuple

from armorgui.analysis.attackers import Attackers
from armorgui.analysis.endurance import attacks_text, with_unit
from armorgui.analysis.tailor.advice import Advice, Suggestion
from armorgui.analysis.tailor.constraints import armor_of
from armorgui.core.campaign.buying import spend, to_buy
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import weight_stat
from armorgui.core.ruleset.notice import Shows
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.units import Units
from armorgui.core.values.words import counted, some_of
from armorgui.text.lasting import how_they_attack


class Fact(NamedTuple):
    text: str
    drawback: bool = False


def spend_text(outfit: Loadout, units: Units) -> str:
    """Write the price of the armor that is not owned, marked if it is an estimate."""
    source = outfit.rules.catalog.source_of_sum(to_buy(outfit), "cost_usd")
    return source.mark(units.dollars(spend(outfit)))


def wearing_facts(outfit: Loadout, units: Units) -> list[Fact]:
    """List what an outfit is like to wear: Armor Class, Dexterity, how much it shows, weight."""
    rules, found = outfit.rules, []
    if (armor_class := rules.armor_class(outfit)) is not None:
        found.append(Fact(f"Armor Class {written(armor_class)}"))
    if penalty := rules.dexterity_penalty(outfit):
        found.append(Fact(f"Dexterity {signed(-penalty)}", drawback=True))
    if armor_of(outfit) and (notice := rules.notice(outfit)):
        found.append(Fact(notice.shows, notice.shows is not Shows.HIDDEN))
    return [*found, Fact(weight_stat(outfit, units).text)]


def caveats(outfit: Loadout) -> Iterator[str]:
    """Yield the warnings that apply to this outfit in particular, and not to armor at large."""
    yield from (problem.message for problem in outfit.problems)
    yield from outfit.rules.buying_notes(outfit)
    if to_order := [piece.name for piece in dict.fromkeys(to_buy(outfit)) if piece.made_to_order]:
        yield f"Made to order: {some_of(to_order)}."
    if front_only := [piece.name for piece in armor_of(outfit) if piece.front_only]:
        yield f"Front only: {some_of(front_only)}."


def stats_line(suggestion: Suggestion, units: Units) -> str:
    outfit = suggestion.loadout
    # The best outfits are often close, so whole attacks would not tell them apart.
    attacks = attacks_text(suggestion.attacks_to_down, outfit.character.hit_points, finer=1)
    price = f"{spend_text(outfit, units)} to buy" if to_buy(outfit) else "nothing to buy"
    facts = (each.text for each in wearing_facts(outfit, units))
    return " · ".join([f"Lasts {with_unit(attacks)}", price, *facts])


def assumptions(loadout: Loadout, attackers: Attackers, advice: Advice, units: Units) -> str:
    tried = (
        f"The best found among {counted(advice.tried, 'outfit')}; there are too many to try all."
    )
    if advice.exact:
        tried = f"All {advice.tried:,} outfits tried." if advice.tried > 1 else "One outfit fits."
    return " ".join([tried, *how_they_attack(loadout, attackers, units)])
