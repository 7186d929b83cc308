"""The tailor's suggestions in words, for the window and the commands alike."""

from collections.abc import Iterator
from typing import NamedTuple

from armorgui.analysis.attackers import Attackers
from armorgui.analysis.by_range import without_armor
from armorgui.analysis.endurance import attacks_text, with_unit
from armorgui.analysis.tailor.advice import Advice, Suggestion
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.campaign.stats import cost_stat, weight_stat
from armorgui.core.gear.body import ARMOR
from armorgui.core.ruleset.notice import Shows
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.units import Units
from armorgui.core.values.words import counted, some_of
from armorgui.text.lasting import how_they_attack


class Fact(NamedTuple):
    text: str
    drawback: bool = False


def facts(outfit: Loadout, units: Units) -> list[Fact]:
    """List what an outfit costs: money, weight, Armor Class, Dexterity and how much it shows."""
    found = [Fact(cost_stat(outfit, units).text), Fact(weight_stat(outfit, units).text)]
    rules = outfit.rules
    armor_class, bare = map(rules.armor_class, (outfit, without_armor(outfit)))
    if armor_class is not None and bare is not None:
        lost = f" ({signed(armor_class - bare)})" if armor_class != bare else ""
        found.append(Fact(f"Armor Class {written(armor_class)}{lost}", armor_class < bare))
    if (penalty := rules.dexterity_penalty(outfit)) is not None:
        words = f"Dexterity {signed(-penalty)}" if penalty else "no Dexterity lost"
        found.append(Fact(words, penalty > 0))
    if notice := rules.notice(outfit):
        found.append(Fact(notice.shows, notice.shows is not Shows.HIDDEN))
    return found


def caveats(outfit: Loadout) -> Iterator[str]:
    """Yield the warnings that apply to this outfit in particular, and not to armor at large."""
    yield from (problem.message for problem in outfit.problems)
    yield from outfit.rules.buying_notes(outfit)
    armor = (worn.piece for worn in outfit.outfit if worn.piece.slot in ARMOR)
    if front_only := [piece.name for piece in armor if piece.front_only]:
        yield f"Front only: {some_of(front_only)}."


def stats_line(suggestion: Suggestion, units: Units) -> str:
    outfit = suggestion.loadout
    # The best outfits are often close, so whole attacks would not tell them apart.
    attacks = attacks_text(suggestion.attacks_to_down, outfit.character.hit_points, finer=1)
    return " · ".join(
        [f"Lasts {with_unit(attacks)}", *(each.text for each in facts(outfit, units))]
    )


def assumptions(loadout: Loadout, attackers: Attackers, advice: Advice, units: Units) -> str:
    tried = (
        f"The best found among {counted(advice.tried, 'outfit')}; there are too many to try all."
    )
    if advice.exact:
        tried = f"All {advice.tried:,} outfits tried." if advice.tried > 1 else "One outfit fits."
    return " ".join([tried, *how_they_attack(loadout, attackers, units)])
