"""Runs all work off the window's thread, and hands each result back on it."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gui.widgets.progress import ProgressDialog
from models.rules.common import language
from models.rules.common.errors import Cancelled
from models.rules.common.progress import Progress

T = TypeVar("T")
Failed = Callable[[Exception], None]


@contextmanager
def undisturbed() -> Iterator[None]:
    """Keeps workers from interrupting short work of the window's thread, which must not wait for anything in it."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.02)
    try:
        yield
    finally:
        # The interpreter rounds down to microseconds, which would shorten it each time.
        sys.setswitchinterval(usual + 1e-7)


@dataclass(slots=True)
class _Job:
    owner: QObject
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Failed | None
    key: str = ""
    outdated: bool = False
    tell: Callable[[str], object] | None = None


class Runner(QObject):
    """Runs work on other threads. A result is dropped if its owner is gone, so none reaches another tenant's page."""

    failed = Signal(Exception)
    _finished = Signal(int, object, object)
    _progressed = Signal(int, str, float)
    """A job's number, its step in words, and the share that is done, which is negative where it is unknown."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._readers, self._writer, self._long = ThreadPoolExecutor(2), ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._watched = ThreadPoolExecutor(2)
        # Workers get numbers, not jobs: the last reference to a widget must not be dropped on their thread.
        self._jobs: dict[int, _Job] = {}
        self._dialogs: dict[int, ProgressDialog] = {}
        self._stops: dict[int, threading.Event] = {}
        self._numbers = count()
        self.remote = False
        """The open workspace is on a server."""
        self.reading = False
        """What is being delivered is the outcome of a read, so its failure has lost nothing."""
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._progressed.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._jobs

    def read(
        self,
        owner: QObject,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
        key: str = "load",
    ) -> None:
        """Runs a short read. Of one owner's reads under one key, only the newest is delivered."""
        self.cancel(owner, key)
        self._start(self._readers, next(self._numbers), _Job(owner, work, done, failed, key))

    def watch(
        self,
        owner: QObject,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        tell: Callable[[str], object],
        failed: Failed | None = None,
        key: str = "load",
    ) -> None:
        """A long read that leaves the window usable. It says how far it is, and stops once nobody waits for it."""
        number = next(self._numbers)

        def progress(step: str, finished: int, total: int) -> None:
            if self._jobs[number].outdated:
                raise Cancelled
            self._report(number, step, finished, total)

        self.cancel(owner, key)
        self._start(self._watched, number, _Job(owner, lambda: work(progress), done, failed, key, tell=tell))

    def cancel(self, owner: QObject, key: str) -> None:
        """Stops an owner's reads under a key, and drops their results."""
        for job in self._jobs.values():
            job.outdated |= job.owner is owner and job.key == key

    def write(
        self, owner: QObject, work: Callable[[], T], done: Callable[[T], object], failed: Failed | None = None
    ) -> None:
        """Runs a change. Changes run in the order in which they were asked for."""
        self._start(self._writer, next(self._numbers), _Job(owner, work, done, failed))

    def with_progress(
        self,
        owner: QWidget,
        title: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
    ) -> None:
        number, stop = next(self._numbers), threading.Event()

        def progress(step: str, finished: int, total: int) -> None:
            if stop.is_set():
                raise Cancelled
            self._report(number, step, finished, total)

        self._stops[number] = stop
        dialog = self._dialogs[number] = ProgressDialog(owner.window(), title, stop.set)
        QTimer.singleShot(250, dialog, dialog.appear)
        self._start(self._long, number, _Job(owner, lambda: work(progress), done, failed))

    def _start(self, lane: ThreadPoolExecutor, number: int, job: _Job) -> None:
        self._jobs[number] = job
        lane.submit(self._run, number)

    def _run(self, number: int) -> None:
        result = failure = None
        try:
            if not self._jobs[number].outdated:
                result = self._jobs[number].work()
        except Exception as error:
            failure = error
        self._finished.emit(number, _Box(result), failure)

    def _report(self, number: int, step: str, finished: int, total: int) -> None:
        # Without a total, only the count shows that the work moves on.
        count = f" {language.number(finished)}" if finished and not total else ""
        self._progressed.emit(number, f"{step}…{count}", finished / total if total else -1.0)

    def _show_progress(self, number: int, step: str, share: float) -> None:
        if (job := self._jobs.get(number)) and job.tell:
            job.outdated |= not isValid(job.owner)
            if not job.outdated:
                job.tell(step if share < 0 else f"{step} {language.number(min(share, 1), '.0%')}")
        if number in self._dialogs and isValid(self._dialogs[number]):
            self._dialogs[number].show_step(step, share)

    def _deliver(self, number: int, result: _Box, error: Exception | None) -> None:
        job = self._jobs.pop(number)
        self._stops.pop(number, None)
        if (dialog := self._dialogs.pop(number, None)) and isValid(dialog):
            dialog.finish()
        if job.outdated:
            return
        if isValid(job.owner):
            if error is None:
                job.done(result.value)
                return
            self.reading = bool(job.key)
            try:
                (job.failed or self.failed.emit)(error)
            finally:
                self.reading = False
        elif error is not None and not job.key:
            self.failed.emit(error)

    def stop(self) -> None:
        """Cancels long work, and waits for writes to end."""
        for stop in self._stops.values():
            stop.set()
        for job in self._jobs.values():
            job.outdated |= bool(job.key)
        for lane in (self._long, self._writer, self._readers, self._watched):
            lane.shutdown()
        for job in self._jobs.values():
            job.outdated = True


@dataclass(frozen=True, slots=True)
class _Box:
    """Keeps Qt from converting a result to its own lists and maps on the way."""

    value: Any
