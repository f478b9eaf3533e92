"""Records that wait for a tenant."""

from PySide6.QtWidgets import QWidget

from gui.session import Session
from gui.widgets.basics import Notice, Text, column, row
from gui.widgets.fields import Line
from gui.widgets.form import Dialog
from gui.widgets.table import Column, Table
from models.rules.errors import InforceError
from models.rules.explain import counted
from models.rules.memory import Record
from models.workspace import quarantine
from models.workspace.across_tenants import TenantName, list_tenants


class QuarantineDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent.window(), "Quarantine")
        self._session = session
        columns: list[Column[Record]] = [
            Column("Text", lambda each: each.text),
            Column("Subject", lambda each: each.subject, 14),
            Column("Id", lambda each: each.id, 16),
            Column("Source", lambda each: each.source, 10),
        ]
        self.table = Table("Quarantine", session.runner, columns, lambda each: each.number, many=True)
        self.tenant, self.notice = Line("Tenant id"), Notice()
        self.tenant.setAccessibleName("Tenant")
        self.add_closer("Close")
        self.confirm = self.add_button("Assign", self._assign, primary=True)
        intro = Text(
            "These records were imported without a tenant, so no tenant sees them. Choose those that belong together"
            " (Ctrl+A for all), and name their tenant. An assignment cannot be undone."
        )
        footer = row(Text("Assign to", wrap=False), self.tenant, self.buttons)
        self.setLayout(column(intro, self.table, self.notice, footer, margins=16, spacing=10))
        self.fit(900, 520)
        self.table.chosen.connect(self._offer)
        self.tenant.edited.connect(self._offer)
        self._offer()
        self._load()

    def _load(self) -> None:
        workspace = self._session.workspace

        def show(found: tuple[list[Record], list[TenantName]]) -> None:
            self.table.show_rows(found[0], "Nothing waits in quarantine.")
            self.tenant.suggest(each.id for each in found[1])

        self._session.runner.read(self, lambda: (quarantine.list_quarantine(workspace), list_tenants(workspace)), show)

    def _offer(self) -> None:
        count = len(self.table.selected)
        self.confirm.setEnabled(bool(count and self.tenant.value().strip()))
        self.confirm.setText(f"Assign {counted(count, 'record')}" if count else "Assign")

    def _assign(self) -> None:
        session, name, numbers = self._session, self.tenant.value(), [each.number for each in self.table.selected]

        def done(count: int) -> None:
            self.notice.say(f"Assigned {counted(count, 'record')} to {name.strip()}.", "good")
            session.changed.emit()
            self._load()

        def failed(error: Exception) -> None:
            if isinstance(error, InforceError):
                self.notice.say(str(error), "bad")
            else:
                session.runner.failed.emit(error)

        session.runner.with_progress(
            self,
            "Assigning",
            lambda progress: quarantine.assign(session.workspace.tenant(name), numbers, progress=progress),
            done,
            failed,
        )
