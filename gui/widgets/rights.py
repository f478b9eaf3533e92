"""Marks what a button does with the right that it takes. The workspace still refuses for itself."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget


@dataclass(frozen=True, slots=True)
class Needing:
    """Stands for `action` in a button or a menu. `right` is one of `roles.RIGHTS`."""

    right: str
    action: Callable[[], object]

    def __call__(self) -> object:
        return self.action()


class KnowsRights:
    """A widget that answers for all within it."""

    def why_not(self, right: str) -> str:
        raise NotImplementedError


def why_not(widget: QWidget | None, right: str) -> str:
    """Empty if nothing speaks against it."""
    while right and widget is not None:
        if isinstance(widget, KnowsRights):
            return widget.why_not(right)
        widget = widget.parentWidget()
    return ""
