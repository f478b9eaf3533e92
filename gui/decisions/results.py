"""What a draft would change, and what relied on a version."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.decisions.describe import OUTCOME_TONES, question_of
from gui.session import Session
from gui.widgets.basics import Notice, Text, column
from gui.widgets.form import Dialog
from gui.widgets.table import Column, Table
from models.rules.decisions import RECORDED_OUTCOME_LABELS
from models.rules.explain import OUTCOME_LABELS, counted
from models.rules.gate import Ruling
from models.rules.intake import Progress
from models.rules.language import tr
from models.rules.provisions import Version
from models.rules.reasons import reason_in_words
from models.rules.simulation import Simulated
from models.rules.times import show_instant
from models.workspace.audit import Impact, Simulation, impact_of, simulate_version
from models.workspace.workspace import Tenant


def _outcome_column(title: str, ruling: Callable[[Simulated], Ruling | None]) -> Column[Simulated]:
    def outcome(each: Simulated) -> str:
        return found.outcome if (found := ruling(each)) else "block"

    return Column(title, lambda each: OUTCOME_LABELS[outcome(each)], 18, lambda each: OUTCOME_TONES[outcome(each)])


def _why(each: Simulated) -> str:
    after = each.after
    return (
        " ".join(reason_in_words(reason) for reason in after.reasons if reason.outcome == after.outcome)
        if after
        else ""
    )


class SimulationDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, simulation: Simulation) -> None:
        super().__init__(parent, tr("Tried on recorded decisions"))
        columns: list[Column[Simulated]] = [
            Column(tr("Decision"), lambda each: each.decision.id, 18),
            Column(
                tr("When"),
                lambda each: show_instant(each.decision.decided_at, session.zone),
                21,
                order=lambda each: each.decision.decided_at,
            ),
            _outcome_column(tr("The register gives"), lambda each: each.before),
            _outcome_column(tr("This would give"), lambda each: each.after),
            Column(tr("Why"), _why),
        ]
        self.table = Table(tr("Simulation"), session.runner, columns)
        self.table.show_rows(
            simulation.changed,
            tr("No outcome would change.")
            if simulation.tried
            else tr("No recorded decision in its scope has an input to try."),
        )
        words = tr(
            "{count:,} of {decision} would have another outcome.",
            count=len(simulation.changed),
            decision=counted(simulation.tried, tr("decision"), tr("decisions")),
        )
        if simulation.without_input:
            words += tr(
                " {without_input:,} more could not be tried, since no input was recorded.",
                without_input=simulation.without_input,
            )
        note = Text(
            tr("Each was checked again as if this version had replaced its policy then. Nothing was recorded."), "muted"
        )
        self.add_button(tr("Export…"), self.table.export)
        self.add_closer(tr("Close"))
        self.setLayout(
            column(
                Notice(words, "warning" if simulation.changed else "info"), note, self.table, self.buttons, margins=16
            )
        )
        self.fit(1080, 480)


def show_simulation(parent: QWidget, session: Session, tenant: Tenant, draft: Version | str) -> None:
    session.runner.with_progress(
        parent,
        tr("Simulating"),
        partial(simulate_version, tenant, draft),
        lambda found: SimulationDialog(parent, session, found).open(),
    )


@dataclass(frozen=True, slots=True)
class _Reliant:
    kind: str
    id: str
    about: str
    link: tuple[str, str, str]


def _reliants(impact: Impact) -> list[_Reliant]:
    return [
        *(_Reliant(tr("Pack"), each, "", (tr("Evidence"), "pack", each)) for each in impact.packs),
        *(
            _Reliant(tr("Worksheet"), each.id, each.sheet.heading, (tr("Worksheets"), "open", each.id))
            for each in impact.worksheets
        ),
        *(
            _Reliant(
                tr("Decision"),
                each.id,
                f"{question_of(each)}: {RECORDED_OUTCOME_LABELS[each.outcome].lower()}",
                (tr("Decisions"), "decision", each.id),
            )
            for each in impact.decisions
        ),
        *(
            _Reliant(tr("Record"), each.id, each.text, (tr("Memory"), "record", str(each.number)))
            for each in impact.records
        ),
    ]


class ImpactDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, impact: Impact, rows: list[_Reliant]) -> None:
        super().__init__(parent, tr("What relied on {name}", name=impact.name))
        self._session = session
        columns: list[Column[_Reliant]] = [
            Column(tr("Kind"), lambda each: each.kind, 10),
            Column(tr("Id"), lambda each: each.id, 24),
            Column(tr("About"), lambda each: each.about),
        ]
        self.table = Table(tr("Impact"), session.runner, columns)
        self.table.show_rows(rows, tr("Nothing relied on it."), select_first=True)
        self.table.opened.connect(self._follow)
        counts = (
            (impact.records, "record"),
            (impact.decisions, "decision"),
            (impact.worksheets, "worksheet"),
            (impact.packs, "pack"),
        )
        summary = Text(
            tr(
                "Directly or through memory: {names}.",
                names=", ".join((counted(len(found), noun) for found, noun in counts)),
            )
        )
        self.add_button(tr("Export…"), self.table.export)
        self.add_closer(tr("Close"))
        self.add_button(tr("Show it"), self._follow, primary=True).setEnabled(bool(rows))
        self.setLayout(column(summary, self.table, self.buttons, margins=16))
        self.fit(900, 520)

    def _follow(self) -> None:
        if reliant := self.table.current:
            self.accept()
            self._session.go(*reliant.link)


def show_impact(parent: QWidget, session: Session, tenant: Tenant, name: str) -> None:
    def work(progress: Progress) -> tuple[Impact, list[_Reliant]]:
        impact = impact_of(tenant, name, progress)
        return impact, _reliants(impact)

    session.runner.with_progress(
        parent, tr("Tracing"), work, lambda found: ImpactDialog(parent, session, *found).open()
    )
