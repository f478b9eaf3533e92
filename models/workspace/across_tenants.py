"""The door for the few views that span tenants. Everything else goes through a `Tenant`."""

from dataclasses import dataclass

from sqlalchemy import Connection

from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import ALL, QUARANTINE
from models.rules.policies.explain import listed
from models.rules.policies.register_state import RegisterState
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


def all_register_states(workspace: Workspace, connection: Connection) -> dict[str, RegisterState]:
    trees = (tree for tree in across_tenants.trees(connection) if tree != QUARANTINE)
    return {tree: workspace.cache.register_state(TreeReader(connection, tree, None)) for tree in trees}


def list_tenants(workspace: Workspace) -> list[TenantName]:
    with workspace.store.read() as connection:
        register_states = all_register_states(workspace, connection)
    return [
        TenantName(tenant, state.names_tenant, state.retired)
        for tenant, state in register_states.items()
        if tenant != ALL
    ]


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


def check_workspace(workspace: Workspace, progress: Progress = no_progress, tenant: str = "") -> list[str]:
    """What is wrong with the ledger or the tables; empty if nothing is. With a tenant, in what its packs rest on."""
    with workspace.store.read() as connection:
        return find_problems(connection, workspace.id, progress, tenant)
