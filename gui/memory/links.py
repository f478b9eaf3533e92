"""The form in which a person links records to a version, a clause, another record or a document."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from gui.session import Session
from gui.widgets.fields import Choice, Line
from gui.widgets.form import Form
from gui.widgets.messages import tell
from models.operations.matching.suggestions import link_in_bulk
from models.operations.memory import memory
from models.operations.memory.listing import RecordRow
from models.rules.common.errors import BadInput
from models.rules.common.language import Labels, plural, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.common.times import show
from models.rules.matching.suggestions import left_out_in_words
from models.rules.policies.citation import Citations
from models.rules.policies.clauses.clause import Clause
from models.rules.policies.explain import term
from models.rules.policies.provisions import Document, Provision, Version
from models.rules.policies.wording import title_of
from models.workspace.workspace import Tenant

_RELATIONS = Labels(
    {
        "cites": tr_later("It restates a version or an exception"),
        "contradicts": tr_later("It says something else than a rule in force"),
        "mentions": tr_later("It only mentions one (its standing does not change)"),
        "derived_from": tr_later("It was derived from another record"),
        "document": tr_later("It comes from a document"),
    }
)


class ClauseChoice(Choice):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumContentsLength(70)

    def offer_clauses(self, clauses: Iterable[Clause], none: str) -> None:
        """`none` names the first choice, which is no clause."""
        self.offer({"": none, **{each.id: " ".join(f"{each.number} {each.text[:160]}".split()) for each in clauses}})


class LinkForm(Form):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        tenant: Tenant,
        citations: Citations,
        count: int,
        records: Callable[[], Iterable[RecordRow]],
    ) -> None:
        intro = tr("The link is recorded under your name, and holds for the text as it is now.")
        super().__init__(
            parent,
            plural(count, tr_later("Link {count:,} record"), tr_later("Link {count:,} records")),
            tr("Link"),
            intro,
        )
        self._session, self._tenant, self._records, self._count = session, tenant, records, count
        self._citations, self._register, self._behind = citations, citations.register, parent
        self._relation, self._target = Choice(_RELATIONS), Choice()
        self._target.activated.connect(self._show_start)
        relation = self.field("relation", tr("How it relates"), self._relation)
        self._chosen, self._typed = (
            self.field("choice", tr("To", "link target"), self._target),
            self.field("target", tr("The id of that record"), Line()),
        )
        self._clause = ClauseChoice()
        self._narrowed = self.field("clause", tr("Clause"), self._clause)
        self._target.edited.connect(self._offer_clauses)
        self.add(
            relation, self._chosen, self._narrowed, self._typed, self.field("reason", tr("Reason (optional)"), Line())
        )
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 92)
        self._relation.edited.connect(self._offer_targets)
        self._offer_targets()

    def _offer_targets(self) -> None:
        relation = self._relation.value()
        self._typed.setHidden(relation != "derived_from")
        self._chosen.setHidden(relation == "derived_from")
        options = {each.name: self._about(each) for each in self._register.provisions()}
        if relation == "document":
            options = {each.id: _about_document(each) for each in self._register.documents.values()}
        self._target.offer({"": tr("Choose…") if options else tr("There is none in the register"), **options})
        self._offer_clauses()

    def _offer_clauses(self) -> None:
        to_register = self._relation.value() not in ("derived_from", "document")
        version = self._register.find(self._target.value() or "") if to_register else None
        clauses = self._register.clauses(version) if isinstance(version, Version) else ()
        self._clause.offer_clauses(clauses, tr("The whole version"))
        self._narrowed.setHidden(not clauses)

    def _show_start(self) -> None:
        """A long list can be typed in, and its field would show a name's end and not its ref."""
        if line := self._target.lineEdit():
            line.setCursorPosition(0)

    def _about(self, provision: Provision) -> str:
        zone = self._register.zone
        dates = term(provision, zone) if provision.end else tr("from {time}", time=show(provision.start, zone))
        parts = provision.name, self._citations[provision.name].label, dates, " ".join(title_of(provision)[:40].split())
        return " · ".join(filter(None, parts))

    def submit(self) -> None:
        values = self.values()
        target = values["clause"] or values["target" if values["relation"] == "derived_from" else "choice"]
        if not target.strip():
            raise BadInput(
                tr("Say what to link it to."), "target" if values["relation"] == "derived_from" else "choice"
            )

        def work(progress: Progress) -> int:
            arguments = self._tenant, self._records(), values["relation"], target, values["reason"], progress
            if self._count > 1:
                return link_in_bulk(*arguments)[1]
            memory.link_records(*arguments)
            return 0

        def done(left: int) -> None:
            self._session.changed.emit()
            self.accept()
            if left:
                tell(self._behind, tr("Some records were not linked"), left_out_in_words(left))

        self._session.runner.with_progress(self, tr("Linking"), work, done, self.refuse)


def _about_document(document: Document) -> str:
    parts = (
        document.name,
        document.version and tr("version {version}", version=document.version),
        f"SHA-256 {document.sha256[:8]}…",
    )
    return " · ".join(filter(None, parts))
