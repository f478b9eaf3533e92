"""The Evidence page: make a pack, verify one, see those issued, and read the ledger."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTabWidget

from gui import dialogs
from gui.evidence.builder import Builder
from gui.evidence.verify import VerifyDialog
from gui.session import Page, Session
from gui.widgets import files
from gui.widgets.basics import STRETCH, Text, button, column, panel, row, scrolled
from gui.widgets.splitter import remembered_splitter
from gui.widgets.table import Column, Table
from gui.worksheets.page import Summary, summarise
from models.rules.scope import ALL
from models.rules.times import show_instant
from models.workspace import worksheets
from models.workspace.history import LedgerEntry, list_ledger
from models.workspace.packs import IssuedPack, list_packs
from models.workspace.workspace import Tenant


class EvidencePage(Page):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__(session, tenant)
        zone = session.zone
        self._wanted = ""
        self.builder = Builder(session, tenant)
        self.packs: Table[IssuedPack] = Table(
            "Packs issued",
            session.runner,
            [
                Column("Issued", lambda each: show_instant(each.time, zone), 21, order=lambda each: each.time),
                Column("Pack", lambda each: each.pack_id, 18),
                Column("Signed by", lambda each: each.signer),
                Column("File", lambda each: Path(each.path).name),
            ],
            lambda each: each.pack_id,
        )
        self.ledger: Table[LedgerEntry] = Table(
            "Ledger",
            session.runner,
            [
                Column("When", lambda each: show_instant(each.time, zone), 21, order=lambda each: each.time),
                Column("Who", lambda each: each.actor, 18),
                Column("What", lambda each: each.action.capitalize(), 22),
                Column("Why", lambda each: each.reason),
                Column("For", lambda each: "All tenants" if each.tree == ALL else each.tree, 11),
                Column("Entry", lambda each: str(each.index), 6),
                Column("Hash", lambda each: each.leaf, 14),
            ],
            lambda each: each.leaf,
        )
        opener = button("Open", lambda: self._with_pack(partial(files.open_outside, self)))
        verifier = button("Verify", lambda: self._with_pack(self._verify))
        for each in (opener, verifier):
            self.packs.chosen.connect(lambda each=each: each.setEnabled(self.packs.current is not None))
        self.packs.opened.connect(opener.click)
        issued = panel(column(row(Text("Packs issued", "heading", wrap=False), STRETCH, opener, verifier), self.packs))
        packs = panel(
            column(
                remembered_splitter(session.settings, "evidence", (scrolled(column(self.builder)), 45), (issued, 55))
            )
        )
        check = button("Check the workspace", partial(dialogs.check, self, session), "shield-check")
        about = Text(
            "Every change to this tenant's data and to the entries for all tenants, newest first.", "muted", wrap=False
        )
        ledger = panel(column(row(about, STRETCH, check), self.ledger))
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        for tab, title in ((packs, "Packs"), (ledger, "Ledger")):
            tab.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(tab, title)
        head = row(
            Text("Evidence", "title", wrap=False), STRETCH, button("Verify a pack…", self._verify, "shield-check")
        )
        self.setLayout(column(head, self.tabs, margins=14))

    def refresh(self) -> None:
        tenant = self.tenant

        def work() -> tuple[list[Summary], list[IssuedPack], list[LedgerEntry]]:
            return list(map(summarise, worksheets.review_all(tenant))), list_packs(tenant), list_ledger(tenant)[::-1]

        def show(found: tuple[list[Summary], list[IssuedPack], list[LedgerEntry]]) -> None:
            self.builder.show_worksheets(found[0])
            self.packs.show_rows(
                found[1],
                "No pack has been issued for this tenant. To verify one that you were sent, drop it here.",
                select_first=True,
            )
            self.packs.select(self._wanted)
            self._wanted = ""
            self.ledger.show_rows(found[2], "Nothing has been recorded yet.")

        self.session.runner.read(self, work, show)

    def reveal(self, what: str, name: str) -> None:
        self.tabs.setCurrentIndex(0)
        if what == "worksheet":
            self.builder.tick_only(name)
        else:
            self._wanted = name

    def _with_pack(self, act: Callable[[Path], None]) -> None:
        if pack := self.packs.current:
            act(Path(pack.path))

    def _verify(self, path: Path | None = None) -> None:
        if path := path or files.choose_file(self, "Verify a pack", files.PACKS):
            VerifyDialog(self, self.session.runner, path, self.session.workspace).open()
