"""Step 4: reading the records by keyboard, rule by rule, and then a sample of the rest."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton

from gui import theme
from gui.matching.model import ModelBar
from gui.matching.second_reader import ask_second_reader
from gui.review.card import Card, shown_together
from gui.review.check import Check
from gui.review.rule_picker import RulePicker
from gui.review.step import Step
from gui.widgets.basics import STRETCH, Item, Text, button, column, marked, panel, row, tip
from gui.widgets.messages import ask
from gui.widgets.rights import Needing
from models.rules.audits.review_sample import measure
from models.rules.common.language import number, plural, tr, tr_later
from models.rules.matching.review.review import Review
from models.rules.matching.review.verdicts import VERDICTS, ReviewedRecord
from models.rules.matching.rulebook import PolicyRule, RuleChange

SAMPLE = "sample"
Batch = Sequence[ReviewedRecord]


class ReadingStep(Step):
    needs_review = True

    def __init__(self, check: Check) -> None:
        super().__init__(check)
        self.topic: object = None
        """The key of the group in view, or `SAMPLE`."""
        self.records: Batch = ()
        self.rule: PolicyRule | None = None
        self._queues: dict[object, Sequence[Batch]] = {}
        self._skipped: set[int] = set()
        self.topics, self.card, self._offer = (
            QListWidget(),
            Card(self.session.zone),
            ModelBar(self.session, check.reload),
        )
        self.topics.setAccessibleName(tr("Changed rules"))
        self.topics.setObjectName("topics")
        self.topics.setIconSize(QSize(16, 16))
        self.topics.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 44)
        self.topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._left, self._last = Text(look="strong"), Text(look="muted")
        verdicts = {
            "outdated": ("O", tr("Outdated")),
            "in_force": ("S", tr("Still right")),
            "contradicts": ("C", tr("Contradicts the rule")),
            "unrelated": ("N", tr("Not about a rule")),
        }
        answers = [self._key(key, text, partial(self.judge, verdict)) for verdict, (key, text) in verdicts.items()]
        self._undo = self._key("U", tr("Undo"), self.undo, "Ctrl+Z")
        others = [self._key("K", tr("Skip"), self.skip), self._key("R", tr("Another rule…"), self.choose_rule)]
        self._answers = [*answers, *others]
        self._bulk = button(tr("Accept the rest unread…"), Needing("memory", self._ask_to_accept))
        self._reader = button(tr("Ask a second reader…"), self._ask_reader)
        self._adopt = button(tr("Adopt the auditor's verdicts"), Needing("memory", check.adopt_opinions))
        keys = column(row(*answers), row(*others, self._undo, self._last, grow=self._last))
        left = column(self._left, self.topics, self._adopt, self._reader, self._bulk)
        right = column(self.card, keys, grow=self.card)
        sides = row(left, right, spacing=14)
        sides.setStretch(1, 1)
        self.setLayout(column(self._offer, sides))
        self._offer.refresh()
        self.setFocusProxy(self.card)
        self.topics.currentRowChanged.connect(lambda place: self.show_topic(list(self._queues)[place]))

    def _key(self, key: str, text: str, action: Callable[[], object], *also: str) -> QPushButton:
        result = button(f"{text}  [{key}]", Needing("audit", action))
        # A key that is held down must not judge records that nobody saw.
        for each in (key, *also):
            shortcut = QShortcut(QKeySequence(each), self, autoRepeat=False)
            shortcut.activated.connect(result.click)
        return result

    def show_topic(self, topic: object) -> None:
        self.topic, self.records, self._skipped = topic, (), set()
        self.show_check()

    def show_check(self) -> None:
        review = self.check.review
        self._queues = _queues(review) if review else {}
        # The record in view stays until it is judged, whatever the model has found meanwhile.
        if review and not all(
            each.number in review.records and review.records[each.number].basis != "person" for each in self.records
        ):
            self.records = ()
        if review and not self.records:
            self._take_next()
        self._show_topics(review)
        if review is None:
            self.card.show_items(Text(tr("Comparing memory with the rules…") * (not self.check.failure), "muted"))
        elif self.records:
            # A sample measures the matching, so it is read without the matching's opinion.
            self.card.show_records(self.records, self.rule, self._change, with_reason=self.topic != SAMPLE)
        else:
            self.card.show_items(panel(column(*self._between(review), margins=14, spacing=10), card=True))
        for each in self._answers:
            each.setEnabled(bool(review and self.records))
        self._undo.setEnabled(bool(review) and self.check.can_undo)
        self._bulk.setEnabled(any(self._acceptable()))
        self._reader.setEnabled(bool(review and review.records))
        self._adopt.setVisible(bool(review and review.opinions))

    def _ask_reader(self) -> None:
        if self.check.review:
            ask_second_reader(self, self.session, self.tenant, self.check.review, self.check.reload)

    def _take_next(self) -> None:
        """The likeliest record of the rule in view. Once that is done, the next rule's, and at last the sample's."""
        topics = [self.topic, *self._queues] if self.topic in self._queues else list(self._queues)
        for topic in [SAMPLE] if self.topic == SAMPLE else topics:
            for batch in self._queues[topic]:
                if left := [each for each in batch if each.number not in self._skipped]:
                    self._show_batch(topic, shown_together(left))
                    return
        self.topic = SAMPLE if self.topic == SAMPLE else None

    def _show_batch(self, topic: object, records: Batch) -> None:
        self.topic, self.records, self.rule = topic, records, next(iter(records[0].rules), None)

    def _show_topics(self, review: Review | None) -> None:
        self.topics.blockSignals(True)
        scrolled = self.topics.verticalScrollBar().value()
        self.topics.clear()
        titles: dict[object, str] = {each.key: each.title for each in review.groups} if review else {}
        read = _wholly_read(review) if review else ()
        for topic, batches in self._queues.items():
            waiting, title = sum(map(len, batches)), titles.get(topic) or tr("Sample of the rest")
            icon = theme.tone_icon("warning" if waiting else "good" if topic in read else "neutral")
            item = QListWidgetItem(icon, f"{number(waiting)}   {title}" if waiting else title, self.topics)
            item.setToolTip(tip(title))
            item.setSizeHint(QSize(0, self.fontMetrics().height() + 12))
        self.topics.verticalScrollBar().setValue(scrolled)
        if self.topic in self._queues:
            self.topics.setCurrentRow(list(self._queues).index(self.topic))
        self.topics.blockSignals(False)
        left = sum(each.waiting for each in review.groups) if review else 0
        left += sum(not each.to_read for [each] in self._queues.get(SAMPLE, ()))
        words = plural(left, tr_later("{count:,} record to read"), tr_later("{count:,} records to read"))
        self._left.setText(words if review else "")

    def _between(self, review: Review) -> Iterator[Item]:
        """What stands in the place of a record when there is none to read."""
        yield from (marked("warning", each) for each in review.warnings)
        if not review.records:
            yield Text(tr("There is no memory to read."), "heading")
            yield row(button(tr("Add memory"), partial(self.turn_to.emit, "memory")), STRETCH)
            return
        missed = measure(review)
        if self._skipped and any(self._queues.values()):
            yield Text(tr("Only the records that you skipped are left."), "heading")
            yield row(button(tr("Read the skipped records"), partial(self.show_topic, None)), STRETCH)
        if missed.most is None and review.count_unread() and not missed.waiting:
            yield Text(tr("How much did the matching miss?"), "heading")
            words = tr(
                "Matching always misses something. Inforce draws a random sample of the records that nobody has read,"
                " and you read it. The report can then say how many outdated records may be left, at most. Without a"
                " sample it says “not measured”."
            )
            yield Text(words)
            yield row(self._way_on(tr("Draw the sample"), Needing("audit", self._draw)), STRETCH)
        elif not missed.waiting:
            yield Text(missed.in_words, "heading")
            yield row(self._way_on(tr("Go on to the report"), partial(self.turn_to.emit, "report")), STRETCH)

    def _way_on(self, text: str, action: Callable[[], object]) -> QPushButton:
        """Enter presses it while the card has the focus."""
        result = button(text, action, primary=True)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            shortcut = QShortcut(QKeySequence(key), self.card, autoRepeat=False)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(result.click)
            result.destroyed.connect(shortcut.deleteLater)
        return result

    def _draw(self) -> None:
        def drawn() -> None:
            self.topic, self.records = SAMPLE, ()
            self.card.setFocus()

        self.check.draw_sample(drawn)

    def judge(self, verdict: str) -> None:
        review, records = self.check.review, self.records
        if review is None or not records or self.check.busy:
            return

        def give(rule: PolicyRule | None) -> None:
            said = tr("Last answer: {verdict}", verdict=VERDICTS[verdict])
            self.check.judge(records, verdict, rule.id if rule else "", partial(self._last.setText, said))

        fitting = () if verdict == "unrelated" else review.rulebook.fitting(verdict)
        # The link goes to the rule on the card, in its old or its new wording, and never to one that was not shown.
        change = self._change
        shown = [each for each in _likeliest_first(records[0], fitting, self.rule) if self._is_on_card(each, change)]
        if verdict == "unrelated" or shown:
            give(next(iter(shown), None))
        else:
            self._pick(fitting, give)

    @property
    def _change(self) -> RuleChange | None:
        """What ended the rule in view, or brought it in."""
        if self.rule is None or self.rule.change or self.check.review is None:
            return self.rule.change if self.rule else None
        changes = (each.change for each in self.check.review.rulebook.rules if each.change)
        return next((each for each in changes if self.rule.clause in each.new), None)

    def _is_on_card(self, rule: PolicyRule, change: RuleChange | None) -> bool:
        clauses = [*change.old, *change.new] if change else [self.rule.clause] if self.rule else []
        return rule.clause in clauses

    def choose_rule(self) -> None:
        def show(rule: PolicyRule) -> None:
            self.rule = rule
            self.show_check()

        if self.check.review:
            self._pick(self.check.review.rulebook.rules, show)

    def _pick(self, rules: Sequence[PolicyRule], then: Callable[[PolicyRule], object]) -> None:
        record = self.records[0]
        RulePicker(self, self.session.runner, record.text, _likeliest_first(record, rules), then).open()

    def skip(self) -> None:
        if not self.check.busy:
            self._skipped.update(each.number for each in self.records)
            self.records = ()
            self.show_check()

    def undo(self) -> None:
        def show_again(records: Batch) -> None:
            self._last.setText(tr("The last answer was taken back."))
            self.records = ()
            if review := self.check.review:
                for topic, batches in _queues(review).items():
                    for batch in batches:
                        if any(each.number == records[0].number for each in batch):
                            self._show_batch(topic, shown_together(batch))
                            return

        self.check.undo(show_again)

    def _acceptable(self) -> Iterator[ReviewedRecord]:
        waiting = (
            each for topic, batches in self._queues.items() if topic != SAMPLE for batch in batches for each in batch
        )
        return (each for each in waiting if each.verdict != "unsure" and not each.only_proposed)

    def _ask_to_accept(self) -> None:
        records = list(self._acceptable())

        def accept() -> None:
            self.records = ()
            self.check.accept_unread(records)

        question = plural(
            len(records),
            tr_later("Accept Inforce's guess for {count:,} record without reading it?"),
            tr_later("Accept Inforce's guesses for {count:,} records without reading them?"),
        )
        warning = tr(
            "Guesses are often wrong, and agents lose the use of what is marked outdated. The report says that these"
            " were accepted unread. Records that Inforce is unsure about stay in the list."
        )
        ask(
            self,
            tr("Accept unread"),
            f"{question}\n\n{warning}",
            (tr("Accept unread"), accept),
            (tr("Cancel"), lambda: None),
        )


def _queues(review: Review) -> dict[object, Sequence[Batch]]:
    """What is still to be read, by topic."""
    queues: dict[object, Sequence[Batch]] = {each.key: each.batches for each in review.groups}
    return queues | {SAMPLE: [[each] for each in measure(review).waiting]}


def _wholly_read(review: Review) -> set[object]:
    """The topics that earn a tick. What was accepted in bulk earns none."""
    read: set[object] = {
        each.key for each in review.groups if all(record.confirmed for record in each.records.values())
    }
    return read | {SAMPLE} if review.records and measure(review).most is not None else read


def _likeliest_first(
    record: ReviewedRecord, rules: Sequence[PolicyRule], first: PolicyRule | None = None
) -> list[PolicyRule]:
    places = {each.id: place for place, each in enumerate(record.rules)} | ({first.id: -1} if first else {})
    return sorted(rules, key=lambda each: places.get(each.id, len(record.rules)))
