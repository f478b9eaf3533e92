"""Finds what is held about one person, lets somebody take other people's data out, and exports it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from exports.sheets.subject_report import export_subject_report
from gui.privacy.erasure_forms import TargetForm
from gui.privacy.items import ItemList
from gui.session import Session
from gui.theme import Tone
from gui.widgets import files
from gui.widgets.basics import STRETCH, Notice, button, row
from gui.widgets.fields import Paragraphs
from gui.widgets.form import Form
from models.operations.privacy.subject_report import gather_report
from models.rules.common.language import tr
from models.rules.privacy.access_report import AccessReport, for_sending
from models.rules.privacy.footprint import Item
from models.workspace.workspace import Tenant


class SubjectReportForm(TargetForm):
    def __init__(self, parent: QWidget, session: Session, tenant: Tenant) -> None:
        intro = tr("A workbook of what is held about one person, where it came from and who received it.")
        super().__init__(parent, tenant, (tr("Subject report"), tr("Search"), intro), ("subject",))
        self._tab, self._session = parent, session

    def submit(self) -> None:
        tenant, target = self.tenant, self.target()

        def show(report: AccessReport) -> None:
            self.accept()
            OthersForm(self._tab, self._session, tenant, report).open()

        self._session.runner.with_progress(
            self,
            tr("Making the report"),
            lambda progress: gather_report(tenant, target().ids, progress),
            show,
            self.refuse,
        )


class OthersForm(Form):
    """Shows each item as the person will read it."""

    enter_confirms = False

    def __init__(self, parent: QWidget, session: Session, tenant: Tenant, report: AccessReport) -> None:
        intro = tr(
            "Other people's ids are removed already. Read each item, and take out what else belongs to others. What"
            " may be somebody else's is only counted, unless you quote it."
        )
        super().__init__(parent, tr("Remove other people's data"), tr("Export…"), intro, width=1200)
        self._tab, self._session, self._tenant, self._report = parent, session, tenant, report
        self._quoted = {each.label for each in report.items if each.certain}
        words = self.field("remove", tr("Words to remove, such as names"), Paragraphs(tr("One on each line"), lines=2))
        self.items = ItemList(session, self._fate, self._text, lines=6)
        quote, count = (
            button(tr("Quote"), partial(self._set, True)),
            button(tr("Only count"), partial(self._set, False)),
        )
        self.add(*([Notice(report.doubt)] if report.doubt else []), self.items, row(quote, count, STRETCH), words)
        self.fields["remove"].edited.connect(self.items.show_text)
        self.items.show_items(sorted(report.items, key=lambda each: (each.certain, not each.whose)))

    def _fate(self, item: Item) -> tuple[str, Tone]:
        return (tr("Quoted"), "good") if item.label in self._quoted else (tr("Only counted"), "warning")

    def _removed(self) -> Sequence[str]:
        return str(self.values()["remove"]).split("\n")

    def _text(self, item: Item) -> str:
        alone = replace(self._report, items=[item], entries=[e for e in self._report.entries if e.item.key == item.key])
        entries = for_sending(alone, [item.label], (), self._removed()).entries
        return "\n".join(text for each in entries for text in (each.text, each.raw) if text)

    def _set(self, quoted: bool) -> None:
        labels = {each.label for each in self.items.table.selected}
        self._quoted = self._quoted | labels if quoted else self._quoted - labels
        self.items.table.viewport().update()

    def submit(self) -> None:
        # File dialogs remember names, so the one suggested leaves the subject out.
        name = tr("Subject report {today}.xlsx", today=self._session.today())
        path = files.choose_target(self, tr("Subject report"), name, tr(files.WORKBOOKS))
        if path is None:
            self.set_busy(False)
            return
        counted = {each.label for each in self._report.items} - self._quoted
        prepare = partial(for_sending, self._report, set(self._quoted), counted, self._removed())

        def done(_: None) -> None:
            self.accept()
            self._session.changed.emit()
            quoted = tr(
                "Items quoted: {quoted:,}. Only counted: {counted:,}.", quoted=len(self._quoted), counted=len(counted)
            )
            listed = tr("It is now on the data-flow map, and an erasure will list it as a copy.")
            files.offer_to_open(self._tab, path, tr("The report"), quoted, listed)

        self._session.runner.with_progress(
            self,
            tr("Making the report"),
            lambda _: export_subject_report(self._tenant, prepare(), path),
            done,
            self.refuse,
        )
