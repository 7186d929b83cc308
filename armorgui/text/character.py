"""A character in a few words."""

from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.ruleset.notice import Notice
from armorgui.core.ruleset.stat import Stat
from armorgui.core.values.numbers import written
from armorgui.core.values.words import capitalized, counted
from armorgui.text.pronouns import pronouns


def points_left(net: int) -> str:
    """Word hit points less damage, such as "21 left" or "down, −13"."""
    return f"{net:,} left" if net > 0 else f"down, {written(net)}"


def hurt_note(character: Character) -> str:
    """Say how hurt a character is, such as "4 hit points left". It is empty if they are not."""
    if character.hit_points_left == character.hit_points:
        return ""
    return (
        points_left(character.hit_points_net)
        if character.is_down
        else f"{counted(character.hit_points_left, 'hit point')} left"
    )


def condition(character: Character) -> str:
    """Describe a character's health, such as "12 of 18 hit points left".

    Wounds and bruises are told apart only if there are bruises, or the character is down.
    """
    lost = [f"{character.wounds:,} to wounds"] if character.wounds else []
    if character.bruises:
        lost.append(f"{character.bruises:,} to bruises")
    whole = counted(character.hit_points, "hit point")
    if not lost:
        return f"Unhurt: {whole}"
    left = f"{character.hit_points_left:,} of {whole} left"
    if character.is_down:
        left = capitalized(points_left(character.hit_points_net))
    return f"{left} (lost {', '.join(lost)})" if character.bruises or character.is_down else left


def notice_line(notice: Notice) -> str:
    return f"Will it be noticed? {notice.answer}. {' '.join(notice.reasons)}"


def tile_stats(loadout: Loadout) -> list[Stat]:
    """Return the stats that get a tile: the rule system's own, and whether the armor shows."""
    stats = list(loadout.own_stats)
    if notice := loadout.rules.notice(loadout):
        label = f"{pronouns(loadout.character).their.capitalize()} armor is"
        stats.append(Stat(label, 0, notice.word, "", notice.reasons, layers=notice.layers))
    return stats
