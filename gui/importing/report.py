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
from models.rules.language import tr


class ReportDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, path: Path, report: ImportReport) -> None:
        super().__init__(parent, tr("Imported {name}", name=path.name))
        self.report = report
        tenants = [f"{tenant} ({count:,})" for tenant, count in report.tenants.items()]
        counts = facts(
            (tr("Read"), f"{report.read:,}"),
            (
                tr("Stored"),
                f"{report.stored:,}"
                + (
                    tr(", of which {quarantined:,} in quarantine", quarantined=report.quarantined)
                    if report.quarantined
                    else ""
                ),
            ),
            (
                tr("Of those"),
                tr("{new:,} new, {changed:,} changed", new=report.new, changed=report.changed)
                if report.changed
                else "",
            ),
            (
                tr("Absent"),
                tr("{absent:,} that earlier files held. Absent is not deleted.", absent=report.absent)
                if report.absent
                else "",
            ),
            (tr("Unchanged"), f"{report.unchanged:,}"),
            (tr("Rejected"), f"{report.rejected:,}"),
            (
                tr("Tenants"),
                listed([*tenants[:12], *([tr("{count:,} more", count=len(tenants) - 12)] if tenants[12:] else [])]),
            ),
        )
        layout = column(counts, *(marked("warning", each) for each in report.warnings[:8]), margins=16, spacing=10)
        if report.problems:
            columns: list[Column[Problem]] = [
                Column(tr("Row"), lambda each: f"{each.sheet} {each.row}".strip(), 7),
                Column(tr("Field"), lambda each: each.field, 12),
                Column(tr("Why it was rejected"), lambda each: each.message),
            ]
            table = Table(tr("Rejected rows"), session.runner, columns)
            table.show_rows(report.problems, "")
            layout.addWidget(table, 1)
        else:
            layout.addStretch()
        if report.quarantined:
            opener = self.add_button(tr("Open the quarantine…"), self.accept)
            opener.clicked.connect(lambda: QuarantineDialog(parent, session).open())
        self.add_button(tr("Close"), self.accept, primary=True)
        layout.addWidget(self.buttons)
        self.setLayout(layout)
        self.setMinimumWidth(width := 720 if report.problems else 560)
        self.fit(width, layout.totalHeightForWidth(width))
