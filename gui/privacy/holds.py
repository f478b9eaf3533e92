"""The Holds tab: legal holds, which prevent erasure, and restrictions, which prevent use."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.privacy.erasure_forms import TargetForm, preview
from gui.session import Session
from gui.theme import Tone
from gui.widgets.basics import STRETCH, Text, button, column, row
from gui.widgets.fields import DateLine, Field, Line
from gui.widgets.form import SimpleForm, reason_field
from gui.widgets.messages import ask, tell
from gui.widgets.rights import Needing
from gui.widgets.tables.table import Column, Table, day_column
from models.operations.erasure.erasure import cases_to_finish
from models.operations.privacy import holds
from models.operations.privacy.requests import today_in
from models.operations.privacy.restrictions import Changed, RestrictedRow, list_restricted, restrict
from models.operations.privacy.targets import doubt_about
from models.rules.common.language import tr
from models.rules.erasure.plan import Target
from models.rules.erasure.wording import HOLD_STATES, UNKNOWN_SUBJECT, hold_scope
from models.rules.privacy.retention import Hold
from models.workspace.workspace import Tenant

_TONES: dict[str, Tone] = {"in_force": "good", "overdue": "warning", "released": "past"}


def _hold_fields(basis: str = "") -> dict[str, tuple[str, Field]]:
    line = Line(tr("Certificates show it, so leave out personal data"))
    line.set_value(basis)
    return {"basis": (tr("Legal basis"), line), "review_on": (tr("Review on"), DateLine())}


class HoldForm(TargetForm):
    def __init__(self, parent: QWidget, session: Session, tenant: Tenant) -> None:
        intro = tr("What is under a hold is kept by every erasure and sweep, until the hold is released.")
        super().__init__(parent, tenant, (tr("Place a legal hold"), tr("Place the hold"), intro))
        self._tab, self._session = parent, session
        self.add(*(self.field(name, *each) for name, each in _hold_fields().items()))

    def submit(self) -> None:
        tenant, find, values = self.tenant, self.target(), self.values()

        def work() -> str:
            target, basis, day = find(), values["basis"], values["review_on"]
            doubt = doubt_about(tenant, target.ids)
            holds.place_hold(
                tenant, basis=basis, review_on=day, subject=target.subject, also=target.also, records=target.records
            )
            return doubt

        def done(doubt: str) -> None:
            self.accept()
            if doubt:
                tell(self._tab, tr("The hold is placed"), f"{doubt} {tr(UNKNOWN_SUBJECT)}")

        self._session.write(self, work, done, self.refuse)


class RestrictForm(TargetForm):
    def __init__(self, parent: QWidget, session: Session, tenant: Tenant, restricted: bool) -> None:
        words = (
            (
                tr("Restrict use"),
                tr("Restrict"),
                tr("The data is kept, but agents and exports do not get it. For a person, later imports count too."),
            )
            if restricted
            else (
                tr("Lift a restriction"),
                tr("Lift"),
                tr("The records may be used again, as far as their standing allows."),
            )
        )
        super().__init__(parent, tenant, words, ("subject", "records"))
        self._tab, self._session, self._restricted = parent, session, restricted
        self.add(self.field("reason", *reason_field()["reason"]))

    def submit(self) -> None:
        tenant, find, reason, restricted = self.tenant, self.target(), self.values()["reason"], self._restricted

        def work() -> Changed:
            target = find()
            return restrict(
                tenant, reason, subject=target.subject, also=target.also, records=target.records, restricted=restricted
            )

        def done(changed: Changed) -> None:
            self.accept()
            if any(changed):
                self._session.announced.emit(
                    tr("Records changed: {records:,}. Decisions: {decisions:,}.", **changed._asdict())
                )
            else:
                tell(
                    self._tab,
                    tr("Nothing changed"),
                    tr("No record matches, or all of them were in that state already."),
                )

        self._session.write(self, work, done, self.refuse)


class HoldsTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        columns: list[Column[Hold]] = [
            Column(
                tr("State"), lambda each: HOLD_STATES[self._state(each)], 19, lambda each: _TONES[self._state(each)]
            ),
            Column(tr("Hold", "noun"), lambda each: each.id, 18),
            Column(tr("On", "hold"), hold_scope, 26),
            Column(tr("Legal basis"), lambda each: each.basis),
            day_column(tr("Review on"), lambda each: each.review_on, 18),
            Column(tr("Placed by"), lambda each: each.placed_by, 16),
        ]
        records: list[Column[RestrictedRow]] = [
            Column(tr("Record", "noun"), lambda each: each.record or tr("All of this person's data"), is_id=True),
            Column(tr("Subject"), lambda each: ", ".join(each.ids)),
            Column(tr("Namespace"), lambda each: each.namespace, 18),
            Column(tr("Source"), lambda each: each.source, 24),
        ]
        self.table = Table(tr("Legal holds"), session.runner, columns, lambda each: each.id)
        self.restricted = Table(tr("Restricted records"), session.runner, records, lambda each: each)
        self._for_a_hold = [
            button(tr("Renew…"), Needing("privacy", self._renew)),
            button(tr("Release…", "hold"), Needing("privacy", self._release)),
        ]
        self.table.row_actions = self._for_a_hold
        place = button(
            tr("Place a hold…"), Needing("privacy", lambda: HoldForm(self, session, tenant).open()), primary=True
        )
        self.setLayout(
            column(
                row(place, *self._for_a_hold, STRETCH),
                self.table,
                row(
                    Text(tr("Restricted from use"), "heading", wrap=False),
                    STRETCH,
                    button(
                        tr("Restrict use…"),
                        Needing("privacy", lambda: RestrictForm(self, session, tenant, True).open()),
                    ),
                    button(tr("Lift a restriction…"), Needing("privacy", self._lift)),
                ),
                self.restricted,
            )
        )
        self.table.chosen.connect(self._enable)
        self._enable()

    def _state(self, hold: Hold) -> str:
        return hold.state_on(today_in(self._tenant))

    def _enable(self) -> None:
        hold = self.table.current
        for each in self._for_a_hold:
            each.setEnabled(hold is not None and not hold.released)

    def refresh(self) -> None:
        runner = self._session.runner
        runner.read(self, partial(holds.list_holds, self._tenant), self._show_holds)
        empty = tr("No record is restricted. To keep records but stop their use, choose Restrict use.")
        show = partial(self.restricted.show_rows, empty=empty)
        runner.read(self, partial(list_restricted, self._tenant), show, key="restricted")

    def _show_holds(self, found: list[Hold]) -> None:
        rows = sorted(found, key=lambda each: (each.released, each.review_on))
        empty = tr("There are no legal holds. To keep records from being erased, choose Place a hold.")
        self.table.show_rows(rows, empty, select_first=True)

    def _lift(self) -> None:
        form = RestrictForm(self, self._session, self._tenant, False)
        if (chosen := self.restricted.current) and chosen.record:
            form.propose([chosen.record], *chosen.ids)
        elif chosen:
            form.propose_person(chosen.ids)
        form.open()

    def _renew(self) -> None:
        if hold := self.table.current:

            def act(form: SimpleForm) -> None:
                work = partial(holds.place_hold, self._tenant, hold_id=hold.id, **form.values())
                self._session.write(form, work, lambda _: form.accept(), form.refuse)

            intro = tr("Confirm the basis of {id}, and give the day of its next review.", id=hold.id)
            SimpleForm(self, tr("Renew the hold"), tr("Renew"), intro, _hold_fields(hold.basis), act).open()

    def _release(self) -> None:
        if hold := self.table.current:

            def act(form: SimpleForm) -> None:
                tenant, reason = self._tenant, form.values()["reason"]

                def work() -> list[str]:
                    holds.release_hold(tenant, hold.id, reason)
                    return [each.id for each in cases_to_finish(tenant, hold.id)]

                def done(blocked: list[str]) -> None:
                    form.accept()
                    if blocked:
                        self._offer_to_finish(blocked)

                self._session.write(form, work, done, form.refuse)

            intro = tr("This erases nothing. If {id} blocked an erasure, you can then finish that.", id=hold.id)
            SimpleForm(self, tr("Release the hold"), tr("Release", "hold"), intro, reason_field(), act).open()

    def _offer_to_finish(self, blocked: list[str]) -> None:
        finish = partial(preview, self, self._session, self._tenant, Target(case=blocked[0]), tr("Hold released"))
        text = tr(
            "This hold blocked {cases}. Each stays open, on the Erasure tab, until it is finished.",
            cases=", ".join(blocked),
        )
        ask(self, tr("Hold released"), text, (tr("Finish the erasure…"), finish), (tr("Later"), lambda: None))
