"""The log of a fight in the players' words."""

from collections.abc import Iterator, Mapping

from armorgui.core import limits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.loadout import title_of
from armorgui.core.dice.outcome import Outcome, Step
from armorgui.core.log.line import Event, Line
from armorgui.core.values.durations import duration_text
from armorgui.core.values.numbers import signed, written
from armorgui.core.values.words import capitalized, listed, some_of
from armorgui.text.character import points_left


def verb(shot: bool) -> str:
    return "shoots" if shot else "attacks"


_MOST_LISTED = 3


def log_names(campaign: Campaign) -> dict[int, str]:
    """Return the names by `log_id`: the current ones, and the last ones of those who have left."""
    names = {id_: each.name for id_, each in campaign.log.participants.items()}
    return names | {each.log_id: each.name for each in campaign.members if each.log_id}


def fight_name(name: str) -> str:
    return " ".join(name.split()) or "The fight"


def story(line: Line, names: Mapping[int, str]) -> str:
    """Say what happened in a line, such as "Thug 1 shoots Major Pell: .32 Long at 20 ft, torso"."""
    if line.event is Event.FIGHT:
        return f"{fight_name(line.detail)}, round 1"
    if line.event is Event.ROUND:
        return f"Round {line.round:,}" if line.round else "The next round"
    who = some_of([title_of(names[id_]) for id_ in line.targets])
    is_, after = "is" if len(line.targets) == 1 else "are", ""
    if line.event in (Event.HIT, Event.MISS):
        attacker = title_of(names[line.attacker]) if line.attacker else "Someone"
        after = " at" if line.shot and line.event is Event.MISS else ""
        happened = f"{attacker} {verb(line.shot)}{after} {who}"
    else:
        rested = duration_text(max(0, -line.bruises))
        happened = {
            Event.DAMAGE: f"{who} {is_} hurt",
            Event.HEALING: f"{who} {is_} healed",
            Event.REST: f"{who} rest{'s' if is_ == 'is' else ''} for {rested}",
            Event.CORRECTION: f"{who}: totals changed by hand",
        }[line.event]
    return f"{happened}: {line.detail}" if line.detail else happened


def result(line: Line) -> str:
    """Say what a log line did to its targets, such as "wound of 9"."""
    if line.event is Event.MISS:
        return "miss"
    if line.effect:
        words = Outcome(line.effect, line.wounds + line.bruises).label.lower()
    elif line.wounds == line.bruises == -limits.NUMBER:
        words = "fully healed"
    else:
        changes = set(line.changes)
        if len(changes) > 1:
            words = f"{_change(*map(sum, zip(*line.changes, strict=True)))} in all"
        else:
            words = _change(*next(iter(changes), (line.wounds, line.bruises)))
    return words


def standing(line: Line) -> str:
    """Say how a line left its targets, such as "21 left" or "down, −1". It may be empty."""
    if line.struck_out:
        return ""
    if len(line.left) == 1:
        return points_left(line.left[0])
    if 0 < len(line.left) <= _MOST_LISTED:
        return f"leaving {listed(map(written, line.left))}"
    if len(line.targets) == 1:  # It is from a file that did not yet keep what was left.
        return "down" if line.downed else ""
    return f"{len(line.downed)} down" if line.downed else ""


def outcome(line: Line) -> str:
    """Join a line's result and standing."""
    return ", ".join(filter(None, (result(line), standing(line))))


def _change(wounds: int, bruises: int) -> str:
    changes = {"wounds": wounds, "bruises": bruises}
    return ", ".join(f"{what} {signed(by)}" for what, by in changes.items() if by) or "no change"


def particulars(line: Line, names: Mapping[int, str]) -> Iterator[str]:
    """Yield what an expanded log line shows besides its steps."""
    if line.to_hit:
        yield line.to_hit
    if len(line.targets) > 1:
        changes = dict(zip(line.targets, line.changes, strict=False))
        left = {} if line.struck_out else dict(zip(line.targets, line.left, strict=False))

        def target(id_: int) -> str:
            remarks = [_change(*changes[id_])] if id_ in changes else []
            remarks += [points_left(left[id_])] if id_ in left else ["down"] * (id_ in line.downed)
            return title_of(names[id_]) + (f" ({', '.join(remarks)})" if remarks else "")

        yield ", ".join(map(target, line.targets))


def log_text(campaign: Campaign) -> str:
    """Return the log as plain text, oldest first, without the lines that are struck out."""
    names = log_names(campaign)

    def text(line: Line) -> str:
        if line.is_heading:
            return f"{story(line, names)}:"
        rolled = f" {line.to_hit}" if line.to_hit else ""
        return " ".join(f"{story(line, names)}.{rolled} {capitalized(outcome(line))}.".split())

    return "".join(f"{text(line)}\n" for line in campaign.log.lines if not line.struck_out)


def step_words(step: Step) -> str:
    """Return one step as sentences, for a screen reader."""
    total = f"{step.change} leaves" if step.change else "Total"
    return f"{step.name}: {step.reason}. {total} {step.left}."
