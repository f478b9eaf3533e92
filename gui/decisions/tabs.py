"""The Decisions page's tabs for the approval queue and for bundle revisions."""

from PySide6.QtWidgets import QWidget

from gui.decisions.describe import STATE_TONES, input_lines, question_of, reason_lines, state_in_words
from gui.policies.change import SimpleChange
from gui.session import Session
from gui.widgets.basics import STRETCH, Text, button, column, panel, refill, row, scrolled
from gui.widgets.fields import Field, Ticks
from gui.widgets.form import SimpleForm, reason_field
from gui.widgets.splitter import remembered_splitter
from gui.widgets.table import Column, Table
from models.rules import changes
from models.rules.approvals import STATE_LABELS, Status
from models.rules.explain import listed
from models.rules.language import tr
from models.rules.register import Register
from models.rules.times import show_instant
from models.workspace import gate
from models.workspace.workspace import Tenant


class QueueTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        columns: list[Column[Status]] = [
            Column(tr("State"), lambda each: STATE_LABELS[each.state], 18, lambda each: STATE_TONES[each.state]),
            Column(tr("Request"), lambda each: question_of(each.decision)),
            Column(tr("Asked by"), lambda each: each.decision.requester, 14),
            Column(
                tr("When"),
                lambda each: show_instant(each.decision.decided_at, session.zone),
                21,
                order=lambda each: each.decision.decided_at,
            ),
        ]
        self.table = Table(tr("Approval queue"), session.runner, columns, lambda each: each.decision.id)
        self._about = column(margins=12)
        card = panel(column(scrolled(self._about), margins=1), card=True)
        self.setLayout(column(remembered_splitter(session.settings, "queue", (self.table, 58), (card, 42))))
        self.table.chosen.connect(self._show_request)

    def show_queue(self, queue: list[Status]) -> None:
        rows = [
            *(each for each in queue if each.state == "pending"),
            *(each for each in reversed(queue) if each.state != "pending"),
        ]
        self.table.show_rows(rows, tr("No request has needed a person's approval."), select_first=True)

    def _show_request(self) -> None:
        status = self.table.current
        if status is None:
            refill(self._about, Text(tr("Requests that the gate holds for approval wait here."), "muted"), STRETCH)
            return
        decision = status.decision
        answers = row(
            button(tr("Approve…"), lambda: self._answer(status, True), primary=True),
            button(tr("Deny…"), lambda: self._answer(status, False)),
            STRETCH,
        )
        own = Text(tr("You made this request, so another person must approve or deny it."), "strong")
        answering = own if gate.is_requester(self._tenant, decision) else panel(answers)
        refill(
            self._about,
            Text(question_of(decision), "heading"),
            Text(
                tr("{id}, checked against {names}", id=decision.id, names=listed(decision.hashes) or tr("no version")),
                "muted",
            ),
            *reason_lines(decision),
            Text(tr("Input"), "strong"),
            input_lines(decision),
            *(
                Text(tr("It cites {id}, which was {standing}.", id=each.id, standing=each.standing.replace("_", " ")))
                for each in decision.cited[:20]
            ),
            answering if status.state == "pending" else Text(state_in_words(status, self._session.zone), "strong"),
            STRETCH,
        )

    def _answer(self, status: Status, approve: bool) -> None:
        def act(form: SimpleForm) -> None:
            reason = form.values()["reason"]
            self._session.write(
                form,
                lambda: gate.review_decision(self._tenant, status.decision.id, approve=approve, reason=reason),
                lambda _: form.accept(),
                form.refuse,
            )

        verb = tr("Approve") if approve else tr("Deny")
        intro = tr("Your approval holds for exactly this input, and lapses if the versions that apply change.")
        SimpleForm(
            self,
            tr("{verb} the request", verb=verb),
            verb,
            intro if approve else tr("A denial is final for this request."),
            reason_field(),
            act,
        ).open()


class RevisionsTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        self._register: Register | None = None
        columns: list[Column[tuple[str, int]]] = [
            Column(tr("Bundle revision"), lambda each: each[0]),
            Column(
                tr("Stands for"),
                lambda each: listed(self._versions(each[0])) or tr("Not mapped"),
                tone=lambda each: "good" if self._versions(each[0]) else "neutral",
            ),
            Column(tr("Decisions"), lambda each: f"{each[1]:,}", 10, order=lambda each: each[1]),
        ]
        self.table = Table(tr("Bundle revisions"), session.runner, columns, lambda each: each[0])
        mapper = button(tr("Map to versions…"), self._map)
        intro = Text(
            tr("OPA logs which bundle was loaded. Where a decision names no version, this table says which that was."),
            "muted",
        )
        self.setLayout(column(row(mapper, intro, grow=intro), self.table))
        self.table.chosen.connect(lambda: mapper.setEnabled(self.table.current is not None))
        self.table.opened.connect(self._map)

    def _versions(self, revision: str) -> tuple[str, ...]:
        return self._register.revisions.get(revision, ()) if self._register else ()

    def show_revisions(self, register: Register, seen: dict[str, int]) -> None:
        self._register = register
        rows = list((dict.fromkeys(register.revisions, 0) | seen).items())
        self.table.show_rows(rows, tr("No imported decision names a bundle revision."), select_first=True)

    def _map(self) -> None:
        if self._register and (current := self.table.current):
            options = {each.name: f"{each.name}   {each.title}" for each in self._register.versions()}
            fields: dict[str, tuple[str, Field]] = {"versions": (tr("Versions"), Ticks(options, lines=10))}
            words = (
                tr("Map a bundle revision"),
                tr("Save"),
                tr("Tick the versions that {current} put into effect.", current=current[0]),
            )
            SimpleChange(
                self,
                self._session,
                self._tenant,
                words,
                fields,
                lambda values: changes.map_revision(current[0], values["versions"]),
                {"versions": self._versions(current[0])},
            ).open()
