"""A file that is not read again gives exactly what reading it would have given."""

import json
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select, update

from imports import run
from imports.memory.reader import read_memory
from imports.records.reader import Reading
from models.operations.erasure.erasure import erase
from models.operations.memory import repeated_import
from models.operations.memory.importing import import_memory
from models.operations.memory.intake import Intake
from models.operations.memory.memory import link_records
from models.operations.policies.register import apply_to_workspace
from models.operations.privacy.restrictions import restrict
from models.rules.erasure.plan import Target
from models.rules.policies.changes.settings import change_settings
from models.store.file import sqlite
from models.store.tables import DERIVED, LINKS, RECEIPTS, RECORDS
from models.workspace.workspace import Workspace
from tests.builders import OTHER, TENANT, item, load_memory, load_register, policy

A = {"id": "a", "tenant": TENANT, "subject": "cust-anna", "text": "First", "created_at": "2026-01-01T10:00:00"}
B = {"id": "b", "tenant": TENANT, "subject": "cust-bert", "text": "Second", "derived_from": ["a"], "note": "Other"}
C = {"id": "c", "tenant": OTHER, "subject": "cust-cora", "text": "Third", "derived_from": ["a"]}
PLAIN = (C, A, B)


class Trial:
    """A workspace with one file of records."""

    def __init__(self, workspace, path, clock):
        self.workspace, self.path, self.clock = workspace, path, clock
        self.tenant = workspace.tenant(TENANT)

    def write(self, *records):
        self.path.write_text("".join(json.dumps(each) + "\n" for each in records))

    def load(self, *records, source="store", complete=False, **reading):
        if records:
            self.write(*records)
        done = run.import_memory(self.workspace, self.path, Reading(**reading), source=source, complete=complete)
        return done.report, list(done.report.tenants), done.file.mapping

    def rows(self):
        with self.workspace.store.read() as connection:
            return [
                sorted(map(repr, connection.execute(select(*(each.table.c[name] for name in columns)))))
                for each in (RECORDS, LINKS, RECEIPTS)
                for columns in [("tenant", "entry", *each.clear, *(() if each is RECEIPTS else each.erasable))]
            ]


@pytest.fixture
def taken(monkeypatch):
    """The items that imports were handed."""
    items, take = [], Intake.take
    monkeypatch.setattr(Intake, "take", lambda self, source, batch: (items.extend(batch), take(self, source, batch)))
    return items


@pytest.fixture
def trial(workspace, tmp_path, clock):
    return Trial(workspace, tmp_path / "memory.jsonl", clock)


def link_them(trial):
    with trial.tenant.view() as view:
        records = list(view.memory.records.values())
    link_records(trial.tenant, records, "cites", "PAY@1")


def erase_one(trial):
    erase(trial.tenant, Target(subject="cust-anna"), "Request")


def set_pattern(trial):
    change = change_settings(tenant_pattern=TENANT, run_days=30, confirmation_required=False)
    apply_to_workspace(trial.workspace, change)


def damage_note(old, new):
    def damage(trial):
        with trial.workspace.store.change() as connection:
            for tenant, value in connection.execute(select(DERIVED.c.tenant, DERIVED.c.value)).all():
                change = update(DERIVED).where(DERIVED.c.tenant == tenant)
                connection.execute(change.values(value=value.replace(old, new) if tenant == TENANT else value))

    return damage


def loading(*records, **stated):
    return lambda trial: trial.load(*records, **stated)


FIRST = loading(*PLAIN)
UNREAD = {
    "at once": ([FIRST], {}),
    "complete both times": ([loading(A, B, C, A | {"id": "d"}), loading(*PLAIN, complete=True)], {"complete": True}),
    "with one absent": ([loading(*PLAIN, A | {"id": "d"}), FIRST], {}),
    "one person's file": ([loading(A, B, A | {"id": "d"}), loading(A)], {}),
    "after an edit": ([loading(C, A, B | {"text": "Earlier"}), FIRST], {}),
    "a revocation that the file does not know": ([loading(A | {"revoked": True}), FIRST], {}),
    "an id in two tenants": ([loading(A, A | {"tenant": OTHER})], {}),
    "taken from the quarantine": ([loading(A | {"tenant": ""}), FIRST], {}),
    "another tenant's import": ([loading(A, B), lambda e: load_memory(e.workspace, item("x", tenant=OTHER))], {}),
}
READ = {
    "another source": ([FIRST], {"source": "copy"}),
    "another mapping": ([FIRST], {"mapping": {"text": "note"}}),
    "another default": ([FIRST], {"defaults": {"classification": "public"}}),
    "another tenant": ([loading(A | {"tenant": ""}, tenant=TENANT)], {"tenant": OTHER}),
    "another encoding": ([FIRST], {"encoding": "cp1252"}),
    "complete only now": ([loading(*PLAIN, B | {"id": "d"}), FIRST], {"complete": True}),
    "a changed file": ([FIRST, lambda e: e.write(C, A, B | {"text": "Edited"})], {}),
    "the next day": ([FIRST, lambda e: e.clock.advance(days=1)], {}),
    "another file in between": ([FIRST, loading(B | {"text": "Edited"}), lambda e: e.write(*PLAIN)], {}),
    "a link": ([lambda e: load_register(e.workspace, policy("PAY@1")), FIRST, link_them], {}),
    "a restriction": ([FIRST, lambda e: restrict(e.tenant, "Disputed", subject="cust-anna")], {}),
    "an erasure": ([FIRST, erase_one], {}),
    "an erased record again": ([FIRST, erase_one, FIRST], {}),
    "a twin in quarantine": ([FIRST, lambda e: load_memory(e.workspace, item("a", "First", tenant=""))], {}),
    "a pattern for tenants": ([FIRST, set_pattern], {}),
    "a rejected row": ([loading(A, {"id": "d"})], {}),
    "a warning": ([loading(A, B | {"created_at": "soon"})], {}),
    "no tenant": ([loading(A, B | {"tenant": ""})], {}),
    "a record twice": ([loading(A, A | {"text": "Edited"})], {}),
    "an outdated record": ([loading(A | {"text": "Newer", "updated_at": "2026-05-01"}), FIRST], {}),
    "a note with other numbers": ([FIRST, damage_note(b"1-2", b"1")], {}),
    "a note that is no JSON": ([FIRST, damage_note(b"{", b"\xff")], {}),
    "a note that is lost": ([FIRST, damage_note(b'"for": "', b'"for": "0')], {}),
}


@pytest.mark.parametrize("name", [*UNREAD, *READ])
def test_the_result_is_that_of_reading_the_file(name, trial, taken, tmp_path, monkeypatch):
    steps, stated = (UNREAD | READ)[name]
    for step in steps:
        step(trial)
    copy = tmp_path / "copy.inforce"
    sqlite.copy_to(tmp_path / "test.inforce", copy)
    taken.clear()
    result = trial.load(**stated)
    assert bool(taken) == (name in READ)
    monkeypatch.setattr(repeated_import, "recall", lambda *_: None)
    with Workspace.open(copy, "Policy owner", clock=trial.clock) as other:
        reading = Trial(other, trial.path, trial.clock)
        assert (result, trial.rows()) == (reading.load(**stated), reading.rows())


def test_another_zone_is_another_reading(trial):
    trial.load(*PLAIN)
    file = read_memory(trial.path, zone=ZoneInfo("America/New_York"))
    assert import_memory(trial.workspace, file, source="store").changed == 1


def test_a_file_that_changed_while_it_was_read_is_not_remembered(trial):
    many = [A | {"id": f"r{number}", "text": "Long. " * 500} for number in range(400)]
    trial.write(*many)
    file = read_memory(trial.path, zone=trial.workspace.zone)
    trial.write(*many[:-1], many[-1] | {"text": "Edited"})
    import_memory(trial.workspace, file, source="store")
    assert trial.load(*many)[0].read == 400
    with trial.tenant.view() as view:
        assert view.memory.records[400].text.startswith("Long.")


def test_a_database_is_always_read_because_its_log_may_have_changed(data):
    assert [read_memory(path).fingerprint for path in data.rglob("history.db")] == [""]


def test_an_erasure_deletes_the_note(trial):
    trial.load(*PLAIN)
    erase_one(trial)
    with trial.workspace.store.read() as connection:
        assert list(connection.scalars(select(DERIVED.c.tenant))) == [OTHER]
