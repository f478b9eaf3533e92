"""The Overview page: the three jobs, what needs attention, and what was not tested."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from gui.importing.meanings import open_meanings
from gui.importing.quarantine import QuarantineDialog
from gui.jobs import job_row
from gui.overview.chart import Bar, FindingsChart
from gui.overview.matters import MATTERS, MISSING, Matter
from gui.session import Page, Session
from gui.theme import Tone
from gui.widgets.basics import STRETCH, Item, Text, ToneIcon, button, column, panel, refill, row, scrolled
from gui.widgets.messages import in_words
from models.operations import overview
from models.operations.findings.boundaries import audit_basis
from models.operations.findings.counts import count_findings
from models.operations.findings.reviews import list_points
from models.operations.privacy.requests import count_duties
from models.rules.common.errors import InforceError
from models.rules.common.language import plural, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.common.times import show_day
from models.rules.findings.kinds import COPIES, DECISIONS, MEMORY, REGISTER, SEVERITIES
from models.rules.findings.reviews import ReviewPoint, last_of_each_review
from models.rules.policies.explain import listed
from models.workspace.workspace import Tenant

_PARTS = {
    "register": tr_later("policies and worksheets"),
    "findings": tr_later("findings"),
    "duties": tr_later("holds and erasures"),
    "decisions": tr_later("decisions"),
    "suspects": tr_later("the wording of memory"),
    "boundaries": tr_later("where memory is kept"),
}
"""Each is counted by itself, so that a slow one holds up no other."""
_HELD = {
    "versions": (tr_later("{count:,} policy version"), tr_later("{count:,} policy versions")),
    "exceptions": (tr_later("{count:,} exception"), tr_later("{count:,} exceptions")),
    "worksheets": (tr_later("{count:,} worksheet"), tr_later("{count:,} worksheets")),
    "records": (tr_later("{count:,} memory record"), tr_later("{count:,} memory records")),
    "decisions": (tr_later("{count:,} decision"), tr_later("{count:,} decisions")),
}


class OverviewPage(Page):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__(session, tenant)
        self._found: dict[str, Counter[str]] = {}
        self.failed: dict[str, str] = {}
        self.counting: set[str] = set()
        self._basis: object = None
        self._shown: object = None
        self._summary, self._status = Text(look="muted"), Text(look="muted")
        self._list = column(spacing=6)
        heading = Text(tr("What needs attention for {id}", id=tenant.id), "title")
        heading.setContentsMargins(0, 10, 0, 0)
        self._reviews: list[Bar] = []
        self.chart = FindingsChart()
        title = Text(tr("Open findings of every kind, at each review"), "heading")
        self._chart_card = panel(column(title, self.chart, margins=10), card=True)
        self._chart_card.hide()
        parts = job_row(session.job_wanted.emit), heading, self._summary, self._list, self._status, self._chart_card
        self.setLayout(column(scrolled(column(*parts, STRETCH, margins=16))))

    @property
    def counts(self) -> Counter[str]:
        counts = sum(self._found.values(), Counter[str]())
        return counts - Counter(unverified=counts["read_without_link"])

    def refresh(self) -> None:
        tenant, asked = self.tenant, self.session.asked()
        self._stop_reading_records()
        self.session.runner.cancel(self, "findings")
        self.counting, self.failed = set(_PARTS), {}
        self._count("duties", lambda _: count_duties(tenant))
        self._count("register", partial(overview.needs_attention, tenant, asked))
        self._count("decisions", partial(count_findings, tenant, (DECISIONS,), asked))
        self.session.runner.read(self, partial(list_points, tenant, asked.known_at), self._take_points, key="points")
        self._show()

    def _take_points(self, points: list[ReviewPoint]) -> None:
        zone = self.session.zone
        self._reviews = [Bar(show_day(e.time.astimezone(zone)), e.open) for e in last_of_each_review(points, zone)]
        self._show()

    def _draw_chart(self, counts: Counter[str]) -> None:
        """The present joins it only once every part is counted."""
        is_whole = {"findings", "decisions", "boundaries"} <= self._found.keys() and not self.session.as_of
        now = Bar(tr("Now"), {name: counts[f"open_{name}"] for name in SEVERITIES})
        self.chart.show_bars([*self._reviews, *[now] * is_whole])
        self._chart_card.setVisible(bool(self._reviews))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stop_reading_records()

    def _stop_reading_records(self) -> None:
        for part in ("suspects", "boundaries"):
            self.session.runner.cancel(self, part)

    def _count(self, part: str, work: Callable[[Progress], Counter[str]]) -> None:
        def done(counts: Counter[str]) -> None:
            self._found[part] = counts
            self.counting.discard(part)
            if part == "register":
                # Begun sooner, it would work out the same standings a second time.
                areas = MEMORY, REGISTER, COPIES
                self._count("findings", partial(count_findings, self.tenant, areas, self.session.asked()))
                if not self.isHidden():
                    self._read_records()
            self._show()

        def failed(error: Exception) -> None:
            for each in (part, "findings", "suspects", "boundaries") if part == "register" else (part,):
                self._found.pop(each, None)
                self.counting.discard(each)
                self.failed[each] = in_words(error)
            self._basis = None
            self._show()
            if not isinstance(error, InforceError) or self.session.workspace.shared:
                self.session.runner.failed.emit(error)

        self.session.runner.watch(self, work, done, lambda _: None, failed, key=part)

    def _read_records(self) -> None:
        """Counts what can take long, and only if something has changed."""
        tenant, at, known_at, asked = self.tenant, self.session.as_of, self.session.known_at, self.session.asked()

        def count(basis: object) -> None:
            if basis != self._basis:
                self._basis = basis
                for part in ("suspects", "boundaries"):
                    self._found.pop(part, None)
            parts = {
                "suspects": partial(overview.count_suspects, tenant),
                "boundaries": partial(overview.count_boundaries, tenant, asked),
            }
            # A review judges by the rules of today.
            if at or known_at or self.session.why_not("recall", tenant.id):
                del parts["suspects"]
                self.counting.discard("suspects")
            for part, work in parts.items():
                if part in self._found:
                    self.counting.discard(part)
                else:
                    self._count(part, work)
            self._show()

        self.session.runner.read(self, partial(audit_basis, tenant, at, known_at), count, key="boundaries")

    def _show(self) -> None:
        counts = self.counts
        waiting = [tr(words) for part, words in _PARTS.items() if part in self.counting]
        self._status.show_text(tr("Still looking at {parts}…", parts=listed(waiting)) if waiting else "")
        if "register" in self._found:
            self._summary.show_text(_extent(counts))
        self._draw_chart(counts)
        shown = counts, set(self._found), dict(self.failed), bool(waiting)
        # Drawn anew, a button would lose the keyboard's focus.
        if shown != self._shown:
            self._shown = shown
            refill(self._list, *self._sections(counts))

    def _sections(self, counts: Counter[str]) -> Iterator[Item]:
        lines = {name: self._matter(each, counts[name]) for name, each in MATTERS.items() if counts[name]}
        urgent = [line for name, line in lines.items() if MATTERS[name].tone != "neutral"]
        untested = [line for name, line in lines.items() if MATTERS[name].tone == "neutral"]
        for name, (words, verb, step) in MISSING.items():
            if not counts[name] and ("decisions" if name == "decisions" else "register") in self._found:
                go = partial(self.session.go, tr_later("Check memory"), "view", step)
                untested.append(_line("neutral", tr(words), button(tr(verb), go)))
        untested += [
            _line("neutral", tr("Inforce could not look at {part}. {why}", part=tr(_PARTS[part]), why=why))
            for part, why in self.failed.items()
        ]
        if urgent:
            yield panel(column(*urgent, margins=10, spacing=4), card=True)
        elif not self.counting and counts["versions"]:
            yield Text(tr("Nothing that was tested needs attention."))
        if untested:
            heading = Text(tr("Not tested"), "heading")
            heading.setContentsMargins(0, 8, 0, 0)
            yield heading
            yield panel(column(*untested, margins=10, spacing=4), card=True)

    def _matter(self, matter: Matter, count: int) -> Item:
        def follow() -> None:
            if matter.page:
                self.session.go(matter.page, "view", matter.view)
            elif matter.view == "meanings":
                open_meanings(self, self.session, self.tenant)
            else:
                QuarantineDialog(self, self.session).open()

        return _line(matter.tone, plural(count, matter.one, matter.many), button(tr(matter.verb), follow))


def _line(tone: Tone, words: str, *buttons: QWidget) -> QWidget:
    text = Text(words, "muted" if tone == "neutral" else "")
    text.setContentsMargins(0, 4, 0, 4)
    for each in buttons:
        each.setAccessibleDescription(words)
        each.setMinimumWidth(each.fontMetrics().horizontalAdvance("0") * 24)
    return panel(row(ToneIcon(tone), text, *buttons, spacing=10, grow=text))


def _extent(counts: Counter[str]) -> str:
    parts = [plural(counts[name], *words) for name, words in _HELD.items() if counts[name]]
    return f"{listed(parts)}." if parts else ""
