"""The questions that can be put to a workspace."""

from collections.abc import Collection, Iterable, Sequence

from models.operations.policies.register import read_register
from models.rules.common.errors import BadInput
from models.rules.common.scope import clean
from models.rules.memory import recall as recall_rules
from models.rules.memory.recall import Recall
from models.rules.policies import resolve as resolve_rules
from models.rules.policies.named_policies import policy_ids, resolve_policies
from models.rules.policies.question import Asked, When, read_scope, read_when
from models.rules.policies.register import Register
from models.rules.policies.resolve import Resolution
from models.workspace.workspace import Tenant, Workspace


def resolve(tenant: Tenant, asked: Asked) -> Resolution:
    when = read_when(asked, tenant.workspace.zone, tenant.workspace.clock())
    return _answer(read_register(tenant, asked.known_at), asked, when)


def _answer(register: Register, asked: Asked, when: When) -> Resolution:
    scope = read_scope(register.tenant, asked)
    if asked.policies:
        return resolve_policies(register, policy_ids(register, asked.policies), scope, when)
    return resolve_rules.resolve(register, scope, when)


def resolve_batch(workspace: Workspace, questions: Iterable[tuple[str, str, Asked]]) -> list[Resolution]:
    """Each question comes with its place, for messages, and its tenant. All are asked at one time."""
    now = workspace.clock()
    registers: dict[tuple[str, str], Register] = {}
    resolutions = []
    for place, name, asked in questions:
        try:
            if (name, asked.known_at) not in registers:
                registers[name, asked.known_at] = read_register(workspace.tenant(name), asked.known_at)
            register = registers[name, asked.known_at]
            resolutions.append(_answer(register, asked, read_when(asked, workspace.zone, now)))
        except BadInput as error:
            raise BadInput(f"{place}, {error.field}: {error}", error.field) from None
    return resolutions


def recall(
    tenant: Tenant,
    asked: Asked,
    *,
    subjects: Collection[str] = (),
    clearance: str = "internal",
    ids: Sequence[str] = (),
) -> Recall:
    when = read_when(asked, tenant.workspace.zone, tenant.workspace.clock())
    scope = read_scope(tenant.id, asked)
    with tenant.view(asked.known_at) as view:
        named = {clean(each) for each in subjects}
        memory = view.memory_of([*map(clean, ids)]) if ids else view.memory_with(lambda found: found.about(named))
        register = view.register
    closed: Collection[int] = ()
    if asked.known_at.strip():
        # What is hidden now stays hidden in the past, where it may have been classified lower.
        with tenant.view() as view:
            closed = recall_rules.closed_to(view.memory, subjects, clearance)
    return recall_rules.recall(
        memory, register, scope, when, subjects=subjects, clearance=clearance, ids=ids, closed=closed
    )
