"""Shows which records and prompts a draft would outdate, by clause."""

from functools import partial
from textwrap import shorten

from PySide6.QtWidgets import QWidget

from gui.session import Session
from gui.widgets.basics import STRETCH, Text, button, column, marked, refill, row
from gui.widgets.form import Dialog
from gui.widgets.messages import in_words
from gui.widgets.tables.table import Column, Table
from models.embeddings.files import model_state
from models.operations.impact.draft import outdated_by_draft
from models.rules.common.language import Labels, number, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.impact.draft import BASES, DraftChange, DraftImpact, Outdated, counted, counts_in_words
from models.rules.policies.changes.change import Change
from models.workspace.workspace import Tenant

_SHOWN = 3
_BASES = Labels({"linked": tr_later("Linked"), "suspected": tr_later("Suspected"), "unsure": tr_later("Unsure")})
_Group = tuple[DraftChange, list[Outdated]]


class DraftSummary(QWidget):
    """Fills itself in the background: by words first, which is quick, and then by meaning if the model is ready."""

    def __init__(self, session: Session, tenant: Tenant, name: str, change: Change | None = None) -> None:
        super().__init__()
        self._session, self._find = session, partial(outdated_by_draft, tenant, name, change=change)
        self._lines, self._state = column(spacing=6), Text(tr("Comparing memory with the rules…"), "muted")
        self.setLayout(column(Text(tr("What it would outdate"), "strong"), self._lines, self._state, spacing=6))
        self._load(by_meaning=False)

    def _load(self, *, by_meaning: bool) -> None:
        find = self._find

        def work(progress: Progress) -> tuple[DraftImpact, bool]:
            impact = find(progress, by_meaning=by_meaning)
            return impact, not by_meaning and bool(impact.compared) and model_state().ready

        def done(found: tuple[DraftImpact, bool]) -> None:
            self._show(found[0])
            if found[1]:
                self._load(by_meaning=True)

        self._session.runner.watch(
            self, work, done, self._state.show_text, lambda e: self._state.show_text(in_words(e))
        )

    def _show(self, impact: DraftImpact) -> None:
        self._state.show_text("")
        if not impact.compared:
            refill(self._lines, Text(tr("The workspace holds no memory to compare it with."), "muted"))
            return
        *totals, limits = impact.in_words
        changes = (
            marked("warning", f"{shorten(change.in_words, 220, placeholder='…')}\n{counts_in_words(counted(found))}")
            for change, found in list(impact.by_change.items())[:_SHOWN]
        )
        every = button(tr("Show all, by clause…"), lambda: DraftDialog(self.window(), self._session, impact).open())
        warnings = (marked("warning", each) for each in impact.warnings)
        more = [row(every, STRETCH)] if impact.found else []
        refill(self._lines, Text(" ".join(totals)), *changes, *warnings, Text(limits, "muted"), *more)


class DraftDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, impact: DraftImpact) -> None:
        super().__init__(parent, tr("What {name} would outdate", name=impact.name))

        def count(basis: str, group: _Group) -> int:
            return sum(each.basis == basis for each in group[1])

        def counting(basis: str) -> Column[_Group]:
            return Column(_BASES[basis], lambda group: number(count(basis, group)), 12, order=partial(count, basis))

        changes: list[Column[_Group]] = [
            Column(tr("Clause"), lambda group: group[0].target, 16),
            Column(tr("Change"), lambda group: group[0].in_words),
            *map(counting, BASES),
        ]
        records: list[Column[Outdated]] = [
            Column(tr("Found as"), lambda each: _BASES[each.basis], 12),
            Column(tr("Kind"), lambda each: tr("System prompt") if each.is_prompt else tr("Memory record"), 18),
            Column(tr("Text"), lambda each: each.sentence or each.record.text),
            Column(tr("Source"), lambda each: each.record.source, 14),
            Column(tr("Id"), lambda each: each.record.id, 14, is_id=True),
        ]
        self.changes = Table(tr("Changed rules"), session.runner, changes)
        self.records = Table(tr("Records and prompts"), session.runner, records)
        self._change = Text(look="strong")
        linked = tr("Linked ones cite what would end, or derive from a record that does.")
        intro = Text(" ".join([*impact.in_words[:-1], linked, impact.in_words[-1], *impact.warnings]))
        self.setLayout(column(intro, self.changes, self._change, self.records, self.buttons, margins=16))
        self.add_closer(tr("Close"))
        self.changes.chosen.connect(self._choose)
        self.changes.show_rows(list(impact.by_change.items()), "", select_first=True)
        self.fit(980, 640)

    def _choose(self) -> None:
        group = self.changes.current
        self._change.setText(shorten(group[0].in_words, 500, placeholder="…") if group else "")
        self.records.show_rows(group[1] if group else [], "")
