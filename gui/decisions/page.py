"""The Decisions page."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QTabWidget

from gui.audits.tab import SamplesTab
from gui.decisions.actions_tab import ActionsTab
from gui.decisions.check import CheckForm
from gui.decisions.describe import STATE_TONES, outcome_width
from gui.decisions.detail import Detail
from gui.decisions.queue import QueueTab
from gui.decisions.revisions import RevisionsTab
from gui.decisions.rows import VIEWS, Row
from gui.importing.meanings import UnansweredNotice, open_meanings
from gui.importing.wizard import DECISIONS, import_file
from gui.session import Page, Session
from gui.theme import Tone
from gui.widgets.basics import STRETCH, Notice, Text, button, column, panel, row
from gui.widgets.exporting import ShowsPersonalData
from gui.widgets.fields import Choice, DateLine
from gui.widgets.keyboard import InReadingOrder
from gui.widgets.rights import Needing
from gui.widgets.splitter import remembered_splitter
from gui.widgets.tables.table import Column, Table
from models.operations.decisions import gate
from models.operations.decisions.reperform import audit_decisions, revisions_seen
from models.operations.ledger.history import ledger_mark
from models.operations.policies.register import read_register
from models.rules.common.errors import BadInput
from models.rules.common.language import Labels, number, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.common.scope import fold_name
from models.rules.common.times import show_instant
from models.rules.decisions.actions import Actions, summarise_actions
from models.rules.decisions.approvals import Status
from models.rules.decisions.reperform import Audited
from models.rules.decisions.wording import EXTENT_TONES, OUTCOME_TONES, RECORDED_OUTCOME_LABELS
from models.rules.impact.change_rows import day_or_time
from models.rules.memory.search import text_matcher
from models.rules.policies.explain import counted
from models.rules.policies.register import Register
from models.workspace.workspace import Tenant

_AFTER_HOLD = Labels(
    {"approved": tr_later("Held, approved"), "denied": tr_later("Held, denied"), "lapsed": tr_later("Held, lapsed")}
)


class DecisionsPage(Page, InReadingOrder, ShowsPersonalData):
    search_hint = tr_later("Search decisions")

    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__(session, tenant)
        self._rows: list[Row] = []
        self._basis: object = None
        self._wanted = ""
        self._states: dict[str, str] = {}
        self.view, self.start, self.until = Choice(VIEWS), DateLine(tr("From")), DateLine(tr("Until"))
        self.view.setMinimumContentsLength(20)
        self.table: Table[Row] = Table(
            tr("Decisions"),
            session.runner,
            [
                Column(
                    tr("When"),
                    self._when,
                    20,
                    order=lambda each: each.time,
                    day=lambda each: None if each.time_stated else each.time.astimezone(session.zone),
                ),
                Column(tr("Action"), lambda each: each.action),
                Column(tr("Policy in force"), lambda each: each.policy, 13),
                Column(
                    tr("Outcome"),
                    lambda each: self._outcome(each)[0],
                    outcome_width(),
                    lambda each: self._outcome(each)[1],
                ),
                Column(tr("Findings"), lambda each: each.result, tone=lambda each: EXTENT_TONES[each.extent]),
            ],
            lambda each: each.id,
        )
        self.table.exported = [
            Column(tr("Decision"), lambda each: each.id),
            Column(tr("The agent had"), lambda each: ", ".join(each.used)),
        ]
        self.actions_tab = ActionsTab(session, tenant)
        self.actions_tab.wanted.connect(self._show_action)
        self._summary = Notice("", "bad", button(tr("Summary"), lambda: self.tabs.setCurrentWidget(self.actions_tab)))
        self.detail, self.queue, self.revisions = (
            Detail(session, tenant),
            QueueTab(session, tenant),
            RevisionsTab(session, tenant),
        )
        self._count, self._notice = Text(look="muted", wrap=False), Notice(tone="bad")
        for field, name in ((self.view, tr("Show")), (self.start, tr("From")), (self.until, tr("Until"))):
            field.setAccessibleName(name)
        for date in (self.start, self.until):
            date.editingFinished.connect(self.refresh)
            date.picked.connect(self.refresh)
        self.action = Choice({None: tr("Every action")})
        self.action.setAccessibleName(tr("Action"))
        self.action.setMinimumContentsLength(14)
        filters = row(self.view, self.action, self.start, self.until)
        listing = panel(column(filters, self._notice, self.table, self._count))
        splitter = remembered_splitter(session.settings, "decision_list", (listing, 68), (self.detail, 32))
        log = panel(column(self._summary, splitter, grow=splitter))
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self.samples = SamplesTab(session, tenant)
        tabs = {
            tr("Log"): log,
            tr("By action"): self.actions_tab,
            tr("Approvals"): self.queue,
            tr("Samples"): self.samples,
            tr("Bundle revisions"): self.revisions,
        }
        for title, tab in tabs.items():
            tab.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(tab, title)
        self.tabs.setTabVisible(self.tabs.indexOf(self.revisions), False)
        check = button(
            tr("Run a check…"),
            Needing("decide", lambda: CheckForm(self, session, tenant, self._decided).open()),
            "scale",
            primary=True,
        )
        importer = button(tr("Import…"), Needing("memory", partial(import_file, self, session, DECISIONS)), "import")
        self._unanswered = UnansweredNotice(session, tenant)
        meanings = button(tr("Tools and rules…"), Needing("memory", partial(open_meanings, self, session, tenant)))
        self.setLayout(
            column(
                row(Text(tr("Decisions"), "title", wrap=False), STRETCH, check, meanings, importer),
                self._unanswered,
                self.tabs,
                margins=14,
            )
        )
        self.tabs.currentChanged.connect(self.refresh)
        self.view.edited.connect(self._filter)
        self.action.edited.connect(self._filter)
        self.table.chosen.connect(lambda: self.detail.show_decision(each.id if (each := self.table.current) else ""))

    def _when(self, each: Row) -> str:
        if each.time_stated:
            return tr("{time} (stated)", time=day_or_time(each.time, self.session.zone))
        return show_instant(each.time, self.session.zone)

    def _show_action(self, action: str) -> None:
        self.action.set_value(action)
        self.tabs.setCurrentIndex(0)
        self._filter()

    def _outcome(self, each: Row) -> tuple[str, Tone]:
        if (state := self._states.get(each.id, "pending")) != "pending" and not self.session.known_at:
            return _AFTER_HOLD[state], STATE_TONES[state]
        return RECORDED_OUTCOME_LABELS[each.outcome], OUTCOME_TONES[each.outcome]

    def _decided(self, status: Status) -> None:
        self._wanted = status.decision.id

    def refresh(self) -> None:
        # Every mark is a change, and must not have the whole log audited again.
        if self.tabs.currentWidget() is self.samples:
            self.samples.refresh()
            return
        self._unanswered.refresh()
        tenant, runner, shown = self.tenant, self.session.runner, self._basis
        period = self.start.value(), self.until.value(), self.session.known_at

        def work(progress: Progress) -> tuple[object, tuple[list[Row], Actions] | None]:
            basis, rows = (period, ledger_mark(tenant)), []

            def keep(audited: Audited) -> Audited:
                rows.append(Row.of(audited))
                return audited

            if basis == shown:
                return basis, None
            actions = summarise_actions(map(keep, audit_decisions(tenant, *period, progress)))
            return basis, (rows[::-1], actions)

        def failed(error: Exception) -> None:
            if isinstance(error, BadInput):
                self._notice.say(str(error))
            else:
                runner.failed.emit(error)

        def others() -> tuple[list[Status], Register, dict[str, int]]:
            return gate.approval_queue(tenant), read_register(tenant), revisions_seen(tenant)

        runner.watch(self, work, lambda found: self._show(*found), self._count.setText, failed)
        runner.read(self, others, lambda found: self._show_others(*found), key="others")

    def _show_others(self, queue: list[Status], register: Register, seen: dict[str, int]) -> None:
        self.queue.show_queue(queue)
        self._states = {each.decision.id: each.state for each in queue}
        self.table.update()
        self.revisions.show_revisions(register, seen)
        self.tabs.setTabVisible(self.tabs.indexOf(self.revisions), bool(seen or register.revisions))
        waiting = sum(each.state == "pending" for each in queue)
        self.tabs.setTabText(self.tabs.indexOf(self.queue), tr("Approvals ({count:,} waiting)", count=waiting))

    def _show(self, basis: object, found: tuple[list[Row], Actions] | None) -> None:
        self._notice.say("")
        self._basis = basis
        if found:
            self._rows, actions = found
            self.actions_tab.show_actions(actions)
            self.action.offer({None: tr("Every action")} | {e.action: e.action for e in actions.groups if e.action})
            worst = actions.headlines()[:1]
            self._summary.say(" ".join([*worst, actions.tally.shortfall]).strip(), "bad" if worst else "info")
        self._filter()

    def _filter(self) -> None:
        rows, view, words, action = self._rows, self.view.value(), self.search_text, self.action.value()
        is_audited = self._basis is not None

        def work() -> tuple[list[Row], Counter[str]]:
            matches = text_matcher(words)
            found = [each for each in rows if fold_name(each.action) == fold_name(action)] if action else rows
            found = [each for each in found if matches(each.searched)] if words else found
            counts = Counter(name for each in found for name in each.views)
            return [each for each in found if view in each.views], counts

        def show(found: tuple[list[Row], Counter[str]]) -> None:
            self.view.offer({name: f"{label} ({number(found[1][name])})" for name, label in VIEWS.items()})
            empty = tr("No decisions yet. Import an agent's traces or transcripts, or a decision log.")
            narrowed = rows or self.start.value() or self.until.value()
            empty = tr("Nothing fits. Change the filter, the period or the search.") if narrowed else empty
            self.table.show_rows(found[0], empty if is_audited else tr("Loading…"), select_first=True)
            total = counted(len(rows), tr("decision"), tr("decisions"))
            self._count.setText(tr("{count:,} of {decisions}", count=len(found[0]), decisions=total) if rows else "")
            if self._wanted and self.table.select(self._wanted):
                self._wanted = ""

        self.session.runner.read(self, work, show, key="filter")

    def search(self, text: str) -> None:
        super().search(text)
        self.tabs.setCurrentIndex(0)
        self._filter()

    def reveal(self, what: str, name: str) -> None:
        if what == "audit":
            self.tabs.setCurrentWidget(self.samples)
            self.samples.reveal(name)
            return
        self.search_text, self._wanted = "", name if what == "decision" else ""
        self.tabs.setCurrentIndex(self.tabs.indexOf(self.queue) if name == "pending" else 0)
        self.action.set_value(None)
        self.view.set_value(name if what == "view" and name in VIEWS else "")
        self.start.set_value("")
        self.until.set_value("")
        self.refresh()
