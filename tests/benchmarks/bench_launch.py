"""The first frame with the answer, and the memory then, against a bare PySide6 window.

Run under a display: xvfb-run -s "-screen 0 1920x1200x24" python -m tests.benchmarks.bench_launch
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

RUNS = 9

_REPORT = """
import os, resource
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

def report(window):
    if not hasattr(window, "advice") or window.advice.what_if().bars.odds:
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)
        os._exit(0)

QMainWindow.paintEvent = lambda window, _: QTimer.singleShot(0, lambda: report(window))
"""
BARE = f"""{_REPORT}
class Bare(QMainWindow): pass
app, window = QApplication([]), Bare()
window.setCentralWidget(QLabel("Hello"))
window.resize(1360, 820)
window.show()
app.exec()
"""
# The report loads Qt, so it goes in at the moment when armorgui would.
ARMORGUI = f"""
from armorgui.cli import main, window
needing_qt = window.needing_qt
window.needing_qt = lambda: exec({_REPORT!r}, {{}}) or needing_qt()
main.main([])
"""


def launch(program):
    """Milliseconds from starting Python to that frame, and megabytes."""
    with tempfile.TemporaryDirectory() as home:
        # An installed app has its bytecode.
        environment = {**os.environ, "ARMORGUI_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        command, start = [sys.executable, "-c", program], time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            kilobytes = int(process.stdout.readline())
            return (time.perf_counter() - start) * 1000, kilobytes / 1024


def main():
    launch(ARMORGUI)  # So that the files are in the disk cache, and compiled.
    pairs = [(launch(BARE), launch(ARMORGUI)) for _ in range(RUNS)]
    figures = ("Answer showing", "ms"), ("Peak memory", "MB")
    for index, (what, unit) in enumerate(figures):
        bare, ours = (median(pair[side][index] for pair in pairs) for side in (0, 1))
        print(f"{what}: {ours:.0f} {unit}, bare {bare:.0f} {unit}: {ours / bare:.2f}×")


if __name__ == "__main__":
    main()
