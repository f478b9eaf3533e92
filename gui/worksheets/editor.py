"""The worksheet editor: nine sections on the left, and the register's answer on the right."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QToolButton, QWidget

from gui import theme
from gui.session import Session
from gui.theme import Tone
from gui.widgets.basics import STRETCH, Chip, Notice, Text, button, column, menu_button, refill, row, scrolled
from gui.widgets.fields import Line
from gui.widgets.messages import ask, tell
from gui.widgets.splitter import remembered_splitter
from gui.worksheets.cards import make_cards
from gui.worksheets.clashes import ClashForm
from gui.worksheets.draft import Draft
from gui.worksheets.explanation import Explanation
from gui.worksheets.section import state_of_section
from gui.worksheets.steps import Steps
from models.rules.explain import listed
from models.rules.language import tr
from models.rules.reperform import Reviewed
from models.rules.sections import sections_of
from models.rules.times import show_instant
from models.rules.worksheet import SECTIONS, STATE_LABELS, Worksheet
from models.workspace.workspace import Tenant


def state_of(worksheet: Worksheet) -> tuple[str, Tone]:
    if worksheet.archived:
        return tr("Archived"), "past"
    tones: dict[str, Tone] = {"draft": "neutral", "submitted": "info", "signed_off": "good"}
    return STATE_LABELS[worksheet.state], tones[worksheet.state]


class Editor(QWidget):
    closed = Signal()

    def __init__(self, session: Session, tenant: Tenant, reviewed: Reviewed) -> None:
        super().__init__()
        self.draft = draft = Draft(self, session, tenant, reviewed)
        self._session, self._steps = session, Steps(self, draft)
        session.undo.addStack(draft.undo)
        self.cards = {card.name: card for card in make_cards(draft)}
        self.title, self.state, self.progress = (
            Line(tr("Give this worksheet a title")),
            Chip(),
            Text(look="muted", wrap=False),
        )
        self.title.setAccessibleName(tr("Title"))
        self.title.installEventFilter(self.cards["purpose"])
        self.title.edited.connect(lambda: draft.edit({"title": self.title.value()}, typed=True))
        self._buttons, self._notices = row(), column(spacing=6)
        self.save_notice = Notice("", "bad", button(tr("Keep as a copy"), self._steps.keep_as_copy))
        self.explanation = Explanation(draft)
        self._form = scrolled(column(*self.cards.values(), STRETCH, spacing=10))
        self._jumps = {name: QToolButton() for name in self.cards}
        for name, jump in self._jumps.items():
            jump.setText(name.capitalize())
            jump.setAutoRaise(True)
            jump.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            jump.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            jump.clicked.connect(lambda _=False, name=name: self._scroll_to(name))
        splitter = remembered_splitter(session.settings, "worksheet", (self._form, 62), (self.explanation, 38))
        back = button(tr("All"), self.closed.emit, "arrow-left")
        back.setAccessibleName(tr("Back to all worksheets"))
        head = row(back, self.title, self.state, self.progress, self._buttons, grow=self.title)
        self.setLayout(
            column(
                head,
                self.save_notice,
                self._notices,
                row(*self._jumps.values(), STRETCH, spacing=2),
                splitter,
                margins=14,
                grow=splitter,
            )
        )
        self._shown: object = None
        draft.sheet_changed.connect(self._show_sheet)
        draft.examined.connect(self._show_examination)
        draft.reviewed_again.connect(self._show_state)
        draft.save_state_changed.connect(self._show_progress)
        draft.clashed.connect(lambda clashes: ClashForm(self, clashes, draft.settle_clashes).open())
        self._show_sheet()
        self._show_examination()
        self._show_state()

    def showEvent(self, event: QShowEvent) -> None:
        self.draft.undo.setActive(True)

    def hideEvent(self, event: QHideEvent) -> None:
        """Undo must not change a worksheet that is out of sight."""
        self.draft.undo.setActive(False)

    def _scroll_to(self, name: str) -> None:
        self._form.verticalScrollBar().setValue(self.cards[name].y())

    def _show_sheet(self) -> None:
        self.title.set_value(self.draft.sheet.title)
        self.title.setReadOnly(not self.draft.editable)
        for card in self.cards.values():
            card.show_sheet()

    def _show_examination(self) -> None:
        sections = sections_of(self.draft.examination)
        for name, card in self.cards.items():
            card.show_examination(sections[name])
            state, tone = state_of_section(sections[name])
            self._jumps[name].setIcon(theme.tone_icon(tone))
            self._jumps[name].setToolTip(state)
            self._jumps[name].setAccessibleName(tr("Go to {name}: {state}", name=name, state=state))
        self._answered = sum(each.state != "unanswered" for each in sections.values())
        self._show_progress()

    def _show_progress(self) -> None:
        draft = self.draft
        saving = tr("Not saved") if draft.save_error else tr("Saving…") if draft.unsaved else tr("Saved")
        self.progress.setText(
            tr("{answered} of {count}", answered=self._answered, count=len(SECTIONS))
            + (f" · {saving}" if draft.editable or draft.unsaved else "")
        )
        self.progress.setMinimumWidth(
            self.progress.fontMetrics().horizontalAdvance(tr("9 of 9 · Not saved")) if draft.editable else 0
        )
        self.save_notice.say(draft.save_error)

    def _show_state(self) -> None:
        worksheet, out_of_date = self.draft.reviewed.worksheet, self.draft.reviewed.out_of_date
        if (worksheet.events, out_of_date) == self._shown:
            return
        self._shown = worksheet.events, out_of_date
        label, tone = state_of(worksheet)
        self.state.set(
            label + (tr(", revision {revision}", revision=worksheet.revision) if worksheet.revision > 1 else ""), tone
        )
        refill(self._buttons, *self._step_buttons(worksheet))
        notices = []
        if out_of_date:
            notices.append(
                Notice(
                    tr(
                        "Out of date. Since it was {state_labels}: {names}",
                        state_labels=STATE_LABELS[worksheet.state].lower(),
                        names=" ".join(out_of_date),
                    ),
                    "bad",
                )
            )
        last = worksheet.last("submitted", "returned", "signed_off")
        if last and last.kind == "returned":
            notices.append(
                Notice(tr("Returned by {actor}: {comment}", actor=last.actor, comment=last.comment), "warning")
            )
        elif last and last.kind == "signed_off":
            words = tr(
                "Signed off by {actor} on {time}", actor=last.actor, time=show_instant(last.time, self._session.zone)
            )
            notices.append(
                Notice(
                    words + (", self-attested." if worksheet.self_attested else "."),
                    "warning" if worksheet.self_attested else "good",
                )
            )
        refill(self._notices, *notices)

    def _step_buttons(self, worksheet: Worksheet) -> Iterator[QWidget]:
        steps = self._steps

        def saved_first(action: Callable[[], object]) -> Callable[[], None]:
            return partial(self.draft.when_saved, action, lambda: None)

        if worksheet.archived:
            yield button(tr("Restore"), partial(steps.set_archived, False), primary=True)
        elif worksheet.state == "draft":
            yield button(tr("Submit…"), saved_first(self._submit), primary=True)
        elif worksheet.state == "submitted":
            yield button(tr("Sign off…"), steps.sign_off, primary=True)
            yield button(tr("Return…"), steps.give_back)
        else:
            yield button(tr("Revise…"), steps.revise, primary=bool(self.draft.reviewed.out_of_date))
        entries: list[tuple[str, Callable[[], object]]] = [
            (tr("Put in a pack…"), partial(self._session.go, tr("Evidence"), "worksheet", worksheet.id)),
            (tr("Export to Excel…"), steps.export),
            (tr("Duplicate"), steps.duplicate),
        ]
        entries += [(tr("Compare revisions…"), steps.compare)] if worksheet.revision > 1 else []
        entries += [] if worksheet.archived else [(tr("Archive"), partial(steps.set_archived, True))]
        yield menu_button(tr("More"), *((text, saved_first(action)) for text, action in entries))

    def _submit(self) -> None:
        unanswered = [each for each in sections_of(self.draft.examination).values() if each.state == "unanswered"]
        if unanswered:
            self._scroll_to(unanswered[0].name)
            titles = listed(f"{each.number} {each.title}" for each in unanswered)
            tell(
                self,
                tr("Not ready to submit"),
                tr("Still open: {titles}. Each of these sections says what it needs.", titles=titles),
            )
        else:
            self._steps.submit()

    def leave(self, then: Callable[[], object], stay: Callable[[], object]) -> None:
        def discard() -> None:
            self.draft.discard_edits()
            then()

        def not_saved() -> None:
            text = tr("Your latest edits could not be saved. {save_error}", save_error=self.draft.save_error)
            ask(self, tr("Not saved"), text, (tr("Discard my edits"), discard), (tr("Stay here"), stay))

        self.draft.when_saved(then, not_saved)
