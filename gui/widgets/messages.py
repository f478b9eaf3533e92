"""Errors and questions, in dialogs that do not block the event loop."""

import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from models.rules.errors import InforceError
from models.rules.language import tr


def _box(parent: QWidget, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent.window())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setIcon(icon)
    box.setWindowTitle(title)
    box.setText(text)
    return box


def show_error(parent: QWidget, error: BaseException) -> None:
    if isinstance(error, InforceError):
        _box(parent, QMessageBox.Icon.Warning, tr("Inforce"), str(error)).open()
        return
    text = tr("Something went wrong inside Inforce. What was saved is safe. The details can be copied into a report.")
    box = _box(parent, QMessageBox.Icon.Critical, tr("Unexpected error"), text)
    # Places only: an error's own message may quote a record.
    places = (
        f"{Path(each.filename).name}:{each.lineno} {each.name}" for each in traceback.extract_tb(error.__traceback__)
    )
    box.setDetailedText("\n".join([type(error).__name__, *places]))
    box.open()


def tell(parent: QWidget, title: str, text: str) -> None:
    _box(parent, QMessageBox.Icon.Information, title, text).open()


def ask(parent: QWidget, title: str, text: str, *choices: tuple[str, Callable[[], object]]) -> None:
    """The last choice is the harmless one, which Escape takes."""
    box = _box(parent, QMessageBox.Icon.Question, title, text)
    roles = [QMessageBox.ButtonRole.AcceptRole] * (len(choices) - 1) + [QMessageBox.ButtonRole.RejectRole]
    buttons = [box.addButton(label, role) for (label, _), role in zip(choices, roles, strict=True)]
    box.setEscapeButton(buttons[-1])
    box.setDefaultButton(buttons[-1])
    actions: dict[object, Callable[[], object]] = dict(zip(buttons, (action for _, action in choices), strict=True))
    box.finished.connect(lambda: actions.get(box.clickedButton(), choices[-1][1])())
    box.open()
