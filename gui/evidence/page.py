"""The Evidence page: make a pack, verify one, see those issued, and read the ledger."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTabWidget

from gui import dialogs
from gui.evidence.builder import Builder
from gui.evidence.compare import compare_packs
from gui.evidence.countersign import countersign_pack
from gui.evidence.issued import IssuedPacks
from gui.evidence.verify import VerifyDialog
from gui.session import Page, Session
from gui.widgets import files
from gui.widgets.basics import STRETCH, Text, button, column, panel, row
from gui.widgets.table import Column, Table
from models.rules.language import tr
from models.rules.scope import ALL
from models.rules.times import show_instant
from models.workspace.history import LedgerEntry, list_ledger
from models.workspace.workspace import Tenant


class EvidencePage(Page):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__(session, tenant)
        zone = session.zone
        self.builder, self.issued = Builder(session, tenant), IssuedPacks(session, tenant)
        self.ledger: Table[LedgerEntry] = Table(
            tr("Ledger"),
            session.runner,
            [
                Column(tr("When"), lambda each: show_instant(each.time, zone), 21, order=lambda each: each.time),
                Column(tr("Who"), lambda each: each.actor, 18),
                Column(tr("What"), lambda each: each.action.capitalize(), 22),
                Column(tr("Why"), lambda each: each.reason),
                Column(tr("For"), lambda each: tr("All tenants") if each.tree == ALL else each.tree, 11),
                Column(tr("Entry"), lambda each: str(each.index), 6),
                Column(tr("Hash"), lambda each: each.leaf, 14),
            ],
            lambda each: each.leaf,
        )
        check = button(tr("Check the workspace"), partial(dialogs.check, self, session), "shield-check")
        about = Text(
            tr("Every change to this tenant's data and to the entries for all tenants, newest first."),
            "muted",
            wrap=False,
        )
        ledger = panel(column(row(about, STRETCH, check), self.ledger))
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        for tab, title in (
            (self.builder, tr("Make a pack")),
            (self.issued, tr("Packs issued")),
            (ledger, tr("Ledger")),
        ):
            tab.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(tab, title)
        runner = session.runner
        head = row(
            Text(tr("Evidence"), "title", wrap=False),
            STRETCH,
            button(tr("Countersign…"), self._countersign),
            button(tr("Compare two packs…"), lambda: compare_packs(self, runner, workspace=session.workspace)),
            button(tr("Verify a pack…"), self._verify, "shield-check"),
        )
        self.setLayout(column(head, self.tabs, margins=14))

    def refresh(self) -> None:
        tenant = self.tenant
        self.builder.contents.refresh()
        self.issued.refresh()
        self.session.runner.read(
            self,
            lambda: list_ledger(tenant)[::-1],
            lambda found: self.ledger.show_rows(found, tr("Nothing has been recorded yet.")),
        )

    def reveal(self, what: str, name: str) -> None:
        """`what` is `pack` for one that was issued, `worksheet`, or another kind of pack to make."""
        if what == "pack":
            self.issued.wanted = name
        else:
            self.builder.contents.choose("worksheets" if what == "worksheet" else what, name)
        self.tabs.setCurrentWidget(self.issued if what == "pack" else self.builder)

    def _verify(self) -> None:
        if path := files.choose_file(self, tr("Verify a pack"), tr(files.PACKS)):
            VerifyDialog(self, self.session.runner, path, self.session.workspace, self._countersign).open()

    def _countersign(self, path: Path | None = None) -> None:
        session, workspace = self.session, self.session.workspace
        countersign_pack(self, session.runner, session.settings, workspace.actor, path, workspace=workspace)
