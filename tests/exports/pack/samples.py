"""Real workspaces and packs for the tests, and packs that a dishonest signer could make."""

import atexit
import json
import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pikepdf
from pydantic import ValidationError
from reportlab.platypus import SimpleDocTemplate

from exports.example.workspace import OWNER, TENANT, build_example
from exports.pack.drawing import style
from exports.pack.drawing.blocks import text as text_block
from exports.pack.export import export_pack
from exports.pack.pages.cover import statement_line
from exports.pack.verify import verify_pack
from exports.pdf.archive import Attachment, archive
from exports.signing.signatures import inspect
from exports.signing.signing import sign
from models.operations.memory.importing import import_memory
from models.operations.policies.register import apply_change
from models.rules.evidence.evidence import Evidence
from models.rules.memory.importing.imported import MemoryFile, MemoryItem
from models.rules.policies.changes.documents import NewDocument, add_document
from models.rules.policies.changes.entries import enter
from models.rules.worksheets.worksheet import Sheet
from models.workspace.ids import new_id
from models.workspace.person import settings_folder
from models.workspace.workspace import Workspace
from tests.exports.pdf.samples import BERLIN, NOW, issue
from tests.outside import pdftotext

PAYMENT = Sheet(at="2026-10-26 10:00", resource="ledger", action="payment.release")


@cache
def signer():
    return issue("Compliance")


@cache
def _originals():
    """The example before and after its pack was made, and that pack."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    build_example(folder / "before.inforce")
    shutil.copy(folder / "before.inforce", folder / "after.inforce")
    with Workspace.open(folder / "after.inforce", OWNER) as workspace:
        export_pack(workspace.tenant(TENANT), folder / "pack.pdf", signer())
    return folder


def example(folder, stage="after"):
    return Workspace.open(Path(shutil.copy(_originals() / f"{stage}.inforce", folder)), OWNER)


def genuine():
    return (_originals() / "pack.pdf").read_bytes()


def exported(tenant, **options):
    workspace = tenant.workspace
    out = (settings_folder() if workspace.shared else workspace.path).with_name("pack.pdf")
    out.unlink(missing_ok=True)
    export_pack(tenant, out, signer(), **options)
    verification = verify_pack(out, [signer().certificate], tenant.workspace)
    assert verification.ok, verification.summary
    return out.read_bytes()


def attachments(pdf):
    return dict(inspect(pdf, []).attachments)


def resigned(change_data=None, change_files=None, identity=None, statement=None):
    """The genuine pack's attachments, changed, under a genuine signature and with the pages of another release."""
    files = attachments(genuine())
    data = json.loads(files["evidence.json"])
    data["presentation"]["drawn_by"] = "another release"
    if change_data:
        change_data(data)
    files["evidence.json"] = json.dumps(data).encode()
    if change_files:
        change_files(files)
    output = BytesIO()
    with suppress(ValidationError):
        statement = statement or statement_line(Evidence.model_validate_json(json.dumps(data)))
    SimpleDocTemplate(output).build(text_block(statement or "None", style.BODY))
    attached = [Attachment(*each) for each in files.items()]
    pdf = archive(output.getvalue(), title="Pack", created=NOW, attachments=attached)
    spare = {"Reviewed": (242, 640, 402, 710), "Approved": (412, 640, 572, 710)}
    box = (72, 640, 232, 710)
    return sign(pdf, identity or signer(), meaning="Prepared", when=NOW, zone=BERLIN, box=box, spare_fields=spare)


def page_texts(pdf):
    return [" ".join(page.split()) for page in pdftotext(pdf).split("\f")[:-1]]


def everything_in(pdf):
    """The pages, the attachments unpacked, and every object and stream of the file."""
    parts = [pdftotext(pdf).encode(), pdf]
    for name, data in attachments(pdf).items():
        book = ZipFile(BytesIO(data)) if name.endswith(".xlsx") else None
        parts += map(book.read, book.namelist()) if book else [data]
    with pikepdf.open(BytesIO(pdf)) as document:
        for each in document.objects:
            parts.append(each.read_bytes() if isinstance(each, pikepdf.Stream) else repr(each).encode())
    return b"\n".join(parts).decode(errors="replace")


def enter_policy(tenant, name, **fields):
    policy_id, _, version = name.partition("@")
    usual = {
        "policy_id": policy_id,
        "version": version,
        "tenant": tenant.id,
        "action": "payment.release",
        "issuer": "Risk committee",
        "approval_status": "approved",
        "approved_by": "Risk committee",
        "approved_at": "2026-01-05",
        "effective_from": "2026-02-01",
    }
    apply_change(tenant, enter("policy", usual | fields))


def attach(tenant, name, data, to):
    apply_change(tenant, add_document(NewDocument(new_id("DOC", 3), name, data), to))


def remember(tenant, *records):
    """Each record as the fields of a `MemoryItem`."""
    items = [replace(MemoryItem(row, "", "", tenant.id), **each) for row, each in enumerate(records, 1)]
    report = import_memory(tenant.workspace, MemoryFile("memory.jsonl", "0" * 64, "inforce", items), source="agent")
    assert not report.problems
