"""What a pack with default settings must state, what it must keep back, and what its pages cannot get away with."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

from exports.pack import assembly
from exports.pack.countersign import examine_pack
from exports.pack.export import export_pack
from exports.pack.pages import worksheet_cover
from exports.pack.verify import verify_bytes, verify_pack
from exports.pdf.comparing import differing_pages
from exports.signing.identity import read_certificates
from models.operations.evidence.first_rules import FirstRulesView
from models.operations.files.snapshots import export_snapshot
from models.operations.memory.importing import import_memory
from models.operations.policies.register import apply_change, apply_to_workspace
from models.operations.worksheets.worksheets import start_worksheet
from models.rules.common.errors import InforceError
from models.rules.memory.importing.imported import MemoryFile, MemoryItem
from models.rules.policies.changes.documents import NewDocument, add_document
from models.rules.policies.changes.settings import change_settings
from models.workspace.workspace import Workspace
from tests.builders import change_of_reviewers, item, load_memory, load_register, policy
from tests.document_data import docx, para, pdf_paragraph
from tests.document_data import pdf as pdf_of
from tests.exports.pack.samples import attachments, everything_in, exported, genuine, page_texts, resigned, signer
from tests.models.operations.evidence.test_disclosure import QUESTION, decision, load_decisions
from tests.paths import ROOT

pytestmark = pytest.mark.file_only
FIRST_RELEASE = Path(__file__).parents[2] / "data" / "releases" / "format-1"
EMBARGO = {"inputs": {"country": "text"}, "rules": [{"id": "embargo", "when": 'country == "IR"', "outcome": "block"}]}
ANNA = "anna@example.org"


def results(verification):
    return {each.name: each.result for each in verification.checks}


def verified(pdf):
    return verify_bytes(pdf, [signer().certificate])


def test_pages_that_say_something_else_are_neither_verified_nor_countersigned(tenant, tmp_path, monkeypatch):
    with monkeypatch.context() as dishonest:
        dishonest.setattr(worksheet_cover, "answer_sentence", lambda _: "PAY@9 applies.")
        export_pack(tenant, tmp_path / "lie.pdf", signer())
    pdf = (tmp_path / "lie.pdf").read_bytes()
    found = verified(pdf)
    assert (found.ok, results(found)["pages"]) == (False, "failed")
    assert (
        "Pages that differ: 1." in found.summary
        and "From the data: Worksheets: 3. Applying: PAY-001@1" in found.summary
    )
    with pytest.raises(InforceError, match="Pages that differ"):
        examine_pack(tmp_path / "lie.pdf", pdf, [signer().certificate])


def test_a_workbook_that_says_something_else_fails(tenant, tmp_path, monkeypatch):
    whole = assembly.xlsx_bytes
    with monkeypatch.context() as dishonest:
        dishonest.setattr(assembly, "xlsx_bytes", lambda tables: whole(tables[:-1]))
        export_pack(tenant, tmp_path / "lie.pdf", signer())
    assert "tables.xlsx does not hold" in verified((tmp_path / "lie.pdf").read_bytes()).summary


def test_a_note_laid_over_a_page_is_a_difference():
    output = BytesIO()
    with pikepdf.open(BytesIO(genuine())) as document:
        document.pages[2].Annots = [pikepdf.Dictionary(Subtype=pikepdf.Name.FreeText, Rect=[0, 0, 500, 500])]
        document.save(output)
    assert differing_pages(output.getvalue(), output.getvalue(), []) == []
    assert 3 in differing_pages(genuine(), output.getvalue(), [])


def test_of_another_releases_pages_the_checked_statement_is_compared():
    found = verified(resigned())
    assert (found.ok, results(found)["pages"]) == (True, "not_checked")
    assert "Not checked: the pages" in found.summary
    assert (
        results(verified(resigned(statement="Checked statement. Worksheets: 3. Applying: PAY@9.")))["pages"] == "failed"
    )


def test_a_pack_of_the_first_release_verifies_and_says_that_its_pages_were_not_checked(tmp_path):
    release = Path(shutil.copytree(FIRST_RELEASE, tmp_path / "release"))
    trusted = [each for path in release.glob("*.pem") for each in read_certificates(path)]
    with Workspace.open(release / "demo.inforce", "Auditor") as workspace:
        found = verify_pack(next(release.glob("*.pdf")), trusted, workspace)
    assert (found.ok, results(found)["pages"], results(found)["history"]) == (True, "not_checked", "passed")
    assert "Not checked: the pages" in found.summary and found.conclusion


@pytest.mark.parametrize("options", [{}, {"kind": "impact", "ids": ["PAY@1"]}])
def test_a_breach_is_on_page_one_with_its_rule_though_the_input_is_withheld(workspace, options):
    tenant = load_register(workspace, policy("PAY@1", **EMBARGO))
    load_decisions(workspace, decision("d1", policies=("PAY@1",), input='{"country": "IR", "payee": "PRIVATE"}'))
    start_worksheet(tenant, QUESTION)
    pdf = exported(tenant, **options)
    cover, everything = page_texts(pdf)[0], everything_in(pdf)
    assert "outcome differs. Decisive: rule embargo of PAY@1." in cover and "No open gaps" not in cover
    assert "PRIVATE" not in everything and "Decided by inforce" not in " ".join(page_texts(pdf))


def test_neither_a_subject_in_an_id_nor_another_tenant_in_the_pattern_is_disclosed(workspace):
    tenant = load_register(workspace, *change_of_reviewers())
    pattern = f"^({tenant.id}|rivalbank)$"
    apply_to_workspace(workspace, change_settings(tenant_pattern=pattern, run_days=30, confirmation_required=False))
    load_memory(
        workspace,
        item(f"{ANNA}/arrears", cites=("PAY@1",), subject=ANNA),
        item("summary", derived_from=(f"{ANNA}/arrears",)),
    )
    load_decisions(workspace, decision(f"for-{ANNA}", memory_ids=(f"{ANNA}/arrears",), input=f'{{"to": "{ANNA}"}}'))
    start_worksheet(tenant, QUESTION)
    everything = everything_in(exported(tenant))
    assert "[person 1]/arrears" in everything
    assert "anna" not in everything and "rivalbank" not in everything
    assert ANNA in everything_in(exported(tenant, record_text=True))


def test_a_worksheets_document_that_names_a_person_is_withheld_unless_record_text_is_asked_for(workspace):
    tenant = load_register(workspace, *change_of_reviewers())
    load_memory(workspace, item("a", subject=ANNA), item("b", subject="11906"))
    files = {
        "letter.pdf": pdf_of([pdf_paragraph(f"A complaint by {ANNA}.")]),
        "minutes.docx": docx(para("About nobody."), '<w:sectPr><w:pgSz w:w="11906"/></w:sectPr>'),
    }
    for name, data in files.items():
        apply_change(tenant, add_document(NewDocument(name, name, data)))
    start_worksheet(tenant, replace(QUESTION, documents=tuple(files)))
    assert files.keys() & attachments(default := exported(tenant)).keys() == {"minutes.docx"}
    assert "Withheld: it holds personal data" in " ".join(page_texts(default))
    assert files.keys() <= attachments(exported(tenant, record_text=True)).keys()


def test_an_intact_pack_from_a_stranger_is_a_question_and_an_altered_one_is_not():
    found = verify_bytes(genuine(), [])
    assert (found.ok, found.awaits_trust) == (False, True)
    assert "do you trust its signer?" in found.summary and "Not verified" not in found.summary
    assert not verify_bytes(genuine() + b"\n", []).awaits_trust


def test_a_snapshot_names_no_other_tenant_through_the_pattern_or_a_shared_file(workspace, tmp_path):
    tenant = load_register(workspace, policy("PAY@1"))
    pattern = f"^({tenant.id}|rivalbank)$"
    apply_to_workspace(workspace, change_settings(tenant_pattern=pattern, run_days=30, confirmation_required=False))
    items = [MemoryItem(1, "a", "Ours", tenant.id), MemoryItem(2, "z", "Theirs", "rivalbank")]
    import_memory(workspace, MemoryFile("ours-and-RivalBank.jsonl", "0" * 64, "inforce", items), source="agent")
    export_snapshot(tenant, tmp_path / "snapshot.inforce")
    written = (tmp_path / "snapshot.inforce").read_bytes().lower()
    assert b"ours-and-" in written and b"rivalbank" not in written


def test_a_first_version_pack_is_compared_by_the_first_rule_for_links_and_a_new_one_by_subject(workspace):
    tenant = load_register(workspace, *change_of_reviewers())
    load_memory(workspace, item("note", cites=("PAY@1",), subject="bert"), source="one")
    load_memory(workspace, item("note", cites=("PAY@2",), subject=ANNA), source="two")
    load_memory(workspace, item("summary", derived_from=("note",), subject=ANNA), source="three")
    with tenant.view() as view:
        assert list(view.memory.parents[3]) == [2]
        assert sorted(FirstRulesView.of(view).at(view.position).memory.parents[3]) == [1, 2]
    start_worksheet(tenant, QUESTION)
    assert json.loads(attachments(exported(tenant))["evidence.json"])["subject_groups"] == {"1": 1, "2": 2, "3": 2}


def test_another_process_draws_the_same_pages(tmp_path):
    (tmp_path / "pack.pdf").write_bytes(genuine())
    command = [sys.executable, "-m", "cli.start", "verify", tmp_path / "pack.pdf", "--json"]
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    ran = subprocess.run(command, cwd=ROOT, env=elsewhere, capture_output=True, check=False)
    assert {each["name"]: each["result"] for each in json.loads(ran.stdout)["checks"]}["pages"] == "passed"
