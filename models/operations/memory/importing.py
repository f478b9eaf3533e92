"""Imports memory records: all good rows in one transaction, with one ledger entry per tenant."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from models.operations.memory.intake import Intake
from models.operations.memory.stores import with_lasting_ids
from models.rules.common.errors import BadInput
from models.rules.common.import_report import ImportReport, Problem
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import (
    checked_name,
)
from models.rules.memory.importing.imported import MemoryFile, MemoryItem
from models.workspace.workspace import Workspace

_BATCH = 1000
_BATCH_CHARACTERS = 4_000_000
_OBJECTS_PER_COLLECTION = 20_000


def import_memory(
    workspace: Workspace,
    file: MemoryFile,
    *,
    source: str = "",
    complete: bool = False,
    progress: Progress = no_progress,
) -> ImportReport:
    """Stores a file's records. If it is `complete`, those of its store that it lacks were deleted there."""
    source = checked_name(source.strip() or file.format, "source")
    with (
        workspace.write(tr_later("import memory"), long=True, progress=progress) as writer,
        workspace.store.bulk_work(writer.connection),
    ):
        intake = Intake(workspace, writer, file.sha256)
        is_known = intake.take_as_last_time(source, file, complete=complete)
        with _rare_collections():
            for batch in _batches(_items(file, source, intake)):
                intake.take(source, batch)
        if complete and (file.is_part or intake.is_log):
            raise BadInput(
                tr("The file is only a part of its store, or a log of changes, so it is not complete."), "complete"
            )
        intake.finish(source, file, progress, complete=complete)
        if not is_known:
            intake.remember(source, file)
        progress(tr("Saving"), 0, 0)
    report = intake.report
    report.committed = True
    report.warnings = [*file.warnings, *intake.warnings(file.tenant_hint)]
    return report


@contextmanager
def _rare_collections() -> Iterator[None]:
    """A batch makes thousands of objects and no cycles. Searching them for cycles would add a third to the time."""
    before = gc.get_threshold()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def _items(file: MemoryFile, source: str, intake: Intake) -> Iterable[MemoryItem | Problem]:
    if not file.ids_from_text:
        return file.items
    items = list(file.items)
    tenants = {each.tenant for each in items if isinstance(each, MemoryItem)}
    return with_lasting_ids({each: intake.records.tree(each) for each in tenants}, source, items)


def _batches(items: Iterable[MemoryItem | Problem]) -> Iterator[list[MemoryItem | Problem]]:
    """Limited in size too, so that long records take no more memory than short ones."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += len(item.raw) if isinstance(item, MemoryItem) else 0
        if len(batch) == _BATCH or size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch
