"""The Boundaries tab: the scorecard, and the way to the findings behind it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.findings.findings import FindingsView
from gui.findings.scorecard import Scorecard
from gui.session import Session
from gui.widgets.basics import STRETCH, Item, Text, button, column, marked, refill
from gui.widgets.form import Dialog
from models.operations.findings.boundaries import Audit, audit_basis, audit_memory, quarantine_across_tenants
from models.rules.common.language import plural, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.findings.boundaries import FINDINGS
from models.workspace.workspace import Tenant


class BoundariesTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        self._basis: object = None
        self.scorecard = Scorecard(lambda: WithoutTenantDialog(self, session).open())
        self._found, self._status = column(spacing=6), Text(look="muted")
        self.setLayout(column(self.scorecard, self._found, self._status, STRETCH, spacing=10))

    def refresh(self) -> None:
        tenant, at, known_at, shown = self._tenant, self._session.as_of, self._session.known_at, self._basis

        def work(progress: Progress) -> tuple[object, Audit | None]:
            basis = audit_basis(tenant, at, known_at)
            return basis, None if basis == shown else audit_memory(tenant, at, known_at, progress)

        self._session.runner.watch(self, work, lambda found: self._show(*found), self._status.setText)

    def _show(self, basis: object, audit: Audit | None) -> None:
        self._status.setText("")
        if audit is None:
            return
        self._basis, survey, lines = basis, audit.findings.survey, list[Item]()
        self.scorecard.show_measures(audit.scorecard)
        for name, count in audit.findings.shown_by_kind().items():
            records = plural(count, tr_later("{count:,} record"), tr_later("{count:,} records"))
            show = button(tr("Show the findings"), partial(self._session.go, tr_later("Findings"), "kind", name))
            lines.append(marked("bad", f"{FINDINGS[name]}: {records}", show))
        if survey.population.any():
            empty = tr("No record crosses a boundary. The scorecard says what the data leaves untested.")
        else:
            empty = tr("There is no memory to audit. Import some on the Memory page.")
        refill(self._found, *(lines or [Text(empty, "muted")]))


class WithoutTenantDialog(Dialog):
    """Apart from the tab, since the quarantine belongs to no tenant's view."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Records without a tenant"))
        self.findings = FindingsView(session, quarantine_across_tenants(session.workspace))
        intro = tr(
            "These wait in the workspace's quarantine, and count against every tenant's scorecard. To fix a finding,"
            " assign its record under Workspace → Quarantine."
        )
        self.add_closer(tr("Close"))
        self.setLayout(column(Text(intro), self.findings, self.buttons, margins=16, spacing=10, grow=self.findings))
        self.fit(1080, 560)
        session.changed.connect(self.findings.refresh)
        self.findings.refresh()
