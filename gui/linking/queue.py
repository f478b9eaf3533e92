"""The review queue for suggested links."""

from collections.abc import Hashable
from functools import partial
from itertools import chain

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gui.linking.passage import Passage
from gui.linking.phrases import PhrasesForm
from gui.session import Session
from gui.widgets.basics import STRETCH, Notice, Text, button, column, row
from gui.widgets.fields import Choice
from gui.widgets.messages import ask, show_error
from gui.widgets.table import Column, Table
from models.rules.errors import Cancelled, InforceError
from models.rules.explain import counted
from models.rules.intake import Progress, no_progress
from models.rules.register import Register
from models.rules.suggestions import KINDS, RELATION_LABELS, Suggestion
from models.workspace.register import read_register
from models.workspace.suggestions import Coverage, Found, find_suggestions, last_change, link_coverage, review
from models.workspace.workspace import Tenant

_Stamp = tuple[int, ...]
_BULK = 20
"""From this many on, one key press is too little to go by."""
_VERDICTS = {
    "accept": (Qt.Key.Key_A, "Accept", "Record the link as suggested, asserted by you", "Accepted"),
    "mention": (Qt.Key.Key_M, "Mention", "It only talks about it, so its standing does not change", "Made mentions"),
    "cite": (Qt.Key.Key_C, "Cite", "It restates the version, although a mention was suggested", "Made citations"),
    "reject": (Qt.Key.Key_R, "Reject", "Never suggest this again for this text", "Rejected"),
}
_COLUMNS: list[Column[Suggestion]] = [
    Column("Record", lambda each: each.record.id, 16, order=lambda each: each.record.id),
    Column("Text", lambda each: each.record.text, order=lambda each: each.record.text),
    Column(
        "Suggested link",
        lambda each: f"{RELATION_LABELS[each.relation]} {each.target}",
        24,
        order=lambda each: (each.relation, each.target),
    ),
    Column("Kind", lambda each: KINDS[each.kind], 10, order=lambda each: each.kind),
    Column(
        "Words that matched",
        lambda each: " … ".join(each.matched),
        28,
        order=lambda each: each.record.text[slice(*each.spans[0])],
    ),
]


class LinkingTab(QWidget):
    """A row leaves as soon as it is answered, and the memory is searched again only after somebody else's change."""

    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        self._register: Register | None = None
        self._found: Found | None = None
        self._stamp: _Stamp = ()
        self._searched_for = ("", "")
        self._answered: set[Hashable] = set()
        self._saving, self._has_records = 0, True
        self.coverage, self._count, self._notice = Text("", "strong"), Text("", "muted"), Notice(tone="bad")
        self.kind, self.version = Choice({"": "Every kind", **KINDS}), Choice({"": "Every version"})
        for choice, name in ((self.kind, "Kind"), (self.version, "Version")):
            choice.setAccessibleName(name)
            choice.edited.connect(self._filter)
        self.table = Table("Suggested links", session.runner, _COLUMNS, many=True)
        self.table.installEventFilter(self)
        self.record, self.wording = Passage("The record"), Passage("What it would link to")
        self._remark = Text("", "muted")
        self._buttons = {
            verdict: button(f"{label} ({label[0]})", partial(self._answer, verdict), primary=verdict == "accept")
            for verdict, (_, label, _, _) in _VERDICTS.items()
        }
        for verdict, each in self._buttons.items():
            each.setToolTip(_VERDICTS[verdict][2])
        self._opener, self._phrases = (
            button("Open record", self._open),
            button("Tell-tale phrases…", self._edit_phrases),
        )
        self._phrases.setEnabled(False)
        filters = row(self.kind, self.version, self._count, STRETCH, self._phrases)
        self._count.setWordWrap(False)
        self._count.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._remark.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        sides = row(self.record, self.wording, spacing=12)
        verdicts = row(*self._buttons.values(), self._remark, self._opener, grow=self._remark)
        layout = column(self.coverage, self._notice, filters, self.table, sides, verdicts)
        layout.setStretchFactor(self.table, 5)
        layout.setStretchFactor(sides, 2)
        self.setLayout(layout)
        self.table.chosen.connect(self._show_current)
        self.table.opened.connect(self._open)
        self._show_current()

    def refresh(self) -> None:
        tenant = self._tenant
        self._session.runner.read(self, lambda: (last_change(tenant), read_register(tenant)), self._check, self._fail)

    def _check(self, present: tuple[_Stamp, Register]) -> None:
        stamp, register = present
        if register is not self._register:
            self._register = register
            self.version.offer({"": "Every version", **{each.name: each.name for each in register.provisions()}})
            self._phrases.setEnabled(bool(register.editions))
        # The last verdict to be saved refreshes again.
        if self._saving:
            return
        tenant = self._tenant
        self._session.runner.read(self, lambda: link_coverage(tenant), self._show_coverage, self._fail, key="coverage")
        if stamp != self._stamp:
            self._stamp = stamp
            self._search(self._searched_for if self._searched_for == self._wanted() else ("", ""))

    def _show_coverage(self, coverage: Coverage) -> None:
        present = " This is the present state, not what was known earlier." if self._session.known_at else ""
        self.coverage.setText(coverage.in_words + present)
        self._has_records = bool(coverage.records)
        if self._found and not self.table.rows:
            self._show_rows()

    def _wanted(self) -> tuple[str, str]:
        return self.kind.value() or "", self.version.value() or ""

    def _search(self, wanted: tuple[str, str]) -> None:
        tenant = self._tenant
        if not self._saving:
            self._answered.clear()

        def done(found: Found) -> None:
            rest = [each for each in found.suggestions if not self._answered or each.key not in self._answered]
            self._found, self._searched_for = Found(rest, found.more), wanted
            self._filter()

        self._session.runner.watch(
            self,
            lambda progress: find_suggestions(tenant, progress, kind=wanted[0], target=wanted[1]),
            done,
            self._count.setText,
            self._fail,
            key="search",
        )

    def _filter(self) -> None:
        if self._found is None:
            return
        self._show_rows()
        # What is held answers any filter only if it is everything.
        if self._wanted() != self._searched_for and (self._found.more or any(self._searched_for)):
            self._search(self._wanted())

    def _show_rows(self, following: Suggestion | None = None) -> None:
        if self._found is None:
            return
        kind, target = self._wanted()
        rows = [each for each in self._found.suggestions if each.fits(kind, target)]
        self.table.show_rows(rows, self._why_empty(), select_first=True, wanted=id(following) if following else None)
        more = ", and more once these are reviewed" if self._found.more else ""
        self._count.setText(f"{counted(len(rows), 'suggestion')}{more}")

    def _why_empty(self) -> str:
        if not self._has_records:
            return "There is nothing to link yet. Import an agent's memory first."
        if any(self._wanted()):
            return "No suggestion fits this filter. Choose every kind and every version to see the others."
        if self._register and not self._register.editions:
            return "The register has no version to link to. Add or import policies first."
        return (
            "No suggestion is waiting. To find more, give the versions tell-tale phrases,"
            " or search the records and link the result."
        )

    def _show_current(self) -> None:
        current, count = self.table.current, self.table.selected_count
        for each in (*self._buttons.values(), self._opener):
            each.setEnabled(current is not None)
        if current is None:
            self.record.show_text("The record", "")
            self.wording.show_text("What it would link to", "")
            self._remark.setText("")
            return
        self._buttons["cite"].setEnabled(count > 1 or current.relation == "mentions")
        self.record.show_text(f"Record {current.record.id}", current.record.text, current.spans)
        caption = f"Earlier record {current.target}" if current.source else f"Wording of {current.target}"
        self.wording.show_text(caption, current.wording, current.wording_spans, "The register has no wording for it.")
        self._remark.setText(f"{count:,} selected." if count > 1 else current.remark or "Ctrl+A selects all.")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and not event.modifiers():
            for verdict, (key, *_) in _VERDICTS.items():
                if event.key() == key:
                    # A key that is held down would answer rows that nobody has read.
                    if not event.isAutoRepeat() and self._buttons[verdict].isEnabled():
                        self._answer(verdict)
                    return True
        return False

    def _answer(self, verdict: str) -> None:
        # While a long table is being sorted, it still shows the rows that were just answered.
        chosen = [each for each in self.table.selected if each.key not in self._answered]
        label = _VERDICTS[verdict][1]
        if len(chosen) >= _BULK:
            question = f"{label} all {len(chosen):,} selected suggestions? This is recorded under your name."
            ask(self, label, question, (label, partial(self._save, chosen, verdict)), ("Cancel", lambda: None))
        elif chosen:
            self._save(chosen, verdict)

    def _save(self, chosen: list[Suggestion], verdict: str) -> None:
        tenant, runner = self._tenant, self._session.runner
        self._notice.say("")
        self._saving += 1
        self._take_out(chosen)

        def work(progress: Progress = no_progress) -> tuple[_Stamp, int, _Stamp]:
            return last_change(tenant), review(tenant, chosen, verdict, progress), last_change(tenant)

        def done(result: tuple[_Stamp, int, _Stamp]) -> None:
            before, count, after = result
            exhausted = self._found is not None and self._found.more and not self.table.rows
            self._stamp = after if before == self._stamp and not exhausted else ()
            self._saving -= 1
            self._session.announced.emit(f"{_VERDICTS[verdict][3]}: {counted(count, 'suggestion')}.")
            if not self._saving:
                self.refresh()
                self._session.changed.emit()

        def failed(error: Exception) -> None:
            self._saving -= 1
            self._answered -= {each.key for each in chosen}
            self._fail(error)
            self.refresh()

        if len(chosen) >= _BULK:
            runner.with_progress(self, "Recording verdicts", work, done, failed)
        else:
            runner.write(self, work, done, failed)

    def _take_out(self, chosen: list[Suggestion]) -> None:
        gone = {each.key for each in chosen}
        self._answered |= gone
        rows = self.table.rows
        line = next((line for line, each in enumerate(rows) if each is chosen[0]), 0)
        around = (rows[place] for place in chain(range(line, len(rows)), reversed(range(line))))
        following = next((each for each in around if each.key not in gone), None)
        if self._found:
            self._found = Found([each for each in self._found.suggestions if each.key not in gone], self._found.more)
        self._show_rows(following)
        self.table.setFocus()

    def _fail(self, error: Exception) -> None:
        self._stamp = ()
        if isinstance(error, InforceError):
            self._notice.say(str(error), "info" if isinstance(error, Cancelled) else "bad")
        else:
            show_error(self, error)

    def _open(self) -> None:
        if current := self.table.current:
            self._session.go("Memory", "record", str(current.record.number))

    def _edit_phrases(self) -> None:
        current = self.table.current
        name = self._wanted()[1] or (current.target if current and current.source is None else "")
        if self._register:
            form = PhrasesForm(self, self._session, self._tenant, self._register, name)
            form.accepted.connect(self.refresh)
            form.open()
