"""The Memory page."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from gui import theme
from gui.decisions.detail import follow
from gui.importing.quarantine import QuarantineDialog
from gui.importing.wizard import MEMORY, import_file
from gui.memory.detail import Detail
from gui.memory.links import LinkForm
from gui.policies.actions import Actions
from gui.session import Page, Session
from gui.widgets.basics import STRETCH, Notice, Text, button, column, menu_button, panel, row
from gui.widgets.fields import Choice, Line
from gui.widgets.messages import tell
from gui.widgets.splitter import remembered_splitter
from gui.widgets.table import Column, Table
from models.rules.errors import BadInput
from models.rules.explain import counted
from models.rules.memory import Record
from models.rules.provenance import Node
from models.rules.provisions import key_of
from models.rules.question import Asked
from models.rules.standing import STANDINGS, Standings, standing_label
from models.workspace import worksheets
from models.workspace.questions import list_memory
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True)
class _Found:
    standings: Standings
    rows: list[Record]
    counts: Counter[str]
    total: int
    narrowed: str


class MemoryPage(Page):
    search_hint = "Search memory"

    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__(session, tenant)
        self._standings: Standings | None = None
        self._narrowing = ("", "")
        self._wanted: int | None = None
        self.standing = Choice({"": "Every standing", **{each: standing_label(each) for each in STANDINGS}})
        self.standing.setAccessibleName("Show")
        self.standing.setMinimumContentsLength(17)
        self.resource, self.action = Line("For a resource"), Line("and an action")
        self.table: Table[Record] = Table(
            "Memory records",
            session.runner,
            [
                Column(
                    "Standing",
                    lambda each: standing_label(self._standing_of(each)),
                    11,
                    lambda each: theme.STANDING_TONES[self._standing_of(each)],
                    lambda each: STANDINGS.index(self._standing_of(each)),
                ),
                Column("Text", lambda each: each.text),
                Column("Id", lambda each: each.id, 14),
                Column("Source", lambda each: each.source, 9),
            ],
            lambda each: each.number,
            many=True,
        )
        self.detail = Detail(session, tenant)
        self.notice = Notice("", "info", button("Show all", partial(self.reveal, "view", "")))
        self._count = Text(look="muted", wrap=False)
        self._link = button("Link…", self._link_selected)
        for field, name in ((self.resource, "Resource"), (self.action, "Action")):
            field.setAccessibleName(name)
            field.setToolTip("With a resource and an action, each record is judged for that question.")
            field.editingFinished.connect(self.refresh)
        listing = panel(
            column(row(self.standing, self.resource, self.action, self._link), self.notice, self.table, self._count)
        )
        more = menu_button(
            "More",
            ("Declare the two chosen records in conflict…", self._declare),
            ("Quarantine…", lambda: QuarantineDialog(self, session).open()),
            ("Export this table…", self.table.export),
        )
        self._import = button("Import…", partial(import_file, self, session, MEMORY), "import", primary=True)
        splitter = remembered_splitter(session.settings, "memory", (listing, 54), (self.detail, 46))
        self.setLayout(
            column(
                row(Text("Memory", "title", wrap=False), STRETCH, self._import, more),
                splitter,
                margins=14,
                grow=splitter,
            )
        )
        self.standing.edited.connect(self.refresh)
        self.table.chosen.connect(self._show_detail)
        self.detail.followed.connect(self._follow)

    def _standing_of(self, record: Record) -> str:
        # Between two loads, a row may be one that the newer standings do not know.
        return (
            self._standings[record.number]
            if self._standings and record.number in self._standings.memory.records
            else "unverified"
        )

    def refresh(self) -> None:
        tenant, search, standing, (what, name) = self.tenant, self.search_text, self.standing.value(), self._narrowing
        scoped = self.resource.value().strip() and self.action.value().strip()
        asked = (
            replace(self.session.asked(), resource=self.resource.value(), action=self.action.value())
            if scoped
            else self.session.asked()
        )
        self._import.setEnabled(not asked.known_at)
        for field in (self.resource, self.action):
            field.setEnabled(what != "worksheet")

        def failed(error: Exception) -> None:
            if isinstance(error, BadInput):
                self.notice.say(str(error), "bad")
            else:
                self.session.runner.failed.emit(error)

        self.session.runner.read(self, lambda: _find(tenant, asked, search, standing, what, name), self._show, failed)

    def _show(self, found: _Found) -> None:
        self._standings, chosen = found.standings, self.standing.value()
        labels = {
            each: f"{standing_label(each)} ({found.counts[each]:,})"
            for each in STANDINGS
            if found.counts[each] or each == chosen
        }
        self.standing.offer({"": f"Every standing ({found.counts.total():,})", **labels})
        self.notice.say(found.narrowed, "info")
        empty = "Nothing fits. Change the filter or the search."
        if not found.total:
            empty = "This tenant has no memory records yet. Choose Import, or drop an export on this window."
        self.table.show_rows(found.rows, empty, select_first=True)
        self._count.setText(f"{len(found.rows):,} of {counted(found.total, 'record')}")
        if self._wanted is not None:
            self.table.select(self._wanted)
        self._wanted = None

    def _show_detail(self) -> None:
        self._link.setEnabled(self.table.current is not None and not self.session.known_at)
        self.detail.show_record(self.table.current, self._standings)

    def search(self, text: str) -> None:
        super().search(text)
        self.refresh()

    def reveal(self, what: str, name: str) -> None:
        self.search_text = name if what == "search" else ""
        self._narrowing = (what, name) if what in ("relying", "worksheet") else ("", "")
        self._wanted = int(name) if what == "record" else None
        self.resource.set_value("")
        self.action.set_value("")
        self.standing.offer({"": "Every standing", **{each: standing_label(each) for each in STANDINGS}})
        self.standing.set_value(name if what == "view" else "")
        self.refresh()

    def _follow(self, node: Node) -> None:
        if node.record is None or not self.table.select(node.record):
            follow(self.session, node)

    def _link_selected(self) -> None:
        if self._standings and (records := self.table.selected):
            LinkForm(self, self.session, self.tenant, self._standings.citations.register, records).open()

    def _declare(self) -> None:
        records = tuple(each.number for each in self.table.selected)
        if len(records) != 2 or self._standings is None:
            tell(
                self,
                "Choose two records",
                "Hold Ctrl (Cmd on a Mac) and click the two records that contradict each other.",
            )
        else:
            Actions(self, self.session, self.tenant, self._standings.citations.register).declare_conflict(
                records=records
            )


def _find(tenant: Tenant, asked: Asked, search: str, standing: str, what: str, name: str) -> _Found:
    narrowed, only = "", None
    if what == "worksheet":
        reviewed = worksheets.review(tenant, name)
        only = {source.record.number for source in reviewed.examination.sources}
        asked = reviewed.worksheet.sheet.asked
        narrowed = f"The records of “{reviewed.worksheet.sheet.heading}”, judged for its question and its date."
    listing = list_memory(tenant, asked, search)
    standings = listing.standings
    if what == "relying":
        only, narrowed = (
            standings.memory.relying_on([key_of(name)]),
            f"The records that refer to {name}, directly or through others.",
        )
    records = [each for each in listing.records if only is None or each.number in only]
    counts = Counter(standings[each.number] for each in records)
    rows = [each for each in records if standing in ("", standings[each.number])]
    return _Found(standings, rows, counts, listing.total, narrowed)
