"""Records that have no tenant. They are in no tenant's view until a person assigns them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from models.operations.memory.intake import Intake
from models.operations.memory.records import load_records
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import QUARANTINE
from models.rules.memory.importing.imported import MemoryItem
from models.rules.memory.record import Record, record_from
from models.rules.privacy.data_flow import ASSIGNED
from models.store.reader import TreeReader
from models.store.tables import RECORDS
from models.workspace import receipts
from models.workspace.workspace import Tenant, Workspace

_BATCH = 1000


def list_quarantine(workspace: Workspace) -> list[Record]:
    with workspace.store.read() as connection:
        rows = TreeReader(connection, QUARANTINE, None).rows(RECORDS, (*RECORDS.clear, "id", "subject", "text"))
        latest = {row["number"]: None if row["assigned"] else record_from(row) for row in rows}
    return [record for record in latest.values() if record and not record.erased]


def assign(tenant: Tenant, numbers: Sequence[int], reason: str = "", progress: Progress = no_progress) -> int:
    """Returns how many records left quarantine."""
    # In order, each batch reads and writes neighbouring pages.
    numbers, count = sorted(numbers), 0
    store = tenant.workspace.store
    with (
        tenant.workspace.write(tr_later("assign from quarantine"), reason, long=True, progress=progress) as writer,
        store.bulk_work(writer.connection),
    ):
        intake, sources = Intake(tenant.workspace, writer), set[str]()
        for start in range(0, len(numbers), _BATCH):
            progress(tr("Assigning"), start, len(numbers))
            by_source: dict[str, list[MemoryItem]] = defaultdict(list)
            for stored in load_records(intake.records.tree(QUARANTINE), numbers[start : start + _BATCH]):
                if stored.item.id and not stored.assigned:
                    by_source[stored.source].append(replace(stored.item, tenant=tenant.id))
                    count += 1
            for source, items in by_source.items():
                intake.take(source, items)
            sources.update(by_source)
        if intake.report.problems:
            raise BadInput(intake.report.problems[0].message)
        for source in sorted(sources):
            receipts.write(writer, tenant.id, ASSIGNED, {"source": source})
        intake.returns.pin_links(tenant.id)
        intake.records.mark_foreign_links()
    return count
