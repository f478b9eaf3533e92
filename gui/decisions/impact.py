"""What a version or an exception affected."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from exports.sheets.affected import export_affected
from gui.session import Session
from gui.widgets import files
from gui.widgets.basics import Text, column
from gui.widgets.form import Dialog
from gui.widgets.tables.table import Column, Table, time_column
from models.operations.impact.affected import Affecting, affected_by
from models.rules.common.language import tr, tr_later
from models.rules.impact.affected import KIND_LABELS, Affected
from models.rules.policies.explain import counted
from models.workspace.workspace import Tenant

_PLACES = {
    "pack": (tr_later("Evidence"), "pack"),
    "worksheet": (tr_later("Worksheets"), "open"),
    "decision": (tr_later("Decisions"), "decision"),
    "record": (tr_later("Memory"), "record"),
}


def export_rows(parent: QWidget, session: Session, rows: Iterable[Affected]) -> None:
    """Asks where to save them, and writes them in the background."""
    if path := files.choose_target(parent, tr("Export table"), tr("Affected") + ".xlsx", files.TABLES):
        session.runner.with_progress(
            parent,
            tr("Exporting"),
            lambda _: export_affected(session.workspace, path, rows),
            lambda _: files.offer_to_open(parent, path),
        )


class ImpactDialog(Dialog):
    """Lists each thing with its consequence, and leads to it."""

    def __init__(self, parent: QWidget, session: Session, found: Affecting) -> None:
        super().__init__(parent, tr("What {name} affected", name=found.impact.name))
        self._session, zone = session, session.zone
        columns: list[Column[Affected]] = [
            Column(tr("Kind"), lambda each: KIND_LABELS[each.kind], 14),
            Column(tr("Id"), lambda each: each.id, 19, is_id=True),
            time_column(tr("Date"), lambda each: each.time, zone, 20),
            Column(tr("About", "what it concerns"), lambda each: each.about),
            Column(tr("Consequence"), lambda each: each.consequence),
        ]
        self.table = Table(tr("Impact"), session.runner, columns)
        self.table.exported = [
            Column(tr("Company"), lambda each: each.tenant),
            Column(tr("Policy"), lambda each: each.policy),
        ]
        consequence = Text()
        self.table.chosen.connect(lambda: consequence.show_text(e.consequence if (e := self.table.current) else ""))
        self.table.show_rows(found.rows, tr("Nothing relied on it."), select_first=True)
        self.table.opened.connect(self._follow)
        kinds = Counter(each.kind for each in found.rows)
        counts = (
            counted(kinds["record"], tr("record"), tr("records")),
            counted(kinds["decision"], tr("decision"), tr("decisions")),
            counted(kinds["worksheet"], tr("worksheet"), tr("worksheets")),
            counted(kinds["pack"], tr("pack"), tr("packs")),
        )
        summary = tr(
            "Affected: {counts}. Decisions made while it was in force: {in_force:,}. In a period that was moved"
            " afterwards: {moved:,}.",
            counts=", ".join(counts),
            in_force=len(found.while_in_force),
            moved=len(found.moved),
        )
        self.add_button(tr("Export…"), lambda: export_rows(self, session, self.table.rows))
        self.add_closer(tr("Close"))
        self.add_button(tr("Show it"), self._follow, primary=True).setEnabled(bool(found.rows))
        self.setLayout(column(Text(summary), self.table, consequence, self.buttons, margins=16))
        self.fit(1150, 560)

    def _follow(self) -> None:
        if each := self.table.current:
            self.accept()
            self._session.go(*_PLACES[each.kind], str(each.number) if each.kind == "record" else each.id)


def show_impact(parent: QWidget, session: Session, tenant: Tenant, name: str) -> None:
    """Traces a version or an exception, with progress, and shows the result."""
    session.runner.with_progress(
        parent,
        tr("Tracing"),
        partial(affected_by, tenant, name),
        lambda found: ImpactDialog(parent, session, found).open(),
    )
