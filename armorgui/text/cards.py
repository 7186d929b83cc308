"""The tailor's cards as advice: what to buy, what to leave at home, and the main reason."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from armorgui.analysis.attackers import Attackers, Scorer
from armorgui.analysis.endurance import NEVER, gain, gain_text
from armorgui.analysis.tailor.advice import Advice, Suggestion
from armorgui.analysis.tailor.cards import Card
from armorgui.analysis.tailor.constraints import Constraints, armor_of, dexterity_penalty, is_hidden
from armorgui.analysis.tailor.recommendation import Recommendation
from armorgui.core import edits
from armorgui.core.campaign.buying import spend, to_buy
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR, Location
from armorgui.core.gear.entries import Piece
from armorgui.core.values.numbers import written
from armorgui.core.values.units import Units
from armorgui.core.values.words import capitalized, counted, listed, some_of
from armorgui.text.advice import caveats, spend_text
from armorgui.text.pronouns import pronouns

_MOST_THREATS_WEIGHED, _MOST_IN_A_TITLE = 12, 3


class CardText(NamedTuple):
    suggestion: Suggestion
    badges: tuple[str, ...]
    title: str
    detail: str
    change: str = ""
    """How it compares with what is worn, such as "lasts 21% longer"."""
    direction: int = 0
    """The sign of that change, or 0 if it is too small to notice."""
    is_worn: bool = False


def card_texts(
    found: Recommendation, advice: Advice, loadout: Loadout, constraints: Constraints, units: Units
) -> list[CardText]:
    """Word the advice to keep what is worn, if that is the advice, and then each change."""
    texts = [_change(each, found, loadout, constraints.attackers, units) for each in found.changes]
    if not (found.keep and found.worn):
        return texts
    who, budget = pronouns(loadout.character), constraints.limits.max_cost_usd
    title = f"Keep what {who.they} wear{who.s}." if armor_of(loadout) else "Go without armor."
    if constraints.limits_more_than_money:
        within = "within these limits"
    else:
        within = "else" if budget is None else f"else for {units.dollars(budget)}"
    detail = f"Nothing {within} {'lasts' if advice.exact else 'was found to last'} much longer."
    if found.worn.attacks_to_down == NEVER:
        detail = f"These threats cannot hurt {who.them}."
    return [CardText(found.worn, ("Keep it",), title, detail, is_worn=True), *texts]


def small_print(outfit: Loadout, now: Loadout) -> Iterator[str]:
    """Yield an outfit's caveats, and what its card assumes about the armor that is worn now."""
    yield from caveats(outfit)
    who = pronouns(now.character)
    if outfit.layers != now.layers and set(to_buy(outfit)) & set(to_buy(now)):
        yield f"The price includes armor that is worn now, but not marked as {who.their} own."
    if edits.still_wet(now, outfit).layers != outfit.layers:
        yield f"This holds once {who.their} vest is dry."


def footnote(advice: Advice, loadout: Loadout, attackers: Attackers) -> str:
    """Say what the cards are measured against, and what the search could not try."""
    who, character = pronouns(loadout.character), loadout.character
    worn = f"what {who.they} wear{who.s} now"
    source = "the other side" if attackers.are_characters else f"all {who.their} threats"
    notes = [
        f"Compared with {worn}, over hits anywhere from {source}."
        if loadout.legal
        else f"{capitalized(worn)} has an error."
    ]
    if not advice.exact:
        notes.append("The best found: there are too many outfits to try all.")
    at_hand = {*character.owns, *character.tailor.keep}
    armor = (piece for piece in loadout.offered.pieces.values() if piece.slot in ARMOR)
    if unpriced := [p.name for p in armor if not p.cost_usd and p.id not in at_hand]:
        notes.append(f"Not tried, for want of a price: {some_of(unpriced)}.")
    return " ".join(notes)


def _change(
    card: Suggestion, found: Recommendation, loadout: Loadout, attackers: Attackers, units: Units
) -> CardText:
    title, steps = _instructions(card.loadout, loadout, units)
    if (worn := found.worn) is None:
        return CardText(card, _badges(card), title, steps)
    before, after = worn.attacks_to_down, card.attacks_to_down
    direction = gain(before, after)
    if direction > 0:
        reason = _why_it_lasts(card.loadout, worn.loadout, attackers)
    else:
        reason = _why_else(card.loadout, worn.loadout, found.worn_fits, units)
    is_slight_loss = not direction and after < before
    change = "lasts a little less" if is_slight_loss else gain_text(before, after)
    return CardText(card, _badges(card), title, f"{steps} {reason}".strip(), change, direction)


def _badges(card: Suggestion) -> tuple[str, ...]:
    """Name the cards won, less those that say little beside a stronger one."""
    strong = [each for each in card.cards if each in (Card.FOR_NOTHING, Card.LASTS_LONGEST)]
    value = [each for each in card.cards if each is Card.BEST_VALUE]
    return tuple(each.label for each in strong or value or card.cards)


def _instructions(outfit: Loadout, now: Loadout, units: Units) -> tuple[str, str]:
    """Return the first thing to do, and the rest."""
    new, old, bought = Counter(armor_of(outfit)), Counter(armor_of(now)), Counter(to_buy(outfit))
    at_hand = new - bought
    names = partial(_names, loadout=now, among=new | old)
    verbs = {
        "put on {}": at_hand - old,
        "keep {} on": at_hand & old if bought else Counter(),
        "leave {} at home": old - new,
    }
    steps = [verb.format(names(pieces)) for verb, pieces in verbs.items() if pieces]
    if not bought:
        first, *steps = steps or ["wear the same armor, in its usual order"]
        return f"{capitalized(first)}.", _sentence(steps)
    what, price = names(bought, in_full=True, besides=at_hand), spend_text(outfit, units)
    if len(bought) > _MOST_IN_A_TITLE:
        return (
            f"Buy {bought.total()} pieces, {price}.",
            f"They are {what}. {_sentence(steps)}".strip(),
        )
    return f"Buy {what}, {price}.", _sentence(steps)


def _sentence(steps: list[str]) -> str:
    return f"{capitalized(', and '.join(steps))}." if steps else ""


def _names(
    pieces: Counter[Piece],
    loadout: Loadout,
    among: Iterable[Piece],
    in_full: bool = False,
    besides: Container[Piece] = (),
) -> str:
    """Name pieces for a sentence. "Silk vest, 10 layers" is "the silk vest" if that is clear."""
    stems, names = Counter(piece.name.partition(", ")[0] for piece in among), []
    for piece, count in pieces.items():
        article = "a second" if piece in besides else "the"
        if piece.id in loadout.custom.pieces and piece.id not in loadout.rules.catalog.gear.pieces:
            # The user's own names stay as they were typed.
            names.append(f"{article if count == 1 else f'{count} ×'} {piece.name}")
            continue
        stem, _, kind = piece.name.partition(", ")
        noun = stem[:1].lower() + stem[1:]
        aside = f" ({kind})" if kind and (in_full or stems[stem] > 1) else ""
        names.append(f"{article} {noun}{aside}" if count == 1 else f"{counted(count, noun)}{aside}")
    return listed(names)


def _why_it_lasts(outfit: Loadout, worn: Loadout, attackers: Attackers) -> str:
    who, rules = pronouns(worn.character), worn.rules
    before, after = rules.armor_class(worn), rules.armor_class(outfit)
    if before is not None and after is not None and after > before:
        figures = f"Armor Class {written(before)} → {written(after)}"
        return f"{capitalized(who.they)} {who.are} harder to hit: {figures}."
    bare = [each for each in _covered(outfit) if each not in _covered(worn)]
    guards = f", and guards {who.their} {listed(bare)} too" if bare and armor_of(worn) else ""
    threats = attackers.threats
    if not 1 < len(threats) <= _MOST_THREATS_WEIGHED:
        return f"This stops more damage{guards}."
    scorers = {each: Scorer(worn, replace(attackers, threats=(each,))) for each in threats}
    shares = {each: s(worn) / s(outfit) for each, s in scorers.items() if s(worn) != NEVER}
    threat = min(shares, key=shares.__getitem__)
    whose = f"{threat.wielder.name}'s" if threat.wielder else "the"
    return f"This helps most against {whose} {worn.weapon(threat.weapon).name}{guards}."


def _covered(outfit: Loadout) -> list[Location]:
    return [each for each in Location if any(each in piece.covers for piece in armor_of(outfit))]


def _why_else(outfit: Loadout, worn: Loadout, worn_fits: bool, units: Units) -> str:
    """Say what speaks for an outfit that lasts no longer than the worn one."""
    who, merits = pronouns(worn.character), []
    if (regained := dexterity_penalty(worn) - dexterity_penalty(outfit)) > 0:
        merits.append(f"{who.they} get{who.s} {regained} Dexterity back")
    if is_hidden(outfit) > is_hidden(worn):
        merits.append("no armor shows")
    if merits:
        return f"{capitalized(listed(merits))}."
    if not worn_fits:
        return f"What {who.they} wear{who.s} now is outside the limits."
    saving = units.dollars(spend(worn) - spend(outfit))
    return f"This costs {saving} less than what {who.they} wear{who.s}."
