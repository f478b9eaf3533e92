"""Reading and changing the register."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from models.rules import changes
from models.rules.admission import Plan, RowOutcome, plan_rows
from models.rules.book import Book
from models.rules.cautions import add_cautions
from models.rules.changes import Change, Situation, register_in
from models.rules.facts import Statement
from models.rules.intake import ImportReport, Progress, RegisterFile, RegisterRow, no_progress
from models.rules.language import tr, tr_later
from models.rules.register import Register
from models.rules.roles import Access
from models.rules.scope import QUARANTINE, clean
from models.rules.succession import Offer, offered_links
from models.store.database import access_of
from models.store.tables import FACTS
from models.workspace.across_tenants import all_books
from models.workspace.view import View, record_statements
from models.workspace.workspace import Tenant, Workspace


@dataclass(frozen=True, slots=True)
class RegisterImport:
    report: ImportReport
    outcomes: Sequence[RowOutcome]
    offers: Sequence[Offer]
    """Links that the file leaves out, without which consecutive versions conflict."""


def read_register(tenant: Tenant, known_at: str = "") -> Register:
    with tenant.view(known_at) as view:
        return view.register


def situation_of(tenant: Tenant, view: View) -> Situation:
    workspace = tenant.workspace
    books = all_books(workspace, view.connection)
    return Situation(tenant.id, books, workspace.actor, workspace.clock(), view.register)


def apply_change(tenant: Tenant, change: Change) -> None:
    with tenant.write(change.action, change.reason) as (writer, view):
        record_statements(writer, change.plan(situation_of(tenant, view)))


def apply_to_workspace(workspace: Workspace, change: Change) -> None:
    """For a change that needs no tenant's view: a new tenant, or the settings."""
    with workspace.write(change.action, change.reason) as writer:
        books = all_books(workspace, writer.connection)
        situation = Situation(QUARANTINE, books, workspace.actor, writer.time, register_in(books, QUARANTINE))
        record_statements(writer, change.plan(situation))


def add_tenant(workspace: Workspace, name: str) -> Tenant:
    apply_to_workspace(workspace, changes.enter("tenant", {"tenant": name}))
    return workspace.tenant(clean(name))


def import_register(
    workspace: Workspace,
    file: RegisterFile,
    *,
    dry_run: bool = False,
    skip_invalid: bool = False,
    progress: Progress = no_progress,
) -> RegisterImport:
    if dry_run:
        with workspace.store.read() as connection:
            books, access = all_books(workspace, connection), access_of(connection)
        require_tenants_of(file, access)
        plan = plan_rows(_counted(file, progress), books)
        require_stating(plan.statements, access)
        report = _report(plan, books, workspace.clock())
    else:
        origin = f"From {file.name}, SHA-256 {file.sha256}"  # English: the ledger stores it.
        with workspace.write(tr_later("import register"), origin) as writer:
            require_tenants_of(file, writer.access)
            books = all_books(workspace, writer.connection)
            plan = plan_rows(_counted(file, progress), books)
            report = _report(plan, books, workspace.clock())
            report.committed = skip_invalid or not report.rejected
            if report.committed:
                record_statements(writer, plan.statements)
                progress(tr("Saving"), 0, 0)
    report.warnings[:0] = file.warnings
    return RegisterImport(report, plan.outcomes, offered_links(plan.outcomes, books))


def require_tenants_of(file: RegisterFile, access: Access) -> None:
    """Rows for a hidden tenant would be judged against an empty register."""
    stated = (row.fields.get("tenant") for row in (() if access.sees_all_tenants else file.rows))
    for tenant in sorted({clean(each) for each in stated if isinstance(each, str)} - {QUARANTINE}):
        access.require("see", tenant)


def require_stating(statements: Iterable[Statement], access: Access) -> None:
    """For a preview, which refuses what the change itself would."""
    for each in statements:
        access.require_write(each.tenant, FACTS.name, {"kind": each.kind})


def _report(plan: Plan, books: Mapping[str, Book], now: datetime) -> ImportReport:
    add_cautions([each.proposal for each in plan.outcomes if each.state in ("new", "changed")], books, now)
    return plan.report()


def _counted(file: RegisterFile, progress: Progress) -> Iterator[RegisterRow]:
    for done, row in enumerate(file.rows):
        if done % 500 == 0:
            progress(tr("Checking rows"), done, len(file.rows))
        yield row
