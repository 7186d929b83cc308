"""How the party's exports grow with its size, and the window's longest pause during each.

Run under a display: xvfb-run -s "-screen 0 1920x1200x24" python -m tests.benchmarks.bench_exports
"""

from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import mkdtemp
from time import perf_counter

from PySide6.QtCore import QTimer

from armorgui.core.campaign.exporting import for_export
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.gui import printing
from armorgui.gui.dialogs.progress import with_progress
from armorgui.sheets.loadout_folder import write_loadouts
from armorgui.sheets.party_sheet import Lineup
from tests.benchmarks.bench_campaign import FEW, MANY, campaign_of
from tests.benchmarks.timing import shown_window
from tests.sheets.samples import long_one, overloaded


def timed(window, work):
    """Seconds in all, and the longest for which the window had no turn."""
    turns, timer = [perf_counter()], QTimer()
    timer.timeout.connect(lambda: turns.append(perf_counter()))
    timer.start(1)
    with_progress(window, "Writing…", work)
    turns.append(perf_counter())
    return turns[-1] - turns[0], max(late - early for early, late in pairwise(turns))


def main():
    on_paper = {"units": DEFAULT_UNITS, "paper": printing.Paper.A4}
    with shown_window() as (window, home):
        parties = [
            [for_export(campaign, member) for member in campaign.members]
            for campaign in map(campaign_of, (FEW, MANY))
        ]
        for name, export in {
            "Sheets": partial(printing.sheets_pdf_bytes, **on_paper),
            "Loadouts": lambda party: write_loadouts(Path(mkdtemp(dir=home)), party, str),
            "Game master's page": lambda party: printing.party_pdf_bytes(Lineup(party), **on_paper),
        }.items():
            (few, _), (many, pause) = (timed(window, partial(export, each)) for each in parties)
            print(
                f"{name}: {few:.2f} s with {FEW} characters, {many:.2f} s with {MANY}: "
                f"{many / few:.1f}× (linear is {MANY // FEW}×); longest pause {pause:.2f} s"
            )
        for name, work in {
            "The longest sheet": partial(printing.pdf_bytes, long_one(), **on_paper),
            "A picture of 50 layers": partial(printing.png_bytes, overloaded(), DEFAULT_UNITS),
        }.items():
            whole, pause = timed(window, work)
            print(f"{name}: {whole:.2f} s; longest pause {pause:.2f} s")


if __name__ == "__main__":
    main()
