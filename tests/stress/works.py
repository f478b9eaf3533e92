"""The kinds of work that are disturbed, each with what must be true afterwards, however far it got."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from exports.example.workspace import OWNER, TENANT
from exports.pack.export import export_pack
from exports.pack.verify import verify_pack
from exports.sheets.register_file import export_register
from exports.signing.identity import throwaway_identity
from imports.decisions.reader import read_decisions
from imports.memory.reader import read_memory
from imports.register import reader
from models.operations.decisions.gate import Request, decide
from models.operations.decisions.importing import import_decisions
from models.operations.erasure.cases import finish_erasures, list_cases
from models.operations.erasure.erasure import erase
from models.operations.evidence.packs import list_packs
from models.operations.files import backups, restoring
from models.operations.files.passphrases import change_passphrase
from models.operations.files.snapshots import export_snapshot
from models.operations.memory.importing import import_memory
from models.operations.policies.register import add_tenant, import_register, read_register
from models.operations.privacy.data_flow import list_places
from models.operations.worksheets import worksheets
from models.rules.common.errors import NeedsPassphrase, UnusableFile
from models.rules.erasure.plan import Target
from models.store.file import sqlite
from models.store.migrations import upgrade as migrations
from models.workspace.across_tenants import check_workspace, list_tenants
from models.workspace.workspace import Workspace
from tests.builders import policy
from tests.stress.stock import MARK, PASSPHRASE, SUBJECT, THEIR_RECORDS, write_lines

PAYMENT = Request(resource="ledger", action="payment.release", input='{"amount": 5, "reviewers": ["a", "b"]}')


def rows(workspace, query):
    with workspace.store.read() as connection:
        return connection.exec_driver_sql(query).scalars().all()


def a_draft(tenant):
    return next(each.worksheet for each in worksheets.review_all(tenant) if each.worksheet.state == "draft")


@contextmanager
def checked(path, passphrase=""):
    with Workspace.open(path, OWNER, passphrase=passphrase) as workspace:
        assert check_workspace(workspace) == []
        yield workspace


def history_of(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        return {leaf for (leaf,) in connection.execute("SELECT leaf FROM entry")}


class Work:
    """`run` happens in the child, and calls `acknowledge` whenever Inforce has reported something as done."""

    source, passphrase, out_name = "plain", "", "out"
    only_reads = False
    """Such work succeeds in a folder that may only be read."""

    def __init__(self, stock, folder):
        self.stock, self.folder = stock, folder
        self.path, self.out = folder / "work.inforce", folder / self.out_name

    def prepare(self):
        shutil.copy(self.stock[self.source], self.path)

    def opened(self):
        return Workspace.open(self.path, OWNER, passphrase=self.passphrase)

    def run(self, acknowledge):
        with self.opened() as workspace:
            acknowledge(self.do(workspace))

    def judge(self, acknowledged):
        """Returns the outcome in words."""
        with self.survivor() as workspace:
            return self.outcome(workspace, acknowledged)

    @contextmanager
    def survivor(self):
        for each in self.partials():
            with pytest.raises(UnusableFile):
                Workspace.open(each, OWNER, passphrase=self.passphrase)
        with checked(self.path, self.passphrase) as workspace:
            assert self.earlier_history() <= set(rows(workspace, "SELECT leaf FROM entry"))
            yield workspace

    def earlier_history(self):
        return history_of(self.stock["plain"])

    def partials(self):
        return [*self.folder.glob("*.partial-*"), *self.folder.glob(".*")]


class Saves(Work):
    """A draft, a decision of the gate and a change to the register, by turns."""

    def run(self, acknowledge):
        with Workspace.open(self.path, OWNER) as workspace:
            tenant = workspace.tenant(TENANT)
            draft = a_draft(tenant)
            sheet = draft.sheet
            for turn in range(1, 7):
                sheet = worksheets.save_draft(tenant, draft.id, sheet, replace(sheet, title=f"turn-{turn}")).sheet
                acknowledge("draft")
                decision = decide(tenant, replace(PAYMENT, request_id=f"turn-{turn}")).decision
                if not decision.id:
                    assert decision.outcome not in ("allow", "warn")
                    raise UnusableFile(decision.reasons[-1].detail)
                acknowledge("decision")
                add_tenant(workspace, f"turn-{turn}")
                acknowledge("tenant")

    def outcome(self, workspace, acknowledged):
        title = a_draft(workspace.tenant(TENANT)).sheet.title
        stored = {
            "draft": int(title.removeprefix("turn-")) if title.startswith("turn-") else 0,
            "decision": len(rows(workspace, "SELECT id FROM decision WHERE request_id LIKE 'turn-%'")),
            "tenant": sum(each.id.startswith("turn-") for each in list_tenants(workspace)),
        }
        assert all(count >= acknowledged.count(kind) for kind, count in stored.items()), (stored, acknowledged)
        assert sum(stored.values()) <= len(acknowledged) + 1
        return "kept all that was acknowledged"


class Import(Work):
    out_name = "in.jsonl"

    def prepare(self):
        super().prepare()
        write_lines(self.out, map(self.item, range(self.size)))

    def run(self, acknowledge):
        # As in a large import, pages reach the disk long before the commit.
        with patch.object(sqlite, "_BULK_CACHE_KB", 100), patch.object(sqlite, "_CACHE_KB", 100):
            super().run(acknowledge)

    def outcome(self, workspace, acknowledged):
        again = self.do(workspace)
        assert (again.stored, again.unchanged) in [(0, self.size), *([] if acknowledged else [(self.size, 0)])]
        return "not begun" if again.stored else "whole"


class MemoryImport(Import):
    size = 2500

    def item(self, n):
        tenant = (TENANT, "m-0002")[n % 2]
        return {"id": f"new-{n}", "text": f"Note {n}", "tenant": tenant, "derived_from": [f"new-{n // 2}"]}

    def do(self, workspace):
        return import_memory(workspace, read_memory(self.out, zone=workspace.zone))


class DecisionImport(Import):
    size = 600

    def item(self, n):
        return {"decision_id": f"new-{n}", "decided_at": "2026-10-01T10:00:00Z", "tenant": TENANT, "outcome": "allow"}

    def do(self, workspace):
        return import_decisions(workspace, read_decisions(self.out, zone=workspace.zone))


class RegisterImport(Import):
    size = 80

    def item(self, n):
        return policy(f"NEW-{n}@1", tenant=(TENANT, "*")[n % 2])[1]

    def do(self, workspace):
        return import_register(workspace, reader.read_register(self.out)).report


_REVISION = """
from alembic import op
revision, down_revision = "later", {earlier!r}
def upgrade():
    op.execute("CREATE TABLE later (id)")
    with op.batch_alter_table("record", recreate="always"):
        pass
"""


class Migration(Work):
    """To a format that exists only here, and rebuilds the table of records."""

    only_reads = True

    def prepare(self):
        super().prepare()
        shutil.copytree(Path(migrations.__file__).parent, self.out, ignore=shutil.ignore_patterns("__pycache__"))
        (self.out / "versions" / "later.py").write_text(_REVISION.format(earlier=migrations.FORMATS[-1]))

    def _later_format(self):
        return patch.multiple(migrations, __file__=str(self.out / "upgrade.py"), FORMATS=(*migrations.FORMATS, "later"))

    def run(self, acknowledge):
        with self._later_format(), Workspace.open(self.path, OWNER):
            acknowledge(None)

    def judge(self, acknowledged):
        with closing(sqlite3.connect(self.path)) as connection:
            upgraded = connection.execute("SELECT version_num FROM alembic_version").fetchall() == [("later",)]
            assert upgraded == bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'later'").fetchall())
        saved = list(self.folder.glob("*.backup"))
        assert (upgraded or not acknowledged) and (saved or not upgraded)
        for each in saved:
            with checked(each):
                assert history_of(each) == history_of(self.stock["plain"])
        with self._later_format(), self.survivor():
            return "whole" if upgraded else "not begun"


class Erasure(Work):
    def do(self, workspace):
        return erase(workspace.tenant(TENANT), Target(subject=SUBJECT), "Request 7").state

    def _traces(self):
        return [each.name for each in self.folder.iterdir() if MARK.encode() in each.read_bytes()]

    def judge(self, acknowledged):
        # Before opening, which would itself fold the log into the file.
        traces = self._traces()
        with self.survivor() as workspace:
            tenant = workspace.tenant(TENANT)
            states = [each.state for each in list_cases(tenant)]
            left = len(rows(workspace, f"SELECT id FROM record WHERE text LIKE '%{MARK}%'"))
            assert left == (0 if states else THEIR_RECORDS)
            if not states:
                assert not acknowledged
                return "not begun"
            if states != ["unfinished"]:
                assert not traces
                return "whole"
            assert acknowledged in ([], ["unfinished"])
            assert finish_erasures(tenant) and list_cases(tenant)[0].proved_at
            assert check_workspace(workspace) == []
        assert not self._traces()
        return "said unfinished and then finished"


class EncryptedErasure(Erasure):
    source, passphrase = "locked", PASSPHRASE


class RegisterExport(Work):
    """Over an earlier file."""

    out_name, _EARLIER = "register.xlsx", b"An earlier export"

    def prepare(self):
        super().prepare()
        self.out.write_bytes(self._EARLIER)

    def do(self, workspace):
        export_register(read_register(workspace.tenant(TENANT)), self.out)

    def outcome(self, workspace, acknowledged):
        if not acknowledged and self.out.read_bytes() == self._EARLIER:
            return "not begun"
        report = import_register(workspace, reader.read_register(self.out), dry_run=True).report
        assert report.read == report.unchanged > 0
        return "whole"


class Copy(Work):
    """A file that leaves, and its entry in the ledger. No transaction spans both."""

    may_be_unrecorded = True

    def outcome(self, workspace, acknowledged):
        recorded, written = self.recorded(workspace), self.out.exists()
        assert (recorded and written) or not acknowledged
        if not written:
            return "recorded but not written" if recorded else "not begun"
        self.require_whole(workspace)
        assert recorded or self.may_be_unrecorded
        return "whole" if recorded else "whole but not recorded"

    def require_whole(self, workspace):
        with checked(self.out) as copy:
            assert copy.id == workspace.id
            assert len(rows(copy, f"SELECT id FROM record WHERE text LIKE '%{MARK}%'")) == THEIR_RECORDS


class Pack(Copy):
    out_name = "pack.pdf"

    def do(self, workspace):
        tenant, signer = workspace.tenant(TENANT), throwaway_identity("Compliance")
        export_pack(tenant, self.out, signer, ids=[a_draft(tenant).id])

    def recorded(self, workspace):
        return len(list_packs(workspace.tenant(TENANT))) > 1

    def require_whole(self, workspace):
        # Its signer was made in the child, and is known to nobody.
        assert not verify_pack(self.out, [], workspace).obstacle(apart_from=["trusted"])


class Snapshot(Copy):
    def do(self, workspace):
        export_snapshot(workspace.tenant(TENANT), self.out)

    def recorded(self, workspace):
        return any(each.is_snapshot for each in list_places(workspace.tenant(TENANT)))


class Backup(Copy):
    may_be_unrecorded = False

    def do(self, workspace):
        backups.back_up(workspace, self.out)

    def recorded(self, workspace):
        return any(each.path == str(self.out) for each in backups.list_backups(workspace))


class Restore(Work):
    """From a backup with one tenant more, by which the two are told apart."""

    def prepare(self):
        super().prepare()
        with Workspace.open(shutil.copy(self.path, self.out), OWNER) as workspace:
            add_tenant(workspace, "restored")

    def run(self, acknowledge):
        restoring.restore(restoring.plan_restore(self.path, self.out), OWNER)
        acknowledge(None)

    def outcome(self, workspace, acknowledged):
        if all(each.id != "restored" for each in list_tenants(workspace)):
            assert not acknowledged
            return "not begun"
        (aside,) = self.folder.glob("*.before-restore-*.inforce")
        with checked(aside):
            assert str(aside) in [each.path for each in backups.list_backups(workspace)]
        return "whole"


class NewPassphrase(Work):
    new = "the second passphrase"

    def do(self, workspace):
        change_passphrase(workspace, self.new)

    def judge(self, acknowledged):
        try:
            changed = bool(sqlite.require_workspace(self.path, self.new)) == bool(self.new)
        except NeedsPassphrase:
            changed = False
        assert changed or not acknowledged
        self.passphrase = self.new if changed else self.passphrase
        with self.survivor():
            return "whole" if changed else "not begun"


class ChangedPassphrase(NewPassphrase):
    source, passphrase = "locked", PASSPHRASE


class RemovedPassphrase(ChangedPassphrase):
    new = ""
