"""The dialog that stands in front of long work."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from gui.widgets.basics import STRETCH, Text, button, column, row
from models.rules.common.language import tr


class ProgressDialog(QDialog):
    """Shows progress, and stays until the work has stopped, so that a cancelled import does not look finished."""

    def __init__(self, parent: QWidget, title: str, cancel: Callable[[], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setMinimumWidth(380)
        self._cancel, self._finished = cancel, False
        self._step, self._bar = Text(f"{title}…"), QProgressBar()
        self._bar.setRange(0, 0)
        self._button = button(tr("Cancel"), self.reject)
        self.setLayout(column(self._step, self._bar, row(STRETCH, self._button), margins=16, spacing=12))

    def appear(self) -> None:
        if not self._finished:
            self.show()

    def show_step(self, step: str, share: float) -> None:
        if self._button.isEnabled():
            self._step.setText(step)
        self._bar.setRange(0, 0 if share < 0 else 1000)
        self._bar.setValue(round(min(1.0, share) * 1000))

    def reject(self) -> None:
        self._cancel()
        self._button.setEnabled(False)
        self._step.setText(tr("Cancelling…"))

    def finish(self) -> None:
        self._finished = True
        self.accept()
        self.deleteLater()
