"""The review report: what page one says, what stays out, and which misstatements verifying catches."""

import json
import shutil
from dataclasses import replace
from datetime import timedelta

import pytest

from exports.pack.export import export_pack, preview_pack
from exports.pack.kinds.registry import reperformed, workspace_problems
from exports.pack.look import Look
from exports.pack.review import wording
from exports.pack.verify import verify_bytes
from imports.memory.notes import NOTES
from imports.memory.registry import FORMATS
from imports.memory.stores.own import MAPPED
from imports.traces.walk import KNOWN
from models.operations.matching.review import review_memory
from models.operations.matching.sample import draw_sample
from models.operations.matching.verdicts import give_verdicts
from models.rules.audits.review_sample import measure
from models.rules.common.errors import BadInput
from models.rules.evidence.evidence import Evidence
from models.rules.evidence.request import ReviewRequest
from models.rules.matching.review.review import ReviewScope
from models.workspace.workspace import Workspace
from tests.builders import NOW, TENANT, item, load_memory, load_register, policy
from tests.exports.pack.samples import attachments, everything_in, exported, page_texts, signer
from tests.exports.pack.workbook import sheets
from tests.models.operations.evidence.test_disclosure import decision, load_decisions

OLD = "Teachers may borrow 3 books a visit.\n\nA late fee of 2 euros a week is charged."
NEW = "Teachers may borrow 4 books a visit.\n\nA late fee of 2 euros a week is charged."
EMBARGO = {"inputs": {"country": "text"}, "rules": [{"id": "embargo", "when": 'country == "IR"', "outcome": "block"}]}
CONCLUSION = "Retrain the agent before anna@example.org borrows again."


def lending(workspace):
    later = {"effective_from": "2026-03-01", "approved_at": "2026-02-01", "supersedes": ["LEND@1"], **EMBARGO}
    tenant = load_register(workspace, policy("LEND@1", text=OLD), policy("LEND@2", text=NEW, title="Lending", **later))
    load_memory(
        workspace,
        *(item(f"old-{n}", f"Teachers may borrow 3 books a visit. PRIVATE {'x' * n}") for n in range(6)),
        item("anna@example.org/fee", "A late fee of 2 euros a week is charged.", subject="anna@example.org"),
        *(item(f"chat-{n}", f"The weather was {'very ' * n}fine.") for n in range(13)),
        source="desk",
    )
    return tenant


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A workspace, and its report on two confirmed, one accepted and three suspected records, and three actions."""
    path = tmp_path_factory.mktemp("review") / "w.inforce"
    with Workspace.create(path, "Auditor", "UTC") as workspace:
        tenant = lending(workspace)
        stated = {"policies": ("LEND@1",), "time_stated": True, "decided_at": NOW - timedelta(days=1)}
        load_decisions(
            workspace,
            decision("d1", input='{"country": "IR", "who": "PRIVATE"}', memory_ids=("old-0",), **stated),
            decision("d2", **stated),
            decision("d3"),
        )
        review = review_memory(tenant, by_meaning=False)
        old = [each for each in review.records.values() if each.verdict == "outdated"]
        review = give_verdicts(tenant, review, old[:2], "outdated")
        draw_sample(tenant, give_verdicts(tenant, review, old[2:3], unread=True), 5)
        return path, exported(tenant, kind="review", review=ReviewRequest(conclusion=CONCLUSION, by_meaning=False))


@pytest.fixture
def reviewed(made, tmp_path):
    with Workspace.open(shutil.copy(made[0], tmp_path / "w.inforce"), "Auditor") as workspace:
        yield workspace.tenant(TENANT)


def test_page_one_keeps_confirmed_accepted_and_suspected_apart_and_says_what_to_do(made):
    pages = page_texts(made[1])
    for words in (
        "The agent acted on a superseded policy in 2 of 3 actions: it had LEND@1, which LEND@2 had replaced.",
        "2 of 20 memory records are confirmed to be outdated",
        "1 was accepted as outdated or contradicting without being read. 3 are suspected",
        "Not measured: 0 of the 5 records in the sample have been read.",
        "By words and numbers only",
        "The log has no time for 2 decisions. A person stated it",
        "Give the agent LEND@2 in place of LEND@1",
        "Retrain the agent before [person 7] borrows again.",
        "Confirmed wrong: 2. Accepted unread as wrong: 1. Suspected: 3. Not read: 18.",
    ):
        assert words in pages[0]
    rest = " ".join(pages[1:])
    assert "Teachers may borrow 3 books a visit." in rest and "Teachers may borrow 4 books a visit." in rest
    assert "The agent retrieved one of them before 1 action." in rest and "embargo" in rest
    assert rest.count("The outcome was not tested for 2 decisions.") == 1
    assert len(pages) <= 10


@pytest.mark.parametrize(
    ("sources", "said"),
    [
        (["desk"], "desk"),
        (["inforce"], "Not named (file format: inforce)"),
        (["desk", "opa"], "desk, with unnamed data (file format: opa)"),
    ],
)
def test_an_agent_is_not_named_after_a_file_format(made, sources, said):
    found = reperformed(evidence_in(made[1]))[1]
    assert wording.agent(replace(found, stated=found.stated.model_copy(update={"sources": sources}))) == said


def test_the_report_knows_every_format_after_which_a_source_is_named():
    assert {*(each.name for each in (*FORMATS, MAPPED, NOTES)), *KNOWN} == wording.FORMAT_NAMES


def test_text_inputs_and_subjects_stay_out_and_the_workbook_lists_every_record(made):
    everything = everything_in(made[1])
    assert [each for each in ("PRIVATE", "weather", "anna") if each in everything] == []
    assert len(sheets(made[1])["Records"]) == 1 + 20
    assert verify_bytes(made[1], [signer().certificate]).ok


def test_a_later_report_gives_the_limit_with_every_draw_and_the_change(reviewed):
    review = draw_sample(reviewed, review_memory(reviewed), 18)
    review = give_verdicts(reviewed, review, measure(review).waiting, "unrelated")
    load_memory(reviewed.workspace, item("late", "Teachers may borrow 3 books a visit."), source="desk")
    pdf = exported(reviewed, kind="review", record_text=True)
    pages = page_texts(pdf)
    assert "Up to 1 more may be outdated, of the 1 that nobody read (95% confidence)." in pages[0]
    assert "Since then: 0 new, 0 reopened, 1 closed." in pages[0]
    assert len(reperformed(evidence_in(pdf))[1].measure.draws) == 2
    assert "PRIVATE" in " ".join(pages) and any("weather" in row[-1] for row in sheets(pdf)["Records"])


def evidence_in(pdf, change=lambda *_: None):
    data = json.loads(attachments(pdf)["evidence.json"])
    change(data["review"], data["rows"])
    return Evidence.model_validate_json(json.dumps(data))


def verdict(place, **fields):
    return lambda review, _: review["records"][place].update(fields)


def without_samples(review, rows):
    review["rows"] = [each for each in review["rows"] if rows[each]["fields"].get("kind") != "review_sample"]


@pytest.mark.parametrize(
    "lie",
    [
        verdict(0, verdict="in_force"),
        verdict(0, basis="matching"),
        verdict(2, basis="person"),
        verdict(3, basis="unread"),
        lambda review, _: review.update(missed_at_most=0),
        lambda review, _: review["actions"].update(superseded=[]),
    ],
)
def test_a_misstated_verdict_limit_or_figure_is_caught_without_the_workspace(made, lie):
    assert reperformed(evidence_in(made[1], lie))[0]


@pytest.mark.parametrize("lie", [lambda review, _: review["records"].pop(4), without_samples])
def test_an_omitted_record_or_sample_is_caught_by_the_workspace(made, reviewed, lie):
    assert "leaves out" in workspace_problems(reviewed.workspace, evidence_in(made[1], lie))[0]


def test_with_nothing_read_it_reassures_nobody(workspace):
    cover = page_texts(exported(lending(workspace), kind="review", review=ReviewRequest(ReviewScope(("desk",)))))[0]
    assert "Nobody has read any of the 20 memory records yet. 6 are suspected" in cover
    assert "Not measured" in cover and "No actions of this period were imported" in cover


def test_the_longest_conclusion_fits_a_german_page_one_on_letter_paper(reviewed):
    asked, look = ReviewRequest(conclusion="Sehr wichtig.\n" * 280), Look("Muster AG", paper="letter", language="de")
    pages = page_texts(preview_pack(reviewed, kind="review", review=asked, look=look))
    assert "Geprüfte Aussage" in pages[0] and "Was zu tun ist" in pages[0]
    assert " ".join(pages[1:]).count("Sehr wichtig.") == 280


@pytest.mark.file_only
def test_nothing_to_report_on_is_refused(workspace, tmp_path):
    with pytest.raises(BadInput, match="no records and no actions"):
        export_pack(load_register(workspace, policy("LEND@1")), tmp_path / "a.pdf", signer(), kind="review")


@pytest.mark.parametrize("approved", [True, False])
def test_page_one_says_what_an_approved_version_that_has_yet_to_start_will_outdate(tmp_path, approved):
    later = {"effective_from": "2099-01-01", "supersedes": ["LEND@1"]}
    draft = {} if approved else {"approval_status": "draft"}
    with Workspace.create(tmp_path / "w.inforce", "Auditor", "Europe/Berlin") as workspace:
        tenant = load_register(workspace, policy("LEND@1", text=OLD), policy("LEND@2", text=NEW, **later, **draft))
        texts = [*OLD.split("\n\n"), "Teachers may borrow 4 books a visit."]
        load_memory(workspace, *(item(f"m-{n}", text) for n, text in enumerate(texts)))
        first = page_texts(exported(tenant, kind="review", review=ReviewRequest(by_meaning=False)))[0]
    for words in (
        "LEND@2 comes into force on 1 Jan 2099.",
        "1 record that is right today seems to state a rule that it changes.",
        "1 record that contradicts a rule today may already follow it.",
        "Compare the contradicting records with LEND@2 before anyone corrects them.",
    ):
        assert (words in first) == approved
