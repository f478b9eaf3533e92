"""The Retention tab: the rules, what they make due, and the sweep that erases it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.privacy.erasure_forms import preview
from gui.session import Session
from gui.widgets.basics import STRETCH, Text, button, column, row
from gui.widgets.fields import Choice, Field, Line
from gui.widgets.form import SimpleForm
from gui.widgets.messages import ask
from gui.widgets.rights import Needing
from gui.widgets.tables.table import Column, Table
from models.operations.privacy.data_flow import list_places
from models.operations.privacy.retention import Due, DueRow, find_due, list_due, set_rule
from models.rules.common.errors import BadInput
from models.rules.common.language import number, tr
from models.rules.common.progress import Progress
from models.rules.common.times import show_day
from models.rules.erasure.plan import Target
from models.rules.memory.memory import NAMESPACES
from models.rules.policies.explain import counted
from models.rules.privacy.retention import DECISIONS_RULE, RetentionRule
from models.workspace.workspace import Tenant


class RetentionTab(QWidget):
    def __init__(self, session: Session, tenant: Tenant) -> None:
        super().__init__()
        self._session, self._tenant = session, tenant
        self._counts: dict[str, int] = {}
        self._purposes: Sequence[str] = ()
        rules: list[Column[RetentionRule]] = [
            Column(tr("Namespace"), lambda each: each.namespace or tr("Any", "retention"), 18),
            Column(tr("Purpose of the store"), lambda each: each.purpose or tr("Any", "retention")),
            Column(
                tr("Kept for"), lambda each: counted(each.days, tr("day"), tr("days")), 14, order=lambda each: each.days
            ),
            Column(tr("Due"), lambda each: number(self._count(each)), 12, order=self._count),
        ]
        records: list[Column[DueRow]] = [
            Column(tr("Record", "noun"), lambda each: each.id, is_id=True),
            Column(tr("Namespace"), lambda each: each.namespace, 18),
            Column(tr("Source"), lambda each: each.source, 24),
            Column(tr("Created"), self._created, 20, order=lambda each: str(each.created_at or "")),
        ]
        self.table = Table(tr("Retention rules"), session.runner, rules, lambda each: each.id)
        self.due = Table(tr("Records that are due"), session.runner, records, lambda each: each)
        self._for_a_rule = [
            button(tr("Change…"), Needing("privacy", self._change)),
            button(tr("Remove…"), Needing("privacy", self._remove)),
        ]
        self._sweep, self._summary = (
            button(tr("Preview the sweep…"), Needing("privacy", self._preview)),
            Text(look="muted"),
        )
        self._sweep.setEnabled(False)
        self.setLayout(
            column(
                row(
                    button(tr("Add a rule…"), Needing("privacy", lambda: self._edit(None)), primary=True),
                    *self._for_a_rule,
                    STRETCH,
                ),
                self.table,
                row(Text(tr("Due for erasure"), "heading", wrap=False), STRETCH, self._sweep),
                self._summary,
                self.due,
            )
        )
        self.table.chosen.connect(self._enable)
        self.table.row_actions = self._for_a_rule
        self.table.opened.connect(self._change)
        self._enable()

    def _count(self, rule: RetentionRule) -> int:
        return self._counts.get(rule.id, 0)

    def _created(self, record: DueRow) -> str:
        return show_day(record.created_at.astimezone(self._session.zone)) if record.created_at else tr("Not given")

    def _enable(self) -> None:
        for each in self._for_a_rule:
            each.setEnabled(self.table.current is not None)

    def refresh(self) -> None:
        tenant = self._tenant

        def load(progress: Progress) -> tuple[Due, list[DueRow], list[str]]:
            due = find_due(tenant, progress)
            purposes = [each.purpose for each in list_places(tenant) if each.source]
            return due, list_due(tenant, due), purposes

        self._session.runner.watch(self, load, lambda found: self._show(*found), self._summary.setText)

    def _show(self, due: Due, records: list[DueRow], purposes: list[str]) -> None:
        self._counts, self._purposes = dict(due.by_rule), purposes
        empty = tr("There are no retention rules, so records are kept indefinitely. Choose Add a rule.")
        self.table.show_rows(due.rules, empty, select_first=True)
        self.due.show_rows(records, tr("Nothing is due."))
        self._summary.setText(
            tr(
                "Records and decisions due: {due:,}. Under no rule: {others:,}."
                " Nothing is erased until you confirm a sweep.",
                due=due.count,
                others=due.without_rule,
            )
        )
        self._sweep.setEnabled(bool(records))

    def _change(self) -> None:
        if rule := self.table.current:
            self._edit(rule)

    def _edit(self, rule: RetentionRule | None) -> None:
        def act(form: SimpleForm) -> None:
            values = form.values()
            days = values.pop("days").strip()
            # No days would remove the rule.
            if not (days.isdecimal() and len(days) < 10 and int(days)):
                raise BadInput(tr("Give a whole number of days, at least 1."), "days")
            work = partial(set_rule, self._tenant, days=int(days), **values)
            self._session.write(form, work, lambda _: form.accept(), form.refuse)

        namespace = Choice(
            {
                "": tr("Any", "retention"),
                **{name: name for name in NAMESPACES},
                DECISIONS_RULE: tr("Inputs of decisions"),
            }
        )
        purpose, days = Line(tr("Any", "retention"), self._purposes), Line()
        if rule:
            namespace.set_value(rule.namespace)
            purpose.set_value(rule.purpose)
            days.set_value(str(rule.days))
            namespace.setEnabled(False)
            purpose.setEnabled(False)
        fields: dict[str, tuple[str, Field]] = {
            "namespace": (tr("Namespace"), namespace),
            "purpose": (tr("Purpose of the store, as in the data-flow map"), purpose),
            "days": (tr("Days to keep a record"), days),
        }
        intro = tr("The most specific rule applies. Age runs from a record's creation, or else from its first import.")
        SimpleForm(self, tr("Retention rule"), tr("Save"), intro, fields, act).open()

    def _remove(self) -> None:
        if rule := self.table.current:
            work = partial(set_rule, self._tenant, days=0, namespace=rule.namespace, purpose=rule.purpose)
            text = tr("Remove this rule? Its records then fall under a more general rule, or under none.")
            ask(
                self,
                tr("Remove the rule"),
                text,
                (tr("Remove"), lambda: self._session.write(self, work)),
                (tr("Cancel"), lambda: None),
            )

    def _preview(self) -> None:
        preview(self, self._session, self._tenant, Target(due=True), tr("Retention sweep"))
