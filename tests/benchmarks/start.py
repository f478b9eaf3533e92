"""First paint, beside a bare PySide6 window: python -m tests.benchmarks.start [LARGE_WORKSPACE]

With a workspace, also the time until the Overview is painted and until its last line has come, beside an empty one.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from models.workspace.workspace import Workspace
from tests.benchmarks.targets import report
from tests.builders import load_register, policy

_RUNS = 11
_UNTIL_PAINTED = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and type(watched).__name__.endswith({awaited!r}):
            self.parent().removeEventFilter(self)
            QTimer.singleShot(0, lambda: (print(time.time()), end_once_counted(watched)))
        return False

def end_once_counted(page):
    if getattr(page, "counting", None):
        return QTimer.singleShot(10, lambda: end_once_counted(page))
    print(time.time(), flush=True)
    os._exit(bool(getattr(page, "failed", None)))

def watched(application, run=QApplication.exec):
    application.installEventFilter(Watch(application))
    return run()

QApplication.exec = watched
"""
_BARE = "app = QApplication([]); window = QMainWindow(); window.resize(1366, 728); window.show(); app.exec(); exit(1)"
_OWN = "from cli.start import main; main(); exit(1)"


def seconds(program, awaited, *arguments):
    """Until the first paint, and until nothing is being counted."""
    start = time.time()
    code = _UNTIL_PAINTED.format(awaited=awaited) + program
    times = subprocess.check_output([sys.executable, "-c", code, *arguments], timeout=300, stderr=subprocess.DEVNULL)
    return [float(each) - start for each in times.split()]


def in_turns(*starts):
    return np.median([[seconds(*each) for each in starts] for _ in range(_RUNS)], axis=0)


def main(large=None):
    # An installation has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if not (os.environ.get("DISPLAY") or sys.platform != "linux"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["INFORCE_SETTINGS"] = folder
        (bare, _), (own, _) = in_turns((_BARE, "Window"), (_OWN, "Window"))
        print(f"First paint: {own:.2f} s, and a bare window {bare:.2f} s")
        report("paint", own / bare)
        if large:
            with Workspace.create(empty := Path(folder, "empty.inforce"), "Benchmark", "UTC") as workspace:
                load_register(workspace, policy("PAY@1"))
            small, big = in_turns(*((_OWN, "OverviewPage", "open", path) for path in (empty, large)))
            print(f"From the command to the first page: {big[0]:.2f} s, and {small[0]:.2f} s without records")
            report("open", big[0] / small[0])
            print(f"To the Overview's last line: {big[1]:.2f} s, and {small[1]:.2f} s without records")
            report("overview", big[1] / small[1])


if __name__ == "__main__":
    main(*sys.argv[1:])
