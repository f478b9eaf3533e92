"""Writes a person's access report as a workbook."""

from datetime import datetime, tzinfo
from pathlib import Path

from exports.files import delivery
from exports.sheets.spreadsheet import Table, xlsx_bytes
from models.operations.privacy.subject_report import record_report
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.common.times import show_instant
from models.rules.decisions.wording import RECORDED_OUTCOME_LABELS
from models.rules.erasure.wording import ITEM_KINDS, WHY, mention_lines, name_and_owner
from models.rules.memory.standing import standing_label
from models.rules.privacy.access_report import AccessReport
from models.rules.privacy.data_flow import Place
from models.rules.privacy.data_flow_words import classification_word, kind_label, period_in_words
from models.rules.privacy.footprint import DECISION_KINDS, NOTE, RECORD_KINDS
from models.workspace.workspace import Tenant


def export_subject_report(tenant: Tenant, report: AccessReport, out: Path) -> None:
    """Writes a report that `for_sending` has prepared, and puts it on the data-flow map."""
    if out.suffix.lower() != ".xlsx":
        raise BadInput(tr("A subject report is an Excel workbook. End the file's name with .xlsx."), "out")
    tenant.workspace.require_other_file(out)
    zone = tenant.workspace.zone
    tables = [
        _summary(report, zone),
        _records(report, zone),
        _decisions(report, zone),
        _rest(report),
        _recipients(report),
    ]
    with delivery(out, xlsx_bytes(tables)) as deliver:
        record_report(tenant, report, deliver)


def _time(time: datetime | None, zone: tzinfo) -> str:
    return show_instant(time, zone) if time else ""


def _summary(report: AccessReport, zone: tzinfo) -> Table:
    rows: list[tuple[str, str | int]] = [
        (tr("Subject"), ", ".join(report.ids)),
        (tr("Tenant"), report.tenant),
        (tr("Made"), show_instant(report.made_at, zone)),
        (tr("Records quoted"), report.quoted(*RECORD_KINDS)),
        (tr("Decisions quoted"), report.quoted(*DECISION_KINDS)),
        (tr("Items not quoted"), len(report.withheld)),
        (tr("Places that may hold copies"), len(report.places)),
        (tr("Covered"), tr("All that the Inforce workspace holds under these ids, and all that derives from it.")),
        (tr("Not quoted"), tr("What is also, or may be, about somebody else.")),
        *((tr("The id also stands in"), each) for each in mention_lines(report.mentions)),
    ]
    return Table(tr("Summary"), (tr("Item", "row of a summary"), tr("Value")), rows)


def _records(report: AccessReport, zone: tzinfo) -> Table:
    headings = (
        *(tr("Record", "noun"), tr("Revision"), tr("Current", "revision"), tr("Text"), tr("Held because")),
        *(tr("Standing now"), tr("Namespace"), tr("Classification"), tr("Created"), tr("Source"), tr("Imported")),
        *(tr("Imported from"), tr("All fields as imported")),
    )
    rows: list[tuple[str | int, ...]] = [
        (
            each.name,
            each.revision,
            tr("Yes") if each.is_current else tr("No"),
            each.text,
            WHY[each.item.why],
            standing_label(each.standing) if each.standing else ITEM_KINDS[each.item.kind],
            each.namespace,
            classification_word(each.classification),
            _time(each.dated, zone),
            each.source,
            _time(each.imported_at, zone),
            each.file or tr("Assigned from quarantine"),
            each.raw,
        )
        for each in report.entries
        if each.item.kind in RECORD_KINDS
    ]
    return Table(tr("Records"), headings, rows)


def _decisions(report: AccessReport, zone: tzinfo) -> Table:
    headings = (
        *(tr("Decision"), tr("When"), tr("Action"), tr("Outcome"), tr("Records cited"), tr("Resource"), tr("Input")),
        *(tr("Held because"), tr("All fields as imported")),
    )
    rows = [
        (
            *(each.name, _time(each.dated, zone), each.action, RECORDED_OUTCOME_LABELS[each.outcome], each.cited),
            *(each.resource, each.text, WHY[each.item.why], each.raw),
        )
        for each in report.entries
        if each.item.kind in DECISION_KINDS
    ]
    return Table(tr("Decisions"), headings, rows)


def _rest(report: AccessReport) -> Table:
    rows = [
        (
            ITEM_KINDS[each.item.kind],
            tr(each.name) if each.item.kind == NOTE else each.name,
            WHY[each.item.why],
            each.text,
        )
        for each in report.entries
        if each.item.kind not in (*RECORD_KINDS, *DECISION_KINDS)
    ]
    rows += [(ITEM_KINDS[each.kind], "", WHY[each.why], tr("Not quoted")) for each in report.withheld]
    return Table(tr("Other items"), (tr("Kind"), tr("Name"), tr("Held because"), tr("Text")), rows)


def _recipients(report: AccessReport) -> Table:
    rows = []
    for each in report.places:
        (name, owner), kept = name_and_owner(each), period_in_words(each.retention)
        rows.append((name, kind_label(each.kind), _role(each), owner, each.region, each.purpose, kept, each.readers))
    headings = (
        tr("Place"),
        tr("Kind"),
        tr("What it has"),
        tr("Owner"),
        tr("Region"),
        tr("Purpose"),
        tr("Retention"),
        tr("Who may read it"),
    )
    return Table(tr("Recipients"), headings, rows)


def _role(place: Place) -> str:
    if place.is_report:
        return tr("An earlier subject report")
    if place.pack_id:
        return (
            tr("An evidence pack, with the records' text")
            if place.holds_text
            else tr("An evidence pack, without their text")
        )
    return tr("The data came from here") if place.source else tr("May hold copies, by the data-flow map")
