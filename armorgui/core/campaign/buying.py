"""What a character would have to buy to wear an outfit, and buying it."""

from fractions import Fraction

from armorgui.core import edits
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.gear.body import ARMOR
from armorgui.core.gear.entries import Piece
from armorgui.core.values.numbers import exact, plain


def not_owned(outfit: Loadout) -> list[Piece]:
    """List the worn armor that the character does not own, once for each missing copy."""
    owns, missing = list(outfit.character.owns), []
    for piece, _ in outfit.outfit:
        if piece.id in owns:
            owns.remove(piece.id)
        elif piece.slot in ARMOR:
            missing.append(piece.as_saved)
    return missing


def to_buy(outfit: Loadout) -> list[Piece]:
    """List the armor that is not owned and has a price."""
    return [piece for piece in not_owned(outfit) if piece.cost_usd]


def spend(outfit: Loadout) -> Fraction:
    """Return the price of the armor that is not owned."""
    prices = [piece.cost_usd for piece in not_owned(outfit)]
    # The tailor asks for each outfit, and whole numbers add far faster than fractions.
    return Fraction(sum([exact(price) if price % 1 else int(price) for price in prices]))


def buy_and_wear(loadout: Loadout, other: Loadout) -> Loadout:
    """Change into another outfit, own what had to be bought, and take its price off the budget."""
    loadout = edits.wear(loadout, edits.still_wet(loadout, other))
    if (budget := loadout.character.tailor.max_cost_usd) is not None:
        left = max(Fraction(0), exact(budget) - spend(loadout))
        loadout = edits.set_tailor(loadout, max_cost_usd=plain(left))
    for piece in to_buy(loadout):
        loadout = edits.set_owned(loadout, piece, loadout.character.owns.count(piece.id) + 1)
    return loadout
