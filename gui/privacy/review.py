"""Deciding on the items that an erasure could not tell to be the person's."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from exports.files import recorded_by, write_whole
from gui.privacy.erasure_forms import preview
from gui.privacy.items import ItemList
from gui.session import Session
from gui.widgets import files
from gui.widgets.fields import Line
from gui.widgets.form import Form
from models.operations.erasure.erasure import keep_items
from models.operations.erasure.undecided import document_to_review, items_to_review
from models.operations.privacy.data_flow import record_export
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.erasure.plan import Target
from models.rules.privacy.footprint import DOCUMENT, Item
from models.workspace.workspace import Tenant


class ReviewForm(Form):
    enter_confirms = False

    def __init__(self, parent: QWidget, session: Session, tenant: Tenant, case_id: str) -> None:
        intro = tr(
            "These may be the person's, or somebody else's. They are restricted until you decide. Choose one or"
            " several, read them, and erase or keep them."
        )
        super().__init__(parent, tr("Items to decide"), tr("Keep"), intro, width=1100)
        self._tab, self._session, self._tenant, self._case_id = parent, session, tenant, case_id
        self.items = ItemList(session, lines=7)
        self.add(self.items, self.field("reason", tr("Reason"), Line(tr("Kept in the history"))))
        self.add_button(tr("Erase…"), self._erase)
        self.copier = self.add_button(tr("Save a copy to read…"), self._save_copy)
        self.items.table.chosen.connect(self._offer_copy)
        self.closer.setText(tr("Close"))
        self._load()

    def _load(self) -> None:
        self._session.runner.read(self, partial(items_to_review, self._tenant, self._case_id), self._show)

    def _show(self, items: Sequence[Item]) -> None:
        self.set_busy(False)
        self.items.show_items(items)
        self._offer_copy()
        self.grow()
        if not items:
            self.accept()

    def _offer_copy(self) -> None:
        item = self.items.table.current
        self.copier.setEnabled(item is not None and item.kind == DOCUMENT)

    def _save_copy(self) -> None:
        def write(item: Item, path: Path) -> None:
            self._tenant.workspace.require_other_file(path)
            with recorded_by(lambda: record_export(self._tenant, documents=[str(item.ref)])):
                write_whole(path, document_to_review(self._tenant, item))

        if (item := self.items.table.current) and (path := files.choose_target(self, tr("Save a copy"), item.id)):
            self._session.write(self, partial(write, item, path), lambda _: self.set_busy(False), self.refuse)

    def unsaved(self) -> bool:
        return False

    def _chosen(self) -> tuple[str, ...]:
        return tuple(each.label for each in self.items.table.selected)

    def submit(self) -> None:
        if not self._chosen():
            raise BadInput(tr("Choose at least one item."))
        work = partial(keep_items, self._tenant, self._case_id, self._chosen(), self.values()["reason"])
        self._session.write(self, work, lambda _: self._go_on(), self.refuse)

    def _go_on(self) -> None:
        # The reason for keeping these must not become the reason for erasing the next.
        self.fields["reason"].set_value("")
        self._load()

    def _erase(self) -> None:
        if labels := self._chosen():
            target, reason = Target(case=self._case_id, items=labels), self.values()["reason"]
            self.accept()
            preview(self._tab, self._session, self._tenant, target, reason)
        else:
            self.notice.say(tr("Choose at least one item."))
