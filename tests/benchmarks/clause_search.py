"""Proposing clauses while a question is typed: python -m tests.benchmarks.clause_search [--policies COUNT]

It builds a register of long policies, types into the real editor, and times the gaps in the window's event loop.
"""

import argparse
import os
import random
import tempfile
import time
from itertools import accumulate, pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QSettings, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui import theme
from gui.background import Runner
from gui.session import Session
from gui.shell.app import share_the_interpreter
from gui.widgets.fields import Tick
from gui.worksheets.editor import Editor
from models.operations.policies.register import read_register
from models.operations.worksheets.worksheets import proposals_for, review, start_worksheet
from models.rules.worksheets.worksheet import Sheet
from models.workspace.workspace import Workspace
from tests.builders import load_register, policy

CLAUSES, WORDS = 300, 25
"""Twenty pages of 375 words."""
QUESTION = "Who must approve a payment to a new beneficiary above the daily limit?"
COMMON = [
    "the",
    "must",
    "of",
    "to",
    "payment",
    "approve",
    "limit",
    "daily",
    "new",
    "beneficiary",
    "above",
    "record",
    "report",
    "staff",
]


def policies(count):
    """Invented words, as frequent as in a language: the nth is used 1/n as often as the first."""
    chance = random.Random(1)
    words = [*COMMON, *("".join(chance.choices("aeioubdfgklmnprst", k=chance.randint(4, 11))) for _ in range(40_000))]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    for number in range(count):
        clauses = (" ".join(chance.choices(words, cum_weights=weights, k=WORDS)) for _ in range(CLAUSES))
        text = "\n\n".join(f"{each.capitalize()}." for each in clauses)
        yield policy(f"P-{number}@1", title=" ".join(chance.choices(words, k=3)), text=text)


def cpu(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def longest_hold(tenant, folder):
    """The most CPU time that the window's thread spent between two turns of its loop, and the longest such gap."""
    application = QApplication([])
    theme.apply_theme(application, "light")
    share_the_interpreter(application)
    runner, settings = Runner(application), QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
    session = Session(application, tenant.workspace, runner, settings)
    editor = Editor(session, tenant, review(tenant, start_worksheet(tenant, Sheet())))
    theme.restyle(editor)
    editor.resize(1200, 680)
    editor.show()
    application.processEvents()
    turns, keys, loop = [], list(QUESTION), QEventLoop()

    def press():
        if keys:
            QTest.keyClicks(editor.title, keys.pop(0))
        elif not runner.idle:
            return
        elif editor.draft.sheet.clauses:
            loop.quit()
        else:
            next(
                tick for tick in editor.ask.findChildren(Tick) if "#" in tick.objectName() and tick.isVisible()
            ).click()

    watch, typist = QTimer(interval=2), QTimer(interval=120)
    watch.timeout.connect(lambda: turns.append((time.thread_time(), time.perf_counter())))
    typist.timeout.connect(press)
    watch.start()
    typist.start()
    loop.exec()
    runner.stop()
    return [1000 * max(after - before for before, after in pairwise(clock)) for clock in zip(*turns, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--policies", type=int, default=2000)
    count = parser.parse_args().policies
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with (
        tempfile.TemporaryDirectory() as folder,
        Workspace.create(Path(folder, "w.inforce"), "Owner", "UTC") as workspace,
    ):
        tenant = load_register(workspace, *policies(count))
        print(f"{count:,} policies of {CLAUSES} clauses")
        read_register(tenant)
        print(f"  index, once          {cpu(proposals_for, tenant, Sheet()):7.2f} s")
        keys = [1000 * cpu(proposals_for, tenant, Sheet(title=QUESTION[: end + 1])) for end in range(len(QUESTION))]
        print(f"  keystroke            {median(keys):7.1f} ms median, {max(keys):.1f} ms worst")
        # A change to the register, so that the index is built again while the question is typed.
        load_register(workspace, policy("LAST@1"))
        own, gap = longest_hold(tenant, Path(folder))
        print(f"  the window's thread  {own:7.1f} ms of its own work at most, {gap:.1f} ms by the clock")


if __name__ == "__main__":
    main()
