"""Imports memory or decisions: a look at the file and its mapping first, then the import."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.importing.glance import SAMPLE, Glance, glance_at
from gui.importing.meanings import MeaningsList
from gui.importing.remedies import encoding_line
from gui.importing.report import ReportDialog, first_of
from gui.session import Session
from gui.widgets import files
from gui.widgets.basics import Notice, Text, button, column, facts, refill, without_mnemonic
from gui.widgets.fields import DateLine, Line, Tick
from gui.widgets.form import Form, side_by_side
from gui.widgets.messages import ask
from imports import run
from imports.decisions.reader import read_decisions
from imports.memory.notes import NOTES
from imports.memory.reader import read_memory
from imports.records.reader import Reading
from models.rules.common.errors import Cancelled
from models.rules.common.import_report import ImportReport
from models.rules.common.language import Labels, number, plural, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.policies.changes.warnings import new_tenant_caution

_OF_CALLS = ("tenant",)
"""The fields that may be mapped in a trace, which knows the others itself."""


@dataclass(frozen=True)
class Kind:
    """What differs between importing memory and decisions. Its texts are translated where they are shown."""

    noun: str
    page: str
    title: str
    counted: str
    source_label: str
    tenant_label: str
    without_tenant: tuple[str, str]
    """For one, and for several."""
    read: Callable[..., Any]
    store: Callable[..., run.Imported]
    fields: Mapping[str, str]
    """Those that a person may map, with their labels."""
    options: Mapping[str, str] = field(default_factory=dict)
    """Yes-or-no arguments of `store`, with their labels."""


MEMORY = Kind(
    "record",
    tr_later("Memory"),
    tr_later("Import memory"),
    tr_later("Records"),
    tr_later("Name of the agent's store"),
    tr_later("Tenant for records that name none"),
    (tr_later("No tenant is named in {count:,} record."), tr_later("No tenant is named in {count:,} records.")),
    read_memory,
    run.import_memory,
    {
        "tenant": tr_later("Tenant"),
        "id": tr_later("Id"),
        "text": tr_later("Text"),
        "subject": tr_later("Subject"),
        "derived_from": tr_later("Derived from"),
        "cites": tr_later("Cites"),
        "policy_id": tr_later("Or: policy id"),
        "policy_version": tr_later("and version"),
        "namespace": tr_later("Namespace"),
        "kind": tr_later("Kind"),
        "classification": tr_later("Classification"),
        "created_at": tr_later("Created"),
        "valid_from": tr_later("Valid from"),
        "expires_at": tr_later("Expires"),
        "revoked_at": tr_later("Revoked"),
        "confirmed": tr_later("Confirmed"),
        "role": tr_later("Came from"),
        "session_id": tr_later("Session"),
    },
    {"complete": tr_later("This is all that the store holds: what is absent from it was deleted there")},
)
DECISIONS = Kind(
    "decision",
    tr_later("Decisions"),
    tr_later("Import decisions"),
    tr_later("Decisions"),
    tr_later("Name of the agent or system"),
    tr_later("Tenant for decisions that name none"),
    (tr_later("No tenant is named in {count:,} decision."), tr_later("No tenant is named in {count:,} decisions.")),
    read_decisions,
    run.import_decisions,
    {
        "tenant": tr_later("Tenant"),
        "decision_id": tr_later("Id"),
        "decided_at": tr_later("Decided at"),
        "resource": tr_later("Resource"),
        "action": tr_later("Activity"),
        "policy": tr_later("Versions used"),
        "policy_id": tr_later("Or: policy id"),
        "policy_version": tr_later("and version"),
        "outcome": tr_later("Outcome"),
        "input": tr_later("Input"),
        "memory_ids": tr_later("Memory cited"),
    },
    {"remap": tr_later("Remap: read events that were imported before again, by this mapping")},
)


def _cut(text: str) -> str:
    return text if len(text) <= 24 else f"{text[:23]}…"


def import_file(
    parent: QWidget,
    session: Session,
    kind: Kind,
    path: Path | None = None,
    *,
    tenant: str = "",
    then: Callable[[ImportReport], object] | None = None,
) -> None:
    """Opens the form for a file or a folder. `then` takes the report, which is otherwise shown."""
    if path := path or files.choose_file(parent, tr(kind.title)):
        ImportForm(parent.window(), session, kind, path, tenant, then).open()


class ImportForm(Form):
    enter_confirms = False

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        kind: Kind,
        path: Path,
        tenant: str = "",
        then: Callable[[ImportReport], object] | None = None,
    ) -> None:
        super().__init__(parent, tr("Import {name}", name=path.name), tr("Import"), width=860)
        self._session, self._kind, self._path = session, kind, path
        self._format, self._then = "", then
        self._glanced: tuple[Reading, str, str] | None = None
        self.meanings = MeaningsList()
        hint = tr("The log has no times. Every report will say that this one was stated.")
        self._time = self.field("decided_at", tr("When did the agent act?"), DateLine(), hint=hint)
        hint = tr("A tool call names none. Without one, only the policies for every topic cover it.")
        self._resource = self.field("resource", tr("Topic or system that the tools act on"), Line(), hint=hint)
        self._time.hide()
        self._resource.hide()
        self._rows: dict[str, tuple[QWidget, ...]] = {}
        self._encoding = encoding_line()
        self._encoding.editingFinished.connect(self._glance)
        self._known: list[str] = []
        self._found = column(Text(tr("Reading the file…"), "muted"), spacing=6)
        self._source, self._tenant = Line(), Line(tr("None: they wait in quarantine"))
        self.paths = {name: Line() for name in kind.fields}
        self._samples = {name: Text(look="muted", wrap=False) for name in kind.fields}
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(2, 1)
        titles = tr("Field"), tr("Is read from"), tr("Sample values")
        self._rows[""] = tuple(Text(title, "strong", wrap=False) for title in titles)
        for place, widget in enumerate(self._rows[""]):
            grid.addWidget(widget, 0, place)
        for line, (name, label) in enumerate(Labels(kind.fields).items(), 1):
            self.paths[name].setAccessibleName(tr("Path of {label}", label=label))
            self.paths[name].setObjectName(f"path.{name}")
            self.paths[name].setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 32)
            self.paths[name].editingFinished.connect(self._glance)
            self._samples[name].setMinimumWidth(40)
            self._rows[name] = Text(label, wrap=False), self.paths[name], self._samples[name]
            for place, widget in enumerate(self._rows[name]):
                grid.addWidget(widget, line, place, Qt.AlignmentFlag.AlignVCenter)
        for_tenant = self.field("tenant", tr(kind.tenant_label), self._tenant, tenant)
        source = self.field("source", tr(kind.source_label), self._source, hint=tr("Reports use this name."))
        self.add(
            self._found,
            side_by_side(for_tenant, source, self.field("encoding", tr("Encoding"), self._encoding)),
            side_by_side(self._time, self._resource),
            self.meanings,
            grid,
            *(self.field(name, "", Tick(tr(label))) for name, label in kind.options.items()),
        )
        self._source.suggest(self._remembered())
        self._source.editingFinished.connect(self._recall)
        self._tenant.editingFinished.connect(self._glance)
        self._glance()

    def _wanted_height(self) -> int:
        return 660

    @property
    def _setting(self) -> str:
        return f"mappings/{self._session.workspace.id}/{self._kind.noun}"

    def _remembered(self) -> dict[str, dict[str, str]]:
        try:
            return {
                source: dict(mapping)
                for source, mapping in json.loads(str(self._session.settings.value(self._setting, "{}"))).items()
            }
        except (ValueError, TypeError, AttributeError):
            return {}

    def _source_name(self) -> str:
        return self._source.value().strip() or self._format

    def _recall(self) -> None:
        """What the person has typed stays."""
        for name, path in self._remembered().get(self._source_name(), {}).items():
            if name in self.paths and not self.paths[name].value():
                self.paths[name].set_value(path)
        self._glance()

    def _mapping(self) -> dict[str, str]:
        return {name: path for name, line in self.paths.items() if (path := line.value().strip())}

    def _glance(self) -> None:
        workspace = self._session.workspace
        reading = Reading(workspace.zone, mapping=self._mapping(), encoding=self._encoding.value())
        if (stated := (reading, self._source.value().strip(), self._tenant.value().strip())) != self._glanced:
            self._glanced = stated
            work = partial(glance_at, workspace, self._path, self._kind.read, *stated)
            self._session.runner.read(self, work, self._show, self.refuse)

    def _show(self, glance: Glance) -> None:
        first = not self._format
        self._format = glance.format or self._format
        self._source.setPlaceholderText(glance.store or self._format)
        if first and not self._tenant.value():
            # With one company, and no field that might name others, there is nobody else whose file it could be.
            only = glance.known[0] if len(glance.known) == 1 and not glance.hint else ""
            self._tenant.set_value(glance.remembered.tenant or only)
        for name, path in glance.remembered.mapping.items() if first else ():
            if name in self.paths:
                self.paths[name].set_value(path)
        self._time.setVisible(glance.lacks_times)
        self._resource.setVisible(bool(glance.names.tools))
        if first and glance.format == "opa" and self._source_name() not in self._remembered():
            for name in ("resource", "action"):
                if f"input.{name}" in glance.samples and not self.paths[name].value():
                    self.paths[name].set_value(f"input.{name}")
        self.meanings.show_names(glance.names, glance.actions)
        for name, widgets in self._rows.items():
            for widget in widgets:
                widget.setVisible(glance.format != NOTES.name and (not glance.names.tools or name in ("", *_OF_CALLS)))
        self._known = glance.known
        self._tenant.suggest(glance.known)
        self.notice.say(glance.failure)
        for name, line in self.paths.items():
            line.suggest(glance.samples)
            line.setPlaceholderText(glance.mapping.get(name, "–"))
            samples = glance.samples.get(line.value().strip() or glance.mapping.get(name, ""), [])
            self._samples[name].setText("  ·  ".join(_cut(" ".join(each.split())) for each in samples[:2]))
        tenants = [
            f"{tenant} ({number(count)})"
            if tenant in glance.known
            else tr("{tenant} ({count:,}, new here)", tenant=tenant, count=count)
            for tenant, count in glance.tenants.most_common()
            if tenant
        ]
        found = facts(
            (
                tr("Format"),
                tr("Inforce's own form") if glance.format == "inforce" else glance.format or tr("Not recognised"),
            ),
            (
                tr(self._kind.counted),
                tr("At least {sample:,}; the counts here are of the first of them", sample=SAMPLE)
                if glance.count == SAMPLE
                else number(glance.count),
            ),
            (
                tr("Tenants"),
                first_of(tenants, 8) or tr("None named"),
            ),
        )
        refill(self._found, found, *self._notices(glance))
        if first and self._format and not glance.store:
            self._recall()

    def _notices(self, glance: Glance) -> list[Notice]:
        notices = [Notice(warning) for warning in glance.warnings[:3]]
        if problems := glance.problems:
            notices.insert(
                0,
                Notice(
                    plural(
                        len(problems),
                        tr_later("{count:,} row unreadable. Row {row}: {message}"),
                        tr_later("{count:,} rows unreadable. Row {row}: {message}"),
                        row=problems[0].row,
                        message=problems[0].message,
                    ),
                    "bad",
                ),
            )
        named = [each for each in glance.tenants if each]
        if named and glance.known and set(named).isdisjoint(glance.known):
            caution = new_tenant_caution(named[0], glance.known)
            notices.insert(0, Notice(tr("{caution} Check where the tenant is read from.", caution=caution), "warning"))
        words = plural(glance.tenants[""], *self._kind.without_tenant)
        if glance.tenants[""] and glance.hint and "tenant" not in self._mapping():
            use = button(
                tr("Use {path}", path=without_mnemonic(glance.hint)),
                lambda: self._use(glance.hint),
            )
            notices.insert(0, Notice(tr("{words} Does {hint} hold it?", words=words, hint=glance.hint), "warning", use))
        elif glance.tenants[""] and not self._tenant.value().strip():
            notices.insert(
                0, Notice(tr("{words} Name one below only if the whole file is that tenant's.", words=words))
            )
        return notices

    def _use(self, path: str) -> None:
        self.paths["tenant"].set_value(path)
        self._glance()

    def submit(self) -> None:
        if self._tenant.value().strip() and (caution := new_tenant_caution(self._tenant.value(), self._known)):
            ask(
                self,
                tr("A new tenant?"),
                caution,
                (tr("Import for a new tenant"), self._import),
                (tr("Go back"), self._go_back),
            )
        else:
            self._import()

    def _go_back(self) -> None:
        self.set_busy(False)
        self._tenant.setFocus()

    def _import(self) -> None:
        session, path, kind, mapping, values = self._session, self._path, self._kind, self._mapping(), self.values()

        meanings = self.meanings.value()
        defaults = {name: text for name in ("decided_at", "resource") if (text := values[name].strip())}

        def work(progress: Progress) -> ImportReport:
            reading = Reading(tenant=values["tenant"], mapping=mapping, encoding=values["encoding"], progress=progress)
            reading = replace(reading, defaults=defaults, actions=meanings.actions, rules=meanings.rules)
            options = {name: values[name] for name in kind.options}
            report = kind.store(session.workspace, path, reading, source=values["source"], **options).report
            try:
                progress(tr("Saving"), 0, 0)
            except Cancelled:
                report.warnings.insert(0, tr("It was too late to cancel. The file had already been imported."))
            return report

        def done(report: ImportReport) -> None:
            session.settings.setValue(self._setting, json.dumps(self._remembered() | {self._source_name(): mapping}))
            self.accept()
            session.tenants_offered.emit(list(report.tenants))
            session.changed.emit()
            if self._then:
                self._then(report)
            else:
                session.go(kind.page, "view", "")
                ReportDialog(self.parentWidget() or self, session, path, report).open()

        session.runner.with_progress(self, tr("Importing"), work, done, self.refuse)
