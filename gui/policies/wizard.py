"""Imports a register: how the file was read, what each row would do, and the links that it leaves out."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtWidgets import QTabWidget, QWidget

from gui.policies.actions import Actions
from gui.policies.columns import ColumnsTab, remembered_mapping
from gui.policies.describe import FIELD_LABELS
from gui.policies.effects import describe_effects
from gui.session import Session
from gui.theme import Tone
from gui.widgets import files
from gui.widgets.basics import STRETCH, Chip, Notice, Text, add, button, column, panel, refill, row, scrolled
from gui.widgets.fields import Choice, Tick, Ticks
from gui.widgets.form import Dialog
from gui.widgets.messages import show_error
from gui.widgets.table import Column, Table
from imports.register import TableDescription, describe_table, read_register
from imports.register.links import tried
from models.rules.admission import RowOutcome
from models.rules.effects import Effects
from models.rules.errors import Cancelled, InforceError
from models.rules.explain import counted, listed
from models.rules.intake import Progress, RegisterFile
from models.rules.language import tr, tr_later
from models.rules.proposal import Proposal
from models.rules.register import Register
from models.rules.rows import APPROVAL_FIELDS, fields_of
from models.rules.scope import ALL, QUARANTINE
from models.rules.succession import with_links
from models.workspace import register
from models.workspace.across_tenants import list_tenants
from models.workspace.review import Preview, preview_import
from models.workspace.workspace import Tenant

_STATES: dict[str, tuple[str, Tone]] = {
    "new": (tr_later("New"), "good"),
    "changed": (tr_later("Updated"), "info"),
    "unchanged": (tr_later("Unchanged"), "past"),
    "different": (tr_later("Different"), "warning"),
    "wrong": (tr_later("Wrong"), "bad"),
}


def import_register(parent: QWidget, session: Session, path: Path | None = None) -> None:
    kinds = tr("Registers (*.xlsx *.xls *.ods *.csv *.tsv *.txt *.yaml *.yml *.json)")
    if path := path or files.choose_file(parent, tr("Import a register"), kinds):
        wizard = ImportWizard(parent.window(), session, path)
        wizard.open()
        wizard.read()


@dataclass(frozen=True, slots=True)
class _Line:
    """One row of the file, or one cell of it that differs or is wrong."""

    outcome: RowOutcome
    field: str = ""
    detail: str = ""

    @property
    def place(self) -> str:
        row = self.outcome.proposal.row
        return f"{row.sheet}, {row.row}" if row.sheet else str(row.row)


@dataclass(frozen=True, slots=True)
class _Reading:
    description: TableDescription
    file: RegisterFile | None = None
    result: register.RegisterImport | None = None
    lines: tuple[_Line, ...] = ()
    failure: str = ""


def _reading_of(description: TableDescription, file: RegisterFile, result: register.RegisterImport) -> _Reading:
    return _Reading(description, file, result, tuple(line for each in result.outcomes for line in _lines(each)))


def _lines(outcome: RowOutcome) -> list[_Line]:
    if outcome.proposal.problems:
        return [_Line(outcome, problem.field, problem.message) for problem in outcome.proposal.problems]
    changes = (
        _Line(outcome, name, f"{old or 'nothing'} → {new or 'nothing'}") for name, (old, new) in outcome.changes.items()
    )
    return list(changes) or [_Line(outcome, detail=" ".join(outcome.proposal.warnings) or _summary(outcome))]


def _summary(outcome: RowOutcome) -> str:
    """The dates as they were understood, so that a misreading shows before it is stored."""
    proposal, fields = outcome.proposal, outcome.proposal.row.fields
    if proposal.kind == "tenant":
        return tr("Tenant")
    state = tr("Authority") if proposal.kind == "authority" else tr("Not approved")
    state = tr("Approved on {typed}", typed=proposal.approval.approved_at.typed) if proposal.approval else state
    term = tr(
        "from {fields} to {fields2}",
        fields=fields.get("effective_from", tr("the start")),
        fields2=fields.get("effective_until", tr("no end")),
    )
    return tr(
        "{state}, {term}, for {fields} / {fields2}",
        state=state,
        term=term,
        fields=fields.get("resource", "*"),
        fields2=fields.get("action", "*"),
    )


class ImportWizard(Dialog):
    enter_confirms = False

    def __init__(self, parent: QWidget, session: Session, path: Path) -> None:
        super().__init__(parent, tr("Import {name}", name=path.name))
        self._session, self._path = session, path
        self._reading: _Reading | None = None
        self.columns = ColumnsTab()
        self.columns.changed.connect(self.read)
        self._filter = Choice({"": tr("All rows"), **{state: label for state, (label, _) in _STATES.items()}})
        self._filter.setAccessibleName(tr("Show"))
        self._filter.edited.connect(self._show_lines)
        self.chips = {state: Chip() for state in _STATES}
        self.table: Table[_Line] = Table(
            tr("Import preview"),
            session.runner,
            [
                Column(tr("Row"), lambda each: each.place, 6),
                Column(
                    tr("Result"),
                    lambda each: _STATES[each.outcome.state][0],
                    10,
                    lambda each: (
                        "warning"
                        if each.outcome.proposal.warnings and not each.field
                        else _STATES[each.outcome.state][1]
                    ),
                ),
                Column(tr("Entry"), lambda each: each.outcome.proposal.name, 14),
                Column(tr("Tenant"), lambda each: each.outcome.proposal.tenant, 12),
                Column(tr("Cell"), lambda each: FIELD_LABELS.get(each.field, each.field), 13),
                Column(tr("Detail"), lambda each: each.detail),
            ],
        )
        whole = Text()
        self.table.chosen.connect(lambda: whole.show_text(each.detail if (each := self.table.current) else ""))
        self.links, self._warnings = Ticks(lines=16), Text()
        links_intro = Text(
            tr(
                "These versions follow an earlier one of the same policy and scope, but name nothing that they"
                " replace. Unlinked, both apply and the answer is a conflict. Tick each that replaces the earlier one."
            )
        )
        every = Tick(tr("Tick all"))
        every.toggled.connect(
            lambda on: self.links.set_value([str(i) for i in range(self.links.count())] if on else [])
        )
        self._correct = button(tr("Take this row as a correction…"), self._take_as_correction)
        self._correct.hide()
        self.table.chosen.connect(lambda: self._correct.setVisible(self._correctable() is not None))
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        self.tabs.addTab(
            panel(
                column(
                    row(*self.chips.values(), STRETCH, self._filter),
                    self.table,
                    row(whole, self._correct, grow=whole),
                    margins=8,
                )
            ),
            tr("Preview"),
        )
        self.tabs.addTab(self.columns, tr("Columns"))
        self.tabs.addTab(panel(column(links_intro, every, self.links, STRETCH, margins=8)), tr("Links"))
        self.tabs.addTab(scrolled(column(self._warnings, STRETCH, margins=8)), tr("Warnings"))
        self._effects = column(margins=8, spacing=6)
        self.tabs.addTab(scrolled(self._effects), tr("Effects"))
        self.links.edited.connect(self._preview_effects)
        every.toggled.connect(self._preview_effects)
        self.notice, self._links_notice = (
            Notice(),
            Notice("", "warning", button(tr("Show them"), lambda: self.tabs.setCurrentIndex(2))),
        )
        self.skip = Tick(tr("Leave out the rejected rows, and import the rest"))
        self.skip.hide()
        self.skip.toggled.connect(self._offer_import)
        self.add_closer(tr("Cancel"))
        self.confirm = self.add_button(tr("Import"), self._import, primary=True)
        self.setLayout(
            column(
                self.tabs,
                self.notice,
                self._links_notice,
                row(self.skip, self.buttons, grow=self.buttons),
                margins=16,
                grow=self.tabs,
            )
        )
        self.fit(1040, 640)

    def read(self) -> None:
        self._reading = None
        self._offer_import()
        path, layout, workspace = self._path, self.columns.stated, self._session.workspace
        remembered = remembered_mapping(self._session.settings)

        def work(progress: Progress) -> _Reading:
            workspace.require_other_file(path)
            progress(tr("Reading the file"), 0, 0)
            headings = {each.heading for sheet in describe_table(path, layout).sheets for each in sheet.columns}
            known = {heading: field for heading, field in remembered.items() if heading in headings}
            stated = replace(layout, mapping={**known, **layout.mapping})
            description = describe_table(path, stated)
            try:
                file = read_register(path, layout=stated)
            except InforceError as error:
                return _Reading(description, failure=str(error))
            return _reading_of(description, *tried(workspace, file, progress))

        self._session.runner.with_progress(self, tr("Reading"), work, self._show, self._fail)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, InforceError):
            self.notice.say(str(error), "info" if isinstance(error, Cancelled) else "bad")
            self.table.show_rows((), tr("Nothing was imported."))
        else:
            show_error(self, error)

    def _show(self, reading: _Reading) -> None:
        self._reading, result = reading, reading.result
        self.columns.show_description(reading.description)
        self.tabs.setTabVisible(1, bool(reading.description.sheets))
        states = Counter[str](each.state for each in (result.outcomes if result else ()))
        for state, (label, tone) in _STATES.items():
            self.chips[state].set(f"{states[state]:,} {label.lower()}" if states[state] else "", tone)
            self.chips[state].setVisible(bool(states[state]))
        offers, warnings = (result.offers, result.report.warnings) if result else ((), [])
        self.links.set_value(())
        self.links.offer(
            {
                str(i): tr(
                    "Row {place}: {later} replaces {earlier}",
                    place=each.row.place,
                    later=each.later,
                    earlier=each.earlier,
                )
                for i, each in enumerate(offers)
            }
        )
        self._links_notice.say(
            tr(
                "Not linked to the version before, and so in conflict with it: {version}.",
                version=counted(len(offers), tr("version"), tr("versions")),
            )
            if offers
            else ""
        )
        self._warnings.setText("\n\n".join(warnings))
        for place, title, count in ((2, tr("Links"), len(offers)), (3, tr("Warnings"), len(warnings))):
            self.tabs.setTabText(place, f"{title} ({count:,})")
            self.tabs.setTabVisible(place, bool(count))
        rejected = result.report.rejected if result else 0
        self.skip.setVisible(bool(rejected))
        if reading.failure:
            self.notice.say(reading.failure, "bad")
            self.tabs.setCurrentIndex(1 if reading.description.sheets else 0)
        elif rejected:
            self.notice.say(
                tr(
                    "{row} cannot be imported. Check Columns, mend the file, or skip them.",
                    row=counted(rejected, tr("row"), tr("rows")),
                ),
                "bad",
            )
        elif warnings:
            self.notice.say(
                tr(
                    "Read the {warning} first. The first is: {warnings}",
                    warning=counted(len(warnings), tr("warning"), tr("warnings")),
                    warnings=warnings[0],
                ),
                "warning",
            )
        else:
            self.notice.say(
                tr("Nothing is stored until you choose Import. Effects shows which answers would change."), "info"
            )
        self._show_lines()
        self._offer_import()
        self._preview_effects()

    def _correctable(self) -> Proposal | None:
        line = self.table.current
        return (
            line.outcome.proposal if line and line.outcome.state == "different" and line.outcome.proposal.key else None
        )

    def _take_as_correction(self) -> None:
        """The row's approval was given for other content, so it stays behind."""
        proposal, session = self._correctable(), self._session
        if proposal is None:
            return
        given = {name: value for name, value in proposal.row.fields.items() if name not in APPROVAL_FIELDS}

        def load() -> tuple[Tenant, Register]:
            ids = [proposal.tenant] if proposal.tenant != ALL else [each.id for each in list_tenants(session.workspace)]
            tenant = Tenant(session.workspace, next(iter(ids), QUARANTINE))
            return tenant, register.read_register(tenant)

        def correct(found: tuple[Tenant, Register]) -> None:
            if provision := found[1].find(proposal.key):
                emptied = {
                    name: type(value)() for name, value in fields_of(provision).items() if name not in APPROVAL_FIELDS
                }
                Actions(self, session, *found).edit(provision, emptied | given).saved.connect(self.read)

        session.runner.read(self, load, correct, key="correct")

    def _chosen_file(self) -> RegisterFile | None:
        if not (self._reading and self._reading.file and self._reading.result):
            return None
        return with_links(self._reading.file, [self._reading.result.offers[int(each)] for each in self.links.value()])

    def _preview_effects(self) -> None:
        file, session = self._chosen_file(), self._session

        def show(found: dict[str, Effects]) -> None:
            refill(
                self._effects,
                *([] if found else [Text(tr("No answer changes for the tenants that are already here."))]),
            )
            for tenant, effects in list(found.items())[:20]:
                add(
                    self._effects,
                    Text(tr("Tenant {tenant}", tenant=tenant), "heading"),
                    *describe_effects(Preview(effects, None, True), session.zone),
                )
            add(
                self._effects,
                *([Text(tr("And {count:,} more tenants.", count=len(found) - 20), "muted")] if len(found) > 20 else []),
                STRETCH,
            )
            self.tabs.setTabText(
                4,
                tr("Effects ({tenant})", tenant=counted(len(found), tr("tenant"), tr("tenants")))
                if found
                else tr("Effects"),
            )

        refill(self._effects, Text(tr("Working it out…") if file else "", "muted"), STRETCH)
        if file:
            session.runner.read(self, lambda: preview_import(session.workspace, file), show, key="effects")

    def _show_lines(self) -> None:
        lines = [
            each
            for each in (self._reading.lines if self._reading else ())
            if self._filter.value() in ("", each.outcome.state)
        ]
        lines.sort(key=lambda each: (not each.outcome.proposal.problems, not each.outcome.proposal.warnings))
        self.table.show_rows(lines, tr("No such rows."), select_first=True)

    def _offer_import(self) -> None:
        report = self._reading.result.report if self._reading and self._reading.result else None
        self.confirm.setEnabled(bool(report and report.stored and (self.skip.value() or not report.rejected)))
        self.confirm.setText(
            tr("Import {row}", row=counted(report.stored, tr("row"), tr("rows")))
            if report and report.stored
            else tr("Nothing to import")
        )

    def _import(self) -> None:
        file = self._chosen_file()
        if file is None or self._reading is None:
            return
        session, skip, description = self._session, self.skip.value(), self._reading.description
        self.confirm.setEnabled(False)

        def done(result: register.RegisterImport) -> None:
            report = result.report
            if not report.committed:
                self._show(_reading_of(description, file, result))
                return
            self.columns.remember(session.settings)
            tenants = listed(sorted(tr("all tenants") if each == "*" else each for each in report.tenants)[:8])
            left_out = tr(", and {rejected:,} left out", rejected=report.rejected) if report.rejected else ""
            session.announced.emit(
                tr(
                    "Imported {row} for {tenants}; {unchanged:,} unchanged{left_out}.",
                    row=counted(report.stored, tr("row"), tr("rows")),
                    tenants=tenants,
                    unchanged=report.unchanged,
                    left_out=left_out,
                )
            )
            session.changed.emit()
            if named := [tenant for tenant in report.tenants if tenant != ALL]:
                session.tenants_offered.emit(sorted(named, key=lambda tenant: -report.tenants[tenant]))
            session.go(tr("Policies"), "view", "all")
            self.accept()

        def failed(error: Exception) -> None:
            self._fail(error)
            self._offer_import()

        session.runner.with_progress(
            self,
            tr("Importing"),
            lambda progress: register.import_register(session.workspace, file, skip_invalid=skip, progress=progress),
            done,
            failed,
        )
