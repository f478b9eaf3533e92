"""The table of records, and beside it the one that is selected."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.decisions.detail import follow
from gui.memory.detail import Detail
from gui.memory.filters import FilterBar
from gui.memory.links import LinkForm
from gui.policies.actions import Actions
from gui.session import Session
from gui.widgets.basics import Notice, Text, button, column, panel
from gui.widgets.messages import tell
from gui.widgets.rights import Needing
from gui.widgets.splitter import remembered_splitter
from gui.widgets.tables.paged import Paged
from gui.widgets.tables.table import Column, Table, day_column, time_column
from models.operations.memory.browse import Filters, Listing, Order, browse
from models.operations.memory.import_history import changes_of
from models.operations.memory.listing import RecordRow
from models.operations.worksheets import worksheets
from models.rules.common.errors import BadInput
from models.rules.common.language import Labels, plural, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.memory.origin import records_referring
from models.rules.memory.standing import standing_label
from models.rules.policies.provisions import key_of
from models.rules.policies.question import Asked
from models.rules.provenance.graph import Node
from models.workspace.workspace import Tenant

NARROWINGS = ("relying", "worksheet", "below", "above", "new", "changed", "absent")
_CHANGES = Labels(
    {
        "new": tr_later("The records that were new in that import."),
        "changed": tr_later("The records that were changed in that import."),
        "absent": tr_later("The records that were absent in that import. They still count: absent is not deleted."),
    }
)
_ORDERS = ("standing", "text", "id", "source", "imported")


@dataclass(frozen=True, slots=True)
class _Viewpoint:
    """What was asked for when a record was seen. Back and Forward return to it."""

    search: str
    narrowing: tuple[str, str]
    filters: list[str]


@dataclass(frozen=True, slots=True)
class _Found:
    listing: Listing
    rows: Paged[RecordRow]
    narrowed: str
    viewpoint: _Viewpoint


class RecordsTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        self.search_text = ""
        self._listing: Listing | None = None
        self._narrowing = ("", "")
        self._wanted: int | None = None
        self._viewpoint: _Viewpoint | None = None
        self._seen_from: dict[int, _Viewpoint] = {}
        zone = session.zone
        self.table: Table[RecordRow] = Table(
            tr("Memory records"),
            session.runner,
            [
                Column(
                    tr("Standing"),
                    lambda each: standing_label(each.standing),
                    len(standing_label("premature")),
                    lambda each: theme.STANDING_TONES[each.standing],
                ),
                Column(tr("Text"), lambda each: each.text),
                Column(tr("Id"), lambda each: each.id, 15, is_id=True),
                Column(tr("Source"), lambda each: f"{each.source} {each.source_version}".strip(), 14, hidden=True),
                day_column(tr("Imported"), lambda each: each.imported_at.astimezone(zone).date(), 11, hidden=True),
            ],
            lambda each: each.number,
            many=True,
        )
        self.table.exported = [
            Column(tr("Source version"), lambda each: each.source_version),
            Column(tr("Subject"), lambda each: each.subject),
            Column(tr("Namespace"), lambda each: each.namespace),
            time_column(tr("Created"), lambda each: each.created_at, zone),
        ]
        self._link = button(tr("Link…"), Needing("memory", self._link_selected))
        self.filters, self.detail = FilterBar(self._link), Detail(session, tenant)
        self.notice = Notice("", "info", button(tr("Show all"), partial(session.go, tr_later("Memory"), "view", "")))
        self._count = Text(look="muted", wrap=False)
        listing = panel(
            column(self.filters, self.notice, self.table, self._count, self.detail.summary, grow=self.table)
        )
        self.setLayout(column(remembered_splitter(session.settings, "memory", (listing, 54), (self.detail, 46))))
        self.filters.edited.connect(self.refresh)
        self.table.row_actions = [self._link]
        self.table.reordered.connect(self.refresh)
        self.table.chosen.connect(self._show_detail)
        self.detail.followed.connect(self._follow)
        self.detail.revisited.connect(self._return_to)

    def refresh(self) -> None:
        tenant, filters, narrowing, asked = (
            self._tenant,
            self.filters.filters(self.search_text),
            self._narrowing,
            self._session.asked(),
        )
        resource, action = self.filters.resource.value(), self.filters.action.value()
        asked = replace(asked, resource=resource, action=action) if resource.strip() and action.strip() else asked
        by, descending = self.table.sorted_by
        order = Order(_ORDERS[by], descending) if by is not None else Order()
        current = self._wanted if self._wanted is not None else each.number if (each := self.table.current) else None
        viewpoint = _Viewpoint(self.search_text, narrowing, self.filters.values())

        def work(progress: Progress) -> _Found:
            question, only, words = _narrowed(tenant, asked, *narrowing, progress)
            listing = browse(tenant, question, replace(filters, only=only), order, progress)
            rows = Paged(len(listing.numbers), listing.rows, lru_cache(4)(listing.place_of))
            # What will be in view is fetched here, and not while the window paints.
            place = (current is not None and rows.place_of(current)) or 0
            _ = rows[:1], rows[max(0, place - 40) : place + 40]
            return _Found(listing, rows, words, viewpoint)

        def failed(error: Exception) -> None:
            if isinstance(error, BadInput):
                self.notice.say(str(error), "bad")
            else:
                self._session.runner.failed.emit(error)

        self._session.runner.watch(self, work, self._show, self._count.setText, failed)

    def _show(self, found: _Found) -> None:
        listing = self._listing = found.listing
        self._viewpoint = found.viewpoint
        self.filters.offer(listing.counts, listing.sources, listing.namespaces)
        self.notice.say(found.narrowed, "info")
        empty = tr("Nothing fits. Change the filters or the search.")
        if not listing.total:
            empty = tr("This company has no memory records yet. Choose Import, or drop an export on this window.")
        self.table.show_rows(found.rows, empty, select_first=True, wanted=self._wanted)
        self._count.setText(
            plural(
                listing.total,
                tr_later("{shown:,} of {count:,} record"),
                tr_later("{shown:,} of {count:,} records"),
                shown=len(found.rows),
            )
        )
        self._wanted = None

    def _show_detail(self) -> None:
        current = self.table.current
        if current and self._viewpoint:
            self._seen_from[current.number] = self._viewpoint
        self._link.setEnabled(current is not None and not self._session.known_at)
        self.detail.show_record(current.number if current else None, self._listing.standings if self._listing else None)

    def reveal(self, what: str, name: str) -> None:
        self.search_text = name if what == "search" else ""
        self._narrowing = (what, name) if what in NARROWINGS else ("", "")
        self._wanted = int(name) if what in ("record", "return") else None
        self.filters.reset(name if what == "view" else "")
        if what == "return" and (earlier := self._seen_from.get(int(name))):
            self.search_text, self._narrowing = earlier.search, earlier.narrowing
            self.filters.restore(earlier.filters)
        for field in (self.filters.resource, self.filters.action):
            field.setEnabled(self._narrowing[0] != "worksheet")
        self.refresh()

    def _go_to(self, number: int) -> None:
        if not self.table.select(number):
            self._session.go(tr_later("Memory"), "record", str(number))

    def _return_to(self, number: int) -> None:
        if self._seen_from.get(number, self._viewpoint) == self._viewpoint:
            self._go_to(number)
        else:
            self._session.go(tr_later("Memory"), "return", str(number))

    def _follow(self, node: Node) -> None:
        _, side, number = [*node.key.split(":"), "", ""][:3]
        if node.kind == "fold" and side in ("below", "above"):
            self._session.go(tr_later("Memory"), side, number)
        elif node.record is not None:
            self._go_to(node.record)
        else:
            follow(self._session, node)

    def _link_selected(self) -> None:
        if self._listing and self.table.selected_count:
            citations = self._listing.standings.citations
            LinkForm(
                self, self._session, self._tenant, citations, self.table.selected_count, self.table.selection_source()
            ).open()

    def declare_conflict(self) -> None:
        if self.table.selected_count != 2 or self._listing is None:
            tell(
                self,
                tr("Choose two records"),
                tr("Hold Ctrl (Cmd on a Mac) and click the two records that contradict each other."),
            )
        else:
            actions = Actions(self, self._session, self._tenant, self._listing.standings.citations.register)
            actions.declare_conflict(records=tuple(each.number for each in self.table.selected))


def _narrowed(
    tenant: Tenant, asked: Asked, what: str, name: str, progress: Progress
) -> tuple[Asked, Collection[int] | None, str]:
    """The question, the records, and a sentence that says which those are."""
    if not what:
        return asked, None, ""
    if what == "worksheet":
        reviewed = worksheets.review(tenant, name)
        sheet = reviewed.worksheet.sheet
        words = tr("The records of “{heading}”, judged for its question and its date.", heading=sheet.heading)
        return sheet.asked, set(reviewed.examination.sources.numbers), words
    if what in _CHANGES:
        return asked, set(changes_of(tenant, int(name))[what]), _CHANGES[what]
    standings = browse(tenant, asked, Filters(only=()), Order(), progress).standings
    memory = standings.memory
    if what == "relying":
        return (
            asked,
            records_referring(memory, standings.citations.register, [key_of(name)]),
            tr("The records that refer to {name}, directly or through others.", name=name),
        )
    record = memory.records[int(name)]
    if what == "below":
        return (
            asked,
            set(memory.children.get(record.number, ())),
            tr("The records that derive directly from {id}.", id=record.id),
        )
    return (
        asked,
        set(memory.parents.get(record.number, ())),
        tr("The records from which {id} derives directly.", id=record.id),
    )
