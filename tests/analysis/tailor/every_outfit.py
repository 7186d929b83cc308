"""The tailor's job done the plain way, from the second reading of the rules alone."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain, combinations_with_replacement, product
from typing import NamedTuple

from tests.analysis.lasting import Target
from tests.rules import second_reading
from tests.rules.second_reading import CLOTHING, SLOTS

MOST_LAYERS = {"rigid-soft": 2, "classic-fantasy": 3}


class Score(NamedTuple):
    attacks: float
    cost: Fraction
    """Of the armor that is not owned."""
    weight: Fraction
    penalty: int
    hidden: bool

    @property
    def rank(self):
        return -self.attacks, self.cost, self.weight


@dataclass
class Job:
    """Pieces and weapons are plain dicts. A set of armor is its ids, sorted."""

    target: Target
    clothing: list
    wardrobe: list
    threats: list
    limits: dict = field(default_factory=dict)
    keep: list = field(default_factory=list)
    leave_out: list = field(default_factory=list)
    unnoticed: bool = False
    off_the_shelf: bool = False
    bonuses: dict = field(default_factory=dict)

    def dressed(self, *armor):
        return sorted([*self.clothing, *armor], key=lambda piece: SLOTS.index(piece["slot"]))

    def lasts(self, outfit):
        attacks = self.target.against_threats(outfit, self.threats, **self.bonuses, number=float)
        return float(f"{attacks:.9g}")

    def faults(self, outfit):
        """Whether it is illegal, and the warnings that the tailor avoids."""
        target = self.target
        if target.system != "victorian":
            most = target.house_rules.get("most_layers", MOST_LAYERS[target.system])
            bulky = second_reading.bulky(outfit, most)
            return second_reading.overfull(outfit), {"bulky"} if bulky else set()
        codes = second_reading.problems(outfit, target.character.get("body"))
        illegal = bool(codes & {"slot-full", "incompatible"})
        return illegal, codes & {"vest-with-corset", "crowded", "mans-corset"}

    def for_sale(self, piece):
        to_order = piece.get("made_to_order", "vest_dice" in piece)
        return piece.get("cost_usd", 0) > 0 and not (to_order and self.off_the_shelf)

    def score(self, outfit):
        """None for an outfit that may not be suggested."""
        illegal, warnings = self.faults(outfit)
        if illegal or warnings - self.faults(self.dressed(*self.keep))[1]:
            return None
        by_id = {piece["id"]: piece for piece in outfit if piece["slot"] not in CLOTHING}
        worn = Counter(piece["id"] for piece in outfit if piece["id"] in by_id)
        missing = worn - Counter(self.target.character.get("owns", ()))
        added = worn - Counter(piece["id"] for piece in self.keep)
        if not all(self.for_sale(by_id[id_]) for id_ in missing & added):
            return None
        cost = sum(Fraction(str(by_id[id_].get("cost_usd", 0))) for id_ in missing.elements())
        weight = sum(Fraction(str(piece.get("weight_lb", 0))) for piece in outfit)
        penalty, hidden = 0, True
        if self.target.system == "victorian":
            penalty = second_reading.dexterity_penalty(outfit, self.target.combine)
            hidden = second_reading.shows(outfit, self.target.character.get("body")) == "hidden"
        figures = {"max_cost_usd": cost, "max_weight_lb": weight, "max_dex_penalty": penalty}
        over = any(figures[name] > Fraction(str(most)) for name, most in self.limits.items())
        if over or (self.unnoticed and not hidden):
            return None
        return Score(self.lasts(outfit), cost, weight, penalty, hidden)

    def try_every_outfit(self):
        ways = []
        for slot in (slot for slot in SLOTS if slot not in CLOTHING):
            pieces = [p for p in self.wardrobe if p["slot"] == slot and p not in self.leave_out]
            counts = range(3 if slot == "vest" else 2)
            ways.append([way for n in counts for way in combinations_with_replacement(pieces, n)])
        scores = {}
        for slots in product(*ways):
            armor = [*self.keep, *chain(*slots)]
            if found := self.score(self.dressed(*armor)):
                scores[tuple(sorted(piece["id"] for piece in armor))] = found
        return scores


def without_spares(scores):
    def has_a_spare(armor):
        smaller = (tuple((Counter(armor) - Counter([id_])).elements()) for id_ in armor)
        return any(s in scores and scores[s].attacks >= scores[armor].attacks for s in smaller)

    return {armor: found for armor, found in scores.items() if not has_a_spare(armor)}


def picks(scores, system):
    def cheapest(among, enough):
        good = [found for found in among if found.attacks >= enough * (1 - 1e-9)]
        return min(good, key=lambda found: (found.cost, found.rank))

    groups = {"lasts-longest": scores, "for-nothing": [found for found in scores if not found.cost]}
    if system == "victorian":
        groups["moves-freely"] = [found for found in scores if not found.penalty]
        groups["unnoticed"] = [found for found in scores if found.hidden]
    bests = {name: max(found.attacks for found in among) for name, among in groups.items() if among}
    chosen = {name: cheapest(groups[name], best / 1.05) for name, best in bests.items()}
    if scores:
        product_ = cheapest(scores, 0).attacks * chosen["lasts-longest"].attacks
        chosen["best-value"] = cheapest(scores, product_**0.5)
    return chosen
