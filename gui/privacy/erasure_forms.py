"""Choosing what a request is about, and previewing and confirming an erasure."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from gui.privacy.items import ItemList
from gui.session import Session
from gui.theme import Tone
from gui.widgets.basics import Text, column, panel
from gui.widgets.fields import Line, Paragraphs, Radios, Tick
from gui.widgets.form import Form
from models.operations.erasure.erasure import erase
from models.operations.erasure.plan import preview_erasure
from models.operations.privacy.targets import target_of
from models.rules.common.errors import BadInput, Cancelled
from models.rules.common.language import number, tr, tr_later
from models.rules.erasure import wording
from models.rules.erasure.plan import ErasurePlan, Target
from models.rules.privacy.footprint import Item
from models.rules.privacy.retention import TIERS, tier_label
from models.workspace.workspace import Tenant


def tier_grid(columns: Mapping[str, Mapping[str, int]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(28)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(len(columns) + 1, 1)
    for place, title in enumerate((tr("Tier"), *columns)):
        grid.addWidget(Text(title, "muted", wrap=False), 0, place)
    for line, tier in enumerate(TIERS, 1):
        for place, text in enumerate((tier_label(tier), *(number(each[tier]) for each in columns.values()))):
            grid.addWidget(Text(text, wrap=False), line, place)
    return grid


class TargetForm(Form):
    """It suggests no subjects, so that no id outlives the form."""

    def __init__(
        self,
        parent: QWidget,
        tenant: Tenant,
        words: tuple[str, str, str],
        kinds: Sequence[str] = tuple(wording.TARGETS),
    ) -> None:
        super().__init__(parent, *words)
        self.tenant = tenant
        choice = self.field("kind", "", Radios({kind: wording.TARGETS[kind] for kind in kinds}), "subject")
        person = column(
            self.field("subject", tr("Subject id"), Line(), hint=tr("Exactly as the records or decisions have it.")),
            self.field("also", tr("The person's other ids"), Paragraphs(tr("One on each line"), lines=2)),
        )
        records = column(
            self.field("records", tr("Record ids"), Paragraphs(tr("One on each line"))),
            self.field("whose", tr("Only of this subject"), Line(tr("Needed if several people have such a record"))),
            self.field("source", tr("Only from this source"), Line()),
        )
        self._parts = {"subject": panel(person), "records": panel(records)}
        self.add(choice, *self._parts.values())
        choice.setHidden(len(kinds) == 1)
        self._parts["records"].hide()
        self.fields["kind"].edited.connect(self._show_part)

    def propose(self, record_ids: Sequence[str], subject: str = "") -> None:
        self.fields["whose"].set_value(subject)
        self.fields["kind"].set_value("records")
        self.fields["records"].set_value("\n".join(record_ids))
        self._show_part()

    def propose_person(self, ids: Sequence[str]) -> None:
        self.fields["subject"].set_value(ids[0])
        self.fields["also"].set_value("\n".join(ids[1:]))

    def open(self) -> None:
        super().open()
        self.fields[self.values()["kind"]].setFocus()

    def _show_part(self) -> None:
        for kind, part in self._parts.items():
            part.setVisible(kind == self.values()["kind"])
        self.grow()

    def target(self) -> Callable[[], Target]:
        """To be called off the window's thread."""
        values = self.values()
        records, also = ([line for line in values[name].split("\n") if line.strip()] for name in ("records", "also"))
        return {
            "subject": partial(target_of, self.tenant, values["subject"], also=also),
            "records": partial(
                target_of, self.tenant, values["whose"].strip() or None, records, source=values["source"]
            ),
            "tenant": partial(target_of, self.tenant),
        }[values["kind"]]


def preview(parent: QWidget, session: Session, tenant: Tenant, target: Target, reason: str = "") -> None:
    """Works out what an erasure would do, and asks whether to do it."""

    def show(plan: ErasurePlan) -> None:
        ConfirmForm(parent, session, tenant, plan, reason).open()

    session.runner.with_progress(parent, tr("Previewing"), partial(preview_erasure, tenant, target), show)


class EraseForm(TargetForm):
    def __init__(self, parent: QWidget, session: Session, tenant: Tenant) -> None:
        intro = tr(
            "What is to be erased in tenant {id}? You will see what that reaches before anything is erased.",
            id=tenant.id,
        )
        super().__init__(parent, tenant, (tr("Erase"), tr("Preview"), intro))
        self._tab, self._session = parent, session

    def submit(self) -> None:
        tenant, target = self.tenant, self.target()

        def show(plan: ErasurePlan) -> None:
            self.accept()
            ConfirmForm(self._tab, self._session, tenant, plan).open()

        self._session.runner.with_progress(
            self, tr("Previewing"), lambda progress: preview_erasure(tenant, target(), progress), show, self.refuse
        )


class ConfirmForm(Form):
    enter_confirms = False

    def __init__(self, parent: QWidget, session: Session, tenant: Tenant, plan: ErasurePlan, reason: str = "") -> None:
        verb = tr("Record the blocked erasure") if plan.is_held else tr("Erase for good")
        super().__init__(parent, tr("Preview of the erasure"), verb, width=1200)
        self._session, self._tenant, self._plan = session, tenant, plan
        target = plan.target
        what = tr("Subject {subject}", subject=target.subject) if target.subject else wording.TARGETS[target.kind]
        what = tr("Records that are due") if target.due else tr("Erasure {id}", id=target.case) if target.case else what
        title = tr_later("All of {id}") if plan.kind == "tenant" else tr_later("{what}, in tenant {id}")
        self.add(Text(tr(title, what=what, id=tenant.id), "heading"))
        self._held = {each.key for each in plan.retained}
        self._possible = {each.key for each in plan.to_review}
        self._after_hold = {each.key for each in plan.after_hold}
        self.items = ItemList(session, self._fate)
        self.items.show_items([*plan.to_review, *plan.retained, *plan.after_hold, *plan.erased])
        counts = tr(
            "To erase: {erased:,}. Kept under legal hold: {held:,}. Restricted until you decide on each: {possible:,}.",
            erased=len(plan.erased),
            held=len(plan.retained),
            possible=len(plan.to_review),
        )
        if plan.after_hold:
            counts += " " + tr("To decide after the hold: {count:,}.", count=len(plan.after_hold))
        self.add(Text(counts), self.items)
        for title, lines in wording.preview_sections(plan):
            self.add(column(Text(title, "strong"), *map(Text, lines), spacing=2))
        hint = tr("Such as the request's reference. It is kept in the history, so leave out personal data.")
        self.add(self.field("reason", tr("Reason"), Line(), reason, hint))
        if target.whole_tenant:
            self.add(self.field("sure", tr("This cannot be undone. To confirm, type {id}", id=tenant.id), Line()))
        else:
            self.add(self.field("sure", "", Tick(tr("I understand that this cannot be undone"))))
        self.fields["sure"].edited.connect(lambda: self.confirm.setEnabled(self._is_sure()))
        self.confirm.setEnabled(False)

    def _fate(self, item: Item) -> tuple[str, Tone]:
        if item.key in self._after_hold:
            return tr("To decide later"), "neutral"
        if item.key in self._possible:
            return tr("To decide"), "warning"
        return (tr("Kept under hold"), "neutral") if item.key in self._held else (tr("To erase"), "bad")

    def _is_sure(self) -> bool:
        sure = self.values()["sure"]
        return bool(sure.strip() == self._tenant.id if self._plan.target.whole_tenant else sure)

    def submit(self) -> None:
        self._session.erasing.emit(self._erase, partial(self.set_busy, False))

    def _erase(self) -> None:
        tenant, plan, reason = self._tenant, self._plan, self.values()["reason"]
        self._session.runner.with_progress(
            self,
            tr("Erasing"),
            lambda progress: erase(tenant, plan.target, reason, seen=plan, progress=progress),
            lambda _: self._leave(),
            self._fail,
        )

    def _leave(self) -> None:
        self.accept()
        self._session.erased.emit()
        self._session.go(tr_later("Privacy"), "tab", tr_later("Erasure"))

    def _fail(self, error: Exception) -> None:
        if isinstance(error, BadInput | Cancelled):
            self.refuse(error)
        else:
            # It may have failed after the point of no return.
            self._leave()
            self._session.runner.failed.emit(error)
