"""Agent memory, as an auditor and as an agent sees it."""

from dataclasses import asdict
from typing import Annotated

from cli import output
from cli.arguments import Action, AsOf, At, KnownAt, Out, Purpose, Resource, TenantId, W, open_tenant, option
from cli.frame import Result
from cli.json import shapes
from exports.graphs.lineage import export_provenance
from exports.sheets.fix_list import write_fix_list
from models.operations.findings.fix_list import records_to_retire
from models.operations.memory import import_history
from models.operations.memory.listing import list_memory
from models.operations.policies import questions
from models.operations.provenance.graphs import provenance_of
from models.rules.policies.question import Asked


def list_records(
    workspace: W,
    tenant: TenantId,
    resource: Resource = "",
    action: Action = "",
    search: Annotated[str, option("--search", "TEXT", "Only the records that match.")] = "",
    purpose: Purpose = "execution",
    at: At = "",
    as_of: AsOf = "",
    known_at: KnownAt = "",
) -> Result:
    """List a tenant's records, each with its standing and the reason."""
    asked = Asked(resource=resource, action=action, purpose=purpose, at=at, as_of=as_of, known_at=known_at)
    with open_tenant(workspace, tenant) as handle:
        listing = list_memory(handle, asked, search)
        records = [shapes.record(each, listing.standings) for each in listing.every_row()]

    def show() -> None:
        headings = ("Id", "Source", "Subject", "Standing", "Text", "Because")
        output.table(headings, ([each[name.lower()] for name in headings] for each in records), prose=headings[-2:])
        output.say(f"Records: {len(records):,} of {listing.total:,}.")

    return Result(records, show)


def recall(
    workspace: W,
    tenant: TenantId,
    resource: Resource,
    action: Action,
    subjects: Annotated[list[str] | None, option("--subject", "S", "A subject whose records may be seen.")] = None,
    clearance: Annotated[
        str, option("--clearance", "C", "public, internal (the default) or confidential.")
    ] = "internal",
    ids: Annotated[list[str] | None, option("--id", "ID", "Judge only these records.")] = None,
    purpose: Purpose = "execution",
    at: At = "",
    as_of: AsOf = "",
    known_at: KnownAt = "",
) -> Result:
    """Say which records an agent may keep, may use as context, and must not have."""
    asked = Asked(resource=resource, action=action, purpose=purpose, at=at, as_of=as_of, known_at=known_at)
    with open_tenant(workspace, tenant) as handle:
        data = shapes.recall(
            questions.recall(handle, asked, subjects=subjects or (), clearance=clearance, ids=ids or ())
        )
    groups = ("kept", "context", "withheld")

    def show() -> None:
        rows = (
            (group, each["id"], each["standing"], each.get("text", ""), each["because"])
            for group in groups
            for each in data[group]
        )
        output.table(("Result", "Id", "Standing", "Text", "Because"), rows, prose=("Text", "Because"))
        output.say(*(f"Conflict: {each['because']}" for each in data["conflicts"]))
        output.say(", ".join(f"{group}: {len(data[group]):,}" for group in groups).capitalize() + ".")
        if not subjects and not ids:
            output.tell("Records about a subject are left out unless that subject is named with --subject.")

    return Result(data, show)


def graph(
    workspace: W,
    tenant: TenantId,
    record: Annotated[str, option("--id", "ID", "The record's id.")],
    out: Out,
    source: Annotated[str, option("--source", "NAME", "Its store, if several records have that id.")] = "",
    purpose: Purpose = "execution",
    at: At = "",
    as_of: AsOf = "",
    known_at: KnownAt = "",
) -> Result:
    """Write a record's provenance: as a drawing (.svg), or whole as W3C PROV-JSON (.json)."""
    asked = Asked(purpose=purpose, at=at, as_of=as_of, known_at=known_at)
    with open_tenant(workspace, tenant, out) as handle:
        export_provenance(handle, *provenance_of(handle, asked, record, source), out, known_at)
    return Result({"path": str(out)}, lambda: output.say(f"Wrote {out}."))


def clean_up(workspace: W, tenant: TenantId, out: Out) -> Result:
    """Write which ids to retire in which store, and why, as XLSX or CSV."""
    with open_tenant(workspace, tenant, out) as handle, output.progress() as progress:
        write_fix_list(handle, fixes := records_to_retire(handle, progress), out)
    count = len(fixes)
    return Result({"path": str(out), "records": count}, lambda: output.say(f"Wrote {count:,} records to {out}."))


def list_imports(workspace: W, tenant: TenantId) -> Result:
    """List the imports of a tenant's memory, with what each found new, changed and absent."""
    with open_tenant(workspace, tenant) as handle:
        found = [{**asdict(each), "time": each.time.isoformat()} for each in import_history.list_imports(handle)]
    headings = ("Time", "File", "Source", "Read", "New", "Changed", "Unchanged", "Absent")
    return Result(found, lambda: output.table(headings, ([each[name.lower()] for name in headings] for each in found)))
