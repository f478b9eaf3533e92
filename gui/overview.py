"""What needs attention. Each count is a link to what it counts."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy

from gui import theme
from gui.importing.quarantine import QuarantineDialog
from gui.session import Page, Session
from gui.theme import Tone
from gui.widgets.basics import STRETCH, Text, column, scrolled
from models.rules.explain import counted
from models.rules.provisions import PolicyException
from models.workspace.review import Attention, count_findings, needs_attention
from models.workspace.workspace import Tenant

# A title, what it counts, its tone, and the page and view behind it.
_GROUPS: dict[str, list[tuple[str, str, Tone, str, str]]] = {
    "Policies": [
        ("In conflict", "Versions that apply together, with none picked", "bad", "Policies", "conflict"),
        ("Approvals waiting", "Drafts, corrections and confirmations", "warning", "Policies", "waiting"),
        ("Ending soon", "Exceptions, versions and authorities, within 30 days", "warning", "Policies", "ends_soon"),
        ("Lint findings", "Gaps, missing evidence and more", "warning", "Policies", "lint"),
    ],
    "Worksheets": [
        ("Out of date", "The answer has changed since submission", "bad", "Worksheets", "out_of_date"),
        ("To sign off", "Submitted, and waiting for a reviewer", "info", "Worksheets", "submitted"),
        ("Drafts", "Still being filled in", "neutral", "Worksheets", "draft"),
        ("Declared conflicts", "Contradictions that nobody has settled", "warning", "Policies", "declared"),
    ],
    "Memory": [
        ("Stale records", "They repeat something that no longer applies", "bad", "Memory", "stale"),
        ("Unapproved records", "They cite something that never bound", "warning", "Memory", "unapproved"),
        ("Unverified records", "Not linked to any policy version", "neutral", "Memory", "unverified"),
        ("In quarantine", "Imported without a tenant", "warning", "", ""),
    ],
    "Decisions": [
        ("Requests to approve", "Held by the gate for a person", "info", "Decisions", "pending"),
        ("With findings", "They do not stand up when performed again", "bad", "Decisions", "findings"),
        ("Wrong version", "They used a version that did not apply", "bad", "Decisions", "wrong_version"),
        ("Stale memory", "They cited a record that could not be relied on", "warning", "Decisions", "stale_memory"),
    ],
}


class Tile(QAbstractButton):
    def __init__(self, title: str, meaning: str, tone: Tone) -> None:
        super().__init__()
        self.setText(title)
        self._meaning, self._tone = meaning, tone
        self.count: int | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_count(self, count: int) -> None:
        self.count = count
        self.setAccessibleName(f"{self.text()}: {count}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(170, self.fontMetrics().height() * 4 + 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, line = QPainter(self), self.fontMetrics().height()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        active = self.hasFocus() or self.underMouse()
        painter.setPen(QPen(self.palette().highlight().color() if active else theme.line_colour(), 1))
        painter.setBrush(self.palette().base())
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
        inner, font = self.rect().adjusted(14, 8, -14, -6), self.font()
        top, count = (
            QRect(inner.left(), inner.top(), inner.width(), 2 * line),
            "…" if self.count is None else f"{self.count:,}",
        )
        if self.count is not None:
            theme.tone_icon(self._tone if self.count else "good").paint(
                painter, QRect(inner.right() - 18, top.center().y() - 9, 18, 18)
            )
        painter.setPen(theme.colour("neutral"))
        painter.drawText(inner.adjusted(0, 2 * line + 2, 0, 0), Qt.TextFlag.TextWordWrap, self._meaning)
        font.setWeight(QFont.Weight.DemiBold)
        large = QFont(font)
        large.setPointSizeF(font.pointSizeF() * 1.8)
        painter.setFont(large)
        painter.setPen(theme.colour(self._tone if self.count else "neutral"))
        painter.drawText(top, Qt.AlignmentFlag.AlignVCenter, count)
        top.adjust(painter.fontMetrics().horizontalAdvance(count) + 10, 0, -22, 0)
        painter.setFont(font)
        painter.setPen(self.palette().text().color())
        painter.drawText(top, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.text())


class OverviewPage(Page):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__(session, tenant)
        self.tiles: dict[str, Tile] = {}
        self._summary = Text(look="muted")
        grid = QGridLayout()
        grid.setSpacing(10)
        for line, (group, tiles) in enumerate(_GROUPS.items()):
            heading = Text(group, "heading")
            heading.setContentsMargins(0, 8, 0, 0)
            grid.addWidget(heading, 2 * line, 0)
            for place, (title, meaning, tone, page, view) in enumerate(tiles):
                tile = self.tiles[title] = Tile(title, meaning, tone)
                follow = partial(session.go, page, "view", view) if page else self._show_quarantine
                tile.clicked.connect(lambda _=False, follow=follow: follow())
                grid.addWidget(tile, 2 * line + 1, place)
                grid.setColumnStretch(place, 1)
        heading = Text(f"What needs attention for {tenant.id}", "title")
        self.setLayout(column(scrolled(column(heading, self._summary, grid, STRETCH, margins=16, spacing=4))))

    def _show_quarantine(self) -> None:
        QuarantineDialog(self, self.session).open()

    def refresh(self) -> None:
        tenant, asked = self.tenant, self.session.asked()
        self.session.runner.read(self, lambda: needs_attention(tenant, asked), self._show)
        self.session.runner.watch(
            self,
            partial(count_findings, tenant, asked.known_at),
            partial(self._count, ["Decisions"]),
            lambda _: None,
            key="decisions",
        )

    def _count(self, groups: list[str], counts: Counter[str]) -> None:
        for title, _, _, _, view in (tile for group in groups for tile in _GROUPS[group]):
            self.tiles[title].show_count(counts[view or "quarantine"])

    def _show(self, attention: Attention) -> None:
        self._count(["Policies", "Worksheets", "Memory"], attention.counts)
        exceptions = sum(isinstance(each.provision, PolicyException) for each in attention.register)
        self._summary.setText(
            f"{counted(len(attention.register) - exceptions, 'policy version')}, {counted(exceptions, 'exception')},"
            f" {counted(attention.worksheets, 'worksheet')} and {counted(attention.records, 'memory record')}."
        )
