"""Records that have no tenant. They are in no tenant's view until a person assigns them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from models.rules.data_flow import ASSIGNED
from models.rules.errors import BadInput
from models.rules.intake import MemoryItem, Progress, no_progress
from models.rules.language import tr, tr_later
from models.rules.memory import Record, record_from
from models.rules.scope import QUARANTINE
from models.store.reader import TreeReader
from models.store.tables import RECORDS
from models.workspace import privacy_log
from models.workspace.memory_import import Intake
from models.workspace.records import load_records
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
        tenant.workspace.write(tr_later("assign from quarantine"), reason) as writer,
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
            privacy_log.write(writer, tenant.id, ASSIGNED, {"source": source})
        intake.returns.pin_links(tenant.id)
        intake.records.mark_foreign_links()
    return count
