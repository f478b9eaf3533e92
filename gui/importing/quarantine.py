"""Records and decisions that wait for a tenant."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from gui.session import Session
from gui.widgets.basics import Notice, Text, column, row
from gui.widgets.fields import Line
from gui.widgets.form import Dialog
from gui.widgets.messages import ask
from gui.widgets.tables.table import Column, Table
from models.operations.decisions.importing import assign_decisions, quarantined_decisions
from models.operations.memory import quarantine
from models.rules.common.errors import InforceError
from models.rules.common.language import plural, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.decisions.wording import question_of
from models.rules.memory.search import text_matcher
from models.rules.policies.changes.warnings import new_tenant_caution
from models.workspace.across_tenants import list_tenants


@dataclass(frozen=True, slots=True)
class _Waiting:
    kind: str
    number: int
    id: str
    source: str
    text: str
    subject: str = ""


class QuarantineDialog(Dialog):
    enter_confirms = False

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent.window(), tr("Quarantine"))
        self._session = session
        self._waiting: list[_Waiting] = []
        self._tenants: list[str] = []
        kinds = {"record": tr("Record", "noun"), "decision": tr("Decision")}
        columns: list[Column[_Waiting]] = [
            Column(tr("Kind"), lambda each: kinds[each.kind], max(map(len, kinds.values()))),
            Column(tr("Text"), lambda each: each.text),
            Column(tr("Subject"), lambda each: each.subject, 17),
            Column(tr("Id"), lambda each: each.id, 16, is_id=True),
            Column(tr("Source"), lambda each: each.source, 10),
        ]
        self.table = Table(tr("Quarantine"), session.runner, columns, lambda each: (each.kind, each.number), many=True)
        self.search, self.tenant, self.notice = (
            Line(tr("Search text, subject, id or source")),
            Line(tr("Tenant id")),
            Notice(),
        )
        self.search.setAccessibleName(tr("Search"))
        self.tenant.setAccessibleName(tr("Tenant"))
        self.add_closer(tr("Close"))
        self.confirm = self.add_button(tr("Assign"), self._confirm, primary=True)
        intro = Text(
            tr(
                "These were imported without a tenant, so no tenant sees them. Choose those that belong together"
                " (Ctrl+A for all that are listed), and name their tenant. An assignment cannot be undone."
            )
        )
        footer = row(Text(tr("Assign to"), wrap=False), self.tenant, self.buttons)
        self.setLayout(column(intro, self.search, self.table, self.notice, footer, margins=16, spacing=10))
        self.fit(900, 560)
        self.table.chosen.connect(self._offer)
        self.tenant.edited.connect(self._offer)
        self.search.edited.connect(self._filter)
        self._offer()
        self._load()

    def _load(self) -> None:
        workspace = self._session.workspace

        def work() -> tuple[list[_Waiting], list[str]]:
            waiting = [
                *(
                    _Waiting("record", each.number, each.id, each.source, each.text, each.subject)
                    for each in quarantine.list_quarantine(workspace)
                ),
                *(
                    _Waiting("decision", each.number, each.id, each.source, question_of(each))
                    for each in quarantined_decisions(workspace)
                ),
            ]
            return waiting, [each.id for each in list_tenants(workspace)]

        def show(found: tuple[list[_Waiting], list[str]]) -> None:
            self._waiting = found[0]
            self._tenants = found[1]
            self.tenant.suggest(found[1])
            self._filter()

        self._session.runner.read(self, work, show)

    def _filter(self) -> None:
        waiting, words = self._waiting, self.search.value()

        def work() -> list[_Waiting]:
            matches = text_matcher(words)
            return (
                [each for each in waiting if matches(f"{each.text} {each.subject} {each.id} {each.source}")]
                if words
                else waiting
            )

        empty = tr("Nothing fits the search.") if waiting else tr("Nothing waits in quarantine.")
        self._session.runner.read(self, work, lambda rows: self.table.show_rows(rows, empty), key="filter")

    def _offer(self) -> None:
        count = self.table.selected_count
        self.confirm.setEnabled(bool(count and self.tenant.value().strip()))
        self.confirm.setText(
            plural(count, tr_later("Assign {count:,} item"), tr_later("Assign {count:,} items"))
            if count
            else tr("Assign")
        )

    def _confirm(self) -> None:
        if caution := new_tenant_caution(self.tenant.value(), self._tenants):
            choices = (tr("Assign to a new tenant"), self._assign), (tr("Go back"), self.tenant.setFocus)
            ask(self, tr("A new tenant?"), tr("{caution} An assignment cannot be undone.", caution=caution), *choices)
        else:
            self._assign()

    def _assign(self) -> None:
        session, name, chosen = self._session, self.tenant.value(), self.table.selection_source()

        def work(progress: Progress) -> int:
            tenant, waiting = session.workspace.tenant(name), list(chosen())
            records, decisions = (
                [each.number for each in waiting if each.kind == kind] for kind in ("record", "decision")
            )
            return quarantine.assign(tenant, records, progress=progress) + assign_decisions(tenant, decisions, progress)

        def done(count: int) -> None:
            self.notice.say(
                plural(
                    count,
                    tr_later("Assigned {count:,} item to {name}."),
                    tr_later("Assigned {count:,} items to {name}."),
                    name=name.strip(),
                ),
                "good",
            )
            session.changed.emit()
            self._load()

        def failed(error: Exception) -> None:
            if isinstance(error, InforceError):
                self.notice.say(str(error), "bad")
            else:
                session.runner.failed.emit(error)

        session.runner.with_progress(self, tr("Assigning"), work, done, failed)
