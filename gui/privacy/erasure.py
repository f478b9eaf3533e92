"""The Erasure tab: each case with its proof, and the outside copies that are still to be confirmed."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from exports import erasure_wording as wording
from gui.privacy.erasure_forms import EraseForm, tier_grid
from gui.privacy.subject_report import SubjectReportForm
from gui.session import Session
from gui.theme import Tone
from gui.widgets.basics import (
    STRETCH,
    Chip,
    Item,
    Notice,
    Text,
    button,
    column,
    facts,
    marked,
    panel,
    refill,
    row,
    scrolled,
)
from gui.widgets.fields import Field, Line
from gui.widgets.form import SimpleForm
from gui.widgets.messages import tell
from gui.widgets.splitter import remembered_splitter
from gui.widgets.table import Column, Table
from models.rules.times import show_day, show_instant
from models.workspace.erasure_cases import Case, Copy, confirm_copy, finish_erasures, list_cases
from models.workspace.privacy_requests import Proof, prove
from models.workspace.workspace import Tenant

_TONES: dict[str, Tone] = {"unfinished": "bad", "outstanding": "warning", "closed": "good"}


class ErasureTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        self._tried_to_finish = False
        self._shown = ""
        columns: list[Column[Case]] = [
            Column("State", lambda each: wording.STATES[each.state], 17, lambda each: _TONES[each.state]),
            Column("When", lambda each: show_day(each.time.astimezone(session.zone)), 17, order=lambda each: each.time),
            Column("Reason", lambda each: each.reason),
        ]
        self.table = Table("Erasures", session.runner, columns, lambda each: each.id)
        self.table.exported = [Column("Case", lambda each: each.id)]
        self._about = column(margins=12)
        card = panel(column(scrolled(self._about), margins=1), card=True)
        actions = row(
            button("Erase…", lambda: EraseForm(self, session, tenant).open(), primary=True),
            button("Subject report…", lambda: SubjectReportForm(self, session, tenant).open()),
            STRETCH,
        )
        panes = remembered_splitter(session.settings, "erasure", (self.table, 45), (card, 55))
        self.setLayout(column(actions, panes, grow=panes))
        self.table.chosen.connect(self._load_case)

    def refresh(self) -> None:
        self._session.runner.read(self, partial(list_cases, self._tenant), self._show_cases)

    def _show_cases(self, cases: list[Case]) -> None:
        empty = "Nothing has been erased in this tenant. To answer a request, choose Erase."
        self.table.show_rows(cases, empty, select_first=True)
        if not self._tried_to_finish and any(each.proved_at is None for each in cases):
            self._tried_to_finish = True
            # If it fails, the case goes on saying that it is unfinished.
            self._session.write(self, partial(finish_erasures, self._tenant), failed=lambda _: None)

    def _load_case(self) -> None:
        case = self.table.current
        if case is None:
            words = "Each erasure becomes a case here, with its proof and the copies that others must still erase."
            refill(self._about, Text(words, "muted"), STRETCH)
        elif case.id != self._shown:
            refill(self._about, Text("Looking for what is left…", "muted"), STRETCH)
        self._shown = case.id if case else ""
        if case:
            self._session.runner.read(self, partial(prove, self._tenant, case.id), self._show_case, key="case")

    def _show_case(self, proof: Proof) -> None:
        if proof.case.id == self._shown:
            refill(self._about, *self._lines(proof), STRETCH)

    def _lines(self, proof: Proof) -> Iterator[Item]:
        case, zone = proof.case, self._session.zone
        certify = button("Export a signed certificate…", partial(self._certify, case))
        certify.setEnabled(proof.complete)
        state = Chip(wording.STATES[case.state], _TONES[case.state])
        yield row(Text(case.id, "heading", wrap=False), state, STRETCH, certify)
        if case.proved_at is None:
            yield Notice(f"{wording.UNFINISHED}, then finish it.", "bad", button("Finish now", self._finish))
        elif not proof.complete:
            yield Notice("Rows that were erased hold data again. Check the workspace.", "bad")
        yield facts(
            ("Request", wording.TARGETS[case.kind]),
            ("Reason", case.reason),
            ("Erased", f"{show_instant(case.time, zone)}, by {case.actor}"),
            ("Proved", show_instant(case.proved_at, zone) if case.proved_at else ""),
            ("Decisions", f"{case.decisions:,} lost their input" if case.decisions else ""),
        )
        yield Text("Proof by tier", "strong")
        yield tier_grid({"Erased": case.erased, "Kept under hold": case.retained, "Still found": proof.remaining})
        if case.holds:
            yield Text("Kept under legal hold", "strong")
            for hold in case.holds:
                yield Text(
                    f"{hold['id']}: {hold['basis']} (review on {show_day(date.fromisoformat(hold['review_on']))})"
                )
        if case.mentions:
            yield Text(wording.MENTIONS, "strong")
            yield from map(Text, wording.mention_lines(case.mentions))
        yield Text("Copies outside Inforce", "strong")
        yield Text(wording.OUTSIDE if case.copies else "The data-flow map showed none.", "muted")
        for copy in case.copies:
            words = f"{wording.place_in_words(copy.name, copy.kind, copy.owner)}\n{copy.gone or 'Outstanding'}"
            if copy.gone:
                yield marked("good", words)
            else:
                yield marked(
                    "warning", words, button("Record the owner's confirmation…", partial(self._confirm, case, copy))
                )

    def _certify(self, case: Case) -> None:
        self._session.go("Evidence", "erasure", case.id)

    def _finish(self) -> None:
        def done(finished: bool) -> None:
            if not finished:
                tell(self, "Still unfinished", f"{wording.UNFINISHED}, then try again.")
            self._session.changed.emit()

        self._session.runner.with_progress(self, "Finishing the erasure", partial(finish_erasures, self._tenant), done)

    def _confirm(self, case: Case, copy: Copy) -> None:
        def act(form: SimpleForm) -> None:
            work = partial(confirm_copy, self._tenant, case.id, copy.place, **form.values())
            self._session.write(form, work, lambda _: form.accept(), form.refuse)

        owner = Line()
        owner.set_value(copy.owner)
        fields: dict[str, tuple[str, Field]] = {
            "confirmed_by": ("Confirmed by", owner),
            "evidence": ("Evidence", Line("Such as a ticket's number")),
        }
        intro = f"Record that the copy in {copy.name} is gone. This is kept, so leave out personal data."
        SimpleForm(self, "The owner's confirmation", "Record", intro, fields, act).open()
