"""One record: its provenance, its links, its history and its raw form."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase, QKeySequence
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QTabWidget, QToolButton

from exports.graphs.lineage import export_provenance
from gui import theme
from gui.memory.graph import GraphView, TreeView
from gui.memory.large_graph import LargeGraph
from gui.memory.link_list import LinkList, needs_another_look
from gui.memory.summary import Summary
from gui.session import Session
from gui.widgets import files
from gui.widgets.basics import (
    STRETCH,
    Item,
    Text,
    button,
    column,
    facts,
    menu_button,
    panel,
    refill,
    row,
    scrolled,
)
from gui.widgets.comparison import ChangedText
from gui.widgets.form import SimpleForm, reason_field
from gui.widgets.rights import Needing
from models.operations.findings.handling import confirm_records
from models.operations.memory.memory import RecordDetail, record_detail
from models.operations.memory.origins import OriginInWords, origin_in_words
from models.operations.provenance.graphs import graph_of_record
from models.rules.common.comparison import Piece, compare_words
from models.rules.common.language import tr
from models.rules.common.times import show_instant
from models.rules.findings.boundaries import authority_of, kind_label
from models.rules.memory.importing.assumptions import assumption_in_words
from models.rules.memory.record import Record
from models.rules.memory.standing import Standings
from models.rules.policies.wording import with_titles
from models.rules.provenance.graph import Graph, Node, record_key
from models.rules.provenance.layout import Layout, lay_out
from models.workspace.workspace import Tenant

_MAX_STEPS, _MAX_REVISIONS = 30, 10


@dataclass(frozen=True, slots=True)
class _Found:
    record: Record
    because: str
    origin: OriginInWords
    detail: RecordDetail
    changes: dict[int, list[Piece]]
    """By a revision's place in the history: how it differs from the one before."""
    graph: Graph
    layout: Layout
    spoken: bool
    """Whether it rests on a user's words, and waits to be confirmed."""


def _tool(icon: str, name: str, action: Callable[[], object], key: QKeySequence.StandardKey) -> QToolButton:
    tool = QToolButton()
    tool.setIcon(theme.icon(icon))
    tool.setAutoRaise(True)
    tool.setShortcut(QKeySequence(key))
    tool.setAccessibleName(name)
    tool.setToolTip(f"{name} ({tool.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
    tool.clicked.connect(lambda: action())
    return tool


class Detail(QFrame):
    followed = Signal(Node)
    revisited = Signal(int)

    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self.setProperty("card", True)
        self._session, self._tenant = session, tenant
        self.graph, self.tree, self.raw = GraphView(), TreeView(), QPlainTextEdit()
        self.raw.setReadOnly(True)
        self.raw.setTabChangesFocus(True)
        self.raw.setAccessibleName(tr("Raw record"))
        self.raw.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._about, self._links, self._history = (column(margins=8, spacing=10) for _ in range(3))
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self.tabs.tabBar().setAccessibleName(tr("Views of the record"))
        self._trail: list[int] = []
        self._place = -1
        self._shown: tuple[Standings, int] | None = None
        self._back = _tool("arrow-left", tr("Back"), partial(self._step, -1), QKeySequence.StandardKey.Back)
        self._forward = _tool("arrow-right", tr("Forward"), partial(self._step, 1), QKeySequence.StandardKey.Forward)
        zooms = (
            _tool("zoom-out", tr("Zoom out"), partial(self.graph.zoom, 1 / 1.25), QKeySequence.StandardKey.ZoomOut),
            _tool("zoom-in", tr("Zoom in"), partial(self.graph.zoom, 1.25), QKeySequence.StandardKey.ZoomIn),
        )
        export = menu_button(
            tr("Export"),
            (tr("As a drawing (SVG)…"), partial(self._export, "svg")),
            (tr("As W3C PROV-JSON…"), partial(self._export, "json")),
        )
        self.summary = Summary([self._back, self._forward], self._confirm, lambda: self.tabs.setCurrentIndex(2))
        """Stands under the table, which leaves the graph all the height here."""
        tools = row(
            *zooms,
            button(tr("Fit", "zoom"), self.graph.fit),
            button(tr("Enlarge"), self._enlarge),
            STRETCH,
            export,
            spacing=4,
        )
        self.tabs.addTab(panel(column(self.graph, tools, spacing=2)), tr("Provenance"))
        self.tabs.addTab(self.tree, tr("Tree"))
        for layout, title in (
            (self._links, tr("Links", "tab")),
            (self._about, tr("Record", "noun")),
            (self._history, tr("History")),
        ):
            self.tabs.addTab(scrolled(layout), title)
        self.tabs.addTab(self.raw, tr("Raw"))
        self._placeholder = Text(
            tr("Choose a record to see why it stands as it does, and where it came from."), "muted"
        )
        self.setLayout(column(self._placeholder, self.tabs, margins=12))
        self.tabs.hide()
        self.graph.followed.connect(self.followed)
        self.tree.followed.connect(self.followed)

    def show_record(self, number: int | None, standings: Standings | None) -> None:
        if limited := self._session.why_not("read", self._tenant.id):
            self._placeholder.setText(tr("Your grant shows the list of records, without their details."))
        if number is None or standings is None or limited:
            self._session.runner.read(self, lambda: None, lambda _: self._turn(False))
            return
        tenant, known_at = self._tenant, self._session.known_at
        if self._trail[self._place : self._place + 1] != [number]:
            self._trail[self._place + 1 :] = [number]
            self._place = len(self._trail) - 1
        self._back.setEnabled(self._place > 0)
        self._forward.setEnabled(self._place < len(self._trail) - 1)

        def work() -> _Found:
            graph, detail = (
                graph_of_record(tenant, standings, number, known_at, compact=True),
                record_detail(tenant, number, known_at),
            )
            texts = [(at, step.text) for at, step in enumerate(detail.history) if step.is_revision][-_MAX_REVISIONS:]
            changes = {at: compare_words(old, new) for (_, old), (at, new) in pairwise(texts)}
            origin = origin_in_words(tenant, number, known_at)
            records = standings.memory.records
            unconfirmed = standings[number] == "unverified" and not records[number].confirmed
            return _Found(
                standings.memory.records[number],
                standings.because(number),
                origin,
                detail,
                changes,
                graph,
                lay_out(graph),
                unconfirmed and any(records[each].from_user for each in standings.memory.with_ancestors([number])),
            )

        self._session.runner.read(self, work, lambda found: self._show(found, standings))

    def _step(self, by: int) -> None:
        if 0 <= self._place + by < len(self._trail):
            self._place += by
            self.revisited.emit(self._trail[self._place])

    def _enlarge(self) -> None:
        if self._shown:
            (standings, number), tenant, known_at = self._shown, self._tenant, self._session.known_at

            def work() -> tuple[Graph, Layout]:
                return (graph := graph_of_record(tenant, standings, number, known_at)), lay_out(graph)

            def show(found: tuple[Graph, Layout]) -> None:
                large = LargeGraph(self, *found, record_key(number))
                large.followed.connect(self.followed)
                large.open()

            self._session.runner.read(self, work, show, key="large")

    def _export(self, suffix: str) -> None:
        if self._shown and (
            path := files.choose_target(
                self,
                tr("Export the provenance"),
                ".".join((tr("Provenance"), suffix)),
                tr("{format} files (*.{suffix})", format=suffix.upper(), suffix=suffix),
            )
        ):
            (standings, number), tenant, known_at = self._shown, self._tenant, self._session.known_at

            def write(_: object) -> None:
                export_provenance(tenant, standings, number, path, known_at)

            self._session.runner.with_progress(self, tr("Exporting"), write, lambda _: files.offer_to_open(self, path))

    def _turn(self, shown: bool) -> None:
        self.tabs.setVisible(shown)
        self.summary.setVisible(shown)
        self._placeholder.setHidden(shown)

    def _show(self, found: _Found, standings: Standings) -> None:
        record, detail, graph, layout = found.record, found.detail, found.graph, found.layout
        self._shown = standings, record.number
        zone, links = self._session.zone, LinkList(self, self._session, self._tenant, record, standings)
        self._turn(True)
        because = with_titles(found.because, standings.citations.register)
        self.summary.show_record(record.id, standings[record.number], because, found.origin, detail)
        self.summary.show_waiting(
            spoken=found.spoken and self._can_confirm, carried=any(map(needs_another_look, links.links))
        )
        self.graph.show_graph(graph, layout, record_key(record.number))
        self.tree.show_graph(graph, record_key(record.number))
        self.raw.setPlainText(detail.raw)
        refill(self._about, *self._confirmation(record), self._particulars(record, detail), STRETCH)
        refill(self._links, *links.lines(), STRETCH)
        steps = (
            column(
                Text(each.what),
                *([ChangedText(found.changes[at])] if at in found.changes else [Text(each.text)] if each.text else []),
                Text(tr("{time}, by {actor}", time=show_instant(each.time, zone), actor=each.actor), "muted"),
                spacing=1,
            )
            for at, each in reversed(list(enumerate(detail.history))[-_MAX_STEPS:])
        )
        refill(self._history, *steps, STRETCH)

    @property
    def _can_confirm(self) -> bool:
        return not (self._session.known_at or self._session.workspace.read_only)

    def _confirmation(self, record: Record) -> Iterator[Item]:
        if self._can_confirm and not record.confirmed:
            words = Text(tr("Nobody has confirmed this record."), "muted")
            yield row(words, button(tr("Confirm…"), Needing("memory", self._confirm)), grow=words)

    def _confirm(self) -> None:
        if self._shown is None:
            return
        standings, number = self._shown
        record = standings.memory.records[number]

        def act(form: SimpleForm) -> None:
            work = partial(confirm_records, self._tenant, [record], form.values()["reason"])
            self._session.write(form, work, lambda _: form.accept(), form.refuse)

        intro = tr(
            "You state that {id} is right to keep where it is. Agents may then recall it as context. It holds until"
            " the record's text changes.",
            id=record.id,
        )
        SimpleForm(self, tr("Confirm the record"), tr("Confirm"), intro, reason_field(), act).open()

    def _particulars(self, record: Record, detail: RecordDetail) -> Item:
        item, zone = detail.item, self._session.zone
        times = {
            tr("Created"): item.created_at,
            tr("Updated"): item.updated_at,
            tr("Valid from"): item.valid_from,
            tr("Expires"): item.expires_at,
            tr("Revoked"): item.revoked_at,
        }
        return facts(
            (tr("Text"), item.text),
            (tr("Source"), record.source),
            (tr("Source version"), item.source_version),
            (tr("Revision"), str(record.revision)),
            (tr("Subject"), record.subject),
            (tr("Namespace"), item.namespace),
            (tr("Kind"), kind_label(item.kind)),
            (tr("Authority", "of a record"), authority_of(item.kind)),
            (tr("Classification"), item.classification or tr("None given, so internal")),
            *((name, show_instant(time, zone)) for name, time in times.items() if time),
            (tr("Confirmed"), tr("Yes") if item.confirmed == "true" else item.confirmed),
            (tr("Role"), item.role),
            (tr("Run", "of an agent"), item.run_id),
            (tr("Session"), item.session_id),
            (tr("Assumed"), " ".join(map(assumption_in_words, item.assumptions))),
        )
