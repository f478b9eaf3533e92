"""What an erasure removes, what it leaves alone, and that everything can still be read afterwards."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from models.operations.decisions import gate, reperform
from models.operations.decisions.importing import quarantined_decisions
from models.operations.erasure.cases import finish_erasures, list_cases
from models.operations.erasure.erasure import erase
from models.operations.erasure.plan import preview_erasure
from models.operations.findings.tracking import list_findings
from models.operations.impact.affected import affected_by
from models.operations.ledger.history import list_ledger
from models.operations.matching import suggestions
from models.operations.memory import memory
from models.operations.memory.browse import browse
from models.operations.memory.import_history import changes_of, list_imports
from models.operations.memory.importing import import_memory
from models.operations.memory.listing import list_memory
from models.operations.memory.origins import suspect_chains
from models.operations.memory.quarantine import assign, list_quarantine
from models.operations.memory.searching import matching_numbers, rebuild_search_index
from models.operations.overview import needs_attention
from models.operations.policies import questions
from models.operations.policies.register import apply_change, read_register
from models.operations.privacy import data_flow, holds
from models.operations.privacy.retention import find_due
from models.operations.worksheets import sign_off
from models.operations.worksheets.worksheets import review_all, save_draft, start_worksheet
from models.rules.common.errors import BadInput
from models.rules.erasure.plan import Target
from models.rules.matching.phrases import set_phrases
from models.rules.policies.changes.conflicts import declare_conflict
from models.rules.policies.changes.documents import NewDocument, add_document
from models.rules.policies.question import Asked
from models.rules.privacy.scrubbing import Quotes, words_of
from models.rules.worksheets.worksheet import Sheet
from models.store.file import sqlite
from models.workspace.across_tenants import check_workspace
from models.workspace.workspace import Workspace
from tests.builders import (
    OTHER,
    TENANT,
    asked,
    change_of_reviewers,
    item,
    load_decisions,
    load_memory,
    load_register,
    logged,
    memory_file,
    policy,
    rules,
    standings_of,
)
from tests.models.erased import MARKS, NEIGHBOUR, SECRET, SUBJECT, erased, left_in, theirs, without_tenant

PROSE = f"{SUBJECT.lower()} said: {SECRET}"
SHEET = Sheet(resource="ledger", action="payment.release", conflicts="none", not_applicable={"execution": "A review"})


@pytest.fixture
def tenant(workspace):
    return load_register(workspace, *change_of_reviewers())


@pytest.fixture
def everywhere(workspace, tenant, clock):
    """The marks in every place that an erasure must clear."""
    load_register(workspace, policy("BIG@1", action="big", rules=rules(hold_all="true")))
    load_memory(workspace, *without_tenant(theirs()), source="untenanted")
    records = [
        theirs("a", "Earlier Xanthoria words", namespace="conversation"),
        theirs(f"{SUBJECT}/b", "Run of Qüxblue things", namespace="run", cites=("PAY@2",)),
        item("sum", "Xanthoria in short", derived_from=("a",)),
        item("deep", "Xanthoria, shorter", derived_from=("sum",)),
        item("n", subject=NEIGHBOUR, cites=("PAY@2",)),
        item("m", subject=NEIGHBOUR),
    ]
    import_memory(workspace, replace(memory_file(*records), name=f"{SUBJECT}.jsonl"), source="one")
    clock.advance(days=1)
    load_memory(workspace, theirs(namespace="conversation"), item("sum", "Nothing left"), source="one")
    load_memory(workspace, item("a", SECRET), source="two")
    load_decisions(
        workspace,
        logged("cites", memory_ids=("a",), input='{"x": "Xanthoria"}'),
        logged("quotes", input=json.dumps({"x": SECRET})),
        logged(f"d-{SUBJECT}", requester=SUBJECT, input="{}"),
        logged("other", input='{"x": 1}'),
    )
    held = gate.decide(tenant, gate.Request(resource="ledger", action="big", memory_ids=[f"{SUBJECT}/b"]))
    apply_change(tenant, declare_conflict("C1", records=[1, 5], description="Xanthoria", owner="Legal"))
    apply_change(tenant, declare_conflict("C2", records=[5, 6], description=PROSE, owner="Legal"))
    apply_change(tenant, set_phrases("PAY@1", [f"ask {SUBJECT}", "one reviewer"]))
    data_flow.add_place(tenant, data_flow.Place(name=f"Cache of {SUBJECT}", fed_by=("one",)))
    holds.release_hold(tenant, holds.place_hold(tenant, basis=PROSE, review_on="2027-01-01", records=[1]), PROSE)
    sheet = replace(SHEET, notes={"sources": PROSE})
    draft, returned, submitted, signed = (start_worksheet(tenant, sheet) for _ in range(4))
    base = review_all(tenant)[0].worksheet.sheet
    save_draft(tenant, draft, base, replace(base, title=PROSE))
    for each in (returned, submitted, signed):
        sign_off.submit(tenant, each, PROSE)
    workspace.act_as("Internal audit")
    gate.review_decision(tenant, held.decision.id, approve=True, reason="Lives in Xanthoria")
    sign_off.return_with_comments(tenant, returned, PROSE)
    sign_off.sign_off(tenant, signed, review_all(tenant)[3].worksheet.sheet)
    if not workspace.shared:
        sqlite.copy_to(workspace.path, workspace.path.with_name(f"{workspace.path.name}.format-0000.backup"))
    clock.advance(days=1)
    return tenant


def read_everything(tenant):
    found = [list_ledger(tenant), list_imports(tenant), review_all(tenant), list_quarantine(tenant.workspace)]
    found += [gate.approval_queue(tenant), data_flow.review_map(tenant), suggestions.find_suggestions(tenant)]
    found += [suspect_chains(tenant), find_due(tenant), list_cases(tenant), rebuild_search_index(tenant.workspace)]
    for known_at in ("", "2026-10-26 12:00", "2026-10-27 12:00"):
        question = asked(known_at=known_at)
        records = list_memory(tenant, question).records
        found += [records, *(memory.record_detail(tenant, each.number, known_at) for each in records)]
        found += [browse(tenant, question), questions.recall(tenant, question, subjects=[SUBJECT])]
        found += [needs_attention(tenant, question), list(list_findings(tenant, asked=question).findings)]
        with tenant.view(known_at) as view:
            assert not matching_numbers(view, "xanthoria")
    assert not [mark for mark in MARKS if mark in repr(found)]


def test_a_subject_is_in_no_byte_and_everything_still_opens(workspace, everywhere):
    tenant, imports = everywhere, list_imports(everywhere)
    assert left_in(workspace)
    case = erased(tenant, PROSE)
    assert left_in(workspace) == []
    assert (case.erased, case.decisions, case.mentions) == ({"conversation": 1, "run": 1, "long-term": 3}, 4, {})
    read_everything(tenant)
    assert left_in(workspace) == []
    assert standings_of(tenant) == {"n": "current", "m": "unverified"}
    worksheets = [each.worksheet for each in review_all(tenant)]
    assert [each.state for each in worksheets] == ["draft", "draft", "submitted", "signed_off"]
    assert worksheets[3].sheet.notes == {"sources": "[erased] said: [erased]"}
    assert reperform.audit_decision(tenant, "other").decision.input == '{"x": 1}'
    assert reperform.audit_decision(tenant, "quotes").decision.erased
    assert affected_by(tenant, "PAY@2").impact
    register = read_register(tenant)
    assert [each.id for each in register.disputes] == ["C2"]
    assert list(register.phrases.values()) == [("one reviewer",)]
    assert list_imports(tenant) == [*imports[:2], replace(imports[2], file="[erased].jsonl")]
    assert changes_of(tenant, imports[2].entry)["new"] == [1, 2, 3, 4, 5, 6]
    assert "imported from [erased].jsonl" in memory.record_detail(tenant, 5).history[0].what
    assert [each.released for each in holds.list_holds(tenant)] == [True]
    assert suggestions.link_coverage(tenant).records == 2
    assert assign(tenant, [1]) == 0


def test_a_tenant_is_in_no_byte_and_its_gate_fails_closed(workspace, everywhere):
    load_register(workspace, policy("OWN@1", tenant=OTHER), policy("ANY@1", tenant="*", action="any"))
    other = workspace.tenant(OTHER)
    load_memory(workspace, item("a", tenant=OTHER))
    before = list_ledger(other), standings_of(other)
    erased(everywhere, PROSE, whole_tenant=True)
    assert left_in(workspace, *MARKS, NEIGHBOUR, "One reviewer") == []
    read_everything(everywhere)
    assert (list_ledger(other), standings_of(other)) == before
    for action in ("payment.release", "any"):
        assert not gate.decide(workspace.tenant(TENANT), gate.Request(resource="ledger", action=action)).may_run
    erased(everywhere, whole_tenant=True)


def test_a_record_goes_under_every_source_name(workspace, tenant):
    load_memory(workspace, theirs(), item("b", subject=SUBJECT), source="one")
    load_memory(workspace, theirs(), item("sum", "Xanthoria", derived_from=("a",)), source="two")
    load_memory(workspace, item("a", subject=NEIGHBOUR), source="three")
    assert erased(tenant, f"It said {SECRET}", records=[1]).erased["long-term"] == 3
    assert left_in(workspace, "Xanthoria") == []
    assert set(standings_of(tenant)) == {"a", "b"}
    with pytest.raises(BadInput, match="no record number 99"):
        erased(tenant, records=[99])


def test_a_record_of_the_same_id_in_another_namespace_lives_on(workspace, tenant):
    kept = theirs(text="Prefers tea", namespace="user-memory")
    load_memory(workspace, theirs(namespace="run"), kept)
    assert erased(tenant, records=[1]).erased == {"conversation": 0, "run": 1, "long-term": 0}
    report = load_memory(workspace, theirs(namespace="run"), replace(kept, revoked=True))
    assert (report.suppressed, report.changed) == (1, 1)


def test_what_belongs_to_others_stays(workspace, tenant):
    longer = f"{SUBJECT}-b"
    load_memory(
        workspace, theirs(), theirs("c", "Two reviewers, always"), item("l", "Two reviewers, always", subject=longer)
    )
    load_memory(workspace, item("k", derived_from=("a",)), item("a", tenant="", subject=NEIGHBOUR))
    with tenant.view() as view:
        memory.restate_link(tenant, view.memory.links[4][0], "retracted", "Wrong")
    load_memory(workspace, item("k", "Another text"))
    load_decisions(workspace, logged("d", input=json.dumps({"who": longer, "why": "Two reviewers, always"})))
    load_decisions(workspace, logged("e", memory_ids=("a",)), logged("e", "2026-10-02", tenant=""))
    assert erased(tenant).decisions == 1
    assert set(standings_of(tenant)) == {"l", "k"}
    assert (len(list_quarantine(workspace)), len(quarantined_decisions(workspace))) == (1, 1)


def test_what_remains_is_listed(workspace, tenant):
    load_register(workspace, policy("VIP@1", tenant="*", action="vip", text=f"For {SUBJECT}."))
    apply_change(tenant, add_document(NewDocument("DOC-1", "letter.txt", SECRET.encode())))
    load_memory(workspace, theirs(), item("n", f"Heard that {SECRET}!"), item("q", SUBJECT, tenant=""), source=SUBJECT)
    load_decisions(workspace, logged("d", resource=f"account/{SUBJECT}"), logged("q", tenant="", requester=SUBJECT))
    preview = preview_erasure(tenant, Target(subject=SUBJECT))
    case = erased(tenant)
    assert case.mentions == preview.mentions
    assert case.mentions["register entries"] == 2
    assert {(each.kind, each.id, each.why) for each in case.to_review} == {
        ("record", "n", "partial"),
        ("document", "letter.txt", "partial"),
        ("quarantined_record", "q", "mentioned"),
        ("quarantined_decision", "q", "no_tenant"),
    }


def test_a_link_that_a_person_made_and_retracted_loses_the_id(workspace, tenant):
    load_memory(workspace, theirs(f"{SUBJECT}/a"), item("n"))
    memory.link_records(tenant, suggestions.records_named(tenant, ["n"]), "derived_from", f"{SUBJECT}/a")
    with tenant.view() as view:
        memory.restate_link(tenant, view.memory.links[2][0], "retracted", PROSE)
    assert erased(tenant).mentions == {}
    assert left_in(workspace) == []
    read_everything(tenant)


def test_a_number_as_subject_does_not_damage_receipts(workspace, tenant):
    load_memory(workspace, *(item(f"r{n}", subject="" if n else "1000") for n in range(1000)))
    erased(tenant, subject="1000")
    assert len(changes_of(tenant, list_imports(tenant)[0].entry)["new"]) == 1000


@pytest.mark.parametrize("length", [12, 13, 23, 24, 47, 48, 90])
def test_a_quotation_is_found_wherever_it_stands(length):
    text = "".join(chr(0x4E00 + each) for each in range(length))
    assert all(Quotes([words_of(text)]).scrub("." * gap + text) == "." * gap + "[erased]" for gap in range(50))


@pytest.mark.file_only
@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("UPDATE record SET text = 'back' WHERE number = 1", "holds content again"),
        ("UPDATE record SET id=NULL, text=NULL, raw=NULL, salt=NULL WHERE number = 2", "no erasure is recorded"),
        ("UPDATE entry SET reason=NULL, salt=NULL WHERE action = 'erase subject'", "altered"),
    ],
)
def test_the_check_tells_tampering_from_erasure(workspace, tenant, change, words):
    load_memory(workspace, theirs(), item("n"))
    erased(tenant)
    with workspace.store.change() as connection:
        connection.exec_driver_sql(f"DROP TRIGGER {change.split()[1]}_fixed")
        connection.exec_driver_sql(change)
    assert words in " ".join(check_workspace(workspace))


@pytest.mark.file_only
def test_a_reader_delays_it(workspace, tenant, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.05)
    load_memory(workspace, theirs())
    with tenant.view():
        assert erase(tenant, Target(subject=SUBJECT), "Request").state == "unfinished"
        assert not finish_erasures(tenant)
    assert finish_erasures(tenant)
    assert list_cases(tenant)[0].state == "outstanding"
    assert left_in(workspace) == []


_KILLED = """
import pathlib, sys
from models.store.file.database import SqliteDatabase
from models.operations.erasure.erasure import Target, erase
from models.workspace.workspace import Workspace
def stop(*_):
    print("ready", flush=True)
    sys.stdin.read()
SqliteDatabase.purge = stop
tenant = Workspace.open(pathlib.Path(sys.argv[1]), "Legal").tenant(sys.argv[2])
erase(tenant, Target(subject=sys.argv[3]), "Request", progress=lambda step, *_: step == sys.argv[4] and stop())
"""


@pytest.mark.file_only
@pytest.mark.parametrize("step", ["Saving", "the purge"])
def test_one_that_is_killed_has_not_happened_or_finishes_later(workspace, tenant, step, request):
    load_memory(workspace, theirs())
    command = [sys.executable, "-c", _KILLED, workspace.path, TENANT, SUBJECT, step]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=request.config.rootpath) as child:
        assert child.stdout.readline().strip() == b"ready"
        child.kill()
    assert check_workspace(workspace) == []
    if step == "Saving":
        assert (list_cases(tenant), list(standings_of(tenant))) == ([], ["a"])
    else:
        assert list_cases(tenant)[0].state == "unfinished"
        assert finish_erasures(tenant)
        assert left_in(workspace) == []


def test_another_open_workspace_forgets(workspace, tenant, clock):
    load_memory(workspace, theirs())
    clock.advance(days=3)
    with Workspace.open(workspace.place, "Internal audit", clock) as second:
        seen = second.tenant(TENANT)
        listing, mark = browse(seen, Asked()), suggestions.last_change(seen)
        assert standings_of(seen, known_at="2026-10-27 12:00")
        erased(tenant)
        read_everything(seen)
        assert suggestions.last_change(seen) != mark
        assert "Xanthoria" not in repr(listing.rows(0, 1))


@pytest.mark.parametrize(("fields", "searches"), [({"x": 1}, 1), ({"customer": SUBJECT}, 2)])
def test_the_gate_goes_on_during_the_search_and_is_not_missed(workspace, tenant, fields, searches):
    load_memory(workspace, theirs())
    steps = []

    def progress(step, *_):
        steps.append(step)
        if step == "Searching" and steps.count(step) == 1:
            gate.decide(tenant, gate.Request(resource="ledger", action="payment.release", input=json.dumps(fields)))

    case = erase(tenant, Target(subject=SUBJECT), "Request", progress=progress)
    assert (steps.count("Finding the records"), case.decisions, left_in(workspace)) == (searches, searches - 1, [])
