"""How importing and exporting a table grow with its rows, and how long the window stands still.

Run under a display: xvfb-run -s "-screen 0 1920x1200x24" python -m tests.benchmarks.bench_tables
"""

import contextlib
import io
import os
import random
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from armorgui.cli.main import main as run_command
from armorgui.core.values.units import DEFAULT_UNITS
from armorgui.files.pack_file import read_pack
from armorgui.files.tables.gear_table import gear_bytes
from armorgui.files.tables.writing import Sheet, csv_bytes, xlsx_bytes
from armorgui.gui.actions import tables
from armorgui.gui.dialogs.importing.dialog import ImportDialog
from armorgui.rules import ruleset
from tests.benchmarks.timing import painted, shown_window

FEW, MANY = 500, 5_000
RUNS = 5
RULES = ruleset("victorian")
HEADERS = "Weapon", "Type", "Dmg", "Range (yds)", "Calibre", "Shots"


def gamers_table(size, suffix):
    """With few figures repeated, so that little is gained by remembering cells."""
    rng = random.Random(size)
    rows = [
        (
            f"Gun no. {number}",
            rng.choice(["revolver", "rifle"]),
            f"{rng.randint(1, 9)}d{rng.choice([4, 6, 8])}+{rng.randint(1, 20)}",
            rng.randint(10, 9_000) / 10,
            f".{rng.randint(330, 600)}",
            6,
        )
        for number in range(size)
    ]
    return (
        csv_bytes([HEADERS, *rows]) if suffix == ".csv" else xlsx_bytes([Sheet("A", HEADERS, rows)])
    )


def seconds(do, *arguments):
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        do(*arguments)
    return time.process_time() - start


def one_run(folder, size, suffix):
    table, pack = folder / f"{size}{suffix}", folder / "pack.json"
    table.write_bytes(gamers_table(size, suffix))
    pack.unlink(missing_ok=True)
    importing = seconds(run_command, ["import", str(table), str(pack)])
    gear = read_pack(pack).shelf(RULES).gear
    assert len(gear) == size, "not every row was imported"
    return importing, seconds(gear_bytes, RULES, gear, DEFAULT_UNITS, suffix)


def longest_pauses(window, path):
    """Milliseconds between two turns of the event loop: until Import is clicked, and after."""
    ticks, mended, clicked = [time.perf_counter()], [], []

    def tick():
        ticks.append(time.perf_counter())
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, ImportDialog) and mended:
            clicked[:] = ticks[-1:]
            dialog.accept()
        elif isinstance(dialog, ImportDialog):
            mended.append(dialog.page.model.setData(dialog.page.model.index(0, 2), "1d20"))

    timer = QTimer()
    timer.timeout.connect(tick)
    timer.start(5)
    painted(tables.import_table, window, window.workspace, path)
    end = time.perf_counter()
    assert len(window.workspace.campaign.custom) == MANY, "not every row was imported"
    before = max(
        later - earlier for earlier, later in pairwise(ticks[: ticks.index(clicked[0]) + 1])
    )
    return before * 1000, (end - clicked[0]) * 1000


def the_command(folder):
    os.environ["ARMORGUI_HOME"] = str(folder)
    for suffix in (".csv", ".xlsx"):
        # By turns, so both meet the same load.
        runs = [[one_run(folder, size, suffix) for size in (FEW, MANY)] for _ in range(RUNS)]
        for step, name in enumerate(("Importing", "Exporting")):
            few, many = (median(run[size][step] for run in runs) for size in (0, 1))
            print(
                f"{name} {suffix}: {few:.2f} s for {FEW} rows, {many:.2f} s for {MANY}: "
                f"{many / few:.1f}× (linear is {MANY // FEW}×)"
            )


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        the_command(folder)  # First, since a window turns automatic garbage collection off.
        with shown_window() as (window, _):
            painted(window.advice.what_if)
            painted(window.outfit.show)
            before, after = longest_pauses(window, folder / f"{MANY}.xlsx")
    print(f"The window's longest pause with {MANY} rows, reading and mending: {before:.0f} ms")
    print(f"Taking them into the file, to the last paint: {after:.0f} ms")


if __name__ == "__main__":
    main()
