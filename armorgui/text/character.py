"""A character in a few words."""

from armorgui.core.campaign.character import Character
from armorgui.core.campaign.loadout import Loadout
from armorgui.core.ruleset.notice import Notice
from armorgui.core.values.words import counted


def summary(loadout: Loadout) -> str:
    """Sum up a character, such as "man · level 2 · .455 Webley, Saber"."""
    character = loadout.character
    level = f"level {character.level}" if character.level else ""
    weapons = ", ".join(loadout.weapon(id_).name for id_ in character.weapons)
    hurt = ""
    if character.hit_points_left < character.hit_points:
        hurt = (
            "down"
            if character.is_down
            else f"{counted(character.hit_points_left, 'hit point')} left"
        )
    return " · ".join(part for part in (hurt, character.body, level, weapons) if part)


def condition(character: Character) -> str:
    """Describe a character's hit points and injuries, such as "12 of 18 left: 6 lethal"."""
    hurts = [f"{character.wounds:,} lethal"] if character.wounds else []
    if character.bruises:
        hurts.append(f"{character.bruises:,} in bruises")
    if not hurts:
        return f"Unhurt: {counted(character.hit_points, 'hit point')}"
    left = f"{character.hit_points_left:,} of {character.hit_points:,} left"
    return f"{'Down' if character.is_down else left}: {', '.join(hurts)}"


def notice_line(notice: Notice) -> str:
    return f"Will it be noticed? {notice.answer}. {' '.join(notice.reasons)}"
