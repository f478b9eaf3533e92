"""Agent memory, as an auditor and as an agent sees it."""

from typing import Annotated

from cli import output, shapes
from cli.arguments import Action, AsOf, At, KnownAt, Purpose, Resource, TenantId, W, open_tenant, option
from cli.frame import Result
from models.rules.question import Asked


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
    from models.workspace.questions import list_memory

    asked = Asked(resource=resource, action=action, purpose=purpose, at=at, as_of=as_of, known_at=known_at)
    with open_tenant(workspace, tenant) as handle:
        listing = list_memory(handle, asked, search)
    records = [shapes.record(each, listing.standings) for each in listing.records]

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
    from models.workspace import questions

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

    return Result(data, show)
