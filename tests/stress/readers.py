"""Each reader, with the files that are damaged for it and what a user would do next with its result."""

import json
import shutil
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from zipfile import ZipFile

from markdown_it import MarkdownIt

from assets import asset_path
from exports.example.names import COMPANY
from exports.example.workspace import OWNER, TENANT
from exports.pack.verify import verify_pack
from exports.pdf.archive import Attachment, archive
from exports.sheets.register_file import export_register
from exports.sheets.worksheet_file import export_worksheet
from exports.signing.identity import read_certificates, throwaway_identity
from exports.signing.signatures import inspect
from exports.signing.signing import sign
from imports.answers import read_answers
from imports.decisions.reader import read_decisions
from imports.documents.reading import read_document
from imports.id_list import read_ids
from imports.kinds import kinds_of
from imports.memory.reader import read_memory
from imports.questions import read_questions
from imports.register.describe import describe_table
from imports.register.reader import read_register
from imports.run import import_worksheet
from imports.worksheet.reader import read_worksheet
from models.operations.decisions import reperform
from models.operations.decisions.gate import decide
from models.operations.decisions.importing import import_decisions
from models.operations.documents.importing import import_policy
from models.operations.evidence.packs import list_packs
from models.operations.findings.answers import merge_answers
from models.operations.ledger import history
from models.operations.matching.review import review_memory
from models.operations.matching.second_reader.sending import send
from models.operations.memory.importing import import_memory
from models.operations.memory.listing import list_memory
from models.operations.policies import questions, register
from models.operations.privacy.subject_report import gather_report
from models.operations.worksheets import worksheets
from models.rules.policies.changes.documents import NewDocument, add_document
from models.rules.policies.question import Asked
from models.workspace.across_tenants import check_workspace
from models.workspace.workspace import Workspace
from tests import document_data, paths
from tests.builders import BERLIN, applying, asked, item, load_memory, standings_of
from tests.exports.pdf.samples import pages
from tests.model_server import completion, model_server
from tests.stress import mutations
from tests.stress.finding_works import answered, list_for_engineers
from tests.stress.review_works import NEW_POLICY, plan_for, verdicts_by_meaning
from tests.stress.stock import SUBJECT, THEIR_RECORDS, write_lines
from tests.stress.store_works import FORMAT_1, saving_graphs
from tests.stress.works import PAYMENT, a_draft, rows

_DATA = paths.DATA
_STORES = ("agent-framework", "chroma", "graphiti", "langgraph", "letta", "mcp-memory", "mem0")
_HOSTED = ("agentcore", "azure-foundry", "vertex-memory-bank")
_NOTES = """---
name: Payments
date: 2026-03-01
---
# Payments

1. One reviewer must approve each payment of up to EUR 5,000.
   - Refunds need **no** approval, see [the rules](rules.md).
2. Records must be kept for ten years.

| Amount | Reviewers |
|---|---|
| Over EUR 5,000 | Two |

> Payments must not be split.
"""


def _exports_of(*stores):
    return sorted(each for name in stores for each in (_DATA / name).iterdir() if ".expected" not in each.name)


def _cases(*patterns):
    return [each for pattern in patterns for each in sorted((_DATA / "cases").glob(pattern))]


def _in_every_form(stock, name, items):
    """As JSON Lines, CSV and ODS."""
    table = [list(items[0]), *([str(value) for value in each.values()] for each in items)]
    stock[f"{name}.csv"].write_text("".join(f"{','.join(row)}\n" for row in table), encoding="utf-8")
    cell = '<table:table-cell office:value-type="string" table:number-columns-repeated="1">'
    cell += "<text:p>{}</text:p></table:table-cell>"
    cells = ("".join(cell.format(escape(each)) for each in row) for row in table)
    rows = "".join(f'<table:table-row table:number-rows-repeated="1">{each}</table:table-row>' for each in cells)
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text")
    )
    sheet = f'<table:table table:name="S">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    with ZipFile(stock[f"{name}.ods"], "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
    return [write_lines(stock[f"{name}.jsonl"], items), stock[f"{name}.csv"], stock[f"{name}.ods"]]


@contextmanager
def _workspace(stock, beside, name="empty"):
    with Workspace.open(shutil.copy(stock[name], beside.with_name("into.inforce")), OWNER) as workspace:
        yield workspace


def _counted(report, workspace):
    assert report.read == report.stored + report.unchanged + report.rejected + report.suppressed
    assert check_workspace(workspace) == []
    return "read with rejected rows" if report.rejected else "read"


class Reader:
    def mutate(self, data, random):
        return mutations.repack(mutations.mutate(data, random), random)


class Register(Reader):
    def samples(self, stock):
        written = [stock[f"register.{suffix}"] for suffix in ("xlsx", "csv", "json")]
        with Workspace.open(stock["plain"], OWNER) as workspace:
            for each in written:
                export_register(register.read_register(workspace.tenant(TENANT)), each)
        return [*written, asset_path("example", "register.yaml"), _DATA / "register-de.csv"]

    def read(self, stock, path):
        file = read_register(path)
        with _workspace(stock, path) as workspace:
            report = register.import_register(workspace, file, skip_invalid=True).report
            applying(workspace.tenant(TENANT))
            return _counted(report, workspace)


class KeptRegister(Reader):
    """As its owner keeps it. Even a sound one may have rows that need an answer."""

    def samples(self, stock):
        return sorted((_DATA / "owner").iterdir())

    def read(self, stock, path):
        describe_table(path)
        file = read_register(path, defaults={"tenant": TENANT})
        with _workspace(stock, path) as workspace:
            _counted(register.import_register(workspace, file, skip_invalid=True).report, workspace)
        return "read"


class Memory(Reader):
    def samples(self, stock):
        items = [{"id": n, "text": "A note", "created_at": "2026-03-01", "cites": "PAY-001@1"} for n in range(3)]
        exports = [*_exports_of(*_STORES, *_HOSTED), *_cases("zep4-*", "13-crewai-*", "14-backup-*")]
        return [*exports, asset_path("example", "memory.jsonl"), *_in_every_form(stock, "memory", items)]

    def read(self, stock, path):
        file = read_memory(path, zone=BERLIN, tenant=TENANT)
        with _workspace(stock, path) as workspace:
            report = import_memory(workspace, file)
            standings_of(workspace.tenant(TENANT))
            return _counted(report, workspace)


class Decisions(Reader):
    def samples(self, stock):
        items = [{"decision_id": n, "decided_at": "2026-10-01 10:00", "policy": "PAY-001@1"} for n in range(3)]
        own = asset_path("example", "decisions.jsonl")
        return [*_exports_of("opa"), *_cases("*opa-*.log"), own, *_in_every_form(stock, "decisions", items)]

    def read(self, stock, path):
        file = read_decisions(path, zone=BERLIN, tenant=TENANT)
        with _workspace(stock, path) as workspace:
            report = import_decisions(workspace, file)
            reperform.audit_decisions(workspace.tenant(TENANT))
            return _counted(report, workspace)


class Traces(Decisions):
    def samples(self, stock):
        return _exports_of(*sorted(f"traces/{each.name}" for each in (_DATA / "traces").iterdir()))

    def read(self, stock, path):
        file = read_decisions(path, zone=BERLIN, tenant=TENANT, defaults={"decided_at": "2026-10-01 10:00"})
        with _workspace(stock, path, "plain") as workspace:
            report = import_decisions(workspace, file)
            reperform.audit_decisions(workspace.tenant(TENANT))
            return _counted(report, workspace)


class MarkdownMemory(Memory):
    def samples(self, stock):
        stock["MEMORY.md"].write_text(_NOTES, encoding="utf-8")
        return [stock["MEMORY.md"]]


class MemoryFolder(Memory):
    """One damaged file beside a sound one."""

    def samples(self, stock):
        return [*MarkdownMemory().samples(stock), *_cases("mem0-page2.json")]

    def read(self, stock, path):
        (folder := path.parent / f"beside {path.name}").mkdir()
        shutil.copy(path, folder)
        shutil.copy(
            stock["MEMORY.md"] if path.suffix == ".md" else _cases("mem0-page1.json")[0], folder / f"a{path.suffix}"
        )
        return super().read(stock, folder)


class Dropped(Reader):
    """A file of any kind that is dropped on the window, which must tell what it is."""

    def samples(self, stock):
        readers = (Register(), Decisions(), Policy(), Worksheet(), MemoryFolder(), AlteredPack())
        return [each for reader in readers for each in reader.samples(stock)]

    def read(self, stock, path):
        return "recognised" if kinds_of(path) else "not recognised"


class Policy(Reader):
    def samples(self, stock):
        stock["policy.txt"].write_text(_NOTES.replace("#", "").replace("|", " "), encoding="utf-8")
        stock["policy.md"].write_text(_NOTES, encoding="utf-8")
        stock["policy.html"].write_text(MarkdownIt().enable("table").render(_NOTES), encoding="utf-8")
        item = "<text:list-item><text:p>Two reviewers must approve each payment.</text:p></text:list-item>"
        stock["policy.odt"].write_bytes(document_data.odt(f'<text:list text:style-name="L">{item * 3}</text:list>'))
        written = [stock[f"policy.{suffix}"] for suffix in ("md", "html", "odt", "txt")]
        return [*(_DATA / "documents" / f"payment-policy-v1.{suffix}" for suffix in ("docx", "pdf")), *written]

    def read(self, stock, path):
        document = read_document(path)
        with _workspace(stock, path, "plain") as workspace:
            import_policy(workspace.tenant(TENANT), document, NEW_POLICY)
            review_memory(workspace.tenant(TENANT), by_meaning=False)
            assert check_workspace(workspace) == []
        return "read"


class AttachedDocument(Policy):
    """Nothing reads it when it is attached. The search for a person does, later."""

    def read(self, stock, path):
        with _workspace(stock, path, "plain") as workspace:
            attaching = add_document(NewDocument("DOC-1", path.name, path.read_bytes()), "PAY-001@1")
            register.apply_change(tenant := workspace.tenant(TENANT), attaching)
            assert len(gather_report(tenant, [SUBJECT]).entries) >= THEIR_RECORDS
        return "searched"


class Worksheet(Reader):
    def samples(self, stock):
        with Workspace.open(stock["plain"], OWNER) as workspace:
            tenant = workspace.tenant(TENANT)
            export_worksheet(worksheets.review(tenant, a_draft(tenant).id), stock["form.xlsx"], tenant=TENANT)
        return [stock["form.xlsx"]]

    def read(self, stock, path):
        file = read_worksheet(path)
        with _workspace(stock, path, "plain") as workspace:
            import_worksheet(workspace.tenant(TENANT), file)
        return "read"


class Answers(Reader):
    def samples(self, stock):
        with _workspace(stock, stock["plain"], "plain") as workspace:
            for suffix in ("xlsx", "csv"):
                list_for_engineers(workspace.tenant(TENANT), stock[f"answers.{suffix}"])
        return [stock["answers.xlsx"], answered(stock["answers.csv"])]

    def read(self, stock, path):
        file = read_answers(path)
        with _workspace(stock, path, "plain") as workspace:
            merged = merge_answers(workspace.tenant(TENANT), file)
            assert check_workspace(workspace) == []
        return "read with rejected rows" if merged.rejected else "read"


class SecondReaderReply(Reader):
    """Whatever a server on this computer replies, the review goes on."""

    def samples(self, stock):
        found = {"verdict": "outdated", "rule": 1, "quote": "must"}
        reply = completion(json.dumps(dict.fromkeys(range(1, 6), found)))[2]
        return [write_lines(stock["reply.json"], [reply])]

    def read(self, stock, path):
        with _workspace(stock, path, "travel") as workspace, model_server() as server:
            server.answer, tenant = lambda _: (200, {}, path.read_bytes()), workspace.tenant(COMPANY)
            plan = plan_for(tenant, server.address)
            sent = send(tenant, replace(plan, questions=plan.questions[:1]))
            review_memory(tenant, by_meaning=False)
        return "stopped" if sent.stopped else "read"


class Ids(Reader):
    def samples(self, stock):
        stock["ids.txt"].write_text("pay-1\npay-2\n0042\n")
        return [stock["ids.txt"], *_in_every_form(stock, "ids", [{"id": f"pay-{n}", "amount": n} for n in range(3)])]

    def read(self, stock, path):
        read_ids(path)
        return "read"


class Questions(Reader):
    def samples(self, stock):
        question = {"tenant": TENANT, "resource": "ledger", "action": "payment.release", "purpose": "history"}
        return _in_every_form(stock, "questions", [question | {"at": "2026-10-26 10:00", "as_of": "2026-08-31"}] * 2)

    def read(self, stock, path):
        found = [(place, each.pop("tenant", ""), Asked(**each)) for _, place, each in read_questions(path)]
        with _workspace(stock, path, "plain") as workspace:
            questions.resolve_batch(workspace, found)
        return "read"


def _answers(workspace, entries=None):
    tenant = workspace.tenant(TENANT)
    listing = list_memory(tenant, asked(at="2026-10-26"))
    return (
        applying(tenant, at="2026-10-26"),
        [(each.id, each.text, listing.standings[each.number]) for each in listing.records],
        [each.worksheet.events for each in worksheets.review_all(tenant)],
        history.list_ledger(tenant)[:entries],
        list_packs(tenant),
    )


class WorkspaceFile(Reader):
    """If it passes the check, it must give the answers that it gave before."""

    entries = None

    def samples(self, stock):
        return [stock["plain"]]

    def mutate(self, data, random):
        return mutations.mutate(data, random)

    def read(self, stock, path):
        with Workspace.open(path, OWNER) as damaged:
            if check_workspace(damaged):
                return "failed the check"
            with _workspace(stock, path, path.name) as whole:
                assert _answers(damaged, self.entries) == _answers(whole, self.entries)
        return "read"


class FormatOneFile(WorkspaceFile):
    """The upgrade must not make damage pass the check. Its own entries differ each time, so history is not compared."""

    entries = 0

    def samples(self, stock):
        return [Path(shutil.copy(FORMAT_1 / "demo.inforce", stock["format-1"]))]


class SavedGraphFile(WorkspaceFile):
    """The rows stand in for a damaged graph, so its answers are right whatever the check says."""

    def samples(self, stock):
        with Workspace.open(shutil.copy(stock["plain"], stock["saved"]), OWNER) as workspace, saving_graphs():
            workspace.save_memories([TENANT])
        return [stock["saved"]]

    def mutate(self, data, random):
        return mutations.in_database(data, random, "saved_memory")

    def read(self, stock, path):
        with Workspace.open(path, OWNER) as damaged, _workspace(stock, path, "plain") as whole:
            assert _answers(damaged) == _answers(whole)
            return "failed the check" if check_workspace(damaged) else "read"


class WordIndexFile(SavedGraphFile):
    """Whatever is wrong with it, the search for a person must find what names or quotes them."""

    _SAID = "She moved her delivery to the second Tuesday of every month"

    def samples(self, stock):
        with Workspace.open(shutil.copy(stock["plain"], stock["indexed"]), OWNER) as workspace, saving_graphs():
            own = item("own", self._SAID, subject="person-9z3k")
            load_memory(workspace, own, item("names", "Ring person-9z3k."), item("quotes", f"Note: {self._SAID}."))
            with workspace.store.change() as connection:
                connection.exec_driver_sql("DELETE FROM saved_memory WHERE name <> 'words'")
            assert rows(workspace, "SELECT 1 FROM saved_memory")
        return [stock["indexed"]]

    def read(self, stock, path):
        with Workspace.open(path, OWNER) as damaged:
            found = gather_report(damaged.tenant(TENANT), ["person-9z3k"]).entries
            assert {each.item.id for each in found} == {"own", "names", "quotes"}
            return "failed the check" if check_workspace(damaged) else "read"


class StoredMatches(Reader):
    """Vectors and matches lie outside the ledger. Damage to them must not change a verdict."""

    def samples(self, stock):
        with Workspace.open(shutil.copy(stock["travel"], stock["matched"]), OWNER) as workspace:
            self.right = verdicts_by_meaning(workspace)
        return [stock["matched"]]

    def mutate(self, data, random):
        return mutations.in_database(data, random, "derived")

    def read(self, stock, path):
        with Workspace.open(path, OWNER) as damaged:
            assert verdicts_by_meaning(damaged) == self.right
        return "the same verdicts"


class QueueFile(Reader):
    """What a killed import left of the gate's queue. The workspace beside it must stay sound."""

    def samples(self, stock):
        path = shutil.copy(stock["plain"], stock["busy"])
        with Workspace.open(path, OWNER) as workspace, workspace.write("import memory", long=True):
            for turn in range(3):
                decide(workspace.tenant(TENANT), replace(PAYMENT, request_id=f"turn-{turn // 2}"))
            return [Path(shutil.copy(stock["busy-queue"], stock["into.inforce-queue"]))]

    def mutate(self, data, random):
        return mutations.mutate(data, random)

    def read(self, stock, path):
        with _workspace(stock, path, "plain") as workspace:
            assert check_workspace(workspace) == []
            assert applying(workspace.tenant(TENANT))
            return "read" if decide(workspace.tenant(TENANT), PAYMENT).decision.id else "refused"


class AlteredPack(Reader):
    def samples(self, stock):
        return [stock["pack.pdf"], stock["report.pdf"]]

    def mutate(self, data, random):
        # Half of the changes go to the signature and what follows it, which is where a verifier can err.
        start = random.choice((0, data.rindex(b"/ByteRange") - 20_000))
        return data[:start] + mutations.mutate(data[start:], random)

    def read(self, stock, path):
        verified = verify_pack(path, read_certificates(stock["signer.pem"])).ok
        assert verified == (path.read_bytes() == stock[path.name].read_bytes()), "An altered pack verifies."
        return "not verified"


class SignedNonsense(Reader):
    """Damaged data under a good signature, which alone lets the verifier read that far."""

    def samples(self, stock):
        packs = {
            "pack.json": stock["pack.pdf"],
            "report.json": stock["report.pdf"],
            "old.json": FORMAT_1 / "demo-pack.pdf",
        }
        for name, pack in packs.items():
            stock[name].write_bytes(inspect(pack.read_bytes(), []).attachments["evidence.json"])
        return [stock[name] for name in packs]

    def mutate(self, data, random):
        return json.dumps(mutations.in_value(json.loads(data), random)).encode()

    def read(self, stock, path):
        now, signer = datetime.now(UTC), throwaway_identity("Somebody else")
        pdf = archive(pages(), title="Pack", created=now, attachments=[Attachment("evidence.json", path.read_bytes())])
        signed = path.with_name("signed.pdf")
        signed.write_bytes(sign(pdf, signer, meaning="Prepared", when=now, zone=BERLIN, box=(72, 640, 232, 710)))
        with _workspace(stock, path, "travel" if path.name == "report.json" else "plain") as workspace:
            assert not verify_pack(signed, [signer.certificate], workspace).ok
        return "not verified"


READERS = {
    "register": (Register(), 4),
    "register as kept": (KeptRegister(), 3),
    "memory": (Memory(), 12),
    "memory folder": (MemoryFolder(), 1),
    "dropped file": (Dropped(), 3),
    "answers to findings": (Answers(), 2),
    "second reader's reply": (SecondReaderReply(), 1),
    "stored matches": (StoredMatches(), 1),
    "decisions": (Decisions(), 3),
    "traces": (Traces(), 4),
    "Markdown memory": (MarkdownMemory(), 2),
    "policy document": (Policy(), 5),
    "attached document": (AttachedDocument(), 2),
    "format-1 file": (FormatOneFile(), 2),
    "saved graph": (SavedGraphFile(), 1),
    "word index": (WordIndexFile(), 1),
    "gate's queue": (QueueFile(), 1),
    "worksheet": (Worksheet(), 2),
    "id list": (Ids(), 2),
    "questions": (Questions(), 2),
    "workspace file": (WorkspaceFile(), 2),
    "altered pack": (AlteredPack(), 2),
    "signed nonsense": (SignedNonsense(), 3),
}
"""Each with its share of the inputs."""
