"""The JSON that commands print. Scripts depend on it: add fields, but never rename or remove one."""

from dataclasses import asdict
from datetime import datetime, tzinfo
from typing import TYPE_CHECKING, Any

from models.rules.common.times import stamp
from models.rules.policies import explain
from models.rules.policies.gaps import gaps_of
from models.rules.worksheets.sections import open_gaps

if TYPE_CHECKING:
    from imports.run import WorksheetImport
    from models.operations.memory.listing import RecordRow
    from models.rules.common.import_report import ImportReport
    from models.rules.decisions.imported import DecisionFile
    from models.rules.memory.importing.imported import MemoryFile
    from models.rules.memory.recall import Recall, Recalled
    from models.rules.memory.standing import Standings
    from models.rules.policies.changes.succession import Offer
    from models.rules.policies.lint import Finding
    from models.rules.policies.resolve import Conflict, Resolution
    from models.rules.worksheets.examined import ExaminedWorksheet

Shape = dict[str, Any]


def _time(instant: datetime | None) -> str | None:
    return stamp(instant) if instant else None


def import_report(report: "ImportReport") -> Shape:
    return {
        "read": report.read,
        "stored": report.stored,
        "unchanged": report.unchanged,
        "rejected": report.rejected,
        "committed": report.committed,
        "problems": [asdict(problem) for problem in report.problems],
        "warnings": report.warnings,
        "tenants": report.tenants,
    }


def register_import(report: "ImportReport", links: "list[Offer]") -> Shape:
    return import_report(report) | {"linked": [{"ref": each.later, "supersedes": each.earlier} for each in links]}


def mapped_import(report: "ImportReport", file: "MemoryFile | DecisionFile") -> Shape:
    counts = {"quarantined": report.quarantined, "suppressed": report.suppressed}
    return import_report(report) | counts | {"format": file.format, "mapping": file.mapping}


def worksheet_import(done: "WorksheetImport", tenant: str) -> Shape:
    return {
        "id": done.id,
        "tenant": tenant,
        "created": done.created,
        "changed": done.changed,
        "clashes": [{"field": name, "file": file, "kept": kept} for name, (file, kept) in done.clashes.items()],
        "warnings": done.warnings,
    }


def conflict(found: "Conflict") -> Shape:
    owners = [*(version.owner for version in found.versions), found.dispute.owner if found.dispute else ""]
    return {
        "refs": [version.name for version in found.versions],
        "owners": list(dict.fromkeys(filter(None, owners))),
        "declared": found.dispute is not None,
        "because": explain.conflict_in_words(found),
    }


def resolution(found: "Resolution", zone: tzinfo) -> Shape:
    return {
        "tenant": found.scope.tenant,
        "resource": found.scope.resource,
        "action": found.scope.action,
        "purpose": found.when.purpose,
        "at": found.when.at.typed,
        "as_of": found.when.as_of.typed,
        "status": found.status,
        "applies": [version.name for version in found.applies],
        "rejected": [
            {"ref": each.provision.name, "reason": each.reason, "because": explain.why_not(each, zone)}
            for each in found.rejected
        ],
        "exceptions": [exception.name for exception in found.exceptions],
        "rejected_exceptions": [
            {"id": each.provision.name, "reason": each.reason, "because": explain.why_not(each, zone)}
            for each in found.exception_verdicts
            if each.reason
        ],
        "conflicts": list(map(conflict, found.conflicts)),
        "tenant_known": found.tenant_known,
        "answer": explain.answer_in_words(found, zone),
        "notes": explain.notes(found, zone),
        "gaps": [{"ref": each.provision.name, "gap": each.code, "because": each.sentence} for each in gaps_of(found)],
        "policies": list(found.policies),
        "not_examined": found.not_examined,
    }


def record(found: "RecordRow", standings: "Standings") -> Shape:
    return {
        "id": found.id,
        "source": found.source,
        "subject": found.subject,
        "text": found.text,
        "standing": standings[found.number],
        "because": standings.because(found.number),
        "namespace": found.namespace,
        "classification": found.classification,
        "created_at": _time(found.created_at),
        "source_version": found.source_version,
        "imported_at": _time(found.imported_at),
    }


def recall(found: "Recall") -> Shape:
    def without_text(each: "Recalled") -> Shape:
        return {"id": each.id, "standing": each.standing, "because": each.because, "source": each.source}

    return {
        "kept": [without_text(each) | {"text": each.text} for each in found.kept],
        "context": [without_text(each) | {"text": each.text} for each in found.context],
        "withheld": list(map(without_text, found.withheld)),
        "conflicts": list(map(conflict, found.conflicts)),
    }


def finding(found: "Finding") -> Shape:
    return {"id": found.name, "finding": found.code, "tenant": found.tenant, "message": found.message, "fix": found.fix}


def worksheet_summary(reviewed: "ExaminedWorksheet") -> Shape:
    worksheet, found = reviewed.worksheet, reviewed.examination.resolution
    return {
        "id": worksheet.id,
        "tenant": worksheet.tenant,
        "title": worksheet.sheet.heading,
        "state": worksheet.state,
        "revision": worksheet.revision,
        "archived": worksheet.archived,
        "self_attested": worksheet.self_attested,
        "changed_at": _time(worksheet.changed_at),
        "status": found.status if found else "incomplete",
        "applies": [version.name for version in found.applies] if found else [],
        "out_of_date": reviewed.out_of_date,
    }


def worksheet(reviewed: "ExaminedWorksheet") -> Shape:
    examination = reviewed.examination
    found = examination.resolution
    return worksheet_summary(reviewed) | {
        "sheet": asdict(reviewed.worksheet.sheet),
        "resolution": resolution(found, examination.register.zone) if found else None,
        "sections": [asdict(section) for section in reviewed.sections.values()],
        "gaps": open_gaps(examination),
        "documents": [{"id": each.id, "name": each.name, "sha256": each.sha256} for each in examination.documents],
        "records": [{"id": each.record.id, "standing": each.standing} for each in examination.sources],
        "history": [
            {"event": e.kind, "revision": e.revision, "actor": e.actor, "time": _time(e.time), "comment": e.comment}
            for e in reviewed.worksheet.events
        ],
    }
