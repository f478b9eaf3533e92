"""Lets the keyboard go wherever the pointer can: through a page in reading order, and into text that scrolls."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

from gui import theme
from gui.widgets.basics import column, scrolled
from gui.widgets.focus import order_tabs


class InReadingOrder(QWidget):
    """Qt's own order for Tab is that of creation, which puts whatever is drawn anew last."""

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabs(self)
        moved = super().focusNextPrevChild(forward)
        # Qt scrolls to the focus only if it came from within the same area.
        focused = self.window().focusWidget()
        outer: QWidget | None = focused
        while focused and outer and (outer := outer.parentWidget()):
            if isinstance(outer, QScrollArea):
                outer.ensureWidgetVisible(focused)
        return moved


class Stop(QFrame):
    """A part that Tab stops at, although it may hold only text. A ring shows when it has."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            painter = QPainter(self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("info"), 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)


class Pane(Stop):
    """Text that scrolls, by the arrow and page keys too."""

    def __init__(self, name: str, content: QLayout) -> None:
        super().__init__(name)
        self.area = scrolled(content)
        self.setLayout(column(self.area, margins=1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.area.keyPressEvent(event)
