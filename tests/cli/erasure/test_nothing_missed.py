"""An erasure removes or lists everything of the person's, and the access report holds the same."""

import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from models.operations.ledger.history import list_ledger
from models.operations.policies.register import apply_change
from models.rules.policies.changes.documents import NewDocument, add_document
from models.workspace.workspace import Workspace
from tests.document_data import pdf, pdf_paragraph
from tests.exports.pack.samples import everything_in

ILL = "Anna Example has diabetes and missed three instalments in March."


def cells_of(name):
    with ZipFile(name) as book:
        return book.read("xl/sharedStrings.xml").decode()


def test_quotations_and_addresses_are_erased_or_listed(office, signing):
    office.records(("m1", "cust-anna", ILL, {"email": "anna@example.org"}), ("m2", "cust-bert", "Prefers post."))
    office.decisions(
        whole={"note": ILL[:-1]}, mail={"email": "anna@example.org"}, broken={"note": ILL.replace("and ", "and\n")}
    )
    office("worksheet new", "--resource", "r", "--action", "pay", "--title", "Anna Example has diabetes PARTIAL")
    case = office.confirm_copies(office.erase())
    assert (case["decisions"], case["state"]) == (2, "undecided")
    assert sorted(each["kind"] for each in case["to_review"]) == ["decision", "worksheet"]
    office("erasure certificate", case["case_id"], *signing)
    certificate = " ".join(everything_in(Path("c.pdf").read_bytes()).split())
    assert "restricted until somebody decides" in certificate and "No open gaps" not in certificate
    chosen = [word for each in case["to_review"] for word in ("--erase", each["item"])]
    office("erasure decide", case["case_id"], *chosen, "--reason", "Hers", code=2)
    assert office("erasure decide", case["case_id"], *chosen, "--reason", "Hers", "--yes")["state"] == "closed"
    assert office.holds_bytes("diabetes", "anna@example.org", "cust-anna", "PARTIAL") == []


def test_a_short_id_in_a_field_that_names_a_person(office):
    office.records(("m1", "417", "Prefers statements by post."))
    office.decisions(q1={"subject": "417", "name": "Anna Example"}, q2={"customer": {"id": 417}})
    assert (office.erase("417")["decisions"], office.holds_bytes("Anna Example")) == (2, [])


def test_a_person_has_several_ids(office):
    office.records(("m1", "cust-anna", "Prefers post."), ("m2", "crm-88213", "Has diabetes."))
    office.decisions(d1={"email": "a.e@example.org"})
    case = office.erase("cust-anna", "--also", "crm-88213", "--also", "a.e@example.org")
    assert (sum(case["erased"].values()), case["decisions"]) == (2, 1)
    assert office.holds_bytes("crm-88213", "a.e@example.org", "diabetes") == []


def test_their_records_in_quarantine_go_too(office):
    office.records(("m1", "cust-anna", "Prefers post."), ("m2", "cust-anna", ILL, {"tenant": ""}))
    office("subject report", "--subject", "cust-anna", "--out", "r.xlsx")
    assert "diabetes" in cells_of("r.xlsx")
    office.erase()
    assert (office.inforce.json("quarantine", "list", office.path), office.holds_bytes("diabetes")) == ([], [])


def test_an_attachment_is_searched_unpacked_or_listed_as_unsearched(office):
    office.records(("m1", "cust-anna", ILL))
    with ZipFile(letter := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", "<w:t>Complaint by cust-</w:t><w:t>anna, signed</w:t>")
    files = {"letter.docx": letter.getvalue(), "scan.png": b"\x89PNG\0", "minutes.txt": b"Nothing about her"}
    files |= {"reply.pdf": pdf([pdf_paragraph("Our reply to cust-anna.")]), "broken.pdf": b"%PDF-1.4 cut off"}
    with Workspace.open(office.path, "Officer") as workspace:
        for number, (name, data) in enumerate(files.items()):
            apply_change(workspace.tenant("t1"), add_document(NewDocument(f"DOC-{number}", name, data)))
    case = office.erase()
    assert {each["id"]: each["why"] for each in case["to_review"]} == {
        "letter.docx": "mentioned",
        "scan.png": "unsearchable",
        "reply.pdf": "mentioned",
        "broken.pdf": "unsearchable",
    }
    office("export snapshot", "--out", "s.inforce")
    assert letter.getvalue() not in Path("s.inforce").read_bytes()
    office("erasure decide", case["case_id"], "--erase", "document:DOC-0", "--reason", "Hers", "--yes")
    assert letter.getvalue() not in office.path.read_bytes()
    assert office.inforce.json("check", office.path)["ok"]


def test_every_list_and_graph_with_their_data_is_a_copy(office):
    expired = {"cites": ["PAY@1"], "expires_at": "2026-02-01"}
    office.records(("m1", "cust-anna", "Two reviewers.", expired), ("m2", "cust-bert", "Prefers post."))
    office("memory clean-up", "--out", "c.csv")
    for name in ("m1", "m2"):
        office("memory graph", "--id", name, "--out", f"{name}.svg")
    assert sorted(each["kind"] for each in office.erase()["outstanding"]) == ["agent_store", "export", "export"]


def test_a_person_who_is_only_in_decisions(office, signing):
    office.decisions(d1={"customer": "cust-bert"})
    report = office("subject report", "--subject", "cust-bert", "--out", "r.xlsx")
    assert (report["records"], report["decisions"], report["places"]) == (0, 1, 1)
    office("worksheet new", "--resource", "r", "--action", "pay")
    office("pack", *signing, "--include-record-text")
    assert office("restrict", "--subject", "cust-bert", "--reason", "Art. 18")["decisions"] == 1
    office("pack", *signing[:-1], "later.pdf", "--include-record-text")
    assert ["cust-bert" in everything_in(Path(each).read_bytes()) for each in ("c.pdf", "later.pdf")] == [True, False]
    office("retention set", "--days", 1)
    assert office("retention due")["due"] == 1
    case = office.erase("cust-bert")
    assert (case["decisions"], len(case["copies"]), office.holds_bytes("cust-bert")) == (1, 4, [])


def test_the_report_has_every_field_and_nobody_else(office):
    office.records(
        ("m1", "cust-anna", "Lives with Bert Sample.", {"phone": "555-0100", "risk_score": "HIGHRISK"}),
        ("m2", "cust-bert", "Owes money to cust-anna since May."),
    )
    office.decisions(d1={"payer": "cust-bert", "payee": "cust-anna", "purpose": "RENT"})
    made = office("subject report", "--subject", "cust-anna", "--out", "r.xlsx", "--remove", "bert sample")
    assert all(each in cells_of("r.xlsx") for each in ("555-0100", "HIGHRISK", "RENT", "Lives with [removed]"))
    assert not any(each in cells_of("r.xlsx") for each in ("cust-bert", "Sample", "Owes"))
    preview = office("erase", "--subject", "cust-anna", "--reason", "R", code=2)
    assert sorted(map(str, made["items"])) == sorted(map(str, preview["to_erase"] + preview["to_review"]))
    office(
        "subject report",
        "--subject",
        "cust-anna",
        "--out",
        "s.xlsx",
        "--include",
        "record:2",
        "--leave-out",
        "decision:1",
    )
    assert "Owes" in cells_of("s.xlsx") and not any(each in cells_of("s.xlsx") for each in ("cust-bert", "RENT"))


def test_an_older_dump_is_suppressed_and_reopens_the_case(office):
    office.records(("m2", "cust-anna", "Prefers post."))
    assert office.confirm_copies(office.erase())["state"] == "closed"
    report = office.records(("m1", "cust-anna", ILL, {"created_at": "2020-03-01"}), ("m3", "cust-anna", "Undated."))
    assert (report["stored"], report["suppressed"]) == (0, 2)
    assert office.decisions(d1={"customer": "cust-anna"})["suppressed"] == 1
    for counted in ("stored", "unchanged"):
        assert office.decisions(d2={"payer": "cust-bert", "payee": "cust-anna"})[counted] == 1
    assert [len(each["outstanding"]) for each in office("erasure list")] == [2]
    assert office.holds_bytes("cust-anna", "diabetes") == []
    report = office.records(("m4", "cust-anna", "A new contract.", {"created_at": "2999-01-01"}))
    assert report["stored"] == 1 and any("newer than the erasure" in each for each in report["warnings"])


def test_their_id_goes_from_the_names_of_sources_and_resources(office):
    office.records(("m1", "cust-anna", "Prefers post."), source="mem0-cust-anna")
    office("decide", "--resource", "account/cust-anna", "--action", "other", code=3)
    case = office.erase()
    assert (case["mentions"], case["decisions"], office.holds_bytes("cust-anna")) == ({}, 1, [])
    assert office.inforce.json("check", office.path)["ok"]


def test_their_name_as_a_requester_is_in_the_history_until_they_are_erased(office):
    def requesters():
        with Workspace.open(office.path, "Officer") as workspace:
            return [each.actor for each in list_ledger(workspace.tenant("t1")) if each.action == "decide"]

    for name in ("cust-anna", "cust-anna", "cust-bert"):
        office("decide", "--resource", "r", "--action", "other", "--actor", name, "--request-id", name[-1], code=3)
    assert requesters() == ["cust-anna", "cust-anna", "cust-bert"]
    assert (office.erase()["mentions"], office.holds_bytes("cust-anna")) == ({}, [])
    assert requesters() == ["[erased]", "[erased]", "cust-bert"]
    assert office.inforce.json("check", office.path)["ok"]


def test_the_tool_calls_of_their_chat_are_listed(office):
    call = {"id": "call_1", "type": "function", "function": {"name": "pay", "arguments": '{"iban": "X1"}'}}
    chat = [{"role": "user", "content": "Please pay my rent."}, {"role": "assistant", "tool_calls": [call]}]
    Path("chat.json").write_text(json.dumps({"messages": chat}))
    office("import memory", "chat.json", "--set", "subject=cust-anna", "--map", "id=@hash")
    office("import decisions", "chat.json", "--set", "decided_at=2026-03-01T10:00:00Z")
    assert [(each["id"], each["why"]) for each in office.erase()["to_review"]] == [("call_1", "same_file")]
