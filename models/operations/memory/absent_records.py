"""The records that a store held before, and that its new export lacks."""

from models.operations.memory.import_history import Tally
from models.operations.memory.records import RecordWriter, load_records
from models.rules.common.language import tr
from models.rules.common.progress import Progress
from models.rules.memory.importing.reimport import deleted_as_absent
from models.store.reader import TreeReader
from models.store.tables import RECORDS

_BATCH = 1000


def absent_from(tree: TreeReader, source: str, tally: Tally, only: str, progress: Progress) -> dict[int, str]:
    """By number, with their ids. No export is expected to hold what its source has deleted."""
    absent: dict[int, str] = {}
    rows = tree.tuples(RECORDS, ("number", "source", "id", "subject", "revoked", "partial"))
    for done, (number, its_source, name, subject, revoked, is_partial) in enumerate(rows):
        if done % 20_000 == 0:
            progress(tr("Looking for absent records"), done, 0)
        if its_source != source or number in tally.seen or number in tally.new:
            continue
        if name is None or revoked or is_partial or (only and subject != only):
            absent.pop(number, None)
        else:
            absent[number] = name
    return absent


def delete_absent(records: RecordWriter, tree: TreeReader, numbers: list[int]) -> None:
    """Records them as deleted in their store, as a complete export shows them to be."""
    for start in range(0, len(numbers), _BATCH):
        for stored in load_records(tree, numbers[start : start + _BATCH]):
            records.update(stored, deleted_as_absent(stored.item, records.writer.time))
        records.writer.flush()
