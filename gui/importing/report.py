"""What an import did."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.importing.quarantine import QuarantineDialog
from gui.session import Session
from gui.widgets.basics import column, facts, marked
from gui.widgets.form import Dialog
from gui.widgets.table import Column, Table
from models.rules.explain import listed
from models.rules.intake import ImportReport, Problem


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
            ("Of those", f"{report.new:,} new, {report.changed:,} changed" if report.changed else ""),
            ("Absent", f"{report.absent:,} that earlier files held. Absent is not deleted." if report.absent else ""),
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
        else:
            layout.addStretch()
        if report.quarantined:
            opener = self.add_button("Open the quarantine…", self.accept)
            opener.clicked.connect(lambda: QuarantineDialog(parent, session).open())
        self.add_button("Close", self.accept, primary=True)
        layout.addWidget(self.buttons)
        self.setLayout(layout)
        self.setMinimumWidth(width := 720 if report.problems else 560)
        self.fit(width, layout.totalHeightForWidth(width))
