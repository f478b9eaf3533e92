"""The longest that the window's thread is held: python -m tests.benchmarks.window WORKSPACE [PAGE ...]

It adds a draft worksheet to the workspace. Naming pages leaves the others out.
"""

import gc
import os
import sys
import tempfile
import time
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QTabWidget

from gui import theme
from gui.shell.app import make_window, share_the_interpreter
from gui.shell.deferred import load_ahead
from gui.shell.pages import PAGES
from tests.benchmarks.targets import report


def main(path, names):
    os.environ["INFORCE_SETTINGS"] = tempfile.mkdtemp()
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    theme.load_fonts()
    share_the_interpreter(application)
    window = make_window(application, "Benchmark")
    window.show()
    # As the application does behind its welcome screen.
    load_ahead().shutdown()
    import_module("gui.shell.workspace_view")
    gc.freeze()

    def page():
        return window.workspace_view.page

    def sort(column):
        return lambda: page().table.horizontalHeader().setSortIndicator(column, Qt.SortOrder.DescendingOrder)

    def visit(name):
        def go():
            window.workspace_view.go(name)
            tabs = page().findChild(QTabWidget)
            later = range(1, tabs.count()) if tabs else ()
            steps[:0] = [(f"  its tab {tabs.tabText(at)}", partial(tabs.setCurrentIndex, at)) for at in later]
            if name == "Worksheets":
                steps.insert(0, ("  its editor", page().new))

        return f"open the {name} page", go

    steps = [
        ("start", lambda: None),
        ("open the workspace", lambda: window.open_workspace(path)),
        ("open the Memory page", lambda: window.workspace_view.go("Memory")),
        ("sort by standing", sort(0)),
        ("sort by text", sort(1)),
        ("jump to the end", lambda: page().table.selectRow(len(page().table.rows) - 1)),
        ("select all", lambda: page().table.selectAll()),
        ("search", lambda: page().search("审核")),
        ("clear the search", lambda: page().search("")),
        *map(visit, names or PAGES),
    ]
    state = {"name": "", "began": 0.0, "tick": time.perf_counter(), "longest": 0.0, "quiet": 10}
    work = {"tick": time.thread_time(), "longest": 0.0}

    holds = []

    def tick():
        now = time.perf_counter()
        state["longest"], state["tick"] = max(state["longest"], now - state["tick"]), now
        worked = time.thread_time()
        work.update(longest=max(work["longest"], worked - work["tick"]), tick=worked)
        state["quiet"] = state["quiet"] + 1 if window.runner.idle else 0
        if state["quiet"] < 10:
            return
        if state["name"] not in ("", "start"):
            took, held, own = now - state["began"], state["longest"] * 1000, work["longest"] * 1000
            print(f"{state['name']:32} done in {took:6.2f} s, held {held:5.0f} ms at most, {own:4.0f} ms of its CPU")
            holds.append(held)
        if not steps:
            window.close()
            application.quit()
            return
        name, step = steps.pop(0)
        state.update(name=name, began=now, longest=0.0, quiet=0)
        work["longest"] = 0.0
        step()

    timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    application.exec()
    report("held", max(holds))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
