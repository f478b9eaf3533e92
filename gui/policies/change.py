"""A form for a change to the register. If the change would alter any answer, that is shown before it is saved."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, time, tzinfo
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.session import Session
from gui.widgets.basics import STRETCH, Item, Text, column, marked, refill, scrolled
from gui.widgets.fields import Field
from gui.widgets.form import Form
from models.rules.changes import Change
from models.rules.explain import counted, listed, names, scope_in_words
from models.rules.standing import standing_label
from models.rules.times import show_day, show_instant
from models.workspace.register import apply_change
from models.workspace.review import Preview, preview_change
from models.workspace.workspace import Tenant

Values = Mapping[str, Any]
_SHOWN = 12


class ChangeForm(Form):
    saved = Signal()

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        tenant: Tenant,
        title: str,
        verb: str,
        intro: str = "",
        width: int = 520,
    ) -> None:
        super().__init__(parent, title, verb, intro, width)
        self.session, self.tenant = session, tenant
        self.previewed: Change | None = None
        self._effects = column(spacing=6, margins=2)
        self._effects_area = scrolled(self._effects)
        self.frame.insertWidget(1, self._effects_area, 1)
        self._back = self.add_button("Back", lambda: self._turn(None))
        self._turn(None)

    def build(self, values: Values) -> Change:
        """Runs on a worker's thread, so it must touch no widget."""
        raise NotImplementedError

    def _turn(self, previewed: Change | None) -> None:
        self.previewed = previewed
        self.area.setHidden(previewed is not None)
        for widget in (self._effects_area, self._back):
            widget.setHidden(previewed is None)

    def submit(self) -> None:
        if self.previewed:
            self._apply(self.previewed)
            return
        values = self.values()

        def work() -> tuple[Change, Preview]:
            change = self.build(values)
            return change, preview_change(self.tenant, change)

        self.session.runner.read(self, work, lambda found: self._show_preview(*found), self.refuse, key="preview")

    def _show_preview(self, change: Change, preview: Preview) -> None:
        if preview.effects.changes_nothing and not (preview.elsewhere and preview.elsewhere.tenants):
            self._apply(change)
            return
        refill(self._effects, *_describe(preview, self.session.zone), STRETCH)
        self._turn(change)
        self.set_busy(False)
        self.fit(max(self.width(), 600), max(self.height(), 420))
        self.confirm.setFocus()

    def _apply(self, change: Change) -> None:
        def applied(_: None) -> None:
            self.saved.emit()
            self.session.announced.emit(f"Recorded: {change.action}.")
            self.accept()

        def failed(error: Exception) -> None:
            self._turn(None)
            self.refuse(error)

        self.session.write(self, lambda: apply_change(self.tenant, change), applied, failed)


class SimpleChange(ChangeForm):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        tenant: Tenant,
        words: tuple[str, str, str],
        fields: Mapping[str, tuple[str, Field]],
        build: Callable[[Values], Change],
        values: Values | None = None,
    ) -> None:
        """`words` are the title, the verb and the introduction."""
        super().__init__(parent, session, tenant, *words)
        self._build = build
        self.add(*(self.field(name, label, field, (values or {}).get(name)) for name, (label, field) in fields.items()))

    def build(self, values: Values) -> Change:
        return self._build(values)


def _when(instant: datetime, zone: tzinfo) -> str:
    local = instant.astimezone(zone)
    return show_day(local) if local.time() == time() else show_instant(instant, zone)


def _describe(preview: Preview, zone: tzinfo) -> Iterator[Item]:
    effects = preview.effects
    yield Text("Before you save: this is what it does", "heading")

    def group(title: str, lines: list[str], more: int = 0) -> Iterator[Item]:
        if lines:
            heading = Text(title, "strong")
            heading.setContentsMargins(0, 8, 0, 0)
            yield heading
            yield from (marked("warning", line) for line in lines[:_SHOWN])
            if rest := max(0, len(lines) - _SHOWN) + more:
                yield Text(f"And up to {rest:,} more.", "muted")

    answers = [
        f"{scope_in_words(each.scope)}, from {_when(each.start, zone)}"
        + (f" to the start of {_when(each.end, zone)}" if each.end else " on")
        + f"\nBefore: {each.before}\nAfter: {each.after}"
        for each in effects.answers
    ]
    yield from group("Answers that change", answers, effects.scopes_left_out)
    authority = [f"No longer counts: {names(effects.lose_authority)}"] if effects.lose_authority else []
    authority += [f"Now counts: {names(effects.gain_authority)}"] if effects.gain_authority else []
    yield from group("Authority of versions and exceptions", authority)
    for title, drafts in (("Worksheets that go out of date", False), ("Drafts whose answer changes", True)):
        changed = [(each, how) for each, how in effects.worksheets if (each.state == "draft") == drafts]
        yield from group(title, [f"{each.sheet.heading}: {' '.join(how)}" for each, how in changed])
    moves: dict[tuple[str, str], list[str]] = {}
    for change in effects.records:
        moves.setdefault((change.before, change.after), []).append(change.record.id)
    yield from group(
        f"Memory records, as of {_when(effects.records_as_of, zone)}",
        [
            f"{counted(len(ids), 'record')} from {standing_label(before).lower()} to {standing_label(after).lower()}:"
            f" {listed([*ids[:5], *([f'{len(ids) - 5:,} more'] if len(ids) > 5 else [])])}"
            for (before, after), ids in moves.items()
        ],
    )
    if (others := preview.elsewhere) and others.tenants:
        line = (
            f"It also affects {counted(others.tenants, 'other tenant')}, with {counted(others.worksheets, 'worksheet')}"
            f" and {counted(others.records, 'record')}."
        )
        yield from group("This entry is for all tenants", [line])
