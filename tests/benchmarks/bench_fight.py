"""Applying a hit in the Fight view, timed to the last paint, in a small fight and in the largest.

Run under a display: xvfb-run -s "-screen 0 1920x1200x24" python -m tests.benchmarks.bench_fight
"""

from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from time import process_time

from PySide6.QtTest import QTest

from armorgui.analysis.fight.rolls import Landing, resolve_attack, roll_the_rest
from armorgui.core import limits
from armorgui.core.attack import Attack
from armorgui.core.campaign.fight import record
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.campaign_file import write_campaign
from armorgui.gui.actions import fight, files
from armorgui.gui.state import next_attack
from armorgui.text.attack import attack_line
from tests.benchmarks.bench_campaign import campaign_of
from tests.benchmarks.timing import painted, shown_window

SIZES = {"20 characters": (20, 0), "200 and a full log": (200, limits.LOG_LINES)}
RUNS, HITS = 5, 30


def after_a_fight(characters, lines):
    """Everyone has the hit points to be still standing, so that each hit has odds to work out."""
    campaign, rng = campaign_of(characters), Random(13)
    attack = Attack(weapon="32-long", range_ft=20)
    for _ in range(lines):
        attacker, target = rng.sample(campaign.members, 2)
        loadout = campaign.loadout(target)
        totals = roll_the_rest(loadout, attack, {}, rng, Landing.HIT)
        made = resolve_attack(loadout, attack, totals, Landing.HIT)
        line = attack_line(loadout, attack, made, DEFAULT_UNITS)
        campaign = record(campaign, line, [target], attacker)
    members = (
        replace(each, character=each.character.but(hit_points=60, wounds=0, bruises=0))
        for each in campaign.members
    )
    return replace(campaign, members=tuple(members))


def one_sitting(window, path, rng):
    """Yields each step's name and its milliseconds."""
    workspace = window.workspace
    yield "Opening", painted(files.open_files, window, workspace, [path])
    panel, document = window.show_fight().attack, workspace.document
    panel.totals.rng.seed(rng.random())
    for _ in range(HITS):
        attacker, target = rng.sample(workspace.campaign.members[:12], 2)  # Rows that are in view.
        next_attack.choose_attacker(workspace, attacker)
        yield "Choosing the target", painted(next_attack.choose_target, workspace, target)
        panel.dice.it_hit.click()
        yield "Rolling", painted(panel.roll)
        before, start = target.character, process_time()
        milliseconds = painted(panel.apply)
        busy = (process_time() - start) * 1000
        yield "Applying a hit", milliseconds
        yield "Applying a hit, in processor time", busy
        line, after = workspace.campaign.log.lines[-1], workspace.member.character
        assert line.steps, "no hit was applied"
        assert after.wounds == before.wounds + line.wounds
    yield "Striking out a line", painted(fight.strike_out, workspace, -HITS)
    window.session.autosave()
    document.history.undo()
    painted(lambda: None)
    yield "Keeping the draft", painted(window.session.autosave_in_background)
    yield "Saving", painted(files.save, window, workspace, document)
    painted(files.close, window, workspace, document)


def main():
    campaigns = {name: after_a_fight(*size) for name, size in SIZES.items()}
    times, rng = defaultdict(lambda: defaultdict(list)), Random(13)
    with shown_window() as (window, folder):
        window.show_fight()
        QTest.qWait(200)
        for _ in range(RUNS):
            for name, campaign in campaigns.items():  # By turns, so both meet the same load.
                write_campaign(path := folder / "fight.json", campaign)
                for step, milliseconds in one_sitting(window, path, rng):
                    times[step][name].append(milliseconds)
    print("Median milliseconds with", " and with ".join(SIZES))
    for step, by_size in times.items():
        small, large = map(median, by_size.values())
        print(f"{step}: {small:.1f} and {large:.1f}: {large / small:.1f}×")
    slow = (quantiles(each, n=20)[-1] for each in times["Applying a hit"].values())
    print("Applying a hit, at the 95th percentile: {:.1f} and {:.1f}".format(*slow))


if __name__ == "__main__":
    main()
