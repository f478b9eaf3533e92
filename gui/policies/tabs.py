"""The Policies page's tabs for lint, authorities and declared conflicts."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QPushButton, QWidget

from gui.policies.actions import Actions
from gui.policies.detail import history_lines
from gui.session import Session
from gui.widgets.basics import STRETCH, Text, button, column, row, scrolled
from gui.widgets.fields import Choice
from gui.widgets.form import Dialog
from gui.widgets.table import Column, Table
from models.rules.explain import listed, scope_in_words
from models.rules.lint import FINDING_LABELS, Finding
from models.rules.provisions import Authority, Dispute
from models.rules.times import show
from models.workspace.review import RegisterReview

T = TypeVar("T")
_FIXES = {
    "link": "Link the versions…",
    "edit": "Correct it…",
    "approval": "Correct the approval…",
    "confirm": "Confirm the approval…",
    "add_authority": "Add an authority…",
    "edit_authority": "Correct the authority…",
    "extend": "Extend it…",
    "new_version": "Make a new version…",
}


class _Tab(QWidget, Generic[T]):
    def __init__(self, session: Session, table: Table[T]) -> None:
        super().__init__()
        self.session, self.table = session, table
        self._actions: Actions | None = None
        self._review: RegisterReview | None = None
        self._rules: list[tuple[QPushButton, Callable[[T | None], bool]]] = []
        self.toolbar = row()
        self._whole = Text()
        self.setLayout(column(self.toolbar, table, self._whole, grow=table))
        self.setContentsMargins(0, 8, 0, 0)
        table.chosen.connect(self._follow_selection)

    def in_full(self, value: T) -> str:
        """What the table may have had to cut."""
        return ""

    def for_row(
        self,
        text: str,
        act: Callable[[Actions, T], object],
        allowed: Callable[[T], bool] = lambda _: True,
        *,
        edits: bool = True,
    ) -> QPushButton:
        result = button(text, lambda: self._actions and (value := self.table.current) and act(self._actions, value))
        self._rules.append(
            (result, lambda value: value is not None and allowed(value) and not (edits and self.session.known_at))
        )
        return result

    def for_tab(self, text: str, act: Callable[[Actions], object]) -> QPushButton:
        result = button(text, lambda: self._actions and act(self._actions), "plus")
        self._rules.append((result, lambda _: not self.session.known_at))
        return result

    def show_history(self, name: str) -> None:
        if self._review:
            dialog = Dialog(self, "History")
            dialog.add_closer("Close")
            lines = scrolled(column(*history_lines(self._review, name), STRETCH, spacing=10))
            dialog.setLayout(column(lines, dialog.buttons, margins=16))
            dialog.fit(520, 340)
            dialog.open()

    def _follow_selection(self) -> None:
        value = self.table.current
        self._whole.show_text(self.in_full(value) if value else "")
        for each, allowed in self._rules:
            each.setEnabled(allowed(value))


class LintTab(_Tab[Finding]):
    def __init__(self, session: Session) -> None:
        columns: list[Column[Finding]] = [
            Column("Finding", lambda each: FINDING_LABELS[each.code], 19, lambda _: "warning"),
            Column("About", lambda each: each.name, 16),
            Column("What is amiss", lambda each: each.message),
        ]
        super().__init__(session, Table("Lint findings", session.runner, columns, lambda each: each))
        self._findings: Sequence[Finding] = ()
        self._kind = Choice({"": "All findings", **FINDING_LABELS})
        self._kind.setAccessibleName("Show")
        self._kind.setMinimumContentsLength(24)
        self._kind.edited.connect(self._filter)
        self.fix = self.for_row("Fix…", Actions.fix)
        entry = self.for_row(
            "Show in the register",
            lambda _, each: session.go("Policies", "entry", each.name),
            lambda each: each.fix != "edit_authority",
            edits=False,
        )
        self.toolbar.addLayout(row(self._kind, self.fix, entry, STRETCH))
        self.table.chosen.connect(
            lambda: self.fix.setText(_FIXES[each.fix] if (each := self.table.current) else "Fix…")
        )
        self.table.opened.connect(self.fix.click)

    def in_full(self, value: Finding) -> str:
        return value.message

    def show_findings(self, findings: Sequence[Finding], actions: Actions) -> None:
        self._findings, self._actions = findings, actions
        counts = Counter(each.code for each in findings)
        self._kind.offer(
            {"": "All findings", **{code: f"{label} ({counts[code]:,})" for code, label in FINDING_LABELS.items()}}
        )
        self._filter()

    def narrow(self, code: str) -> None:
        self._kind.set_value(code)
        self._filter()

    def _filter(self) -> None:
        rows = [each for each in self._findings if self._kind.value() in ("", each.code)]
        self.table.show_rows(rows, "Lint finds nothing amiss here.", select_first=True)


class AuthoritiesTab(_Tab[Authority]):
    def __init__(self, session: Session) -> None:
        columns: list[Column[Authority]] = [
            Column("Issuer", lambda each: each.issuer),
            Column("May issue for", lambda each: scope_in_words(each.scope)),
            Column("From", lambda each: show(each.start, session.zone) if each.start else "Always", 14),
            Column("Last day", lambda each: show(each.end, session.zone) if each.end else "No end", 14),
        ]
        super().__init__(session, Table("Authorities", session.runner, columns, lambda each: each.id))
        correct = self.for_row("Correct…", Actions.authority)
        others = (
            self.for_row("Remove…", Actions.remove_authority),
            self.for_row("History", lambda _, each: self.show_history(each.id), edits=False),
        )
        self.toolbar.addLayout(row(self.for_tab("New authority…", Actions.authority), correct, *others, STRETCH))
        self.table.opened.connect(correct.click)

    def show_register(self, review: RegisterReview, actions: Actions) -> None:
        self._review, self._actions = review, actions
        empty = "No authority is listed, so any issuer passes. List who may issue policies for which scope."
        self.table.show_rows(review.register.authorities, empty, select_first=True)


class ConflictsTab(_Tab[Dispute]):
    def __init__(self, session: Session) -> None:
        self._record_ids: dict[int, str] = {}
        columns: list[Column[Dispute]] = [
            Column(
                "State",
                lambda each: "Settled" if each.settlement else "Open",
                8,
                lambda each: "good" if each.settlement else "warning",
            ),
            Column(
                "Between",
                lambda each: listed([*each.versions, *(self._record_ids.get(n, "a record") for n in each.records)]),
            ),
            Column("Contradiction", lambda each: each.description),
            Column("Owner", lambda each: each.owner, 18),
            Column("Settlement", lambda each: each.settlement),
        ]
        super().__init__(session, Table("Declared conflicts", session.runner, columns, lambda each: each.id))
        edit = self.for_row("Edit…", Actions.edit_conflict, lambda each: not each.settlement)
        history = self.for_row("History", lambda _, each: self.show_history(each.id), edits=False)
        settle = self.for_row("Settle…", Actions.settle, lambda each: not each.settlement)
        self.toolbar.addLayout(
            row(self.for_tab("Declare a conflict…", Actions.declare_conflict), settle, edit, history, STRETCH)
        )
        self.table.opened.connect(settle.click)

    def in_full(self, value: Dispute) -> str:
        settled = f"\nSettled by {value.settled_by}: {value.settlement}" if value.settlement else ""
        return f"Declared by {value.declared_by}: {value.description}{settled}"

    def show_register(self, review: RegisterReview, actions: Actions) -> None:
        self._actions, disputes, records = actions, review.register.disputes, review.memory.records
        self._review = review
        self._record_ids = {n: records[n].id for each in disputes for n in each.records if n in records}
        empty = (
            "Nobody has declared a conflict. Two versions of one policy that apply together need no declaring:"
            " Lint lists them."
        )
        self.table.show_rows(disputes, empty, select_first=True)
