"""The chains that look like injected memory."""

from PySide6.QtWidgets import QWidget

from gui.matching.passage import Passage
from gui.session import Session
from gui.widgets.basics import Text, button, column, row
from gui.widgets.tables.table import Column, Table
from models.operations.matching.suggestions import last_change
from models.operations.memory.origins import suspect_chains
from models.rules.common.language import plural, tr, tr_later
from models.rules.matching.origin_claims import Suspect
from models.workspace.workspace import Tenant

_INTRO = tr_later(
    "These records claim to state policy, but their chain starts in conversation and nobody confirmed them. That"
    " is how injected memory looks. Confirm those that are sound, and have the others removed from the agent's store."
)
_EMPTY = tr_later(
    "No unconfirmed record that claims to state policy starts in conversation. Only records"
    " imported with a role or a namespace can be recognised as conversation."
)


def _columns() -> list[Column[Suspect]]:
    return [
        Column(tr("Record", "noun"), lambda each: each.record.id, 16, order=lambda each: each.record.id, is_id=True),
        Column(tr("Text"), lambda each: each.record.text, order=lambda each: each.record.text),
        Column(tr("Starts at"), lambda each: each.start.id, 16, order=lambda each: each.start.id),
        Column(tr("Its claim"), lambda each: each.because, 42, order=lambda each: each.claim.why),
    ]


class SuspectTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        self._stamp: tuple[int, ...] = ()
        self.table = Table(tr("Suspect chains"), session.runner, _columns(), lambda each: each.record.number)
        self.claim, self.start = Passage(tr("The claim")), Passage(tr("Where the chain starts"))
        self._count = Text("", "muted", wrap=False)
        self._buttons = (
            button(tr("Open record"), self._open, primary=True),
            button(tr("Open its start"), lambda: self._open(start=True)),
        )
        sides = row(self.claim, self.start, spacing=12)
        layout = column(Text(tr(_INTRO)), self.table, sides, row(*self._buttons, self._count, grow=self._count))
        layout.setStretchFactor(self.table, 5)
        layout.setStretchFactor(sides, 2)
        self.setLayout(layout)
        self.table.chosen.connect(self._show_current)
        self.table.row_actions = self._buttons
        self.table.opened.connect(self._open)
        self._show_current()

    def refresh(self) -> None:
        tenant = self._tenant
        self._session.runner.read(self, lambda: last_change(tenant), self._check)

    def _check(self, stamp: tuple[int, ...]) -> None:
        tenant, runner = self._tenant, self._session.runner

        def failed(error: Exception) -> None:
            self._stamp = ()
            runner.failed.emit(error)

        if stamp != self._stamp:
            self._stamp = stamp
            runner.watch(
                self, lambda step: suspect_chains(tenant, step), self._show, self._count.setText, failed, "search"
            )

    def _show(self, suspects: list[Suspect]) -> None:
        self.table.show_rows(suspects, tr(_EMPTY), select_first=True)
        self._count.setText(
            plural(len(suspects), tr_later("{count:,} suspect record"), tr_later("{count:,} suspect records"))
        )

    def _show_current(self) -> None:
        current = self.table.current
        for each in self._buttons:
            each.setEnabled(current is not None)
        for passage in (self.claim, self.start):
            passage.setVisible(bool(self.table.rows))
        if current is None:
            self.claim.show_text(tr("The claim"), "")
            self.start.show_text(tr("Where the chain starts"), "")
            return
        claim = current.claim
        self.claim.show_text(tr("The claim, in {id}", id=claim.record.id), claim.record.text, claim.spans)
        self.start.show_text(tr("Where the chain starts: {id}", id=current.start.id), current.start.text)

    def _open(self, *, start: bool = False) -> None:
        if current := self.table.current:
            self._session.go(tr_later("Memory"), "record", str((current.start if start else current.record).number))
