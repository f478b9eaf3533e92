"""Writes a subject report as a workbook."""

from datetime import tzinfo
from functools import partial
from pathlib import Path

from exports.files import write_whole
from exports.spreadsheet import Table, xlsx_bytes
from models.rules.data_flow import KINDS, Place
from models.rules.errors import BadInput
from models.rules.intake import Progress, no_progress
from models.rules.standing import standing_label
from models.rules.times import show_instant
from models.workspace.subject_report import SubjectReport, record_report, subject_report
from models.workspace.workspace import Tenant


def export_subject_report(tenant: Tenant, subject: str, out: Path, progress: Progress = no_progress) -> SubjectReport:
    if out.suffix.lower() != ".xlsx":
        raise BadInput("A subject report is an Excel workbook. End the file's name with .xlsx.", "out")
    tenant.workspace.require_other_file(out)
    report, zone = subject_report(tenant, subject, progress), tenant.workspace.zone
    progress("Writing the file", 0, 0)
    tables = [_summary(report, zone), _records(report, zone), _decisions(report, zone), _recipients(report)]
    record_report(tenant, report, partial(write_whole, out, xlsx_bytes(tables), private=True))
    return report


def _summary(report: SubjectReport, zone: tzinfo) -> Table:
    rows: list[tuple[str, str | int]] = [
        ("Subject", report.subject),
        ("Tenant", report.tenant),
        ("Made", show_instant(report.made_at, zone)),
        ("Records quoted", report.records),
        ("Records only counted", report.withheld),
        ("Decisions that cited them", len(report.decisions)),
        ("Places that may hold copies", len(report.places)),
        ("Covered", "Records under this subject id, and all that derives from them."),
        ("Only counted", "Records that also derive from, or are about, somebody else."),
        ("", "Also those whose origin is erased or unknown."),
        ("Left out", "Decision inputs, and whatever was not imported into Inforce."),
        ("Before it is sent", "Read the texts: a person's own record can name others."),
    ]
    return Table("Summary", ("Item", "Value"), rows)


def _records(report: SubjectReport, zone: tzinfo) -> Table:
    headings = ("Record", "Revision", "Current", "Text", "Held because", "Standing now", "Namespace", "Classification")
    rows: list[tuple[str | int, ...]] = [
        (
            each.id,
            each.revision,
            "Yes" if each.is_current else "No",
            each.text,
            "Derived from their records" if each.is_derived else "About them",
            standing_label(each.standing),
            each.namespace,
            each.classification,
            show_instant(each.created_at, zone) if each.created_at else "",
            each.source,
            show_instant(each.imported_at, zone),
            each.file or "Assigned from quarantine",
        )
        for each in report.revisions
    ]
    return Table("Records", (*headings, "Created", "Source", "Imported", "Imported from"), rows)


def _decisions(report: SubjectReport, zone: tzinfo) -> Table:
    rows = [
        (
            each.id,
            show_instant(each.decided_at, zone),
            each.action,
            each.outcome.replace("_", " "),
            ", ".join(each.cited) or "A record that is only counted",
        )
        for each in report.decisions
    ]
    return Table("Decisions", ("Decision", "When", "Action", "Outcome", "Records cited"), rows)


def _recipients(report: SubjectReport) -> Table:
    rows = [
        (each.name, KINDS[each.kind], _role(each), each.owner, each.region, each.purpose, each.retention, each.readers)
        for each in report.places
    ]
    headings = ("Place", "Kind", "What it has", "Owner", "Region", "Purpose", "Retention", "Who may read it")
    return Table("Recipients", headings, rows)


def _role(place: Place) -> str:
    if place.is_report:
        return "An earlier subject report"
    if place.pack_id:
        return (
            "An evidence pack, with the records' text" if place.holds_text else "An evidence pack, without their text"
        )
    return "The data came from here" if place.source else "May hold copies, by the data-flow map"
