"""The forms in which a person links records, and retracts links."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from gui.policies.describe import title_of
from gui.session import Session
from gui.widgets.fields import Choice, Line
from gui.widgets.form import Form, SimpleForm, reason_field
from models.rules.errors import BadInput
from models.rules.explain import counted
from models.rules.intake import Progress
from models.rules.memory import Link
from models.rules.register import Register
from models.workspace import memory
from models.workspace.browse import RecordRow
from models.workspace.workspace import Tenant

_RELATIONS = {
    "cites": "It restates a version or an exception",
    "mentions": "It only mentions one (its standing does not change)",
    "derived_from": "It was derived from another record",
    "document": "It comes from a document",
}
_RESTATEMENTS = {
    "retracted": ("Retract the link", "Retract", "The link stops counting, and stays in the history."),
    "mention": (
        "Make the link a mention",
        "Make it a mention",
        "The record still refers to it, but no longer takes its standing from it.",
    ),
    "stated": ("Restore the link", "Restore", "The link counts again."),
}


class LinkForm(Form):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        tenant: Tenant,
        register: Register,
        count: int,
        records: Callable[[], Iterable[RecordRow]],
    ) -> None:
        intro = "The link is recorded as asserted by you, and holds for the text as it is now."
        super().__init__(parent, f"Link {counted(count, 'record')}", "Link", intro)
        self._session, self._tenant, self._register, self._records = session, tenant, register, records
        self._relation, self._target = Choice(_RELATIONS), Choice()
        relation = self.field("relation", "How it relates", self._relation)
        self._chosen, self._typed = (
            self.field("choice", "To", self._target),
            self.field("target", "The id of that record", Line()),
        )
        self.add(relation, self._chosen, self._typed, self.field("reason", "Reason (optional)", Line()))
        self._relation.edited.connect(self._offer_targets)
        self._offer_targets()

    def _offer_targets(self) -> None:
        relation = self._relation.value()
        self._typed.setHidden(relation != "derived_from")
        self._chosen.setHidden(relation == "derived_from")
        options = {each.name: f"{each.name}   {title_of(each)[:60]}" for each in self._register.provisions()}
        if relation == "document":
            options = {each.id: each.name for each in self._register.documents.values()}
        self._target.offer({"": "Choose…" if options else "There is none in the register", **options})

    def submit(self) -> None:
        values = self.values()
        target = values["target" if values["relation"] == "derived_from" else "choice"]
        if not target.strip():
            raise BadInput("Say what to link it to.", "target" if values["relation"] == "derived_from" else "choice")

        def work(progress: Progress) -> None:
            memory.link_records(self._tenant, self._records(), values["relation"], target, values["reason"], progress)

        def done(_: None) -> None:
            self._session.changed.emit()
            self.accept()

        self._session.runner.with_progress(self, "Linking", work, done, self.refuse)


def restate(parent: QWidget, session: Session, tenant: Tenant, link: Link, state: str) -> None:
    def act(form: SimpleForm) -> None:
        reason = form.values()["reason"]
        session.write(
            form, lambda: memory.restate_link(tenant, link, state, reason), lambda _: form.accept(), form.refuse
        )

    SimpleForm(parent, *_RESTATEMENTS[state], reason_field(), act).open()
