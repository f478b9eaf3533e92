"""How the records' standing has moved over time, and the list of those to retire."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, tzinfo
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.session import Session
from gui.widgets import files
from gui.widgets.basics import Text, button, column, panel, row
from gui.widgets.table import Column, Table
from models.rules.explain import counted
from models.rules.intake import Progress
from models.rules.standing import STANDINGS, standing_label
from models.rules.times import show_day
from models.workspace import browse
from models.workspace.history import ledger_mark
from models.workspace.workspace import Tenant

Point = tuple[datetime, Counter[str]]
# Standings that share a tone differ in strength.
_STRENGTHS = {
    "restricted": 0.35,
    "foreign": 0.6,
    "revoked": 0.9,
    "expired": 0.65,
    "out_of_scope": 0.45,
    "unverified": 0.25,
    "conflicted": 0.5,
}


def _fill(standing: str) -> QColor:
    return theme.blend(theme.colour(theme.STANDING_TONES[standing]), _STRENGTHS.get(standing, 0.9))


class Chart(QWidget):
    """Stacked steps. The table below it holds the same numbers."""

    def __init__(self, zone: tzinfo) -> None:
        super().__init__()
        self._zone = zone
        self.points: Sequence[Point] = ()
        self.setAccessibleName("Chart of standing over time")
        self.setMinimumHeight(220)

    def paintEvent(self, event: QPaintEvent) -> None:
        highest = max((counts.total() for _, counts in self.points), default=0)
        if not highest:
            return
        painter, metrics = QPainter(self), self.fontMetrics()
        line, present = metrics.height(), [each for each in STANDINGS if any(counts[each] for _, counts in self.points)]
        left = metrics.horizontalAdvance(f"{highest:,}") + 12
        plot = QRectF(
            left,
            line / 2,
            self.width() - left - metrics.horizontalAdvance("Out of scope") - 44,
            self.height() - 2 * line,
        )
        first, last = self.points[0][0], self.points[-1][0]
        shares = [0.96 * ((time - first) / (last - first)) if last > first else 0.0 for time, _ in self.points]
        edges = [round(plot.left() + share * plot.width()) for share in (*shares, 1.0)]
        free = 0.0
        for (time, counts), start, end in zip(self.points, edges, edges[1:], strict=False):
            bottom = plot.bottom()
            for standing in reversed(present):
                height = plot.height() * counts[standing] / highest
                painter.fillRect(QRectF(start, bottom - height, end - start, height), _fill(standing))
                bottom -= height
            label = show_day(time.astimezone(self._zone))
            if free <= start <= self.width() - metrics.horizontalAdvance(label):
                painter.setPen(theme.colour("neutral"))
                painter.drawLine(QPointF(start, plot.bottom()), QPointF(start, plot.bottom() + 4))
                painter.drawText(QPointF(start, plot.bottom() + line + 2), label)
                free = start + metrics.horizontalAdvance(label) + 28
        painter.setPen(theme.colour("neutral"))
        for count in {0, highest // 2, highest}:
            middle = plot.bottom() - plot.height() * count / highest
            painter.drawText(QRectF(0, middle - line / 2, left - 8, line), Qt.AlignmentFlag.AlignRight, f"{count:,}")
        painter.setPen(self.palette().text().color())
        for place, standing in enumerate(present):
            top = plot.top() + place * (line + 2)
            painter.fillRect(QRectF(plot.right() + 16, top + 2, 12, line - 4), _fill(standing))
            painter.drawText(QRectF(plot.right() + 34, top, 200, line), standing_label(standing))


class TrendTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        self._basis: object = None
        self.chart, self._status = Chart(session.zone), Text(look="muted")
        columns: list[Column[Point]] = [
            Column("On", lambda each: show_day(each[0].astimezone(session.zone)), 12, order=lambda each: each[0])
        ]
        columns += [
            Column(standing_label(name), partial(_count, name), 10, order=partial(_number, name))
            for name in reversed(STANDINGS)
        ]
        self.table = Table("Standing over time", session.runner, columns, lambda each: each[0])
        clean_up = button("Export the clean-up list…", self._export)
        clean_up.setToolTip(
            "For the agent's team: which ids to retire in which store, and why. It holds no record text."
        )
        card = panel(column(self.chart, margins=10), card=True)
        self.setLayout(column(row(self._status, clean_up, grow=self._status), card, self.table, grow=card))

    def refresh(self) -> None:
        tenant, asked, shown = self._tenant, self._session.asked(), self._basis

        def work(progress: Progress) -> tuple[object, Sequence[Point] | None]:
            basis = asked.known_at, ledger_mark(tenant)
            return basis, None if basis == shown else browse.standing_over_time(tenant, asked, progress=progress)

        self._session.runner.watch(self, work, lambda found: self._show(*found), self._status.setText)

    def _show(self, basis: object, points: Sequence[Point] | None) -> None:
        self._basis = basis
        self._status.setText(
            "How the records that existed on each day stood then. Days after today assume no further change."
        )
        if points is not None:
            self.chart.points = points
            self.chart.update()
            self.table.show_rows(points, "This tenant has no memory records yet.")

    def _export(self) -> None:
        tenant, asked = self._tenant, self._session.asked()
        if path := files.choose_target(self, "Export the clean-up list", f"Clean-up {tenant.id}.xlsx", files.TABLES):

            def work(progress: Progress) -> int:
                from exports.lineage import export_clean_up

                return export_clean_up(tenant, asked, path, progress)

            self._session.runner.with_progress(
                self,
                "Exporting",
                work,
                lambda count: files.offer_to_open(self, path, f"The list of {counted(count, 'record')} to retire"),
            )


def _number(standing: str, point: Point) -> int:
    return point[1][standing]


def _count(standing: str, point: Point) -> str:
    return f"{point[1][standing]:,}"
