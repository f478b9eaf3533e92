"""Two panes whose divider stays where the person left it."""

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter, QWidget


def remembered_splitter(settings: QSettings, name: str, *panes: tuple[QWidget, int]) -> QSplitter:
    """Each pane comes with its share of the width."""
    splitter = QSplitter()
    for place, (pane, share) in enumerate(panes):
        splitter.addWidget(pane)
        splitter.setStretchFactor(place, share)
    splitter.setSizes([share * 100 for _, share in panes])
    if isinstance(state := settings.value(f"splitter/{name}"), QByteArray):
        splitter.restoreState(state)
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(10)
    splitter.splitterMoved.connect(lambda: settings.setValue(f"splitter/{name}", splitter.saveState()))
    return splitter
