"""The words for a character, by their body."""

from typing import NamedTuple

from armorgui.core.campaign.character import Body, Character


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str
    are: str
    have: str
    s: str
    """The ending of a verb, as in "she keeps"."""


_BY_BODY = {
    Body.WOMAN: Pronouns("she", "her", "her", "is", "has", "s"),
    Body.MAN: Pronouns("he", "him", "his", "is", "has", "s"),
    None: Pronouns("they", "them", "their", "are", "have", ""),
}


def pronouns(character: Character) -> Pronouns:
    return _BY_BODY[character.body]
