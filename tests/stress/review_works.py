"""The steps of the main job: policies, memory and traces come in, verdicts are given, and a report goes out."""

import shutil
from hashlib import sha256
from unittest.mock import patch

import numpy as np

from exports.example.names import COMPANY
from exports.example.workspace import OWNER, TENANT
from exports.pack.export import export_pack
from exports.signing.identity import throwaway_identity
from imports.decisions.reader import read_decisions
from imports.documents.reading import read_document
from imports.memory.reader import read_memory
from models.operations.decisions.importing import import_decisions
from models.operations.documents.importing import StatedDocument, import_policies, import_policy
from models.operations.evidence.packs import list_packs
from models.operations.matching import matches, review
from models.operations.matching.review import review_memory
from models.operations.matching.second_reader.plan import Choices, plan_sending
from models.operations.matching.second_reader.sending import send
from models.operations.matching.second_reader.settings import Reader
from models.operations.matching.verdicts import give_verdicts
from models.operations.memory.importing import import_memory
from models.operations.policies.register import read_register
from models.operations.policies.row_documents import import_matched
from models.operations.privacy.data_flow import list_places
from models.rules.common.errors import UnusableFile
from models.rules.documents.row_matching import RowMatch
from models.workspace.workspace import Workspace
from tests import paths
from tests.builders import load_register, policy, standings_of
from tests.model_server import model_server
from tests.stress.stock import write_lines
from tests.stress.works import Import, Pack, Work, rows

NEW_POLICY = {"policy_id": "NEW", "version": "1", "effective_from": "2026-01-01"}
_DOCUMENT = paths.DATA / "documents" / "payment-policy-v1.docx"


class PolicyImport(Work):
    def do(self, workspace):
        import_policy(workspace.tenant(TENANT), read_document(_DOCUMENT), NEW_POLICY)

    def outcome(self, workspace, acknowledged):
        register = read_register(workspace.tenant(TENANT))
        found = [each for each in register.versions() if each.name == "NEW@1"]
        if not found:
            assert not acknowledged
            return "not begun"
        stored, read = register.clauses(found[0]), read_document(_DOCUMENT).clauses
        assert [each.text for each in stored] == [each.text for each in read] and found[0].document
        return "whole"


class SeveralPolicies(Work):
    names = ("NEW-0", "NEW-1", "NEW-2")

    def do(self, workspace):
        document = read_document(_DOCUMENT)
        stated = [StatedDocument(document, NEW_POLICY | {"policy_id": each}) for each in self.names]
        import_policies(workspace.tenant(TENANT), stated)

    def outcome(self, workspace, acknowledged):
        register = read_register(workspace.tenant(TENANT))
        worded = [each for each in register.versions() if each.policy_id in self.names and each.document]
        assert len(worded) == len(self.names) or not (worded or acknowledged)
        assert all(register.clauses(each) and register.wording_document(each) for each in worded)
        return "whole" if worded else "not begun"


class RegisterDocuments(SeveralPolicies):
    """For rows that were approved without wording."""

    def prepare(self):
        super().prepare()
        with self.opened() as workspace:
            load_register(workspace, *(policy(f"{each}@1") for each in self.names))

    def do(self, workspace):
        register, document = read_register(tenant := workspace.tenant(TENANT)), read_document(_DOCUMENT)
        import_matched(tenant, [RowMatch(document, register.find(f"{each}@1"), "") for each in self.names])


class CompleteImport(Work):
    """Its store has deleted half of the records since the last import."""

    def prepare(self):
        super().prepare()
        items = [{"id": f"new-{n}", "text": f"Note {n}", "tenant": TENANT} for n in range(600)]
        write_lines(self.out, items)
        with self.opened() as workspace:
            self.do(workspace)
        write_lines(self.out, items[::2])

    def do(self, workspace):
        import_memory(workspace, read_memory(self.out, zone=workspace.zone), source="store", complete=True)

    def outcome(self, workspace, acknowledged):
        standings = standings_of(workspace.tenant(TENANT))
        gone = [n for n in range(600) if standings[f"new-{n}"] == "revoked"]
        assert gone == [*range(1, 600, 2)] or not (gone or acknowledged)
        return "whole" if gone else "not begun"


class MarkdownImport(Import):
    out_name, size = "MEMORY.md", 600

    def prepare(self):
        Work.prepare(self)
        self.out.write_text("# Notes\n\n" + "".join(f"- Supplier {n} is paid monthly.\n" for n in range(self.size)))

    def do(self, workspace):
        return import_memory(workspace, read_memory(self.out, zone=workspace.zone, tenant=TENANT))


class TraceImport(Import):
    size = 200

    def item(self, n):
        call = {"id": f"call-{n}", "type": "function", "function": {"name": "pay", "arguments": f'{{"amount": {n}}}'}}
        result = {"role": "tool", "tool_call_id": call["id"], "content": "done"}
        return {"messages": [{"role": "user", "content": "Pay."}, {"role": "assistant", "tool_calls": [call]}, result]}

    def do(self, workspace):
        stated = {"tenant": TENANT, "defaults": {"decided_at": "2026-10-01 10:00"}}
        return import_decisions(workspace, read_decisions(self.out, zone=workspace.zone, **stated))


class Verdicts(Work):
    """Two at a time."""

    source = "travel"

    def run(self, acknowledge):
        with self.opened() as workspace:
            review = review_memory(tenant := workspace.tenant(COMPANY))
            records = [each for each in review.records.values() if each.verdict == "outdated"]
            for first in range(0, 6, 2):
                review = give_verdicts(tenant, review, records[first : first + 2], "outdated")
                acknowledge("verdicts")

    def outcome(self, workspace, acknowledged):
        review = review_memory(workspace.tenant(COMPANY))
        given = [each for each in review.records.values() if each.confirmed]
        assert len(given) in (2 * len(acknowledged), 2 * len(acknowledged) + 2)
        assert all(each.verdict == "outdated" and each.standing != "unverified" for each in given)
        return "kept all that was acknowledged"


class _StandInEncoder:
    """In place of the model. What is tried is the storing of vectors, whatever they mean."""

    name = "stand-in"

    def encode(self, texts):
        vectors = np.array([list(sha256(each.encode()).digest()) for each in texts], np.float32) - 128
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def verdicts_by_meaning(workspace):
    """Even these few matches are stored."""
    with patch.object(review, "load_encoder", _StandInEncoder), patch.object(matches, "WORTH_KEEPING", 1):
        records = review_memory(workspace.tenant(COMPANY)).records.values()
    return [(each.id, each.verdict, [rule.id for rule in each.rules]) for each in records]


class ReviewByMeaning(Work):
    """It stores vectors and matches as it goes. The next review must give what one without them gives."""

    source, only_reads = "travel", True

    def do(self, workspace):
        return verdicts_by_meaning(workspace)

    def outcome(self, workspace, acknowledged):
        stored = rows(workspace, "SELECT 1 FROM derived")
        with Workspace.open(shutil.copy(self.stock[self.source], self.out), OWNER) as fresh:
            right = self.do(fresh)
        assert all(each == right for each in (self.do(workspace), *acknowledged))
        return "the same verdicts from what it stored" if stored else "not begun"


class SecondReader(Work):
    """A server on this computer tells what it was sent. That must be on the map, and is not to be sent again."""

    source = "travel"

    def run(self, acknowledge):
        with self.opened() as workspace, model_server() as server:
            answer, tenant = server.answer, workspace.tenant(COMPANY)
            server.answer = lambda data: acknowledge((server.address, data["records"])) or answer(data)
            if stopped := send(tenant, plan_for(tenant, server.address)).stopped:
                raise UnusableFile(stopped)

    def outcome(self, workspace, acknowledged):
        tenant = workspace.tenant(COMPANY)
        for address in {address for address, _ in acknowledged}:
            sent = {each["text"] for _, records in acknowledged for each in records}
            assert sent.isdisjoint(plan_for(tenant, address).records)
            assert any(address in each.name for each in list_places(tenant))
        return "knows all that was sent" if acknowledged else "not begun"


def plan_for(tenant, address):
    return plan_sending(tenant, review_memory(tenant, by_meaning=False), Reader(address, "small", 30), Choices())


class ReviewReport(Pack):
    source = "travel"

    def do(self, workspace):
        export_pack(workspace.tenant(COMPANY), self.out, throwaway_identity("Compliance"), kind="review")

    def recorded(self, workspace):
        return bool(list_packs(workspace.tenant(COMPANY)))
