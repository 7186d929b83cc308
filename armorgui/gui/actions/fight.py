"""Actions in a fight. Each is one undo step, however many characters it affects."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication

from armorgui.analysis.fight.rolls import Resolution
from armorgui.core.attack import Attack
from armorgui.core.campaign import fight, rounds
from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.edits import clean_name, soakable
from armorgui.core.log.line import Event, Line
from armorgui.core.log.present import present
from armorgui.core.ruleset.extras import Soaking
from armorgui.core.values.durations import duration_text
from armorgui.core.values.words import capitalized, counted, listed, some_of
from armorgui.gui.state.workspace import Workspace
from armorgui.sheets.macros.rollers import Roller, macro
from armorgui.text.attack import attack_line
from armorgui.text.fight import outcome, result


def apply_attack(
    workspace: Workspace, attack: Attack, resolution: Resolution, attacker: Member | None = None
) -> None:
    """Apply a resolved attack to the character in view, and log it."""
    line = attack_line(workspace.loadout, attack, resolution, workspace.units)
    name = f"Take a hit: {resolution.hit.outcome.label}" if resolution.hit else "Miss"
    target = workspace.member

    def record(campaign: Campaign) -> Campaign:
        campaign = fight.record(campaign, line, [target], attacker)
        return fight.remember_attack(campaign, attacker, attack, target) if attacker else campaign

    _apply(workspace, name, record, [target])


def hurt(
    workspace: Workspace, who: Sequence[Member], points: int, reason: str, *, lethal: bool = True
) -> None:
    line = fight.damage(points, clean_name(reason), lethal=lethal)
    _record(workspace, capitalized(result(line)), line, who)


def recover(
    workspace: Workspace, who: Sequence[Member], *, minutes: int, points: int | None, reason: str
) -> None:
    """Let time pass and heal wounds, either of which may be 0. None heals everything."""
    reason, lines, names = clean_name(reason), [], []
    if minutes:
        lines.append(fight.rest(minutes).but(detail=reason))
        names.append(f"rest {duration_text(minutes)}")
    healing = fight.full_healing(reason) if points is None else fight.healing(points, reason)
    if fight.changes_anyone(healing, who):
        lines.append(healing)
        names.append("heal everything" if points is None else f"heal {counted(points, 'point')}")
    if not lines:
        workspace.toast_requested.emit(_none_has(who, "wounds"))
        return

    def record(campaign: Campaign) -> Campaign:
        for line in lines:
            campaign = fight.record(campaign, line, who)
        return campaign

    _apply(workspace, capitalized(listed(names)), record, who)


def new_fight(workspace: Workspace, name: str, here: Sequence[Member]) -> None:
    workspace.edit_campaign("Start a new fight", partial(rounds.new_fight, name=name, here=here))


def set_here(workspace: Workspace, here: Sequence[Member]) -> None:
    workspace.edit_campaign("Change who is here", partial(rounds.set_here, here=here))


def next_round(workspace: Workspace) -> None:
    number = present(workspace.campaign.log).round + 1
    workspace.edit_campaign(f"Start round {number}", rounds.next_round)


def set_wet(workspace: Workspace, who: Sequence[Member], wet: bool) -> None:
    campaign, soaking = workspace.campaign, workspace.campaign.rules.extra(Soaking)
    changing = [
        each
        for each in who
        if any(each.layers[place].wet != wet for place in soakable(campaign.loadout(each)))
    ]
    if not (changing and soaking):
        workspace.toast_requested.emit(_none_has(who, f"{'dry' if wet else 'wet'} vest"))
        return
    name = _for(workspace, f"{'Soak' if wet else 'Dry'} the vests", changing)
    workspace.edit_campaign(name, partial(fight.set_wet, members=changing, wet=wet))
    workspace.toast_requested.emit(
        f"{'Wet' if wet else 'Dry'} now: {_names(changing)}. {soaking.note}"
    )


def strike_out(workspace: Workspace, index: int) -> None:
    """Strike out a line of the log, or restore it if it is already struck out."""
    strike = not workspace.campaign.log.lines[index].struck_out
    change = partial(fight.strike_out, index=index, struck_out=strike)
    workspace.edit_campaign("Strike out a line" if strike else "Restore a line", change)


def clear_log(workspace: Workspace) -> None:
    workspace.edit_campaign("Clear the log", fight.clear_log)
    workspace.toast_requested.emit("The log is cleared. Wounds and bruises stay as they are.")


def copy_log(workspace: Workspace) -> None:
    from armorgui.sheets.chat import chat_log

    if text := chat_log(workspace.campaign):
        QGuiApplication.clipboard().setText(text)
    workspace.toast_requested.emit("Copied the log." if text else "The log has nothing to copy.")


def copy_macro(workspace: Workspace, roller: Roller, attack: Attack) -> None:
    if text := macro(roller, workspace.loadout, attack, workspace.units):
        QGuiApplication.clipboard().setText(text)
        workspace.toast_requested.emit(f"Copied for {roller.label}: {text}")
    else:
        workspace.toast_requested.emit(f"{roller.label}'s dice cannot say this rule in one roll.")


def _record(workspace: Workspace, name: str, line: Line, who: Sequence[Member]) -> None:
    _apply(workspace, name, partial(fight.record, line=line, targets=who), who)


def _apply(
    workspace: Workspace, name: str, record: Callable[[Campaign], Campaign], who: Sequence[Member]
) -> None:
    """Make an edit that ends the log with a line about these characters, and announce that."""
    if workspace.edit_campaign(_for(workspace, name, who), record):
        line = workspace.campaign.log.lines[-1]
        message = f"{_names(who)}: {outcome(line)}."
        workspace.toast_requested.emit(
            f"It misses {_names(who)}." if line.event is Event.MISS else message
        )


def _for(workspace: Workspace, name: str, who: Sequence[Member]) -> str:
    return f"{name} ({_names(who)})" if workspace.document.is_campaign else name


def _names(who: Sequence[Member]) -> str:
    return some_of([each.title for each in who])


def _none_has(who: Sequence[Member], what: str) -> str:
    return f"{who[0].title} has no {what}." if len(who) == 1 else f"They have no {what}."
