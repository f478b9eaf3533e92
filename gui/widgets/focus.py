"""Makes Tab follow the layout."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QTabWidget, QWidget


def order_tabs(root: QWidget) -> None:
    stops = [each for each in _within(root) if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _within(widget: QWidget | None) -> Iterator[QWidget]:
    if widget is None or not widget.isVisible():
        return
    yield widget
    if isinstance(widget, QScrollArea):
        yield from _within(widget.widget())
    elif isinstance(widget, QTabWidget):
        yield widget.tabBar()
        yield from _within(widget.currentWidget())
    elif isinstance(widget, QSplitter):
        for place in range(widget.count()):
            yield from _within(widget.widget(place))
    else:
        yield from _laid_out(widget.layout())


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for place in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(place)):
            yield from _within(item.widget())
            yield from _laid_out(item.layout())
