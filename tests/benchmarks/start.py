"""First paint, beside a bare PySide6 window: python -m tests.benchmarks.start [LARGE_WORKSPACE]

With a workspace, also the time until its pages are painted, beside that for an empty one.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from models.workspace.workspace import Workspace
from tests.benchmarks.targets import report
from tests.builders import load_register, policy

_RUNS = 11
_UNTIL_PAINTED = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and type(watched).__name__.endswith({awaited!r}):
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

def watched(application, run=QApplication.exec):
    application.installEventFilter(Watch(application))
    return run()

QApplication.exec = watched
"""
_BARE = "app = QApplication([]); window = QMainWindow(); window.resize(1366, 728); window.show(); app.exec(); exit(1)"
_OWN = "from cli.start import main; main(); exit(1)"


def seconds(program, awaited, *arguments):
    start = time.perf_counter()
    code = _UNTIL_PAINTED.format(awaited=awaited) + program
    subprocess.run([sys.executable, "-c", code, *arguments], check=True, timeout=300, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def in_turns(*starts):
    return map(median, zip(*([seconds(*each) for each in starts] for _ in range(_RUNS)), strict=True))


def main(large=None):
    # An installation has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if not (os.environ.get("DISPLAY") or sys.platform != "linux"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["INFORCE_SETTINGS"] = folder
        bare, own = in_turns((_BARE, "Window"), (_OWN, "Window"))
        print(f"First paint: {own:.2f} s, and a bare window {bare:.2f} s")
        report("paint", own / bare)
        if large:
            with Workspace.create(empty := Path(folder, "empty.inforce"), "Benchmark", "UTC") as workspace:
                load_register(workspace, policy("PAY@1"))
            small, big = in_turns(*((_OWN, "OverviewPage", "open", path) for path in (empty, large)))
            print(f"From the command to the first page: {big:.2f} s, and {small:.2f} s without records")
            report("open", big / small)


if __name__ == "__main__":
    main(*sys.argv[1:])
