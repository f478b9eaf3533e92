"""The Worksheets page: the list, and the editor in its place while one is open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QStackedLayout

from exports.sheets.worksheet_file import export_worksheet
from gui.session import Page, Session
from gui.theme import Tone
from gui.widgets import files
from gui.widgets.basics import STRETCH, Text, button, column, menu_button, panel, row
from gui.widgets.fields import Choice
from gui.widgets.keyboard import InReadingOrder
from gui.widgets.rights import Needing
from gui.widgets.tables.table import Column, Table, time_column
from gui.worksheets.editor import Editor, state_of
from gui.worksheets.importing import take_worksheet
from models.operations.worksheets import worksheets
from models.rules.common.language import Labels, number, tr, tr_later
from models.rules.memory.search import text_matcher
from models.rules.worksheets.examined import ExaminedWorksheet
from models.rules.worksheets.wording import headline
from models.rules.worksheets.worksheet import SECTIONS, Sheet
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    title: str
    state: str
    tone: Tone
    question: str
    answer: str
    answered: int
    changed: datetime
    views: frozenset[str]


def summarise(reviewed: ExaminedWorksheet) -> Summary:
    worksheet, examination = reviewed.worksheet, reviewed.examination
    sheet, sections = worksheet.sheet, reviewed.sections.values()
    state, tone = state_of(worksheet)
    views = {"archived"} if worksheet.archived else {"all", worksheet.state}
    if reviewed.out_of_date and not worksheet.archived:
        state, tone = tr("{state}, out of date", state=state), "bad"
        views.add("out_of_date")
    elif any(each.differences for each in sections) and not worksheet.archived:
        state, tone = tr("{state}, differs", state=state), "warning"
    purposes = {"history": tr("History", "purpose"), "execution": tr("Execution"), "planning": tr("Planning")}
    about = " / ".join(filter(None, (", ".join(sheet.named_policies), sheet.resource, sheet.action)))
    return Summary(
        id=worksheet.id,
        title=sheet.heading,
        state=state,
        tone=tone,
        question=f"{purposes.get(sheet.purpose, sheet.purpose)}: {about or '…'}",
        answer=headline(examination.resolution) if examination.resolution else "",
        answered=sum(each.is_done for each in sections),
        changed=worksheet.changed_at,
        views=frozenset(views),
    )


_VIEWS = Labels(
    {
        "all": tr_later("All"),
        "draft": tr_later("Drafts"),
        "submitted": tr_later("To sign off"),
        "signed_off": tr_later("Signed off"),
        "out_of_date": tr_later("Out of date"),
        "archived": tr_later("Archived"),
    }
)


class WorksheetsPage(Page, InReadingOrder):
    search_hint = tr_later("Search worksheets")

    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__(session, tenant)
        self.editor: Editor | None = None
        self._summaries: Sequence[Summary] = ()
        self.view = Choice(_VIEWS)
        self.view.setAccessibleName(tr("Show"))
        self.view.setMinimumContentsLength(16)
        self.table: Table[Summary] = Table(
            tr("Worksheets"),
            session.runner,
            [
                Column(tr("Question"), lambda each: each.title),
                Column(tr("State"), lambda each: each.state, 22, lambda each: each.tone),
                Column(tr("Scope"), lambda each: each.question),
                Column(tr("The register's answer"), lambda each: each.answer),
                Column(
                    tr("Done", "sections answered"),
                    lambda each: tr("{answered} of {count}", answered=each.answered, count=len(SECTIONS)),
                    8,
                ),
                time_column(tr("Changed"), lambda each: each.changed, session.zone),
            ],
            lambda each: each.id,
        )
        opener = button(tr("Open"), self._open_current)
        excel = menu_button(
            tr("Excel"),
            (tr("Import a filled worksheet…"), Needing("prepare", self.take_file)),
            (tr("Save a blank worksheet…"), self._save_blank),
        )
        new = button(tr("New worksheet"), Needing("prepare", self.new), "plus", primary=True)
        head = row(Text(tr("Worksheets"), "title", wrap=False), STRETCH, new, excel)
        self._list = panel(column(head, row(self.view, opener, STRETCH), self.table, margins=14))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._list)
        self.view.edited.connect(self._filter)
        self.table.opened.connect(self._open_current)
        self.table.chosen.connect(lambda: opener.setEnabled(self.table.current is not None))

    def refresh(self) -> None:
        if self.editor:
            self.editor.draft.reload()
        else:
            tenant = self.tenant
            self.session.runner.read(self, lambda: list(map(summarise, worksheets.review_all(tenant))), self._show)

    def _show(self, summaries: list[Summary]) -> None:
        self._summaries = sorted(summaries, key=lambda each: each.changed, reverse=True)
        self.view.offer(
            {
                name: f"{label} ({number(sum(name in each.views for each in summaries))})"
                for name, label in _VIEWS.items()
            }
        )
        self._filter()

    def _filter(self) -> None:
        matches = text_matcher(self.search_text)
        rows = [
            each
            for each in self._summaries
            if self.view.value() in each.views and matches(f"{each.id} {each.title} {each.question} {each.answer}")
        ]
        empty = tr("No worksheets yet. A worksheet holds one question and its evidence: choose New worksheet.")
        self.table.show_rows(
            rows, tr("Nothing fits. Change the filter or the search.") if self._summaries else empty, select_first=True
        )

    def search(self, text: str) -> None:
        super().search(text)
        self._filter()
        if text:
            self.close_editor()

    def reveal(self, what: str, name: str) -> None:
        if what == "new":
            self.new()
        elif what == "open":
            self.open_worksheet(name)
        else:
            self.search_text = ""
            self.view.set_value(name)
            self._filter()
            self.close_editor()

    def new(self) -> None:
        self.session.write(self, lambda: worksheets.start_worksheet(self.tenant, Sheet()), self.open_worksheet)

    def _open_current(self) -> None:
        if summary := self.table.current:
            self.open_worksheet(summary.id)

    def open_worksheet(self, worksheet_id: str) -> None:
        def make(reviewed: ExaminedWorksheet) -> None:
            # Making it and showing it in one go would hold the window for too long.
            editor = Editor(self.session, self.tenant, reviewed)
            self.session.runner.read(self, lambda: None, lambda _: show(editor), key="open")

        def show(editor: Editor) -> None:
            self._replace_editor(editor)
            editor.closed.connect(self.close_editor)
            (editor.title if editor.draft.editable else editor.cards["purpose"]).setFocus()

        def load() -> None:
            self.session.runner.read(self, lambda: worksheets.review(self.tenant, worksheet_id), make, key="open")

        self.leave(load, lambda: None)

    def close_editor(self) -> None:
        def close() -> None:
            had_focus = self.isAncestorOf(self.window().focusWidget() or self)
            self._replace_editor(None)
            if had_focus:
                self.table.setFocus()
            if self.session.why_not("read", self.tenant.id):
                # It outlived its grant only for the sake of the edits.
                self.session.changed.emit()
            else:
                self.refresh()

        if self.editor:
            self.leave(close, lambda: None)

    def _replace_editor(self, editor: Editor | None) -> None:
        if self.editor:
            self._stack.removeWidget(self.editor)
            self.editor.deleteLater()
        self.editor = editor
        if editor:
            self._stack.addWidget(editor)
        self._stack.setCurrentWidget(editor or self._list)

    @property
    def has_unsaved_work(self) -> bool:
        return self.editor is not None and self.editor.draft.unsaved

    def leave(self, then: Callable[[], object], stay: Callable[[], object]) -> None:
        if self.editor:
            self.editor.leave(then, stay)
        else:
            then()

    def _save_blank(self) -> None:
        if path := files.choose_target(self, tr("Save a blank worksheet"), tr("Worksheet") + ".xlsx", files.WORKBOOKS):

            def write(_: object) -> None:
                export_worksheet(None, path, tenant=self.tenant.id)

            self.session.runner.with_progress(self, tr("Writing"), write, lambda _: files.offer_to_open(self, path))

    def take_file(self, path: Path | None = None) -> None:
        if path := path or files.choose_file(self, tr("Import a filled worksheet"), files.WORKBOOKS):
            self.leave(lambda: take_worksheet(self, self.session, self.tenant, path, self.open_worksheet), lambda: None)
