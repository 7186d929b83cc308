"""How long a forecast takes, and what it costs a key that is pressed meanwhile.

Run under a display: xvfb-run -s "-screen 0 1920x1200x24" python -m tests.benchmarks.bench_forecast
"""

import gc
from dataclasses import replace
from random import Random
from statistics import median
from time import process_time

from PySide6.QtCore import QEventLoop, QTimer

from armorgui.analysis.forecast.forecast import forecast
from armorgui.core.campaign.campaign import Member, Side
from armorgui.core.dice import odds
from armorgui.files.examples import example_names, read_example
from armorgui.gui.actions import files
from armorgui.gui.state import next_attack
from armorgui.gui.state.job import Job
from tests.benchmarks.timing import painted, shown_window

TARGET_SECONDS = {12: 0.5, 200: 5}
RUNS, KEYS = 3, 60


def fight_of(size):
    """Even sides in the Victorian examples' outfits, each with stats and weapons of their own."""
    examples = [each for each in map(read_example, example_names()) if each.rules.id == "victorian"]
    models = [member for each in examples if not each.custom for member in each.members]
    campaign, rng = examples[-1], Random(13)
    weapons = sorted(campaign.loadout(campaign.members[0]).offered.weapons)
    members = []
    for number in range(size):
        model = rng.choice(models)
        character = model.character.but(
            hit_points=rng.randint(8, 40),
            dexterity=rng.randint(8, 16),
            attack_bonus=rng.randint(0, 6),
            strength=rng.randint(0, 3),
            weapons=rng.sample(weapons, 2),
        )
        members.append(Member(f"Extra {number}", list(Side)[number % 2], character, model.layers))
    return replace(campaign, members=tuple(members))


def seconds(campaign, feet):
    odds._odds.cache_clear()
    start = process_time()
    assert forecast(campaign, feet).fights >= 2000
    return process_time() - start


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def choosing_targets(window, rng):
    """The milliseconds until each choice is painted, with a typist's pause between them."""
    times = []
    for _ in range(KEYS):
        target = rng.choice(window.workspace.campaign.members[:8])
        times.append(painted(next_attack.choose_target, window.workspace, target))
        pause(40)
    return f"median {median(times):.1f} ms, worst {max(times):.1f} ms"


def main():
    for size, target in TARGET_SECONDS.items():
        for feet in (20, 100):
            took = median(seconds(fight_of(size), feet) for _ in range(RUNS))
            print(f"{size} fighters from {feet} ft: {took:.2f} s of processor time, of {target} s")
    with shown_window() as (window, _):
        campaign, rng = fight_of(200), Random(13)
        files.start_from(window.workspace, replace(campaign, members=campaign.members[::2]))
        window.show_fight()
        gc.freeze()  # As the program does once it has started.
        choosing_targets(window, rng)
        print("Choosing a target, with no forecast:", choosing_targets(window, rng))
        job = Job(window)
        job.start_when_idle(lambda: forecast(campaign, 100), print, 0)
        print("While one is worked out for 200:", choosing_targets(window, rng))
        assert job.running, "the forecast ended too soon to be in the way"
        job.cancel()


if __name__ == "__main__":
    main()
