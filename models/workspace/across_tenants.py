"""The door for the few views that span tenants. Everything else goes through a `Tenant`."""

from dataclasses import dataclass

from sqlalchemy import Connection

from models.rules.book import Book
from models.rules.explain import listed
from models.rules.intake import Progress, no_progress
from models.rules.language import tr
from models.rules.scope import ALL, QUARANTINE
from models.store import across_tenants
from models.store.check import find_problems
from models.store.reader import TreeReader
from models.workspace.workspace import Workspace


@dataclass(frozen=True, slots=True)
class TenantName:
    id: str
    known: bool
    """False for one that has only been seen, in memory or a worksheet."""
    retired: bool = False


def all_books(workspace: Workspace, connection: Connection) -> dict[str, Book]:
    trees = (tree for tree in across_tenants.trees(connection) if tree != QUARANTINE)
    return {tree: workspace.cache.book(TreeReader(connection, tree, None)) for tree in trees}


def list_tenants(workspace: Workspace) -> list[TenantName]:
    with workspace.store.read() as connection:
        books = all_books(workspace, connection)
    return [TenantName(tenant, book.names_tenant, book.retired) for tenant, book in books.items() if tenant != ALL]


def extent_of_check(workspace: Workspace) -> str:
    """Empty if `check_workspace` covers everything."""
    access = workspace.access()
    if access.sees_all_tenants:
        return ""
    tenants = listed(sorted({each.tenant for each in access.grants or ()}))
    return tr(
        "Only what {login} may read was checked: the shared history, and that of {tenants}.",
        login=access.login,
        tenants=tenants,
    )


def check_workspace(workspace: Workspace, progress: Progress = no_progress) -> list[str]:
    """What is wrong with the ledger or the tables; empty if nothing is."""
    with workspace.store.read() as connection:
        return find_problems(connection, workspace.id, progress)
