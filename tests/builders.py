"""Short ways to state registers, memory and questions. Entries pass the checks that an import makes."""

import json
from datetime import UTC, datetime
from hashlib import sha256
from zoneinfo import ZoneInfo

from models.operations.decisions.importing import import_decisions
from models.operations.memory.importing import import_memory
from models.operations.memory.listing import list_memory
from models.operations.policies import questions
from models.operations.policies.register import import_register
from models.rules.common.scope import Scope
from models.rules.decisions.decision import Decision
from models.rules.decisions.imported import DecisionFile, DecisionItem
from models.rules.documents.stored import consequences, with_clauses
from models.rules.memory.importing.imported import MemoryFile, MemoryItem
from models.rules.memory.memory import Memory
from models.rules.memory.record import Link, Record
from models.rules.policies.changes.change import Situation, register_in
from models.rules.policies.changes.import_plan import plan_rows
from models.rules.policies.facts import Fact
from models.rules.policies.imported import RegisterFile, RegisterRow
from models.rules.policies.question import Asked, read_when
from models.rules.policies.register_state import fold_facts

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 10, 26, 9, tzinfo=UTC)
TENANT, OTHER = "m-0001", "m-0002"
PAYMENT = Scope(TENANT, "ledger", "payment.release")
DRAFT = {"approval_status": "draft", "approved_by": "", "approved_at": "", "approval_evidence": ""}
_APPROVED = {
    "tenant": TENANT,
    "issuer": "Board",
    "approval_status": "approved",
    "approved_by": "Board",
    "approved_at": "2025-12-01",
    "approval_evidence": "Minutes",
    "effective_from": "2026-01-01",
}


def policy(ref, **fields):
    policy_id, version = ref.split("@")
    return "policy", {**_APPROVED, "policy_id": policy_id, "version": version, **fields}


def exception(name, ref, **fields):
    stated = {"exception_id": name, "policy": ref, "effective_until": "2026-12-31", "waives": ["default"]}
    return "exception", {**_APPROVED, **stated, **fields}


def authority(issuer, **fields):
    return "authority", {"issuer": issuer, "tenant": TENANT, **fields}


def change_of_reviewers():
    return [
        policy("PAY@1", text="One reviewer."),
        policy("PAY@2", text="Two.", approved_at="2026-08-20", effective_from="2026-09-01", supersedes=["PAY@1"]),
    ]


def register_file(*entries):
    rows = (
        RegisterRow(row, kind, {name: value for name, value in fields.items() if value})
        for row, (kind, fields) in enumerate(entries, 2)
    )
    return RegisterFile("register.csv", "0" * 64, tuple(rows))


def situation_with(*entries, tenant=TENANT):
    zone = Fact("*", "setting", {"setting": "timezone", "value": BERLIN.key}, 0, 0, "Policy owner", NOW)
    register_states = {"*": fold_facts([zone])}
    plan = plan_rows(register_file(*entries).rows, register_states, now=NOW)
    assert plan.report().problems == []
    return Situation(tenant, register_states, "Policy owner", NOW, register_in(register_states, tenant)).after(
        [*plan.statements, *consequences(register_states, plan.statements)]
    )


def changed(situation, change):
    return situation.after(with_clauses(change).plan(situation))


def register_with(*entries, tenant=TENANT):
    return situation_with(*entries, tenant=tenant).register


def when(at="", as_of="", purpose="execution"):
    return read_when(Asked(purpose=purpose, at=at, as_of=as_of), BERLIN, NOW)


def outcome(resolution):
    """By name: the reason for its rejection, or None."""
    return {each.provision.name: each.reason for each in (*resolution.verdicts, *resolution.exception_verdicts)}


def memory_with(**records):
    """Records by id. `cites` and `derived_from` become logged links; the rest are fields of `Record`."""
    built, links = [], []
    for number, (name, stated) in enumerate(records.items(), 1):
        fields = dict(stated)
        for relation in ("cites", "contradicts", "mentions", "derived_from"):
            for target in fields.pop(relation, ()):
                links.append(Link(number=len(links), record=number, relation=relation, target=target))
        for target in fields.pop("foreign", ()):
            links.append(
                Link(number=len(links), record=number, relation="derived_from", target=target, state="foreign")
            )
        built.append(Record(number=number, id=name, text=f"Text of {name}", **fields))
    return Memory(built, links)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def item(name, text="", tenant=TENANT, **fields):
    text = text or f"Text of {name}"
    raw = json.dumps({"id": name, "text": text, **fields}, default=str)
    return MemoryItem(row=1, id=name, text=text, tenant=tenant, raw=raw, **fields)


def memory_file(*items):
    return MemoryFile("memory.jsonl", sha256(repr(items).encode()).hexdigest(), "inforce", items)


def load_register(workspace, *entries):
    report = import_register(workspace, register_file(*entries)).report
    assert report.problems == []
    return workspace.tenant(TENANT)


def load_memory(workspace, *items, source=""):
    return import_memory(workspace, memory_file(*items), source=source)


def rules(**conditions):
    """Each keyword is a rule's id and starts with its outcome, as in `block_large`."""
    return [
        {"id": name, "when": when, "outcome": "require_approval" if name.startswith("hold") else name.split("_")[0]}
        for name, when in conditions.items()
    ]


def logged(name, at="2026-10-01", **fields):
    """A decision that another system made."""
    stated = {"tenant": TENANT, "resource": PAYMENT.resource, "action": PAYMENT.action, "source": "log", **fields}
    return Decision(id=name, decided_at=utc(at), **stated)


def load_decisions(workspace, *decisions, source=""):
    items = [DecisionItem(row, each) for row, each in enumerate(decisions, 1)]
    return import_decisions(workspace, DecisionFile("decisions.jsonl", "0" * 64, "inforce", items), source=source)


def asked(**fields):
    return Asked(resource=PAYMENT.resource, action=PAYMENT.action, **fields)


def applying(tenant, **fields):
    return [version.name for version in questions.resolve(tenant, asked(**fields)).applies]


def standings_of(tenant, **fields):
    listing = list_memory(tenant, asked(**fields))
    return {record.id: listing.standings[record.number] for record in listing.records}
