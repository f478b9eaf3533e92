"""A sortable table over any values. It keeps its selection on refresh, and can be copied, saved and printed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import partial
from math import inf
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QMetaMethod,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from gui import theme
from gui.background import Runner, undisturbed
from gui.theme import Tone
from gui.widgets.basics import add_buttons, tip, without_mnemonic
from gui.widgets.exporting import Output
from gui.widgets.messages import tell
from gui.widgets.remembered import column_is_shown, remember_column
from gui.widgets.tables.clipboard import as_clipboard_text
from gui.widgets.tables.paged import Paged
from models.rules.common.language import tr
from models.rules.common.times import Moment, show, show_day, show_instant
from models.rules.policies.register import natural

T = TypeVar("T")
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLES = frozenset((Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.DecorationRole))
_SORTED_AT_ONCE, _MAX_COPIED = 2000, 50_000


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    text: Callable[[T], str]
    width: int = 0
    """In characters. Those with none share what is left."""
    tone: Callable[[T], Tone | None] | None = None
    order: Callable[[T], Any] | None = None
    hidden: bool = False
    """Until the person asks for it. Copies and exports always have it."""
    day: Callable[[T], date | None] | None = None
    """What an export puts in a date cell in place of the text, where there is one."""
    is_id: bool = False
    """Ids often differ only at their ends, so a long one loses its middle."""

    def cell(self, value: T) -> str | date:
        return (self.day and self.day(value)) or self.text(value)


def day_column(title: str, day: Callable[[T], date | None], width: int = 0, *, hidden: bool = False) -> Column[T]:
    """Days that sort as days, and are saved as days."""
    return Column(
        title,
        lambda each: show_day(found) if (found := day(each)) else "",
        width,
        order=lambda each: (day(each) or date.max).toordinal(),
        hidden=hidden,
        day=day,
    )


def time_column(title: str, time: Callable[[T], datetime | None], zone: tzinfo, width: int = 21) -> Column[T]:
    """Times that sort as times, and are saved as the zone's clock shows them."""
    return Column(
        title,
        lambda each: show_instant(found, zone) if (found := time(each)) else "",
        width,
        order=lambda each: found.timestamp() if (found := time(each)) else inf,
        day=lambda each: found.astimezone(zone) if (found := time(each)) else None,
    )


def moment_column(
    title: str, moment: Callable[[T], Moment | None], zone: tzinfo, width: int, without: str = ""
) -> Column[T]:
    """Days or times, as they were entered. `without` stands where there is none."""

    def day(each: T) -> date | None:
        if not ((found := moment(each)) and found.recorded):
            return None
        return date.fromisoformat(found.typed) if found.is_day else found.instant.astimezone(zone)

    return Column(
        title,
        lambda each: show(found, zone) if (found := moment(each)) else without,
        width,
        order=lambda each: (0, found.instant) if (found := moment(each)) else (1,),
        day=day,
    )


class _Model(QAbstractTableModel, Generic[T]):
    arrived = Signal(object)
    """The places of rows that were not at hand."""

    def __init__(self, parent: QTableView, columns: Sequence[Column[T]], runner: Runner) -> None:
        super().__init__(parent)
        self.columns, self._runner = columns, runner
        self.rows: Sequence[T] = []
        self._fetching = False

    def take(self, rows: Sequence[T]) -> None:
        self.beginResetModel()
        self.rows, self._fetching = rows, False
        self._runner.cancel(self, "page")
        self.endResetModel()

    def at_hand(self, place: int) -> bool:
        """Rows on a server are sent for, since the window must not wait for a network."""
        rows = self.rows
        if not (self._runner.remote and isinstance(rows, Paged) and (places := rows.missing(place))):
            return True

        def arrived(_: object) -> None:
            self._fetching = False
            self.arrived.emit(places)

        # One page at a time, or dragging the scroll bar would queue all that it passes.
        if not self._fetching:
            self._fetching = True
            self._runner.read(self, lambda: rows[place], arrived, key="page")
        return False

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return self.columns[section].title
        return None

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in _ROLES or not self.at_hand(index.row()):
            return None
        column, value = self.columns[index.column()], self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(column.text(value)[:400].split())
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(column.text(value))
        if role == Qt.ItemDataRole.DecorationRole and column.tone and (tone := column.tone(value)):
            return theme.tone_icon(tone)
        return None


class _IdDelegate(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideMiddle


class Table(QTableView, Generic[T]):
    chosen = Signal()
    """The selection changed, or the values behind it."""
    opened = Signal()
    reordered = Signal()
    """Its rows are `Paged`, and wanted in another order."""

    def __init__(
        self,
        name: str,
        runner: Runner,
        columns: Sequence[Column[T]],
        key: Callable[[T], Hashable] = id,
        *,
        many: bool = False,
    ) -> None:
        super().__init__()
        self.name, self._runner, self._key = name, runner, key
        self._model = _Model(self, columns, runner)
        self._model.arrived.connect(self._show_arrived)
        self._given: Sequence[T] = []
        self.exported: Sequence[Column[T]] = ()
        """Further columns, for which the screen has no room."""
        self.may_name_people = True
        self.row_actions: Sequence[QWidget] = ()
        """The buttons that act on the selected rows, or widgets that hold them. A right click offers them."""
        self._empty = tr("Loading…")
        self._resized_by_hand = self._fitting = False
        self.setModel(self._model)
        for place, each_column in enumerate(columns):
            if each_column.is_id:
                self.setItemDelegateForColumn(place, _IdDelegate(self))
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        modes = QAbstractItemView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if many else modes.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 11)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._reorder)
        # A header that shares the selection asks about every selected row each time that it is painted.
        for each in (header, self.verticalHeader()):
            each.setSelectionModel(QItemSelectionModel(self._model, each))
        self._hide_columns()
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(lambda at: self._column_menu(self).popup(header.mapToGlobal(at)))
        header.sectionResized.connect(self._note_resize)
        self.selectionModel().selectionChanged.connect(lambda: self.chosen.emit())
        self.doubleClicked.connect(lambda: self.opened.emit())

    @property
    def rows(self) -> Sequence[T]:
        return self._model.rows

    def _spans(self) -> list[range]:
        """Asking Qt for each selected row instead takes seconds when all of a million are."""
        selection, spans = self.selectionModel().selection(), list[range]()
        for top, bottom in sorted((selection.at(i).top(), selection.at(i).bottom()) for i in range(selection.count())):
            spans.append(
                range(max(top, spans[-1].stop if spans else 0), max(bottom + 1, spans[-1].stop if spans else 0))
            )
        return spans

    @property
    def selected_count(self) -> int:
        return sum(map(len, self._spans()))

    def selection_source(self) -> Callable[[], Iterator[T]]:
        """What is selected now, to be read later, on any thread and as often as need be."""
        rows, spans = self.rows, self._spans()
        return lambda: (
            value
            for span in spans
            for value in (rows.span(span) if isinstance(rows, Paged) else rows[span.start : span.stop])
        )

    @property
    def selected(self) -> list[T]:
        return list(self.selection_source()())

    @property
    def current(self) -> T | None:
        place = self._current_place()
        return self.rows[place] if place is not None and self._model.at_hand(place) else None

    def _current_place(self) -> int | None:
        selection = self.selectionModel()
        if selection.isSelected(self.currentIndex()):
            return self.currentIndex().row()
        return selection.selection().at(0).top() if selection.hasSelection() else None

    def _show_arrived(self, places: range) -> None:
        self.viewport().update()
        if (place := self._current_place()) is not None and (place in places or not self._model.at_hand(place)):
            self.chosen.emit()

    @property
    def sorted_by(self) -> tuple[int | None, bool]:
        """The column, and whether it descends."""
        header = self.horizontalHeader()
        place = header.sortIndicatorSection()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        return place if 0 <= place < len(self._model.columns) else None, descending

    def _reorder(self) -> None:
        if isinstance(self._given, Paged):
            self.reordered.emit()
        else:
            self.show_rows(self._given, self._empty)

    def show_rows(self, rows: Sequence[T], empty: str, *, select_first: bool = False, wanted: Hashable = None) -> None:
        """`empty` says why there are none, and what to do. `wanted` is the key of a row to select."""
        self._given, self._empty = rows, empty
        place, descending = self.sorted_by
        if place is None or isinstance(rows, Paged):
            self._take(rows, rows, select_first, wanted)
            return
        column = self._model.columns[place]
        order = column.order or (lambda value: "".join(natural(column.text(value)[:200].casefold())))
        sort = partial(sorted, rows, key=order, reverse=descending)
        if len(rows) <= _SORTED_AT_ONCE:
            self._take(rows, sort(), select_first, wanted)
        else:
            self._runner.read(self, sort, lambda ordered: self._take(rows, ordered, select_first, wanted), key="sort")

    def _take(self, given: Sequence[T], rows: Sequence[T], select_first: bool, wanted: Hashable) -> None:
        if given is not self._given:
            return
        current, scrolled = self.current, self.verticalScrollBar().value()
        self._model.take(rows)
        if wanted is not None and self.select(wanted):
            self.scrollTo(self.currentIndex())
        elif current is not None and self.select(self._key(current)):
            self.verticalScrollBar().setValue(scrolled)
        elif select_first and rows:
            self.select(self._key(rows[0]))
        else:
            self.chosen.emit()
        self.viewport().update()

    def select(self, key: Hashable) -> bool:
        if isinstance(self.rows, Paged):
            line = self.rows.place_of(key)
        else:
            line = next((line for line, value in enumerate(self.rows) if self._key(value) == key), None)
        if line is not None:
            flags = QItemSelectionModel.SelectionFlag
            self.selectionModel().setCurrentIndex(self._model.index(line, 0), flags.ClearAndSelect | flags.Rows)
        return line is not None

    def _note_resize(self) -> None:
        self._resized_by_hand |= not self._fitting

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._resized_by_hand:
            self._fit_columns()

    def set_columns(self, columns: Sequence[Column[T]]) -> None:
        """A column whose title stays is still shown or hidden as the person chose."""
        current, self._model.columns = self.current, columns
        self._model.take(self.rows)
        self._hide_columns()
        self._fit_columns()
        if current is not None:
            self.select(self._key(current))

    def _hide_columns(self) -> None:
        self._fitting = True
        for place, each in enumerate(self._model.columns):
            self.setColumnHidden(place, bool(place) and not column_is_shown(self.name, each.title, not each.hidden))
        self._fitting = False

    def show_column(self, place: int, shown: bool) -> None:
        remember_column(self.name, self._model.columns[place].title, shown)
        self.setColumnHidden(place, not shown)
        self._resized_by_hand = False
        self._fit_columns()

    def _fit_columns(self) -> None:
        self._fitting = True
        unit = self.fontMetrics().horizontalAdvance("0")
        widths = {
            place: column.width and column.width * unit + 12 + 22 * bool(column.tone)
            for place, column in enumerate(self._model.columns)
            if not self.isColumnHidden(place)
        }
        share = (self.viewport().width() - sum(widths.values())) // max(1, list(widths.values()).count(0))
        for place, width in widths.items():
            self.setColumnWidth(place, width or max(share, 14 * unit))
        self._fitting = False

    def paintEvent(self, event: QPaintEvent) -> None:
        # First what may read the workspace, which gives way to workers at every row.
        for place in (self.rowAt(0), self.rowAt(self.viewport().height() - 1)) if self.rows else ():
            self._model.data(self._model.index(place % len(self.rows), 0))
        with undisturbed():
            super().paintEvent(event)
        if not self.rows:
            painter = QPainter(self.viewport())
            painter.setPen(theme.colour("neutral"))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.viewport().rect().adjusted(24, 0, -24, 0), flags, self._empty)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current is not None:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, index = QMenu(self), self.currentIndex()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if index.isValid() and self.current is not None and self._model.at_hand(index.row()):
            add_buttons(menu, self.row_actions)
            if menu.isEmpty() and self.isSignalConnected(QMetaMethod.fromSignal(self.opened)):
                menu.addAction(tr("Open"), self.opened.emit)
            menu.addSeparator()
            text = self._model.columns[index.column()].text(self.rows[index.row()])
            menu.addAction(tr("Copy cell"), lambda: QApplication.clipboard().setText(text))
            menu.addAction(tr("Copy rows"), self._copy)
            menu.addSeparator()
        menu.addAction(tr("Save for Excel…"), self.save)
        menu.addAction(tr("Save as PDF…"), lambda: self.output().save("pdf"))
        menu.addAction(tr("Print…"), lambda: self.output().print())
        menu.addSeparator()
        menu.addMenu(self._column_menu(menu))
        menu.popup(event.globalPos())

    def _column_menu(self, parent: QWidget) -> QMenu:
        menu = QMenu(tr("Show columns"), parent)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, parent is self)
        for place, column in list(enumerate(self._model.columns))[1:]:
            entry = menu.addAction(without_mnemonic(column.title))
            entry.setCheckable(True)
            entry.setChecked(not self.isColumnHidden(place))
            entry.toggled.connect(partial(self.show_column, place))
        return menu

    def _copy(self) -> None:
        columns, source = self._model.columns, self.selection_source()
        if self.selected_count > _MAX_COPIED:
            tell(
                self,
                tr("Too many to copy"),
                tr("At most {count:,} rows are copied. Export the table instead.", count=_MAX_COPIED),
            )
            return
        self._runner.read(
            self,
            lambda: as_clipboard_text([column.text(value) for column in columns] for value in source()),
            QApplication.clipboard().setText,
            key="copy",
        )

    def save(self) -> None:
        self.output().save()

    def output(self) -> Output[T]:
        """The rows as they are filtered and sorted now."""
        columns = self._model.columns
        shown = [(each.title, each.text) for place, each in enumerate(columns) if not self.isColumnHidden(place)]
        whole = [(each.title, each.cell) for each in (*columns, *self.exported)]
        return Output(self, self._runner, self.name, self.rows, shown, whole, may_name_people=self.may_name_people)
