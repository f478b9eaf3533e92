"""The state that the steps of the check share: what is in the workspace, what is reviewed, and the review."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from gui.session import Session
from gui.widgets.messages import in_words
from models.embeddings.files import model_state
from models.operations.matching.review import review_memory, settled_again
from models.operations.matching.sample import draw_sample
from models.operations.matching.verdicts import adopt_opinions, give_verdicts, undo_verdicts
from models.operations.overview import Holdings, holdings_of, workspace_basis
from models.rules.common.errors import InforceError
from models.rules.common.progress import Progress
from models.rules.matching.review.review import Review, ReviewScope
from models.rules.matching.review.verdicts import ReviewedRecord
from models.workspace.workspace import Tenant


class Check(QObject):
    """Verdicts and samples are in the workspace. Only the step and the scope are in this computer's settings."""

    changed = Signal()
    progressed = Signal(str)
    """What goes on in the background, or nothing."""

    def __init__(self, parent: QObject, session: Session, tenant: Tenant) -> None:
        super().__init__(parent)
        self.session, self.tenant = session, tenant
        self.holdings: Holdings | None = None
        self.review: Review | None = None
        self.scope = ReviewScope()
        self.failure = ""
        self.busy = False
        """A verdict is being stored, so the record in view is about to go."""
        self._basis: object = None
        self._wanted = False
        self._arrived: Review | None = None
        self._touched: set[int] = set()
        """The records that were judged since the review under way began."""
        self._judged: list[Sequence[ReviewedRecord]] = []
        self._key = f"check/{_digest(session.workspace.id + tenant.id)}"

    def recall(self, name: str) -> str:
        return str(self.session.settings.value(f"{self._key}/{name}", ""))

    def remember(self, name: str, value: str) -> None:
        self.session.settings.setValue(f"{self._key}/{name}", value)

    def choose(self, scope: ReviewScope) -> None:
        # A store's name can be a person's, and an erasure does not reach the settings.
        self.remember("sources", " ".join(map(_digest, scope.sources)))
        self.remember("start", scope.start)
        self.remember("until", scope.until)
        self.reload()

    def reload(self) -> None:
        self._basis = None
        self.load(with_review=self._wanted)

    def load(self, *, with_review: bool) -> None:
        """Reads the workspace again if it has changed. Only the steps that show a review wait for one."""
        tenant, known = self.tenant, self._basis
        begin, self._wanted = with_review and not self._wanted, with_review

        def work() -> tuple[object, Holdings] | None:
            basis = workspace_basis(tenant)
            return None if basis == known else (basis, holdings_of(tenant))

        def done(found: tuple[object, Holdings] | None) -> None:
            if found:
                self.session.runner.cancel(self, "review")
                self.progressed.emit("")
                (self._basis, self.holdings), self.review, self._arrived = found, None, None
                chosen = self.recall("sources").split()
                sources = tuple(name for name in self.holdings.sources if _digest(name) in chosen)
                self.scope = ReviewScope(sources, self.recall("start"), self.recall("until"))
                self.changed.emit()
            if self._wanted and self.review is None and (found or begin or self.failure):
                self._review(by_meaning=False)

        self.session.runner.read(self, work, done)

    def _review(self, *, by_meaning: bool) -> None:
        """By words first, which is quick. The model's result takes its place when it is ready."""
        self.failure, self._touched = "", set()

        def work(progress: Progress) -> tuple[Review, bool]:
            review = _ordered(review_memory(self.tenant, scope, progress, by_meaning=by_meaning))
            return review, not by_meaning and bool(review.records) and model_state().ready

        def done(found: tuple[Review, bool]) -> None:
            self._arrived, go_on = found
            self.progressed.emit("")
            self._adopt()
            if go_on:
                self._review(by_meaning=True)

        def failed(error: Exception) -> None:
            self.failure = in_words(error)
            self.progressed.emit("")
            self.changed.emit()
            if not isinstance(error, InforceError):
                self.session.runner.failed.emit(error)

        scope = self.scope
        self.session.runner.watch(self, work, done, self.progressed.emit, failed, key="review")

    def _adopt(self) -> None:
        """Shows the review that has arrived, with the verdicts and samples that it does not know yet."""
        if self.busy or (review := self._arrived) is None:
            return
        self._arrived, touched = None, set(self._touched)
        if self.review is None:
            self.review = review
            self.changed.emit()
        else:
            self._change(lambda shown: replace(settled_again(self.tenant, review, touched), draws=shown.draws), ())

    @property
    def can_undo(self) -> bool:
        return bool(self._judged)

    def judge(self, records: Sequence[ReviewedRecord], verdict: str, clause: str, then: Callable[[], object]) -> None:
        def given() -> None:
            self._judged.append(records)
            then()

        self._change(lambda review: give_verdicts(self.tenant, review, records, verdict, clause=clause), records, given)

    def accept_unread(self, records: Sequence[ReviewedRecord]) -> None:
        def accept(review: Review) -> Review:
            changed = give_verdicts(self.tenant, review, records, unread=True)
            accepted.extend(each for each in records if changed.records[each.number].basis == "unread")
            return changed

        def done() -> None:
            if accepted:
                self._judged.append(accepted)

        accepted: list[ReviewedRecord] = []
        self._change(accept, records, done)

    def undo(self, then: Callable[[Sequence[ReviewedRecord]], object]) -> None:
        """Takes back the last verdict of this sitting. `then` gets its records."""
        if self._judged and self.review:
            known = self.review.records
            records = [known[each.number] for each in self._judged[-1] if each.number in known]
            self._change(
                lambda review: undo_verdicts(self.tenant, review, records), records, lambda: then(self._judged.pop())
            )

    def adopt_opinions(self) -> None:
        self._change(partial(adopt_opinions, self.tenant), self.review.opinions if self.review else ())

    def draw_sample(self, then: Callable[[], object]) -> None:
        self._change(partial(draw_sample, self.tenant), (), then)

    def _change(
        self,
        change: Callable[[Review], Review],
        records: Iterable[ReviewedRecord],
        then: Callable[[], object] = lambda: None,
    ) -> None:
        tenant, review, known = self.tenant, self.review, self._basis
        if review is None or self.busy:
            return

        def work() -> tuple[object, Review]:
            alone = workspace_basis(tenant) == known
            changed = _ordered(change(review))
            return workspace_basis(tenant) if alone else None, changed

        def done(found: tuple[object, Review]) -> None:
            self.busy = False
            self._touched.update(each.number for each in records)
            self._basis, self.review = found
            then()
            self.changed.emit()
            if self._basis is None:
                self.reload()
            self._adopt()

        def refused(error: Exception) -> None:
            self.busy = False
            self.session.runner.failed.emit(error)
            # Usually a colleague or an import has changed the record.
            self.reload()

        self.busy = True
        self.session.runner.write(self, work, done, refused)


def _ordered(review: Review) -> Review:
    """Works out the reading order, which is otherwise left to the first to ask: the window's thread."""
    for group in review.groups:
        _ = group.batches, group.waiting, review.opinions
    return review


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:16]
