"""The Memory page."""

from functools import partial

from PySide6.QtWidgets import QTabWidget

from gui.importing.quarantine import QuarantineDialog
from gui.importing.wizard import MEMORY, import_file
from gui.linking.queue import LinkingTab
from gui.linking.suspects import SuspectTab
from gui.memory.imports import ImportsTab
from gui.memory.records import RecordsTab
from gui.memory.trend import TrendTab
from gui.session import Page, Session
from gui.widgets.basics import STRETCH, Text, button, column, menu_button, row
from models.workspace.workspace import Tenant


class MemoryPage(Page):
    search_hint = "Search memory"

    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__(session, tenant)
        self.records, self.linking, self.suspects = (
            RecordsTab(session, tenant),
            LinkingTab(session, tenant),
            SuspectTab(session, tenant),
        )
        self.trend, self.imports = TrendTab(session, tenant), ImportsTab(session, tenant)
        self.table, self.detail = self.records.table, self.records.detail
        self._tabs: dict[str, RecordsTab | LinkingTab | SuspectTab | TrendTab | ImportsTab] = {
            "Records": self.records,
            "Suggested links": self.linking,
            "Possibly injected": self.suspects,
            "Over time": self.trend,
            "Imports": self.imports,
        }
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        for title, tab in self._tabs.items():
            tab.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(tab, title)
        more = menu_button(
            "More",
            ("Declare the two chosen records in conflict…", self.records.declare_conflict),
            ("Quarantine…", lambda: QuarantineDialog(self, session).open()),
            ("Export the records in the table…", self.table.export),
        )
        self._import = button("Import…", partial(import_file, self, session, MEMORY), "import", primary=True)
        self.setLayout(
            column(row(Text("Memory", "title", wrap=False), STRETCH, self._import, more), self.tabs, margins=14)
        )
        self.tabs.currentChanged.connect(self.refresh)

    def refresh(self) -> None:
        self._import.setEnabled(not self.session.known_at)
        list(self._tabs.values())[self.tabs.currentIndex()].refresh()

    def search(self, text: str) -> None:
        self.search_text = self.records.search_text = text
        self.tabs.setCurrentWidget(self.records)
        self.records.refresh()

    def reveal(self, what: str, name: str) -> None:
        self.tabs.setCurrentWidget(self.records)
        self.records.reveal(what, name)
        self.search_text = self.records.search_text
