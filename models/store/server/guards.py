"""What the server enforces: triggers for the ledger, and policies and privileges for the roles of `rules.roles`."""
# English throughout: SQL.

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from sqlalchemy import Connection

from models.rules.common.language import tr
from models.rules.memory.memory import CLASSIFICATIONS
from models.rules.team.roles import READING, READS, RIGHTS, ROLES, SET, WRITES, Write, rights_of
from models.store.database import MOVED
from models.store.tables import BLANKED, COVERED, ENTRIES, HISTORY, not_blank

LOCK = int.from_bytes(b"INFORCE")
"""The advisory lock that every writer holds."""
_TURN = LOCK + 1
"""The one for which the gate waits. See gate_queue.sql."""
_ENTERED_AT_ONCE = 25
_QUEUED_CONTENT = (
    "body",
    "resource",
    "action",
    "scope",
    "id",
    "request_id",
    "basis",
    "grounds",
    "input",
    "raw",
    "salt",
)
_LOOKED_UP = {
    ("record", "id"),
    ("record", "key"),
    ("link", "target"),
    ("decision", "id"),
    ("decision", "request_id"),
    ("record", "source"),
    ("decision", "scope"),
}
_WRITING = tuple(each for each in RIGHTS if each not in READING)
# Most hidden records are so by their own subject, which is far cheaper to see than their ancestors'.
_MAY_BE_OPEN = "(subject = ANY ((SELECT my_subjects())::text[])) IS NOT false"
_SHOWN = "EXISTS (SELECT FROM inforce.record r WHERE (r.tenant, r.{}) = ({}))"
_PARTLY = {
    "record": (
        "recall_part",
        f"(subject IS NULL OR {_MAY_BE_OPEN}) AND ARRAY[entry, ordinal] = open_row(tenant, number)",
    ),
    "link": ("recall_part", _SHOWN.format("number, r.revision", "link.tenant, link.record, link.revision")),
    "search": ("browse", _SHOWN.format("number", "search.tenant, search.number")),
    "decision": ("decide", "own_decision(tenant, number)"),
    "review": ("decide", "own_decision(tenant, decision)"),
    "receipt": ("see", f"kind = '{BLANKED}'"),
}
"""By table: a right that shows some of a tenant's rows, and which."""
_CHANGES: dict[str, dict[str, tuple[str, ...]]] = {
    "draft": {"INSERT": ("prepare",), "UPDATE": ("privacy",), "DELETE": ("prepare", "review", "privacy")},
    "search": dict.fromkeys(("INSERT", "UPDATE", "DELETE"), ("memory",)),
    "derived": dict.fromkeys(("INSERT", "UPDATE", "DELETE"), ("audit",)),
}
"""The tables outside the ledger, with the rights that each command takes."""
_SECURED = (ENTRIES.name, *COVERED, *_CHANGES, "workspace", "access_grant", "queued")


def run(connection: Connection, statements: Iterable[str]) -> None:
    connection.exec_driver_sql(";\n".join(statements), execution_options={"no_parameters": True})


def install(connection: Connection) -> None:
    run(connection, [*map(_script, ("access", "gate_queue", "history", "hidden_rows")), *_triggers(), *_policies()])


def _script(name: str) -> str:
    cases = (
        f"WHEN role = '{role}' AND limited = {limited} THEN ARRAY[{_listed(rights_of(role, limited))}]"
        for role in ROLES
        for limited in (False, True)
    )
    invoker = "LANGUAGE plpgsql SET search_path = inforce, pg_temp SET standard_conforming_strings = on"
    words = {
        "INVOKER": invoker,
        "DEFINER": f"{invoker} SECURITY DEFINER",
        "rights": f"CASE {' '.join(cases)} END",
        "classifications": f"ARRAY[{_listed(CLASSIFICATIONS)}]",
        "lock": str(LOCK),
        "turn": str(_TURN),
        "batch": str(_ENTERED_AT_ONCE),
        "moved": MOVED,
    }
    text = Path(__file__).with_name(f"{name}.sql").read_text(encoding="utf-8")
    for word, value in words.items():
        text = text.replace(f"{{{word}}}", value)
    return text


def _listed(words: Iterable[str]) -> str:
    return ", ".join(f"'{each}'" for each in words)


def _triggers() -> Iterator[str]:
    create = "CREATE OR REPLACE TRIGGER"
    for name in (ENTRIES.name, *COVERED, "draft"):
        yield f'{create} turn BEFORE INSERT OR UPDATE ON "{name}" EXECUTE FUNCTION take_turn()'
    for table, erasable in HISTORY:
        changed = " OR ".join(
            f'(NEW."{name}" IS DISTINCT FROM OLD."{name}"{not_blank(name, erasable)})'
            for name in table.c.keys()  # noqa: SIM118
        )
        on = f'ON "{table.name}"'
        yield f"{create} keep BEFORE DELETE OR TRUNCATE {on} EXECUTE FUNCTION refuse_change()"
        yield f"{create} fixed BEFORE UPDATE {on} FOR EACH ROW WHEN ({changed}) EXECUTE FUNCTION refuse_change()"
        # After the policies have had their say, so that a refusal tells nothing about another tenant's ledger.
        check = "FOR EACH ROW EXECUTE FUNCTION check_entry()"
        check = check if table is ENTRIES else "REFERENCING NEW TABLE AS added EXECUTE FUNCTION check_rows()"
        yield f"{create} placed AFTER INSERT {on} {check}"
        # The planner's statistics would keep samples of erasable content.
        for name in (each for each in erasable if (table.name, each) not in _LOOKED_UP):
            yield f'ALTER TABLE "{table.name}" ALTER "{name}" SET STATISTICS 0'
    yield "ALTER TABLE search ALTER folded SET STATISTICS 0"
    yield "ALTER TABLE derived ALTER value SET STATISTICS 0, ALTER text_hash SET STATISTICS 0"
    yield "ALTER TABLE draft ALTER sheet SET STATISTICS 0"
    yield from (f"ALTER TABLE queued ALTER {name} SET STATISTICS 0" for name in _QUEUED_CONTENT)


def _holding(*rights: str) -> str:
    """SQL for: the login has one of them for the row's tenant. As subqueries, grants are read once per statement."""
    if not rights:
        return "false"
    granted = f"granted({_listed(rights)})"
    shared = f" OR (tenant = '*' AND (SELECT cardinality({granted}) > 0))" if rights[0] in READING else ""
    return f"((SELECT '*' = ANY ({granted})) OR tenant = ANY ((SELECT {granted})::text[]){shared})"


def _fitting(write: Write) -> str:
    tests = (
        f'"{column}" IS NOT NULL' if values is SET else f'"{column}" IN ({_listed(values)})'
        for column, values in write.where.items()
    )
    return " AND ".join(tests) or "true"


def _policies() -> Iterator[str]:
    policies = {
        ("workspace", "SELECT"): "(SELECT cardinality(granted('see')) > 0)",
        ("access_grant", "SELECT"): f"login = session_user OR {_holding('read')}",
        (ENTRIES.name, "INSERT"): _holding(*_WRITING),
        ("queued", "SELECT"): f"{_holding('read')} OR (login = session_user AND {_holding('decide')})",
        ("queued", "INSERT"): f"login = session_user AND leaf IS NULL AND {_holding('decide')}",
    }
    for name in (ENTRIES.name, *COVERED, *_CHANGES):
        policies[name, "SELECT"] = _holding(READS.get(name, "read"))
        if name in _PARTLY:
            right, shown = _PARTLY[name]
            policies[name, "SELECT"] += f" OR ({_holding(right)} AND {shown})"
    for name, writes in WRITES.items():
        cases = (f"WHEN {_fitting(each)} THEN {_holding(*each.rights)}" for each in writes)
        policies[name, "INSERT"] = f"CASE {' '.join(cases)} END"
    policies |= {(table.name, "UPDATE"): _holding("privacy") for table, _ in HISTORY}
    for name, commands in _CHANGES.items():
        policies |= {(name, command): _holding(*rights) for command, rights in commands.items()}
    for name in _SECURED:
        yield f'ALTER TABLE "{name}" ENABLE ROW LEVEL SECURITY'
    for (name, command), test in policies.items():
        policy, clause = f'may_{command.lower()} ON "{name}"', "WITH CHECK" if command == "INSERT" else "USING"
        yield f"DROP POLICY IF EXISTS {policy}"
        yield f"CREATE POLICY {policy} FOR {command} {clause} ({test})"
    # Default privileges of the database must not open what has no policy.
    yield "ALTER TABLE awaited_entry ENABLE ROW LEVEL SECURITY"
    yield "ALTER VIEW my_grant SET (security_barrier)"


def privileges(login: str, rights: Collection[str]) -> Iterator[str]:
    """No more than these rights need for some tenant. The policies then say for which, and until when."""
    to = '"{}"'.format(login.replace('"', '""'))

    def has(needed: Iterable[str]) -> bool:
        return any(each in rights for each in needed)

    yield f"REVOKE ALL ON ALL TABLES IN SCHEMA inforce FROM {to}"
    yield f"GRANT USAGE ON SCHEMA inforce TO {to}" if rights else f"REVOKE ALL ON SCHEMA inforce FROM {to}"
    if not rights:
        return
    yield f"GRANT SELECT ON workspace, alembic_version, access_grant TO {to}"
    if has(("decide", "read")):
        yield f"GRANT SELECT{', INSERT' * has(('decide',))} ON queued TO {to}"
    # A reason can name a subject, and the first entry's salt is the key of the tombstones.
    shown = [each.name for each in ENTRIES.c if "read" in rights or each.name not in ("salt", "reason")]
    yield f"GRANT SELECT ({', '.join(shown)}){', INSERT' * has(_WRITING)} ON entry TO {to}"
    for name in (*COVERED, *_CHANGES):
        commands = {
            "SELECT": (READS.get(name, "read"), *_PARTLY.get(name, ())[:1]),
            "INSERT": tuple(right for each in WRITES.get(name, ()) for right in each.rights),
            **_CHANGES.get(name, {}),
        }
        yield from (f'GRANT {command} ON "{name}" TO {to}' for command, needed in commands.items() if has(needed))
    for table, erasable in HISTORY if "privacy" in rights else ():
        yield f'GRANT UPDATE ({", ".join(erasable)}) ON "{table.name}" TO {to}'


def switch_triggers(connection: Connection, *, on: bool) -> None:
    """Only while a workspace is being made, when entries in other people's names are moved in."""
    names = (table.name for table, _ in HISTORY)
    switch = "ENABLE" if on else "DISABLE"
    run(connection, ["CLOSE ALL", *(f'ALTER TABLE "{name}" {switch} TRIGGER placed' for name in names)])


def problems(connection: Connection) -> list[str]:
    found = connection.exec_driver_sql(
        "SELECT relname::text, relrowsecurity,"
        " (SELECT count(*) FROM pg_trigger WHERE tgrelid = c.oid AND tgenabled IN ('O', 'A')"
        "  AND tgname IN ('turn', 'keep', 'fixed', 'placed'))"
        " FROM pg_class c WHERE relnamespace = 'inforce'::regnamespace ORDER BY 1"
    )
    history = [table.name for table, _ in HISTORY]
    return [
        tr("The server no longer guards table {name}: its row-level security or a trigger was switched off.", name=name)
        for name, secured, triggers in found
        if name in _SECURED and (not secured or (name in history and triggers < 4))
    ]
