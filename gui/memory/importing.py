"""Imports memory: a look at the file first, then the import, then what it did."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gui.memory.quarantine import QuarantineDialog
from gui.session import Session
from gui.widgets import files
from gui.widgets.basics import Notice, Text, button, column, facts, marked, refill, without_mnemonic
from gui.widgets.fields import Line
from gui.widgets.form import Dialog, Form, side_by_side
from gui.widgets.table import Column, Table
from imports.memory import read_memory
from models.rules.explain import counted, listed
from models.rules.intake import ImportReport, MemoryItem, Problem, Progress
from models.workspace import memory_import
from models.workspace.across_tenants import list_tenants

_SAMPLE = 2000


@dataclass(frozen=True, slots=True)
class _Glance:
    format: str
    count: int
    tenants: Counter[str]
    mapping: dict[str, str]
    hint: str
    known: list[str]


def import_memory(parent: QWidget, session: Session, path: Path | None = None) -> None:
    if path := path or files.choose_file(parent, "Import agent memory"):
        ImportForm(parent.window(), session, path).open()


class ImportForm(Form):
    def __init__(self, parent: QWidget, session: Session, path: Path) -> None:
        super().__init__(parent, f"Import {path.name}", "Import", "The file is only read, never changed.", 620)
        self._session, self._path = session, path
        self._found = column(Text("Reading the file…", "muted"), spacing=6)
        self._source, self._tenant, self._field = (
            Line(),
            Line("None: they wait in quarantine"),
            Line("such as metadata.org"),
        )
        self.add(
            self._found,
            side_by_side(
                self.field("path", "The field that holds the tenant", self._field),
                self.field("tenant", "Tenant for records that name none", self._tenant),
            ),
            self.field(
                "source",
                "Name of the agent's store",
                self._source,
                hint="Use the same name for every export of one store.",
            ),
        )
        self._field.editingFinished.connect(self._glance)
        self._glance()

    def _mapping(self) -> dict[str, str]:
        return {"tenant": path} if (path := self._field.value().strip()) else {}

    def _glance(self) -> None:
        workspace, path, mapping = self._session.workspace, self._path, self._mapping()

        def work() -> _Glance:
            workspace.require_other_file(path)
            file = read_memory(path, zone=workspace.zone, mapping=mapping)
            items = list(islice(file.items, _SAMPLE))
            tenants = Counter(each.tenant for each in items if isinstance(each, MemoryItem))
            return _Glance(
                file.format,
                len(items),
                tenants,
                file.mapping,
                file.tenant_hint,
                [each.id for each in list_tenants(workspace)],
            )

        def failed(error: Exception) -> None:
            refill(self._found)
            self.refuse(error)

        self._session.runner.read(self, work, self._show, failed)

    def _show(self, glance: _Glance) -> None:
        self._source.setPlaceholderText(glance.format)
        self._tenant.suggest(glance.known)
        self.notice.say("")
        named = [f"{tenant} ({count:,})" for tenant, count in glance.tenants.most_common(9) if tenant]
        sample = (
            f"At least {_SAMPLE:,}; the rest of this describes the first of them"
            if glance.count == _SAMPLE
            else f"{glance.count:,}"
        )
        found = facts(
            ("Format", "Inforce's own form" if glance.format == "inforce" else glance.format),
            ("Records", sample),
            ("Tenants", listed(named) or "None named"),
            (
                "Fields read",
                "\n".join(f"{path}, as {field}" for field, path in glance.mapping.items() if field != path),
            ),
        )
        refill(self._found, found)
        if glance.tenants[""]:
            words = f"No tenant is named in {counted(glance.tenants[''], 'record')}."
            if glance.hint and not self._mapping():
                use = button(f"Use {without_mnemonic(glance.hint)}", lambda: self._use(glance.hint))
                self._found.addWidget(Notice(f"{words} Does the field {glance.hint} hold it?", "warning", use))
            else:
                self._found.addWidget(Notice(f"{words} Name one below, or they wait in quarantine.", "warning"))
        QTimer.singleShot(0, self, self.grow)

    def _use(self, path: str) -> None:
        self._field.set_value(path)
        self._glance()

    def submit(self) -> None:
        session, path, mapping, values = self._session, self._path, self._mapping(), self.values()

        def work(progress: Progress) -> ImportReport:
            workspace = session.workspace
            workspace.require_other_file(path)
            tenant = workspace.tenant(values["tenant"]).id if values["tenant"].strip() else ""
            file = read_memory(path, zone=workspace.zone, tenant=tenant, mapping=mapping, progress=progress)
            return memory_import.import_memory(workspace, file, source=values["source"], progress=progress)

        def done(report: ImportReport) -> None:
            self.accept()
            if len(report.tenants) == 1:
                session.tenant_wanted.emit(next(iter(report.tenants)))
            session.changed.emit()
            session.go("Memory", "view", "")
            ReportDialog(self.parentWidget() or self, session, path, report).open()

        session.runner.with_progress(self, "Importing", work, done, self.refuse)


class ReportDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, path: Path, report: ImportReport) -> None:
        super().__init__(parent, f"Imported {path.name}")
        self.report = report
        tenants = [f"{tenant} ({count:,})" for tenant, count in report.tenants.items()]
        counts = facts(
            ("Read", f"{report.read:,}"),
            (
                "Stored",
                f"{report.stored:,}"
                + (f", of which {report.quarantined:,} in quarantine" if report.quarantined else ""),
            ),
            ("Unchanged", f"{report.unchanged:,}"),
            ("Rejected", f"{report.rejected:,}"),
            ("Tenants", listed([*tenants[:12], *([f"{len(tenants) - 12:,} more"] if tenants[12:] else [])])),
        )
        layout = column(counts, *(marked("warning", each) for each in report.warnings[:8]), margins=16, spacing=10)
        if report.problems:
            columns: list[Column[Problem]] = [
                Column("Row", lambda each: f"{each.sheet} {each.row}".strip(), 7),
                Column("Field", lambda each: each.field, 12),
                Column("Why it was rejected", lambda each: each.message),
            ]
            table = Table("Rejected rows", session.runner, columns)
            table.show_rows(report.problems, "")
            layout.addWidget(table, 1)
        if report.quarantined:
            opener = self.add_button("Open the quarantine…", self.accept)
            opener.clicked.connect(lambda: QuarantineDialog(parent, session).open())
        self.add_button("Close", self.accept, primary=True)
        layout.addWidget(self.buttons)
        self.setLayout(layout)
        self.setMinimumWidth(720 if report.problems else 520)
