"""The findings of one tenant or of the quarantine, by cause, with the buttons that handle them."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.findings.detail import due_in_words, finding_details, tone_of
from gui.findings.forms import Forms
from gui.session import Session
from gui.widgets.basics import STRETCH, Notice, Text, button, column, panel, refill, row, scrolled
from gui.widgets.fields import Choice
from gui.widgets.rights import Needing
from gui.widgets.splitter import remembered_splitter
from gui.widgets.tables.paged import Paged
from gui.widgets.tables.table import Column, Table
from models.operations.findings.boundaries import audit_basis
from models.operations.findings.tracking import Tracked, list_findings
from models.rules.common.errors import BadInput
from models.rules.common.language import number, plural, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.common.scope import QUARANTINE
from models.rules.common.times import show_day
from models.rules.findings.boundaries import CONFIRMABLE
from models.rules.findings.causes import counts_in_words
from models.rules.findings.kinds import (
    ABOUT_RECORDS,
    AREA_LABELS,
    COPIES,
    DECISIONS,
    KINDS,
    SEVERITIES,
    severity_label,
    state_label,
)
from models.rules.findings.listing import Finding, FindingList
from models.rules.policies.explain import listed
from models.workspace.workspace import Tenant

_VIEWS: dict[str, dict[str, Any]] = {
    "not_closed": {"states": ("open", "fixed", "accepted")},
    "open": {"states": ("open",)},
    "overdue": {"overdue": True},
    "reopened": {"reopened": True},
    **{state: {"states": (state,)} for state in ("fixed", "accepted", "closed")},
    "": {},
}


def _view_label(view: str) -> str:
    named = {"not_closed": tr("Not closed"), "overdue": tr("Overdue"), "reopened": tr("Reopened"), "": tr("Any state")}
    return named.get(view) or state_label(view)


class _Cause(NamedTuple):
    """A row of the upper table."""

    id: str
    title: str
    severity: str
    affects: str
    findings: FindingList


class _Shown(NamedTuple):
    causes: list[_Cause]
    views: Counter[str]
    kinds: Counter[str]


def _owners(cause: _Cause) -> str:
    """One owner's name must not suggest that the whole cause is in hand."""
    owners = listed(cause.findings.values("owner")[:3]) if cause.id else ""
    if owners and (count := len(cause.findings.only(owner=""))):
        return tr("{owners} (without an owner: {count:,})", owners=owners, count=count)
    return owners


def _cause_columns() -> list[Column[_Cause]]:
    return [
        Column(tr("Cause"), lambda each: each.title),
        Column(tr("Affects"), lambda each: each.affects, 22, order=lambda each: len(each.findings)),
        Column(
            tr("Severity"),
            lambda each: each.severity and severity_label(each.severity),
            12,
            order=lambda each: ("", *SEVERITIES).index(each.severity),
        ),
        Column(tr("Owner"), _owners, 28),
    ]


def _columns() -> list[Column[Finding]]:
    return [
        Column(tr("State"), lambda each: each.state_label, 22, tone_of),
        Column(tr("Finding"), lambda each: KINDS[each.finding].label(), 16),
        Column(tr("About"), lambda each: each.id or tr("(erased)"), is_id=True),
        Column(tr("Owner"), lambda each: each.owner, 14),
        Column(tr("Due", "date"), due_in_words, 19, order=lambda each: str(each.due or "z"), day=lambda each: each.due),
        Column(
            tr("Severity"),
            lambda each: severity_label(each.severity),
            10,
            order=lambda each: SEVERITIES.index(each.severity),
            hidden=True,
        ),
        Column(tr("Source"), lambda each: each.source, 14, hidden=True),
        Column(
            tr("First seen"),
            lambda each: show_day(each.first_seen),
            13,
            order=lambda each: each.first_seen,
            hidden=True,
            day=lambda each: each.first_seen.date(),
        ),
        Column(tr("Response"), lambda each: each.response, 24, hidden=True),
    ]


class FindingsView(QWidget):
    listed = Signal(object)
    """The whole list was read anew."""

    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant, self._is_tenant = session, tenant, tenant.id != QUARANTINE
        self._tracked: Tracked | None = None
        self._basis: object = None
        self.in_table: FindingList | None = None
        self._columns, self._wanted_kind = _columns(), ""
        self.view = Choice({name: _view_label(name) for name in _VIEWS})
        self.finding = Choice({"": tr("Every finding")})
        self.causes = Table(tr("Causes"), session.runner, _cause_columns(), lambda each: each.id)
        self.table = Table(tr("Findings"), session.runner, self._columns, lambda each: each.key, many=True)
        self.table.exported = [Column(tr("Evidence"), lambda e: e.evidence), Column(tr("Note"), lambda e: e.note)]
        self._count, self._notice = Text(look="muted", wrap=False), Notice(tone="bad")
        self._assign_all = button(tr("Assign all of this cause…"), Needing("audit", self._assign_cause))
        actions: dict[str, tuple[str, Callable[[Forms], None]]] = {
            tr("Assign…"): ("audit", Forms.assign),
            tr("Accept…", "finding"): ("audit", partial(Forms.set_state, state="accepted")),
            tr("Mark fixed…"): ("audit", partial(Forms.set_state, state="fixed")),
            tr("Reopen…"): ("audit", partial(Forms.set_state, state="open")),
            tr("Confirm…"): ("memory", Forms.confirm),
        }
        self._handlers = [
            button(text, Needing(right, partial(self._open_form, form))) for text, (right, form) in actions.items()
        ]
        self.causes.row_actions, self.table.row_actions = [self._assign_all], self._handlers
        self._about = column(margins=12)
        card = panel(column(scrolled(self._about), margins=1), card=True)
        listing = panel(column(row(*self._handlers, STRETCH, self._count), self.table, grow=self.table))
        split = remembered_splitter(session.settings, "findings", (listing, 63), (card, 37))
        tools = row(self.view, self.finding, STRETCH, self._assign_all)
        self.setLayout(column(self._notice, tools, self.causes, split, spacing=8, grow=split))
        # The quarantine has one kind of finding.
        for each in () if self._is_tenant else (self.finding, self.causes, self._assign_all):
            each.hide()
        for choice, name, width in ((self.view, tr("State"), 20), (self.finding, tr("Finding"), 30)):
            choice.setAccessibleName(name)
            choice.setMinimumContentsLength(width)
            choice.edited.connect(self._choose)
        self.causes.chosen.connect(self._fill)
        self.table.chosen.connect(self._show_finding)
        self.table.reordered.connect(self._fill)
        self.table.opened.connect(lambda: (way := self._way_to(self.table.current)) and way[1]())
        self._show_finding()

    def refresh(self) -> None:
        tenant, session, shown, asked = self._tenant, self._session, self._basis, self._session.asked()

        def work(progress: Progress) -> tuple[object, Tracked | None]:
            basis = audit_basis(tenant, asked.as_of, asked.known_at)
            return basis, None if basis == shown else list_findings(tenant, asked=asked, progress=progress)

        def failed(error: Exception) -> None:
            self._count.setText("")
            if isinstance(error, BadInput):
                self._notice.say(str(error))
            else:
                session.runner.failed.emit(error)

        session.runner.watch(self, work, lambda found: self._show(*found), self._count.setText, failed)

    def show_only(self, name: str, *, any_not_closed: bool = False) -> None:
        """The open findings of one kind or area, or all in one of the views, such as `overdue`."""
        self.view.set_value(name if name in _VIEWS else "not_closed" if any_not_closed else "open")
        self._wanted_kind = "" if name in _VIEWS else name
        self.causes.select("")
        self._filter()

    def _show(self, basis: object, tracked: Tracked | None) -> None:
        self._notice.say("")
        if tracked:
            self._basis, self._tracked = basis, tracked
            self.listed.emit(tracked.findings)
        self._filter()

    def _choose(self) -> None:
        self._wanted_kind = self.finding.value() or ""
        self._filter()

    def _filter(self) -> None:
        if self._tracked is None:
            return
        every, view, kind = self._tracked.findings, self.view.value(), self._wanted_kind

        def work() -> _Shown:
            of_kind = every.only(findings=[kind] * (kind in KINDS), areas=[kind] * (kind in AREA_LABELS))
            found = of_kind.only(**_VIEWS[view])
            causes = [
                _Cause(g.cause.id, g.title, g.severity, counts_in_words(g.counts), e) for g, e in found.by_group()
            ]
            total = plural(len(found), tr_later("{count:,} finding"), tr_later("{count:,} findings"))
            views = Counter({name: len(of_kind.only(**only)) for name, only in _VIEWS.items()})
            kinds = every.only(**_VIEWS[view]).count_by("finding")
            return _Shown([_Cause("", tr("All causes"), "", total, found), *causes], views, kinds)

        self._session.runner.read(self, work, self._show_causes, key="filter")

    def _show_causes(self, shown: _Shown) -> None:
        options = {"": tr("Every finding")}
        for area, label in AREA_LABELS.items():
            kinds = [k for k in KINDS if KINDS[k].area == area and (shown.kinds[k] or k == self._wanted_kind)]
            if kinds or area == self._wanted_kind:
                options[area] = f"{label} ({number(sum(shown.kinds[each] for each in kinds))})"
                options |= {each: f"    {KINDS[each].label()} ({number(shown.kinds[each])})" for each in kinds}
        self.finding.offer(options)
        self.finding.set_value(self._wanted_kind)
        self.view.offer({name: f"{_view_label(name)} ({number(shown.views[name])})" for name in _VIEWS})
        self.causes.show_rows(shown.causes, "", select_first=True)
        lines = min(len(shown.causes), 5) * self.causes.verticalHeader().defaultSectionSize()
        self.causes.setFixedHeight(lines + self.causes.horizontalHeader().sizeHint().height() + 4)
        self._fill()

    def _fill(self) -> None:
        if self._tracked is None or not self.causes.rows:
            return
        every, cause = self._tracked.findings, self.causes.current or self.causes.rows[0]
        place, descending = self.table.sorted_by
        self._assign_all.setEnabled(bool(cause.id) and not self._session.known_at)

        def work() -> FindingList:
            if place is None:
                return cause.findings.worst_first()
            by = self._columns[place]
            return cause.findings.ordered(by.order or (lambda e: by.text(e).casefold()), descending=descending)

        def show(found: FindingList) -> None:
            self.in_table = found
            empty = tr("Nothing fits. Choose another finding or state.")
            if not every:
                empty = tr("There are no findings in what was tested. The Overview says what was not tested.")
            self.table.show_rows(Paged(len(found), found.between, found.place_of), empty, select_first=True)
            texts = tr_later("{shown:,} of {count:,} finding"), tr_later("{shown:,} of {count:,} findings")
            self._count.setText(plural(len(every), *texts, shown=len(found)))

        self._session.runner.read(self, work, show, key="fill")

    def _show_finding(self) -> None:
        each, many = self.table.current, self.table.selected_count > 1
        fitting = (False,) * len(self._handlers)
        if each:
            is_handled = each.state in ("accepted", "fixed") or each.marked_fixed
            fitting = (True, each.shown, each.shown, is_handled, each.can_be_confirmed)
        for handler, fits in zip(self._handlers, fitting, strict=True):
            # What was known earlier is only looked at.
            handler.setEnabled((fits or many) and not self._session.known_at)
        self._handlers[-1].setVisible(bool(self.in_table and self.in_table.only(findings=CONFIRMABLE)))
        if each is None or self.in_table is None:
            refill(self._about, Text(tr("Select a finding to see its evidence."), "muted"), STRETCH)
            return
        selected = tr("The buttons act on all {count:,} selected findings.", count=self.table.selected_count)
        details = finding_details(each, self.in_table, self._session.zone, self._way_to(each))
        refill(self._about, *([Text(selected, "muted")] if many else []), *details, STRETCH)

    def _way_to(self, each: Finding | None) -> tuple[str, Callable[[], object]] | None:
        """The button that shows what a finding is about."""
        go = self._session.go
        if each is None or not (self._is_tenant and each.id) or each.finding == "resurrected":
            return None
        if each.area in ABOUT_RECORDS:
            return tr("Show the record"), partial(go, tr_later("Memory"), "record", str(each.number))
        if each.area == DECISIONS:
            return tr("Show the decision"), partial(go, tr_later("Decisions"), "decision", each.id)
        if each.area == COPIES:
            return tr("Show the erasures"), partial(go, tr_later("Privacy"), "view", tr_later("Erasure"))
        view = "due" if each.finding == "review_overdue" else "lint"
        return tr("Show it in the register"), partial(go, tr_later("Policies"), "view", view)

    def _open_form(self, form: Callable[[Forms], None]) -> None:
        if (found := self.in_table) is not None and (tracked := self._tracked):
            if self.table.selected_count < len(found):
                found = found.with_keys(each.key for each in self.table.selected)
            form(Forms(self, self._session, self._tenant, found, tracked))

    def _assign_cause(self) -> None:
        if (cause := self.causes.current) and self._tracked:
            Forms(self, self._session, self._tenant, cause.findings, self._tracked).assign()
