"""Tabs whose contents are made when they are first shown, so that a page opens at once."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QTabWidget, QWidget

from gui.widgets.basics import column, panel

T = TypeVar("T", bound=QWidget)


class LazyTabs(QTabWidget, Generic[T]):
    def __init__(self, makers: Mapping[str, Callable[[], T]]) -> None:
        super().__init__()
        self.setDocumentMode(True)
        self._makers, self._made = makers, dict[str, T]()
        self._holders = {title: column() for title in makers}
        for title, holder in self._holders.items():
            self.addTab(tab := panel(holder), title)
            tab.setContentsMargins(0, 8, 0, 0)

    def content(self, title: str) -> T:
        if title not in self._made:
            self._made[title] = self._makers[title]()
            self._holders[title].addWidget(self._made[title])
        return self._made[title]

    @property
    def shown(self) -> T:
        return self.content(list(self._makers)[self.currentIndex()])
