"""Work on what lies beside the ledger: the stored format, the saved graph and the gate's queue."""

import shutil
from contextlib import closing
from dataclasses import replace
from unittest.mock import patch

from exports.example.workspace import TENANT
from imports.memory.reader import read_memory
from models.operations.decisions.gate import decide
from models.operations.erasure.erasure import erase
from models.operations.memory.importing import import_memory
from models.operations.memory.searching import rebuild_search_index
from models.operations.policies.register import read_register
from models.rules.common.errors import UnusableFile
from models.rules.erasure.plan import Target
from models.store import saved_memory
from models.store.file import gate_queue, sqlite
from tests import paths
from tests.builders import standings_of
from tests.stress.stock import PASSPHRASE, SUBJECT
from tests.stress.works import PAYMENT, Erasure, MemoryImport, Work, checked, rows

FORMAT_1 = paths.DATA / "releases" / "format-1"


def saving_graphs():
    """Even those of small tenants."""
    return patch.object(saved_memory, "WORTH_SAVING", 5)


class Upgrade(Work):
    """Of a file that the release with format 1 made."""

    only_reads, released = True, "demo.inforce"

    def prepare(self):
        shutil.copy(FORMAT_1 / self.released, self.path)
        self._history = self._read(self.path, "SELECT leaf FROM entry")

    def _read(self, path, query):
        with closing(sqlite.connect_to(path, sqlite.require_workspace(path, self.passphrase))) as connection:
            return {value for (value,) in connection.execute(query)}

    def earlier_history(self):
        return self._history

    def do(self, workspace):
        pass

    def judge(self, acknowledged):
        upgraded = self._read(self.path, "SELECT version_num FROM alembic_version") != {"0001"}
        saved = list(self.folder.glob("*.backup"))
        assert upgraded or not acknowledged
        assert saved or not upgraded
        assert all(self._read(each, "SELECT leaf FROM entry") == self._history for each in saved)
        with self.survivor() as workspace:
            register = read_register(workspace.tenant(TENANT))
            assert any(map(register.clauses, register.versions()))
        return "whole" if upgraded else "not begun"


class EncryptedUpgrade(Upgrade):
    released, passphrase = "encrypted.inforce", "released-format"


class SavedGraph(MemoryImport):
    """The graph and the word index are saved after the import. The check compares them with the rows."""

    size = 400

    def run(self, acknowledge):
        with saving_graphs():
            super().run(acknowledge)

    def outcome(self, workspace, acknowledged):
        saved = rows(workspace, "SELECT DISTINCT tenant FROM saved_memory")
        outcome = super().outcome(workspace, acknowledged)
        assert {f"new-{n}" for n in range(0, self.size, 2)} <= standings_of(workspace.tenant(TENANT)).keys()
        return outcome if outcome != "whole" or saved else "imported without a saved graph"


class IndexedErasure(Erasure):
    """The saved graph and the word index go with the erasure, and are made again after it."""

    def prepare(self):
        super().prepare()
        with self.opened() as workspace, saving_graphs():
            workspace.save_memories([TENANT])
            assert rows(workspace, "SELECT 1 FROM saved_memory WHERE name = 'words'")

    def run(self, acknowledge):
        with saving_graphs():
            super().run(acknowledge)


class Reindex(Work):
    """The check compares the search index and the saved graph with the rows."""

    def do(self, workspace):
        with saving_graphs():
            rebuild_search_index(workspace)

    def outcome(self, workspace, acknowledged):
        return "whole" if acknowledged else "left a sound index"


class _WithGate:
    """An agent asks while long work holds the lock. No decision that it was told may be lost, or entered twice."""

    _ASKED = 30
    """More than are entered from the queue at a time."""

    def run(self, acknowledge):
        with self.opened() as workspace, self.opened() as agent:
            turns = list(range(self._ASKED))

            def ask(*_):
                while turns and gate_queue.path_of(self.path).exists():
                    decision = decide(agent.tenant(TENANT), replace(PAYMENT, request_id=f"turn-{turns.pop()}")).decision
                    if not decision.id:
                        assert decision.outcome not in ("allow", "warn")
                        raise UnusableFile(decision.reasons[-1].detail)
                    acknowledge(("decision", decision.id))

            with saving_graphs():
                done = self.do(workspace, ask)
            assert not turns, "The gate's queue was never open."
            acknowledge(done)

    def judge(self, acknowledged):
        told = [each[1] for each in acknowledged if type(each) is tuple]
        outcome = super().judge([each for each in acknowledged if type(each) is not tuple])
        with checked(self.path, self.passphrase) as workspace:
            stored = rows(workspace, "SELECT id FROM decision WHERE request_id LIKE 'turn-%'")
        assert set(told) <= set(stored) and len(stored) == len(set(stored)) <= len(told) + 1
        assert not gate_queue.path_of(self.path).exists()
        return outcome


class GateDuringImport(_WithGate, MemoryImport):
    size = 600

    def do(self, workspace, progress=lambda *_: None):
        return import_memory(workspace, read_memory(self.out, zone=workspace.zone), progress=progress)


class GateDuringEncryptedImport(GateDuringImport):
    source, passphrase = "locked", PASSPHRASE


class GateDuringErasure(_WithGate, IndexedErasure):
    def do(self, workspace, progress):
        return erase(workspace.tenant(TENANT), Target(subject=SUBJECT), "Request 7", progress=progress).state
